#include "core/training/device_choice.h"

#include <gtest/gtest.h>

#include "core/oscillator/system.h"
#include "tests/support/preset_runs.h"

namespace reclab {
namespace {

TEST(DeviceChoice, KeepsEveryPresetOnTheCpu) {
  for (const Experiment& preset : presets())
    EXPECT_EQ(device_for(find_system(preset.system), preset.settings, Device::Auto), Device::Cpu)
        << preset.name;
}

TEST(DeviceChoice, TakesAGpuForLargeWorkOnlyWhereThereIsOne) {
  const reclab::Run run = testing::oscillator_run(
      "adding", {"network.cell=gru", "network.width=512", "train.batch=2048", "task.length=20"});
  const System& system = oscillator::system();
  EXPECT_EQ(device_for(system, run.experiment.settings, Device::Cpu), Device::Cpu);
  EXPECT_EQ(device_for(system, run.experiment.settings, Device::Auto),
            cuda_device_count() > 0 ? Device::Cuda : Device::Cpu);
}

}  // namespace
}  // namespace reclab
