#pragma once

#include <QMainWindow>
#include <filesystem>
#include <functional>

#include "core/figure/figure.h"
#include "core/training/system.h"

// Each asks for a file, makes its contents off the GUI thread, and reports in the status bar.
class QMenu;

namespace reclab {

/// Without asking.
void write_export(QMainWindow* window, const std::filesystem::path& path,
                  const std::function<std::string()>& bytes);

/// `bytes_for` makes the format that a path ends in, or throws InputError.
void ask_and_export(QMainWindow* window, const Text& title, const std::string& stem,
                    const QStringList& filters,
                    const std::function<std::string(const std::filesystem::path&)>& bytes_for);

/// Fills `menu` with an entry for each of the system's views that applies.
void list_exports(QMenu& menu, const System& system, const Settings& settings,
                  const std::function<void(const View&)>& chosen);

}  // namespace reclab
