#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/figure/figure.h"
#include "core/files/files.h"

namespace reclab {

/// Throws InputError unless `path` ends in .pdf, .svg, .png, .csv or .json, in any letter case.
void require_figure_format(const std::filesystem::path& path);

/// Does the quick part of an export, which needs the GUI thread. The result does the rest on any one thread,
/// while the QApplication lives, and gives the bytes of a file in the format that `path` names.
std::function<std::string()> prepare_export(const Figure& figure, const std::filesystem::path& path);

/// Both parts, and then write_file.
void export_figure(const Figure& figure, const std::filesystem::path& path, Overwrite overwrite);

}  // namespace reclab
