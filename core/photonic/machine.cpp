#include "core/photonic/machine.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "core/numerics/random.h"
#include "core/photonic/parameters.h"

namespace reclab::photonic {
namespace {

// Rows of three, four and three, packed about the centre, where the light cones cover most of the frame.
std::array<Detector, kClasses> place_detectors(int side) {
  const int pitch = side + 1;
  const auto first_of = [&](int count) { return (kImageSide + 1 - count * pitch) / 2; };
  std::array<Detector, kClasses> detectors;
  int next = 0;
  for (int row = 0; row < 3; ++row) {
    const int count = row == 1 ? 4 : 3;
    for (int column = 0; column < count; ++column) {
      detectors[next++] = {first_of(count) + column * pitch, first_of(3) + row * pitch, side};
    }
  }
  return detectors;
}

/// How many positions along one axis can send light to [first, first + side) in one pass.
int visible_positions(const std::vector<int>& reaches, int first, int side) {
  std::bitset<kImageSide> visible(((1U << side) - 1) << first);
  std::for_each(reaches.rbegin(), reaches.rend(),
                [&](int reach) { visible |= (visible << reach) | (visible >> reach); });
  return static_cast<int>(visible.count());
}

}  // namespace

Machine::Machine(const Settings& settings)
    : channels(static_cast<int>(settings.integer(kChannels))),
      reaches(settings.integers(kReaches).begin(), settings.integers(kReaches).end()),
      response(settings.choice<Response>(kResponse)),
      alpha(static_cast<float>(settings.real(kAlpha))),
      noise(static_cast<float>(settings.real(kNoise))),
      slice_transmission(static_cast<float>(std::pow(1 - settings.real(kLoss), 0.5 / depth()))),
      logit_scale(static_cast<float>(settings.real(kLogitScale))),
      detectors(place_detectors(static_cast<int>(settings.integer(kDetectorSize)))) {}

float Machine::injection() const { return 1 / std::sqrt(static_cast<float>(channels)); }

// Four for each complex product: the taps, the coupler, the mask and the response.
double Machine::operations() const { return 4.0 * depth() * voxels() * (kStencilTaps + channels + 2); }

double Machine::light_cone_share() const {
  double pixels = 0;
  for (const Detector& detector : detectors) {
    pixels += visible_positions(reaches, detector.left, detector.side) *
              visible_positions(reaches, detector.top, detector.side);
  }
  return pixels / (kClasses * kImagePixels);
}

// A mask must swing through radians, so it learns fast. The pump learns slowly: at the common pace, its
// random walk alone would outshine the question.
WeightLayout weight_layout(const Machine& machine) {
  const int64_t depth = machine.depth();
  const int64_t channels = machine.channels;
  return {
      {"mask_amplitude", {depth, channels, kImageSide, kImageSide}, {"slice", "channel", "y", "x"}, 6},
      {"mask_phase", {depth, channels, kImageSide, kImageSide}, {"slice", "channel", "y", "x"}, 3},
      {"pump", {depth, channels, 2, kImageSide, kImageSide}, {"slice", "channel", "part", "y", "x"}, 0.1F},
      {"stencil", {depth, channels, kStencilTaps, 2}, {"slice", "channel", "tap", "part"}},
      {"coupler", {depth, channels, channels, 2}, {"slice", "out", "in", "part"}}};
}

// A nearly clear volume that scatters a little, with the pump off.
std::vector<float> initial_weights(const Machine& machine, uint64_t seed) {
  std::vector<float> weights(weight_count(weight_layout(machine)));
  Random random(RandomKey(seed, "initial weights"));
  const auto scatter = [&](int begin, int count, float deviation) {
    for (int i = begin; i < begin + count; ++i) weights[i] = deviation * random.normal();
  };
  const int channels = machine.channels;
  std::fill_n(weights.begin(), machine.mask_weights(), 2.0F);
  scatter(machine.mask_weights(), machine.mask_weights(), 0.3F);
  for (int slice = 0; slice < machine.depth(); ++slice) {
    scatter(machine.coupler_at(slice), 2 * channels * channels, 0.3F * machine.injection());
    for (int channel = 0; channel < channels; ++channel) {
      scatter(machine.stencil_at(slice, channel), 2 * kStencilTaps, 0.12F);
      weights[machine.stencil_at(slice, channel) + 2 * (kStencilTaps / 2)] += 0.8F;
      weights[machine.coupler_at(slice) + 2 * channel * (channels + 1)] += 0.9F;
    }
  }
  return weights;
}

}  // namespace reclab::photonic
