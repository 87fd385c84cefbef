#pragma once

#include <QDialog>

class QTextBrowser;

namespace reclab {

/// The pages under docs/, which are compiled into the program.
class Manual : public QDialog {
 public:
  /// `page` is such as "router".
  static void show_page(QWidget* window, const std::string& page);

 private:
  explicit Manual(QWidget* window);

  QTextBrowser* browser_;
};

}  // namespace reclab
