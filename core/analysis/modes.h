#pragma once

#include <optional>

#include "core/analysis/spectrum.h"
#include "core/numerics/cancellation.h"

namespace reclab {

using Phasor = std::complex<double>;
using Phasors = std::vector<Phasor>;

double length_of(const Phasors& vector);
/// `map` of the real part, plus i times `map` of the imaginary part.
template <class Map>
Phasors through(const Map& map, const Phasors& vector) {
  Dynamics::Vector re(vector.size());
  Dynamics::Vector im(vector.size());
  for (size_t i = 0; i < vector.size(); ++i) {
    re[i] = static_cast<float>(vector[i].real());
    im[i] = static_cast<float>(vector[i].imag());
  }
  re = map(re);
  im = map(im);
  Phasors image(re.size());
  for (size_t i = 0; i < image.size(); ++i) image[i] = {re[i], im[i]};
  return image;
}

/// The Jacobian of one step: a matrix for a small state, and otherwise only its products.
class Jacobian {
 public:
  static constexpr int kLargestDense = 256;

  /// `dynamics` must outlive it. With `retention`, it is that of the damped step. Throws InputError where
  /// there is no Jacobian.
  Jacobian(const Dynamics& dynamics, Dynamics::Vector state, int t, std::vector<float> retention = {},
           int largest_dense = kLargestDense);

  [[nodiscard]] int size() const { return static_cast<int>(state_.size()); }
  [[nodiscard]] const std::optional<SquareMatrix>& dense() const { return dense_; }
  [[nodiscard]] Dynamics::Vector times(const Dynamics::Vector& v) const;
  [[nodiscard]] Dynamics::Vector transposed_times(Dynamics::Vector v) const;

 private:
  const Dynamics& dynamics_;
  Dynamics::Vector state_;
  int t_;
  std::vector<float> retention_;
  std::optional<SquareMatrix> dense_;
};

/// J·v = λ·v and wᵀ·J = λ·wᵀ, with ‖v‖ = 1, its largest entry real, and wᵀ·v = 1.
struct Mode {
  Phasor value;
  Phasors right;
  Phasors left;
  double right_residual = 0;  ///< ‖J·v − λ·v‖.
  double left_residual = 0;   ///< The same for w at unit length.
  double condition = 0;       ///< ‖w‖: by how much a change of J may be magnified in λ.
};

struct Arnoldi {
  int wanted = 6;  ///< Modes, each with its conjugate.
  int most_restarts = 300;
};

/// The eigenvalues, largest modulus first, with one of each conjugate pair: all of a dense Jacobian's, and
/// otherwise the leading few, by Arnoldi's method.
class Modes {
 public:
  /// `jacobian` must outlive it. Throws InputError when it is zero or not finite, or Arnoldi's method does
  /// not converge.
  explicit Modes(const Jacobian& jacobian, const std::stop_token& stop = {}, Arnoldi arnoldi = {});

  [[nodiscard]] const Spectrum& values() const { return values_; }
  /// Throws InputError when there is no such mode, or it is defective, repeated or zero.
  [[nodiscard]] Mode mode(int index) const;

 private:
  struct Ritz {
    Spectrum values;
    std::vector<Phasors> vectors;
  };
  [[nodiscard]] Ritz iterate(bool transposed, const std::stop_token& stop) const;

  const Jacobian& jacobian_;
  Arnoldi arnoldi_;
  Spectrum values_;
  Ritz right_;
  Ritz left_;
};

/// (z·I − J)⁻¹·vector, or the same with Jᵀ.
std::vector<Phasors> resolved(const SquareMatrix& jacobian, bool transposed, Phasor z,
                              const std::vector<Phasors>& vectors);

}  // namespace reclab
