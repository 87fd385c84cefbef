#include <fmt/core.h>

#include <charconv>

#include "core/config/json.h"
#include "core/figure/table.h"
#include "core/study/markup.h"
#include "core/study/words.h"

namespace reclab {
namespace {

std::string ending_of(const std::filesystem::path& path) {
  std::string ending = path.extension().string();
  std::ranges::transform(ending, ending.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return ending;
}

const Markup* markup_for(const std::string& ending) {
  if (ending == ".md") return &kMarkdown;
  if (ending == ".tex") return &kLatex;
  return ending == ".txt" ? &kPlainText : nullptr;
}

std::string csv_row(const std::vector<Text>& row) {
  std::string line;
  for (const Text& text : row) {
    // A negative number is no formula.
    const std::string words = text.english();
    double value = 0;
    const bool numeric =
        std::from_chars(words.data(), words.data() + words.size(), value).ptr == words.data() + words.size();
    line += (numeric ? words : csv_cell(text)) + ",";
  }
  line.back() = '\n';
  return line;
}

std::string long_table(const StudyResults& results) {
  std::string lines = "arm,seed,condition,metric,value\n";
  for (const Cell& cell : results.cells) {
    const Condition& condition = results.conditions[cell.condition];
    for (const Trial& trial : cell.runs) {
      if (!trial.result) continue;
      Metrics metrics = trial.result->metrics;
      metrics["diverged"] = trial.result->score(condition.metric).diverged ? 1 : 0;
      metrics["learning_rate"] = trial.learning_rate;
      const std::string labels =
          fmt::format("{},{},{}", csv_cell(Text::verbatim(results.study.arms[cell.arm].name)), trial.seed,
                      csv_cell(Text::verbatim(condition.name)));
      for (const auto& [name, value] : metrics)
        lines += fmt::format("{},{},{}\n", labels, csv_cell(Text::verbatim(name)), value);
    }
  }
  return lines;
}

std::string report(const StudyResults& results, const Markup& markup) {
  const Experiment& base = results.study.base;
  std::string text = markup.heading(Text::verbatim(base.title), 1);
  if (!base.question.empty()) text += markup.paragraph(Text::verbatim(base.question));
  for (const StudyTable& named : study_tables()) {
    const Table table = named.make(results);
    if (!table.rows.empty()) text += markup.heading(named.title, 2) + markup.table(table);
  }
  text += markup.heading(TR("Verdict"), 2) + markup.paragraph(verdict(results));
  for (const Text& caveat : caveats(results)) text += markup.paragraph(caveat);
  return text;
}

Json json_of(const std::vector<Text>& sentences) {
  Json json = Json::array();
  for (const Text& sentence : sentences) json.push_back(sentence.english());
  return json;
}

Json json_of(const Range& range) { return Json::array({range.low, range.high}); }

Json json_of(const StudyResults& results, const Cell& cell) {
  const Condition& condition = results.conditions[cell.condition];
  const Estimate estimate = cell.estimate(condition.metric);
  Json json{{"arm", results.study.arms[cell.arm].name},
            {"condition", condition.name},
            {"metric", condition.metric},
            {"mean", estimate.mean},
            {"interval", json_of(estimate.interval)},
            {"diverged", cell.diverged(condition.metric)},
            {"parameters", cell.parameters},
            {"operations", cell.operations},
            {"learning_rate", cell.runs.front().learning_rate},
            {"learning_rate_at_edge", cell.tuned_to_edge()},
            {"afterwards", cell.afterwards},
            {"tuning", Json::array()},
            {"runs", Json::array()}};
  for (const Trial& trial : cell.tuning) {
    if (!trial.result) continue;
    json["tuning"].push_back({{"learning_rate", trial.learning_rate},
                              {"validation_loss", trial.result->validation_loss()},
                              {"diverged", trial.result->diverged},
                              {"file", trial.result->file.string()}});
  }
  for (const Trial& trial : cell.runs) {
    if (!trial.result) continue;
    const Score score = trial.result->score(condition.metric);
    json["runs"].push_back({{"seed", trial.seed},
                            {"value", score.value},
                            {"diverged", score.diverged},
                            {"train_seconds", trial.result->train_seconds},
                            {"file", trial.result->file.string()}});
  }
  return json;
}

Json json_of(const StudyResults& results, const ComparisonResult& comparison) {
  Json json{{"name", comparison.name},
            {"primary", comparison.primary},
            {"condition", shared_condition(results, comparison)},
            {"metric", comparison.candidate.metric},
            {"higher_is_better", comparison.higher_is_better},
            {"seeds", comparison.seeds}};
  const auto add_side = [&](const std::string& role, const Contender& side) {
    const Cell& cell = results.cells[side.cell];
    json[role] = results.study.arms[cell.arm].name;
    json[role + "_condition"] = results.conditions[cell.condition].name;
    json[role + "_metric"] = side.metric;
    json[role + "_diverged"] = cell.diverged(side.metric);
    Json values = Json::array();
    for (const size_t seed : comparison.seeds)
      values.push_back(cell.runs[seed].result->score(side.metric).value);
    json[role + "_values"] = values;
  };
  add_side("candidate", comparison.candidate);
  add_side("baseline", comparison.baseline);
  const PairedTest& test = comparison.test;
  json.update(Json{{"difference", test.difference.mean},
                   {"relative_difference", test.relative},
                   {"interval", json_of(test.difference.interval)},
                   {"wins", test.wins},
                   {"losses", test.losses},
                   {"p", test.p},
                   {"holm_p", comparison.holm_p},
                   {"afterwards", comparison.afterwards}});
  return json;
}

Json json_of(const StudyResults& results) {
  const Study& study = results.study;
  Json json{{"preset", study.base.name},
            {"title", study.base.title},
            {"folder", results.folder.string()},
            {"status", status_name(results.complete() ? Status::Finished : Status::Unfinished)},
            {"runs_done", results.runs_done},
            {"runs_planned", results.runs_planned},
            {"seeds", study.seeds},
            {"tuning_seed", is_tuned(study) ? Json(study.tuning_seed) : Json()},
            {"verdict", verdict(results).english()},
            {"caveats", json_of(caveats(results))},
            {"amendments", json_of(results.amendments)},
            {"comparisons", Json::array()},
            {"checks", Json::array()},
            {"arms", Json::array()},
            {"settings", reclab::json_of(study.base.settings)}};
  for (const ComparisonResult& comparison : results.comparisons)
    json["comparisons"].push_back(json_of(results, comparison));
  for (const auto& [check, measured, afterwards] : results.checks) {
    json["checks"].push_back(reclab::json_of(check, measured));
    json["checks"].back()["afterwards"] = afterwards;
  }
  for (const Cell& cell : results.cells) json["arms"].push_back(json_of(results, cell));
  return json;
}

}  // namespace

std::string export_table(const Table& table, const std::filesystem::path& path) {
  const std::string ending = ending_of(path);
  if (const Markup* markup = markup_for(ending)) return markup->table(table);
  if (ending != ".csv")
    throw InputError(
        TR("Cannot export a table to %1: the name must end in .md, .tex, .txt or .csv.").arg(path.string()));
  std::string lines = csv_row(table.header);
  for (const auto& row : table.rows) lines += csv_row(row);
  return lines;
}

std::string export_results(const StudyResults& results, const std::filesystem::path& path) {
  const std::string ending = ending_of(path);
  if (const Markup* markup = markup_for(ending)) return report(results, *markup);
  if (ending == ".csv") return long_table(results);
  if (ending == ".json") return printed(json_of(results));
  throw InputError(TR("Cannot export results to %1: the name must end in .csv, .json, .md, .tex or .txt.")
                       .arg(path.string()));
}

}  // namespace reclab
