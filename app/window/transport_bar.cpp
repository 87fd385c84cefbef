#include "app/window/transport_bar.h"

#include <QLabel>
#include <QProgressBar>

#include "app/progress_words.h"
#include "app/window/document.h"
#include "app/window/study_document.h"
#include "core/training/parameters.h"
#include "widgets/qt_text.h"
#include "widgets/theme.h"

namespace reclab {
namespace {

constexpr int kBarSteps = 1000;

void explain(QAction* action, const Text& help) {
  action->setToolTip(to_qt(
      TR("%1 (%2)").arg(help).arg(action->shortcut().toString(QKeySequence::NativeText).toStdString())));
}

Text progress_words(const Progress& progress) {
  const int64_t step = progress.run->latest->step;
  if (!progress.run->has_weights()) return TR("%1 · nothing to train").arg(state_name(progress));
  if (progress.samples_per_s > 0) {
    const auto samples_left = static_cast<double>((progress.total_steps - step) *
                                                  progress.run->experiment.settings.integer(kBatch));
    return TR("step %1 of %2 · %3 samples/s · %4")
        .arg(step)
        .arg(progress.total_steps)
        .arg(std::lround(progress.samples_per_s))
        .arg(time_left(samples_left / progress.samples_per_s));
  }
  return TR("%1 · step %2 · %3 parameters")
      .arg(state_name(progress))
      .arg(step)
      .arg(progress.run->latest->weights.size());
}

}  // namespace

TransportBar::TransportBar()
    : run(add_command("run", to_qt(TR("Run")), icon_of(Glyph::Play), Qt::Key_F5)),
      pause(add_command("pause", to_qt(TR("Pause")), icon_of(Glyph::Pause), Qt::Key_F6)),
      step(add_command("step", to_qt(TR("Step")), icon_of(Glyph::Step), Qt::Key_F7)),
      stop(add_command("stop", to_qt(TR("Stop")), icon_of(Glyph::Stop), Qt::Key_F8)),
      compare(add_command("compare", to_qt(TR("Compare with baselines")), {}, Qt::Key_F9)),
      modes(add_command("modes", to_qt(TR("Analyse modes")), {}, Qt::Key_F10)),

      bar_(new QProgressBar),
      words_(new QLabel) {
  explain(pause, TR("Hold training"));
  explain(step, TR("Train on one batch"));
  explain(compare, TR("Start a study of these settings against tuned baselines, on paired seeds"));
  explain(modes,
          TR("Show the Jacobian's spectrum at the scrubber, and the actuators that control each mode"));
  modes->setCheckable(true);
  setMovable(false);
  toggleViewAction()->setVisible(false);
  setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  setIconSize({14, 14});
  setObjectName("transport");
  for_runs_ = {pause, step, insertSeparator(compare), compare, modes};
  addSeparator();
  bar_->setRange(0, kBarSteps);
  bar_->setTextVisible(false);
  bar_->setFixedSize(160, 12);
  bar_->setAccessibleName(to_qt(TR("Progress")));
  addWidget(bar_);
  words_->setObjectName("progress");
  words_->setIndent(8);
  words_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  words_->setMinimumWidth(1);
  addWidget(words_);
}

QAction* TransportBar::add_command(const char* name, const QString& label, const QIcon& icon,
                                   const QKeySequence& key) {
  QAction* action = addAction(icon, label);
  action->setObjectName(name);
  action->setShortcut(key);
  return action;
}

void TransportBar::show_run_controls(bool shown) {
  for (QAction* action : for_runs_) action->setVisible(shown);
  explain(run, shown ? TR("Train to the end, then test") : TR("Do the runs that the study still lacks"));
  explain(stop, shown ? TR("Freeze the model here, test it and save it; Run goes on")
                      : TR("Save the runs in flight, to go on later"));
}

void TransportBar::show_study(const StudyDocument& study) {
  show_run_controls(false);
  const StudyProgress& progress = study.progress();
  const bool midway = !study.untouched() && !study.running() && !study.results().complete();
  run->setText(to_qt(midway ? TR("Go on") : TR("Run")));
  run->setEnabled(!study.running() && !study.results().complete());
  stop->setEnabled(study.running() && !study.stopping());
  bar_->setValue(static_cast<int>(kBarSteps * progress.share_done));
  words_->setText(to_qt(progress.seconds_left
                            ? TR("%1 · %2").arg(study.state()).arg(time_left(*progress.seconds_left))
                            : study.state()));
}

void TransportBar::show_document(const Document& document) {
  show_run_controls(true);
  compare->setEnabled(document.run().has_weights());
  const Progress& progress = document.progress();
  const bool finished = document.run().status == Status::Finished;
  const bool at_rest = progress.at_rest();
  run->setText(to_qt(document.is_rewound() ? TR("Run a fork") : finished ? TR("Run again") : TR("Run")));
  run->setEnabled(at_rest || document.is_rewound());
  pause->setEnabled(progress.activity == Activity::Training);
  step->setEnabled(at_rest && !finished && document.run().has_weights());
  stop->setEnabled(progress.activity == Activity::Training ||
                   (at_rest && document.begun() && !document.run().evaluation));
  bar_->setValue(finished ? kBarSteps : static_cast<int>(kBarSteps * progress.share_done));
  words_->setText(to_qt(progress_words(progress)));
}

}  // namespace reclab
