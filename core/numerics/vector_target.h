#pragma once

#include <string>

namespace reclab {

/// The instruction set that the fused kernels use on this CPU, such as "AVX2".
std::string vector_target();
/// How many floats one of its vectors holds.
int vector_width();
/// Keeps the kernels from any instruction set beyond the one named. Throws InputError when this CPU lacks it.
void hold_vectors_to(const std::string& target);

}  // namespace reclab
