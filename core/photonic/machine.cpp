#include "core/photonic/machine.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "core/analysis/retention.h"
#include "core/numerics/random.h"
#include "core/photonic/fabrication.h"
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

int mask_side(const Machine& machine) { return (kImageSide + machine.mask_pitch - 1) / machine.mask_pitch; }

}  // namespace

Machine::Machine(const Settings& settings)
    : channels(static_cast<int>(settings.integer(kChannels))),
      reaches(settings.integers(kReaches).begin(), settings.integers(kReaches).end()),
      copies(static_cast<int>(settings.integer(kCopies))),
      mask_pitch(static_cast<int>(settings.integer(kMaskPitch))),
      reinjects(settings.flag(kReinjects)),
      input_energy(static_cast<float>(settings.real(kInputEnergy))),
      photons(static_cast<double>(settings.integer(kPhotons))),
      initial_gain(static_cast<float>(settings.real(kInitialGain))),
      response(settings.choice<Response>(kResponse)),
      measured(ResponseSeries::kept_in(settings)),
      alpha(static_cast<float>(settings.real(kAlpha))),
      phase_noise(static_cast<float>(settings.real(kPhaseNoise))),
      phase_bits(static_cast<int>(settings.integer(kPhaseBits))),
      build(settings.integer(kBuild)),
      noise(static_cast<float>(settings.real(kNoise))),
      slice_transmission(static_cast<float>(std::pow(1 - settings.real(kLoss), 0.5 / depth()))),
      logit_scale(static_cast<float>(settings.real(kLogitScale))),
      detectors(place_detectors(static_cast<int>(settings.integer(kDetectorSize)))),
      retention(retention_of(settings, 2 * voxels())) {}

float Machine::injection(int pass) const {
  return pass == 0 || reinjects ? std::sqrt(input_energy) / std::sqrt(static_cast<float>(channels)) : 0;
}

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
  const int64_t depth = machine.slices();
  const int64_t side = mask_side(machine);
  const int64_t channels = machine.channels;
  return {{"mask_amplitude", {depth, channels, side, side}, {"slice", "channel", "y", "x"}, 6},
          {"mask_phase", {depth, channels, side, side}, {"slice", "channel", "y", "x"}, 3},
          {"pump", {depth, channels, 2, side, side}, {"slice", "channel", "part", "y", "x"}, 0.1F},
          {"stencil", {depth, channels, kStencilTaps, 2}, {"slice", "channel", "tap", "part"}},
          {"coupler", {depth, channels, channels, 2}, {"slice", "out", "in", "part"}}};
}

std::vector<int64_t> weight_sources(const Machine& machine) {
  const int64_t side = mask_side(machine);
  const int64_t planes = 4 * machine.mask_weights() / kImagePixels;
  std::vector<int64_t> sources;
  sources.reserve(machine.coupler_at(machine.slices()));
  std::array<int, kImagePixels> cells{};
  for (int pixel = 0; pixel < kImagePixels; ++pixel)
    cells[pixel] = pixel / kImageSide / machine.mask_pitch * side + pixel % kImageSide / machine.mask_pitch;
  for (int64_t plane = 0; plane < planes; ++plane) {
    for (const int cell : cells) sources.push_back(plane * side * side + cell);
  }
  for (int64_t next = planes * side * side; std::ssize(sources) < machine.coupler_at(machine.slices());
       ++next)
    sources.push_back(next);
  return sources;
}

std::vector<float> refined(const Machine& machine, std::span<const float> weights) {
  std::vector<float> built = as_built(machine, weights);
  if (machine.mask_pitch == 1) return built;
  const std::vector<int64_t> sources = weight_sources(machine);
  std::vector<float> fine(sources.size());
  std::ranges::transform(sources, fine.begin(), [&](int64_t source) { return built[source]; });
  return fine;
}

// A nearly clear volume that scatters a little, with the pump off.
std::vector<float> initial_weights(const Machine& machine, uint64_t seed) {
  const std::vector<int64_t> sources = weight_sources(machine);
  std::vector<float> weights(sources.size());
  Random random(RandomKey(seed, "initial weights"));
  const auto scatter = [&](int begin, int count, float deviation) {
    for (int i = begin; i < begin + count; ++i) weights[i] = deviation * random.normal();
  };
  const int channels = machine.channels;
  std::fill_n(weights.begin(), machine.mask_weights(), 2.0F);
  scatter(machine.mask_weights(), machine.mask_weights(), 0.3F);
  for (int slice = 0; slice < machine.slices(); ++slice) {
    scatter(machine.coupler_at(slice), 2 * channels * channels,
            0.3F * (1 / std::sqrt(static_cast<float>(channels))));
    for (int channel = 0; channel < channels; ++channel) {
      scatter(machine.stencil_at(slice, channel), 2 * kStencilTaps, 0.12F);
      weights[machine.stencil_at(slice, channel) + 2 * (kStencilTaps / 2)] += 0.8F;
      weights[machine.coupler_at(slice) + 2 * channel * (channels + 1)] += 0.9F;
    }
  }
  for (float& coupling : std::span(weights).subspan(machine.coupler_at(0))) coupling *= machine.initial_gain;
  std::vector<float> trained(weight_count(weight_layout(machine)));
  for (size_t i = 0; i < sources.size(); ++i) trained[sources[i]] = weights[i];
  return trained;
}

}  // namespace reclab::photonic
