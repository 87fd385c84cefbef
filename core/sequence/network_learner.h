#pragma once

#include "core/sequence/backend.h"
#include "core/sequence/model.h"

namespace reclab::sequence {

/// A learner for the network that some settings describe.
class NetworkLearner final : public Learner {
 public:
  using Describe = Network (*)(const Settings&);
  using Measure = void (*)(const Network&, std::span<const float> weights, const Batch& tested, Evaluation&);

  NetworkLearner(Describe describe, Measure measure, Device device)
      : describe_(describe), measure_(measure), backend_(make_backend(device)) {}

  Answers answer(std::span<const float> weights, const Settings& settings, int64_t /*step*/,
                 const Batch& batch, std::span<float> gradient) override {
    return backend_->answer(describe_(settings), weights, batch, gradient);
  }
  void measure(std::span<const float> weights, const Batch& tested, Evaluation& evaluation) override {
    measure_(describe_(evaluation.settings), weights, tested, evaluation);
  }

 private:
  Describe describe_;
  Measure measure_;
  std::unique_ptr<Backend> backend_;
};

}  // namespace reclab::sequence
