#include "core/stieltjes/flow.h"
#include "core/stieltjes/kernels.h"
#include "core/stieltjes/newton.h"

namespace reclab::stieltjes {
namespace {

template <class Scalar>
class ImplicitFlow final : public Flow<Scalar> {
 public:
  ImplicitFlow(const Packed<Scalar>& packed, int rows, sequence::Arena<Scalar>& arena)
      : packed_(packed), solver_(packed.stack.solver), width_(packed.stack.width), units_(padded(width_)) {
    for (Scalar** buffer : {&keep_, &pull_, &mixed_, &goal_, &gain_}) arena.reserve(*buffer, rows * units_);
    for (Scalar** buffer : {&durations_, &squares_}) arena.reserve(*buffer, 2 * rows);
  }

  void forward(const Stretch<Scalar>& stretch, std::span<Effort> efforts) override {
    const Implicit<Scalar> step = prepared(stretch);
    std::copy_n(stretch.before, step.rows * units_, stretch.after);
    // A short step is held to a smaller residual, or the errors of many would add up to their whole effect.
    const Scalar fastest = *std::max_element(step.rates, step.rates + width_);
    const auto tolerance_of = [&](int row) { return solver_.tolerance_over(durations_[row] * fastest); };
    sweep(
        efforts,
        [&] {
          multiply(recurrence(stretch).ahead(step.rows, stretch.after, mixed_, stretch.drive));
          apply(Sweep<Scalar>{step, static_cast<Scalar>(solver_.damping), stretch.before, mixed_,
                              stretch.after, squares_});
        },
        [&](int row) { return squares_[row] <= width_ * std::pow(tolerance_of(row), 2); });
    for (int row = 0; row < step.rows; ++row) {
      efforts[row].steps = durations_[row] > 0 ? 1 : 0;
      if (!needs_dense_solve(row, efforts[row])) continue;
      std::vector<double> reach = row_of(step.rates, 0);
      for (double& entry : reach) entry *= durations_[row];
      std::vector<double> state = row_of(stretch.after, row);
      const DenseStep dense{packed_.recurrences[stretch.layer], std::move(reach), row_of(stretch.before, row),
                            row_of(stretch.drive, row)};
      Solver held = solver_;
      held.tolerance = tolerance_of(row);
      const auto [iterations, converged] = dense.solve(held, state);
      std::ranges::copy(state, stretch.after + row * units_);
      efforts[row].evaluations += iterations;
      efforts[row].outcome = outcome_of_dense_solve(converged);
    }
  }

  void backward(const Stretch<Scalar>& stretch, Scalar* carry, Scalar* drive_flow, Scalar* gradient,
                std::span<Effort> efforts) override {
    const Implicit<Scalar> step = prepared(stretch);
    multiply(recurrence(stretch).ahead(step.rows, stretch.after, goal_, stretch.drive));
    apply(BeginAdjoint<Scalar>{step, carry, goal_, gain_, drive_flow});
    if (solver_.original_adjoint) {
      multiply_where_it_should_solve(stretch, carry, drive_flow);
    } else {
      solve_back(stretch, step, carry, drive_flow, efforts);
    }
    const Field& field = *packed_.stack.layers[stretch.layer].field;
    apply(EndAdjoint<Scalar>{step, mixed_, goal_, stretch.after, carry,
                             gradient + packed_.maps[field.log_rate].bias_gradient_at()});
    recurrence(stretch).add_gradient(step.rows, stretch.after, drive_flow, gradient);
  }

 private:
  [[nodiscard]] const sequence::PackedLinear<Scalar>& recurrence(const Stretch<Scalar>& stretch) const {
    return packed_.maps[packed_.stack.layers[stretch.layer].field->state];
  }

  [[nodiscard]] std::vector<double> row_of(const Scalar* operand, int row) const {
    return {operand + row * units_, operand + row * units_ + width_};
  }

  Implicit<Scalar> prepared(const Stretch<Scalar>& stretch) {
    std::ranges::transform(stretch.transitions, durations_, &Transition::duration);
    const Implicit<Scalar> step{static_cast<int>(stretch.transitions.size()), units_, durations_,
                                packed_.rates[stretch.layer].data(),          keep_,  pull_};
    apply(Prepare<Scalar>{step});
    return step;
  }

  /// Until every row has converged. A row's effort is the sweeps that it needed by itself.
  template <class Once, class Converged>
  void sweep(std::span<Effort> efforts, const Once& once, const Converged& converged) const {
    for (size_t row = 0; row < efforts.size(); ++row)
      efforts[row] = {.outcome = durations_[row] > 0 ? Outcome::Failed : Outcome::Converged};
    bool done = solver_.newton;
    for (int sweeps = 1; !done && sweeps <= solver_.most_iterations; ++sweeps) {
      once();
      done = true;
      for (int row = 0; row < std::ssize(efforts); ++row) {
        if (durations_[row] == 0) continue;
        if (efforts[row].outcome == Outcome::Failed) efforts[row].evaluations = sweeps;
        const bool settled = sweeps >= solver_.least_iterations && converged(row);
        efforts[row].outcome = settled ? Outcome::Converged : Outcome::Failed;
        done = done && settled;
      }
    }
  }

  [[nodiscard]] bool needs_dense_solve(int row, const Effort& effort) const {
    return durations_[row] > 0 && effort.outcome == Outcome::Failed && (solver_.newton || solver_.rescues);
  }

  [[nodiscard]] Outcome outcome_of_dense_solve(bool solved) const {
    return !solved ? Outcome::Failed : solver_.newton ? Outcome::Converged : Outcome::Rescued;
  }

  /// Leaves λ/keep in `mixed_`, for the λ with (I − δJ)ᵀ·λ = carry.
  void solve_back(const Stretch<Scalar>& stretch, const Implicit<Scalar>& step, const Scalar* carry,
                  Scalar* drive_flow, std::span<Effort> efforts) {
    // Changes this small are lost to underflow, and so is the gradient that they belong to.
    constexpr Scalar kNothing = 1e4 * std::numeric_limits<Scalar>::min();
    const auto limit = static_cast<Scalar>(solver_.tolerance * solver_.tolerance);
    if (solver_.newton) std::copy_n(carry, step.rows * units_, mixed_);
    sweep(
        efforts,
        [&] {
          multiply(recurrence(stretch).back(step.rows, drive_flow, mixed_, carry));
          apply(SweepAdjoint<Scalar>{step, static_cast<Scalar>(solver_.damping), gain_, mixed_, drive_flow,
                                     squares_});
        },
        [&](int row) {
          return std::isfinite(squares_[row]) &&
                 squares_[row] <= limit * squares_[step.rows + row] + kNothing;
        });
    for (int row = 0; row < step.rows; ++row) {
      if (efforts[row].outcome != Outcome::Failed) continue;
      std::vector<double> flow = row_of(carry, row);
      // A sequence that is left out has no flow, and may be singular for all that matters.
      const bool idle = std::ranges::all_of(flow, [](double entry) { return entry == 0; });
      const bool solved =
          idle || (needs_dense_solve(row, efforts[row]) &&
                   solve_adjoint(packed_.recurrences[stretch.layer], row_of(gain_, row), flow));
      efforts[row].outcome = outcome_of_dense_solve(solved);
      for (int unit = 0, at = row * units_; unit < units_; ++unit, ++at) {
        mixed_[at] = solved && unit < width_ ? static_cast<Scalar>(flow[unit]) : 0;
        drive_flow[at] = gain_[at] * mixed_[at];
      }
    }
  }

  /// λₙ = Aₙᵀ·λₙ₊₁, with the weights' gradient taken from λₙ₊₁.
  void multiply_where_it_should_solve(const Stretch<Scalar>& stretch, const Scalar* carry,
                                      Scalar* drive_flow) {
    const auto rows = static_cast<int>(stretch.transitions.size());
    for (int at = 0; at < rows * units_; ++at) drive_flow[at] /= keep_[at];
    multiply(recurrence(stretch).back(rows, drive_flow, mixed_));
    for (int at = 0; at < rows * units_; ++at) {
      const Scalar earlier = carry[at] / keep_[at] - mixed_[at];
      mixed_[at] = carry[at] / keep_[at];
      // What follows multiplies the one by the other to get the carry.
      keep_[at] = mixed_[at] == 0 ? 0 : earlier / mixed_[at];
    }
  }

  const Packed<Scalar>& packed_;
  const Solver& solver_;
  int width_;
  int units_;
  Scalar *keep_ = nullptr, *pull_ = nullptr, *mixed_ = nullptr, *goal_ = nullptr, *gain_ = nullptr;
  Scalar *durations_ = nullptr, *squares_ = nullptr;
};

}  // namespace

template <class Scalar>
std::unique_ptr<Flow<Scalar>> make_implicit_flow(const Packed<Scalar>& packed, int rows,
                                                 sequence::Arena<Scalar>& arena) {
  return std::make_unique<ImplicitFlow<Scalar>>(packed, rows, arena);
}

template std::unique_ptr<Flow<float>> make_implicit_flow(const Packed<float>&, int, sequence::Arena<float>&);
template std::unique_ptr<Flow<double>> make_implicit_flow(const Packed<double>&, int,
                                                          sequence::Arena<double>&);

}  // namespace reclab::stieltjes
