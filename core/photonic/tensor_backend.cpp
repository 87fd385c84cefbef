#include "core/numerics/tensor_operators.h"
#include "core/numerics/thread_pool.h"
#include "core/photonic/fabrication.h"
#include "core/photonic/shot_noise.h"
#include "core/photonic/voxel-inl.h"

namespace reclab::photonic {
namespace {

using at::Tensor;
namespace formulas = reclab::HWY_NAMESPACE;

/// A batch going round a machine. A field is [sample, channel, pixel].
class Rollout {
 public:
  Rollout(const Machine& machine, const Tensor& weights, const Batch& batch, Device device)
      : machine_(machine), device_(device) {
    std::vector<float> images;
    for (int sample = 0; sample < batch.size; ++sample) {
      const Example& example = examples_.emplace_back(batch.example(sample));
      images.insert(images.end(), example.question.image.begin(), example.question.image.end());
    }
    const int64_t channels = machine.channels;
    question_ = (machine.injection(0) * to_tensor(images, {batch.size, 1, kImagePixels}, device))
                    .expand({batch.size, channels, kImagePixels});

    std::vector<float> regions(static_cast<size_t>(kImagePixels) * kClasses);
    for (int k = 0; k < kClasses; ++k) {
      machine.detectors[k].for_each_pixel([&](int pixel) { regions[pixel * kClasses + k] = 1; });
    }
    regions_ = to_tensor(regions, {kImagePixels, kClasses}, device);
    if (!machine.retention.empty())
      kept_ = to_complex(to_tensor(machine.retention, {channels, 2, kImagePixels}, device), 1);

    const std::vector<int64_t> sources = weight_sources(machine);
    const Tensor fine = machine.mask_pitch == 1
                            ? weights
                            : weights.index_select(0, to_tensor(sources, {std::ssize(sources)}, device));
    const auto part = [&](int64_t begin, const Shape& shape) {
      return fine.narrow(0, begin, element_count(shape)).reshape(shape);
    };
    for (int slice = 0; slice < machine.slices(); ++slice) {
      const int mask = machine.mask_at(slice, 0);
      slices_.push_back({to_complex(part(machine.stencil_at(slice, 0), {channels, kStencilTaps, 2}), 2),
                         to_complex(part(machine.coupler_at(slice), {channels, channels, 2}), 2),
                         formulas::passive_mask(part(mask, {channels, kImagePixels}),
                                                part(machine.mask_weights() + mask, {channels, kImagePixels}),
                                                machine.slice_transmission),
                         to_complex(part(machine.pump_at(slice, 0), {channels, 2, kImagePixels}), 1)});
    }
  }

  [[nodiscard]] const std::vector<Example>& examples() const { return examples_; }
  [[nodiscard]] ComplexTensor first_frame() const { return {question_, at::zeros_like(question_)}; }

  /// The frame after `frame`, which is S_pass. The cavity is dark before the first pass.
  [[nodiscard]] ComplexTensor next_frame(const ComplexTensor& frame, int pass) const {
    ComplexTensor field =
        pass == 0 || !machine_.reinjects ? frame : ComplexTensor{frame.re + question_, frame.im};
    for (int slice = 0; slice < machine_.depth(); ++slice) {
      const Slice& parts = slices_[machine_.first_slice(pass) + slice];
      field = apply_coupler(parts.coupler, apply_stencil(parts.stencil, machine_.reaches[slice], field));
      field = formulas::with_response(machine_, [&](auto material) {
        return formulas::through_voxel(material, parts.mask, parts.pump, field);
      });
      if (machine_.noise > 0) field = field + noise(pass, slice);
    }
    if (machine_.retention.empty()) return field;
    return {field.re * kept_.re, field.im * kept_.im};
  }

  /// [sample, class].
  [[nodiscard]] Tensor detect(const ComplexTensor& frame) const {
    return at::matmul(intensity(frame).sum(1), regions_);
  }

 private:
  struct Slice {
    ComplexTensor stencil;
    ComplexTensor coupler;
    ComplexTensor mask;
    ComplexTensor pump;
  };

  // Drawn on the host, so that it is the noise that the fused path sees.
  [[nodiscard]] ComplexTensor noise(int pass, int slice) const {
    const int planes = 2 * machine_.channels;
    const auto samples = static_cast<int64_t>(examples_.size());
    std::vector<float> draws(samples * planes * kImagePixels);
    parallel_for(samples * planes, [&](int64_t i) {
      add_gaussian_noise(examples_[i / planes].question.noise_at(pass, slice, static_cast<int>(i % planes)),
                         machine_.noise, {&draws[i * kImagePixels], kImagePixels});
    });
    return to_complex(to_tensor(draws, {samples, machine_.channels, 2, kImagePixels}, device_), 2);
  }

  const Machine& machine_;
  Device device_;
  std::vector<Example> examples_;
  Tensor question_;
  Tensor regions_;
  ComplexTensor kept_;
  std::vector<Slice> slices_;
};

Tensor norms(const ComplexTensor& field) { return intensity(field).flatten(1).sum(1).sqrt(); }

class TensorBackend final : public Backend {
 public:
  explicit TensorBackend(Device device) : device_(device) {}

  BatchScore differentiate(const Machine& machine, std::span<const float> weights, const Batch& batch,
                           std::span<const float> supervision, std::span<float> gradient) override {
    const Tensor leaves = weights_to_tensor(as_built(machine, weights), device_).requires_grad_();
    const Rollout rollout(machine, leaves, batch, device_);
    std::vector<float> one_hot(static_cast<size_t>(batch.size) * kClasses);
    for (int i = 0; i < batch.size; ++i) one_hot[i * kClasses + rollout.examples()[i].label] = 1;
    const Tensor labels = to_tensor(one_hot, {batch.size, kClasses}, device_);

    ComplexTensor frame = rollout.first_frame();
    Tensor detected;
    std::vector<Tensor> losses;
    for (int pass = 0; pass < std::ssize(supervision); ++pass) {
      frame = rollout.next_frame(frame, pass);
      detected = rollout.detect(frame);
      losses.push_back(-supervision[pass] *
                       ((machine.logit_scale * detected).log_softmax(1) * labels).sum(1).mean());
    }
    const Tensor loss = at::stack(losses).sum();
    loss.backward();
    std::ranges::copy(to_floats(leaves.grad()), gradient.begin());
    return {loss.item<double>(),
            (detected.argmax(1) == labels.argmax(1)).to(at::kDouble).mean().item<double>()};
  }

  std::vector<Trajectory> trace(const Machine& machine, std::span<const float> weights, const Batch& batch,
                                int passes, Keep keep) override {
    const Rollout rollout(machine, weights_to_tensor(as_built(machine, weights), device_), batch, device_);
    std::vector<Tensor> detected;
    std::vector<Tensor> sizes;
    std::vector<Tensor> fields;
    ComplexTensor frame = rollout.first_frame();
    for (int t = 0; t <= passes; ++t) {
      const ComplexTensor previous = frame;
      if (t > 0) frame = rollout.next_frame(frame, t - 1);
      detected.push_back(rollout.detect(frame));
      sizes.push_back(at::stack({norms(frame), norms(frame - previous)}, 1));
      if (keep == Keep::Fields) fields.push_back(at::stack({frame.re, frame.im}, 3));
    }

    const std::vector<float> all_detected = to_floats(at::stack(detected, 1));
    const std::vector<float> all_sizes = to_floats(at::stack(sizes, 1));
    const std::vector<float> all_fields =
        fields.empty() ? std::vector<float>() : to_floats(at::stack(fields, 1));
    std::vector<Trajectory> trajectories;
    size_t index = 0;
    for (const Example& example : rollout.examples()) {
      trajectories.push_back({example.label, std::vector<Frame>(passes + 1)});
      for (Frame& out : trajectories.back().frames) {
        std::copy_n(&all_detected[index * kClasses], kClasses, out.detectors.begin());
        out.norm = all_sizes[2 * index];
        out.change = all_sizes[2 * index + 1];
        for (int voxel = 0; keep == Keep::Fields && voxel < machine.voxels(); ++voxel) {
          const float* pair = &all_fields[2 * (index * machine.voxels() + voxel)];
          out.field.emplace_back(pair[0], pair[1]);
        }
        ++index;
      }
      count_photons(machine, example.question, trajectories.back());
    }
    return trajectories;
  }

 private:
  Device device_;
};

}  // namespace

const TensorPath kPhotonicTensorPath{
    [](Device device) -> std::unique_ptr<Backend> { return std::make_unique<TensorBackend>(device); }};

}  // namespace reclab::photonic
