#include "core/data/drawn_digits.h"

#include <cmath>

#include "core/data/digit_shapes.h"
#include "core/data/strokes.h"
#include "core/numerics/random.h"

namespace reclab {
namespace {

/// In [-most, most), and more often near 0.
float around_zero(Random& random, float most) { return most * (random.uniform() - random.uniform()); }

/// One writer's habits: where a point of a shape lands on the page.
class Hand {
 public:
  Hand(Random& random, RandomKey wobble)
      : wobble_(wobble),
        waist_(around_zero(random, 0.6F)),
        taper_(around_zero(random, 0.6F)),
        bow_(around_zero(random, 0.4F)),
        aspect_(std::exp(around_zero(random, 0.5F))),
        slant_(0.12F + around_zero(random, 0.5F)),
        turn_(around_zero(random, 0.35F)) {}

  Point operator()(Point point) const {
    constexpr float kWobble = 0.055F;
    // Keyed by place, so that strokes which meet still meet.
    Random random(wobble_.with(static_cast<uint64_t>(point.x * 1000 + point.y)));
    float x = point.x / 100 - 0.5F + random.uniform(-kWobble, kWobble);
    float y = point.y / 100 - 0.5F + random.uniform(-kWobble, kWobble);
    x = x * aspect_ * (1 + taper_ * y) + bow_ * y * y;
    y += waist_ * y * y;
    x -= slant_ * y;
    // A rotation by atan(turn_); the fit undoes the growth that comes with it.
    return {x - turn_ * y, y + turn_ * x};
  }

 private:
  RandomKey wobble_;
  float waist_;  ///< Raises the middle of the digit.
  float taper_;  ///< Widens the foot and narrows the head.
  float bow_;    ///< Bends upright lines.
  float aspect_;
  float slant_;
  float turn_;
};

/// The Catmull-Rom spline through `knots`, as short straight pieces.
Stroke smoothed(const Stroke& knots) {
  constexpr int kPieces = 3;
  const size_t last = knots.size() - 1;
  Stroke curve;
  curve.reserve(last * kPieces + 1);
  for (size_t i = 0; i < last; ++i) {
    const Point before = knots[i == 0 ? 0 : i - 1];
    const Point after = knots[std::min(i + 2, last)];
    for (int piece = 0; piece < kPieces; ++piece) {
      const float t = static_cast<float>(piece) / kPieces;
      const auto blend = [t](float a, float b, float c, float d) {
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
      };
      curve.push_back({blend(before.x, knots[i].x, knots[i + 1].x, after.x),
                       blend(before.y, knots[i].y, knots[i + 1].y, after.y)});
    }
  }
  curve.push_back(knots.back());
  return curve;
}

}  // namespace

int DrawnDigits::size(Split split) const {
  if (split == Split::Training) return 20'000;
  return split == Split::Validation ? 2'000 : 4'000;
}

Image DrawnDigits::image(Split split, int index) const {
  static const RandomKey all_digits(0, "drawn digits");
  const RandomKey key = all_digits.with(static_cast<uint64_t>(split)).with(index);
  Random random(key.with(0));
  const std::vector<DigitShape>& shapes = digit_shapes(label(split, index));
  DigitShape strokes = shapes[random.below(std::ssize(shapes))];
  const Hand hand(random, key.with(1));
  for (Stroke& stroke : strokes) {
    for (Point& point : stroke) point = hand(point);
    stroke = smoothed(stroke);
  }
  return render_strokes(strokes, 2.5F + around_zero(random, 1.3F));
}

int DrawnDigits::label(Split /*split*/, int index) const {
  // The order in which the digits first appear in pi.
  constexpr std::array<int, kClasses> kOrder{3, 1, 4, 5, 9, 2, 6, 8, 7, 0};
  return kOrder[index % kClasses];
}

}  // namespace reclab
