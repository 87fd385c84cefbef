#include "widgets/figure_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <utility>

#include "widgets/drawing/custom_plot.h"
#include "widgets/drawing/images_layout.h"
#include "widgets/drawing/panel_grid.h"
#include "widgets/drawing/plot_view.h"
#include "widgets/plain_label.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

bool is_plot(const Panel& panel) { return std::holds_alternative<Plot>(panel.content); }

std::vector<PanelPlace> places_in(const FigureView& view) {
  return place_in_grid(view.figure(), view.rect() - QMargins(2, 2, 2, 2), Ink::of_widget(view));
}

}  // namespace

FigureView::FigureView(QWidget* parent)
    : QWidget(parent), message_(new_plain_label({})), readout_(new_plain_label({})) {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  setMouseTracking(true);
  message_->setParent(this);
  message_->setAlignment(Qt::AlignCenter);
  message_->setMargin(8);
  message_->setForegroundRole(QPalette::Text);
  message_->hide();
  readout_->setParent(this);
  readout_->setObjectName("readout");
  readout_->setWordWrap(false);
  readout_->setMargin(3);
  readout_->setBackgroundRole(QPalette::ToolTipBase);
  readout_->setForegroundRole(QPalette::ToolTipText);
  readout_->setAutoFillBackground(true);
  readout_->setAttribute(Qt::WA_TransparentForMouseEvents);
  readout_->hide();
  setFocusPolicy(Qt::StrongFocus);
  add_actions();
}

void FigureView::show_figure(const Figure& figure) {
  const bool same_kinds = std::ranges::equal(figure.panels, figure_.panels, {}, is_plot, is_plot);
  const bool same_titles =
      std::ranges::equal(figure.panels, figure_.panels, {}, &Panel::title, &Panel::title);
  if (!same_kinds || !same_titles || figure.columns != figure_.columns || figure.banners != figure_.banners)
    update();
  figure_ = figure;
  message_->hide();
  if (!figure_.title.empty()) setAccessibleName(to_qt(figure_.title));
  if (!same_kinds) {
    qDeleteAll(views_);
    views_.clear();
    for (const Panel& panel : figure_.panels) {
      views_.push_back(is_plot(panel) ? static_cast<QWidget*>(new PlotView(this)) : new ImagesView(this));
      // A click may replace the views, so this widget takes it.
      views_.back()->setAttribute(Qt::WA_TransparentForMouseEvents);
      views_.back()->show();
    }
  }
  for (size_t i = 0; i < views_.size(); ++i) {
    const auto& content = figure_.panels[i].content;
    if (const auto* plot = std::get_if<Plot>(&content)) {
      static_cast<PlotView*>(views_[i])->show_plot(*plot);
    } else {
      static_cast<ImagesView*>(views_[i])->show_images(std::get<Images>(content));
    }
  }
  place_panels();
}

void FigureView::show_message(const Text& message) {
  if (!figure_.panels.empty()) show_figure({});
  figure_ = {};
  message_->setText(to_qt(message));
  message_->show();
}

int FigureView::rows() const { return row_count(figure_); }

void FigureView::place_panels() {
  const std::vector<PanelPlace> places = places_in(*this);
  for (size_t i = 0; i < views_.size(); ++i) {
    if (views_[i]->geometry() == places[i].content) continue;
    views_[i]->setGeometry(places[i].content);
    update();
  }
}

void FigureView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) place_panels();
  QWidget::changeEvent(event);
}

PlotView* FigureView::plot_view(int panel) const {
  return panel >= 0 && panel < std::ssize(views_) && is_plot(figure_.panels[panel])
             ? static_cast<PlotView*>(views_[panel])
             : nullptr;
}

std::optional<FigureView::Hit> FigureView::hit_at(QPointF pixel) const {
  for (int panel = 0; panel < std::ssize(views_); ++panel) {
    if (!views_[panel]->geometry().contains(pixel.toPoint())) continue;
    const QPointF inside = views_[panel]->mapFromParent(pixel);
    if (const auto* images = std::get_if<Images>(&figure_.panels[panel].content)) {
      const ImagesLayout layout(*images, views_[panel]->size(), Ink::of_widget(*this));
      for (int tile = 0; tile < std::ssize(images->tiles); ++tile) {
        if (const QRectF box = layout.tile_box(tile); box.contains(inside))
          return Hit{.panel = panel,
                     .value = (inside - box.topLeft()) * images->tiles[tile].width / box.width(),
                     .tile = tile};
      }
      continue;
    }
    const PlotLayout& layout = plot_view(panel)->plot_layout();
    const Plot& plot = plot_view(panel)->plot();
    const Handle* handle = layout.handle_at(std::get<Plot>(figure_.panels[panel].content), inside);
    if (handle == nullptr && !QRectF(layout.area()).contains(inside)) continue;
    return Hit{panel, layout.value_at(inside), to_qt(layout.link_at(plot, inside)),
               handle != nullptr ? std::optional(*handle) : std::nullopt};
  }
  return std::nullopt;
}

void FigureView::read_out(const std::optional<Hit>& hit, QPointF pixel) {
  readout_->setVisible(hit.has_value());
  if (!hit) return;
  if (PlotView* view = plot_view(hit->panel)) {
    readout_->setText(view->plot_layout().reading_at(view->plot(), view->mapFromParent(pixel)));
  } else {
    const auto& images = std::get<Images>(figure_.panels[hit->panel].content);
    const Tile& tile = images.tiles[hit->tile];
    const int x = std::min(static_cast<int>(hit->value.x()), tile.width - 1);
    const int y = std::min(static_cast<int>(hit->value.y()), tile.height - 1);
    readout_->setText(to_qt(
        TR("%1, %2\n%3: %4").arg(x).arg(y).arg(images.value_label).arg(tile.values.at(y * tile.width + x))));
  }
  readout_->adjustSize();
  // In the corner furthest from the pointer.
  readout_->move(pixel.x() > width() / 2.0 ? 2 : width() - readout_->width() - 2,
                 pixel.y() > height() / 2.0 ? 2 : height() - readout_->height() - 2);
  readout_->raise();
}

void FigureView::leaveEvent(QEvent* /*event*/) { readout_->hide(); }

void FigureView::mouseMoveEvent(QMouseEvent* event) {
  if (PlotView* view = held_ ? plot_view(held_->panel) : nullptr) {
    readout_->hide();
    if (held_->handle) {
      Q_EMIT dragged(to_qt(held_->handle->name),
                     view->plot_layout().value_at(view->mapFromParent(event->position())));
      return;
    }
    panning_ =
        panning_ || (event->position() - held_at_).manhattanLength() > QApplication::startDragDistance();
    if (panning_) view->pan(event->position() - std::exchange(held_at_, event->position()));
    return;
  }
  const auto hit = hit_at(event->position());
  pointed_at_ = hit ? hit->panel : pointed_at_;
  read_out(hit, event->position());
  if (hit && hit->handle) {
    setCursor(hit->handle->x ? Qt::SizeAllCursor : Qt::SizeVerCursor);
  } else if (hit && !hit->link.isEmpty()) {
    setCursor(Qt::PointingHandCursor);
  } else {
    unsetCursor();
  }
  if (held_ && hit && hit->tile == held_->tile) Q_EMIT painted(hit->tile, hit->value);
}

void FigureView::mousePressEvent(QMouseEvent* event) {
  const auto hit = hit_at(event->position());
  if (!hit || event->button() != Qt::LeftButton) return QWidget::mousePressEvent(event);
  held_ = hit;
  held_at_ = event->position();
  panning_ = false;
  if (hit->tile >= 0) Q_EMIT painted(hit->tile, hit->value);
}

// Only now is it known to be a click, and not the start of a pan.
void FigureView::mouseReleaseEvent(QMouseEvent* /*event*/) {
  const std::optional<Hit> hit = std::exchange(held_, std::nullopt);
  if (!hit || panning_ || hit->tile >= 0) return;
  Q_EMIT picked(hit->panel, hit->value);
  if (!hit->link.isEmpty()) Q_EMIT link_activated(hit->link);
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
  const auto hit = hit_at(event->position());
  if (!hit || hit->tile >= 0 || event->button() != Qt::LeftButton) return;
  plot_view(hit->panel)
      ->set_framing({{{}, plot_view(hit->panel)->framing().x.logarithmic},
                     {{}, plot_view(hit->panel)->framing().y.logarithmic}});
  Q_EMIT double_clicked(hit->handle ? to_qt(hit->handle->name) : QString(), hit->value);
}

void FigureView::wheelEvent(QWheelEvent* event) {
  const auto hit = hit_at(event->position());
  // Where the figure scrolls, the wheel alone must do that.
  const bool scrolls = parentWidget() != nullptr && parentWidget()->height() < height();
  if (!hit || hit->tile >= 0 || (scrolls && !event->modifiers().testFlag(Qt::ControlModifier)))
    return event->ignore();
  PlotView* view = plot_view(hit->panel);
  const bool only_x = event->modifiers().testFlag(Qt::ShiftModifier) && !view->plot().portrait;
  view->zoom(view->mapFromParent(event->position()),
             std::pow(0.8, (event->angleDelta().x() + event->angleDelta().y()) / 120.0),
             only_x ? Qt::Horizontal : Qt::Horizontal | Qt::Vertical);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const Ink ink = Ink::of_widget(*this);
  paint_panel_titles(painter, figure_, places_in(*this), ink, false);
  if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
    outline(painter, rect() - QMargins(1, 1, 1, 1), ink.accent, 1);
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) {
  message_->setGeometry(rect());
  place_panels();
}

}  // namespace reclab
