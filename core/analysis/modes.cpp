#include "core/analysis/modes.h"

#include <Spectra/GenEigsSolver.h>

#include <Eigen/LU>
#include <algorithm>
#include <numeric>

#include "core/numerics/random.h"
#include "core/text/text.h"

namespace reclab {
namespace {

using Vector = Dynamics::Vector;

/// Floats have seven digits, and an eigenvalue with this condition number keeps three.
constexpr double kWorstCondition = 1e4;

Eigen::Map<const Eigen::MatrixXd> entries_of(const SquareMatrix& matrix) {
  return {matrix.entries.data(), matrix.size, matrix.size};
}

void scale(Phasors& vector, Phasor factor) {
  for (Phasor& entry : vector) entry *= factor;
}

Vector noise(int size) {
  Vector values(size);
  add_gaussian_noise(RandomKey(0, "first guess"), 1, values);
  return values;
}

/// A Jacobian as Spectra wants it.
struct Operator {
  using Scalar = double;
  [[nodiscard]] Eigen::Index rows() const { return jacobian.size(); }
  [[nodiscard]] Eigen::Index cols() const { return jacobian.size(); }
  void perform_op(const double* in, double* out) const {
    yield_to(stop);
    const Vector v(in, in + jacobian.size());
    std::ranges::copy(transposed ? jacobian.transposed_times(v) : jacobian.times(v), out);
  }

  const Jacobian& jacobian;
  bool transposed;
  const std::stop_token& stop;
};

/// Inverse iteration, at a shift just off the eigenvalue so that the matrix can be factorised.
Phasors eigenvector(const SquareMatrix& jacobian, bool transposed, Phasor value, Phasors guess) {
  for (int round = 0; round < 2; ++round) {
    guess = resolved(jacobian, transposed, value * (1 + 1e-10), {guess}).front();
    scale(guess, 1 / length_of(guess));
  }
  return guess;
}

double residual(const Phasors& image, Phasor value, const Phasors& vector) {
  double squares = 0;
  for (size_t i = 0; i < vector.size(); ++i) squares += std::norm(image[i] - value * vector[i]);
  return std::sqrt(squares) / length_of(vector);
}

}  // namespace

double length_of(const Phasors& vector) {
  return std::sqrt(std::transform_reduce(vector.begin(), vector.end(), 0.0, std::plus(),
                                         [](Phasor entry) { return std::norm(entry); }));
}

std::vector<Phasors> resolved(const SquareMatrix& jacobian, bool transposed, Phasor z,
                              const std::vector<Phasors>& vectors) {
  Eigen::MatrixXcd shifted = -entries_of(jacobian).cast<Phasor>();
  if (transposed) shifted.transposeInPlace();
  shifted.diagonal().array() += z;
  const Eigen::PartialPivLU<Eigen::MatrixXcd> factors(shifted);
  std::vector<Phasors> solutions;
  for (const Phasors& vector : vectors) {
    const Eigen::VectorXcd solution = factors.solve(Eigen::VectorXcd::Map(vector.data(), jacobian.size));
    solutions.emplace_back(solution.begin(), solution.end());
  }
  return solutions;
}

Jacobian::Jacobian(const Dynamics& dynamics, Vector state, int t, std::vector<float> retention,
                   int largest_dense)
    : dynamics_(dynamics), state_(std::move(state)), t_(t), retention_(std::move(retention)) {
  if (!std::ranges::all_of(state_, [](float entry) { return std::isfinite(entry); }))
    throw InputError(TR("The state has diverged by step %1, so it has no modes.").arg(t));
  dynamics.require_smooth(state_, t);
  if (retention_.empty()) retention_.assign(state_.size(), 1);
  if (size() > largest_dense) return;
  dense_ = jacobian_block(dynamics, state_, t, 0, size());
  for (size_t entry = 0; entry < dense_->entries.size(); ++entry)
    dense_->entries[entry] *= retention_[entry % retention_.size()];
}

Vector Jacobian::times(const Vector& v) const {
  if (dense_) {
    const Eigen::VectorXd image = entries_of(*dense_) * Eigen::VectorXf::Map(v.data(), size()).cast<double>();
    return {image.begin(), image.end()};
  }
  Vector image = dynamics_.push_forward(state_, t_, v);
  std::ranges::transform(image, retention_, image.begin(), std::multiplies());
  return image;
}

Vector Jacobian::transposed_times(Vector v) const {
  if (dense_) {
    const Eigen::VectorXd image =
        entries_of(*dense_).transpose() * Eigen::VectorXf::Map(v.data(), size()).cast<double>();
    return {image.begin(), image.end()};
  }
  std::ranges::transform(v, retention_, v.begin(), std::multiplies());
  return dynamics_.pull_back(state_, t_, v);
}

Modes::Modes(const Jacobian& jacobian, const std::stop_token& stop, Arnoldi arnoldi)
    : jacobian_(jacobian), arnoldi_(arnoldi) {
  const Vector image = jacobian.times(noise(jacobian.size()));
  if (!std::ranges::all_of(image, [](float entry) { return std::isfinite(entry); }))
    throw InputError(TR("The Jacobian is not finite here."));
  if (std::ranges::all_of(image, [](float entry) { return entry == 0; }))
    throw InputError(TR("The Jacobian is zero here: the step forgets its whole state, and has no modes."));
  if (jacobian.dense()) {
    values_ = eigenvalues(*jacobian.dense());
    if (values_.empty()) throw InputError(TR("The dense eigenvalue solver did not converge."));
    std::erase_if(values_, [](Phasor value) { return value.imag() < 0; });
    std::ranges::stable_sort(values_, std::greater(), [](Phasor value) { return std::abs(value); });
    return;
  }
  right_ = iterate(false, stop);
  left_ = iterate(true, stop);
  values_ = right_.values;
  values_.resize(std::min<size_t>(values_.size(), arnoldi.wanted));
}

Modes::Ritz Modes::iterate(bool transposed, const std::stop_token& stop) const {
  // The products are in floats, so a tighter tolerance would never be met.
  constexpr double kTolerance = 1e-5;
  const int wanted = std::min(2 * arnoldi_.wanted + (transposed ? 2 : 0), jacobian_.size() - 2);
  Operator product{jacobian_, transposed, stop};
  Spectra::GenEigsSolver<Operator> solver(product, wanted, std::min(3 * wanted + 4, jacobian_.size()));
  solver.init();
  solver.compute(Spectra::SortRule::LargestMagn, arnoldi_.most_restarts, kTolerance);
  if (solver.info() != Spectra::CompInfo::Successful) {
    throw InputError(TR("Arnoldi's method did not converge in %1 restarts. The leading eigenvalues may be "
                        "too many of one size.")
                         .arg(arnoldi_.most_restarts));
  }
  const Eigen::VectorXcd values = solver.eigenvalues();
  const Eigen::MatrixXcd vectors = solver.eigenvectors();
  Ritz found;
  for (Eigen::Index index = 0; index < values.size(); ++index) {
    if (values[index].imag() < 0) continue;
    found.values.push_back(values[index]);
    found.vectors.emplace_back(vectors.col(index).begin(), vectors.col(index).end());
  }
  return found;
}

Mode Modes::mode(int index) const {
  if (index < 0 || index >= std::ssize(values_))
    throw InputError(TR("The mode must be from 0 to %1, not %2.").arg(values_.size() - 1).arg(index));
  Mode mode{values_[index]};
  if (std::abs(mode.value) < 1e-6)
    throw InputError(TR("Mode %1 has the eigenvalue 0, so nothing rings in it.").arg(index));
  if (const auto& dense = jacobian_.dense()) {
    const Vector guess = noise(jacobian_.size());
    mode.right = eigenvector(*dense, false, mode.value, {guess.begin(), guess.end()});
    // From here, a repeated eigenvalue gives a left vector that is not square to the right one.
    mode.left = mode.right;
    for (Phasor& entry : mode.left) entry = std::conj(entry);
    mode.left = eigenvector(*dense, true, mode.value, mode.left);
  } else {
    const auto nearest = std::ranges::min_element(left_.values, {},
                                                  [&](Phasor value) { return std::abs(value - mode.value); });
    if (std::abs(*nearest - mode.value) > 1e-2 * std::abs(mode.value))
      throw InputError(
          TR("Arnoldi's method did not converge to the same eigenvalue from the left for mode %1.")
              .arg(index));
    mode.right = right_.vectors[index];
    mode.left = left_.vectors[nearest - left_.values.begin()];
  }
  const Phasor largest = std::ranges::max(mode.right, {}, [](Phasor entry) { return std::norm(entry); });
  scale(mode.right, std::abs(largest) / largest / length_of(mode.right));
  scale(mode.left,
        1.0 / std::inner_product(mode.left.begin(), mode.left.end(), mode.right.begin(), Phasor()));
  mode.condition = length_of(mode.left);
  if (!(mode.condition < kWorstCondition)) {
    throw InputError(TR("The Jacobian is defective at mode %1, or nearly so: its left and right eigenvectors "
                        "are all but square, with "
                        "the condition number %2. No ranking can rest on it.")
                         .arg(index)
                         .arg(mode.condition));
  }
  const auto repeats =
      std::ranges::count_if(values_, [&](Phasor value) { return std::abs(value - mode.value) < 1e-7; });
  if (repeats > 1) {
    throw InputError(TR("The eigenvalue of mode %1 is shared by %2 modes, so no one eigenvector is its own. "
                        "Choose another mode or step.")
                         .arg(index)
                         .arg(repeats));
  }
  mode.right_residual = residual(through([&](const Vector& v) { return jacobian_.times(v); }, mode.right),
                                 mode.value, mode.right);
  mode.left_residual =
      residual(through([&](const Vector& v) { return jacobian_.transposed_times(v); }, mode.left), mode.value,
               mode.left);
  return mode;
}

}  // namespace reclab
