#include "widgets/parameter_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QSlider>
#include <QStyle>
#include <QToolButton>
#include <algorithm>
#include <cmath>

#include "widgets/plain_label.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr int kLabelWidth = 116;
constexpr int kFieldWidth = 58;
constexpr int kSliderSteps = 200;

bool is_whole(const Parameter& parameter) { return std::holds_alternative<int64_t>(parameter.initial); }
bool is_real(const Parameter& parameter) { return std::holds_alternative<double>(parameter.initial); }

int steps_of(const Parameter& parameter) {
  if (!is_whole(parameter) || parameter.logarithmic) return kSliderSteps;
  return std::clamp<double>(parameter.maximum - parameter.minimum, 1, kSliderSteps);
}

Value value_at(const Parameter& parameter, int position) {
  const double low = parameter.minimum;
  const double high = parameter.maximum;
  const int steps = steps_of(parameter);
  const double share = std::pow(static_cast<double>(position) / steps, parameter.curved ? 3 : 1);
  double number = parameter.logarithmic ? low * std::pow(high / low, share) : low + (high - low) * share;
  if (!parameter.logarithmic && std::abs(number) < 1e-9 * (high - low)) number = 0;
  number = std::clamp(QString::number(number, 'g', 3).toDouble(), low, high);
  if (position == 0 || position == steps) number = position == 0 ? low : high;
  return is_whole(parameter) ? Value(static_cast<int64_t>(std::round(number))) : Value(number);
}

int position_of(const Parameter& parameter, const Value& value) {
  const double low = parameter.minimum;
  const double high = parameter.maximum;
  if (low == high) return 0;
  const double number = to_number(value);
  const double share =
      parameter.logarithmic ? std::log(number / low) / std::log(high / low) : (number - low) / (high - low);
  return qRound(steps_of(parameter) * (parameter.curved ? std::cbrt(share) : share));
}

QString caption_of(const Parameter& parameter) {
  return to_qt(parameter.unit.empty() ? parameter.label
                                      : TR("%1 (%2)").arg(parameter.label).arg(parameter.unit));
}

QString tooltip_of(const Parameter& parameter) {
  const bool of_figure = parameter.key.starts_with("page.") || parameter.key.starts_with("panel.");
  const Text when = of_figure                                ? Text()
                    : parameter.change == Change::Live       ? TR("It may change while training runs.")
                    : parameter.change == Change::WhenFrozen ? TR("It may change once training has ended.")
                                                             : TR("It is fixed once a run starts.");
  const Text words =
      TR("%1\n\n%2: %3.\n%4")
          .arg(parameter.help)
          .arg(parameter.key)
          .arg(parameter.unit.empty() ? parameter.domain()
                                      : TR("%1 (%2)").arg(parameter.domain()).arg(parameter.unit));
  return plain_tooltip(to_qt(words.arg(when)).trimmed());
}

/// Exactly as `--set KEY=typed` reads it.
Value read_typed(Settings settings, const Parameter& parameter, const QString& typed) {
  settings.assign(parameter.key + "=" + typed.toStdString());
  settings.require_order();
  return settings.value(parameter);
}

}  // namespace

template <class Editor>
Editor* ParameterRow::add_editor(const char* name_ending) {
  auto* editor = new Editor(this);
  editor->setObjectName(to_qt(parameter_.key + name_ending));
  editor->setAccessibleName(caption_of(parameter_));
  editor->setAccessibleDescription(to_qt(parameter_.help));
  editor->setFocusPolicy(Qt::StrongFocus);
  editor->installEventFilter(this);
  layout()->addWidget(editor);
  return editor;
}

ParameterRow::ParameterRow(const Parameter& parameter, const Settings& others)
    : parameter_(parameter), others_(others), held_(parameter.initial) {
  auto* line = new QHBoxLayout(this);
  line->setContentsMargins({});
  line->setSpacing(4);
  QLabel* label = new_plain_label(caption_of(parameter));
  label->setFixedWidth(kLabelWidth);
  line->addWidget(label);
  setToolTip(tooltip_of(parameter));
  if (std::holds_alternative<bool>(parameter.initial)) {
    box_ = add_editor<QCheckBox>("");
    line->addStretch();
    connect(box_, &QCheckBox::toggled, this, [this](bool checked) { offer(checked); });
  } else if (!parameter.choices.empty()) {
    combo_ = add_editor<QComboBox>("");
    combo_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const std::string& choice : parameter.choices) combo_->addItem(to_qt(choice));
    connect(combo_, &QComboBox::currentTextChanged, this,
            [this](const QString& choice) { offer(choice.toStdString()); });
  } else {
    if (parameter.change == Change::Live && (is_whole(parameter) || is_real(parameter))) add_slider();
    add_field();
    if (parameter.is_path()) add_browse_button();
  }
  show_in_controls();
  show_in_field();
}

void ParameterRow::add_slider() {
  slider_ = add_editor<QSlider>(".slider");
  slider_->setOrientation(Qt::Horizontal);
  slider_->setRange(0, steps_of(parameter_));
  slider_->setPageStep(std::max(1, slider_->maximum() / 10));
  connect(slider_, &QSlider::valueChanged, this, [this](int position) {
    offer(others_.in_order(parameter_, value_at(parameter_, position)));
    show_in_controls();
  });
  // Several positions can round to one value, and an arrow key should always reach the next.
  connect(slider_, &QSlider::actionTriggered, this, [this](int action) {
    if (action != QSlider::SliderSingleStepAdd && action != QSlider::SliderSingleStepSub) return;
    int position = slider_->sliderPosition();
    while (position > 0 && position < slider_->maximum() && value_at(parameter_, position) == held_) {
      position += action == QSlider::SliderSingleStepAdd ? 1 : -1;
    }
    slider_->setSliderPosition(position);
  });
}

void ParameterRow::add_field() {
  field_ = add_editor<QLineEdit>("");
  if (slider_ != nullptr) field_->setFixedWidth(kFieldWidth);
  connect(field_, &QLineEdit::editingFinished, this, &ParameterRow::read_field);
}

void ParameterRow::add_browse_button() {
  auto* button = add_editor<QToolButton>(".browse");
  button->setIcon(style()->standardIcon(QStyle::SP_DirOpenIcon));
  button->setAccessibleName(to_qt(TR("Choose a file or a folder")));
  button->setPopupMode(QToolButton::InstantPopup);
  for (const auto& [mode, purpose] : {std::pair(QFileDialog::ExistingFile, to_qt(TR("Choose a file…"))),
                                      {QFileDialog::Directory, to_qt(TR("Choose a folder…"))}}) {
    button->addAction(purpose, this, [this, mode = mode] {
      auto* dialog = new QFileDialog(this, caption_of(parameter_), field_->text());
      dialog->setAttribute(Qt::WA_DeleteOnClose);
      dialog->setFileMode(mode);
      connect(dialog, &QFileDialog::fileSelected, this,
              [this](const QString& path) { offer(path.toStdString()); });
      dialog->open();
    });
  }
}

void ParameterRow::read_field() {
  if (signalsBlocked()) return;
  QString typed = field_->text();
  // Back to the held value first: a dialog that reports a refusal takes the focus, which ends editing again.
  show_in_field();
  if (typed == field_->text()) return;
  if (is_real(parameter_)) typed.replace(locale().decimalPoint(), QStringLiteral("."));
  Value value;
  try {
    value = read_typed(others_, parameter_, typed);
  } catch (const InputError& error) {
    Q_EMIT refused(to_qt(error.message()));
    return;
  }
  offer(value);
}

void ParameterRow::offer(const Value& value) {
  // Disabling a field ends its editing too.
  if (value == held_ || !isEnabled()) return;
  held_ = value;
  show_in_field();
  show_in_controls();
  Q_EMIT edited(&parameter_, value);
}

void ParameterRow::show_value(const Value& value) {
  if (value == held_ || (slider_ != nullptr && slider_->isSliderDown())) return;
  held_ = value;
  show_in_controls();
  if (field_ != nullptr && !field_->isModified()) show_in_field();
}

void ParameterRow::show_in_field() {
  if (field_ == nullptr) return;
  field_->setText(to_qt(to_string(held_)));
  // In a narrow field, a number's first digits and a path's last name say the most.
  if (!parameter_.is_path()) field_->setCursorPosition(0);
}

void ParameterRow::show_in_controls() {
  if (box_ != nullptr) box_->setChecked(std::get<bool>(held_));
  if (combo_ != nullptr) combo_->setCurrentText(to_qt(to_string(held_)));
  if (slider_ != nullptr && value_at(parameter_, slider_->value()) != held_) {
    // The nearest position stands for a rounded value, which must not replace the held one.
    const QSignalBlocker quiet(slider_);
    slider_->setValue(position_of(parameter_, held_));
  }
}

bool ParameterRow::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::Wheel) return false;
  // An ignored event goes on to the scroll area.
  event->ignore();
  return true;
}

}  // namespace reclab
