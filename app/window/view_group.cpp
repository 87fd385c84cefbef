#include "app/window/view_group.h"

#include <QElapsedTimer>
#include <QEvent>

#include "app/window/background.h"
#include "core/numerics/cancellation.h"
#include "widgets/figure_view.h"

namespace reclab {
namespace {

bool same_state(const Run& a, const Run& b) {
  return a.latest == b.latest && a.evaluation == b.evaluation && a.journal == b.journal;
}

}  // namespace

ViewGroup::ViewGroup(QObject* parent) : QObject(parent) {
  wake_.setSingleShot(true);
  connect(&wake_, &QTimer::timeout, this, &ViewGroup::catch_up);
  patience_.setSingleShot(true);
  connect(&patience_, &QTimer::timeout, this, [this] {
    for (Pane& pane : panes_) {
      if (std::holds_alternative<Text>(pane.drawing))
        present(pane = {pane.view, pane.widget, TR("Working…")});
    }
    Q_EMIT lingering_changed();
  });
}

FigureView* ViewGroup::add(const View& view) {
  auto* widget = new FigureView;
  widget->setObjectName("view." + QString::fromStdString(view.name));
  widget->installEventFilter(this);
  panes_.push_back({&view, widget});
  return widget;
}

void ViewGroup::show(const Scene& scene, bool training, const Text& excuse) {
  // The data may have arrived, or gone.
  if (excuse != excuse_) shown_.reset();
  if (wanted_ && wanted_->run->id != scene.run->id) {
    // One run's results must never stand under another's title.
    stop_.request_stop();
    for (Pane& pane : panes_) pane.drawing = Text();
    set_marker(marker_);
    shown_.reset();
  }
  wanted_ = scene;
  training_ = training;
  excuse_ = excuse;
  catch_up();
}

void ViewGroup::clear(const Text& message) {
  stop_.request_stop();
  wanted_.reset();
  shown_.reset();
  for (Pane& pane : panes_) pane.drawing = message;
  set_marker(marker_);
}

void ViewGroup::cancel() {
  if (!lingering()) return;
  stop_.request_stop();
  cancelled_ = true;
  shown_ = wanted_;
  for (Pane& pane : panes_) {
    if (pane.widget->isVisible())
      present(pane = {pane.view, pane.widget, TR("Cancelled. Any change starts it again.")});
  }
}

void ViewGroup::set_marker(std::optional<double> at) {
  marker_ = at;
  for (const Pane& pane : panes_) present(pane);
}

bool ViewGroup::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Show) {
    shown_.reset();
    wake_.start(0);
  } else if (event->type() == QEvent::Hide &&
             std::ranges::none_of(panes_, [](const Pane& pane) { return pane.widget->isVisible(); })) {
    stop_.request_stop();
  }
  return false;
}

void ViewGroup::catch_up() {
  // A long job under settings that have gone would only keep the next waiting. Newer weights and steps are no
  // reason to stop it, or nothing would be drawn while they move.
  if (lingering() && wanted_ && shown_ &&
      (wanted_->settings != shown_->settings || wanted_->cursor.analysis != shown_->cursor.analysis))
    stop_.request_stop();
  if (busy_ || !wanted_) return;
  Scene scene = *wanted_;
  bool recomputes = true;
  if (shown_ && shown_->run->id == scene.run->id && shown_->settings == scene.settings) {
    if (training_ && !rest_.hasExpired()) {
      scene.run = shown_->run;
      wake_.start(static_cast<int>(rest_.remainingTime()) + 1);
    }
    recomputes = !same_state(*shown_->run, *scene.run);
    if (!recomputes && shown_->cursor == scene.cursor) return;
  }
  std::vector<std::pair<size_t, const View*>> visible;
  for (size_t i = 0; i < panes_.size(); ++i) {
    if (panes_[i].widget->isVisible()) visible.emplace_back(i, panes_[i].view);
  }
  if (visible.empty()) return;
  busy_ = true;
  shown_ = scene;
  stop_ = {};
  cancelled_ = false;
  scene.stop = stop_.get_token();
  patience_.start(300);

  const auto work = [this, scene, visible, recomputes] {
    QElapsedTimer clock;
    clock.start();
    std::vector<std::pair<size_t, Drawing>> drawings;
    for (const auto& [index, view] : visible) {
      try {
        yield_to(scene.stop);
        drawings.emplace_back(index, view->draw(scene));
      } catch (const Cancelled&) {
        break;
      } catch (const std::exception& error) {
        drawings.emplace_back(index, message_of(error));
      }
    }
    const bool whole = drawings.size() == visible.size();
    return [this, drawings = std::move(drawings), whole, recomputes, id = scene.run->id,
            cost = clock.elapsed()] {
      busy_ = false;
      patience_.stop();
      Q_EMIT lingering_changed();
      // Work that was overtaken is done again. What the user cancelled is not.
      if (!whole && !cancelled_) shown_.reset();
      if (!wanted_ || id != wanted_->run->id) return catch_up();
      if (recomputes) rest_.setRemainingTime(std::max<qint64>(250, 15 * cost));
      for (const auto& [index, drawing] : drawings) {
        panes_[index].drawing = drawing;
        present(panes_[index]);
      }
      if (drawings.empty()) return catch_up();
      const auto* figure = std::get_if<Figure>(&drawings.front().second);
      Q_EMIT drawn(figure != nullptr ? figure->provenance : Text());
      catch_up();
    };
  };
  in_background(this, work, [this](const Text&) { busy_ = false; });
}

void ViewGroup::present(const Pane& pane) const {
  if (const auto* reason = std::get_if<Text>(&pane.drawing)) {
    return pane.widget->show_message(excuse_.empty() ? *reason : excuse_);
  }
  Figure figure = std::get<Figure>(pane.drawing);
  for (Panel& panel : figure.panels) {
    if (auto* plot = std::get_if<Plot>(&panel.content); plot != nullptr && marker_)
      plot->markers.push_back(*marker_);
  }
  pane.widget->show_figure(figure);
}

}  // namespace reclab
