#pragma once

#include <algorithm>
#include <span>

#include "core/config/settings.h"

namespace reclab::router {

constexpr int kMostExperts = 8;

enum class Routing { Hysteresis, Hard, Soft };

inline int leader(std::span<const float> scores) {
  return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

/// The leaky scores, and the choice that is made of them. Every score starts equal, with expert 0 active.
struct Latch {
  /// Throws InputError unless η_on is above η_off.
  explicit Latch(const Settings& settings);

  /// Under soft routing all experts take part, and the active one is only the leader.
  [[nodiscard]] int next_active(std::span<const float> scores, int active) const {
    if (routing != Routing::Hysteresis) return leader(scores);
    // A score that reaches η_on is then not the active one, which is at most η_off.
    if (scores[active] > off) return active;
    const int rival = leader(scores);
    return scores[rival] >= on ? rival : active;
  }
  /// Δη, which only hysteresis has.
  [[nodiscard]] double band() const { return routing == Routing::Hysteresis ? double{on} - off : 0; }
  /// The steps that a score needs to leak from η_on down to η_off.
  [[nodiscard]] double leak_bound() const;
  /// The same about the same middle.
  [[nodiscard]] Latch with_band(double width) const;

  Routing routing;
  float on;
  float off;
  float leak;  ///< 1/τ_h.
};

/// What a router did along one sequence.
struct Route {
  int experts = 0;
  std::vector<float> scores;     ///< [step, expert].
  std::vector<int32_t> active;   ///< [step].
  std::vector<int32_t> regimes;  ///< The truth, where there is one.
  std::vector<float> outputs;    ///< [step, output], of a network.
  double mse = 0;

  [[nodiscard]] int steps() const { return static_cast<int>(active.size()); }
  [[nodiscard]] std::span<const float> scores_at(int step) const {
    return std::span(scores).subspan(static_cast<size_t>(step) * experts, experts);
  }
};

/// The route under `evidence`, which is [step, expert] and sums to one in each step.
Route follow(const Latch& latch, int experts, std::span<const float> evidence);

}  // namespace reclab::router
