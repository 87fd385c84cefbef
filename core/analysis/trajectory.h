#pragma once

#include <complex>
#include <span>
#include <vector>

#include "core/text/text.h"

namespace reclab {

/// The inner products of a trajectory's states, which hold all of its geometry.
class Overlaps {
 public:
  explicit Overlaps(const std::vector<std::span<const std::complex<float>>>& states);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] double norm(int i) const { return std::sqrt(at(i, i).real()); }
  [[nodiscard]] double distance(int i, int j) const { return apart(i, j, at(i, j).real()); }
  /// The least distance after turning one state by a global phase.
  [[nodiscard]] double distance_up_to_phase(int i, int j) const { return apart(i, j, std::abs(at(i, j))); }
  /// Each state's first two principal components, as a real and an imaginary part. NaN if one is not finite.
  [[nodiscard]] std::vector<std::complex<double>> principal_path() const;

 private:
  [[nodiscard]] std::complex<double> at(int i, int j) const { return products_[i * size_ + j]; }
  [[nodiscard]] double apart(int i, int j, double overlap) const {
    return std::sqrt(std::abs(at(i, i).real() + at(j, j).real() - 2 * overlap));
  }

  int size_;
  std::vector<std::complex<double>> products_;
};

/// How a trajectory ends, in the order in which they are tried after Diverged.
enum class Fate { Converged, FixedUpToPhase, Cycle, Flipping, Moving, Diverged };
constexpr int kFates = 6;

struct Behaviour {
  Fate fate = Fate::Moving;
  int period = 0;  ///< Of a cycle.
  bool operator==(const Behaviour&) const = default;
};

/// How often the answer changes from one step to the next.
int answer_changes(std::span<const int> answers);

/// From at least five states, and the answer read from each. docs/conjecture.md gives the rules.
Behaviour classify(const Overlaps& overlaps, std::span<const int> answers);

/// "converged", as metrics spell it.
const char* fate_name(Fate fate);
Text fate_title(Fate fate);
/// "limit cycle of period 3".
Text describe(const Behaviour& behaviour);

}  // namespace reclab
