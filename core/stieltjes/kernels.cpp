#include "core/stieltjes/kernels.h"

#include "core/numerics/precise.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/stieltjes/kernels.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "core/sequence/cells-inl.h"
#include "core/stieltjes/formulas-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {
namespace {

namespace kernels = stieltjes;

/// Each takes its operands by value, so that the compiler knows that no store changes them.
template <class Real, class Scalar>
struct Pointwise {
  /// Calls visit(row, unit, place in the operands) for every vector.
  template <class Shape, class Visit>
  HWY_INLINE static void for_each_vector(const Shape& shape, const Visit& visit) {
    for (int row = 0, at = 0; row < shape.rows; ++row) {
      for (int unit = 0; unit < shape.units; unit += Real::kCount, at += Real::kCount) visit(row, unit, at);
    }
  }

  HWY_INLINE static void add_to(Scalar* sum, const Real& more) { (Real::load(sum) + more).store(sum); }

  HWY_INLINE static ImplicitStep<Real> step_at(const kernels::Implicit<Scalar>& step, int at) {
    return {Real::load(step.keep + at), Real::load(step.pull + at)};
  }

  HWY_FLATTEN static void run(const kernels::Prepare<Scalar> op) {
    for_each_vector(op.step, [&](int row, int unit, int at) HWY_ATTR {
      const auto step = ImplicitStep<Real>::over(op.step.durations[row] * Real::load(op.step.rates + unit));
      step.keep.store(op.step.keep + at);
      step.pull.store(op.step.pull + at);
    });
  }

  HWY_FLATTEN static void run(const kernels::Sweep<Scalar> op) {
    for (int row = 0; row < op.step.rows; ++row) {
      Real squares = 0.0F;
      for (int at = row * op.step.units; at < (row + 1) * op.step.units; at += Real::kCount) {
        const Real swept =
            step_at(op.step, at).swept(Real::load(op.before + at), tanh(Real::load(op.mixed + at)));
        const Real residual = Real::load(op.state + at) - swept;
        (swept + op.damping * residual).store(op.state + at);
        squares = squares + residual * residual;
      }
      op.squares[row] = squares.sum();
    }
  }

  HWY_FLATTEN static void run(const kernels::BeginAdjoint<Scalar> op) {
    for_each_vector(op.step, [&](int, int, int at) HWY_ATTR {
      const Real goal = tanh(Real::load(op.goal + at));
      const Real gain = step_at(op.step, at).gain(goal);
      goal.store(op.goal + at);
      gain.store(op.gain + at);
      (gain * Real::load(op.carry + at)).store(op.drive_flow + at);
    });
  }

  HWY_FLATTEN static void run(const kernels::SweepAdjoint<Scalar> op) {
    for (int row = 0; row < op.step.rows; ++row) {
      Real changes = 0.0F;
      Real sizes = 0.0F;
      for (int at = row * op.step.units; at < (row + 1) * op.step.units; at += Real::kCount) {
        const Real swept = Real::load(op.gain + at) * Real::load(op.mixed + at);
        const Real change = Real::load(op.drive_flow + at) - swept;
        (swept + op.damping * change).store(op.drive_flow + at);
        changes = changes + change * change;
        sizes = sizes + swept * swept;
      }
      op.squares[row] = changes.sum();
      op.squares[op.step.rows + row] = sizes.sum();
    }
  }

  HWY_FLATTEN static void run(const kernels::EndAdjoint<Scalar> op) {
    for_each_vector(op.step, [&](int, int unit, int at) HWY_ATTR {
      const ImplicitStep<Real> step = step_at(op.step, at);
      const Real mixed = Real::load(op.mixed + at);
      (step.keep * mixed).store(op.carry + at);
      add_to(op.log_rate_gradient + unit,
             mixed * velocity(Real::load(op.state + at), Real::load(op.goal + at), step.pull));
    });
  }

  HWY_FLATTEN static void run(const kernels::TakeStage<Scalar> op) {
    const kernels::Explicit<Scalar>& stage = op.at;
    const bool first = stage.state == op.start;
    for_each_vector(stage, [&](int row, int unit, int at) HWY_ATTR {
      const Real goal =
          tanh(Real::load(stage.goal + at) + Real::load(op.drive + stage.members[row] * stage.units + unit));
      goal.store(stage.goal + at);
      const Real change =
          stage.steps[row] * velocity(Real::load(stage.state + at), goal, Real::load(stage.rates + unit));
      const Real start = Real::load(op.start + at);
      ((first ? start : Real::load(op.end + at)) + Scalar(stage.stage.weight) * change).store(op.end + at);
      if (op.next != nullptr) (start + Scalar(stage.stage.ahead) * change).store(op.next + at);
      if (op.error != nullptr)
        ((first ? Real(0.0F) : Real::load(op.error + at)) + Scalar(stage.stage.error) * change)
            .store(op.error + at);
    });
  }

  HWY_FLATTEN static void run(const kernels::StageBack<Scalar> op) {
    const kernels::Explicit<Scalar>& stage = op.at;
    for_each_vector(stage, [&](int row, int unit, int at) HWY_ATTR {
      const int member = stage.members[row] * stage.units + unit;
      Real at_change = Scalar(stage.stage.weight) * Real::load(op.carry + member);
      if (op.next_flow != nullptr)
        at_change = at_change + Scalar(stage.stage.ahead) * Real::load(op.next_flow + at);
      const Real at_goal = stage.steps[row] * at_change * Real::load(stage.rates + unit);
      const Real goal = Real::load(stage.goal + at);
      const Real at_drive = at_goal * (1.0F - goal * goal);
      at_drive.store(stage.goal + at);
      (0.0F - at_goal).store(op.state_flow + at);
      add_to(op.drive_flow + member, at_drive);
      add_to(op.log_rate_gradient + unit, at_goal * (goal - Real::load(stage.state + at)));
    });
  }

  HWY_FLATTEN static void run(const kernels::Scatter<Scalar> op) {
    for_each_vector(op.at, [&](int row, int unit, int at) HWY_ATTR {
      add_to(op.carry + op.at.members[row] * op.at.units + unit, Real::load(op.flow + at));
    });
  }

  /// Its recurrent bias is already in `mixed`.
  HWY_INLINE static Unit<GruCell, Real> unit_at(const kernels::Leap<Scalar>& leap, int row, int at) {
    const auto gates = [&](const Scalar* from) HWY_ATTR {
      from += 2 * row * leap.units + at;
      return std::array{Real::load(from), Real::load(from + leap.units), Real::load(from + 2 * leap.units)};
    };
    return {{Real::load(leap.before + at)}, gates(leap.drive), gates(leap.mixed), {Real(-0.0F)}};
  }

  HWY_FLATTEN static void run(const kernels::Leap<Scalar> op) {
    for_each_vector(op, [&](int row, int, int at) HWY_ATTR {
      const auto unit = unit_at(op, row, at);
      relaxed(unit.state[0], GruCell().step(unit)[0], op.strengths[row]).store(op.after + at);
    });
  }

  HWY_FLATTEN static void run(const kernels::LeapBack<Scalar> op) {
    const kernels::Leap<Scalar>& leap = op.ahead;
    for_each_vector(leap, [&](int row, int, int at) HWY_ATTR {
      const Real flow = Real::load(op.carry + at);
      const Real taken = leap.strengths[row] * flow;
      const auto unit = unit_at(leap, row, at);
      auto gradient = unit;
      GruCell().adjoint(unit, std::array{taken}, gradient);
      (flow - taken + gradient.state[0]).store(op.carry + at);
#pragma GCC unroll 3
      for (int gate = 0; gate < 3; ++gate) {
        gradient.drive[gate].store(leap.drive + (2 * row + gate) * leap.units + at);
        gradient.mixed[gate].store(leap.mixed + (2 * row + gate) * leap.units + at);
      }
    });
  }

  static void apply(const kernels::Kernel<Scalar>& kernel) {
    std::visit([](const auto& operands) HWY_ATTR { run(operands); }, kernel);
  }
};

}  // namespace

void apply_flow_kernel(const stieltjes::Kernel<float>& kernel) { Pointwise<Lanes, float>::apply(kernel); }

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(apply_flow_kernel);

void stieltjes::apply(const Kernel<float>& kernel) { HWY_DYNAMIC_DISPATCH(apply_flow_kernel)(kernel); }
void stieltjes::apply(const Kernel<double>& kernel) {
  HWY_NAMESPACE::Pointwise<Precise, double>::apply(kernel);
}

}  // namespace reclab
#endif
