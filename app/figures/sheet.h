#pragma once

#include <filesystem>
#include "app/figures/look.h"
#include "core/figure/comparison.h"
#include "core/figure/view.h"
#include "core/study/results.h"

namespace reclab {

/// A run as it is looked at.
struct Source {
  [[nodiscard]] Text label() const { return name.empty() ? scene.run->label() : Text::typeset(name); }

  Scene scene;
  std::filesystem::path file;  ///< Empty unless a file holds just this state, and will go on doing so.
  std::string name;            ///< For a legend, in place of the run's own.
};

/// The last step that all of them have, and INT_MAX if there are none.
int last_common_time(const std::vector<Source>& sources);

/// One view on a sheet: of a run, of several at once, or of a study.
struct SheetPart {
  [[nodiscard]] Text title() const;
  /// Throws InputError.
  [[nodiscard]] Figure draw() const;

  std::string view;
  std::vector<Source> sources;
  bool side_by_side = false;
  std::shared_ptr<const StudyResults> study;
  std::optional<size_t> condition;
  Settings look{panel_schema()};
};

/// A part for each panel where the user has framed any, and otherwise the one.
std::vector<SheetPart> as_framed(const SheetPart& part, const std::vector<Framing>& framings);

/// A figure as the user has put it together.
struct Sheet {
  /// The page, or the frames of an animation. It takes a while, and throws InputError.
  [[nodiscard]] std::vector<Figure> draw(bool animated) const;

  std::vector<SheetPart> parts;
  Settings page{page_schema()};
};

}  // namespace reclab
