#include "core/forecast/scaling.h"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace reclab::forecast {

namespace {

/// A longer wait, in typical steps, counts as this one: by then a state has forgotten all that it can.
constexpr double kLongestWait = 64;

double gain_for(double squares, double count) { return squares > 0 ? std::sqrt(count / squares) : 0; }

/// The root mean square of a channel's change over `lead` rows.
double typical_change(const Recording& recording, const std::vector<Rows>& pieces, int channel, int lead) {
  constexpr int32_t kMostRows = 100'000;
  const int32_t stride = 1 + pieces.back().end / kMostRows;
  double squares = 0;
  double count = 0;
  for (const Rows piece : pieces) {
    for (int32_t row = piece.begin + lead; row < piece.end; row += stride, ++count)
      squares += std::pow(recording.row(row)[channel] - recording.row(row - lead)[channel], 2);
  }
  return squares > 0 ? std::sqrt(squares / count) : 0;
}

/// The sum of squares about the means of consecutive blocks of `length` rows.
double squares_within(const Recording& recording, Rows rows, int channel, int32_t length,
                      double* last_mean = nullptr) {
  double squares = 0;
  for (int32_t begin = rows.begin; begin < rows.end; begin += length) {
    const int32_t end = std::min(rows.end, begin + length);
    const double first = recording.row(begin)[channel];
    double sum = 0;
    for (int32_t row = begin; row < end; ++row) sum += recording.row(row)[channel] - first;
    const double mean = first + sum / (end - begin);
    for (int32_t row = begin; row < end; ++row) squares += std::pow(recording.row(row)[channel] - mean, 2);
    if (last_mean != nullptr) *last_mean = mean;
  }
  return squares;
}

std::array<double, 2> range_of_window_means(const Recording& recording, const std::vector<Rows>& pieces,
                                            int channel, int window) {
  std::array<double, 2> range{INFINITY, -INFINITY};
  for (const Rows piece : pieces) {
    const double first = recording.row(piece.begin)[channel];
    double sum = 0;
    for (int32_t row = piece.begin; row < piece.end; ++row) {
      sum += recording.row(row)[channel] -
             (row - window >= piece.begin ? recording.row(row - window)[channel] : first);
      if (row + 1 - window >= piece.begin)
        range = {std::min(range[0], first + sum / window), std::max(range[1], first + sum / window)};
    }
  }
  return range;
}

}  // namespace

Scaling::Scaling(const Recording& recording, const Sizes& sizes, std::vector<int32_t> targets)
    : sizes(sizes), targets(std::move(targets)) {
  // A channel drifts when the quarters of training differ by more than this share of its variance.
  constexpr double kDriftingShare = 0.15;
  const Rows training = recording.split(Split::Training);
  const std::vector<Rows> pieces = recording.pieces_of(training);
  step = recording.typical_step(training);
  for (int channel = 0; channel < sizes.channels; ++channel) {
    change_gain.push_back(gain_for(std::pow(typical_change(recording, pieces, channel, 1), 2), 1));
    const double total = squares_within(recording, training, channel, training.count(), &mean.emplace_back());
    if (!std::isfinite(total))
      throw InputError(
          TR("The numbers in the column \"%1\" are too large to square.").arg(recording.channels[channel]));
    drifts.push_back(
        static_cast<int32_t>(squares_within(recording, training, channel, (training.count() + 3) / 4) <
                             (1 - kDriftingShare) * total));
    std::ranges::copy(range_of_window_means(recording, pieces, channel, sizes.window),
                      std::back_inserter(mean_range));
    double in_windows = 0;
    for (const Rows piece : pieces) in_windows += squares_within(recording, piece, channel, sizes.window);
    level_gain.push_back(gain_for(drifts.back() != 0 ? in_windows : total, training.count()));
  }
  for (int lead = 1; lead <= sizes.horizon; ++lead) {
    for (const int32_t channel : this->targets)
      target_scale.push_back(typical_change(recording, pieces, channel, lead));
  }
}

Scaling::Scaling(const Kept& kept, const Sizes& sizes)
    : sizes(sizes),
      targets(kept.values<int32_t>("scaling/targets", sizes.targets)),
      step(kept.values<double>("scaling/step", 1).front()),
      change_gain(kept.values<double>("scaling/change_gain", sizes.channels)),
      mean(kept.values<double>("scaling/mean", sizes.channels)),
      mean_range(kept.values<double>("scaling/mean_range", 2 * sizes.channels)),
      level_gain(kept.values<double>("scaling/level_gain", sizes.channels)),
      drifts(kept.values<int32_t>("scaling/drifts", sizes.channels)),
      target_scale(kept.values<double>("scaling/target_scale", sizes.outputs())) {
  if (!(step > 0) ||
      std::ranges::any_of(targets, [&](int32_t channel) { return channel < 0 || channel >= sizes.channels; }))
    throw InputError(TR("The run's /data/scaling is damaged."));
}

void Scaling::keep(Kept& kept) const {
  kept.arrays["scaling/targets"] = {{sizes.targets}, {"target"}, targets};
  kept.arrays["scaling/step"] = {{}, {}, std::vector{step}};
  kept.arrays["scaling/change_gain"] = {{sizes.channels}, {"channel"}, change_gain};
  kept.arrays["scaling/mean"] = {{sizes.channels}, {"channel"}, mean};
  kept.arrays["scaling/mean_range"] = {{sizes.channels, 2}, {"channel", "least, greatest"}, mean_range};
  kept.arrays["scaling/level_gain"] = {{sizes.channels}, {"channel"}, level_gain};
  kept.arrays["scaling/drifts"] = {{sizes.channels}, {"channel"}, drifts};
  kept.arrays["scaling/target_scale"] = {{sizes.horizon, sizes.targets}, {"lead", "target"}, target_scale};
}

Sequence Scaling::sequence(const Window& window, int scored, bool clocked) const {
  const int width = sizes.features();
  const auto value = [&](int row, int channel) { return window.values[row * sizes.channels + channel]; };
  Sequence made{std::vector<float>(static_cast<size_t>(sizes.window) * width)};
  for (int channel = 0; channel < sizes.channels; ++channel) {
    double of_window = 0;
    for (int row = 0; row < sizes.window; ++row) of_window += value(row, channel);
    of_window /= sizes.window;
    double base = mean[channel] + of_window -
                  std::min(std::max(of_window, mean_range[2 * channel]), mean_range[2 * channel + 1]);
    for (int row = 0; row < sizes.window; ++row) {
      if (drifts[channel] != 0) base += (value(row, channel) - base) * (1.0 / (row + 1));
      made.inputs[row * width + channel] = static_cast<float>(
          (value(row, channel) - value(std::max(row - 1, 0), channel)) * change_gain[channel]);
      made.inputs[row * width + sizes.channels + channel] =
          static_cast<float>((value(row, channel) - base) * level_gain[channel]);
    }
  }
  if (clocked) made.clock.assign(sizes.window, {1, 1, false, Jump::Event});
  for (int row = 0; row < sizes.window; ++row) {
    const auto wait = static_cast<float>(
        std::clamp((window.times[row + 1] - window.times[row]) / step, 1 / kLongestWait, kLongestWait));
    if (wait == 1) continue;
    const float stretch = made.inputs[(row + 1) * width - 1] = std::log(wait);
    if (row + 1 == sizes.window) continue;
    made.inputs[(row + 2) * width - 2] = stretch;
    if (clocked) made.clock[row + 1].wait = made.clock[row + 1].mass = wait;
  }
  made.targets.reserve(static_cast<size_t>(scored) * sizes.outputs());
  for (int row = sizes.window - scored; row < sizes.window; ++row) {
    for (int lead = 1, output = 0; lead <= sizes.horizon; ++lead) {
      for (const int32_t channel : targets) {
        const double scale = target_scale[output++];
        made.targets.push_back(
            scale > 0 ? static_cast<float>((value(row + lead, channel) - value(row, channel)) / scale) : 0);
      }
    }
  }
  if (!window.labels.empty())
    made.regimes.assign(window.labels.begin(), window.labels.begin() + sizes.window);
  return made;
}

void Scaling::unscale(const double* latest, const float* outputs, double* forecast) const {
  for (int output = 0; output < sizes.outputs(); ++output)
    forecast[output] = latest[targets[output % sizes.targets]] + target_scale[output] * outputs[output];
}

}  // namespace reclab::forecast
