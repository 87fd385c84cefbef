#include "app/window/settings_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include "app/window/document.h"
#include "app/window/headings.h"
#include "core/data/own_data.h"
#include "core/registry.h"
#include "widgets/check_list.h"
#include "widgets/parameter_form.h"
#include "widgets/qt_text.h"
#include "widgets/scrolled.h"

namespace reclab {
namespace {

Text mode_of(const Document& document) {
  if (document.is_rewound()) return TR("Rewound: change a setting, then Fork.");
  if (!document.begun())
    return document.run().has_weights() ? TR("Untrained: set anything.") : TR("Run tests the predictions.");
  if (document.frozen()) return TR("Frozen: edits are only trials.");
  return TR("Live: edits steer the training.");
}

}  // namespace

SettingsPanel::SettingsPanel()
    : mode_(new QLabel),
      seed_(new QLineEdit),
      form_(new ParameterForm),
      remarks_(new_named_label("remarks")),
      checks_title_(new QLabel),
      checks_(new CheckList) {
  setObjectName("settings");
  seed_->setAccessibleName(to_qt(TR("Seed")));
  mode_->setForegroundRole(QPalette::PlaceholderText);
  mode_->setWordWrap(true);
  seed_->setObjectName("seed");
  seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,19}"), this));
  seed_->setToolTip(to_qt(TR("The seed of every random draw")));
  auto* seed_label = new QLabel(to_qt(TR("Seed")));
  seed_label->setBuddy(seed_);
  seed_->setFixedWidth(48);
  QFont bold = font();
  bold.setBold(true);
  checks_title_->setFont(bold);
  checks_title_->setWordWrap(true);
  paint_amber(*remarks_);
  remarks_->setMargin(4);

  auto* head = new QHBoxLayout;
  head->addWidget(mode_, 1);
  head->addWidget(seed_label);
  head->addWidget(seed_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 6, 4, 0);
  column->addLayout(head);
  column->addWidget(scrolled(form_), 3);

  auto* findings = new QWidget;
  auto* lines = new QVBoxLayout(findings);
  lines->setContentsMargins({});
  lines->addWidget(remarks_);
  lines->addWidget(checks_title_);
  lines->addWidget(checks_, 1);
  column->addWidget(scrolled(findings), 2);

  connect(form_, &ParameterForm::edited, this,
          [this](const Parameter* parameter, const Value& value) { document_->edit(*parameter, value); });
  connect(form_, &ParameterForm::refused, this, &SettingsPanel::refused);
  connect(seed_, &QLineEdit::textEdited, this,
          [this](const QString& typed) { document_->set_seed(typed.toULongLong()); });
}

void SettingsPanel::show_document(Document& document) {
  document_ = &document;
  const Run& run = document.run();
  mode_->setText(to_qt(mode_of(document)));
  if (!seed_->hasFocus() || seed_->text().toULongLong() != run.seed)
    seed_->setText(QString::number(run.seed));
  seed_->setEnabled(!document.begun());
  form_->show_settings(document.settings());
  form_->show_only([&](const Parameter& parameter) {
    if (&parameter == &kStoresExcerpt) return reads_own_data(document.settings());
    return !parameter.key.ends_with("checksum") && document.system().uses(document.settings(), parameter);
  });
  form_->set_editable([this](const Parameter& parameter) { return document_->editable(parameter); });

  const std::vector<Text> remarks = remarks_on(run, document.settings());
  remarks_->setText(joined(remarks, "\n"));
  remarks_->setVisible(!remarks.empty());

  const DataDescription tested = describe_data(run, run.shown_settings());
  const bool departed = !departures_from_preset(run.experiment.name, run.shown_settings()).empty();
  const bool tried_since = run.evaluation && !document.is_rewound() && !run.tested_under(document.settings());
  const Text title = run.evaluation && document.is_rewound()
                         ? TR("Predictions, as tested at the end (on %1, %2)")
                     : tried_since ? TR("Predictions, as tested before these edits (on %1, %2)")
                     : departed    ? TR("Predictions, made for other settings (tested on %1, %2)")
                                   : TR("Predictions (tested on %1, %2)");
  checks_title_->setText(to_qt(title.arg(tested.title).arg(tested.condition)));
  checks_->show_checks(run.experiment.checks, run.evaluation ? &run.evaluation->metrics : nullptr);
}

}  // namespace reclab
