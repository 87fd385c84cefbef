#include "core/study/study.h"

#include <fmt/format.h>

#include <ranges>

#include "core/forecast/parameters.h"
#include "core/registry.h"
#include "core/study/run_request.h"
#include "core/study/study_keys.h"
#include "core/text/lookup.h"
#include "core/training/parameters.h"

namespace reclab {
namespace {

// More below than above, because baselines with a dense recurrent matrix want lower rates.
std::vector<double> rates_around(double rate) {
  std::vector<double> rates{rate};
  for (const double other : {rate / 10, rate / 3, rate * 3}) {
    if (other < kLearningRate.minimum || other > kLearningRate.maximum) continue;
    rates.push_back(std::get<double>(kLearningRate.parse(fmt::format("{:.2g}", other))));
  }
  std::ranges::sort(rates);
  return rates;
}

std::vector<double> parse_rates(std::string typed) {
  std::erase_if(typed, [](char letter) { return letter == '[' || letter == ']' || letter == ' '; });
  std::vector<double> rates;
  for (const auto entry : std::views::split(typed, ','))
    rates.push_back(std::get<double>(kLearningRate.parse({entry.begin(), entry.end()})));
  return rates;
}

void refuse_override(const std::string& key, const Text& overrider) {
  throw InputError(
      TR("Setting %1 would not do what it says, because %2 sets it too. Change the study's file.")
          .arg(key)
          .arg(overrider));
}

void assign_own(Study& study, const std::string& key, const std::string& typed) {
  if (key == kStudySeeds.key) {
    study.seeds = std::get<int64_t>(kStudySeeds.parse(typed));
  } else if (key == kTuningSeed.key) {
    study.tuning_seed = std::get<int64_t>(kTuningSeed.parse(typed));
  } else if (key == "study.learning_rates") {
    for (const StudyArm& arm : study.arms) {
      if (!arm.learning_rates.empty()) refuse_override(key, TR("the arm \"%1\"").arg(arm.name));
    }
    study.learning_rates = parse_rates(typed);
  } else {
    index_of(key,
             {kStudySeeds.key, kTuningSeed.key, "study.learning_rates", "study.metric", kHigherIsBetter.key},
             TR("Unknown key \"%1\"."));
    for (const GridAxis& axis : study.axes) {
      if (judges(axis)) refuse_override(key, TR("the axis \"%1\"").arg(axis.name));
    }
    if (key == kHigherIsBetter.key) {
      study.goal.higher_is_better = std::get<bool>(kHigherIsBetter.parse(typed));
    } else if (typed != study.goal.metric) {
      // The old metric's direction says nothing of the new one's.
      study.goal = {typed};
    }
  }
}

}  // namespace

Study compare_with_baselines(Experiment experiment) {
  const System& system = find_system(experiment.system);
  experiment.settings = system.bind(experiment.settings, Binding::ForTraining);
  if (system.rivals == nullptr) throw InputError(TR("%1 has no baselines.").arg(system.title));
  const Rivals rivals = system.rivals(experiment.settings);
  const DataDescription data = system.describe_data(experiment.settings);
  Text question =
      TR("On %1 (%2), do these settings beat their baselines, when each has its learning rate tuned?")
          .arg(data.title)
          .arg(data.condition);
  std::vector<std::string> changes;
  for (const Parameter* changed : departures_from_preset(experiment.name, experiment.settings))
    changes.push_back(changed->key + "=" + to_string(experiment.settings.value(*changed)));
  if (!changes.empty())
    question =
        TR("%1 Changed from the preset: %2.").arg(question).arg(fmt::format("{}", fmt::join(changes, ", ")));
  for (const Arm& arm : std::span(rivals.arms).subspan(1))
    question = TR("%1 %2 has %3.")
                   .arg(question)
                   .arg(arm.name)
                   .arg(fmt::format("{}", fmt::join(arm.assignments, ", ")));
  const Text title =
      changes.empty() ? TR("%1, against its baselines") : TR("%1 (modified), against its baselines");
  Study study{.base = {experiment.name, experiment.system, title.arg(experiment.title).english(),
                       question.english(), experiment.settings},
              .goal = {rivals.metric, rivals.higher_is_better},
              .learning_rates = rates_around(experiment.settings.real(kLearningRate))};
  for (const Arm& arm : rivals.arms) study.arms.push_back({arm.name, arm.assignments});
  if (forecast::forecasts(experiment.settings)) {
    // Every run measures these two beside itself.
    const std::string& own = rivals.arms.front().name;
    for (const Arm& arm : std::span(rivals.arms).subspan(1))
      study.comparisons.push_back({"", {own}, {arm.name}});
    for (const std::string simple : {"persistence", "linear"})
      study.comparisons.push_back({fmt::format("{} vs {}", own, simple), {own}, {own, "", simple + "_mse"}});
  }
  // Dozens of runs need not each keep as much as a single one does.
  for (const Parameter* parameter : parameters_of(system.schema)) {
    const auto* count = std::get_if<int64_t>(&experiment.settings.value(*parameter));
    if (parameter->key.starts_with("store.") && count != nullptr && *count > 2)
      study.base.settings.set(*parameter, 2);
  }
  return study;
}

void assign(Study& study, std::string_view assignment) {
  if (const size_t equals = assignment.find('=');
      assignment.starts_with("study.") && equals != std::string_view::npos) {
    require_utf8(std::string(assignment));
    const std::string_view key = assignment.substr(0, equals);
    return assign_own(study, std::string(key.substr(0, key.find_last_not_of(' ') + 1)),
                      std::string(assignment.substr(equals + 1)));
  }
  Settings settings = study.base.settings;
  const std::string& key = settings.assign(assignment).key;
  const auto sets_key = [&](const auto& part) {
    return std::ranges::any_of(part.assignments,
                               [&](const std::string& own) { return own.starts_with(key + "="); });
  };
  for (const StudyArm& arm : study.arms) {
    if (sets_key(arm)) refuse_override(key, TR("the arm \"%1\"").arg(arm.name));
  }
  for (const GridAxis& axis : study.axes) {
    // An evaluation-only axis leaves the value to training.
    if (!axis.evaluation_only && std::ranges::any_of(axis.levels, sets_key))
      refuse_override(key, TR("the axis \"%1\"").arg(axis.name));
  }
  if (key == kLearningRate.key && is_tuned(study)) {
    throw InputError(TR("This study tunes %1, so setting it would do nothing. Set study.learning_rates, to a "
                        "list or to nothing, first.")
                         .arg(key));
  }
  study.base.settings = std::move(settings);
}

bool judges(const GridAxis& axis) {
  return std::ranges::any_of(axis.levels, [](const Level& level) { return level.goal != Goal(); });
}

bool is_tuned(const Study& study) {
  return !study.learning_rates.empty() ||
         std::ranges::any_of(study.arms, [](const StudyArm& arm) { return !arm.learning_rates.empty(); });
}

std::string study_folder_name(const Study& study) {
  // The name may come from somebody else's file.
  std::string_view name = study.base.name;
  if (name.ends_with(".toml")) name.remove_suffix(5);
  std::string stem;
  for (const unsigned char letter : name.substr(0, 50)) {
    if (letter < 128 && std::isalnum(letter) != 0) {
      stem += static_cast<char>(letter);
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (!stem.empty() && stem.back() != '-') stem += '-';
  return stem + fingerprint(study.base.name + "\n" + study.base.system, study.base.settings).substr(0, 6);
}

}  // namespace reclab
