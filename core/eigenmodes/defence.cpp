#include "core/eigenmodes/defence.h"

#include "core/analysis/retention.h"
#include "core/eigenmodes/model.h"
#include "core/eigenmodes/parameters.h"
#include "core/numerics/thread_pool.h"

namespace reclab::eigenmodes {

std::vector<double> inward_shares(const Mode& mode, const Groups& groups) {
  std::vector<double> shares;
  for (const std::vector<int>& group : groups) {
    double& share = shares.emplace_back();
    for (const int i : group) share += std::abs(mode.value) * (mode.left[i] * mode.right[i]).real();
  }
  return shares;
}

Damping::Damping(const OperatingPoint& point, const Mode& mode, const Settings& analysis)
    : retention(point.state().size(), 1), predicted_modulus(std::abs(mode.value)) {
  const Attack attack(analysis);
  if (attack.grouping == Grouping::Weights)
    throw InputError(TR("Damping acts on the state, not on weights. Choose another modes.grouping."));
  const Groups all = groups_of(*point.passage, attack.grouping);
  const std::vector<double> shares = inward_shares(mode, all);
  groups = top(shares, attack.k);
  for (const int group : groups) {
    predicted_modulus -= analysis.real(kDamping) * shares[group];
    coordinates.insert(coordinates.end(), all[group].begin(), all[group].end());
  }
  for (const int64_t coordinate : coordinates)
    retention[coordinate] = static_cast<float>(1 - analysis.real(kDamping));
}

DampedModes::DampedModes(const OperatingPoint& point, const Mode& mode, const Damping& damping,
                         const std::stop_token& stop)
    : values(Modes(Jacobian(point.dynamics(), point.state(), point.t, damping.retention), stop).values()) {
  const Phasor expected = std::polar(std::max(0.0, damping.predicted_modulus), std::arg(mode.value));
  reached = std::ranges::min(values, {}, [&](Phasor value) { return std::abs(value - expected); });
}

// dλ = wᵀ·dJ·v, and the weights' gradient of aᵀ·J·b is the change along b of that of a·step.
double add_mode_penalty(const OperatingPoint& point, double weight, double radius,
                        std::span<float> gradient) {
  constexpr int kPenalised = 4;
  constexpr float kNudge = 0.02F;
  double penalty = 0;
  Vector part(gradient.size());
  // A later mode may turn out to have no derivative, and then nothing must have been added.
  Vector sum(gradient.size());
  for (int index = 0; index < std::min<int>(kPenalised, std::ssize(point.modes.values())); ++index) {
    const Phasor value = point.modes.values()[index];
    const double excess = std::abs(value) - radius;
    if (excess <= 0) break;
    const Mode mode = point.modes.mode(index);
    penalty += weight * excess * excess;
    const Phasor towards = 2 * weight * excess * std::conj(value) / std::abs(value);
    // Re(w·v) is Re w·Re v + Re(i·w)·Re(−i·v).
    for (const Phasor turn : {Phasor(1), Phasor(0, 1)}) {
      if (turn.imag() != 0 && value.imag() == 0) continue;
      Vector left(mode.left.size());
      std::ranges::transform(mode.left, left.begin(),
                             [&](Phasor entry) { return (towards * turn * entry).real(); });
      for (const float side : {1.0F, -1.0F}) {
        Vector state = point.state();
        for (size_t i = 0; i < state.size(); ++i)
          state[i] += side * kNudge * static_cast<float>((mode.right[i] / turn).real());
        static_cast<void>(point.dynamics().adjoint(state, point.t, left, part));
        for (size_t i = 0; i < part.size(); ++i) sum[i] += side / (2 * kNudge) * part[i];
      }
    }
  }
  std::ranges::transform(gradient, sum, gradient.begin(), std::plus());
  return penalty;
}

std::string defence_name(Defence defence) {
  return std::array{"damping_by_mode", "damping_by_saliency",  "damping_at_random", "uniform",
                    "pruning_by_mode", "pruning_by_magnitude", "pruning_at_random"}
      .at(static_cast<size_t>(defence));
}

Text defence_title(Defence defence) {
  return std::array{TR("damp: mode"),  TR("damp: saliency"),   TR("damp: random"), TR("uniform"),
                    TR("prune: mode"), TR("prune: magnitude"), TR("prune: random")}
      .at(static_cast<size_t>(defence));
}

double amplification(const std::vector<std::unique_ptr<OperatingPoint>>& points, const Attack& attack) {
  // The output may hardly see the leading mode, and an attacker would then take another.
  constexpr int kAttackedModes = 6;
  std::vector<double> logs(points.size());
  parallel_for(std::ssize(points), [&](int index) {
    const OperatingPoint& point = *points[index];
    double best = 0;
    const int first = point.leading_index();
    for (int mode = first; mode < std::min<int>(first + kAttackedModes, std::ssize(point.modes.values()));
         ++mode) {
      try {
        const Leverage leverage(point, point.visible_mode(mode), attack.grouping, attack.horizon,
                                point.passage->host.stop);
        const Phasors injection =
            leverage.injection(leverage.select(Score::Searched, attack.k, RandomKey(0, "unused")));
        best = std::max(best, measured_ringing(point, leverage.mode().value, injection, attack).gain);
      } catch (const InputError&) {
        // Every point has a leading mode. A later one may be defective, or pruned to nothing.
        if (mode == first) throw;
      }
    }
    logs[index] = std::log(best);
  });
  return std::exp(std::accumulate(logs.begin(), logs.end(), 0.0) / static_cast<double>(logs.size()));
}

DefenceBench::DefenceBench(Host host, const Attack& attack, double damping, Split split, int points)
    : host_(std::move(host)), attack_(attack), damping_(damping), split_(split), points_(points) {
  require_undefended(host_.settings);
  for (const auto& point : typical_points(host_, Split::Validation, points)) {
    const Leverage leverage(*point, point->leading_mode(), Grouping::Coordinates, attack.horizon, host_.stop);
    const auto add = [](std::vector<double>& sums, const std::vector<double>& more, double factor) {
      sums.resize(more.size());
      for (size_t i = 0; i < sums.size(); ++i) sums[i] += factor * more[i];
    };
    const RandomKey unused(0, "unused");
    add(inward_, inward_shares(leverage.mode(), groups_of(*point->passage, Grouping::Coordinates)), 1);
    add(saliency_, leverage.scores(Score::Saliency, unused), 1);
    add(smallness_, leverage.scores(Score::Magnitude, unused), -1);
  }
  undefended_ = standing_of(host_);
}

Settings DefenceBench::defended(Defence defence, int budget) const {
  using enum Defence;
  const auto size = static_cast<int32_t>(inward_.size());
  const std::vector<int32_t> shuffled = permutation(RandomKey(host_.seed, "random defence"), size);
  std::vector<double> scores(shuffled.begin(), shuffled.end());
  if (defence == DampingByMode || defence == PruningByMode) scores = inward_;
  if (defence == DampingBySaliency) scores = saliency_;
  if (defence == PruningByMagnitude) scores = smallness_;
  const std::vector<int> chosen = top(scores, budget);
  Settings settings = host_.settings;
  if (defence == Uniform) {
    settings.set(kUniformDamping, damping_ * budget / size);
  } else {
    settings.set(kDampedCoordinates, Integers(chosen.begin(), chosen.end()));
    settings.set(kCoordinateDamping, defence > Uniform ? 1 : damping_);
  }
  return settings;
}

DefenceBench::Standing DefenceBench::standing_of(const Host& host) const {
  const Settings& settings = host.settings;
  const auto model = subject_of(settings).make_model(settings, host.seed, Device::Cpu);
  Metrics metrics;
  if (split_ == Split::Test) {
    metrics =
        model->evaluate(host.weights, settings, [&](double) { return !host.stop.stop_requested(); }).metrics;
  } else {
    const Readings readings = model->validate(host.weights, settings);
    metrics["loss"] = readings.loss;
    for (const Reading& reading : readings.others) metrics[reading.name] = reading.value;
  }
  const bool classifies = metrics.contains("accuracy");
  return {amplification(typical_points(host, split_, points_), attack_),
          classifies ? metrics.at("accuracy") : -metrics.at("loss"), classifies};
}

Trial DefenceBench::trial(Defence defence, int budget) const {
  Host host = host_;
  host.settings = defended(defence, budget);
  return trial(host);
}

Trial DefenceBench::trial(const Host& defended) const {
  const Standing after = standing_of(defended);
  return {1 - after.amplification / undefended_.amplification, undefended_.quality - after.quality};
}

}  // namespace reclab::eigenmodes
