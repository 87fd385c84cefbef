#include "app/workbenches/live_cloud.h"

#include <utility>

#include "app/window/background.h"
#include "app/workbenches/workbench.h"
#include "core/oscillator/cloud.h"

namespace reclab {
namespace {

using namespace std::chrono_literals;

constexpr auto kSettlingTime = 10s;
/// Longer than the wait between two frames of the slowest scrubber.
constexpr auto kCoastingTime = 250ms;

}  // namespace

LiveCloud::LiveCloud(QObject* parent) : QObject(parent) {
  connect(&frames_, &QTimer::timeout, this, &LiveCloud::take_frame);
}

void LiveCloud::follow(const Scene& scene, bool training) {
  // Setting it starts the wait again.
  const int interval = 1000 / std::min(oscillator::kFramesPerSecond, frames_per_second(training));
  if (interval != frames_.interval()) frames_.setInterval(interval);
  const std::optional<Scene> old = std::exchange(scene_, scene);
  if (!old || old->run->id != scene.run->id || old->cursor.layer != scene.cursor.layer ||
      old->cursor.unit != scene.cursor.unit) {
    scatter();
  } else if (old->settings != scene.settings) {
    settings_changed_ = true;
    keep_moving(kSettlingTime);
  } else if (old->cursor.time != scene.cursor.time) {
    time_changed_ = true;
    keep_moving(kCoastingTime);
  }
}

void LiveCloud::scatter() {
  cloud_ = {};
  ++generation_;
  keep_moving(kSettlingTime);
}

void LiveCloud::keep_moving(std::chrono::milliseconds duration) {
  moving_ = std::max(moving_, QDeadlineTimer(duration));
  if (!frames_.isActive()) frames_.start();
}

void LiveCloud::take_frame() {
  if (moving_.hasExpired() || !oscillator::has_pairs(scene_->settings)) return frames_.stop();
  if (std::exchange(busy_, true)) return;
  const auto work = [this, scene = *scene_, cloud = cloud_, generation = generation_,
                     revive = std::exchange(settings_changed_, false),
                     keep_time = std::exchange(time_changed_, false)]() mutable {
    const oscillator::ChosenPair chosen = oscillator::chosen_pair(scene);
    const int steps = steps_per_frame(chosen.cell, chosen.pair);
    if (cloud.states.empty()) cloud = scattered_cloud(chosen);
    if (revive) cloud = revived(cloud, chosen);
    // So that a free pair's cloud and trajectories feel the same phase of the drive.
    if (keep_time && !has_task(scene.settings)) cloud.step = scene.cursor.time - steps;
    return [this, generation, next = carried_on(cloud, chosen, steps)] {
      busy_ = false;
      if (generation != generation_) return;
      cloud_ = next;
      Q_EMIT moved();
    };
  };
  // The portrait fails in the same way, and says why.
  in_background(this, work, [this](const Text&) { busy_ = false; });
}

}  // namespace reclab
