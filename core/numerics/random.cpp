#include "core/numerics/random.h"

#include <Random123/threefry.h>

#include <cmath>
#include <numbers>
#include <numeric>

namespace reclab {

RandomKey::RandomKey(uint64_t seed, std::string_view purpose) : bits_(seed) {
  for (const unsigned char letter : purpose) *this = with(letter);
}

RandomKey RandomKey::with(uint64_t index) const {
  RandomKey key = *this;
  key.bits_ = r123::Threefry2x64()({{index, 0}}, {{bits_, 0}})[0];
  return key;
}

// The standard distributions differ between C++ libraries, and a seed must mean the same run on all.
float Random::uniform(float low, float high) {
  const float value = low + (high - low) * static_cast<float>(next() >> 40) * 0x1p-24F;
  // The sum can round up to the bound.
  return value == high ? std::nextafter(high, low) : value;
}

int64_t Random::below(int64_t count) { return static_cast<int64_t>(next() % static_cast<uint64_t>(count)); }

float Random::normal() {
  const float radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(uniform(0, 2 * std::numbers::pi_v<float>));
}

double Random::poisson(double mean) {
  if (!(mean < 100)) return std::round(mean + std::sqrt(mean) * normal());
  double chance = std::exp(-mean);
  int count = 0;
  for (double rest = uniform(); rest >= chance && chance > 0; chance *= mean / ++count) rest -= chance;
  return count;
}

std::vector<int32_t> permutation(RandomKey key, int32_t count) {
  std::vector<int32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  Random random(key);
  for (int32_t i = count - 1; i > 0; --i) std::swap(order[i], order[random.below(i + 1)]);
  return order;
}

}  // namespace reclab
