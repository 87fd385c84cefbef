#include "core/photonic/model.h"

#include "core/data/corruption.h"
#include "core/photonic/fates.h"
#include "core/photonic/parameters.h"
#include "core/photonic/questions.h"
#include "core/training/parameters.h"
#include "core/training/sample_order.h"

namespace reclab::photonic {
namespace {

class Classifier final : public Model {
 public:
  Classifier(std::shared_ptr<const ImageSet> images, std::unique_ptr<Backend> backend, uint64_t seed)
      : images_(std::move(images)),
        backend_(std::move(backend)),
        seed_(seed),
        order_(seed, images_->size(Split::Training)) {}

  [[nodiscard]] int64_t training_samples() const override { return images_->size(Split::Training); }

  std::vector<std::string> metric_names(const Settings& settings) override {
    const std::vector<float> weights = initial_weights(Machine(settings), seed_);
    const Frozen untrained{*backend_, weights, settings, *images_, seed_};
    Evaluation trial = survey(untrained, Split::Validation, 1, [](double) { return true; });
    record_fates(untrained, Split::Validation, 1, trial, [](double) { return true; });
    record_machine(untrained, trial);
    std::vector<std::string> names = names_of(trial.metrics);
    names.emplace_back("transitions_by_pass");
    return names;
  }

  Readings differentiate(std::span<const float> weights, const Settings& settings, int64_t step,
                         std::span<float> gradient) override {
    const std::vector<int32_t> indices = order_.batch(step, settings.integer(kBatch));
    const RandomKey question_key = RandomKey(seed_, "training question").with(step);
    const RandomKey shift_key = RandomKey(seed_, "shift").with(step);
    const auto example = [&](int sample) {
      const Image image = randomly_shifted(images_->image(Split::Training, indices[sample]),
                                           settings.integer(kShift), shift_key.with(sample));
      return Example{ask_as_in_training(image, settings, question_key.with(sample)),
                     images_->label(Split::Training, indices[sample])};
    };
    const int passes = draw_recurrences(settings, seed_, step);
    const Machine machine(settings);
    const Batch batch{static_cast<int>(indices.size()), example};
    const std::vector<float> shares = supervision(passes, settings.real(kIntermediateWeight));
    const BatchScore score = gradient.empty()
                                 ? score_of(machine, weights, batch, shares)
                                 : backend_->differentiate(machine, weights, batch, shares, gradient);
    return {score.loss,
            "nat",
            {{"accuracy", "1", score.accuracy}, {"recurrences", "passes", static_cast<double>(passes)}}};
  }

  Readings validate(std::span<const float> weights, const Settings& settings) override {
    // Tuning goes by this, so it must not see a family that training holds out.
    const Batch batch =
        held_out_batch(*images_, Split::Validation, 0, std::min(500, images_->size(Split::Validation)),
                       settings, seed_, ask_as_in_training);
    const auto passes = static_cast<int>(settings.integer(kRecurrences));
    const BatchScore score =
        score_of(Machine(settings), weights, batch, supervision(passes, settings.real(kIntermediateWeight)));
    return {score.loss, "nat", {{"accuracy", "1", score.accuracy}}};
  }

  Evaluation evaluate(std::span<const float> weights, const Settings& settings,
                      const Monitor& monitor) override {
    return final_evaluation({*backend_, weights, settings, *images_, seed_}, monitor);
  }

 private:
  BatchScore score_of(const Machine& machine, std::span<const float> weights, const Batch& batch,
                      std::span<const float> shares) {
    const auto passes = static_cast<int>(shares.size());
    BatchScore sum;
    for (const Trajectory& trajectory : backend_->trace(machine, weights, batch, passes, Keep::Summaries)) {
      for (int pass = 0; pass < passes; ++pass) {
        sum.loss -= shares[pass] * log_probabilities(trajectory.frames[pass + 1].detectors,
                                                     machine.logit_scale)[trajectory.label];
      }
      if (prediction(trajectory.frames.back().detectors) == trajectory.label) ++sum.accuracy;
    }
    return {sum.loss / batch.size, sum.accuracy / batch.size};
  }

  std::shared_ptr<const ImageSet> images_;
  std::unique_ptr<Backend> backend_;
  uint64_t seed_;
  SampleOrder order_;
};

}  // namespace

std::unique_ptr<Model> make_model(std::shared_ptr<const ImageSet> images, std::unique_ptr<Backend> backend,
                                  uint64_t seed) {
  return std::make_unique<Classifier>(std::move(images), std::move(backend), seed);
}

int draw_recurrences(const Settings& settings, uint64_t seed, int64_t step) {
  const auto largest = static_cast<int>(settings.integer(kRecurrences));
  std::vector<int> choices{largest};
  for (int passes = 1; settings.flag(kVaryRecurrences) && passes < largest; passes *= 2)
    choices.push_back(passes);
  return choices[Random(RandomKey(seed, "recurrences").with(step)).below(std::ssize(choices))];
}

std::vector<float> supervision(int passes, double intermediate_weight) {
  std::vector<float> weights(passes - 1, static_cast<float>(intermediate_weight / std::max(1, passes - 1)));
  weights.push_back(1);
  return weights;
}

}  // namespace reclab::photonic
