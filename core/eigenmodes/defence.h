#pragma once

#include "core/eigenmodes/red_team.h"

namespace reclab::eigenmodes {

/// For each group, |λ|·Σ Re(wᵢ·vᵢ): damping it by γ moves |λ| inward by about γ times this.
std::vector<double> inward_shares(const Mode& mode, const Groups& groups);

/// Damping on the groups that move one mode inward most.
struct Damping {
  /// Throws InputError for groups of weights, which are no part of the state.
  Damping(const OperatingPoint& point, const Mode& mode, const Settings& analysis);

  std::vector<int> groups;
  Integers coordinates;
  std::vector<float> retention;
  double predicted_modulus = 0;
};

struct DampedModes {
  DampedModes(const OperatingPoint& point, const Mode& mode, const Damping& damping,
              const std::stop_token& stop);

  Spectrum values;
  /// The one nearest to the prediction. Only for a small γ is it certain that the mode has become this one.
  Phasor reached;
};

/// Adds the gradient of weight·Σ max(0, |λ| − radius)² over the leading modes at one point, and returns that
/// sum.
double add_mode_penalty(const OperatingPoint& point, double weight, double radius, std::span<float> gradient);

enum class Defence {
  DampingByMode,
  DampingBySaliency,
  DampingAtRandom,
  Uniform,
  PruningByMode,
  PruningByMagnitude,
  PruningAtRandom
};
constexpr int kDefences = 7;
/// The γ that defences are tried with, unless the user sets one.
constexpr double kTriedDamping = 0.25;

/// As metrics spell it.
std::string defence_name(Defence defence);
Text defence_title(Defence defence);

struct Trial {
  double amplification_removed =
      0;                     ///< The share of the gain, against an attacker who analyses the defended model.
  double accuracy_lost = 0;  ///< In a regression, the loss gained.
};

/// Tries defences on a host of this system. Their coordinates are chosen on the validation split.
class DefenceBench {
 public:
  /// The damping defences take `damping` from each of their coordinates, and the uniform one spreads as much
  /// over all.
  DefenceBench(Host host, const Attack& attack, double damping, Split split, int points);

  [[nodiscard]] bool classifies() const { return undefended_.classifies; }
  [[nodiscard]] Settings defended(Defence defence, int budget) const;
  [[nodiscard]] Trial trial(Defence defence, int budget) const;
  [[nodiscard]] Trial trial(const Host& defended) const;

 private:
  struct Standing {
    double amplification = 0;
    double quality = 0;  ///< The accuracy, or minus the loss.
    bool classifies = false;
  };
  [[nodiscard]] Standing standing_of(const Host& host) const;

  Host host_;
  Attack attack_;
  double damping_;
  Split split_;
  int points_;
  std::vector<double> inward_, saliency_, smallness_;
  Standing undefended_;
};

/// The geometric mean over points of the gain that the searched actuators get through the best of the leading
/// modes.
double amplification(const std::vector<std::unique_ptr<OperatingPoint>>& points, const Attack& attack);

}  // namespace reclab::eigenmodes
