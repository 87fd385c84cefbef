#pragma once

#include <QObject>

#include "core/files/files.h"
#include "core/store/study_runner.h"

namespace reclab {

/// One open study and its runner. All that it has done is in its folder, so there is nothing to save.
class StudyDocument : public QObject {
  Q_OBJECT

 public:
  StudyDocument(StudyResults results, Device device, QObject* parent);

  [[nodiscard]] const StudyProgress& progress() const { return progress_; }
  [[nodiscard]] const StudyResults& results() const { return *progress_.results; }
  [[nodiscard]] bool running() const { return progress_.activity != StudyActivity::Idle; }
  [[nodiscard]] bool stopping() const { return stopping_; }
  /// Never started here, and with no results from before.
  [[nodiscard]] bool untouched() const { return !runner_ && results().runs_done == 0; }
  /// "Running · 12/44 runs".
  [[nodiscard]] Text state() const;
  /// "gru, seed 3", or empty when the file is none of this study's.
  [[nodiscard]] Text role_of(const std::filesystem::path& run_file) const;

  void start();
  void stop();
  /// Stops without waiting, and deletes itself once the runs in flight are saved.
  void close();

 Q_SIGNALS:
  void changed();
  /// Its folder may be new.
  void activity_changed();
  void failed(const reclab::Text& message);

 private:
  void take(const StudyProgress& progress);
  /// Takes up the runs that other processes have finished.
  void follow_folder();

  Device device_;
  StudyProgress progress_;
  bool stopping_ = false;
  bool closed_ = false;
  Stamp followed_;  ///< Of the run files, when they were last read.
  std::unique_ptr<StudyRunner> runner_;
};

}  // namespace reclab
