#include "core/data/image_set.h"

#include <map>
#include <mutex>

#include "core/data/drawn_digits.h"
#include "core/data/idx_images.h"
#include "core/data/own_data.h"
#include "core/data/own_images.h"
#include "core/data/pictures.h"

namespace reclab {

const Parameter kDataSource{
    .key = "data.source",
    .label = TR("Data"),
    .initial = std::string("drawn"),
    .choices = {"drawn", "mnist", "fashion-mnist", "file"},
    .change = Change::WhenFrozen,
    .help = TR("Digits or a series that the program draws itself and that need no files, MNIST's handwritten "
               "digits, Fashion-MNIST's clothes, or your own data at data.path.")};

const Parameter kDataPath{
    .key = "data.path",
    .label = TR("Data path"),
    .initial = std::string(),
    .change = Change::Live,
    .help = TR(
        "Your own table, HDF5 file, IDX file, or folder of trials or of classes. For MNIST and Fashion-MNIST "
        "it is their folder, and empty looks under RECLAB_DATA, or else in your cache folder.")};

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
  if (reads_own_data(settings)) return open_own_images(settings);
  const std::string& source = settings.word(kDataSource);
  if (source == "drawn") {
    static const auto drawn = std::make_shared<DrawnDigits>();
    return drawn;
  }
  const IdxDataSet& set = idx_data_set(source);
  if (!settings.word(kDataPath).empty()) return load_once(set, own_path(settings));
  return load_once(set, find_data_set(source).value_or(default_folder(set)));
}

Text source_title(const Settings& settings) {
  if (reads_own_data(settings)) return Text::verbatim(own_name(settings));
  const std::string& source = settings.word(kDataSource);
  return source == "drawn" ? TR("drawn digits") : idx_data_set(source).title;
}

Image image_like_those_of(const Settings& trained, const std::filesystem::path& picture) {
  const bool digits = !reads_own_data(trained) && trained.word(kDataSource) != "fashion-mnist";
  Picture read = read_picture(picture);
  if (digits) return as_digit(read);
  make_light_on_dark(read);
  return as_image(read);
}

Text class_name(const Settings& settings, int label) {
  if (const std::vector<std::string> own = settings.kept().names_at("classes"); !own.empty())
    return label < std::ssize(own) ? Text::verbatim(own[label]) : TR("unused");
  if (settings.word(kDataSource) != "fashion-mnist") return Text::verbatim(std::to_string(label));
  static const std::array<Text, kClasses> clothes{
      TR("T-shirt"), TR("trousers"), TR("pullover"), TR("dress"), TR("coat"),
      TR("sandal"),  TR("shirt"),    TR("sneaker"),  TR("bag"),   TR("ankle boot")};
  return clothes.at(label);
}

}  // namespace reclab
