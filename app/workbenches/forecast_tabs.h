#pragma once

#include "app/workbenches/workbench.h"

namespace reclab {

/// The tabs that a workbench has while its run is a forecast.
class ForecastTabs {
 public:
  static constexpr int kCount = 4;

  /// They are the first of `tabs`.
  ForecastTabs(Workbench& workbench, QTabWidget* tabs);

  /// A forecast that comes into view opens on them.
  void show(const Scene& scene, bool training, const Text& excuse);

 private:
  QTabWidget* tabs_;

  bool on_show_ = false;
  ViewGroup* whole_;
  ViewGroup* of_sample_;
};

}  // namespace reclab
