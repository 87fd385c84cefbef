#include "core/router/subject.h"

#include "core/forecast/parameters.h"
#include "core/router/backend.h"
#include "core/router/mechanism.h"
#include "core/router/parameters.h"
#include "core/sequence/sample_on_show.h"

namespace reclab::router {
namespace {

std::vector<Route> routes_from(const Scene& scene, const Latch& latch, int first, int count) {
  require_experts(scene.settings);
  if (!learns(scene.settings)) {
    std::vector<Route> routes(count);
    for (int i = 0; i < count; ++i)
      routes[i] =
          NoisyEvidence(scene.settings, scene.run->seed, Split::Validation, first + i).followed_by(latch);
    return routes;
  }
  Router router(scene.settings);
  router.latch = latch;
  const auto task = open_routed_task(scene.settings, scene.run->seed);
  // The windows of a series overlap, so those of a survey are spread over the split.
  const int size = task->size(Split::Validation);
  if (size == 0) throw InputError(TR("The run's excerpt holds no whole window."));
  const int stride = forecast::forecasts(scene.settings) ? std::max(1, size / count) : 1;
  return routes_of(router, scene.run->latest->weights,
                   {std::min(count, size),
                    [&](int index) { return task->sequence(Split::Validation, first + index * stride, 0); }});
}

}  // namespace

std::vector<Route> routes_under(const Scene& scene, const Latch& latch) {
  return routes_from(scene, latch, 0, kSurveyedSamples);
}

std::shared_ptr<const Survey> survey_on_show(const Scene& scene) {
  static Memo<sequence::SampleKey, Survey> surveys;
  return surveys.get(sequence::sample_key({scene.run, scene.settings}),
                     [&] { return Survey(scene.settings, routes_under(scene, Latch(scene.settings))); });
}

Sequence sequence_on_show(const Scene& scene) {
  return sequence::sample_on_show(*open_routed_task(scene.settings, scene.run->seed), scene.cursor);
}

Route route_on_show(const Scene& scene) {
  const int samples = open_routed_task(scene.settings, scene.run->seed)->size(Split::Validation);
  return routes_from(scene, Latch(scene.settings), within(scene.cursor.sample, samples, TR("The sample")), 1)
      .front();
}

void require_experts(const Settings& settings) {
  if (is_gru(settings)) throw InputError(TR("A GRU has no experts, and makes no choice."));
}

}  // namespace reclab::router
