#pragma once

#include "core/data/sequence_task.h"

// Sequences with a clock. They have a step for each event, and none for what lies dormant between.
namespace reclab {

/// `events` events of four kinds, each in an interval of its own, among so many intervals that the share
/// `inactive` of them have none. Kinds A and B come once each. The class says which of the two came first,
/// and which came after the longer wait. The mean wait is about 1.
struct EventStream {
  static constexpr int kKinds = 4;
  int events = 0;
  double inactive = 0;

  [[nodiscard]] int intervals() const;
  [[nodiscard]] double interval() const { return static_cast<double>(events) / intervals(); }
  /// The inputs are the kind, one-hot, and the wait.
  static TaskShape shape() { return {kKinds + 1, 4, 1, 0, 0, true, 4}; }
  [[nodiscard]] Sequence draw(RandomKey key) const;
};

/// "AB, B late": A came first, and B after the longer wait.
Text event_class_name(int label);

enum class PixelCode {
  Changes,  ///< A step for each run of the thresholded image, along which the clock runs.
  Lit,      ///< An atom for each pixel that is not black, which loses nothing.
};

/// The time that one pixel takes, of so many in an image. A row takes 1.
double pixel_time(int pixels);
/// The inputs are the brightness, the wait, and its logarithm.
std::unique_ptr<SequenceTask> as_events(std::unique_ptr<SequenceTask> pixels, PixelCode code);
inline TaskShape pixel_event_shape() { return {3, kClasses, 1, 0, 0, true, kClasses}; }

}  // namespace reclab
