#pragma once

#include <variant>

#include "core/stieltjes/tableau.h"

// Pointwise work on a few rows, with the units in the lanes: floats on vector instructions, doubles one by
// one.
namespace reclab::stieltjes {

/// Some rows of an implicit step.
template <class Scalar>
struct Implicit {
  int rows = 0;
  int units = 0;                      ///< Padded.
  const Scalar* durations = nullptr;  ///< For each row.
  const Scalar* rates = nullptr;      ///< For each unit.
  Scalar* keep = nullptr;
  Scalar* pull = nullptr;
};

/// Sets `keep` and `pull`.
template <class Scalar>
struct Prepare {
  Implicit<Scalar> step;
};

template <class Scalar>
struct Sweep {
  Implicit<Scalar> step;
  Scalar damping = 0;
  const Scalar* before = nullptr;
  const Scalar* mixed = nullptr;  ///< W·state + drive.
  Scalar* state = nullptr;
  Scalar* squares = nullptr;  ///< For each row: of the residual of the state that came in.
};

/// The adjoint solves q = gain·(carry + Wᵀ·q) for q, the gradient at the drive. This makes the first guess.
template <class Scalar>
struct BeginAdjoint {
  Implicit<Scalar> step;
  const Scalar* carry = nullptr;
  Scalar* goal = nullptr;  ///< It comes in as W·state + drive.
  Scalar* gain = nullptr;
  Scalar* drive_flow = nullptr;
};

template <class Scalar>
struct SweepAdjoint {
  Implicit<Scalar> step;
  Scalar damping = 0;
  const Scalar* gain = nullptr;
  const Scalar* mixed = nullptr;  ///< carry + Wᵀ·q.
  Scalar* drive_flow = nullptr;
  Scalar* squares = nullptr;  ///< For each row: of q's change, and then for each row: of q.
};

template <class Scalar>
struct EndAdjoint {
  Implicit<Scalar> step;
  const Scalar* mixed = nullptr;
  const Scalar* goal = nullptr;
  const Scalar* state = nullptr;
  Scalar* carry = nullptr;
  Scalar* log_rate_gradient = nullptr;
};

/// One stage of an explicit step, for the rows that still have time to cover.
template <class Scalar>
struct Explicit {
  int rows = 0;
  int units = 0;
  Stage stage{};
  const int* members = nullptr;  ///< Each row's place in `drive`, `carry` and `drive_flow`.
  const Scalar* steps = nullptr;
  const Scalar* rates = nullptr;
  const Scalar* state = nullptr;
  Scalar* goal = nullptr;  ///< It comes in as W·state. Going back, the gradient there takes its place.
};

template <class Scalar>
struct TakeStage {
  Explicit<Scalar> at;
  const Scalar* drive = nullptr;
  const Scalar* start = nullptr;  ///< The state of the first stage.
  Scalar* next = nullptr;         ///< That of the next, or null.
  Scalar* end = nullptr;
  Scalar* error = nullptr;  ///< Null where the method has no estimate.
};

template <class Scalar>
struct StageBack {
  Explicit<Scalar> at;
  const Scalar* carry = nullptr;
  const Scalar* next_flow = nullptr;  ///< Or null.
  Scalar* state_flow = nullptr;       ///< But for what goes through W.
  Scalar* drive_flow = nullptr;       ///< Added to.
  Scalar* log_rate_gradient = nullptr;
};

/// Adds each row of `flow` to its member's carry.
template <class Scalar>
struct Scatter {
  Explicit<Scalar> at;
  const Scalar* flow = nullptr;
  Scalar* carry = nullptr;
};

template <class Scalar>
struct Leap {
  int rows = 0;
  int units = 0;
  const Scalar* strengths = nullptr;  ///< For each row.
  const Scalar* before = nullptr;
  Scalar* drive = nullptr;  ///< [row, gate, unit]. Going back, each one's gradient takes its place.
  Scalar* mixed = nullptr;
  Scalar* after = nullptr;
};

template <class Scalar>
struct LeapBack {
  Leap<Scalar> ahead;
  Scalar* carry = nullptr;
};

template <class Scalar>
using Kernel = std::variant<Prepare<Scalar>, Sweep<Scalar>, BeginAdjoint<Scalar>, SweepAdjoint<Scalar>,
                            EndAdjoint<Scalar>, TakeStage<Scalar>, StageBack<Scalar>, Scatter<Scalar>,
                            Leap<Scalar>, LeapBack<Scalar>>;

void apply(const Kernel<float>& kernel);
void apply(const Kernel<double>& kernel);

}  // namespace reclab::stieltjes
