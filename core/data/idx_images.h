#pragma once

#include "core/data/idx_folder.h"
#include "core/data/image_set.h"

namespace reclab {

/// The images of a data set in file order, kept as the bytes that were read.
class IdxImages final : public ImageSet {
 public:
  /// Throws as read_data_set does.
  IdxImages(const IdxDataSet& set, const std::filesystem::path& folder);

  [[nodiscard]] int size(Split split) const override;
  [[nodiscard]] Image image(Split split, int index) const override;
  [[nodiscard]] int label(Split split, int index) const override;

 private:
  [[nodiscard]] size_t place_in_file(Split split, int index) const;

  IdxContents contents_;
  int validation_size_;
};

}  // namespace reclab
