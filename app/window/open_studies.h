#pragma once

#include <QObject>
#include <vector>

#include "app/window/study_document.h"

namespace reclab {

/// The studies that are open, at most one for each folder. It passes their signals on.
class OpenStudies : public QObject {
  Q_OBJECT

 public:
  explicit OpenStudies(Device device) : device_(device) {}

  [[nodiscard]] const std::vector<StudyDocument*>& all() const { return studies_; }
  /// Null when the file is no run of an open study.
  [[nodiscard]] StudyDocument* holding(const std::filesystem::path& run_file) const;

  /// It takes the place of a study in the same folder, unless that one is running: then it returns that.
  StudyDocument& add(const StudyResults& results);
  void close(StudyDocument& study);
  /// A preset that was only looked at holds no work.
  void close_untouched(const StudyDocument* except);
  /// Returns at once. The destructor waits for the runs in flight to be saved.
  void stop_all();

 Q_SIGNALS:
  void changed();
  void activity_changed();
  void failed(const reclab::Text& message);

 private:
  Device device_;
  std::vector<StudyDocument*> studies_;
};

}  // namespace reclab
