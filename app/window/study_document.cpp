#include "app/window/study_document.h"

#include <QTimer>

#include "app/window/background.h"
#include "core/numerics/thread_pool.h"
#include "core/store/study_folder.h"
#include "core/study/study_metrics.h"

namespace reclab {

StudyDocument::StudyDocument(StudyResults results, Device device, QObject* parent)
    : QObject(parent), device_(device) {
  progress_.share_done = static_cast<double>(results.runs_done) / results.runs_planned;
  progress_.results = std::make_shared<const StudyResults>(std::move(results));
  follow_folder();
}

// By looking, because a shared file system tells nobody of what other machines write.
void StudyDocument::follow_folder() {
  const auto look_again = [this] {
    QTimer::singleShot(std::chrono::seconds(2), this, &StudyDocument::follow_folder);
  };
  if (results().complete()) return;
  if (running()) return look_again();
  const auto look = [this, look_again, shown = progress_.results,
                     followed = followed_]() -> std::function<void()> {
    RunShelf shelf(shown->folder);
    const Stamp stamp = stamp_of(files_in(shelf.path_of(""), {".h5"}));
    if (stamp == followed) return look_again;
    const auto fresh = std::make_shared<StudyResults>(*shown);
    shelf.fill(*fresh);
    conclude(*fresh);
    return [this, look_again, shown, fresh, stamp] {
      look_again();
      if (running() || progress_.results != shown) return;
      followed_ = stamp;
      if (fresh->runs_done != shown->runs_done)
        take({.results = fresh, .share_done = static_cast<double>(fresh->runs_done) / fresh->runs_planned});
    };
  };
  in_background(this, look, [look_again](const Text&) { look_again(); });
}

Text StudyDocument::state() const {
  Text word = results().complete() ? TR("Done") : untouched() ? TR("Ready") : TR("Stopped");
  if (progress_.activity == StudyActivity::Preparing) word = TR("Preparing");
  if (progress_.activity == StudyActivity::Running) word = TR("Running");
  if (stopping_) word = TR("Stopping");
  return TR("%1 · %2/%3 runs").arg(word).arg(results().runs_done).arg(results().runs_planned);
}

Text StudyDocument::role_of(const std::filesystem::path& run_file) const {
  const auto is_it = [&](const Trial& trial) { return trial.result && trial.result->file == run_file; };
  for (const Cell& cell : results().cells) {
    if (const auto run = std::ranges::find_if(cell.runs, is_it); run != cell.runs.end())
      return TR("%1, seed %2").arg(name_of(results(), cell)).arg(run->seed);
    if (const auto run = std::ranges::find_if(cell.tuning, is_it); run != cell.tuning.end())
      return TR("%1, tuning at a learning rate of %2").arg(name_of(results(), cell)).arg(run->learning_rate);
  }
  return {};
}

void StudyDocument::start() {
  if (running() || results().complete()) return;
  const auto listener = [this](const StudyProgress& progress) {
    QMetaObject::invokeMethod(this, [this, progress] { take(progress); }, Qt::QueuedConnection);
  };
  if (!runner_)
    runner_ =
        std::make_unique<StudyRunner>(results().study, results().folder, thread_count(), device_, listener);
  runner_->start();
  progress_.activity = StudyActivity::Preparing;
  Q_EMIT changed();
}

void StudyDocument::stop() {
  if (!running()) return;
  stopping_ = true;
  runner_->stop();
  Q_EMIT changed();
}

void StudyDocument::close() {
  closed_ = true;
  if (running()) return stop();
  deleteLater();
}

void StudyDocument::take(const StudyProgress& progress) {
  const bool other_activity = progress.activity != progress_.activity;
  progress_ = progress;
  if (!running()) stopping_ = false;
  if (!running() && closed_) deleteLater();
  Q_EMIT changed();
  if (other_activity) Q_EMIT activity_changed();
  try {
    if (progress.failure) std::rethrow_exception(progress.failure);
  } catch (const std::exception& error) {
    Q_EMIT failed(message_of(error));
  }
}

}  // namespace reclab
