#pragma once

#include <memory>
#include <string>

#include "core/numerics/device.h"

class QApplication;

namespace reclab {

bool has_display();

enum class Screen { Real, None };
std::unique_ptr<QApplication> start_qt(Screen screen);

/// Shows a preset, a TOML file, a run, a study, a folder of runs or, for an empty name, the example run, and
/// returns when the window closes. Throws InputError before any window appears when the name is no good.
int open_window(const std::string& name, Device device);

}  // namespace reclab
