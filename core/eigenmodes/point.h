#pragma once

#include "core/analysis/modes.h"
#include "core/training/system.h"

namespace reclab::eigenmodes {

using Vector = Dynamics::Vector;

/// A model of any system, with its weights held still.
struct Host {
  const System* system = nullptr;
  Settings settings;
  std::vector<float> weights;
  uint64_t seed = 0;
  std::stop_token stop;

  [[nodiscard]] std::unique_ptr<Dynamics> dynamics(Split split, int sample) const {
    return system->dynamics({settings, weights, seed, split, sample});
  }
};

/// One sample going through a host.
struct Passage {
  Passage(Host host, Split split, int sample);

  /// The step whose input stands for step `t`: after the last, that one is held.
  [[nodiscard]] int input_step(int t) const { return std::min(t, dynamics->steps() - 1); }

  Host host;
  Split split;
  int sample;
  std::unique_ptr<Dynamics> dynamics;
  std::vector<Vector> states;  ///< Before each step, and after the last.
};

/// A host linearised at one state of a passage.
struct OperatingPoint {
  /// Throws InputError where there are no modes to find.
  OperatingPoint(std::shared_ptr<const Passage> passage, int t, const std::stop_token& stop);
  OperatingPoint(const OperatingPoint&) = delete;
  OperatingPoint& operator=(const OperatingPoint&) = delete;

  [[nodiscard]] const Dynamics& dynamics() const { return *passage->dynamics; }
  [[nodiscard]] const Vector& state() const { return passage->states[t]; }
  /// C·vector.
  [[nodiscard]] Phasors seen(const Phasors& vector) const;

  /// Throws InputError when it has no eigenvectors of its own, or the output does not see it.
  [[nodiscard]] Mode visible_mode(int index) const;
  /// The first that is visible. Throws InputError, with the leading one's reason, when none is.
  [[nodiscard]] int leading_index() const;
  [[nodiscard]] Mode leading_mode() const { return visible_mode(leading_index()); }

  std::shared_ptr<const Passage> passage;
  int t;
  Jacobian jacobian;
  Modes modes;
  std::vector<Vector> readout;  ///< C, by rows.
};

/// The Jacobian of the readout, by rows.
std::vector<Vector> readout_slopes(const Dynamics& dynamics, Vector state);

/// A point in each of the first `count` samples, between a quarter and a half of the way along. Those that
/// have no leading mode are left out. Throws InputError, with the last reason, when all are.
std::vector<std::unique_ptr<OperatingPoint>> typical_points(const Host& host, Split split, int count);

}  // namespace reclab::eigenmodes
