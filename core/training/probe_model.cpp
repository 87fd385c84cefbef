#include "core/training/probe_model.h"

#include "core/numerics/vector_target.h"

namespace reclab {
namespace {

class ProbeModel final : public Model {
 public:
  explicit ProbeModel(std::function<Evaluation(const Settings&)> measure) : measure_(std::move(measure)) {}

  [[nodiscard]] int64_t training_samples() const override { return 0; }

  std::vector<std::string> metric_names(const Settings& settings) override {
    return names_of(measure_(settings).metrics);
  }

  Readings differentiate(std::span<const float> /*weights*/, const Settings& /*settings*/, int64_t /*step*/,
                         std::span<float> /*gradient*/) override {
    throw InputError(nothing_to_train());
  }

  Readings validate(std::span<const float> /*weights*/, const Settings& /*settings*/) override {
    throw InputError(nothing_to_train());
  }

  Evaluation evaluate(std::span<const float> /*weights*/, const Settings& settings,
                      const Monitor& monitor) override {
    if (!monitor(0)) throw Cancelled();
    return measure_(settings);
  }

 private:
  static Text nothing_to_train() { return TR("With task.kind = none there is nothing to train."); }

  std::function<Evaluation(const Settings&)> measure_;
};

}  // namespace

std::unique_ptr<Model> make_probe_model(std::function<Evaluation(const Settings&)> measure) {
  return std::make_unique<ProbeModel>(std::move(measure));
}

}  // namespace reclab
