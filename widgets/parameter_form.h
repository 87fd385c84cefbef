#pragma once

#include <QWidget>
#include <functional>
#include <optional>
#include <vector>

#include "core/config/settings.h"

namespace reclab {

class ParameterRow;

/// An editor for every parameter of a schema, in one narrow column. Each editor's objectName is its
/// parameter's key; a slider adds ".slider" to it, and a path's button ".browse".
class ParameterForm : public QWidget {
  Q_OBJECT

 public:
  explicit ParameterForm(QWidget* parent = nullptr);
  ~ParameterForm() override;

  /// Emits nothing, and leaves alone a control that is being dragged or typed in.
  void show_settings(const Settings& settings);
  /// `editable` is asked now, and again whenever the schema changes.
  void set_editable(std::function<bool(const Parameter&)> editable);

  /// Hides the other rows, and the title of a group that has none left.
  void show_only(const std::function<bool(const Parameter&)>& shown);

 Q_SIGNALS:
  /// `value` is inside the parameter's domain.
  void edited(const reclab::Parameter* parameter, const reclab::Value& value);
  /// A typed value was outside the domain, and its editor has gone back to the value it held.
  void refused(const QString& message);

 private:
  void rebuild(const Schema& schema);
  void enable_rows();
  void silence_rows();

  std::optional<Settings> shown_;
  QWidget* body_ = nullptr;
  std::vector<ParameterRow*> rows_;
  std::vector<QWidget*> titles_;
  std::function<bool(const Parameter&)> editable_ = [](const Parameter&) { return true; };
};

}  // namespace reclab
