#include "core/data/sequence_task.h"

#include <algorithm>
#include <cmath>

#include "core/data/corruption.h"
#include "core/data/pendulum.h"
#include "core/forecast/series.h"

namespace reclab {

const Parameter kTaskKind{
    .key = "task.kind",
    .label = TR("Task"),
    .initial = "adding",
    .choices = {"adding", "copy", "images", "pendulum", "flip-flop", "forecast", "none"},
    .help = TR(
        "Add two marked numbers, recall ten symbols after a delay, classify an image from its pixels one by "
        "one, forecast a driven pendulum, hold three bits that pulses set, or forecast a series. With none, "
        "the cell is studied "
        "by itself.")};

const Parameter kTaskLength{
    .key = "task.length",
    .label = TR("Length"),
    .initial = 100,
    .minimum = 2,
    .maximum = 20000,
    .logarithmic = true,
    .unit = TR("steps"),
    .help = TR(
        "Steps in a sequence. In the copy task it is the delay, with ten more steps on either side. Images "
        "are resampled to it unless it is 784. In a forecast it is the window that the model reads.")};

const Parameter kTaskPermuted{.key = "task.permuted",
                              .label = TR("Permute pixels"),
                              .initial = false,
                              .help = TR("Whether an image's pixels come in one fixed random order.")};

namespace {

enum class TaskKind { Adding, Copy, Images, Pendulum, FlipFlop, Forecast, None };

constexpr int kCopiedSymbols = 10;
constexpr int kAlphabet = 8;
constexpr int kBits = 3;

// The inputs are a number and a marker. One number is marked in each half.
Sequence adding_sequence(int length, RandomKey key) {
  Sequence sequence{std::vector<float>(2 * static_cast<size_t>(length)), {0}};
  std::vector<float> numbers(length);
  fill_uniform(key.with(0), numbers);
  for (int step = 0; step < length; ++step) sequence.inputs[2 * step] = numbers[step];
  Random random(key.with(1));
  const int half = length / 2;
  for (const int64_t step : {random.below(half), half + random.below(length - half)}) {
    sequence.inputs[2 * step + 1] = 1;
    sequence.targets[0] += numbers[step];
  }
  return sequence;
}

// The inputs are the symbols, one-hot, and a cue in the last step of the delay. A blank is no input at all,
// and the last class of the output.
Sequence copy_sequence(int delay, RandomKey key) {
  constexpr size_t kInputs = kAlphabet + 1;
  const size_t recall = kCopiedSymbols + delay;
  Sequence sequence{std::vector<float>(kInputs * (recall + kCopiedSymbols)),
                    std::vector<float>(recall + kCopiedSymbols, kAlphabet)};
  Random random(key);
  for (int i = 0; i < kCopiedSymbols; ++i) {
    const int64_t symbol = random.below(kAlphabet);
    sequence.inputs[i * kInputs + symbol] = 1;
    sequence.targets[recall + i] = static_cast<float>(symbol);
  }
  sequence.inputs[(recall - 1) * kInputs + kAlphabet] = 1;
  return sequence;
}

class GeneratedTask final : public SequenceTask {
 public:
  GeneratedTask(const TaskShape& shape, std::function<Sequence(RandomKey)> generate, uint64_t seed)
      : shape_(shape), generate_(std::move(generate)), key_(seed, "sequences") {}

  [[nodiscard]] TaskShape shape() const override { return shape_; }
  [[nodiscard]] int size(Split split) const override { return split == Split::Training ? 100'000 : 2'000; }
  [[nodiscard]] Sequence sequence(Split split, int index, int64_t /*step*/) const override {
    return generate_(key_.with(static_cast<uint64_t>(split) << 32 | index));
  }

 private:
  TaskShape shape_;
  std::function<Sequence(RandomKey)> generate_;
  RandomKey key_;
};

TaskShape pixel_shape(int length) { return {1, kClasses, length, length - 1, length - 1, true, kClasses}; }

class ImageTask final : public SequenceTask {
 public:
  ImageTask(const Settings& settings, uint64_t seed)
      : images_(open_image_set(settings)),
        length_(static_cast<int>(settings.integer(kTaskLength))),
        shift_(settings.integer(kShift)),
        shift_key_(seed, "shift") {
    // The order is part of the task, so no seed changes it.
    if (settings.flag(kTaskPermuted)) order_ = permutation(RandomKey(0, "pixel order"), length_);
  }

  [[nodiscard]] TaskShape shape() const override { return pixel_shape(length_); }
  [[nodiscard]] int size(Split split) const override { return images_->size(split); }

  [[nodiscard]] Sequence sequence(Split split, int index, int64_t step) const override {
    Image image = images_->image(split, index);
    if (split == Split::Training && shift_ > 0)
      image = randomly_shifted(image, shift_, shift_key_.with(step).with(index));
    const std::vector<float> pixels = resampled(image, length_);
    Sequence sequence{pixels, {static_cast<float>(images_->label(split, index))}};
    for (size_t i = 0; i < order_.size(); ++i) sequence.inputs[i] = pixels[order_[i]];
    return sequence;
  }

 private:
  std::shared_ptr<const ImageSet> images_;
  int length_;
  int64_t shift_;
  RandomKey shift_key_;
  std::vector<int32_t> order_;
};

/// Calls add(pixel, share) for the pixels along one side that box `index` of `count` covers.
template <class Add>
void for_each_covered(int index, int count, const Add& add) {
  const int begin = index * kImageSide;
  const int end = begin + kImageSide;
  for (int pixel = begin / count; pixel * count < end; ++pixel) {
    const int overlap = std::min(end, (pixel + 1) * count) - std::max(begin, pixel * count);
    add(pixel, static_cast<float>(overlap) * (1.0F / kImageSide));
  }
}

}  // namespace

Sequence flip_flop_sequence(int length, RandomKey key) {
  constexpr float kPulseRate = 0.06F;
  Sequence sequence{std::vector<float>(static_cast<size_t>(kBits) * length)};
  fill_uniform(key, sequence.inputs);
  for (size_t at = 0; at < sequence.inputs.size(); ++at) {
    float& input = sequence.inputs[at];
    const float rate = at < kBits ? 1 : at + kBits < sequence.inputs.size() ? kPulseRate : 0;
    input = input >= rate ? 0.0F : input < rate / 2 ? 1.0F : -1.0F;
    sequence.targets.push_back(input != 0 ? input : sequence.targets[at - kBits]);
  }
  return sequence;
}

std::unique_ptr<SequenceTask> generated_task(const TaskShape& shape,
                                             std::function<Sequence(RandomKey)> generate, uint64_t seed) {
  return std::make_unique<GeneratedTask>(shape, std::move(generate), seed);
}

std::unique_ptr<SequenceTask> open_pixel_task(const Settings& settings, uint64_t seed) {
  return std::make_unique<ImageTask>(settings, seed);
}

Text pixel_task_title(const Settings& settings) {
  return (settings.flag(kTaskPermuted) ? TR("permuted sequential %1") : TR("sequential %1"))
      .arg(source_title(settings));
}

bool has_task(const Settings& settings) { return settings.choice<TaskKind>(kTaskKind) != TaskKind::None; }

bool reads_images(const Settings& settings) {
  return settings.choice<TaskKind>(kTaskKind) == TaskKind::Images;
}

TaskShape task_shape(const Settings& settings) {
  const auto length = static_cast<int>(settings.integer(kTaskLength));
  switch (settings.choice<TaskKind>(kTaskKind)) {
    case TaskKind::Adding:
      return {2, 1, length, length - 1, length - 1};
    case TaskKind::Copy:
      return {kAlphabet + 1, kAlphabet + 1, length + 2 * kCopiedSymbols, 0, length + kCopiedSymbols,
              true,          kAlphabet};
    case TaskKind::Images:
      return pixel_shape(length);
    case TaskKind::Pendulum:
      return pendulum_shape(length);
    case TaskKind::FlipFlop:
      return {kBits, kBits, length};
    case TaskKind::Forecast:
      // The first half of a window only brings the state up to date.
      return forecast::Sizes(settings).shape(length / 2, length - 1);
    case TaskKind::None:
      break;
  }
  return {1, 1, length, length - 1, length - 1};
}

std::unique_ptr<SequenceTask> open_task(const Settings& settings, uint64_t seed) {
  const auto length = static_cast<int>(settings.integer(kTaskLength));
  const auto generated = [&](Sequence (*generate)(int, RandomKey)) {
    return generated_task(task_shape(settings), [=](RandomKey key) { return generate(length, key); }, seed);
  };
  switch (settings.choice<TaskKind>(kTaskKind)) {
    case TaskKind::Adding:
      return generated(adding_sequence);
    case TaskKind::Copy:
      return generated(copy_sequence);
    case TaskKind::Images:
      return open_pixel_task(settings, seed);
    case TaskKind::Pendulum:
      return generated(pendulum_sequence);
    case TaskKind::FlipFlop:
      return generated(flip_flop_sequence);
    case TaskKind::Forecast:
      return forecast::open_series_task(settings, task_shape(settings));
    case TaskKind::None:
      break;
  }
  throw InputError(TR("This run studies the cell by itself, with no task and no network."));
}

Text task_title(const Settings& settings) {
  return std::array{TR("the adding problem"),
                    TR("the copy task"),
                    pixel_task_title(settings),
                    TR("the driven pendulum"),
                    TR("the 3-bit flip-flop"),
                    forecast::series_title(settings),
                    TR("no task")}
      .at(settings.choice<size_t>(kTaskKind));
}

Text output_name(const Settings& settings, int output) {
  switch (settings.choice<TaskKind>(kTaskKind)) {
    case TaskKind::Copy:
      return output == kAlphabet ? TR("blank")
                                 : Text::verbatim(std::string(1, static_cast<char>('A' + output)));
    case TaskKind::Images:
      return class_name(settings, output);
    case TaskKind::Pendulum:
      return output == 0 ? TR("angle (rad)") : TR("velocity / ω₀");
    case TaskKind::FlipFlop:
      return TR("bit %1").arg(output);
    case TaskKind::Forecast:
      return TR("scaled change %1").arg(output + 1);
    default:
      return TR("sum");
  }
}

std::vector<float> resampled(const Image& image, int length) {
  if (length == kImagePixels) return {image.begin(), image.end()};
  const auto rows = static_cast<int>(std::lround(std::sqrt(length)));
  std::vector<float> boxes;
  boxes.reserve(length);
  for (int row = 0; row < rows; ++row) {
    std::array<float, kImageSide> line{};
    for_each_covered(row, rows, [&](int y, float share) {
      for (int x = 0; x < kImageSide; ++x) line[x] += share * image[y * kImageSide + x];
    });
    const int columns = (row + 1) * length / rows - row * length / rows;
    for (int column = 0; column < columns; ++column) {
      float& box = boxes.emplace_back();
      for_each_covered(column, columns, [&](int x, float share) { box += share * line[x]; });
    }
  }
  return boxes;
}

}  // namespace reclab
