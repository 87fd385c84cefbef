#include "app/workbenches/forecast_tabs.h"
#include <QBoxLayout>
#include <QTabWidget>
#include "app/window/view_group.h"
#include "core/forecast/parameters.h"
#include "widgets/figure_view.h"

namespace reclab {

ForecastTabs::ForecastTabs(Workbench& workbench, QTabWidget* tabs)
    : tabs_(tabs), whole_(new ViewGroup(&workbench)), of_sample_(new ViewGroup(&workbench)) {
  const auto pane = [&](const char* name) { return workbench.pane(whole_, name); };
  Workbench::add_tab(tabs, TR("Forecast"), {pane("forecast"), pane("loss")});
  static_cast<QBoxLayout*>(tabs->widget(0)->layout())->setStretch(0, 2);
  Workbench::add_tab(tabs, TR("Horizon"), {pane("horizon"), workbench.pane(of_sample_, "free-run")});
  Workbench::add_tab(tabs, TR("Series"), {pane("series"), pane("periods")});
  Workbench::add_tab(tabs, TR("Test"), {pane("predictions")});
}

void ForecastTabs::show(const Scene& scene, bool training, const Text& excuse) {
  const bool forecasts = forecast::forecasts(scene.settings);
  for (int tab = 0; tab < kCount; ++tab) Workbench::offer_tab(tabs_, tab, forecasts);
  if (forecasts && !on_show_) tabs_->setCurrentIndex(0);
  on_show_ = forecasts;
  whole_->show({scene.run, scene.settings}, training, excuse);
  of_sample_->show({scene.run, scene.settings, {.sample = scene.cursor.sample}}, training, excuse);
}

}  // namespace reclab
