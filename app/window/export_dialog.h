#pragma once

#include <QDialog>
#include "app/figures/sheet.h"
#include "app/window/latest_job.h"

class QComboBox;
class QLabel;
class QListWidget;
class QMainWindow;

namespace reclab {

class FigureView;
class ParameterForm;

/// Puts a figure together from views, under a preview of its page. It stays open while the user fetches more.
class ExportDialog : public QDialog {
 public:
  /// The window's own, which keeps its page's settings from one figure to the next.
  static ExportDialog& of(QMainWindow* window);

  /// Begins a new figure, or `adds` to the one in hand. `stem` suggests the file's name.
  void take(const std::vector<SheetPart>& parts, const std::string& stem, bool adds);
  void open_sheet(Sheet sheet, const std::string& stem);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  explicit ExportDialog(QMainWindow* window);

  QLayout* list_buttons();
  void connect_forms();
  void show_parts(int chosen);
  void show_chosen();
  void draw();
  void render();
  void ask_and_write();
  void ask_and_save();

  QMainWindow* window_;
  Sheet sheet_;
  std::string stem_;
  std::optional<Figure> figure_;
  LatestJob drawing_;
  LatestJob rendering_;
  QLabel* preview_;
  QLabel* size_;
  QComboBox* widths_;
  QComboBox* more_;
  QListWidget* list_;
  ParameterForm* page_form_;
  ParameterForm* look_form_;
};

/// Gives a view's menu the entries that begin a figure with it and that add it to one.
void offer_export(FigureView* view, const std::function<void(bool adds)>& chosen);

}  // namespace reclab
