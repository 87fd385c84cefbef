#include "widgets/scrubber.h"

#include <QHBoxLayout>
#include <QProxyStyle>
#include <QSlider>
#include <QTimer>
#include <QToolButton>
#include <algorithm>
#include <cmath>

#include "widgets/plain_label.h"
#include "widgets/qt_text.h"
#include "widgets/theme.h"

namespace reclab {
namespace {

/// Makes a click on a slider's groove jump there.
class JumpingStyle : public QProxyStyle {
 public:
  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
    return QProxyStyle::styleHint(hint, option, widget, result);
  }
};

}  // namespace

Scrubber::Scrubber(const QString& name, const Text& purpose)
    : play_(new QToolButton),
      slider_(new QSlider(Qt::Horizontal)),
      readout_(new_plain_label({})),
      timer_(new QTimer(this)),
      while_(new QTimer(this)) {
  play_->setObjectName(name + ".play");
  play_->setAutoRaise(true);
  slider_->setObjectName(name + ".slider");
  slider_->setAccessibleName(to_qt(purpose));
  slider_->setPageStep(4);
  play_->setFocusPolicy(Qt::TabFocus);
  auto* jumping = new JumpingStyle;
  jumping->setParent(this);
  slider_->setStyle(jumping);
  readout_->setObjectName(name + ".readout");
  readout_->setWordWrap(false);
  set_speed(6);
  setFocusProxy(slider_);

  auto* line = new QHBoxLayout(this);
  line->setContentsMargins({});
  line->addWidget(play_);
  line->addWidget(slider_, 1);
  line->addWidget(readout_);

  connect(play_, &QToolButton::clicked, this, [this] { set_playing(!playing()); });
  connect(timer_, &QTimer::timeout, this, [this] {
    const int last = slider_->maximum();
    set_position(position() < last ? std::min(position() + stride_, last) : 0);
  });
  while_->setObjectName(name + ".while");
  connect(while_, &QTimer::timeout, this, [this] { set_playing(false); });
  connect(slider_, &QSlider::actionTriggered, this, [this] { set_playing(false); });
  connect(slider_, &QSlider::sliderPressed, this, [this] { set_playing(false); });
  connect(slider_, &QSlider::valueChanged, this, [this](int position) {
    show_caption();
    Q_EMIT moved(position);
  });
  set_last(0);
}

void Scrubber::set_last(int last) {
  slider_->setMaximum(std::max(last, 0));
  play_->setEnabled(last > 0);
  set_playing(playing());
  show_caption();
}

void Scrubber::set_speed(double positions_per_second, double frames_per_second) {
  stride_ = static_cast<int>(std::ceil(positions_per_second / frames_per_second));
  const auto interval = static_cast<int>(1000 * stride_ / positions_per_second);
  // Setting it starts the wait again, so a dragged setting would hold the frames still.
  if (interval != timer_->interval()) timer_->setInterval(interval);
}

int Scrubber::position() const { return slider_->value(); }

void Scrubber::set_position(int position) { slider_->setValue(position); }

void Scrubber::step(int by) {
  set_playing(false);
  set_position(position() + by);
}

void Scrubber::set_playing(bool playing) {
  playing = playing && slider_->maximum() > 0;
  const QString action = to_qt(playing ? TR("Pause") : TR("Play"));
  if (action == play_->text()) return;
  while_->stop();
  if (playing) {
    timer_->start();
  } else {
    timer_->stop();
  }
  play_->setIcon(icon_of(playing ? Glyph::Pause : Glyph::Play));
  play_->setText(action);
  play_->setToolTip(action);
}

void Scrubber::play_for_a_while() {
  set_playing(true);
  if (playing()) while_->start(std::chrono::seconds(30));
}

bool Scrubber::playing() const { return timer_->isActive(); }

void Scrubber::set_caption(std::function<QString(int)> caption) {
  caption_ = std::move(caption);
  show_caption();
}

void Scrubber::show_caption() {
  readout_->setText(caption_(position()));
  // The readout only ever widens, so the slider does not move under the mouse, and at a fixed size a new
  // caption does not lay the window out again.
  const QSize last = readout_->fontMetrics().size(0, caption_(slider_->maximum())) + QSize(2, 0);
  readout_->setFixedSize(readout_->minimumSize().expandedTo(last).expandedTo(readout_->sizeHint()));
}

}  // namespace reclab
