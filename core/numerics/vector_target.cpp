#include "core/numerics/vector_target.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/vector_target.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

const char* target_name() { return hwy::TargetName(HWY_TARGET); }
int lane_count() { return Lanes::kCount; }

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#include <fmt/format.h>

#include "core/text/text.h"

namespace reclab {

HWY_EXPORT(target_name);
HWY_EXPORT(lane_count);

std::string vector_target() { return HWY_DYNAMIC_DISPATCH(target_name)(); }
int vector_width() { return HWY_DYNAMIC_DISPATCH(lane_count)(); }

void hold_vectors_to(const std::string& target) {
  std::vector<std::string> offered;
  for (const int64_t bit : hwy::SupportedAndGeneratedTargets()) {
    // Better targets have lower bits.
    if (strcasecmp(offered.emplace_back(hwy::TargetName(bit)).c_str(), target.c_str()) == 0)
      return hwy::DisableTargets(bit - 1);
  }
  throw InputError(TR("This processor offers %1, and not %2.")
                       .arg(fmt::format("{}", fmt::join(offered, ", ")))
                       .arg(target));
}

}  // namespace reclab
#endif
