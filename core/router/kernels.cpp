#include "core/router/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/router/kernels.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "core/router/formulas-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {
namespace {

// Each takes its operands by value, so that the compiler knows that no store changes them.

HWY_FLATTEN void run(const router::Renew step) {
  for (int row = 0; row < step.rows; ++row) {
    for (int at = row * step.units; at < (row + 1) * step.units; at += Lanes::kCount) {
      float* gate = step.renewal + row * step.units + at;
      const auto renewal = Renewal<Lanes>::driven(Lanes::load(gate), Lanes::load(gate + step.units));
      renewal.gate.store(gate);
      renewal.candidate.store(gate + step.units);
      renewal.applied(Lanes::load(step.before + at), step.rate).store(step.after + at);
    }
  }
}

HWY_FLATTEN void run(const router::RenewBack back) {
  const router::Renew& step = back.ahead;
  for (int row = 0; row < step.rows; ++row) {
    for (int at = row * step.units; at < (row + 1) * step.units; at += Lanes::kCount) {
      const int gate = row * step.units + at;
      const Renewal<Lanes> renewal{Lanes::load(step.renewal + gate),
                                   Lanes::load(step.renewal + gate + step.units)};
      Lanes flow = Lanes::load(back.carry + at);
      const Renewal<Lanes> at_drives = renewal.adjoint(Lanes::load(step.before + at), step.rate, flow);
      flow.store(back.carry + at);
      at_drives.gate.store(back.drive_flow + gate);
      at_drives.candidate.store(back.drive_flow + gate + step.units);
    }
  }
}

HWY_FLATTEN void run(const router::Blend step) {
  // In a loop of its own, many of these long formulas are in flight at once.
  for (int at = 0; at < step.rows * step.experts * step.units; at += Lanes::kCount)
    tanh(Lanes::load(step.goals + at)).store(step.goals + at);
  for (int row = 0; row < step.rows; ++row) {
    for (int unit = 0; unit < step.units; unit += Lanes::kCount) {
      const Lanes before = Lanes::load(step.before + row * step.units + unit);
      Lanes blend = 0.0F;
      for (int expert = row * step.experts; expert < (row + 1) * step.experts; ++expert) {
        const Lanes proposal =
            relaxed(before, Lanes::load(step.goals + expert * step.units + unit), step.rate);
        proposal.store(step.proposals + expert * step.units + unit);
        blend = blend + step.gate[expert] * proposal;
      }
      blend.store(step.after + row * step.units + unit);
    }
  }
}

HWY_FLATTEN void run(const router::BlendBack back) {
  const router::Blend& step = back.ahead;
  for (int row = 0; row < step.rows; ++row) {
    float* carry = back.carry + row * step.units;
    for (int expert = row * step.experts; expert < (row + 1) * step.experts; ++expert) {
      Lanes at_gate = 0.0F;
      for (int unit = 0, at = expert * step.units; unit < step.units;
           unit += Lanes::kCount, at += Lanes::kCount) {
        const Lanes goal = Lanes::load(step.goals + at);
        const Lanes proposal = relaxed(Lanes::load(step.before + row * step.units + unit), goal, step.rate);
        const Lanes at_blend = Lanes::load(carry + unit);
        const Lanes flow = Lanes::load(back.proposal_flow + at) + step.gate[expert] * at_blend;
        proposal.store(step.proposals + at);
        (step.rate * flow * (1.0F - goal * goal)).store(back.drive_flow + at);
        at_gate = at_gate + at_blend * proposal;
      }
      back.gate_flow[expert] += at_gate.sum();
    }
    for (int unit = 0; unit < step.units; unit += Lanes::kCount) {
      // The gates sum to one.
      Lanes flow = Lanes::load(carry + unit);
      for (int expert = row * step.experts; expert < (row + 1) * step.experts; ++expert)
        flow = flow + Lanes::load(back.proposal_flow + expert * step.units + unit);
      ((1 - step.rate) * flow).store(carry + unit);
    }
  }
}

}  // namespace

void apply_router_kernel(const router::Kernel& kernel) {
  std::visit([](const auto& operands) HWY_ATTR { run(operands); }, kernel);
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(apply_router_kernel);

void router::apply(const Kernel& kernel) { HWY_DYNAMIC_DISPATCH(apply_router_kernel)(kernel); }

}  // namespace reclab
#endif
