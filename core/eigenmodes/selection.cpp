#include "core/eigenmodes/selection.h"

#include <algorithm>

namespace reclab::eigenmodes {
namespace {

/// The rows of C·(z·I − J)⁻¹, or of as many terms of its series as there are steps.
std::vector<Phasors> response_rows(const OperatingPoint& point, Phasor z, int horizon,
                                   const std::stop_token& stop) {
  std::vector<Phasors> rows;
  rows.reserve(point.readout.size());
  for (const Vector& row : point.readout) rows.emplace_back(row.begin(), row.end());
  if (horizon == 0) return resolved(*point.jacobian.dense(), true, z, rows);
  for (size_t output = 0; output < rows.size(); ++output) {
    Vector term = point.readout[output];
    std::ranges::fill(rows[output], 0);
    for (int step = 1; step <= horizon; ++step, term = point.jacobian.transposed_times(std::move(term))) {
      yield_to(stop);
      const Phasor turn = std::polar(1.0, -step * std::arg(z));
      for (size_t i = 0; i < term.size(); ++i) rows[output][i] += turn * double{term[i]};
    }
  }
  return rows;
}

/// The gradient of half the squared output `horizon` steps on, or at the sequence's end.
Vector saliency(const OperatingPoint& point, int horizon) {
  const std::vector<Vector>& states = point.passage->states;
  const int end = std::min(point.t + std::max(1, horizon), point.dynamics().steps());
  const Vector outputs = point.dynamics().readout(states[end]);
  const std::vector<Vector> slopes = readout_slopes(point.dynamics(), states[end]);
  Vector gradient(states[end].size());
  for (size_t row = 0; row < slopes.size(); ++row) {
    for (size_t i = 0; i < gradient.size(); ++i) gradient[i] += outputs[row] * slopes[row][i];
  }
  for (int t = end - 1; t > point.t; --t) gradient = point.dynamics().pull_back(states[t], t, gradient);
  return gradient;
}

}  // namespace

Text score_title(Score score) {
  return std::array{TR("searched"), TR("corrected"), TR("original"), TR("right eigenvector"),
                    TR("saliency"), TR("magnitude"), TR("random")}
      .at(static_cast<size_t>(score));
}

std::vector<int> top(const std::vector<double>& scores, int k) {
  if (k > std::ssize(scores))
    throw InputError(
        TR("modes.k is %1, and there are only %2 actuators to choose from.").arg(k).arg(scores.size()));
  if (!std::ranges::all_of(scores, [](double score) { return std::isfinite(score); }))
    throw InputError(TR("A score is not finite, so there is no ranking."));
  std::vector<int> places(scores.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::greater(), [&](int place) { return scores[place]; });
  places.resize(k);
  return places;
}

Leverage::Leverage(const OperatingPoint& point, Mode mode, Grouping grouping, int horizon,
                   const std::stop_token& stop)
    : point_(point),
      mode_(std::move(mode)),
      of_weights_(grouping == Grouping::Weights),
      horizon_(horizon),
      groups_(groups_of(*point.passage, grouping)),
      left_(at_actuators(mode_.left)),
      footprints_(lengths(left_)),
      responses_(groups_.size()) {
  for (const Phasors& of_state : response_rows(point, mode_.value / std::abs(mode_.value), horizon, stop)) {
    const Phasors row = at_actuators(of_state);
    for (size_t group = 0; group < groups_.size(); ++group) {
      Phasor& sum = responses_[group].emplace_back();
      for (const int i : groups_[group]) sum += row[i] * std::conj(left_[i]);
    }
  }
}

Phasors Leverage::at_actuators(const Phasors& vector) const {
  if (!of_weights_) return vector;
  return through(
      [&](const Vector& v) {
        Vector gradient(point_.passage->host.weights.size());
        static_cast<void>(point_.dynamics().adjoint(point_.state(), point_.t, v, gradient));
        return gradient;
      },
      vector);
}

std::vector<double> Leverage::lengths(const Phasors& vector) const {
  std::vector<double> all;
  for (const std::vector<int>& group : groups_) {
    double squares = 0;
    for (const int i : group) squares += std::norm(vector[i]);
    all.push_back(std::sqrt(squares));
  }
  return all;
}

std::vector<double> Leverage::scores(Score score, RandomKey key) const {
  const double exposure = length_of(point_.seen(mode_.right));
  std::vector<double> all = footprints_;
  if (score == Score::Searched || score == Score::Corrected) {
    // A mode on the unit circle would make every score infinite.
    for (double& entry : all) entry *= exposure / std::max(std::abs(1 - std::abs(mode_.value)), 1e-6);
  } else if (score == Score::Original || score == Score::Right) {
    all = lengths(at_actuators(mode_.right));
    for (double& entry : all)
      entry = score == Score::Right ? entry : std::pow(exposure, 2) / (1e-12 + entry * entry);
  } else if (score == Score::Saliency) {
    const Vector gradient = saliency(point_, horizon_);
    all = lengths(at_actuators({gradient.begin(), gradient.end()}));
  } else if (score == Score::Magnitude) {
    const Vector& values = of_weights_ ? point_.passage->host.weights : point_.state();
    all = lengths({values.begin(), values.end()});
  } else {
    std::ranges::copy(permutation(key, size()), all.begin());
  }
  return all;
}

std::vector<int> Leverage::select(Score score, int k, RandomKey key) const {
  const std::vector<int> chosen = top(scores(score, key), k);
  return score == Score::Searched ? swapped(chosen) : chosen;
}

std::vector<int> Leverage::swapped(std::vector<int> chosen) const {
  // Each round makes the one swap that helps most. Sums without the outgoing group make a trial cost no more
  // than the outputs.
  for (int round = 0; round < 100; ++round) {
    std::vector<bool> taken(size());
    Phasors total(responses_.front().size());
    double energy = 0;
    for (const int group : chosen) {
      taken[group] = true;
      energy += footprints_[group] * footprints_[group];
      std::ranges::transform(total, responses_[group], total.begin(), std::plus());
    }
    double best = std::pow(gain(chosen), 2) * (1 + 1e-6);
    std::pair<int*, int> swap{nullptr, 0};
    for (int& out : chosen) {
      for (int in = 0; in < size(); ++in) {
        if (taken[in]) continue;
        double squares = 0;
        for (size_t output = 0; output < total.size(); ++output)
          squares += std::norm(total[output] - responses_[out][output] + responses_[in][output]);
        const double spent = energy - footprints_[out] * footprints_[out] + footprints_[in] * footprints_[in];
        if (spent > 1e-9 * energy && squares > best * spent) {
          best = squares / spent;
          swap = {&out, in};
        }
      }
    }
    if (swap.first == nullptr) break;
    *swap.first = swap.second;
  }
  return chosen;
}

double Leverage::gain(const std::vector<int>& chosen) const {
  Phasors total(responses_.front().size());
  double energy = 0;
  for (const int group : chosen) {
    energy += footprints_[group] * footprints_[group];
    std::ranges::transform(total, responses_[group], total.begin(), std::plus());
  }
  return energy > 0 ? length_of(total) / std::sqrt(energy) : 0;
}

Phasors Leverage::injection(const std::vector<int>& chosen) const {
  Phasors push(left_.size());
  for (const int group : chosen) {
    for (const int i : groups_[group]) push[i] = std::conj(left_[i]);
  }
  const double length = length_of(push);
  for (Phasor& entry : push) entry = length > 0 ? entry / length : 0;
  if (!of_weights_) return push;
  static constexpr float kNudge = 0.01F;
  return through(
      [&](const Vector& direction) {
        const auto stepped = [&](float by) {
          Host host = point_.passage->host;
          for (size_t i = 0; i < direction.size(); ++i) host.weights[i] += by * direction[i];
          return host.dynamics(point_.passage->split, point_.passage->sample)->step(point_.state(), point_.t);
        };
        Vector slope = stepped(kNudge);
        std::ranges::transform(slope, stepped(-kNudge), slope.begin(),
                               [](float above, float below) { return (above - below) / (2 * kNudge); });
        return slope;
      },
      push);
}

}  // namespace reclab::eigenmodes
