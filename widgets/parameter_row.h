#pragma once

#include <QWidget>

#include "core/config/settings.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSlider;

namespace reclab {

/// One line of a ParameterForm: a label, and the editors that the parameter's type calls for.
class ParameterRow : public QWidget {
  Q_OBJECT

 public:
  /// `others` are the settings on show, which must outlive the row.
  ParameterRow(const Parameter& parameter, const Settings& others);

  [[nodiscard]] const Parameter& parameter() const { return parameter_; }
  void show_value(const Value& value);

 Q_SIGNALS:
  void edited(const reclab::Parameter* parameter, const reclab::Value& value);
  void refused(const QString& message);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  template <class Editor>
  Editor* add_editor(const char* name_ending);
  void add_slider();
  void add_field();
  void add_browse_button();
  void read_field();
  void offer(const Value& value);
  void show_in_field();
  void show_in_controls();

  const Parameter& parameter_;
  const Settings& others_;
  Value held_;
  QCheckBox* box_ = nullptr;
  QComboBox* combo_ = nullptr;
  QSlider* slider_ = nullptr;
  QLineEdit* field_ = nullptr;
};

}  // namespace reclab
