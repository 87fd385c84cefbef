#include "core/router/latch.h"

#include <cmath>

#include "core/numerics/lanes-inl.h"
#include "core/router/parameters.h"

namespace reclab::router {

Latch::Latch(const Settings& settings)
    : routing(is_gru(settings) ? Routing::Soft : settings.choice<Routing>(kRouting)),
      on(static_cast<float>(settings.real(kOn))),
      off(static_cast<float>(settings.real(kOff))),
      leak(static_cast<float>(1 / settings.real(kScoreTime))) {
  settings.require_order();
  if (on - off < 1e-4F) throw InputError(TR("router.on must be at least 0.0001 above router.off."));
}

double Latch::leak_bound() const {
  return band() > 0 ? std::log(double{on} / off) / -std::log1p(-double{leak}) : 0;
}

Latch Latch::with_band(double width) const {
  Latch other = *this;
  other.routing = Routing::Hysteresis;
  other.on = static_cast<float>((on + off + width) / 2);
  other.off = static_cast<float>((on + off - width) / 2);
  return other;
}

Route follow(const Latch& latch, int experts, std::span<const float> evidence) {
  Route route{experts};
  std::vector<float> scores(experts, 1.0F / static_cast<float>(experts));
  int active = 0;
  for (auto given = evidence.begin(); given != evidence.end();) {
    for (float& score : scores) score = HWY_NAMESPACE::relaxed(score, *given++, latch.leak);
    route.scores.insert(route.scores.end(), scores.begin(), scores.end());
    route.active.push_back(active = latch.next_active(scores, active));
  }
  return route;
}

}  // namespace reclab::router
