#pragma once

#include "core/data/image_set.h"

namespace reclab {

/// Digits that need no files: each is drawn when it is asked for, from its split and index alone.
class DrawnDigits final : public ImageSet {
 public:
  [[nodiscard]] int size(Split split) const override;
  [[nodiscard]] Image image(Split split, int index) const override;
  [[nodiscard]] int label(Split split, int index) const override;
};

}  // namespace reclab
