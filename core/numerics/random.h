#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace reclab {

/// Names one random stream. Streams are functions of their keys, so no generator state is ever stored
/// and neither threads nor restarts can change a draw.
class RandomKey {
 public:
  RandomKey(uint64_t seed, std::string_view purpose);
  /// The independent stream for a step, a sample or a slice.
  [[nodiscard]] RandomKey with(uint64_t index) const;
  [[nodiscard]] uint64_t bits() const { return bits_; }

 private:
  uint64_t bits_;
};

/// Successive draws from one stream.
class Random {
 public:
  explicit Random(RandomKey key) : key_(key) {}
  /// In [low, high).
  float uniform(float low = 0, float high = 1);
  /// In [0, count).
  int64_t below(int64_t count);
  float normal();
  /// Exact below a mean of 100, and a rounded normal from there on.
  double poisson(double mean);

 private:
  uint64_t next() { return key_.with(drawn_++).bits(); }

  RandomKey key_;
  uint64_t drawn_ = 0;
};

/// 0 to count - 1, shuffled.
std::vector<int32_t> permutation(RandomKey key, int32_t count);

/// Independent draws from [0, 1), on vector instructions.
void fill_uniform(RandomKey key, std::span<float> values);

/// Adds independent N(0, deviation²) draws to `values`, on vector instructions.
void add_gaussian_noise(RandomKey key, float deviation, std::span<float> values);

}  // namespace reclab
