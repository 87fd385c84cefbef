#pragma once

#include <QMainWindow>
#include <filesystem>
#include <functional>

#include "core/figure/figure.h"
#include "core/training/system.h"

// Each asks for a file, makes its contents off the GUI thread, and reports in the status bar.
class QMenu;

namespace reclab {

void ask_and_export_figure(QMainWindow* window, const Text& title, const std::string& stem,
                           const std::function<Figure()>& draw);

/// `bytes_for` makes the format that a path ends in, or throws InputError.
void ask_and_export(QMainWindow* window, const Text& title, const std::string& stem,
                    const QStringList& filters,
                    const std::function<std::string(const std::filesystem::path&)>& bytes_for);

/// Fills `menu` with an entry for each of the system's views.
void list_exports(QMenu& menu, const System& system, const std::function<void(const View&)>& chosen);

}  // namespace reclab
