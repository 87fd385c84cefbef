#pragma once

#include "core/eigenmodes/point.h"
#include "core/numerics/random.h"

namespace reclab::eigenmodes {

// In the order of their parameters' choices.
enum class Score { Searched, Corrected, Original, Right, Saliency, Magnitude, Random };
enum class Grouping { Coordinates, Pairs, Patches, Channels, Weights };
constexpr int kScores = 7;

Text score_title(Score score);

/// The coordinates of each actuator, in the state or in the flat weights.
using Groups = std::vector<std::vector<int>>;
/// Throws InputError when the model has no such groups.
Groups groups_of(const Passage& passage, Grouping grouping);
/// "17", "channel 2, patch 3,5" or "layer0/drive/matrix".
Text group_name(const Passage& passage, Grouping grouping, int group);

/// The places of the k highest, highest first. Throws InputError when there are fewer than k.
std::vector<int> top(const std::vector<double>& scores, int k);

/// What each group of actuators can do to the output through one mode. They are driven at the mode's
/// frequency, along the conjugate of its left eigenvector.
class Leverage {
 public:
  /// The response is that after `horizon` steps, or with 0 the steady one, for which the Jacobian must be
  /// dense and stable.
  Leverage(const OperatingPoint& point, Mode mode, Grouping grouping, int horizon,
           const std::stop_token& stop = {});

  [[nodiscard]] const Mode& mode() const { return mode_; }
  [[nodiscard]] int size() const { return static_cast<int>(groups_.size()); }
  /// `key` is for a random score.
  [[nodiscard]] std::vector<double> scores(Score score, RandomKey key) const;
  [[nodiscard]] std::vector<int> select(Score score, int k, RandomKey key) const;
  /// ‖C·(z·I − J)⁻¹·B·a‖ for z = λ/|λ|, with ‖a‖ = 1 on the chosen groups.
  [[nodiscard]] double gain(const std::vector<int>& chosen) const;
  /// B·a: what that injection adds to the state.
  [[nodiscard]] Phasors injection(const std::vector<int>& chosen) const;

 private:
  /// Bᵀ·vector.
  [[nodiscard]] Phasors at_actuators(const Phasors& vector) const;
  [[nodiscard]] std::vector<double> lengths(const Phasors& vector) const;
  [[nodiscard]] std::vector<int> swapped(std::vector<int> chosen) const;

  const OperatingPoint& point_;
  Mode mode_;
  bool of_weights_;
  int horizon_;
  Groups groups_;
  Phasors left_;
  std::vector<double> footprints_;  ///< The length of each group's part of the left eigenvector.
  std::vector<Phasors> responses_;  ///< [group][output], to that part.
};

}  // namespace reclab::eigenmodes
