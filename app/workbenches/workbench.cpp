#include "app/workbenches/workbench.h"

#include "app/workbenches/photonic_workbench.h"

namespace reclab {

Workbench* make_workbench(const System& system) {
  static const std::map<std::string, Workbench* (*)(const System&)> makers{
      {"photonic", make_photonic_workbench}};
  return makers.at(system.name)(system);
}

}  // namespace reclab
