#pragma once

#include <memory>

#include "core/sequence/arena.h"
#include "core/stieltjes/packed.h"
#include "core/stieltjes/schedule.h"

namespace reclab::stieltjes {

enum class Outcome {
  Converged,
  Rescued,  ///< By Newton's method, after the sweeps had failed.
  Failed,
};

/// What one row's flow took.
struct Effort {
  int steps = 0;
  int evaluations = 0;  ///< Of the field: a solver's iterations, or an explicit method's stages.
  Outcome outcome = Outcome::Converged;
};

/// One layer's flow in one transition of a few sequences. A row whose duration is 0 stays as it is.
template <class Scalar>
struct Stretch {
  int layer = 0;
  std::span<const Transition> transitions;  ///< For each row.
  const Scalar* drive = nullptr;            ///< U·x + b.
  const Scalar* before = nullptr;
  Scalar* after = nullptr;
};

/// A way to follow the field.
template <class Scalar>
class Flow {
 public:
  virtual ~Flow() = default;
  virtual void forward(const Stretch<Scalar>& stretch, std::span<Effort> efforts) = 0;
  /// Stretches come in the reverse of their order. It takes `carry` back, writes `drive_flow`, and adds to
  /// the gradients of W and k. Where it cannot trust a row's result, it says so in `efforts`.
  virtual void backward(const Stretch<Scalar>& stretch, Scalar* carry, Scalar* drive_flow, Scalar* gradient,
                        std::span<Effort> efforts) = 0;
  /// What it holds outside the arena.
  [[nodiscard]] virtual size_t tape_bytes() const { return 0; }
};

/// One implicit step, and its adjoint, which needs nothing but the state that the step ended in.
template <class Scalar>
std::unique_ptr<Flow<Scalar>> make_implicit_flow(const Packed<Scalar>& packed, int rows,
                                                 sequence::Arena<Scalar>& arena);
/// Explicit steps, whose every stage is kept for the way back.
template <class Scalar>
std::unique_ptr<Flow<Scalar>> make_explicit_flow(const Packed<Scalar>& packed, int rows, bool goes_back,
                                                 sequence::Arena<Scalar>& arena);

}  // namespace reclab::stieltjes
