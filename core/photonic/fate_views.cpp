#include <fmt/format.h>

#include "core/data/corruption.h"
#include "core/figure/memo.h"
#include "core/photonic/fates.h"
#include "core/photonic/frame_panels.h"
#include "core/photonic/parameters.h"
#include "core/photonic/view_parts.h"
#include "core/photonic/views.h"

namespace reclab::photonic {
namespace {

constexpr int kSamples = 200;

std::shared_ptr<const std::vector<Followed>> followed_in(const Scene& scene) {
  static Memo<std::pair<std::shared_ptr<const Checkpoint>, Settings>, std::vector<Followed>> memo;
  return memo.get({scene.run->latest, scene.settings},
                  [&] { return on_validation(follow_samples, scene, scene.settings, kSamples); });
}

/// A kind of example, and the rule that picks it.
struct Kind {
  Text title;
  bool (*includes)(const Followed&);
};

std::vector<Panel> gallery_row(const Scene& scene, const Kind& kind, const std::vector<Followed>& all) {
  std::vector<int> members;
  for (int sample = 0; sample < std::ssize(all); ++sample) {
    if (kind.includes(all[sample])) members.push_back(sample);
  }
  const Text title = TR("%1: %2 of %3").arg(kind.title).arg(members.size()).arg(all.size());
  if (members.empty()) {
    const Images nothing;
    return {{title, nothing}, {{}, nothing}, {{}, Plot{pass_axis(kLastFrame), {TR("intensity")}}}};
  }
  Scene example{scene.run, scene.settings, {members.front()}};
  example.settings.set(kPhotons, 0);
  const auto journey = journey_of(example);
  std::vector<Panel> row{filmstrip_panel(scene, *journey, std::nullopt), phase_strip_panel(*journey),
                         detector_history_panel(scene, *journey)};
  // The detectors' curves go on to S₃₂, and the strips need the room.
  for (const int strip : {0, 1}) {
    auto& images = std::get<Images>(row[strip].content);
    images.tiles.pop_back();
    --images.columns;
  }
  row[0].title = title;
  row[1].title =
      TR("Phase of sample %1 (label: %2)").arg(members.front()).arg(name_of(scene, *journey->label));
  for (Series& series : std::get<Plot>(row[2].content).series)
    series.links.assign(series.x.size(), fmt::format("{}", fmt::join(members, ",")));
  return row;
}

}  // namespace

Figure fates_view(const Scene& scene) {
  const auto all = followed_in(scene);
  const Axis fates = category_axis(TR("fate at pass 32"), kFates,
                                   [](int index) { return fate_title(static_cast<Fate>(index)); });
  Series shares{{}, Mark::Bars, 0};
  for (int index = 0; index < kFates; ++index) {
    shares.x.push_back(index);
    shares.y.push_back(100 * share_of(*all, static_cast<Fate>(index)));
  }
  return {TR("How trajectories end"),
          validation_provenance(scene, kSamples),
          {{TR("Trajectories (validation)"), Plot{fates, {TR("samples (%)"), Range{0, 105}}, {shares}}}}};
}

Figure repair_view(const Scene& asked) {
  // A clean image has nothing to repair. The title names the corruption that stands in for it.
  Scene scene = asked;
  if (scene.settings.real(kCorruptionSeverity) == 0)
    scene.settings.set(kCorruptionSeverity, hard_severity(scene.settings) / 2);
  const std::vector<double> distances = mean_distance_from_clean(*followed_in(scene));
  Series states{TR("state"),
                Mark::LineAndPoints,
                0,
                std::vector<double>(kLastFrame),
                {distances.begin() + 1, distances.end()}};
  std::iota(states.x.begin(), states.x.end(), 1);
  const Series question{TR("question"), Mark::DashedLine, 1, {1, kLastFrame}, {distances[0], distances[0]}};
  return {TR("How far a corrupted image's state is from its clean original's"),
          validation_provenance(scene, kSamples),
          {{TR("Repair of %1 (validation)").arg(describe_corruption(scene.settings)),
            Plot{pass_axis(kLastFrame), {TR("‖S − S clean‖ / ‖S clean‖")}, {states, question}}}}};
}

Figure gallery_view(const Scene& scene) {
  const std::array kinds{
      Kind{TR("Recurrence succeeds"),
           [](const Followed& one) {
             return one.answers.front() != one.label && one.answers.back() == one.label;
           }},
      Kind{TR("Recurrence fails"), [](const Followed& one) { return one.answers.back() != one.label; }},
      Kind{TR("The answer flips"), [](const Followed& one) { return answer_changes(one.answers) >= 3; }},
      Kind{TR("The state converges"),
           [](const Followed& one) { return one.behaviour.fate == Fate::Converged; }},
      Kind{TR("The state cycles"), [](const Followed& one) { return one.behaviour.fate == Fate::Cycle; }}};
  const auto all = followed_in(scene);
  Figure gallery{TR("The first sample of each kind"), validation_provenance(scene, kSamples), {}, 3};
  for (const Kind& kind : kinds)
    std::ranges::move(gallery_row(scene, kind, *all), std::back_inserter(gallery.panels));
  return gallery;
}

}  // namespace reclab::photonic
