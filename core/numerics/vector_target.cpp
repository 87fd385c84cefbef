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
namespace reclab {

HWY_EXPORT(target_name);
HWY_EXPORT(lane_count);

std::string vector_target() { return HWY_DYNAMIC_DISPATCH(target_name)(); }
int vector_width() { return HWY_DYNAMIC_DISPATCH(lane_count)(); }

}  // namespace reclab
#endif
