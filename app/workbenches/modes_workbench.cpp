#include "app/workbenches/modes_workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <utility>

#include "app/window/document.h"
#include "app/window/view_group.h"
#include "core/eigenmodes/defended_run.h"
#include "core/eigenmodes/parameters.h"
#include "widgets/figure_view.h"
#include "widgets/parameter_form.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

using eigenmodes::Remedy;

enum Tab { ModeTab, RedTeamTab, AlongTab, FixedTab, DefenceTab, ResolventTab, TrainingTab };

class ModesWorkbench final : public Workbench {
 public:
  explicit ModesWorkbench(const System& system) : Workbench(system) {
    spectrum_->setToolTip(to_qt(TR("Click an eigenvalue to see its mode")));
    connect(spectrum_, &FigureView::link_activated, this,
            [this](const QString& mode) { mode_->setValue(mode.toInt()); });
    connect(form_, &ParameterForm::edited, this, [this](const Parameter* parameter, const Value& value) {
      analysis_.set(*parameter, value);
      form_->show_settings(analysis_);
      follow_cursor();
    });
    connect(form_, &ParameterForm::refused, this, &Workbench::refused);
    form_->show_settings(analysis_);

    add_tab(tabs_, TR("Mode"), {pane(at_state_, "mode"), pane(at_state_, "actuators")});
    add_tab(tabs_, TR("Red team"), {pane(at_state_, "ringing"), pane(at_state_, "gains")});
    add_tab(tabs_, TR("Along"),
            {pane(along_, "modes-along"), pane(across_, "modes-across"), pane(across_, "lyapunov")});
    add_tab(tabs_, TR("Fixed points"), {pane(searches_, "fixed-points")});
    tabs_->addTab(defence_page(), to_qt(TR("Defend")));
    add_tab(tabs_, TR("Resolvent"), {pane(trials_, "resolvent"), pane(at_state_, "ringing")});
    add_tab(tabs_, TR("Loss"), {pane(curves_, "loss")});

    tabs_->addTab(kick_page([this] { return time_; }), to_qt(TR("Poke")));
    connect(this, &Workbench::poked, this, &ModesWorkbench::follow_cursor);

    mode_->setRange(-1, 999);
    mode_->setSpecialValueText(to_qt(TR("leading")));
    mode_->setValue(-1);
    mode_->setWrapping(false);
    cancel_->setObjectName("cancel_analysis");
    cancel_->setEnabled(false);
    connect(cancel_, &QPushButton::clicked, this, [this] {
      Q_EMIT pause_requested();
      for (ViewGroup* group : groups()) group->cancel();
    });
    for (ViewGroup* group : groups()) {
      connect(group, &ViewGroup::lingering_changed, this,
              [this] { cancel_->setEnabled(std::ranges::any_of(groups(), &ViewGroup::lingering)); });
    }
    auto* controls = new QHBoxLayout;
    for (QSpinBox* picker : {sample_, mode_}) {
      controls->addWidget(picker);
      connect(picker, &QSpinBox::valueChanged, this, &ModesWorkbench::follow_cursor);
    }
    controls->addStretch();
    controls->addWidget(cancel_);
    auto* left = new QVBoxLayout;
    left->addLayout(controls);
    left->addWidget(spectrum_, 1);
    left->addWidget(form_);
    lay_out(left, 43, tabs_, at_state_);
  }

  void show_document(const Document& document) override {
    const Settings& settings = document.settings();
    const bool other_question = !scene_ || scene_->run->experiment.name != document.run().experiment.name;
    scene_ = document.scene();
    training_ = document.moving();
    excuse_ = document.data_problem();
    last_time_ = document.system().steps(settings) - 1;
    const bool own = settings.has(eigenmodes::kSubject);
    const bool linear = own && settings.word(eigenmodes::kSubject) == "linear";
    form_->setVisible(!own);
    offer_tab(tabs_, ResolventTab, linear);
    offer_tab(tabs_, DefenceTab, eigenmodes::is_defensible(document.run()));
    offer_tab(tabs_, TrainingTab, own && document.run().has_weights());
    curves_->show(*scene_, training_, {});
    if (other_question) {
      const bool about_points =
          std::ranges::count(document.run().experiment.checks, "stable_points", &Check::metric) > 0;
      tabs_->setCurrentIndex(linear ? ResolventTab : about_points ? FixedTab : ModeTab);
      mode_->setValue(-1);
    }
    follow_cursor();
  }

  void set_time(int time) override {
    time_ = time;
    along_->set_marker(time);
    follow_cursor();
  }

  [[nodiscard]] Cursor view_cursor() const override {
    return {.sample = sample_->value(),
            .time = std::min(time_, last_time_),
            .mode = mode_->value(),
            .analysis = analysis_,
            .poke = poke_};
  }
  [[nodiscard]] int last_time() const override { return last_time_; }
  /// An eigenvalue that moves cannot be clicked.
  [[nodiscard]] std::optional<int> resting_time() const override { return (last_time_ + 1) / 2; }
  [[nodiscard]] Text equation(const Settings& /*settings*/) const override {
    return TR("Jv = λv, wᵀJ = λwᵀ;  sᵢ = ‖Cv‖·|wᵀbᵢ|/|1 − |λ||");
  }

 private:
  [[nodiscard]] std::array<ViewGroup*, 5> groups() const {
    return {at_state_, along_, across_, searches_, trials_};
  }

  QWidget* defence_page() {
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(to_qt(TR("Save as a new run:"))));
    const auto add = [&](const char* name, Remedy remedy, const Text& label, const Text& help) {
      auto* button = new QPushButton(to_qt(label));
      button->setObjectName(name);
      button->setToolTip(to_qt(help));
      connect(button, &QPushButton::clicked, this, [this, remedy] {
        Q_EMIT run_requested([scene = Scene{scene_->run, scene_->settings, view_cursor()}, remedy] {
          return defended_run(scene, remedy);
        });
      });
      row->addWidget(button);
    };
    add("save_damped", Remedy::Damping, TR("Damped"),
        TR("With the damping γ on the k groups that move this mode inward most"));
    add("save_pruned", Remedy::Pruning, TR("Pruned"), TR("With those groups held at 0"));
    add("save_penalised", Remedy::Penalty, TR("Penalised"),
        TR("Trained for a quarter more steps, with a penalty on its leading modes"));
    QWidget* whole = page(Qt::Vertical, {pane(trials_, "defences")});
    static_cast<QBoxLayout*>(whole->layout())->addLayout(row);
    return whole;
  }

  // Each group is told only the part of the cursor that it depends on, so that the rest costs it nothing.
  void follow_cursor() {
    if (!scene_) return;
    Scene scene{scene_->run, scene_->settings, view_cursor()};
    show_kick(scene, training_, excuse_);
    scene.cursor.poke.reset();
    at_state_->show(scene, training_, excuse_);
    scene.cursor.mode = -1;
    const int time = std::exchange(scene.cursor.time, 0);
    trials_->show(scene, training_, excuse_);
    scene.cursor.analysis.reset();
    for (const Parameter* knob : parameters_of(eigenmodes::analysis_schema())) {
      if (scene.settings.has(*knob)) scene.settings.set(*knob, scene.run->latest->settings.value(*knob));
    }
    along_->show(scene, training_, excuse_);
    across_->show(scene, training_, excuse_);
    scene.cursor.time = time;
    searches_->show(scene, training_, excuse_);
  }

  // Apart, so that the slow ones never hold up the spectrum.
  ViewGroup* at_state_ = new ViewGroup(this);
  ViewGroup* along_ = new ViewGroup(this);
  ViewGroup* across_ = new ViewGroup(this);
  ViewGroup* searches_ = new ViewGroup(this);
  ViewGroup* trials_ = new ViewGroup(this);
  ViewGroup* curves_ = new ViewGroup(this);
  FigureView* spectrum_ = pane(at_state_, "spectrum");
  QTabWidget* tabs_ = new_tabs();
  QSpinBox* sample_ = new_sample_picker();
  QSpinBox* mode_ = new_picker(
      "mode", TR("mode "),
      TR("Which mode, counted from the largest |λ|. The leading one is the first that the output sees"));
  QPushButton* cancel_ = new QPushButton(to_qt(TR("Cancel")));
  ParameterForm* form_ = new ParameterForm;
  Settings analysis_{eigenmodes::analysis_schema()};
  std::optional<Scene> scene_;
  bool training_ = false;
  Text excuse_;
  int time_ = 0;
  int last_time_ = 0;
};

}  // namespace

Workbench* make_modes_workbench(const System& system) { return new ModesWorkbench(system); }

}  // namespace reclab
