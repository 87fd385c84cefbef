#include "core/stieltjes/task.h"

#include <cmath>
#include <numbers>

#include "core/data/events.h"
#include "core/forecast/series.h"
#include "core/stieltjes/clock.h"
#include "core/stieltjes/parameters.h"

namespace reclab::stieltjes {
namespace {

EventStream stream_of(const Settings& settings) {
  return {static_cast<int>(settings.integer(kEvents)), settings.real(kInactive)};
}

/// Three turns of a wave on wall time, which go on while the clock stands still.
Sequence wave_under(const Clock& clock, int intervals, RandomKey key) {
  constexpr double kTurn = 2 * std::numbers::pi;
  Sequence sequence{.targets = {1}, .clock = moments_of(clock, intervals)};
  double phase = kTurn * Random(key).uniform();
  for (const Moment& moment : sequence.clock) {
    phase += 3 * kTurn * moment.wait / clock.back().time;
    sequence.inputs.insert(sequence.inputs.end(),
                           {static_cast<float>(std::sin(phase)), static_cast<float>(std::cos(phase))});
  }
  return sequence;
}

}  // namespace

TaskFacts::TaskFacts(const Settings& settings)
    : kind(settings.choice<TaskKind>(kTask)), intervals(static_cast<int>(settings.integer(kTaskLength))) {
  if (kind == TaskKind::Events) {
    const EventStream stream = stream_of(settings);
    shape = EventStream::shape();
    interval = stream.interval();
    intervals = stream.intervals();
    events = stream.events;
    first_timing_input = EventStream::kKinds;
  } else if (kind == TaskKind::Forecast) {
    const forecast::Sizes sizes(settings);
    shape = {sizes.features(), sizes.outputs(), 1};
    interval = 1;
    events = intervals;
    first_timing_input = 2 * sizes.channels;
  } else if (kind == TaskKind::None) {
    shape = {2, 1, 1};
    interval = read_clock(settings.word(kClock)).back().time / intervals;
    events = intervals;
    first_timing_input = shape.inputs;
  } else {
    shape = pixel_event_shape();
    interval = pixel_time(intervals);
    // In MNIST 19% of the pixels are lit and 13% are bright, and a row changes about twice.
    const double changes = settings.flag(kTaskPermuted) ? 0.23 * intervals : 1.9 * std::sqrt(intervals);
    events = kind == TaskKind::Pixels ? 0.19 * intervals : changes;
    first_timing_input = 1;
  }
}

bool learns(const Settings& settings) { return settings.choice<TaskKind>(kTask) != TaskKind::None; }

std::unique_ptr<SequenceTask> open_timed_task(const Settings& settings, uint64_t seed) {
  const TaskFacts task(settings);
  if (task.kind == TaskKind::Events)
    return generated_task(
        task.shape, [stream = stream_of(settings)](RandomKey key) { return stream.draw(key); }, seed);
  if (task.kind == TaskKind::None) {
    return generated_task(
        task.shape,
        [task, clock = read_clock(settings.word(kClock))](RandomKey key) {
          return wave_under(clock, task.intervals, key);
        },
        seed);
  }
  if (task.kind == TaskKind::Forecast) return forecast::open_series_task(settings, task.shape);
  return as_events(open_pixel_task(settings, seed),
                   task.kind == TaskKind::Changes ? PixelCode::Changes : PixelCode::Lit);
}

Text title_of_task(const Settings& settings) {
  return std::array{TR("the event stream"), TR("event-coded %1").arg(pixel_task_title(settings)),
                    pixel_task_title(settings), forecast::series_title(settings),
                    TR("a wave under the clock")}
      .at(settings.choice<size_t>(kTask));
}

Text label_name(const Settings& settings, int label) {
  return settings.choice<TaskKind>(kTask) == TaskKind::Events ? event_class_name(label)
                                                              : class_name(settings, label);
}

}  // namespace reclab::stieltjes
