#include "core/data/own_images.h"
#include <algorithm>
#include <numeric>
#include "core/data/labelled_images.h"
#include "core/data/own_data.h"
#include "core/figure/memo.h"
#include "core/numerics/random.h"
#include "core/text/lookup.h"

namespace reclab {

namespace {

class OwnImages final : public ImageSet {
 public:
  /// `trained_classes` are those of the run, if these are other images than its own.
  OwnImages(std::shared_ptr<const LabelledImages> all, const std::vector<std::string>& trained_classes)
      : all_(std::move(all)), labels_(all_->classes.size()) {
    // The order is part of the data set, so no seed changes it.
    const auto count = static_cast<int32_t>(all_->images.size());
    const auto untested = count - static_cast<int32_t>(all_->tested);
    std::iota(labels_.begin(), labels_.end(), 0);
    if (trained_classes.empty()) {
      split(permutation(RandomKey(0, "own images"), untested));
      for (int32_t index = untested; index < count; ++index) members(Split::Test).push_back(index);
      return;
    }
    for (int& label : labels_)
      label = static_cast<int>(
          index_of(all_->classes[label], trained_classes, TR("The model knows no class \"%1\".")));
    members(Split::Validation) = permutation(RandomKey(0, "own images"), count);
    members(Split::Test).resize(count);
    std::iota(members(Split::Test).begin(), members(Split::Test).end(), 0);
  }

  [[nodiscard]] int size(Split split) const override {
    return static_cast<int>(splits_[static_cast<size_t>(split)].size());
  }
  [[nodiscard]] Image image(Split split, int index) const override {
    Image image;
    std::ranges::transform(all_->images[place(split, index)], image.begin(),
                           [](float byte) { return byte / 255; });
    return image;
  }
  [[nodiscard]] int label(Split split, int index) const override {
    return labels_[all_->labels[place(split, index)]];
  }

 private:
  std::vector<int32_t>& members(Split split) { return splits_[static_cast<size_t>(split)]; }
  [[nodiscard]] int32_t place(Split split, int index) const {
    return splits_[static_cast<size_t>(split)].at(index);
  }

  // Each class is dealt out in turn, so that even a small one is in every split.
  void split(const std::vector<int32_t>& shuffled) {
    std::array<int, kClasses> dealt{};
    for (const int32_t index : shuffled) {
      const int turn = dealt[all_->labels[index]]++ % 20 % 7;
      members(turn == 1                        ? Split::Validation
              : turn == 2 && all_->tested == 0 ? Split::Test
                                               : Split::Training)
          .push_back(index);
    }
  }

  std::shared_ptr<const LabelledImages> all_;
  std::vector<int> labels_;  ///< The detector of each class.
  std::array<std::vector<int32_t>, 3> splits_;
};

std::vector<std::string> classes_trained_on(const Settings& settings) {
  std::vector<std::string> classes = settings.kept().names_at("classes");
  for (int digit = 0; settings.word(kDataChecksum).empty() && digit < kClasses; ++digit)
    classes.push_back(std::to_string(digit));
  if (classes.empty() || classes.size() > kClasses)
    throw InputError(TR("The run's /data/classes is damaged."));
  return classes;
}

}  // namespace

Settings bind_images(Settings settings, Binding binding) {
  if (!reads_own_data(settings)) return settings;
  settings.set(kDataSource, "file");
  const auto all = read_labelled_images(own_path(settings));
  Kept kept = settings.kept();
  kept.notes["data"] = all->notes;
  if (binding == Binding::ForTraining) {
    pin_checksum(settings, kDataChecksum, all->checksum, own_name(settings));
    kept.names["classes"] = all->classes;
    if (all->classes.size() < 2 || open_own_images(settings)->size(Split::Test) == 0)
      throw InputError(TR("%1 must hold two classes or more, with three images or more of a class.")
                           .arg(own_name(settings)));
  } else if (all->checksum != settings.word(kDataChecksum)) {
    kept.notes["data"].insert(kept.notes["data"].begin(), new_data_note(own_name(settings)));
  }
  settings.keep(std::move(kept));
  return settings;
}

std::shared_ptr<const ImageSet> open_own_images(const Settings& settings) {
  const auto all = read_labelled_images(own_path(settings));
  const auto trained = all->checksum == settings.word(kDataChecksum) ? std::vector<std::string>()
                                                                     : classes_trained_on(settings);
  static Memo<std::pair<std::shared_ptr<const LabelledImages>, std::vector<std::string>>, OwnImages, 2> sets;
  return sets.get({all, trained}, [&] { return OwnImages(all, trained); });
}

}  // namespace reclab
