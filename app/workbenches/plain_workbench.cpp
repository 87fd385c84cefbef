#include "app/workbenches/plain_workbench.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QTabWidget>

#include "app/window/document.h"
#include "app/window/view_group.h"
#include "widgets/figure_view.h"

namespace reclab {
namespace {

class PlainWorkbench final : public Workbench {
 public:
  explicit PlainWorkbench(const System& system) : Workbench(system) {
    connect(sample_, &QSpinBox::valueChanged, this, &PlainWorkbench::follow_cursor);
    QTabWidget* tabs = new_tabs();
    for (const View& view : std::span(system.views).subspan(1))
      add_tab(tabs, view.title, {pane(views_, view.name)});
    auto* left = new QVBoxLayout;
    left->addWidget(sample_, 0, Qt::AlignLeft);
    left->addWidget(pane(views_, system.views.front().name), 1);
    lay_out(left, 55, tabs, views_);
  }

  void show_document(const Document& document) override {
    scene_ = document.scene();
    training_ = document.moving();
    excuse_ = excuse_of(document);
    follow_cursor();
  }
  void set_time(int time) override {
    time_ = time;
    follow_cursor();
  }
  [[nodiscard]] Cursor view_cursor() const override {
    return {.sample = sample_->value(), .time = std::min(time_, last_time())};
  }
  [[nodiscard]] int last_time() const override { return system().steps(scene_->settings); }
  [[nodiscard]] Text equation(const Settings& /*settings*/) const override { return {}; }

 private:
  void follow_cursor() {
    if (scene_) views_->show({scene_->run, scene_->settings, view_cursor()}, training_, excuse_);
  }

  ViewGroup* views_ = new ViewGroup(this);
  QSpinBox* sample_ = new_sample_picker();
  std::optional<Scene> scene_;
  Text excuse_;
  bool training_ = false;
  int time_ = 0;
};

}  // namespace

Workbench* make_plain_workbench(const System& system) { return new PlainWorkbench(system); }

}  // namespace reclab
