#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "core/data/image.h"
#include "core/figure/figure.h"
#include "core/training/run.h"

namespace reclab {

/// States in a phase portrait, which carry on from where they are when a setting changes.
struct Cloud {
  std::vector<Point> states;
  int step = 0;      ///< The next one to take, which sets the phase of a drive.
  double reach = 0;  ///< How far from the origin the portrait shows.
  bool operator==(const Cloud&) const = default;
};

/// A change that the user makes to the state in mid-rollout.
struct Poke {
  int time = 0;
  std::vector<Point> places;  ///< The pixels that were painted, or where a pair is kicked to.
  int part = 0;               ///< The channel that was painted on, or which random kick it is.
  float strength = 0.5F;      ///< As a share of the state's size.

  bool operator==(const Poke&) const = default;
};

/// Where in a run the user is looking.
struct Cursor {
  int sample = 0;
  int time = 0;
  std::vector<Stroke> sketch;  ///< When it is not empty, it takes the sample's place.
  int layer = 0;
  int unit = 0;
  std::vector<Point> launches;  ///< Where the user has started trajectories in a portrait.
  Cloud cloud;                  ///< When it is empty, a view scatters one at time 0.
  int mode = -1;                ///< Or the leading one that the output sees.
  std::optional<Settings>
      analysis;  ///< How the modes of a run are analysed, where it has no such settings itself.
  std::optional<Image> picture;  ///< It takes the sample's place, as a sketch does.

  std::optional<Poke> poke;  ///< Without one, the views of a poke make their own.

  bool operator==(const Cursor&) const = default;
};

/// All that a view may depend on.
struct Scene {
  std::shared_ptr<const Run> run;
  Settings settings;  ///< The run's, or what the user is trying on its frozen model.
  Cursor cursor;
  std::stop_token stop;  ///< A view that takes long throws Cancelled when this asks.
};

/// A named figure of a run. The window, `reclab export` and the tests share these.
struct View {
  std::string name;
  Text title;
  /// Throws InputError when the run holds nothing to draw it from.
  Figure (*draw)(const Scene&) = nullptr;
  /// Whether it is of this kind of task at all, and so is worth offering.
  bool (*applies)(const Settings&) = [](const Settings&) { return true; };
};

inline std::vector<View> concatenated(std::vector<View> views, const std::vector<View>& more) {
  views.insert(views.end(), more.begin(), more.end());
  return views;
}

}  // namespace reclab
