#pragma once

#include <QWidget>

#include "core/config/parameter.h"

class QLabel;
class QLineEdit;

namespace reclab {

class CheckList;
class Document;
class ParameterForm;

/// The parameters of the document on show, and its checks.
class SettingsPanel : public QWidget {
  Q_OBJECT

 public:
  SettingsPanel();
  /// Edits go to `document` until the next call, so it must live that long.
  void show_document(Document& document);

 Q_SIGNALS:
  void refused(const QString& message);

 private:
  Document* document_ = nullptr;
  QLabel* mode_;
  QLineEdit* seed_;
  ParameterForm* form_;
  QLabel* remarks_;
  QLabel* checks_title_;
  CheckList* checks_;
};

}  // namespace reclab
