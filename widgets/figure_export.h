#pragma once

#include <QImage>
#include <filesystem>
#include <functional>
#include <string>
#include "core/figure/figure.h"
#include "core/files/files.h"
#include "widgets/page_style.h"

namespace reclab {

/// Throws InputError unless `path` ends in .pdf, .svg, .png, .gif, .csv or .json, in any letter case.
void require_figure_format(const std::filesystem::path& path);
bool is_animation(const std::filesystem::path& path);

/// Does the quick part of an export, which needs the GUI thread. The result does the rest on any one thread,
/// while the QApplication lives, and gives the bytes of a file in the format that `path` names. Only an
/// animation takes more than one frame.
std::function<std::string()> prepare_export(const std::vector<Figure>& frames,
                                            const std::filesystem::path& path, const PageStyle& style = {});

struct Rendering {
  QImage image;
  QSizeF size_mm;
};

/// Likewise in two parts, with no more dots than fit in `room`.
std::function<Rendering()> prepare_rendering(const Figure& figure, const PageStyle& style, QSize room);

}  // namespace reclab
