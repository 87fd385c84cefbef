#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/data/corruption.h"
#include "core/data/drawn_digits.h"
#include "core/data/idx_images.h"
#include "core/data/strokes.h"

namespace reclab {
namespace {

/// The ink of an image, and the smallest rectangle around it.
struct Ink {
  explicit Ink(const Image& image) {
    for (int i = 0; i < kImagePixels; ++i) {
      if (image[i] < 1e-4F) continue;
      const int x = i % kImageSide;
      const int y = i / kImageSide;
      left = std::min(left, x);
      right = std::max(right, x);
      top = std::min(top, y);
      bottom = std::max(bottom, y);
      mass += image[i];
      centre = {centre.x + x * image[i], centre.y + y * image[i]};
    }
    centre = {centre.x / mass, centre.y / mass};
  }
  [[nodiscard]] int width() const { return right - left + 1; }
  [[nodiscard]] int height() const { return bottom - top + 1; }

  int left = kImageSide, right = -1, top = kImageSide, bottom = -1;
  float mass = 0;
  Point centre;
};

float squared_distance(const Image& a, const Image& b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F, std::plus(),
                               [](float x, float y) { return (x - y) * (x - y); });
}

Image filled(float brightness) {
  Image image;
  image.fill(brightness);
  return image;
}

TEST(Strokes, NothingIsBlack) {
  EXPECT_EQ(render_strokes({}), Image{});
  EXPECT_EQ(render_strokes({Stroke{}, Stroke{}}), Image{});
}

TEST(Strokes, ADotIsAsLargeAsThePen) {
  const Image dot = render_strokes({Stroke{{300, -7}}}, 4);
  EXPECT_NEAR(Ink(dot).mass, 12.57, 0.6);
  EXPECT_EQ(render_strokes({Stroke{{5, 5}, {5, 5}, {5, 5}}}, 4), dot);
}

TEST(Strokes, AStraightLineSpansTheBoxWithSoftEdges) {
  const Image upright = render_strokes({Stroke{{3, 0}, {3, 500}}}, 3);
  const Ink ink(upright);
  EXPECT_EQ(ink.height(), 20);
  const float* row = &upright[14 * kImageSide + ink.left];
  EXPECT_EQ(std::vector(row, row + ink.width()), (std::vector<float>{0.5, 1, 1, 0.5}));
  EXPECT_EQ(Ink(render_strokes({Stroke{{0, 3}, {500, 3}}})).width(), 20);
}

TEST(Strokes, SizeAndPlaceDoNotMatter) {
  const auto seven = [](float size, float place) {
    return render_strokes(
        {Stroke{{place, place}, {place + 6 * size, place}, {place + 2 * size, place + 9 * size}}});
  };
  for (const float size : {1e-30F, 40.0F, 3e37F})
    EXPECT_LT(squared_distance(seven(size, -4 * size), seven(1, 0)), 1e-6);
  EXPECT_NEAR(Ink(seven(1, 0)).centre.x, 14, 0.5);
  EXPECT_NEAR(Ink(seven(1, 0)).centre.y, 14, 0.5);
}

TEST(Strokes, ThousandsOfPointsDrawWhatTwoDo) {
  Stroke slow;
  for (int i = 0; i <= 50'000; ++i) slow.push_back({i * 0.01F, i * 0.02F});
  EXPECT_LT(squared_distance(render_strokes({slow}), render_strokes({Stroke{{0, 0}, {500, 1000}}})), 1e-3);
}

TEST(Strokes, CentringLosesNoInk) {
  EXPECT_EQ(Ink(render_strokes({Stroke{{0, 0}, {100, 0}}, Stroke{{50, 100}}})).height(), 20);
}

TEST(DrawnDigits, AreBalancedAndBeginWithOneOfEach) {
  const DrawnDigits digits;
  for (const auto& [split, size] :
       {std::pair(Split::Training, 20'000), {Split::Validation, 2'000}, {Split::Test, 4'000}}) {
    ASSERT_EQ(digits.size(split), size);
    std::vector<int> counts(kClasses);
    for (int i = 0; i < size; ++i) {
      ++counts.at(digits.label(split, i));
      if (i + 1 == kClasses) {
        EXPECT_EQ(counts, std::vector(kClasses, 1));
      }
    }
    EXPECT_EQ(counts, std::vector(kClasses, size / kClasses));
  }
}

TEST(DrawnDigits, DependOnSplitAndIndexAlone) {
  const DrawnDigits digits;
  const Image first = digits.image(Split::Test, 17);
  std::set<Image> seen;
  for (const Split split : {Split::Training, Split::Validation, Split::Test}) {
    for (int i = 0; i < 1000; ++i) seen.insert(digits.image(split, i));
  }
  EXPECT_EQ(seen.size(), 3000);
  EXPECT_EQ(DrawnDigits().image(Split::Test, 17), first);
}

TEST(DrawnDigits, AreFramedLikeMnist) {
  for (int i = 0; i < 2000; ++i) {
    const Image image = DrawnDigits().image(Split::Validation, i);
    const Ink ink(image);
    ASSERT_EQ(std::ranges::min(image), 0) << i;
    ASSERT_LE(std::ranges::max(image), 1) << i;
    ASSERT_EQ(std::max(ink.width(), ink.height()), 20) << i;
    ASSERT_NEAR(ink.centre.x, 14, 1.5) << i;
    ASSERT_NEAR(ink.centre.y, 14, 1.5) << i;
  }
}

/// The share of 300 validation images whose nearest neighbour among `known` drawn digits has their label.
double nearest_neighbour_accuracy(const ImageSet& images, int known) {
  constexpr int kAsked = 300;
  const DrawnDigits digits;
  std::vector<Image> examples(known);
  for (int i = 0; i < known; ++i) examples[i] = digits.image(Split::Training, i);
  int right = 0;
  for (int i = 0; i < kAsked; ++i) {
    const Image asked = images.image(Split::Validation, i);
    const auto nearest = std::ranges::min_element(
        examples, {}, [&](const Image& example) { return squared_distance(example, asked); });
    right += digits.label(Split::Training, nearest - examples.begin()) == images.label(Split::Validation, i);
  }
  return static_cast<double>(right) / kAsked;
}

TEST(DrawnDigits, AreLearnableButNotFromOneExampleEach) {
  EXPECT_LT(nearest_neighbour_accuracy(DrawnDigits(), kClasses), 0.7);
  EXPECT_GT(nearest_neighbour_accuracy(DrawnDigits(), 2000), 0.9);
}

TEST(DrawnDigits, ResembleRealHandwriting) {
  const auto folder = find_data_set("mnist");
  if (!folder) GTEST_SKIP() << "MNIST is absent: set RECLAB_DATA to a folder that holds mnist/.";
  EXPECT_GT(nearest_neighbour_accuracy(IdxImages(idx_data_set("mnist"), *folder), 2000), 0.75);
}

Settings corruption(const std::string& kind, double severity) {
  static const Schema schema{{Text(), {&kCorruptionKind, &kCorruptionSeverity}}};
  Settings settings(schema);
  settings.set(kCorruptionKind, kind);
  settings.set(kCorruptionSeverity, severity);
  return settings;
}

RandomKey key(int index) { return RandomKey(0, "test").with(index); }

TEST(Corruption, IsAFunctionOfItsKeyAndNothingAtZero) {
  const Image clean = DrawnDigits().image(Split::Test, 0);
  for (const char* kind : {"noise", "occlusion"}) {
    EXPECT_EQ(corrupt(clean, corruption(kind, 0), key(0)), clean);
    const Settings settings = corruption(kind, 0.2);
    EXPECT_EQ(corrupt(clean, settings, key(0)), corrupt(clean, settings, key(0)));
    EXPECT_NE(corrupt(clean, settings, key(0)), corrupt(clean, settings, key(1)));
  }
}

TEST(Corruption, NoiseHasTheStatedDeviationAndIsClamped) {
  const Image grey = filled(0.5F);
  const Image noisy = corrupt(grey, corruption("noise", 0.1), key(0));
  EXPECT_NEAR(std::sqrt(squared_distance(noisy, grey) / kImagePixels), 0.1, 0.01);
  const Image clamped = corrupt(grey, corruption("noise", 1), key(0));
  EXPECT_EQ(std::ranges::min(clamped), 0);
  EXPECT_EQ(std::ranges::max(clamped), 1);
}

Ink hidden_by_occlusion(double share, int index) {
  Image image = corrupt(filled(1), corruption("occlusion", share), key(index));
  for (float& pixel : image) pixel = 1 - pixel;
  return Ink(image);
}

TEST(Corruption, OcclusionIsOneNearSquareRectangleOfTheStatedShare) {
  for (int percent = 1; percent <= 100; ++percent) {
    const Ink hidden = hidden_by_occlusion(percent / 100.0, percent);
    EXPECT_EQ(hidden.mass, hidden.width() * hidden.height()) << percent;
    EXPECT_LE(std::abs(hidden.width() - hidden.height()), 2) << percent;
    EXPECT_NEAR(hidden.mass / kImagePixels, percent / 100.0, 0.018) << percent;
  }
}

TEST(Corruption, OcclusionFallsAnywhereInsideTheFrame) {
  std::set<std::pair<int, int>> corners;
  for (int i = 0; i < 4000; ++i) {
    const Ink hidden = hidden_by_occlusion(0.25, i);
    ASSERT_EQ(hidden.mass, 14 * 14);
    corners.emplace(hidden.left, hidden.top);
  }
  EXPECT_EQ(corners.size(), 15 * 15);
}

TEST(Corruption, IsDescribed) {
  EXPECT_EQ(describe_corruption(corruption("occlusion", 0)).english(), "clean");
  EXPECT_EQ(describe_corruption(corruption("noise", 0.6)).english(), "noise 0.6");
  EXPECT_EQ(describe_corruption(corruption("occlusion", 0.4)).english(), "occlusion 40%");
}

TEST(Shift, MovesBlackIn) {
  const Ink ink(shifted(filled(1), 3, -2));
  EXPECT_EQ(ink.left, 3);
  EXPECT_EQ(ink.bottom, 25);
  EXPECT_EQ(ink.mass, 25 * 26);
  EXPECT_EQ(shifted(filled(1), -40, 0), Image{});
}

}  // namespace
}  // namespace reclab
