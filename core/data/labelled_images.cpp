#include "core/data/labelled_images.h"
#include <zlib.h>
#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>
#include "core/data/idx_file.h"
#include "core/data/pictures.h"
#include "core/figure/memo.h"
#include "core/files/files.h"
#include "core/numerics/thread_pool.h"

namespace reclab {

namespace {

namespace fs = std::filesystem;

constexpr size_t kMostImages = 1'000'000;
constexpr double kMostIdxBytes = 1e9;

struct Gathered : LabelledImages {
  /// Safe from many threads, for different places.
  void add(size_t place, Picture picture) {
    std::atomic_ref(inverted) += static_cast<int>(make_light_on_dark(picture));
    std::ranges::transform(as_image(picture), images[place].begin(), [](float pixel) {
      return (static_cast<int>(510 * std::clamp(pixel, 0.0F, 1.0F)) + 1) / 2;
    });
  }

  int inverted = 0;
};

/// An IDX file of unsigned bytes, gzipped or not. It has no extents if it is anything else.
class Idx {
 public:
  explicit Idx(fs::path file) : path(std::move(file)), stream_(gzopen(path.c_str(), "rbe"), gzclose) {
    std::array<uint8_t, 4> word{};
    const auto read_word = [&] { return stream_ && gzread(stream_.get(), word.data(), word.size()) == 4; };
    if (!read_word() || word[0] != 0 || word[1] != 0 || word[2] != 8 || (word[3] != 1 && word[3] != 3))
      return;
    for (int left = word[3]; left > 0; --left)
      extents.push_back(read_word() ? uint32_t{word[0]} << 24 | word[1] << 16 | word[2] << 8 | word[3] : 0);
  }

  std::vector<uint8_t> read() {
    double count = 1;
    for (const uint32_t extent : extents) count *= extent;
    if (count == 0 || count > kMostIdxBytes || extents[0] > kMostImages)
      throw InputError(TR("%1 says that it holds %2 bytes. It must hold from 1 to %3, for at most %4 images.")
                           .arg(path.string())
                           .arg(count)
                           .arg(kMostIdxBytes)
                           .arg(kMostImages));
    std::vector<uint8_t> values(static_cast<size_t>(count));
    if (gzread(stream_.get(), values.data(), values.size()) != std::ssize(values))
      throw InputError(TR("%1 is truncated or damaged.").arg(path.string()));
    return values;
  }

  fs::path path;
  std::vector<uint32_t> extents;

 private:
  std::unique_ptr<gzFile_s, int (*)(gzFile)> stream_;
};

/// How alike two names begin and end, which tells the labels that belong to some images.
ptrdiff_t likeness(const fs::path& a, const fs::path& b) {
  const std::string one = a.filename().string();
  const std::string other = b.filename().string();
  return std::ranges::mismatch(one, other).in1 - one.begin() +
         std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
}

bool is_test_file(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  return name.find("t10k") != std::string::npos || name.find("test") != std::string::npos;
}

/// Images and labels in turn, with a test pair last. With a `chosen` file, it is that one's pair alone.
std::vector<fs::path> idx_pairs_in(const fs::path& folder, const fs::path& chosen) {
  std::vector<std::pair<fs::path, uint32_t>> images;
  std::vector<std::pair<fs::path, uint32_t>> labels;
  for (const fs::path& file : files_in(folder, {})) {
    const bool has_plain_copy =
        file.extension() == ".gz" && file != chosen && fs::exists(fs::path(file).replace_extension());
    if (has_plain_copy || !fs::is_regular_file(file)) continue;
    if (const Idx idx(file); !idx.extents.empty())
      (idx.extents.size() == 3 ? images : labels).emplace_back(file, idx.extents[0]);
  }
  std::ranges::stable_partition(images, [](const auto& file) { return !is_test_file(file.first); });
  std::vector<fs::path> pairs;
  for (const auto& file : images) {
    const auto fit = [&](const auto& other) {
      return other.second == file.second ? likeness(file.first, other.first) : -1;
    };
    const auto best = std::ranges::max_element(labels, {}, fit);
    const bool found = best != labels.end() && fit(*best) >= 0;
    if (!chosen.empty() && file.first != chosen && (!found || best->first != chosen)) continue;
    if (!found)
      throw InputError(TR("%1 holds %2 images, and no IDX file beside it holds as many labels.")
                           .arg(file.first.string())
                           .arg(file.second));
    pairs.insert(pairs.end(), {file.first, best->first});
  }
  if (pairs.size() > 4 || (pairs.size() == 4 && is_test_file(pairs[0]) == is_test_file(pairs[2])))
    throw InputError(
        TR("%1 holds several IDX pairs. Name the file of images that you mean.").arg(folder.string()));
  return pairs;
}

Gathered read_idx_pairs(const std::vector<fs::path>& files) {
  Gathered all;
  for (size_t pair = 0; pair < files.size(); pair += 2) {
    Idx images(files[pair]);
    const std::vector<uint8_t> bytes = images.read();
    const size_t count = images.extents[0];
    const size_t first = all.images.size();
    all.images.resize(first + count);
    parallel_for(static_cast<int64_t>(count), [&](size_t index) {
      Picture picture{static_cast<int>(images.extents[2]), static_cast<int>(images.extents[1]),
                      std::vector<float>(bytes.size() / count)};
      for (size_t i = 0; i < picture.pixels.size(); ++i)
        picture.pixels[i] = static_cast<float>(bytes[index * picture.pixels.size() + i]) / 255;
      all.add(first + index, std::move(picture));
    });
    std::ranges::copy(Idx(files[pair + 1]).read(), std::back_inserter(all.labels));
    all.tested = pair > 0 ? count : 0;
    if (pair == 0 && bytes.size() != count * kImagePixels)
      all.notes.push_back(TR("The images are %1 by %2 pixels, and were scaled to fit 28 by 28.")
                              .arg(images.extents[2])
                              .arg(images.extents[1]));
  }
  const std::set<int> different(all.labels.begin(), all.labels.end());
  if (different.size() > kClasses)
    throw InputError(TR("%1 has %2 different labels; the limit is %3.")
                         .arg(files[1].string())
                         .arg(different.size())
                         .arg(kClasses));
  const bool are_digits = *different.rbegin() < kClasses;
  for (int label = 0; label <= *different.rbegin(); ++label) {
    if (are_digits || different.contains(label)) all.classes.push_back(std::to_string(label));
  }
  for (int& label : all.labels)
    label = are_digits ? label : static_cast<int>(std::distance(different.begin(), different.find(label)));
  return all;
}

std::vector<fs::path> pictures_in(const fs::path& folder) {
  return files_in(folder, {".png", ".jpg", ".jpeg"});
}

Gathered read_class_folders(const std::vector<fs::path>& files) {
  Gathered all;
  all.images.resize(files.size());
  for (const fs::path& file : files) {
    const std::string name = file.parent_path().filename().string();
    require_utf8(name);
    if (all.classes.empty() || all.classes.back() != name) all.classes.push_back(name);
    all.labels.push_back(static_cast<int>(all.classes.size()) - 1);
  }
  if (all.classes.size() > kClasses)
    throw InputError(TR("%1 has %2 subfolders of pictures; the limit is %3.")
                         .arg(files[0].parent_path().parent_path().string())
                         .arg(all.classes.size())
                         .arg(kClasses));
  parallel_for(std::ssize(files), [&](size_t index) {
    all.add(index, decoders().picture(read_file(files[index], kMostPictureBytes), files[index].string()));
  });
  return all;
}

}  // namespace

std::shared_ptr<const LabelledImages> read_labelled_images(const fs::path& path) {
  std::error_code fault;
  const bool is_folder = fs::is_directory(fs::status(path, fault));
  if (fault) throw InputError(TR("Cannot read %1: %2.").arg(path.string()).arg(fault.message()));
  std::vector<fs::path> files;
  size_t others = 0;
  for (const fs::path& folder : is_folder ? folders_in(path) : std::vector<fs::path>()) {
    const std::vector<fs::path> pictures = pictures_in(folder);
    files.insert(files.end(), pictures.begin(), pictures.end());
    others += files_in(folder, {}).size() - pictures.size();
  }
  if (files.size() > kMostImages)
    throw InputError(
        TR("%1 holds %2 pictures; the limit is %3.").arg(path.string()).arg(files.size()).arg(kMostImages));
  const bool in_classes = !files.empty();
  if (!in_classes) files = is_folder ? idx_pairs_in(path, {}) : idx_pairs_in(path.parent_path(), path);
  if (files.empty())
    throw InputError(
        TR("%1 is neither an IDX pair nor a folder with a subfolder of PNG or JPEG files for each class.")
            .arg(path.string()));
  static Memo<Stamp, LabelledImages, 2> sets;
  return sets.get(stamp_of(files), [&] {
    Gathered all = in_classes ? read_class_folders(files) : read_idx_pairs(files);
    if (all.inverted > 0)
      all.notes.push_back(TR("Pictures that were dark on light, and have been inverted: %1 of %2.")
                              .arg(all.inverted)
                              .arg(all.images.size()));
    if (in_classes && others > 0)
      all.notes.push_back(TR("Files that are neither PNG nor JPEG, and were left out: %1.").arg(others));
    all.checksum = sha256_of(
        sha256_of({reinterpret_cast<const char*>(all.images.data()), all.images.size() * kImagePixels}) +
        std::string(all.labels.begin(), all.labels.end()));
    return all;
  });
}

}  // namespace reclab
