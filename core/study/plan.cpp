#include <set>
#include <utility>

#include "core/registry.h"
#include "core/study/study_metrics.h"
#include "core/text/lookup.h"
#include "core/training/parameters.h"

namespace reclab {
namespace {

constexpr double kMostRuns = 100'000;

/// A slash divides the parts of a study's metric, so no part may hold one.
void require_distinct_names(const std::vector<std::string>& names, const Text& kind) {
  std::set<std::string> seen;
  for (const std::string& name : names) {
    if (name.empty()) throw InputError(TR("Every %1 needs a name.").arg(kind));
    if (name.find('/') != std::string::npos)
      throw InputError(TR("The name of the %1 \"%2\" may not hold a slash.").arg(kind).arg(name));
    if (!seen.insert(name).second) throw InputError(TR("The %1 \"%2\" appears twice.").arg(kind).arg(name));
  }
}

const std::vector<double>& candidates_of(const Study& study, const StudyArm& arm) {
  return arm.learning_rates.empty() ? study.learning_rates : arm.learning_rates;
}

void require_sound_outline(const Study& study) {
  if (study.arms.empty())
    throw InputError(TR("A study needs an arm. Begin each with the line [[study.arms]]."));
  require_distinct_names(names_of(study.arms), TR("arm"));
  require_distinct_names(names_of(study.axes), TR("axis"));
  if (is_tuned(study) && std::cmp_less(study.tuning_seed, study.seeds)) {
    throw InputError(TR("study.tuning_seed must be at least %1. A seed that chose the learning rate would "
                        "flatter it in the comparison.")
                         .arg(study.seeds));
  }
  const size_t candidates = candidates_of(study, study.arms.front()).size();
  for (const StudyArm& arm : study.arms) {
    const std::vector<double>& rates = candidates_of(study, arm);
    if (std::set(rates.begin(), rates.end()).size() != rates.size())
      throw InputError(TR("The arm \"%1\" lists a learning rate twice.").arg(arm.name));
    if (rates.size() == candidates) continue;
    throw InputError(TR("Every arm must be tuned over the same number of learning rates, but \"%1\" has %2 "
                        "and \"%3\" has %4.")
                         .arg(study.arms.front().name)
                         .arg(candidates)
                         .arg(arm.name)
                         .arg(rates.size()));
  }
  auto runs = static_cast<double>(study.arms.size() * (study.seeds + candidates));
  for (const GridAxis& axis : study.axes) {
    if (axis.levels.empty()) throw InputError(TR("The axis \"%1\" has no values.").arg(axis.name));
    require_distinct_names(names_of(axis.levels), TR("level"));
    runs *= static_cast<double>(axis.levels.size());
  }
  if (runs > kMostRuns)
    throw InputError(
        TR("This study has %1 runs; the limit is %2.").arg(runs).arg(static_cast<int>(kMostRuns)));
  if (std::ranges::count_if(study.axes, judges) > 1)
    throw InputError(TR("Only one axis may name its own metrics."));
}

bool direction_of(const Goal& goal) {
  if (goal.higher_is_better) return *goal.higher_is_better;
  const std::string first_word = goal.metric.substr(0, goal.metric.find_first_of("_."));
  if (first_word == "accuracy") return true;
  if (first_word == "mse" || first_word == "loss" || first_word == "error") return false;
  throw InputError(TR("Say whether more of the metric \"%1\" is better: set higher_is_better beside it.")
                       .arg(goal.metric));
}

Condition condition_at(const Study& study, const std::vector<size_t>& levels) {
  std::string name;
  Goal goal = study.goal;
  for (size_t i = 0; i < levels.size(); ++i) {
    const Level& level = study.axes[i].levels[levels[i]];
    name += (i > 0 ? ", " : "") + study.axes[i].name + "=" + level.name;
    if (!level.goal.metric.empty() && level.goal.metric != goal.metric) goal = level.goal;
    if (level.goal.higher_is_better) goal.higher_is_better = level.goal.higher_is_better;
  }
  if (goal.metric.empty()) throw InputError(TR("A study needs a metric, such as: metric = \"accuracy\""));
  return {name, levels, goal.metric, direction_of(goal)};
}

std::vector<Condition> conditions_of(const Study& study) {
  size_t count = 1;
  for (const GridAxis& axis : study.axes) count *= axis.levels.size();
  std::vector<Condition> conditions;
  for (size_t index = 0; index < count; ++index) {
    std::vector<size_t> levels;
    size_t stride = count;
    for (const GridAxis& axis : study.axes) {
      stride /= axis.levels.size();
      levels.push_back(index / stride % axis.levels.size());
    }
    conditions.push_back(condition_at(study, levels));
  }
  return conditions;
}

/// Lays arms and levels over some settings, and refuses any that would silently undo another.
class Overlay {
 public:
  Overlay(const Study& study, Settings& settings, bool frozen)
      : tuned_(is_tuned(study)), frozen_(frozen), settings_(settings) {}

  void apply(const std::vector<std::string>& assignments, const Text& part) {
    for (const std::string& assignment : assignments) {
      const Parameter& parameter = settings_.assign(assignment);
      const auto refuse = [&](const Text& reason) {
        throw InputError(TR("%1 cannot be set by %2: %3").arg(parameter.key).arg(part).arg(reason));
      };
      if (parameter.is_path()) refuse(TR("a path belongs to the whole study."));
      if (frozen_ && (parameter.change == Change::Never || &parameter == &kLearningRate))
        refuse(TR("it is evaluation only, and this setting takes a new training."));
      if (tuned_ && &parameter == &kLearningRate) refuse(TR("the study tunes it. Use learning_rates."));
      const Text& first = setters_.try_emplace(&parameter, part).first->second;
      if (first != part) refuse(TR("%1 sets it too.").arg(first));
    }
  }

 private:
  bool tuned_;
  bool frozen_;
  Settings& settings_;
  std::map<const Parameter*, Text> setters_;
};

Cell cell_at(const StudyResults& plan, size_t arm_index, size_t condition) {
  const Study& study = plan.study;
  const StudyArm& arm = study.arms[arm_index];
  const std::vector<size_t>& levels = plan.conditions[condition].levels;
  const auto apply_axes = [&](Overlay& overlay, bool evaluation_only) {
    for (size_t i = 0; i < levels.size(); ++i) {
      const GridAxis& axis = study.axes[i];
      if (axis.evaluation_only == evaluation_only)
        overlay.apply(axis.levels[levels[i]].assignments, TR("the axis \"%1\"").arg(axis.name));
    }
  };
  Cell cell{arm_index, condition, study.base.settings, study.base.settings};
  Overlay training(study, cell.trained, false);
  training.apply(arm.assignments, TR("the arm \"%1\"").arg(arm.name));
  apply_axes(training, false);
  cell.tested = cell.trained;
  Overlay testing(study, cell.tested, true);
  apply_axes(testing, true);
  for (size_t i = 0; i < levels.size(); ++i) {
    if (study.axes[i].evaluation_only && levels[i] > 0) cell.trains = false;
  }

  const System& system = find_system(study.base.system);
  cell.parameters = weight_count(system.layout(cell.trained));
  cell.operations = system.operations(cell.tested);
  for (const double rate : candidates_of(study, arm))
    cell.tuning.push_back({static_cast<uint64_t>(study.tuning_seed), rate});
  std::ranges::sort(cell.tuning, {}, &Trial::learning_rate);
  const double rate = cell.tuning.empty() ? cell.trained.real(kLearningRate) : std::nan("");
  for (int64_t seed = 0; seed < study.seeds; ++seed) cell.runs.push_back({static_cast<uint64_t>(seed), rate});
  return cell;
}

Contender look_up(const StudyResults& plan, const Side& side, const Side& other) {
  const size_t arm =
      index_of(side.arm, names_of(plan.study.arms), TR("A comparison names the unknown arm \"%1\"."));
  const size_t condition =
      side.condition.empty() && plan.conditions.size() == 1
          ? 0
          : index_of(side.condition, names_of(plan.conditions),
                     TR("A comparison must name one of the conditions, and \"%1\" is none."));
  const std::string& metric = side.metric.empty() ? plan.conditions[condition].metric : side.metric;
  Text label = Text::verbatim(side.arm);
  if (side.condition != other.condition) label = TR("%1 at %2").arg(label).arg(side.condition);
  if (side.metric != other.metric) label = TR("%1 by %2").arg(label).arg(metric);
  return {condition * plan.study.arms.size() + arm, metric, label};
}

ComparisonResult look_up(const StudyResults& plan, const Comparison& comparison) {
  const Side& first = comparison.candidate;
  const Side& second = comparison.baseline;
  ComparisonResult result{comparison.name, look_up(plan, first, second), look_up(plan, second, first)};
  const Condition& condition = plan.conditions[plan.cells[result.candidate.cell].condition];
  const std::string& metric = result.candidate.metric;
  if (result.name.empty()) {
    result.name = result.candidate.label.english() + " vs " + result.baseline.label.english();
    if (first.metric == second.metric && metric != condition.metric) result.name += " by " + metric;
    if (first.condition == second.condition && !condition.name.empty()) result.name += "/" + condition.name;
  }
  if (result.candidate.cell == result.baseline.cell && metric == result.baseline.metric)
    throw InputError(TR("The comparison \"%1\" has the same thing on both sides.").arg(result.name));
  if (first.metric == second.metric && metric != result.baseline.metric)
    throw InputError(
        TR("The sides of the comparison \"%1\" are judged by different metrics. Name one.").arg(result.name));
  const bool inherits = !comparison.higher_is_better && metric == condition.metric;
  result.higher_is_better =
      inherits ? condition.higher_is_better : direction_of({metric, comparison.higher_is_better});
  return result;
}

std::vector<ComparisonResult> comparisons_of(const StudyResults& plan) {
  const Study& study = plan.study;
  std::vector<Comparison> declared = study.comparisons;
  for (const Cell& cell : plan.cells) {
    const std::string& condition = plan.conditions[cell.condition].name;
    if (study.comparisons.empty() && cell.arm > 0)
      declared.push_back({"", {study.arms.front().name, condition}, {study.arms[cell.arm].name, condition}});
  }
  if (study.primary) declared.insert(declared.begin(), *study.primary);
  std::vector<ComparisonResult> comparisons;
  for (const Comparison& comparison : declared) {
    ComparisonResult result = look_up(plan, comparison);
    result.primary = comparisons.empty();
    const auto same = [](const Contender& a, const Contender& b) {
      return a.cell == b.cell && a.metric == b.metric;
    };
    const bool repeats_primary = !result.primary && same(result.candidate, comparisons.front().candidate) &&
                                 same(result.baseline, comparisons.front().baseline);
    if (!repeats_primary || !comparison.name.empty()) comparisons.push_back(std::move(result));
  }
  return comparisons;
}

}  // namespace

StudyResults plan_study(const Study& study) {
  require_sound_outline(study);
  StudyResults plan{.study = study, .conditions = conditions_of(study)};
  for (size_t condition = 0; condition < plan.conditions.size(); ++condition) {
    for (size_t arm = 0; arm < study.arms.size(); ++arm) plan.cells.push_back(cell_at(plan, arm, condition));
  }
  plan.comparisons = comparisons_of(plan);
  for (const Check& check : study.base.checks) plan.checks.push_back({check});
  require_distinct_subjects(plan);
  conclude(plan);
  return plan;
}

}  // namespace reclab
