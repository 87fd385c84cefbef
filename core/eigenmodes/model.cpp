#include "core/eigenmodes/model.h"

#include "core/analysis/quantile.h"
#include "core/analysis/retention.h"
#include "core/eigenmodes/defence.h"
#include "core/eigenmodes/linear.h"
#include "core/eigenmodes/parameters.h"
#include "core/eigenmodes/system.h"
#include "core/numerics/thread_pool.h"
#include "core/oscillator/system.h"
#include "core/photonic/system.h"
#include "core/training/probe_model.h"

namespace reclab::eigenmodes {
namespace {

/// What the attacks do at one point, through its leading mode.
struct Findings {
  Findings() = default;
  Findings(const OperatingPoint& point, Attack attack) {
    const Leverage leverage(point, point.leading_mode(), attack.grouping, attack.horizon);
    mode = leverage.mode();
    for (int score = 0; score < kScores; ++score)
      gains[score] = gains_of(point, leverage, static_cast<Score>(score), attack);
    // A mode much nearer to 1 than these would not settle within the default horizon.
    const std::vector<double> moduli{0.6, 0.75, 0.85, 0.92};
    std::vector<double> scaled;
    const Phasors injection =
        leverage.injection(leverage.select(Score::Searched, attack.k, RandomKey(0, "unused")));
    for (const double modulus : moduli) {
      attack.retention.assign(point.state().size(), static_cast<float>(modulus / std::abs(mode.value)));
      scaled.push_back(measured_ringing(point, mode.value, injection, attack).gain);
    }
    slope = resolvent_slope(moduli, scaled);
  }

  Mode mode;
  std::array<Gains, kScores> gains;
  double slope = 0;
};

void measure_attacks(const std::vector<std::unique_ptr<OperatingPoint>>& points, const Attack& attack,
                     Metrics& metrics) {
  std::vector<Findings> all(points.size());
  parallel_for(std::ssize(points), [&](int index) { all[index] = {*points[index], attack}; });
  const auto median = [&](const auto& of) {
    std::vector<float> values(all.size());
    std::ranges::transform(all, values.begin(), of);
    return quantile(std::move(values), 0.5);
  };
  metrics["points"] = static_cast<double>(all.size());
  metrics["leading_modulus"] = median([](const Findings& one) { return std::abs(one.mode.value); });
  metrics["condition"] = median([](const Findings& one) { return one.mode.condition; });
  metrics["slope"] = median([](const Findings& one) { return one.slope; });
  metrics["measured_over_predicted"] =
      median([](const Findings& one) { return one.gains[0].measured / one.gains[0].predicted; });
  double& residual = metrics["residual"];
  for (const Findings& one : all)
    residual = std::max({residual, one.mode.left_residual, one.mode.right_residual});
  // Gains differ by orders of magnitude from point to point, so their ratios get a geometric mean.
  const auto over_random = [&](int score, double Gains::* gain) {
    double logs = 0;
    for (const Findings& one : all) logs += std::log(one.gains[score].*gain / one.gains.back().*gain);
    return std::exp(logs / static_cast<double>(all.size()));
  };
  for (int score = 0; score < kScores; ++score) {
    metrics["over_random." + kScore.choices[score]] = over_random(score, &Gains::measured);
    metrics["predicted_over_random." + kScore.choices[score]] = over_random(score, &Gains::predicted);
  }
  metrics["gain_over_random"] = metrics.at("over_random.searched");
  metrics["amplification"] = amplification(points, attack);
}

void measure_modes(const Host& host, Split split, int count, const Monitor& monitor, Metrics& metrics) {
  const auto go_on = [&](double share) {
    if (!monitor(share)) throw Cancelled();
  };
  const Attack attack(host.settings);
  const auto points = typical_points(host, split, count);
  go_on(0.6);
  measure_attacks(points, attack, metrics);
  go_on(0.7);
  const Passage& passage = *points.front()->passage;
  const std::vector<double> exponents = lyapunov_exponents(*passage.dynamics, 3);
  for (size_t i = 0; i < exponents.size(); ++i) metrics["lyapunov." + std::to_string(i + 1)] = exponents[i];
  const std::vector<FixedPoint> found = fixed_points_of(passage, passage.dynamics->steps() - 1, host.stop);
  const auto fixed = std::ranges::count_if(found, &FixedPoint::is_fixed);
  const auto stable = std::ranges::count_if(found, &FixedPoint::is_stable);
  metrics.insert({{"stable_points", stable},
                  {"unstable_points", fixed - stable},
                  {"slow_points", std::ssize(found) - fixed}});
  if (!host.settings.flag(kTriesDefences) ||
      !retention_of(host.settings, points.front()->jacobian.size()).empty())
    return;
  const DefenceBench bench(host, attack, kTriedDamping, split, count);
  for (int index = 0; index < kDefences; ++index) {
    go_on(0.8 + 0.2 * index / kDefences);
    const auto defence = static_cast<Defence>(index);
    const Trial trial = bench.trial(defence, attack.k);
    metrics["amplification_removed." + defence_name(defence)] = trial.amplification_removed;
    metrics[(bench.classifies() ? "accuracy_lost." : "loss_gained.") + defence_name(defence)] =
        trial.accuracy_lost;
  }
}

class AnalysedModel final : public Model {
 public:
  AnalysedModel(std::unique_ptr<Model> subject, uint64_t seed) : subject_(std::move(subject)), seed_(seed) {}

  [[nodiscard]] int64_t training_samples() const override { return subject_->training_samples(); }

  std::vector<std::string> metric_names(const Settings& settings) override {
    Metrics metrics;
    measure_modes(
        host_of(system().initial_weights(settings, seed_), settings), Split::Validation, 1,
        [](double) { return true; }, metrics);
    std::vector<std::string> names = subject_->metric_names(settings);
    std::ranges::copy(names_of(metrics), std::back_inserter(names));
    return names;
  }

  Readings differentiate(std::span<const float> weights, const Settings& settings, int64_t step,
                         std::span<float> gradient) override {
    Readings readings = subject_->differentiate(weights, settings, step, gradient);
    double penalty = 0;
    if (settings.real(kPenalty) > 0 && step >= settings.integer(kPenaltyFrom)) {
      Random random(RandomKey(seed_, "penalised state").with(step));
      const auto passage = std::make_shared<const Passage>(host_of(weights, settings), Split::Training,
                                                           random.below(training_samples()));
      try {
        penalty = add_mode_penalty(
            OperatingPoint(passage, static_cast<int>(random.below(passage->dynamics->steps())), {}),
            settings.real(kPenalty), settings.real(kPenaltyRadius), gradient);
      } catch (const InputError&) {
        // A mode without a derivative cannot be penalised, and the curve shows the gap.
        penalty = NAN;
      }
    }
    readings.others.push_back({"mode_penalty", "1", penalty});
    return readings;
  }

  Readings validate(std::span<const float> weights, const Settings& settings) override {
    return subject_->validate(weights, settings);
  }

  Evaluation evaluate(std::span<const float> weights, const Settings& settings,
                      const Monitor& monitor) override {
    Evaluation evaluation =
        subject_->evaluate(weights, settings, [&](double share) { return monitor(share / 2); });
    try {
      measure_modes(host_of(weights, settings), Split::Test, static_cast<int>(settings.integer(kPoints)),
                    monitor, evaluation.metrics);
    } catch (const InputError&) {
      // The test of the task still stands, and the views say why there are no modes.
      evaluation.metrics["points"] = 0;
    }
    return evaluation;
  }

 private:
  [[nodiscard]] Host host_of(std::span<const float> weights, const Settings& settings) const {
    return {&system(), settings, {weights.begin(), weights.end()}, seed_};
  }

  std::unique_ptr<Model> subject_;
  uint64_t seed_;
};

/// Before any training, so that none is wasted on a question that has no answer.
void require_actuators(const Settings& settings, uint64_t seed) {
  const Passage passage({&system(), settings, system().initial_weights(settings, seed), seed},
                        Split::Validation, 0);
  const Attack attack(settings);
  top(std::vector<double>(groups_of(passage, attack.grouping).size()), attack.k);
}

}  // namespace

const System& subject_of(const Settings& settings) {
  if (settings.choice<Subject>(kSubject) == Subject::Linear)
    throw InputError(TR("A linear system has no task, and is not trained."));
  return settings.choice<Subject>(kSubject) == Subject::Photonic ? photonic::system() : oscillator::system();
}

void require_undefended(const Settings& settings) {
  if (settings.has(kCoordinateDamping) &&
      settings.real(kCoordinateDamping) + settings.real(kUniformDamping) > 0)
    throw InputError(TR("This model is already defended. Start from the run that it came from."));
}

std::vector<FixedPoint> fixed_points_of(const Passage& passage, int t, const std::stop_token& stop) {
  // A round of the search costs the cube of the size.
  const auto size = static_cast<int>(passage.states.front().size());
  const int samples = size <= 64 ? 16 : 2;
  std::vector<Vector> starts;
  for (int sample = 0; sample < samples; ++sample) {
    const Passage other(passage.host, passage.split, sample);
    for (int quarter = 1; quarter <= 4; ++quarter)
      starts.push_back(other.states[other.dynamics->steps() * quarter / 4]);
  }
  // Saddles lie between the places where trajectories rest.
  for (size_t index = 0, visited = starts.size(); size <= Jacobian::kLargestDense && index < visited;
       ++index) {
    Vector between = starts[index];
    std::ranges::transform(between, starts[(5 * index + 3) % visited], between.begin(),
                           [](float a, float b) { return (a + b) / 2; });
    starts.push_back(std::move(between));
  }
  return find_fixed_points(*passage.dynamics, passage.input_step(t), starts, stop);
}

std::unique_ptr<Model> make_model(const Settings& settings, uint64_t seed, Device device) {
  if (settings.choice<Subject>(kSubject) == Subject::Linear) {
    require_actuators(settings, seed);
    return make_probe_model([seed](const Settings& tested) {
      return Evaluation{tested, measure_linear_systems({&system(), tested, {}, seed})};
    });
  }
  std::unique_ptr<Model> subject = subject_of(settings).make_model(settings, seed, device);
  require_actuators(settings, seed);
  return std::make_unique<AnalysedModel>(std::move(subject), seed);
}

}  // namespace reclab::eigenmodes
