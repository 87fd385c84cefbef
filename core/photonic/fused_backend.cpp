#include "core/numerics/thread_pool.h"
#include "core/numerics/vector_target.h"
#include "core/photonic/shot_noise.h"
#include "core/photonic/volume.h"
#include "core/training/gradient_blocks.h"

namespace reclab::photonic {
namespace {

// One sample goes through every pass and straight back, while its tape is still in cache.
BatchScore add_sample_gradient(const Volume& volume, const Example& example,
                               std::span<const float> supervision, float share, float* gradient) {
  const int passes = static_cast<int>(supervision.size());
  const int pass_fields = volume.tape_fields() + 1;
  float* flow = volume.scratch(2 + passes * pass_fields);
  float* work = flow + volume.field_size();
  const auto tape = [&](int pass) { return flow + (2 + pass * pass_fields) * volume.field_size(); };
  const auto output = [&](int pass) { return tape(pass + 1) - volume.field_size(); };
  for (int pass = 0; pass < passes; ++pass) {
    volume.inject(example.question, pass, pass > 0 ? output(pass - 1) : nullptr, tape(pass));
    volume.forward(example.question, pass, tape(pass), output(pass));
  }

  BatchScore score;
  const float scale = volume.machine().logit_scale;
  std::fill_n(flow, volume.field_size(), 0.0F);
  for (int pass = passes - 1; pass >= 0; --pass) {
    const Scores detected = volume.detect(output(pass));
    if (pass == passes - 1) score.accuracy = prediction(detected) == example.label ? 1 : 0;
    const Scores logs = log_probabilities(detected, scale);
    score.loss -= supervision[pass] * logs[example.label];
    Scores at_detectors{};
    for (int k = 0; k < kClasses; ++k) {
      at_detectors[k] =
          share * supervision[pass] * scale * (std::exp(logs[k]) - (k == example.label ? 1.0F : 0.0F));
    }
    volume.detect_adjoint(output(pass), at_detectors, flow);
    volume.adjoint(pass, tape(pass), flow, work, gradient);
  }
  return score;
}

Frame observe(const Volume& volume, const float* field, const float* previous, Keep keep) {
  Frame frame{volume.detect(field), volume.distance(field, nullptr), volume.distance(field, previous)};
  if (keep == Keep::Summaries) return frame;
  frame.field.reserve(volume.machine().voxels());
  for (int channel = 0; channel < volume.machine().channels; ++channel) {
    const float* re = field + channel * kChannelStride;
    for (int pixel = 0; pixel < kImagePixels; ++pixel)
      frame.field.emplace_back(re[pixel], re[kPlaneStride + pixel]);
  }
  return frame;
}

Trajectory trace_sample(const Volume& volume, const Example& example, int passes, Keep keep) {
  float* state = volume.scratch(5);
  float* next = state + volume.field_size();
  float* work = next + volume.field_size();
  volume.inject(example.question, 0, nullptr, state);
  Trajectory trajectory{example.label, {observe(volume, state, state, keep)}};
  for (int pass = 0; pass < passes; ++pass) {
    volume.inject(example.question, pass, pass > 0 ? state : nullptr, work);
    volume.forward_only(example.question, pass, work, next);
    trajectory.frames.push_back(observe(volume, next, state, keep));
    std::swap(state, next);
  }
  count_photons(volume.machine(), example.question, trajectory);
  return trajectory;
}

class FusedBackend final : public Backend {
 public:
  BatchScore differentiate(const Machine& machine, std::span<const float> weights, const Batch& batch,
                           std::span<const float> supervision, std::span<float> gradient) override {
    const Volume volume(machine, weights);
    const float share = 1.0F / static_cast<float>(batch.size);
    std::vector<BatchScore> scores(batch.size);
    const auto add_sample = [&](int sample, float* sum) {
      scores[sample] = add_sample_gradient(volume, batch.example(sample), supervision, share, sum);
    };
    at_coefficients_.resize(volume.coefficients().size());
    blocks_.sum(batch.size, add_sample, at_coefficients_);
    volume.to_weight_gradient(at_coefficients_, gradient);
    BatchScore total;
    for (const BatchScore& score : scores) total = {total.loss + score.loss, total.accuracy + score.accuracy};
    return {total.loss / batch.size, total.accuracy / batch.size};
  }

  std::vector<Trajectory> trace(const Machine& machine, std::span<const float> weights, const Batch& batch,
                                int passes, Keep keep) override {
    const Volume volume(machine, weights);
    std::vector<Trajectory> trajectories(batch.size);
    parallel_for(batch.size, [&](int sample) {
      trajectories[sample] = trace_sample(volume, batch.example(sample), passes, keep);
    });
    return trajectories;
  }

 private:
  GradientBlocks blocks_;
  std::vector<float> at_coefficients_;
};

}  // namespace

std::unique_ptr<Backend> make_fused_backend() { return std::make_unique<FusedBackend>(); }

}  // namespace reclab::photonic
