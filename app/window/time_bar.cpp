#include "app/window/time_bar.h"
#include <QLabel>
#include "app/window/document.h"
#include "core/training/rewinding.h"
#include "widgets/qt_text.h"
#include "widgets/scrubber.h"

namespace reclab {

TimeBar::TimeBar()
    : training(new Scrubber("training", TR("Training step"))),
      scrubber(new Scrubber("scrubber", TR("Frame"))),
      fork(new QAction(to_qt(TR("Fork")), this)) {
  setObjectName("time_bar");
  setMovable(false);
  toggleViewAction()->setVisible(false);
  fork->setObjectName("fork");
  fork->setShortcut(Qt::Key_F4);
  fork->setToolTip(plain_tooltip(to_qt(
      TR("Train on from the step on show, with the settings on show, as a new run beside this one (F4)"))));
  const auto add = [this](const Text& name, const Text& help, Scrubber* bar) {
    auto* label = new QLabel(to_qt(name));
    label->setContentsMargins(6, 0, 4, 0);
    addWidget(label);
    bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    bar->setToolTip(plain_tooltip(to_qt(help)));
    addWidget(bar);
  };
  add(TR("Training"), TR("Shows the model as it was at an earlier step (Ctrl+← and Ctrl+→)"), training);
  addAction(fork);
  addSeparator();
  add(TR("Recurrence"), TR("Moves along the passes or the sequence (← and →, and Space plays)"), scrubber);
  training->set_speed(4);
  training->set_caption([this](int place) {
    const bool now = place + 1 >= std::ssize(checkpoints_);
    return to_qt(checkpoints_.size() < 2
                     ? TR("nothing earlier")

                     : (now ? TR("now: step %1") : TR("step %1"))
                           .arg(checkpoints_[now ? checkpoints_.size() - 1 : place]->step));
  });
  connect(training, &Scrubber::moved, this, [this](int place) {
    Q_EMIT rewound(place + 1 < std::ssize(checkpoints_) ? checkpoints_[place] : nullptr);
  });
}

void TimeBar::show_document(const Document& document) {
  checkpoints_ = checkpoints_of(document.run());
  const std::shared_ptr<const Checkpoint> shown = document.scene().run->latest;
  auto place = std::ranges::lower_bound(checkpoints_, shown->step, {}, &Checkpoint::step);
  // The run may have thinned it out since it was picked.
  if (place == checkpoints_.end() || (*place)->step != shown->step) place = checkpoints_.insert(place, shown);
  const QSignalBlocker quiet(training);
  training->set_last(static_cast<int>(checkpoints_.size()) - 1);
  training->set_position(static_cast<int>(place - checkpoints_.begin()));
  training->setEnabled(checkpoints_.size() > 1);
  fork->setEnabled(document.is_rewound() ||
                   (document.run().latest->step > 0 && document.run().status != Status::Finished));
}

}  // namespace reclab
