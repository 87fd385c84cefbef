#include "widgets/check_list.h"

#include <QVBoxLayout>

#include "widgets/plain_label.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

struct Verdict {
  Text words;
  QColor colour;
};

Verdict verdict_of(const Check& check, std::optional<double> measured, const QPalette& palette) {
  const bool dark = palette.color(QPalette::Window).lightness() < 128;
  if (!measured) return {TR("○ Not measured yet"), QColor(dark ? 0xb0b0b0 : 0x606060)};
  if (check.holds(*measured)) return {TR("✓ Held"), QColor(dark ? 0x4fd1a5 : 0x007554)};
  return {TR("✗ Failed"), QColor(dark ? 0xff9a52 : 0xb34700)};
}

}  // namespace

CheckList::CheckList(QWidget* parent) : QWidget(parent) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 4, 6, 4);
  column->setSpacing(8);
  column->setAlignment(Qt::AlignTop);
}

void CheckList::add_row() {
  const Row row{new QWidget, new_plain_label({}, QFont::Bold), new_plain_label({}), new_plain_label({})};
  QFont small = row.rule->font();
  small.setPointSizeF(0.9 * row.rule->fontInfo().pointSizeF());
  row.rule->setFont(small);
  auto* lines = new QVBoxLayout(row.frame);
  lines->setContentsMargins({});
  lines->setSpacing(1);
  for (QLabel* label : {row.verdict, row.prediction, row.rule}) lines->addWidget(label);
  layout()->addWidget(row.frame);
  rows_.push_back(row);
}

void CheckList::show_checks(const std::vector<Check>& checks, const Metrics* measured) {
  std::vector<CheckResult> results;
  results.reserve(checks.size());
  for (const Check& check : checks)
    results.push_back({check, measured != nullptr ? check.measure(*measured) : std::nullopt});
  show_results(results);
}

// A label does nothing when it is given the text or the palette that it has.
void CheckList::show_results(const std::vector<CheckResult>& checks) {
  while (rows_.size() < checks.size()) add_row();
  for (; rows_.size() > checks.size(); rows_.pop_back()) delete rows_.back().frame;
  for (size_t i = 0; i < checks.size(); ++i) {
    const auto& [check, value, afterwards] = checks[i];
    const Row& row = rows_[i];
    const Verdict verdict = verdict_of(check, value, palette());
    QPalette coloured = row.verdict->palette();
    coloured.setColor(QPalette::WindowText, verdict.colour);
    row.verdict->setPalette(coloured);
    row.verdict->setText(
        to_qt(afterwards ? TR("%1 (predicted afterwards)").arg(verdict.words) : verdict.words));
    row.prediction->setText(
        to_qt(Text::translatable(check.predicted.empty() ? check.name : check.predicted)));
    row.rule->setText(to_qt(value ? TR("Rule: %1\nMeasured: %2").arg(check.rule()).arg(*value)
                                  : TR("Rule: %1").arg(check.rule())));
  }
}

}  // namespace reclab
