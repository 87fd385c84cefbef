#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/config/settings.h"
#include "core/numerics/array.h"
#include "core/numerics/planes.h"
#include "core/photonic/measured_response.h"

namespace reclab::photonic {

/// The scrubber and the run file hold the frames S_0 to S_32.
constexpr int kLastFrame = 32;

enum class Response { Saturable, Kerr, Linear, Measured };

/// A square of pixels whose intensity, over all channels, is one class's score.
struct Detector {
  int left = 0;
  int top = 0;
  int side = 0;

  template <class Visit>
  void for_each_pixel(const Visit& visit) const {
    for (int y = top; y < top + side; ++y) {
      for (int x = left; x < left + side; ++x) visit(y * kImageSide + x);
    }
  }
  bool operator==(const Detector&) const = default;
};

/// The volume, less its trained weights. The number of passes is no part of it.
struct Machine {
  explicit Machine(const Settings& settings);

  int channels;
  std::vector<int> reaches;  ///< One for each slice of a pass.
  int copies;                ///< Volumes that take the passes in turn.
  int mask_pitch;
  bool reinjects;
  float input_energy;
  double photons;
  float initial_gain;
  Response response;
  ResponseSeries measured;
  float alpha;
  float phase_noise;
  int phase_bits;
  uint64_t build;
  float noise;
  float slice_transmission;  ///< The amplitude that the material's loss leaves after one slice.
  float logit_scale;
  std::array<Detector, kClasses> detectors;
  std::vector<float> retention;  ///< Empty, or [channel, part, pixel]: what a defence leaves after each pass.

  [[nodiscard]] bool has_errors() const { return phase_noise > 0 || phase_bits > 0; }
  [[nodiscard]] int depth() const { return static_cast<int>(reaches.size()); }
  /// Of all the copies.
  [[nodiscard]] int slices() const { return copies * depth(); }
  /// Passes count from 0.
  [[nodiscard]] int first_slice(int pass) const { return pass % copies * depth(); }
  [[nodiscard]] int reach(int slice) const { return reaches[slice % depth()]; }
  /// Complex numbers in the state.
  [[nodiscard]] int voxels() const { return channels * kImagePixels; }
  /// The amplitude of a white pixel in each channel, among which a lossless splitter shares the question.
  [[nodiscard]] float injection(int pass) const;
  /// The share of the frame from which light reaches a detector in one pass, as a mean over the ten.
  [[nodiscard]] double light_cone_share() const;
  /// Multiply-adds in one pass.
  [[nodiscard]] double operations() const;

  // Where each part begins in the flat weights once they are refined, in the order of weight_layout.
  [[nodiscard]] int mask_weights() const { return slices() * voxels(); }
  [[nodiscard]] int mask_at(int slice, int channel) const {
    return slice * voxels() + channel * kImagePixels;
  }
  [[nodiscard]] int pump_at(int slice, int channel) const {
    return 2 * (mask_weights() + mask_at(slice, channel));
  }
  [[nodiscard]] int stencil_at(int slice, int channel) const {
    return 4 * mask_weights() + (slice * channels + channel) * 2 * kStencilTaps;
  }
  [[nodiscard]] int coupler_at(int slice) const {
    return stencil_at(slices(), 0) + slice * 2 * channels * channels;
  }

  bool operator==(const Machine&) const = default;
};

WeightLayout weight_layout(const Machine& machine);
/// For each refined weight, of masks with a value for every pixel, the trained weight that it copies.
std::vector<int64_t> weight_sources(const Machine& machine);
/// As they would be built.
std::vector<float> refined(const Machine& machine, std::span<const float> weights);
std::vector<float> initial_weights(const Machine& machine, uint64_t seed);

}  // namespace reclab::photonic
