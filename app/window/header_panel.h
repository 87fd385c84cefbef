#pragma once

#include <QWidget>

#include "core/text/text.h"

class QLabel;
class QPushButton;

namespace reclab {

class Document;

/// The run's question and equation, and a notice when it lacks its data or has diverged.
class HeaderPanel : public QWidget {
  Q_OBJECT

 public:
  HeaderPanel();
  void show_document(const Document& document, const Text& equation);
  /// Offers the way back, unless `role` is empty.
  void show_role_in_study(const Text& role);

 Q_SIGNALS:
  void download_requested();
  void import_requested();
  void reading_allowed();
  void back_requested();

 private:
  QLabel* title_;
  QLabel* question_;
  QLabel* equation_;
  QWidget* notice_;
  QLabel* notice_words_;
  QPushButton* download_;
  QPushButton* import_;
  QPushButton* allow_;
  QWidget* origin_;
  QLabel* origin_words_;
};

}  // namespace reclab
