#include "app/workbenches/photonic_workbench.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

#include "app/window/document.h"
#include "app/window/view_group.h"
#include "core/photonic/machine.h"
#include "core/photonic/views.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"
#include "widgets/sketch_pad.h"

namespace reclab {
namespace {

class PhotonicWorkbench final : public Workbench {
 public:
  explicit PhotonicWorkbench(const System& system) : Workbench(system) {
    auto* top = new QHBoxLayout;
    top->addLayout(input_column());
    top->addWidget(pane(frames_, "field"), 5);
    top->addWidget(pane(frames_, "detector-plane"), 3);

    auto* middle = new QHBoxLayout;
    middle->addWidget(pane(frames_, "filmstrip"), 17);
    middle->addWidget(pane(frames_, "detectors"), 8);

    QTabWidget* tabs = new_tabs();
    tabs->addTab(
        page(Qt::Horizontal, {pane(survey_, "accuracy"), pane(survey_, "state"), pane(curves_, "loss")}),
        to_qt(TR("Against T")));
    tabs->addTab(page(Qt::Horizontal,
                      {pane(survey_, "transitions"), pane(survey_, "confidence"), pane(survey_, "classes")}),
                 to_qt(TR("Errors")));
    tabs->addTab(page(Qt::Horizontal, {pane(curves_, "training")}), to_qt(TR("Training")));
    tabs->addTab(page(Qt::Horizontal, {pane(physics_, "gain"), pane(physics_, "stability")}),
                 to_qt(TR("Gain and stability")));

    auto* all = new QVBoxLayout(this);
    all->setContentsMargins(0, 0, 0, 0);
    all->setSpacing(4);
    all->addLayout(top, 46);
    all->addLayout(middle, 22);
    all->addWidget(provenance_line(frames_));
    all->addWidget(tabs, 36);
  }

  void show_document(const Document& document) override {
    scene_ = Scene{document.progress().run, document.settings()};
    training_ = document.progress().activity == Activity::Training;
    excuse_ = excuse_of(document);
    survey_->show(*scene_, training_, excuse_);
    curves_->show(*scene_, training_, {});
    follow_cursor();
  }

  void set_time(int time) override {
    time_ = time;
    survey_->set_marker(time > 0 ? std::optional<double>(time) : std::nullopt);
    follow_cursor();
  }

  [[nodiscard]] Cursor cursor() const override { return {sample_->value(), time_, pad_->strokes()}; }
  [[nodiscard]] int last_time() const override { return photonic::kLastFrame; }
  [[nodiscard]] double times_per_second() const override { return 6; }
  [[nodiscard]] Text time_caption(int time) const override { return TR("pass %1").arg(time); }
  [[nodiscard]] Text equation(const Settings& settings) const override {
    return photonic::equation(settings);
  }

 private:
  QLayout* input_column() {
    sample_->setObjectName("sample");
    sample_->setRange(0, 1999);
    sample_->setWrapping(true);
    sample_->setPrefix(to_qt(TR("sample ")));
    sample_->setAccessibleName(to_qt(TR("Validation sample")));
    sample_->setToolTip(to_qt(TR("Which image of the validation split goes round")));
    pad_->setObjectName("sketch");
    auto* clear = new QPushButton(to_qt(TR("Clear drawing")));
    clear->setObjectName("sketch.clear");
    clear->setEnabled(false);

    connect(clear, &QPushButton::clicked, pad_, &SketchPad::clear);
    connect(sample_, &QSpinBox::valueChanged, this, [this] {
      pad_->clear();
      follow_cursor();
    });
    connect(pad_, &SketchPad::changed, this, [this, clear] {
      clear->setEnabled(!pad_->strokes().empty());
      follow_cursor();
      if (!pad_->strokes().empty()) Q_EMIT play_requested();
    });

    auto* column = new QVBoxLayout;
    column->addWidget(sample_);
    column->addWidget(pad_);
    column->addWidget(clear);
    column->addStretch();
    return column;
  }

  void follow_cursor() {
    if (!scene_) return;
    Scene scene{scene_->run, scene_->settings, cursor()};
    frames_->show(scene, training_, excuse_);
    scene.cursor.time = 0;
    physics_->show(scene, training_, excuse_);
  }

  // Apart, so that the slow ones never hold up the frames.
  ViewGroup* frames_ = new ViewGroup(this);
  ViewGroup* survey_ = new ViewGroup(this);
  ViewGroup* curves_ = new ViewGroup(this);
  ViewGroup* physics_ = new ViewGroup(this);
  QSpinBox* sample_ = new QSpinBox;
  SketchPad* pad_ = new SketchPad;

  std::optional<Scene> scene_;
  bool training_ = false;
  Text excuse_;
  int time_ = 0;
};

}  // namespace

Workbench* make_photonic_workbench(const System& system) { return new PhotonicWorkbench(system); }

}  // namespace reclab
