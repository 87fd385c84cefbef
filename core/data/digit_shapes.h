#pragma once

#include <vector>

#include "core/data/image.h"

namespace reclab {

/// One way to write a digit: the points that each smooth stroke passes through, in whole numbers within
/// a square from 0 to 100. A corner is a point at which one stroke ends and the next begins.
using DigitShape = std::vector<Stroke>;

/// The common ways to write `digit`.
const std::vector<DigitShape>& digit_shapes(int digit);

}  // namespace reclab
