// What makes the machine a physical one, and the experiment a fair one.
#include <gmock/gmock.h>

#include <set>

#include "core/photonic/evaluation.h"
#include "core/photonic/model.h"
#include "core/photonic/realisation.h"
#include "tests/support/machines.h"

namespace reclab::photonic {
namespace {

using namespace reclab::testing;
using Complexes = std::vector<std::complex<float>>;

std::vector<Frame> frames_of(const Machine& machine, std::span<const float> weights, const Example& example,
                             int passes) {
  return make_fused_backend()
      ->trace(machine, weights, {1, [&](int) { return example; }}, passes, Keep::Fields)[0]
      .frames;
}

TEST(Physics, AChangedPixelAffectsItsLightConeAndNothingElse) {
  const Machine machine(photonic_settings({"photonic.reaches=1,2"}));
  const std::vector<float> weights = busy_weights(machine);
  // At the edges, light must not wrap round into the next row or the next channel.
  for (const int pixel : {0, kImageSide - 1, 13 * kImageSide + 14, 9 * kImageSide, kImagePixels - 1}) {
    Example changed = random_example(0);
    changed.question.image[pixel] += 1;
    const std::vector<Frame> before = frames_of(machine, weights, random_example(0), 3);
    const std::vector<Frame> after = frames_of(machine, weights, changed, 3);
    for (int t = 0; t <= 3; ++t) {
      int furthest = -1;
      for (int voxel = 0; voxel < machine.voxels(); ++voxel) {
        if (before[t].field[voxel] == after[t].field[voxel]) continue;
        const int at = voxel % kImagePixels;
        furthest = std::max({furthest, std::abs(at / kImageSide - pixel / kImageSide),
                             std::abs(at % kImageSide - pixel % kImageSide)});
      }
      EXPECT_EQ(furthest, 3 * t) << "pixel " << pixel << ", frame " << t;
    }
  }
}

TEST(Physics, TheReportedLightConeIsTheMeasuredOne) {
  const Machine machine(
      photonic_settings({"photonic.reaches=1,9,7", "photonic.channels=1", "photonic.detector_size=2"}));
  const std::vector<float> weights = initial_weights(machine, 0);
  int seen = 0;
  for (int pixel = 0; pixel < kImagePixels; ++pixel) {
    Example lit{{{}, RandomKey(0, "")}};
    lit.question.image[pixel] = 1;
    const Scores detected = frames_of(machine, weights, lit, 1)[1].detectors;
    seen += static_cast<int>(std::ranges::count_if(detected, [](float light) { return light > 0; }));
  }
  EXPECT_DOUBLE_EQ(machine.light_cone_share(), seen / (10.0 * kImagePixels));
  EXPECT_LT(machine.light_cone_share(), 1);
}

/// `weights` with the realisation's stencils and couplers, and with its amplifiers or without them.
std::vector<float> rebuilt(const Machine& machine, std::vector<float> weights, bool amplified) {
  const Realisation built = realise(machine, weights);
  const auto put = [&](int at, const Complexes& values, bool with_gain) {
    for (size_t i = 0; i < values.size(); ++i) {
      const std::complex<float> value =
          values[i] * (with_gain ? built.gains[i * built.gains.size() / values.size()] : 1.0F);
      weights[at + 2 * i] = value.real();
      weights[at + 2 * i + 1] = value.imag();
    }
  };
  put(machine.stencil_at(0, 0), built.stencils, false);
  put(machine.coupler_at(0), built.couplers, amplified);
  return weights;
}

TEST(Physics, PassiveElementsAndReportedGainsAreTheTrainedMachine) {
  const Machine machine(photonic_settings({}));
  const std::vector<float> weights = busy_weights(machine);
  EXPECT_LT(relative_error(frames_of(machine, rebuilt(machine, weights, true), random_example(0), 4)[4].field,
                           frames_of(machine, weights, random_example(0), 4)[4].field),
            1e-4);
}

/// The most that `apply` can amplify anything, by power iteration. apply(v, adjoint) is the map or its
/// adjoint.
template <class Apply>
double operator_norm(size_t size, const Apply& apply) {
  Complexes v(size);
  Random random(RandomKey(7, "start"));
  for (auto& entry : v) entry = {random.normal(), random.normal()};
  float length = 0;
  for (int i = 0; i < 200; ++i) {
    v = apply(apply(v, false), true);
    length = std::sqrt(
        std::accumulate(v.begin(), v.end(), 0.0F, [](float sum, auto z) { return sum + std::norm(z); }));
    for (auto& entry : v) entry /= length;
  }
  return std::sqrt(length);
}

Complexes through_stencil(const std::complex<float>* taps, int reach, const Complexes& in, bool adjoint) {
  Complexes out(kImagePixels);
  for (int pixel = 0; pixel < kImagePixels; ++pixel) {
    for (int tap = 0; tap < kStencilTaps; ++tap) {
      const int y = pixel / kImageSide + (tap / 3 - 1) * reach;
      const int x = pixel % kImageSide + (tap % 3 - 1) * reach;
      if (y < 0 || y >= kImageSide || x < 0 || x >= kImageSide) continue;
      const int source = y * kImageSide + x;
      out[adjoint ? source : pixel] += adjoint ? std::conj(taps[tap]) * in[pixel] : taps[tap] * in[source];
    }
  }
  return out;
}

TEST(Physics, NoPassiveElementAmplifiesWhateverTheWeights) {
  constexpr int kChannels = 3;
  const Machine machine(photonic_settings({"photonic.channels=3", "photonic.reaches=1,4"}));
  std::vector<float> weights = initial_weights(machine, 0);
  add_gaussian_noise(RandomKey(1, "wild"), 50, weights);
  const Realisation built = realise(machine, weights);
  for (const auto mask : built.masks) ASSERT_LE(std::abs(mask), 1 + 1e-6);
  for (int slice = 0; slice < machine.depth(); ++slice) {
    for (int channel = 0; channel < kChannels; ++channel) {
      const auto* taps = &built.stencils[(slice * kChannels + channel) * kStencilTaps];
      const double norm = operator_norm(kImagePixels, [&](const Complexes& v, bool adjoint) {
        return through_stencil(taps, machine.reaches[slice], v, adjoint);
      });
      // From below too: a needlessly dim stencil would overstate the gain.
      EXPECT_THAT(norm, ::testing::AllOf(::testing::Le(1), ::testing::Gt(0.85)));
    }
    const auto* matrix = &built.couplers[slice * kChannels * kChannels];
    const auto couple = [&](const Complexes& v, bool adjoint) {
      Complexes out(kChannels);
      for (int i = 0; i < kChannels * kChannels; ++i) {
        const int row = i / kChannels;
        const int column = i % kChannels;
        out[adjoint ? column : row] += adjoint ? std::conj(matrix[i]) * v[row] : matrix[i] * v[column];
      }
      return out;
    };
    EXPECT_NEAR(operator_norm(kChannels, couple), 1, 1e-4);
  }
}

TEST(Physics, WithoutAmplifiersAndPumpNoResponseAddsLight) {
  for (const std::string response : {"saturable", "kerr", "linear"}) {
    const Machine machine(photonic_settings({"photonic.response=" + response, "photonic.reaches=1"}));
    std::vector<float> weights = rebuilt(machine, initial_weights(machine, 0), false);
    std::fill_n(weights.begin(), machine.mask_weights(), 30.0F);
    const std::vector<Frame> frames = frames_of(machine, weights, random_example(0), 1);
    EXPECT_LE(frames[1].norm, frames[0].norm) << response;
    EXPECT_GT(frames[1].norm, 0.1 * frames[0].norm) << response;
  }
}

TEST(Physics, AClearVolumeGivesTheKnownValues) {
  const auto after = [](Assignments assignments, int passes) {
    assignments.insert(assignments.end(), {"photonic.channels=1", "photonic.reaches=1", "photonic.alpha=2",
                                           "photonic.detector_size=3"});
    const Machine machine(photonic_settings(assignments));
    std::vector<float> weights(weight_count(weight_layout(machine)));
    std::fill_n(weights.begin(), machine.mask_weights(), 30.0F);
    weights[machine.stencil_at(0, 0) + 8] = weights[machine.coupler_at(0)] = 1;
    Example grey = random_example(0);
    grey.question.image.fill(0.5F);
    return frames_of(machine, weights, grey, passes).back();
  };
  EXPECT_NEAR(after({}, 1).field[5].real(), 0.5 / 1.5, 1e-6);
  EXPECT_NEAR(std::arg(after({"photonic.response=kerr"}, 1).field[5]), 0.5, 1e-6);
  // The cavity starts dark, and Q enters once a pass.
  EXPECT_NEAR(after({"photonic.response=linear"}, 3).field[5].real(), 1.5, 1e-6);
  EXPECT_NEAR(after({"photonic.response=linear", "photonic.loss=0.36"}, 1).detectors[0], 9 * 0.25 * 0.64,
              1e-5);
  const Frame noisy = after({"photonic.response=linear", "photonic.noise=0.1"}, 1);
  EXPECT_NEAR(noisy.change, 0.1 * std::sqrt(2.0 * kImagePixels), 0.25);
}

TEST(Physics, TheParameterCountDoesNotDependOnT) {
  for (const int passes : {1, 8, 32}) {
    const Settings settings = photonic_settings({"photonic.recurrences=" + std::to_string(passes)});
    EXPECT_EQ(system().initial_weights(settings, 0).size(), 50592);
  }
}

TEST(Supervision, DrawsTFromTheDoublingsAndWeighsEarlyPassesByLambda) {
  const auto drawn = [](const Assignments& assignments) {
    std::set<int> seen;
    for (int step = 0; step < 100; ++step)
      seen.insert(draw_recurrences(photonic_settings(assignments), 0, step));
    return seen;
  };
  EXPECT_EQ(drawn({}), std::set({1, 2, 4, 8}));
  EXPECT_EQ(drawn({"photonic.recurrences=6"}), std::set({1, 2, 4, 6}));
  EXPECT_EQ(drawn({"photonic.vary_recurrences=false"}), std::set({8}));
  EXPECT_EQ(supervision(1, 0.5), std::vector({1.0F}));
  EXPECT_EQ(supervision(3, 0.5), std::vector({0.25F, 0.25F, 1.0F}));
}

class GreyImages final : public ImageSet {
 public:
  [[nodiscard]] int size(Split /*split*/) const override { return 40; }
  [[nodiscard]] Image image(Split /*split*/, int /*index*/) const override {
    Image grey;
    grey.fill(0.5F);
    return grey;
  }
  [[nodiscard]] int label(Split /*split*/, int index) const override { return index % kClasses; }
};

/// Counts the clean pixels in everything that the machine is given, which is all that it can know.
class Spy final : public Backend {
 public:
  explicit Spy(std::vector<int>& clean_pixels) : clean_pixels_(clean_pixels) {}
  BatchScore differentiate(const Machine& machine, std::span<const float> weights, const Batch& batch,
                           std::span<const float> passes, std::span<float> gradient) override {
    look_at(batch);
    return real_->differentiate(machine, weights, batch, passes, gradient);
  }
  std::vector<Trajectory> trace(const Machine& machine, std::span<const float> weights, const Batch& batch,
                                int passes, Keep keep) override {
    look_at(batch);
    return real_->trace(machine, weights, batch, passes, keep);
  }

 private:
  void look_at(const Batch& batch) {
    for (int i = 0; i < batch.size; ++i) {
      const Image image = batch.example(i).question.image;
      EXPECT_EQ(image, batch.example(i).question.image)
          << "a second draw would let the noise be averaged away";
      clean_pixels_.push_back(static_cast<int>(std::ranges::count(image, 0.5F)));
    }
  }
  std::vector<int>& clean_pixels_;
  std::unique_ptr<Backend> real_ = make_fused_backend();
};

TEST(Fairness, TheCleanImageNeverReachesAMachineThatIsGivenACorruptedOne) {
  const auto clean_pixels_seen = [](const Assignments& assignments) {
    std::vector<int> counts;
    Settings settings = photonic_settings(assignments);
    // Measuring repair sends the clean image round in a rollout of its own, which the next test covers.
    settings.assign("evaluation.followed=0");
    const auto model = make_model(std::make_shared<GreyImages>(), std::make_unique<Spy>(counts), 0);
    const std::vector<float> weights = initial_weights(Machine(settings), 0);
    std::vector<float> gradient(weights.size());
    model->differentiate(weights, settings, 0, gradient);
    model->validate(weights, settings);
    model->evaluate(weights, settings, [](double) { return true; });
    EXPECT_EQ(counts.size(), 64 + 40 + 40 + 16);
    return counts;
  };
  using ::testing::Each;
  EXPECT_THAT(clean_pixels_seen({}), Each(kImagePixels));
  EXPECT_THAT(clean_pixels_seen({"corruption.severity=0.3"}), Each(::testing::Le(1)));
  EXPECT_THAT(clean_pixels_seen({"corruption.severity=0.25", "corruption.kind=occlusion"}),
              Each(kImagePixels * 3 / 4));
}

TEST(Fairness, MeasuringRepairChangesNoAnswer) {
  const auto arrays = [](const char* followed) {
    return trained(small_run({"train.steps=5", "corruption.severity=0.5", followed})).evaluation->arrays;
  };
  EXPECT_EQ(arrays("evaluation.followed=0"), arrays("evaluation.followed=20"));
}

TEST(Evaluation, MetricsFollowFromThePredictions) {
  const reclab::Run run = trained(small_run({"evaluation.recurrences=4,1,3,2,2"}));
  const Metrics& metrics = run.evaluation->metrics;
  const Arrays& arrays = run.evaluation->arrays;
  EXPECT_EQ(arrays.at("evaluation/recurrences").as<int32_t>(), std::vector({1, 2, 3, 4}));
  const auto& labels = arrays.at("evaluation/labels").as<int32_t>();
  const auto& predictions = arrays.at("evaluation/predictions").as<int32_t>();
  const auto samples = static_cast<double>(labels.size());
  const auto right = [&](int passes, size_t i) {
    return predictions.at((passes - 1) * labels.size() + i) == labels[i];
  };
  for (int passes = 2; passes <= 4; ++passes) {
    int total = 0;
    int mended = 0;
    int broken = 0;
    for (size_t i = 0; i < labels.size(); ++i) {
      total += right(passes, i) ? 1 : 0;
      mended += right(passes, i) && !right(passes - 1, i) ? 1 : 0;
      broken += !right(passes, i) && right(passes - 1, i) ? 1 : 0;
    }
    const std::string t = std::to_string(passes);
    EXPECT_EQ(metrics.at("accuracy_by_recurrence." + t), total / samples);
    EXPECT_EQ(metrics.at("transitions_by_pass." + t + ".wrong_to_right"), mended);
    EXPECT_EQ(metrics.at("transitions_by_pass." + t + ".right_to_wrong"), broken);
    EXPECT_GE(metrics.at("transitions_by_pass." + t + ".changed"), mended + broken);
  }
  EXPECT_GT(metrics.at("transitions_by_pass.2.wrong_to_right"), 0);
  EXPECT_EQ(metrics.at("accuracy"), metrics.at("accuracy_by_recurrence.4"));
  ASSERT_EQ(stored_trajectory_count(*run.evaluation), 3);
  for (int sample = 0; sample < 3; ++sample) {
    EXPECT_EQ(prediction(stored_trajectory(*run.evaluation, sample).frames[4].detectors),
              predictions[3 * labels.size() + sample]);
  }
}

}  // namespace
}  // namespace reclab::photonic
