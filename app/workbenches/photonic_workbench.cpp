#include "app/workbenches/photonic_workbench.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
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
    FigureView* field = pane(frames_, "field");
    field->setAccessibleDescription(to_qt(TR("Paint on a channel to disturb this frame")));
    top->addWidget(field, 5);
    top->addWidget(pane(frames_, "detector-plane"), 3);

    auto* middle = new QHBoxLayout;
    middle->addWidget(pane(frames_, "filmstrip"), 17);
    middle->addWidget(pane(frames_, "detectors"), 8);

    QTabWidget* tabs = new_tabs();
    tabs->addTab(
        page(Qt::Horizontal, {pane(survey_, "accuracy"), pane(survey_, "state"), pane(curves_, "loss")}),
        to_qt(TR("Against T")));
    const auto add_tab = [&](const Text& title, const std::vector<QWidget*>& panes) {
      tabs->addTab(page(Qt::Horizontal, panes), to_qt(title));
    };
    add_tab(TR("Errors"),
            {pane(survey_, "transitions"), pane(survey_, "confidence"), pane(survey_, "entropy")});
    FigureView* confusion = pane(confusion_, "confusion");
    connect(confusion, &FigureView::link_activated, this, &PhotonicWorkbench::open_samples);
    add_tab(TR("Confusion"), {confusion, pane(survey_, "pairs"), pane(sweeps_, "classes")});
    add_tab(TR("Difficulty"), {pane(sweeps_, "difficulty")});
    add_tab(TR("Light"), {pane(sweeps_, "absorption"), pane(sweeps_, "photons")});
    add_tab(TR("Path"), {pane(physics_, "distances"), pane(physics_, "path")});
    FigureView* poked = pane(physics_, "poke");
    poked->setToolTip(to_qt(TR("Paint on a channel above to disturb that frame")));
    add_tab(TR("Poke"), {poked});
    connect(field, &FigureView::painted, this, [this, tabs, poked](int channel, QPointF at) {
      Q_EMIT pause_requested();
      if (!poke_ || poke_->time != time_ || poke_->part != channel) poke_ = Poke{time_, {}, channel};
      poke_->places.push_back({static_cast<float>(at.x()), static_cast<float>(at.y())});
      tabs->setCurrentWidget(poked->parentWidget());
      follow_cursor();
    });
    add_tab(TR("Fates"), {pane(sweeps_, "fates"), pane(sweeps_, "repair")});
    add_tab(TR("Build"), {pane(sweeps_, "tolerance"), pane(sweeps_, "response")});
    tabs->addTab(page(Qt::Horizontal, {pane(curves_, "training")}), to_qt(TR("Training")));
    tabs->addTab(page(Qt::Horizontal, {pane(physics_, "gain"), pane(physics_, "stability")}),
                 to_qt(TR("Gain and stability")));

    auto* scrubbed = new QWidget;
    auto* all = new QVBoxLayout(scrubbed);
    all->setContentsMargins(0, 0, 0, 0);
    all->setSpacing(4);
    all->addLayout(top, 46);
    all->addLayout(middle, 22);
    all->addWidget(provenance_line(frames_));
    all->addWidget(tabs, 36);
    pages_->addWidget(scrubbed);
    pages_->addWidget(gallery_page());
    pages_->addWidget(elements_page());
    (new QVBoxLayout(this))->addWidget(pages_);
    layout()->setContentsMargins(0, 0, 0, 0);
  }

  void show_document(const Document& document) override {
    scene_ = document.scene();
    training_ = document.moving();
    excuse_ = excuse_of(document);
    survey_->show(*scene_, training_, excuse_);
    sweeps_->show(*scene_, training_, excuse_);
    examples_->show(*scene_, training_, excuse_);
    curves_->show(*scene_, training_, {});
    follow_cursor();
  }

  void set_time(int time) override {
    time_ = time;
    survey_->set_marker(time > 0 ? std::optional<double>(time) : std::nullopt);
    follow_cursor();
  }

  [[nodiscard]] Cursor view_cursor() const override {
    return {.sample = sample_->value(),
            .time = time_,
            .sketch = pad_->strokes(),
            .picture = picture_,
            .poke = poke_};
  }

  bool show_picture(const Image& picture) override {
    pad_->clear();
    picture_ = picture;
    pages_->setCurrentIndex(0);
    follow_cursor();
    Q_EMIT play_requested();
    return true;
  }
  [[nodiscard]] int last_time() const override { return photonic::kLastFrame; }
  [[nodiscard]] double times_per_second() const override { return 6; }
  [[nodiscard]] Text time_caption(int time) const override { return TR("pass %1").arg(time); }
  [[nodiscard]] Text equation(const Settings& settings) const override {
    return photonic::equation(settings);
  }

 protected:
  // A click anywhere in a row of the gallery opens that row's samples.
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (watched != gallery_ || event->type() != QEvent::MouseButtonPress) return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    const std::vector<Panel>& panels = gallery_->figure().panels;
    if (click->button() != Qt::LeftButton || panels.empty()) return false;
    const int row =
        std::clamp(click->pos().y() * gallery_->rows() / gallery_->height(), 0, gallery_->rows() - 1);
    const auto& series = std::get<Plot>(panels.at((row + 1) * gallery_->figure().columns - 1).content).series;
    if (!series.empty()) open_samples(to_qt(series.front().links.front()));
    return true;
  }

 private:
  QPushButton* page_button(const char* name, const Text& label, int index) {
    auto* button = new QPushButton(to_qt(label));
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, index] { pages_->setCurrentIndex(index); });
    return button;
  }

  QWidget* elements_page() {
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(to_qt(TR("Optical elements")));
    add_tab(tabs, TR("Masks"), {pane(examples_, "masks")});
    add_tab(tabs, TR("Stencils"), {pane(examples_, "stencils")});
    add_tab(tabs, TR("Couplers"), {pane(examples_, "couplers")});
    tabs->setCornerWidget(page_button("elements.back", TR("Back to the frames"), 0));
    return tabs;
  }

  QWidget* gallery_page() {
    gallery_ = pane(examples_, "gallery");
    gallery_->installEventFilter(this);
    gallery_->setCursor(Qt::PointingHandCursor);
    gallery_->setMinimumHeight(620);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidget(gallery_);

    auto* foot = new QHBoxLayout;
    foot->addWidget(page_button("gallery.back", TR("Back to the frames"), 0));
    QWidget* source = provenance_line(examples_);
    source->setObjectName("gallery.provenance");
    foot->addWidget(source, 1);
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(scroll, 1);
    column->addLayout(foot);
    return whole;
  }

  void open_samples(const QString& link) {
    opened_ = link.split(',', Qt::SkipEmptyParts);
    if (!opened_.empty()) open_sample(0);
  }

  void open_sample(qsizetype index) {
    opened_index_ = index % opened_.size();
    pad_->clear();
    sample_->setValue(opened_[opened_index_].toInt());
    next_->setText(to_qt(TR("Next (%1 of %2)").arg(opened_index_ + 1).arg(opened_.size())));
    next_->setVisible(opened_.size() > 1);
    pages_->setCurrentIndex(0);
    Q_EMIT play_requested();
  }

  QLayout* input_column() {
    next_->setObjectName("sample.next");
    next_->hide();
    connect(next_, &QPushButton::clicked, this, [this] { open_sample(opened_index_ + 1); });

    sample_->setObjectName("sample");
    sample_->setRange(0, 1999);
    sample_->setWrapping(true);
    sample_->setPrefix(to_qt(TR("sample ")));
    sample_->setAccessibleName(to_qt(TR("Validation sample")));
    sample_->setToolTip(to_qt(TR("Which image of the validation split goes round")));
    pad_->setObjectName("sketch");

    clear_->setObjectName("sketch.clear");
    clear_->setEnabled(false);

    connect(clear_, &QPushButton::clicked, this, [this] {
      picture_.reset();
      poke_.reset();
      pad_->clear();
      follow_cursor();
    });
    connect(sample_, &QSpinBox::valueChanged, this, [this] {
      next_->hide();
      picture_.reset();
      pad_->clear();
      follow_cursor();
    });
    connect(pad_, &SketchPad::changed, this, [this] {
      picture_.reset();
      follow_cursor();
      if (!pad_->strokes().empty()) Q_EMIT play_requested();
    });

    auto* column = new QVBoxLayout;
    column->addWidget(sample_);
    column->addWidget(next_);
    column->addWidget(pad_);
    column->addWidget(clear_);
    auto* pages = new QHBoxLayout;
    pages->addWidget(page_button("gallery", TR("Gallery"), 1));
    pages->addWidget(page_button("elements", TR("Optics"), 2));
    column->addLayout(pages);
    column->addStretch();
    return column;
  }

  void follow_cursor() {
    clear_->setEnabled(picture_ || poke_ || !pad_->strokes().empty());
    if (!scene_) return;
    Scene scene{scene_->run, scene_->settings, view_cursor()};
    frames_->show(scene, training_, excuse_);
    confusion_->show({scene.run, scene.settings, {.time = time_}}, training_, excuse_);
    scene.cursor.time = 0;
    physics_->show(scene, training_, excuse_);
  }

  // Apart, so that the slow ones never hold up the frames.
  ViewGroup* frames_ = new ViewGroup(this);
  ViewGroup* survey_ = new ViewGroup(this);
  ViewGroup* curves_ = new ViewGroup(this);
  ViewGroup* physics_ = new ViewGroup(this);
  ViewGroup* confusion_ = new ViewGroup(this);
  ViewGroup* sweeps_ = new ViewGroup(this);
  ViewGroup* examples_ = new ViewGroup(this);
  QStackedWidget* pages_ = new QStackedWidget;
  FigureView* gallery_ = nullptr;
  QPushButton* next_ = new QPushButton;
  QPushButton* clear_ = new QPushButton(to_qt(TR("Clear drawing")));
  QStringList opened_;  ///< The samples of the gallery row or confusion cell that was clicked.
  qsizetype opened_index_ = 0;
  QSpinBox* sample_ = new QSpinBox;
  SketchPad* pad_ = new SketchPad;

  std::optional<Image> picture_;
  std::optional<Scene> scene_;
  bool training_ = false;
  Text excuse_;
  int time_ = 0;
};

}  // namespace

Workbench* make_photonic_workbench(const System& system) { return new PhotonicWorkbench(system); }

}  // namespace reclab
