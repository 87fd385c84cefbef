#include "widgets/figure_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "widgets/drawing/custom_plot.h"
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

FigureView::FigureView(QWidget* parent) : QWidget(parent), message_(new_plain_label({})) {
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  setMouseTracking(true);
  message_->setParent(this);
  message_->setAlignment(Qt::AlignCenter);
  message_->setMargin(8);
  message_->setForegroundRole(QPalette::Text);
  message_->hide();
}

void FigureView::show_figure(const Figure& figure) {
  const bool same_kinds = std::ranges::equal(figure.panels, figure_.panels, {}, is_plot, is_plot);
  const bool same_titles =
      std::ranges::equal(figure.panels, figure_.panels, {}, &Panel::title, &Panel::title);
  if (!same_kinds || !same_titles || figure.columns != figure_.columns || figure.banners != figure_.banners)
    update();
  figure_ = figure;
  message_->hide();
  setAccessibleName(to_qt(figure_.title));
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

std::optional<FigureView::Hit> FigureView::hit_at(QPointF pixel) const {
  for (size_t i = 0; i < views_.size(); ++i) {
    if (!is_plot(figure_.panels[i]) || !views_[i]->geometry().contains(pixel.toPoint())) continue;
    const PlotLayout& layout = static_cast<PlotView*>(views_[i])->plot_layout();
    const Plot& plot = std::get<Plot>(figure_.panels[i].content);
    const QPointF inside = views_[i]->mapFromParent(pixel);
    const Handle* handle = layout.handle_at(plot, inside);
    if (handle == nullptr && !QRectF(layout.area()).contains(inside)) continue;
    return Hit{static_cast<int>(i), layout.value_at(inside), to_qt(layout.link_at(plot, inside)),
               handle != nullptr ? std::optional(*handle) : std::nullopt};
  }
  return std::nullopt;
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
  if (held_ && held_->panel < std::ssize(views_) && is_plot(figure_.panels[held_->panel])) {
    auto* view = static_cast<PlotView*>(views_[held_->panel]);
    Q_EMIT dragged(to_qt(held_->handle->name),
                   view->plot_layout().value_at(view->mapFromParent(event->position())));
    return;
  }
  const auto hit = hit_at(event->position());
  if (hit && hit->handle) {
    setCursor(hit->handle->x ? Qt::SizeAllCursor : Qt::SizeVerCursor);
  } else if (hit && !hit->link.isEmpty()) {
    setCursor(Qt::PointingHandCursor);
  } else {
    unsetCursor();
  }
}

void FigureView::mousePressEvent(QMouseEvent* event) {
  const auto hit = hit_at(event->position());
  if (!hit || event->button() != Qt::LeftButton) return QWidget::mousePressEvent(event);
  if (hit->handle) held_ = hit;
  Q_EMIT picked(hit->panel, hit->value);
  if (!hit->link.isEmpty()) Q_EMIT link_activated(hit->link);
}

void FigureView::mouseReleaseEvent(QMouseEvent* /*event*/) { held_.reset(); }

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
  const auto hit = hit_at(event->position());
  if (!hit || event->button() != Qt::LeftButton) return;
  Q_EMIT double_clicked(hit->handle ? to_qt(hit->handle->name) : QString(), hit->value);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paint_panel_titles(painter, figure_, places_in(*this), Ink::of_widget(*this));
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) {
  message_->setGeometry(rect());
  place_panels();
}

}  // namespace reclab
