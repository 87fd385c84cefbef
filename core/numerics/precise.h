#pragma once

#include <cmath>

namespace reclab {

/// One double with the interface of Lanes, so that a kernel can also run in double precision.
struct Precise {
  static constexpr int kCount = 1;

  Precise() = default;
  Precise(double value) : raw(value) {}

  static Precise load(const double* from) { return *from; }
  void store(double* to) const { *to = raw; }
  [[nodiscard]] double sum() const { return raw; }

  friend Precise operator+(Precise a, Precise b) { return a.raw + b.raw; }
  friend Precise operator-(Precise a, Precise b) { return a.raw - b.raw; }
  friend Precise operator*(Precise a, Precise b) { return a.raw * b.raw; }
  friend Precise reciprocal(Precise a) { return 1 / a.raw; }
  friend Precise tanh(Precise a) { return std::tanh(a.raw); }

  double raw = 0;
};

}  // namespace reclab
