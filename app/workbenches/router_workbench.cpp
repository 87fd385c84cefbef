#include "app/workbenches/router_workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>

#include "app/window/document.h"
#include "app/window/view_group.h"
#include "app/workbenches/forecast_tabs.h"
#include "core/data/sequence_task.h"
#include "core/forecast/parameters.h"
#include "core/router/parameters.h"
#include "core/router/views.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

enum Tab { FoundTab = ForecastTabs::kCount, DwellTab, BandTab, RegimeTab, TrainingTab, PokeTab };

class RouterWorkbench final : public Workbench {
 public:
  explicit RouterWorkbench(const System& system) : Workbench(system) {
    connect(scores_, &FigureView::dragged, this, [this](const QString& key, QPointF to) {
      const Parameter& threshold = scene_->settings.parameter(key.toStdString());
      Q_EMIT edit_requested(&threshold,
                            std::clamp(std::round(200 * to.y()) / 200, threshold.minimum, threshold.maximum));
    });
    connect(sample_, &QSpinBox::valueChanged, this, &RouterWorkbench::follow_cursor);
    add_tab(tabs_, TR("Found"), {pane(surveys_, "regimes")});
    add_tab(tabs_, TR("Dwell"), {pane(surveys_, "dwell"), pane(surveys_, "loop")});
    add_tab(tabs_, TR("Band"), {pane(sweeps_, "band")});
    add_tab(tabs_, TR("Regimes"), {pane(surveys_, "use"), pane(surveys_, "transitions")});
    add_tab(tabs_, TR("Training"), {pane(curves_, "loss"), pane(curves_, "gradient")});

    tabs_->addTab(kick_page([this] { return time_; }), to_qt(TR("Poke")));
    connect(this, &Workbench::poked, this, &RouterWorkbench::follow_cursor);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    auto* controls = new QHBoxLayout;
    controls->addWidget(sample_);
    controls->addWidget(hint_, 1);
    auto* left = new QVBoxLayout;
    left->addLayout(controls);
    left->addWidget(pane(along_, "signal"), 28);
    left->addWidget(scores_, 42);
    left->addWidget(route_, 30);
    lay_out(left, 55, tabs_, along_);
  }

  void show_document(const Document& document) override {
    const Settings& settings = document.settings();
    scene_ = document.scene();
    training_ = document.moving();
    const bool routes = !router::is_gru(settings);
    scores_->setVisible(routes);
    route_->setVisible(routes);
    hint_->setText(settings.word(router::kRouting) == "hysteresis" ? to_qt(TR("Drag the dashed thresholds."))
                                                                   : QString());
    const bool forecasts = forecast::forecasts(settings);
    offer_tab(tabs_, PokeTab, router::learns(settings));
    offer_tab(tabs_, FoundTab, forecasts && routes);
    for (const Tab tab : {TrainingTab, DwellTab, BandTab, RegimeTab})
      offer_tab(tabs_, tab,
                tab == TrainingTab ? router::learns(settings) && !forecasts
                                   : routes && (!forecasts || tab == RegimeTab));
    for (ViewGroup* group : {surveys_, sweeps_, curves_}) group->show(*scene_, training_, {});
    follow_cursor();
  }

  void set_time(int time) override { along_->set_marker(time_ = time); }
  [[nodiscard]] Cursor view_cursor() const override {
    return {.sample = sample_->value(), .time = std::min(time_, last_time()), .poke = poke_};
  }
  [[nodiscard]] int last_time() const override {
    return static_cast<int>(scene_->settings.integer(kTaskLength));
  }
  [[nodiscard]] Text equation(const Settings& settings) const override { return router::equation(settings); }

 private:
  void follow_cursor() {
    show_kick({scene_->run, scene_->settings, view_cursor()}, training_, {});
    forecast_.show({scene_->run, scene_->settings, view_cursor()}, training_, {});
    along_->show({scene_->run, scene_->settings, {.sample = sample_->value()}}, training_, {});
  }

  // Apart, so that the slow ones never hold up the threshold under the pointer.
  ViewGroup* along_ = new ViewGroup(this);
  ViewGroup* surveys_ = new ViewGroup(this);
  ViewGroup* sweeps_ = new ViewGroup(this);
  ViewGroup* curves_ = new ViewGroup(this);
  FigureView* scores_ = pane(along_, "scores");
  FigureView* route_ = pane(along_, "route");
  QTabWidget* tabs_ = new_tabs();
  ForecastTabs forecast_{*this, tabs_};
  QSpinBox* sample_ = new_sample_picker();
  QLabel* hint_ = new QLabel;
  std::optional<Scene> scene_;
  bool training_ = false;
  int time_ = 0;
};

}  // namespace

Workbench* make_router_workbench(const System& system) { return new RouterWorkbench(system); }

}  // namespace reclab
