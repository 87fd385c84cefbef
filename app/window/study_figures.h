#pragma once

#include <QTabWidget>
#include <memory>

#include "core/figure/framing.h"
#include "core/study/views.h"

class QComboBox;

namespace reclab {

class FigureView;

/// A tab for each figure that a study has, in one condition or in all. They are computed off the GUI thread.
class StudyFigures : public QTabWidget {
  Q_OBJECT

 public:
  StudyFigures();

  /// `fresh` says that it is another study than the one on show.
  void show_results(std::shared_ptr<const StudyResults> results, bool fresh);
  /// Empty for all of them.
  [[nodiscard]] std::optional<size_t> condition() const;

 Q_SIGNALS:
  void run_chosen(const QString& file);
  void export_requested(const reclab::StudyView* view, const std::vector<reclab::Framing>& framings,
                        bool adds);

 private:
  void catch_up();
  void present(int tab, const std::variant<Text, Figure>& drawing);

  std::shared_ptr<const StudyResults> results_;
  std::vector<FigureView*> views_;
  QComboBox* conditions_;
  int generation_ = 0;  ///< Counts studies and conditions: a drawing of an earlier one is dropped.
  bool busy_ = false;
};

}  // namespace reclab
