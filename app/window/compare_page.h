#pragma once

#include <QWidget>
#include "app/figures/sheet.h"
#include "app/window/latest_job.h"
#include "core/study/tables.h"

class QComboBox;
class QMainWindow;
class QSpinBox;

namespace reclab {

class FigureView;
class Scrubber;
class TableView;

/// Several runs at once: one view overlaid, the settings that differ, and their frames under one scrubber.
class ComparePage : public QWidget {
 public:
  explicit ComparePage(QMainWindow* window);

  void compare(std::vector<Source> sources);
  /// Takes up the newer states of those of its runs that are among `open`.
  void follow(const std::vector<Source>& open);

 private:
  /// A picker of views, and the one that is picked.
  struct Pane {
    Pane(ComparePage* page, const char* name, const Text& purpose, bool side_by_side);

    bool side_by_side;
    QComboBox* picker;
    FigureView* view;
    LatestJob job;
  };

  [[nodiscard]] SheetPart part_of(const Pane& pane) const;
  void offer_views();
  void draw(Pane& pane);

  QMainWindow* window_;
  std::vector<Source> sources_;
  Pane overlay_;
  Pane frames_;
  TableView* differences_;
  QSpinBox* sample_;
  Scrubber* scrubber_;
};

/// A row for each setting, or other fact, in which the runs differ.
Table differences_between(const std::vector<Source>& sources);

}  // namespace reclab
