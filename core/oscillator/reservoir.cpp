#include "core/oscillator/reservoir.h"

#include <array>
#include <numeric>

#include "core/analysis/ridge.h"
#include "core/numerics/random.h"
#include "core/numerics/thread_pool.h"
#include "core/oscillator/ensemble.h"
#include "core/sequence/network.h"

namespace reclab::oscillator {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr std::array kInputScales{0.001, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0};
constexpr double kPenalty = 1e-8;
constexpr double kTanhSpectralRadius = 0.95;

// One stream: steps to forget the start, then to fit, to validate and to test.
constexpr int kWashout = 200;
constexpr int kFitted = 3000;
constexpr int kHeldOut = 1000;
constexpr int kSteps = kWashout + kFitted + 2 * kHeldOut;

MatrixXd gaussian(uint64_t seed, std::string_view purpose, int rows, int columns) {
  Eigen::MatrixXf draws = Eigen::MatrixXf::Zero(rows, columns);
  add_gaussian_noise(RandomKey(seed, purpose), 1, std::span(draws.data(), draws.size()));
  return draws.cast<double>();
}

/// `states_of` gives the state after each step, a row each, from the inputs and the weights that carry them.
Recall best_recall(int width, uint64_t seed,
                   const std::function<MatrixXd(const VectorXd&, const VectorXd&)>& states_of) {
  const VectorXd inputs = gaussian(seed, "reservoir inputs", kSteps, 1);
  const VectorXd weights = gaussian(seed, "reservoir input weights", width, 1);
  const auto targets = [&](int first, int count) {
    MatrixXd delayed(count, kLongestDelay);
    for (int delay = 1; delay <= kLongestDelay; ++delay)
      delayed.col(delay - 1) = inputs.segment(first - delay, count);
    return delayed;
  };
  std::array<double, kInputScales.size()> validated{};
  std::array<Eigen::RowVectorXd, kInputScales.size()> tested;
  parallel_for(kInputScales.size(), [&](size_t i) {
    const MatrixXd states = states_of(inputs, kInputScales[i] * weights);
    const RidgeReadout readout(states.middleRows(kWashout, kFitted), targets(kWashout, kFitted), kPenalty);
    const auto errors_from = [&](int first) {
      return readout.mean_squared_errors(states.middleRows(first, kHeldOut), targets(first, kHeldOut));
    };
    validated[i] = errors_from(kWashout + kFitted).mean();
    tested[i] = errors_from(kWashout + kFitted + kHeldOut);
  });
  Recall recall{std::vector(kLongestDelay, std::nan("")), std::nan("")};
  double best = std::numeric_limits<double>::infinity();
  for (size_t i = 0; i < kInputScales.size(); ++i) {
    if (!(validated[i] < best)) continue;
    best = validated[i];
    recall = {{tested[i].begin(), tested[i].end()}, kInputScales[i]};
  }
  return recall;
}

}  // namespace

double Recall::mean_error() const {
  return std::accumulate(errors.begin(), errors.end(), 0.0) / kLongestDelay;
}

int reservoir_width(const Settings& settings) {
  return static_cast<int>(settings.integer(sequence::kWidth) + 1) / 2 * 2;
}

Recall recall_of_pairs(const Cell& cell, int width, uint64_t seed) {
  const int pairs = width / 2;
  return best_recall(width, seed, [&](const VectorXd& inputs, const VectorXd& weights) {
    Ensemble layer(cell);
    for (int k = 0; k < pairs; ++k)
      layer.add({cell.frequency(k, pairs), cell.mu, cell.radius}, {cell.start, 0});
    MatrixXd states(kSteps, width);
    for (int step = 0; step < kSteps; ++step) {
      const float forcing = cell.forcing(step);
      for (int k = 0; k < pairs; ++k) {
        layer.x_drives()[k] = static_cast<float>(weights[k] * inputs[step]);
        layer.y_drives()[k] = static_cast<float>(weights[pairs + k] * inputs[step]) + forcing;
      }
      layer.step();
      for (int k = 0; k < pairs; ++k) {
        states(step, k) = layer.state(k).x;
        states(step, pairs + k) = layer.state(k).y;
      }
    }
    return states;
  });
}

Recall recall_of_tanh(int width, uint64_t seed) {
  MatrixXd matrix = gaussian(seed, "reservoir matrix", width, width);
  matrix *= kTanhSpectralRadius /
            spectral_radius(eigenvalues({width, {matrix.data(), matrix.data() + matrix.size()}}));
  const Eigen::MatrixXf recurrent = matrix.cast<float>();
  return best_recall(width, seed, [&](const VectorXd& inputs, const VectorXd& weights) {
    // In single precision, as the pairs are.
    Eigen::VectorXf state = Eigen::VectorXf::Zero(width);
    MatrixXd states(kSteps, width);
    for (int step = 0; step < kSteps; ++step) {
      state = (recurrent * state + (inputs[step] * weights).cast<float>()).array().tanh();
      states.row(step) = state.cast<double>();
    }
    return states;
  });
}

}  // namespace reclab::oscillator
