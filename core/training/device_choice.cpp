#include "core/training/device_choice.h"

#include <chrono>

#include "core/figure/memo.h"
#include "core/training/parameters.h"

namespace reclab {
namespace {

/// Multiply-adds in a batch's forward pass. The CPU has finished less before a GPU has launched its kernels,
/// so LibTorch need not even be loaded.
constexpr double kLeastOperations = 1e9;
/// So that a near tie goes the same way every time, to the device on which any machine can replay the run.
constexpr double kLeastGain = 1.5;

double trial_seconds(const System& system, const Settings& settings, Device device) {
  const auto model = system.make_model(settings, 0, device);
  if (model->training_samples() == 0) return 0;
  const std::vector<float> weights = system.initial_weights(settings, 0);
  std::vector<float> gradient(weights.size());
  model->differentiate(weights, settings, 0, gradient);
  const auto start = std::chrono::steady_clock::now();
  model->differentiate(weights, settings, 0, gradient);
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

Device faster_device(const System& system, const Settings& settings) try {
  const double on_gpu = trial_seconds(system, settings, Device::Cuda);
  return kLeastGain * on_gpu < trial_seconds(system, settings, Device::Cpu) ? Device::Cuda : Device::Cpu;
} catch (const std::exception&) {
  // The GPU is out of memory, or else the fault is one that the CPU will report too.
  return Device::Cpu;
}

}  // namespace

Device device_for(const System& system, const Settings& settings, Device asked) {
  if (asked != Device::Auto) return asked;
  if (system.operations(settings) * static_cast<double>(settings.integer(kBatch)) < kLeastOperations ||
      cuda_device_count() == 0)
    return Device::Cpu;
  // One trial at a time, and one answer for all the seeds of a study's arm.
  static std::mutex trying;
  static Memo<Settings, Device, 1000> answers;
  const std::lock_guard lock(trying);
  return *answers.get(settings, [&] { return faster_device(system, settings); });
}

}  // namespace reclab
