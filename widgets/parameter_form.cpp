#include "widgets/parameter_form.h"

#include <QVBoxLayout>

#include "widgets/parameter_row.h"
#include "widgets/plain_label.h"
#include "widgets/qt_text.h"

namespace reclab {

ParameterForm::ParameterForm(QWidget* parent) : QWidget(parent) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 4, 6, 4);
}

ParameterForm::~ParameterForm() { silence_rows(); }

// A field that goes away loses the focus, and would offer what was half typed in it.
void ParameterForm::silence_rows() {
  for (ParameterRow* row : rows_) row->blockSignals(true);
}

void ParameterForm::show_settings(const Settings& settings) {
  const bool other_schema = !shown_ || &shown_->schema() != &settings.schema();
  if (other_schema) silence_rows();
  shown_ = settings;
  if (other_schema) rebuild(settings.schema());
  for (ParameterRow* row : rows_) row->show_value(settings.value(row->parameter()));
}

void ParameterForm::set_editable(std::function<bool(const Parameter&)> editable) {
  editable_ = std::move(editable);
  enable_rows();
}

void ParameterForm::show_only(const std::function<bool(const Parameter&)>& shown) {
  auto row = rows_.begin();
  auto title = titles_.begin();
  for (const ParameterGroup& group : shown_->schema()) {
    bool any = false;
    for (const Parameter* parameter : group.parameters) {
      (*row)->setVisible(shown(*parameter));
      any = !(*row++)->isHidden() || any;
    }
    (*title++)->setVisible(any);
  }
}

void ParameterForm::enable_rows() {
  for (ParameterRow* row : rows_) row->setEnabled(editable_(row->parameter()));
}

void ParameterForm::rebuild(const Schema& schema) {
  rows_.clear();
  titles_.clear();
  if (body_ != nullptr) {
    // One of its editors may be in the middle of the signal that led here.
    body_->setParent(nullptr);
    body_->deleteLater();
  }
  body_ = new QWidget;
  auto* column = new QVBoxLayout(body_);
  column->setContentsMargins({});
  column->setSpacing(3);
  for (const ParameterGroup& group : schema) {
    column->addWidget(titles_.emplace_back(new_plain_label(to_qt(group.title), QFont::Bold)));
    titles_.back()->setContentsMargins(0, rows_.empty() ? 0 : 8, 0, 0);
    for (const Parameter* parameter : group.parameters) {
      ParameterRow* row = rows_.emplace_back(new ParameterRow(*parameter, *shown_));
      connect(row, &ParameterRow::edited, this, &ParameterForm::edited);
      connect(row, &ParameterRow::refused, this, &ParameterForm::refused);
      column->addWidget(row);
    }
  }
  column->addStretch();
  layout()->addWidget(body_);
  enable_rows();
}

}  // namespace reclab
