#include "app/workbenches/oscillator_workbench.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

#include "app/window/document.h"
#include "app/window/view_group.h"
#include "app/workbenches/forecast_tabs.h"
#include "app/workbenches/live_cloud.h"
#include "core/forecast/parameters.h"
#include "core/oscillator/cloud.h"
#include "core/oscillator/ensemble.h"
#include "core/oscillator/parameters.h"
#include "core/oscillator/views.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr size_t kMostLaunches = 4;

enum Tab {
  ForecastTab,
  TaskTab = ForecastTabs::kCount,
  GradientTab,
  CycleTab,
  PhaseTab,
  DriveTab,
  SpectrumTab,
  StabilityTab,
  ReservoirTab,
  PokeTab,
  KickTab
};

Tab suited_tab(const Settings& settings) {
  if (has_task(settings)) return forecast::forecasts(settings) ? ForecastTab : TaskTab;
  const std::string& probe = settings.word(oscillator::kProbe);
  if (probe == "forcing") return DriveTab;
  if (probe == "stability") return StabilityTab;
  if (probe == "reservoir") return ReservoirTab;
  return oscillator::Cell(settings).damping == oscillator::Damping::Textbook ? PhaseTab : CycleTab;
}

class OscillatorWorkbench final : public Workbench {
 public:
  explicit OscillatorWorkbench(const System& system) : Workbench(system) {
    portrait_->setCursor(Qt::CrossCursor);
    portrait_->setToolTip(to_qt(TR("Click to launch a trajectory")));
    connect(portrait_, &FigureView::picked, this,
            [this](int /*panel*/, QPointF at) { kick_->isChecked() ? kick_to(at) : launch_from(at); });
    connect(cloud_, &LiveCloud::moved, this, &OscillatorWorkbench::show_portrait);

    add_tab(tabs_, TR("Task"), {pane(surveys_, "prediction"), pane(curves_, "loss")});
    add_tab(tabs_, TR("Gradient"), {pane(curves_, "gradient"), pane(along_, "gradient-flow")});
    add_tab(tabs_, TR("Cycle"), {pane(probes_, "drift"), pane(surveys_, "radius")});
    add_tab(tabs_, TR("Phase"), {pane(along_, "waveform"), pane(probes_, "phase-memory")});
    add_tab(tabs_, TR("Drive"), {pane(probes_, "entrainment")});
    add_tab(tabs_, TR("Spectrum"), {pane(spectra_, "eigenvalues"), spectral_radius_, rotation_});
    add_tab(tabs_, TR("Stability"), {pane(probes_, "stability")});
    add_tab(tabs_, TR("Reservoir"), {pane(probes_, "reservoir")});

    add_tab(tabs_, TR("Poke"), {pane(pokes_, "poke")});
    tabs_->addTab(kick_page([this] { return time_; }), to_qt(TR("Poke")));
    connect(this, &Workbench::poked, this, &OscillatorWorkbench::follow_cursor);

    auto* left = new QVBoxLayout;
    left->addLayout(controls());
    left->addWidget(portrait_, 68);
    left->addWidget(states_, 68);
    left->addWidget(energy_, 32);
    lay_out(left, 47, tabs_, along_);
  }

  void show_document(const Document& document) override {
    const Settings& settings = document.settings();
    const bool other_run = !scene_ || scene_->run->id != document.run().id;
    const bool other_question = !scene_ || scene_->run->experiment.name != document.run().experiment.name ||
                                suited_tab(scene_->settings) != suited_tab(settings);
    scene_ = document.scene();
    training_ = document.moving();
    excuse_ = excuse_of(document);
    time_ = std::min(time_, last_time());
    offer_what_applies(settings);
    if (other_question) {
      launches_.clear();
      poke_.reset();
      tabs_->setCurrentIndex(suited_tab(settings));
    }

    curves_->show(*scene_, training_, {});
    follow_cursor();
    if (other_run && other_question) replay();
  }

  void set_time(int time) override {
    time_ = time;
    along_->set_marker(time);
    follow_cursor();
  }

  [[nodiscard]] Cursor view_cursor() const override {
    return {.sample = sample_->value(),
            .time = time_,
            .layer = layer_->value(),
            .unit = unit_->value(),
            .launches = launches_,
            .cloud = cloud_->cloud(),
            .poke = poke_};
  }

  [[nodiscard]] int last_time() const override { return oscillator::last_step(scene_->settings); }

  [[nodiscard]] double times_per_second() const override {
    if (has_task(scene_->settings)) return Workbench::times_per_second();
    const oscillator::Cell cell(scene_->settings);
    return oscillator::kFramesPerSecond * steps_per_frame(cell, free_pair(cell));
  }

  [[nodiscard]] Text equation(const Settings& settings) const override {
    return oscillator::equation(settings);
  }

 private:
  QLayout* controls() {
    scatter_->setObjectName("scatter");
    scatter_->setToolTip(to_qt(TR("Spread the cloud out again, and forget the launched trajectories")));
    connect(scatter_, &QPushButton::clicked, this, [this] {
      launches_.clear();
      cloud_->scatter();
      follow_cursor();
      replay();
    });

    auto* row = new QHBoxLayout;
    for (QSpinBox* picker : {sample_, layer_, unit_}) {
      row->addWidget(picker);
      connect(picker, &QSpinBox::valueChanged, this, &OscillatorWorkbench::follow_cursor);
    }
    kick_->setObjectName("kick_pair");
    kick_->setCheckable(true);
    kick_->setToolTip(plain_tooltip(
        to_qt(TR("While this is down, a click in the portrait kicks the pair there, at the step on show"))));
    connect(kick_, &QPushButton::toggled, this, [this](bool down) {
      if (down) tabs_->setCurrentIndex(PokeTab);
    });
    row->addWidget(scatter_);
    row->addWidget(kick_);
    row->addStretch();
    return row;
  }

  void offer_what_applies(const Settings& settings) {
    const bool in_network = has_task(settings);
    const bool pairs = oscillator::has_pairs(settings);
    layer_->setMaximum(static_cast<int>(settings.integer(sequence::kLayers)) - 1);
    unit_->setMaximum(static_cast<int>(settings.integer(sequence::kWidth) - 1) / 2);
    sample_->setVisible(in_network);
    layer_->setVisible(in_network && layer_->maximum() > 0);
    unit_->setVisible(in_network && pairs);
    scatter_->setVisible(pairs);
    kick_->setVisible(pairs);
    offer_tab(tabs_, PokeTab, pairs);
    offer_tab(tabs_, KickTab, !pairs);
    portrait_->setVisible(pairs);
    states_->setVisible(!pairs);
    spectral_radius_->setVisible(in_network);
    rotation_->setVisible(!in_network);
    energy_->setVisible(pairs);
    for (const Tab tab : {TaskTab, GradientTab, ReservoirTab, CycleTab, PhaseTab, DriveTab, StabilityTab}) {
      const bool applies = tab == TaskTab || tab == GradientTab ? in_network
                           : tab == ReservoirTab                ? !in_network
                                                                : pairs;
      offer_tab(tabs_, tab, applies && (!forecast::forecasts(settings) || tab == GradientTab));
    }
  }

  void launch_from(QPointF at) {
    if (launches_.size() == kMostLaunches) launches_.erase(launches_.begin());
    launches_.push_back({static_cast<float>(at.x()), static_cast<float>(at.y())});
    follow_cursor();
    replay();
  }

  void kick_to(QPointF at) {
    poke_ =
        Poke{std::min(time_, last_time() - 1), {{static_cast<float>(at.x()), static_cast<float>(at.y())}}};
    tabs_->setCurrentIndex(PokeTab);
    follow_cursor();
  }

  void replay() {
    Q_EMIT rewind_requested();
    Q_EMIT play_requested();
  }

  /// While its data is missing, a network's portrait is of a pair alone.
  [[nodiscard]] Scene portrait_scene() const {
    Scene scene{scene_->run, scene_->settings, view_cursor()};
    if (!excuse_.empty()) scene.settings.set(kTaskKind, "none");
    return scene;
  }

  void show_portrait() { frames_->show(portrait_scene(), training_, {}); }

  // Each group is told only the part of the cursor that it depends on, so that the rest costs it nothing.
  void follow_cursor() {
    if (!scene_) return;
    forecast_.show({scene_->run, scene_->settings, view_cursor()}, training_, excuse_);
    cloud_->follow(portrait_scene(), training_);
    show_portrait();
    Scene scene{scene_->run, scene_->settings, view_cursor()};
    scene.cursor.cloud = {};
    spectra_->show(scene, training_, excuse_);
    scene.cursor.time = 0;
    along_->show(scene, training_, excuse_);
    pokes_->show(scene, training_, excuse_);
    show_kick(scene, training_, excuse_);
    surveys_->show(scene, training_, excuse_);
    scene.cursor = {.layer = layer_->value(), .unit = unit_->value()};
    probes_->show(scene, training_, {});
  }

  // Apart, so that the slow ones never hold up the frames.
  ViewGroup* frames_ = new ViewGroup(this);
  ViewGroup* spectra_ = new ViewGroup(this);
  ViewGroup* along_ = new ViewGroup(this);
  ViewGroup* surveys_ = new ViewGroup(this);
  ViewGroup* probes_ = new ViewGroup(this);
  ViewGroup* curves_ = new ViewGroup(this);
  ViewGroup* pokes_ = new ViewGroup(this);
  LiveCloud* cloud_ = new LiveCloud(this);
  FigureView* portrait_ = pane(frames_, "portrait");
  FigureView* states_ = pane(along_, "states");
  FigureView* energy_ = pane(along_, "energy");
  FigureView* spectral_radius_ = pane(surveys_, "spectral-radius");
  FigureView* rotation_ = pane(probes_, "rotation");
  QTabWidget* tabs_ = new_tabs();
  ForecastTabs forecast_{*this, tabs_};
  QSpinBox* sample_ = new_sample_picker();
  QSpinBox* layer_ = new_picker("layer", TR("layer "), TR("Which recurrent layer, counted from the input"));
  QSpinBox* unit_ =
      new_picker("unit", TR("pair "), TR("Which pair of the layer; pair 0 starts as the fastest"));
  QPushButton* scatter_ = new QPushButton(to_qt(TR("Scatter")));
  QPushButton* kick_ = new QPushButton(to_qt(TR("Kick")));
  std::optional<Scene> scene_;
  std::vector<Point> launches_;
  bool training_ = false;
  Text excuse_;
  int time_ = 0;
};

}  // namespace

Workbench* make_oscillator_workbench(const System& system) { return new OscillatorWorkbench(system); }

}  // namespace reclab
