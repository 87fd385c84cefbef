#include "app/window/study_figures.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <utility>

#include "app/window/background.h"
#include "app/window/export_dialog.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"
#include "widgets/scrolled.h"

namespace reclab {
namespace {

/// Below this, a row of panels cannot be read, and the figure scrolls.
constexpr int kLeastRowHeight = 210;

/// Whatever stands for a run links to it.
bool shows_a_run(const Panel& panel) {
  const auto* plot = std::get_if<Plot>(&panel.content);
  const auto has_links = [](const auto& part) {
    return std::ranges::any_of(part.links, [](const std::string& link) { return !link.empty(); });
  };
  return plot == nullptr || std::ranges::any_of(plot->series, has_links) ||
         (plot->heat_map && has_links(*plot->heat_map));
}

/// The figure, or words in its place. No words at all stand for a figure that this study does not have.
std::variant<Text, Figure> drawing_of(const StudyView& view, const StudyResults& results,
                                      std::optional<size_t> condition) {
  try {
    Figure figure = view.draw(results, condition);
    if (results.complete() || std::ranges::any_of(figure.panels, shows_a_run)) return figure;
    return is_tuned(results.study)
               ? TR("This figure fills in as runs finish. Those that tune the learning rates come first.")
               : TR("This figure fills in as runs finish.");
  } catch (const InputError& error) {
    // A figure that only one condition lacks keeps its tab, and says why it is empty.
    return condition ? error.message() : Text();
  } catch (const std::exception& error) {
    return message_of(error);
  }
}

}  // namespace

StudyFigures::StudyFigures() : conditions_(new QComboBox) {
  setObjectName("study.figures");
  for (const StudyView& view : study_views()) {
    FigureView* widget = views_.emplace_back(new FigureView);
    widget->setObjectName("study.view." + to_qt(view.name));
    offer_export(widget, [this, &view, widget](bool adds) {
      Q_EMIT export_requested(&view, widget->framings(), adds);
    });
    connect(widget, &FigureView::link_activated, this, &StudyFigures::run_chosen);
    addTab(scrolled(widget), to_qt(view.title));
  }
  conditions_->setObjectName("study.condition");
  conditions_->setAccessibleName(to_qt(TR("Condition")));
  conditions_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  conditions_->setMinimumContentsLength(22);
  connect(conditions_, &QComboBox::activated, this, [this] {
    ++generation_;
    catch_up();
  });
  auto* button = new QPushButton(to_qt(TR("Export figure…")));
  connect(button, &QPushButton::clicked, this, [this] {
    Q_EMIT export_requested(&study_views().at(currentIndex()), views_.at(currentIndex())->framings(), false);
  });
  auto* corner = new QWidget;
  auto* row = new QHBoxLayout(corner);
  row->setContentsMargins({});
  row->addWidget(conditions_);
  row->addWidget(button);
  setCornerWidget(corner);
}

std::optional<size_t> StudyFigures::condition() const {
  if (conditions_->currentIndex() < 1) return std::nullopt;
  return conditions_->currentIndex() - 1;
}

void StudyFigures::show_results(std::shared_ptr<const StudyResults> results, bool fresh) {
  results_ = std::move(results);
  if (fresh) {
    ++generation_;
    // One study's results must never stand under another's title.
    for (FigureView* view : views_) view->show_message({});
    conditions_->clear();
    conditions_->addItem(to_qt(TR("All conditions")));
    for (const Condition& condition : results_->conditions) conditions_->addItem(to_qt(condition.name));
    conditions_->setVisible(results_->conditions.size() > 1);
  }
  catch_up();
}

void StudyFigures::catch_up() {
  if (std::exchange(busy_, true)) return;
  const auto work = [this, results = results_, condition = condition(), generation = generation_] {
    std::vector<std::variant<Text, Figure>> drawings;
    for (const StudyView& view : study_views()) drawings.push_back(drawing_of(view, *results, condition));
    return [this, results, generation, drawings = std::move(drawings)] {
      busy_ = false;
      for (int tab = 0; generation == generation_ && tab < count(); ++tab) present(tab, drawings[tab]);
      if (generation != generation_ || results != results_) catch_up();
    };
  };
  in_background(this, work, [this](const Text&) { busy_ = false; });
}

void StudyFigures::present(int tab, const std::variant<Text, Figure>& drawing) {
  const auto* message = std::get_if<Text>(&drawing);
  if (!condition()) setTabVisible(tab, message == nullptr || !message->empty());
  FigureView* view = views_[tab];
  if (message != nullptr) {
    view->show_message(*message);
  } else {
    view->show_figure(std::get<Figure>(drawing));
  }
  view->setMinimumHeight(view->rows() * kLeastRowHeight);
}

}  // namespace reclab
