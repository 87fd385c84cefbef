#include "core/data/image_set.h"

#include <map>
#include <mutex>

#include "core/data/drawn_digits.h"
#include "core/data/idx_images.h"

namespace reclab {

const Parameter kDataSource{
    .key = "data.source",
    .label = TR("Images"),
    .initial = std::string("drawn"),
    .choices = {"drawn", "mnist", "fashion-mnist"},
    .change = Change::WhenFrozen,
    .help = TR("The images to classify: digits that the program draws itself and that need no files, MNIST's "
               "handwritten digits, or Fashion-MNIST's clothes.")};

const Parameter kDataPath{
    .key = "data.path",
    .label = TR("Data folder"),
    .initial = std::string(),
    .change = Change::Live,
    .help =
        TR("The folder that holds the chosen data set. Leave it empty to look under RECLAB_DATA, or else in "
           "your cache folder. The files are verified, so their place changes no result.")};

namespace {

std::shared_ptr<const ImageSet> load_once(const IdxDataSet& set, const std::filesystem::path& folder) {
  // Each entry has a lock of its own, so a slow load holds up only those who want the same images.
  struct Entry {
    std::mutex loading;
    std::shared_ptr<const ImageSet> images;
  };
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::filesystem::path>, Entry> cache;

  std::unique_lock cache_lock(mutex);
  Entry& entry = cache[{set.source, folder}];
  cache_lock.unlock();
  const std::lock_guard entry_lock(entry.loading);
  if (!entry.images) entry.images = std::make_shared<IdxImages>(set, folder);
  return entry.images;
}

}  // namespace

std::shared_ptr<const ImageSet> open_image_set(const Settings& settings) {
  const std::string& source = settings.word(kDataSource);
  if (source == "drawn") {
    static const auto drawn = std::make_shared<DrawnDigits>();
    return drawn;
  }
  const IdxDataSet& set = idx_data_set(source);
  if (const std::string& chosen = settings.word(kDataPath); !chosen.empty()) return load_once(set, chosen);
  return load_once(set, find_data_set(source).value_or(default_folder(set)));
}

Text source_title(const std::string& source) {
  return source == "drawn" ? TR("drawn digits") : idx_data_set(source).title;
}

Text class_name(const std::string& source, int label) {
  if (source != "fashion-mnist") return Text::verbatim(std::to_string(label));
  static const std::array<Text, kClasses> clothes{
      TR("T-shirt"), TR("trousers"), TR("pullover"), TR("dress"), TR("coat"),
      TR("sandal"),  TR("shirt"),    TR("sneaker"),  TR("bag"),   TR("ankle boot")};
  return clothes.at(label);
}

}  // namespace reclab
