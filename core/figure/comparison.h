#pragma once

// One view of several runs.

#include "core/figure/figure.h"

namespace reclab {

struct Labelled {
  Text label;
  Figure figure;
};

/// A column for each.
Figure side_by_side(const std::vector<Labelled>& all);

/// On shared axes, with a colour for each. What cannot share its axes, such as an image, goes side by side.
Figure overlaid(const std::vector<Labelled>& all);

}  // namespace reclab
