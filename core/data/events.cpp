#include "core/data/events.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace reclab {
namespace {

class PixelEvents final : public SequenceTask {
 public:
  PixelEvents(std::unique_ptr<SequenceTask> pixels, PixelCode code)
      : pixels_(std::move(pixels)), code_(code) {}

  [[nodiscard]] TaskShape shape() const override { return pixel_event_shape(); }
  [[nodiscard]] int size(Split split) const override { return pixels_->size(split); }

  [[nodiscard]] Sequence sequence(Split split, int index, int64_t step) const override {
    // With about a fifth of the pixels lit, the atoms add up to the wall time.
    constexpr float kAtomInPixels = 5;
    const Sequence image = pixels_->sequence(split, index, step);
    const std::vector<float>& pixels = image.inputs;
    const auto each = static_cast<float>(pixel_time(static_cast<int>(pixels.size())));
    const bool runs = code_ == PixelCode::Changes;
    const auto is_bright = [](float pixel) { return pixel > 0.5F; };
    Sequence events{.targets = image.targets};
    for (size_t at = 0, begin = 0; at < pixels.size(); ++at) {
      const bool last = at + 1 == pixels.size();
      if (!last && (runs ? is_bright(pixels[at]) == is_bright(pixels[at + 1]) : pixels[at] == 0)) continue;
      const auto waited = static_cast<float>(at + 1 - std::exchange(begin, at + 1));
      events.inputs.insert(
          events.inputs.end(),
          {runs ? static_cast<float>(is_bright(pixels[at])) : pixels[at], each * waited, std::log(waited)});
      events.clock.push_back({each * waited, each * (runs ? waited : kAtomInPixels), !runs, Jump::Event});
    }
    return events;
  }

 private:
  std::unique_ptr<SequenceTask> pixels_;
  PixelCode code_;
};

}  // namespace

int EventStream::intervals() const { return static_cast<int>(std::lround(events / (1 - inactive))); }

Sequence EventStream::draw(RandomKey key) const {
  // No draw depends on the dormancy, so more of it leaves the same events in about the same places.
  std::vector<float> draws(3 * static_cast<size_t>(events));
  fill_uniform(key.with(0), draws);
  std::sort(draws.begin(), draws.begin() + events);
  Random random(key.with(1));
  // The first wait has no event before it, and is unlike the others.
  const int64_t a_at = 1 + random.below(events - 1);
  const int64_t b_at = 1 + (a_at + random.below(events - 2)) % (events - 1);

  const int dormant = intervals() - events;
  const size_t width = shape().inputs;
  Sequence sequence{.inputs = std::vector<float>(width * (events + 1))};
  double now = 0;
  for (int event = 0; event < events; ++event) {
    const double time =
        interval() * (std::floor(double{draws[event]} * (dormant + 1)) + event + draws[events + event]);
    const auto wait = static_cast<float>(time - std::exchange(now, time));
    const int distractor = draws[2 * events + event] < 0.5F ? 2 : 3;
    sequence.inputs[width * event + (event == a_at ? 0 : event == b_at ? 1 : distractor)] = 1;
    sequence.inputs[width * event + kKinds] = wait;
    sequence.clock.push_back({wait, 1, true, Jump::Event});
  }
  sequence.clock.push_back({static_cast<float>(events - now)});
  sequence.targets = {static_cast<float>((a_at < b_at ? 0 : 2) +
                                         (sequence.clock[a_at].wait > sequence.clock[b_at].wait ? 0 : 1))};
  return sequence;
}

Text event_class_name(int label) {
  return std::array{TR("AB, A late"), TR("AB, B late"), TR("BA, A late"), TR("BA, B late")}.at(label);
}

double pixel_time(int pixels) { return 1 / std::sqrt(pixels); }

std::unique_ptr<SequenceTask> as_events(std::unique_ptr<SequenceTask> pixels, PixelCode code) {
  return std::make_unique<PixelEvents>(std::move(pixels), code);
}

}  // namespace reclab
