#include "core/stieltjes/subject.h"

#include "core/sequence/network.h"
#include "core/sequence/sample_on_show.h"
#include "core/stieltjes/model.h"

namespace reclab::stieltjes {

std::vector<float> weights_on_show(const Scene& scene) {
  return learns(scene.settings) ? scene.run->latest->weights
                                : Stack(scene.settings).initial_weights(scene.run->seed);
}

std::shared_ptr<const TracedSample> traced_sample(const Scene& scene) {
  static Memo<sequence::SampleKey, TracedSample> samples;
  return samples.get(sequence::sample_key(scene), [&] {
    TracedSample sample{
        Stack(scene.settings),
        sequence::sample_on_show(*open_timed_task(scene.settings, scene.run->seed), scene.cursor)};
    require_room(sample.stack);
    sample.trace = trace(sample.stack, weights_on_show(scene), sample.sequence);
    for (const Moment& moment : sample.sequence.clock) {
      sample.wall_times.push_back(sample.wall_times.back() + moment.wait);
      sample.readings.push_back(sample.readings.back() + moment.mass);
    }
    return sample;
  });
}

int chosen_layer(const Scene& scene) {
  return within(scene.cursor.layer, scene.settings.integer(sequence::kLayers), TR("The layer"));
}

}  // namespace reclab::stieltjes
