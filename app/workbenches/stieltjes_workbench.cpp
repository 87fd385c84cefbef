#include "app/workbenches/stieltjes_workbench.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolButton>

#include "app/window/document.h"
#include "app/window/view_group.h"
#include "app/workbenches/forecast_tabs.h"
#include "core/forecast/parameters.h"
#include "core/sequence/network.h"
#include "core/stieltjes/clock.h"
#include "core/stieltjes/parameters.h"
#include "core/stieltjes/task.h"
#include "core/stieltjes/views.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

using stieltjes::Tool;

enum Tab { ForecastTab, TaskTab = ForecastTabs::kCount, EventsTab, SolverTab, CostTab, GradientTab };

/// The button that only drags. The others have their Tool's number.
constexpr int kDragTool = 100;
/// Steps of the scrubber along a sequence.
constexpr int kPlaces = 200;

class StieltjesWorkbench final : public Workbench {
 public:
  explicit StieltjesWorkbench(const System& system) : Workbench(system) {
    connect(clock_, &FigureView::dragged, this, [this](const QString& knot, QPointF to) {
      if (tools_->checkedId() == kDragTool) offer(moved(clock(), knot.toInt(), to.x(), to.y()));
    });
    connect(clock_, &FigureView::picked, this, [this](int /*panel*/, QPointF at) {
      if (tools_->checkedId() != kDragTool)
        offer(edited(clock(), static_cast<Tool>(tools_->checkedId()), at.x()));
    });
    connect(clock_, &FigureView::double_clicked, this, [this](const QString& knot, QPointF at) {
      if (tools_->checkedId() == kDragTool)
        offer(edited(clock(), knot.isEmpty() ? Tool::Knot : Tool::Erase, at.x()));
    });
    add_tab(tabs_, TR("Task"), {pane(unmarked_, "prediction"), pane(curves_, "loss")});
    add_tab(tabs_, TR("Events"), {pane(along_, "events"), pane(unmarked_, "effective-state")});
    add_tab(tabs_, TR("Solver"), {pane(solves_, "solver")});
    add_tab(tabs_, TR("Cost"), {pane(costs_, "cost")});
    tabs_->addTab(gradient_page(), to_qt(TR("Gradient")));

    tabs_->addTab(kick_page([this] { return time_ * this->system().steps(scene_->settings) / kPlaces; }),
                  to_qt(TR("Poke")));
    connect(this, &Workbench::poked, this, &StieltjesWorkbench::follow_cursor);

    auto* controls = new QHBoxLayout;
    for (QSpinBox* picker : {sample_, layer_}) {
      controls->addWidget(picker);
      connect(picker, &QSpinBox::valueChanged, this, &StieltjesWorkbench::follow_cursor);
    }
    controls->addWidget(tool_row_);
    controls->addStretch();
    add_tools();
    auto* left = new QVBoxLayout;
    left->addLayout(controls);
    left->addWidget(clock_, 1);
    left->addWidget(pane(along_, "state"), 1);
    lay_out(left, 54, tabs_, along_);
  }

  void show_document(const Document& document) override {
    const Settings& settings = document.settings();
    const bool other_run = !scene_ || scene_->run->id != document.run().id;
    const bool other_question = !scene_ || scene_->run->experiment.name != document.run().experiment.name;
    const bool stale = other_run || scene_->settings != settings;
    scene_ = document.scene();
    training_ = document.moving();
    excuse_ = excuse_of(document);
    const bool learns = stieltjes::learns(settings);
    layer_->setMaximum(static_cast<int>(settings.integer(sequence::kLayers)) - 1);
    layer_->setVisible(layer_->maximum() > 0);
    sample_->setVisible(learns);
    tool_row_->setVisible(!learns);
    offer_tab(tabs_, TaskTab, learns && !forecast::forecasts(settings));
    offer_tab(tabs_, SolverTab, settings.word(stieltjes::kMethod) == "implicit");
    if (stale) checks_->clear(TR("Press the button to check the gradient of this sequence."));
    curves_->show(*scene_, training_, {});
    costs_->show(*scene_, training_, excuse_);
    follow_cursor();
    set_time(time_);
    if (!other_question) return;
    const bool about_gradient =
        std::ranges::count(document.run().experiment.checks, "autograd_error", &Check::metric) > 0;
    tabs_->setCurrentIndex(forecast::forecasts(settings) ? ForecastTab
                           : learns                      ? TaskTab
                           : about_gradient              ? GradientTab
                                                         : EventsTab);
    if (about_gradient) check_gradient();
  }

  void set_time(int time) override {
    time_ = time;
    for (ViewGroup* group : {along_, solves_}) group->set_marker(wall_time(time));
  }

  [[nodiscard]] Cursor view_cursor() const override {
    return {.sample = sample_->value(), .layer = layer_->value(), .poke = poke_};
  }
  [[nodiscard]] int last_time() const override { return kPlaces; }
  [[nodiscard]] Text time_caption(int time) const override { return TR("t = %1").arg(wall_time(time)); }
  [[nodiscard]] Text equation(const Settings& settings) const override {
    return stieltjes::equation(settings);
  }

 private:
  void add_tools() {
    auto* row = new QHBoxLayout(tool_row_);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto add = [&](const char* name, int id, const Text& label, const Text& help) {
      auto* button = new QToolButton;
      button->setObjectName(QString("tool.") + name);
      button->setText(to_qt(label));
      button->setToolTip(to_qt(help));
      button->setCheckable(true);
      button->setChecked(id == kDragTool);
      tools_->addButton(button, id);
      row->addWidget(button);
    };
    add("drag", kDragTool, TR("Drag"), TR("Drag a point of the clock. A double click adds or removes one."));
    add("flat", static_cast<int>(Tool::Flat), TR("Flat"), TR("Click a stretch to stop the clock in it"));
    add("slope", static_cast<int>(Tool::Slope), TR("Slope"),
        TR("Click a stretch to let the clock run with wall time"));
    add("jump", static_cast<int>(Tool::Jump), TR("Jump"), TR("Click to add a jump, which is also an event"));
    add("reset", static_cast<int>(Tool::Reset), TR("Reset"), TR("Click to schedule a reset of the state"));
    add("erase", static_cast<int>(Tool::Erase), TR("Erase"),
        TR("Click to remove the nearest reset or point"));
  }

  QWidget* gradient_page() {
    auto* button = new QPushButton(to_qt(TR("Check the gradient")));
    button->setObjectName("check_gradient");
    connect(button, &QPushButton::clicked, this, &StieltjesWorkbench::check_gradient);
    QWidget* whole = page(Qt::Vertical, {pane(checks_, "gradient-check")});
    whole->layout()->addWidget(button);
    return whole;
  }

  void check_gradient() {
    checks_->clear(TR("Checking…"));
    checks_->show({scene_->run, scene_->settings, view_cursor()}, false, excuse_);
  }

  [[nodiscard]] double wall_time(int time) const {
    if (!scene_) return 0;
    const stieltjes::TaskFacts task(scene_->settings);
    return task.interval * task.intervals * time / kPlaces;
  }

  [[nodiscard]] stieltjes::Clock clock() const {
    return stieltjes::read_clock(scene_->settings.word(stieltjes::kClock));
  }

  void offer(const stieltjes::Clock& clock) {
    if (!stieltjes::learns(scene_->settings)) Q_EMIT edit_requested(&stieltjes::kClock, written(clock));
  }

  void follow_cursor() {
    if (!scene_) return;
    show_kick({scene_->run, scene_->settings, view_cursor()}, training_, excuse_);
    forecast_.show({scene_->run, scene_->settings, view_cursor()}, training_, excuse_);
    for (ViewGroup* group : {along_, unmarked_, solves_})
      group->show({scene_->run, scene_->settings, view_cursor()}, training_, excuse_);
  }

  // Apart, so that the slow ones never hold up the clock under the pointer.
  ViewGroup* along_ = new ViewGroup(this);
  ViewGroup* unmarked_ = new ViewGroup(this);
  ViewGroup* solves_ = new ViewGroup(this);
  ViewGroup* costs_ = new ViewGroup(this);
  ViewGroup* checks_ = new ViewGroup(this);
  ViewGroup* curves_ = new ViewGroup(this);
  FigureView* clock_ = pane(along_, "clock");
  QTabWidget* tabs_ = new_tabs();
  ForecastTabs forecast_{*this, tabs_};
  QSpinBox* sample_ = new_sample_picker();
  QSpinBox* layer_ = new_picker("layer", TR("layer "), TR("Which layer, counted from the input"));
  QWidget* tool_row_ = new QWidget;
  QButtonGroup* tools_ = new QButtonGroup(this);
  std::optional<Scene> scene_;
  bool training_ = false;
  Text excuse_;
  int time_ = 0;
};

}  // namespace

Workbench* make_stieltjes_workbench(const System& system) { return new StieltjesWorkbench(system); }

}  // namespace reclab
