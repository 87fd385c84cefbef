#include "core/eigenmodes/subject.h"

#include "core/eigenmodes/parameters.h"
#include "core/registry.h"
#include "core/sequence/sample_on_show.h"
#include "core/training/views.h"

namespace reclab::eigenmodes {

Host host_of(const Scene& scene) {
  return {&find_system(scene.run->experiment.system), scene.settings, scene.run->latest->weights,
          scene.run->seed, scene.stop};
}

std::shared_ptr<const Passage> passage_of(const Scene& scene) {
  static Memo<sequence::SampleKey, Passage> passages;
  // The analysis's own settings change no state, and what is remembered must outlive this scene's request to
  // stop.
  Scene bare{scene.run, scene.settings, {.sample = scene.cursor.sample}};
  for (const Parameter* knob : parameters_of(analysis_schema())) {
    if (bare.settings.has(*knob)) bare.settings.set(*knob, knob->initial);
  }
  return passages.get(sequence::sample_key(bare),
                      [&] { return Passage(host_of(bare), Split::Validation, bare.cursor.sample); });
}

std::shared_ptr<const OperatingPoint> point_of(const Scene& scene) {
  static Memo<std::pair<std::shared_ptr<const Passage>, int>, std::shared_ptr<const OperatingPoint>> points;
  const auto passage = passage_of(scene);
  const int t = within(scene.cursor.time,
                       std::max(passage->dynamics->steps(), passage->host.system->steps(scene.settings)) + 1,
                       TR("The time"));
  return *points.get({passage, t},
                     [&] { return std::make_shared<const OperatingPoint>(passage, t, scene.stop); });
}

int mode_index(const Scene& scene) {
  const auto point = point_of(scene);
  if (scene.cursor.mode >= 0)
    return within(scene.cursor.mode, std::ssize(point->modes.values()), TR("The mode"));
  try {
    return point->leading_index();
  } catch (const InputError&) {
    return 0;
  }
}

Focus::Focus(const Scene& scene)
    : analysis(analysis_settings(scene)),
      attack(analysis),
      point(point_of(scene)),
      leverage(*point, point->visible_mode(mode_index(scene)), attack.grouping, attack.horizon, scene.stop),
      score(analysis.choice<Score>(kScore)),
      key(RandomKey(scene.run->seed, "random actuators").with(scene.cursor.sample).with(0)),
      chosen(leverage.select(score, attack.k, key)) {}

std::shared_ptr<const Focus> focus_of(const Scene& scene) {
  static Memo<std::tuple<std::shared_ptr<const OperatingPoint>, int, Settings>, Focus> held;
  return held.get({point_of(scene), scene.cursor.mode, analysis_settings(scene)},
                  [&] { return Focus(scene); });
}

Text point_provenance(const Scene& scene) {
  return TR("step %1 of %2")
      .arg(passage_of(scene)->input_step(scene.cursor.time))
      .arg(sample_provenance(scene));
}

}  // namespace reclab::eigenmodes
