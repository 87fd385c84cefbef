#include <gmock/gmock.h>

#include <algorithm>

#include "core/data/idx_images.h"
#include "tests/core/data/tiny_data_set.h"
#include "tests/support/refusal.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using testing::gzipped;
using ::testing::HasSubstr;
using testing::put_file;
using testing::refusal_of;
using testing::ScopedVariable;
using testing::ScratchFolder;

Settings choosing(const std::string& source, const fs::path& folder = {}) {
  static const Schema schema{{Text(), {&kDataSource, &kDataPath}}};
  Settings settings(schema);
  settings.set(kDataSource, source);
  settings.set(kDataPath, folder.string());
  return settings;
}

std::string refusal_to_open(const std::string& source, const fs::path& folder = {}) {
  return refusal_of([&] { open_image_set(choosing(source, folder)); });
}

std::vector<int> first_labels(const ImageSet& images, Split split, int count) {
  std::vector<int> labels(count);
  for (int i = 0; i < count; ++i) labels[i] = images.label(split, i);
  return labels;
}

class IdxFolder : public ::testing::Test, protected testing::TinyDataSet {
 protected:
  /// Why the data set is refused when `bytes` are stored as its test images.
  std::string refusal_with(const std::string& bytes) {
    put_gzipped(folder.path());
    put_file(folder / "t10k-images-idx3-ubyte.gz", bytes);
    return refusal_of([&] { read_data_set(set, folder.path()); });
  }

  ScratchFolder folder;
  ScratchFolder home;
  ScopedVariable data{"RECLAB_DATA", home.path().string()};
};

TEST_F(IdxFolder, SplitsFollowTheFileOrder) {
  put_gzipped(folder.path());
  const IdxImages images(set, folder.path());
  int sample = 0;
  for (const auto& [split, size] :
       {std::pair(Split::Training, 5), {Split::Validation, 2}, {Split::Test, 3}}) {
    ASSERT_EQ(images.size(split), size);
    for (int i = 0; i < size; ++i, ++sample) {
      Image expected;
      for (int pixel = 0; pixel < kImagePixels; ++pixel) expected[pixel] = (sample + pixel) % 256 / 255.0F;
      EXPECT_EQ(images.image(split, i), expected);
      EXPECT_EQ(images.label(split, i), sample);
    }
  }
}

TEST_F(IdxFolder, AcceptsEveryUsualForm) {
  for (const char* place : {"", "tiny", "Tiny/raw", "raw"}) {
    const ScratchFolder copy;
    put_file(copy / place / "train-images-idx3-ubyte", contents[0]);
    put_file(copy / place / "train-labels.idx1-ubyte.gz", gzipped(contents[1]));
    put_file(copy / place / "t10k-images-idx3-ubyte/t10k-images.idx3-ubyte", contents[2]);
    // Some browsers decompress a file and keep its name.
    put_file(copy / place / "t10k-labels-idx1-ubyte.gz", contents[3]);
    EXPECT_EQ(read_data_set(set, copy.path()), contents) << place;
  }
}

TEST_F(IdxFolder, NamesTheFileTheCauseAndTheRemedy) {
  const std::string& good = contents[2];
  std::string altered = good;
  altered[100] ^= 1;
  std::string undecodable = gzipped(good);
  undecodable[10] = 7;  // Deflate has no block of this type.
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "truncated: it holds 0 of 2368 bytes"},
      {good.substr(0, 1000), "truncated: it holds 1000 of 2368 bytes"},
      {gzipped(good).substr(0, 100), "truncated"},
      {"<!DOCTYPE html><title>404</title>", "not an IDX file"},
      {gzipped(altered), "altered"},
      {gzipped(good + std::string(1'000'000, '\0')), "longer than the original"},
      {undecodable, "cannot be decompressed"}};
  for (const auto& [bytes, cause] : cases) {
    EXPECT_THAT(refusal_with(bytes), AllOf(HasSubstr((folder / "t10k-images-idx3-ubyte.gz").string()),
                                           HasSubstr(cause), HasSubstr("Fetch it again.")));
  }
}

TEST_F(IdxFolder, NamesAMissingFile) {
  put_gzipped(folder.path());
  fs::remove(folder / "train-labels-idx1-ubyte.gz");
  EXPECT_THAT(refusal_of([&] { read_data_set(set, folder.path()); }),
              HasSubstr("train-labels-idx1-ubyte is missing from " + folder.path().string()));
}

TEST_F(IdxFolder, SaysHowToGetADataSet) {
  EXPECT_THAT(refusal_to_open("mnist"),
              AllOf(HasSubstr((home / "mnist").string()), HasSubstr("`reclab data mnist`"),
                    HasSubstr("--from FOLDER"), HasSubstr("data.path"), HasSubstr("RECLAB_DATA")));
  // A chosen folder is the only place, even where the package is installed.
  EXPECT_THAT(refusal_to_open("fashion-mnist", folder.path()), HasSubstr("dataset-fashion-mnist"));
  EXPECT_THAT(refusal_of([] { find_data_set("cifar"); }), HasSubstr("not \"cifar\""));
}

TEST_F(IdxFolder, DefaultsToReclabDataAndThenToTheCache) {
  const ScopedVariable user("HOME", "/home/ada");
  const ScopedVariable cache("XDG_CACHE_HOME", "/cache");
  EXPECT_EQ(default_folder(set), home / "tiny");
  const ScopedVariable no_data("RECLAB_DATA", "");
  EXPECT_EQ(default_folder(set), "/cache/reclab/tiny");
  const ScopedVariable no_cache("XDG_CACHE_HOME", std::nullopt);
  EXPECT_EQ(default_folder(set), "/home/ada/.cache/reclab/tiny");
}

TEST_F(IdxFolder, IsFoundByTheNamesOfAllFourFiles) {
  put_gzipped(home / "mnist");
  EXPECT_EQ(find_data_set("mnist"), home / "mnist");
  fs::remove(home / "mnist/t10k-labels-idx1-ubyte.gz");
  EXPECT_EQ(find_data_set("mnist"), std::nullopt);
}

TEST_F(IdxFolder, ImportRepairsADamagedCopy) {
  put_gzipped(folder / "raw");
  put_file(home / "tiny/train-images-idx3-ubyte", "damaged");
  put_file(home / "tiny/t10k-images-idx3-ubyte.gz", "damaged");
  EXPECT_EQ(import_data_set(set, folder.path()), home / "tiny");
  EXPECT_EQ(read_data_set(set, home / "tiny"), contents);
}

TEST_F(IdxFolder, ImportCopiesNothingUnlessAllIsGood) {
  put_gzipped(folder.path());
  put_file(folder / "t10k-labels-idx1-ubyte.gz", "<html>");
  EXPECT_THAT(refusal_of([&] { import_data_set(set, folder.path()); }), HasSubstr("not an IDX file"));
  EXPECT_TRUE(fs::is_empty(home.path()));
}

class Mnist : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!folder) GTEST_SKIP() << "MNIST is absent: set RECLAB_DATA to a folder that holds mnist/.";
  }

  std::optional<fs::path> folder = find_data_set("mnist");
};

TEST_F(Mnist, HasItsWellKnownSamples) {
  const auto images = open_image_set(choosing("mnist"));
  EXPECT_EQ(images->size(Split::Training), 55'000);
  EXPECT_EQ(images->size(Split::Validation), 5'000);
  EXPECT_EQ(images->size(Split::Test), 10'000);
  EXPECT_EQ(first_labels(*images, Split::Training, 5), (std::vector{5, 0, 4, 1, 9}));
  EXPECT_EQ(first_labels(*images, Split::Test, 5), (std::vector{7, 2, 1, 0, 4}));
  EXPECT_EQ(std::ranges::max(images->image(Split::Test, 0)), 1);
}

TEST_F(Mnist, RemembersALoadButNotAFailure) {
  const ScratchFolder scratch;
  EXPECT_THAT(refusal_to_open("mnist", scratch.path()), HasSubstr("missing"));
  fs::create_directory_symlink(fs::absolute(*folder), scratch / "mnist");
  const auto images = open_image_set(choosing("mnist", scratch.path()));
  fs::remove(scratch / "mnist");
  EXPECT_EQ(open_image_set(choosing("mnist", scratch.path())), images);
}

TEST_F(Mnist, NeverStandsInForFashionMnist) {
  EXPECT_THAT(refusal_to_open("fashion-mnist", *folder), HasSubstr("belongs to MNIST"));
}

TEST(FashionMnist, LoadsUnderItsOwnNameOnly) {
  const auto folder = find_data_set("fashion-mnist");
  if (!folder) GTEST_SKIP() << "Fashion-MNIST is absent: install dataset-fashion-mnist.";
  const auto images = open_image_set(choosing("fashion-mnist"));
  EXPECT_EQ(first_labels(*images, Split::Test, 5), (std::vector{9, 2, 1, 1, 6}));
  EXPECT_THAT(refusal_to_open("mnist", *folder), HasSubstr("belongs to Fashion-MNIST"));
}

TEST(ImageSet, NamesSourcesAndClasses) {
  EXPECT_EQ(source_title(choosing("drawn")).english(), "drawn digits");
  EXPECT_EQ(source_title(choosing("fashion-mnist")).english(), "Fashion-MNIST");
  EXPECT_EQ(class_name(choosing("mnist"), 7).english(), "7");
  EXPECT_EQ(class_name(choosing("fashion-mnist"), 7).english(), "sneaker");
}

}  // namespace
}  // namespace reclab
