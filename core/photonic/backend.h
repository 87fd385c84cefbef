#pragma once

#include <complex>
#include <functional>
#include <memory>
#include <span>

#include "core/analysis/softmax.h"
#include "core/numerics/device.h"
#include "core/numerics/random.h"
#include "core/numerics/tensor_module.h"
#include "core/photonic/machine.h"

namespace reclab::photonic {

/// All that the machine is given about one sample.
struct Question {
  Image image;      ///< Already corrupted.
  RandomKey noise;  ///< Of the noise inside the volume.

  /// For the voxels of one plane at the exit of a slice. Passes count from 0.
  [[nodiscard]] RandomKey noise_at(int pass, int slice, int plane) const {
    return noise.with(static_cast<uint64_t>(pass) << 32 | static_cast<uint64_t>(slice) << 16 | plane);
  }
};

struct Example {
  Question question;
  int label = 0;
};

/// Samples made on demand, on whichever thread needs them.
struct Batch {
  int size = 0;
  std::function<Example(int)> example;
};

struct BatchScore {
  double loss = 0;      ///< The mean over samples of Σ supervision[t]·cross-entropy after pass t + 1.
  double accuracy = 0;  ///< After the last pass.
};

/// One frame S_t. S_0 is the injected question.
struct Frame {
  Scores detectors{};
  float norm = 0;
  float change = 0;                        ///< ‖S_t − S_(t−1)‖, and 0 for S_0.
  std::vector<std::complex<float>> field;  ///< [channel, y, x], where it was asked for.
};

struct Trajectory {
  int label = 0;
  std::vector<Frame> frames;
};

enum class Keep { Summaries, Fields };

/// The machine's arithmetic on one kind of hardware.
class Backend {
 public:
  virtual ~Backend() = default;
  /// Makes one pass for each entry of `supervision`, and writes the loss's gradient.
  virtual BatchScore differentiate(const Machine& machine, std::span<const float> weights, const Batch& batch,
                                   std::span<const float> supervision, std::span<float> gradient) = 0;
  /// The frames S_0 to S_passes of each sample.
  virtual std::vector<Trajectory> trace(const Machine& machine, std::span<const float> weights,
                                        const Batch& batch, int passes, Keep keep) = 0;
};

/// Highway kernels with a hand-written adjoint, on every core.
std::unique_ptr<Backend> make_fused_backend();

struct TensorPath {
  std::unique_ptr<Backend> (*make_backend)(Device);
};
extern "C" const TensorPath kPhotonicTensorPath;

/// LibTorch with autograd: the path for CUDA, and the oracle for the fused one.
inline std::unique_ptr<Backend> make_tensor_backend(Device device) {
  return RECLAB_FROM_TENSOR_MODULE(kPhotonicTensorPath).make_backend(device);
}

}  // namespace reclab::photonic
