#include <fmt/format.h>
#include <gmock/gmock.h>
#include "core/photonic/fabrication.h"
#include "core/photonic/volume.h"
#include "tests/support/gradients.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace reclab::photonic {

namespace {

using ::testing::HasSubstr;
using testing::refusal_of;

class Material : public ::testing::Test {
 protected:
  /// `line_of` gives the transmission and the phase at an intensity.
  Settings measured(const std::string& header, const std::function<std::string(double)>& line_of,
                    double highest) {
    std::string text = header + "\n";
    for (int row = 0; row <= 120; ++row)
      text += fmt::format("{},{}\n", highest * std::pow(row / 120.0, 3),
                          line_of(highest * std::pow(row / 120.0, 3)));
    const auto path = folder / fmt::format("{}.csv", files++);
    testing::put_file(path, text);
    return system().bind(testing::photonic_settings({"photonic.channels=2", "photonic.response=measured",
                                                     "response.table=" + path.string()}),
                         Binding::ForTraining);
  }

  static std::vector<float> gradient_of(Backend& backend, const Machine& machine, double* loss = nullptr) {
    std::vector<float> gradient(weight_count(weight_layout(machine)));
    const double found =
        backend
            .differentiate(machine, testing::busy_weights(machine), {4, testing::random_example},
                           std::vector{0.3F, 0.3F, 1.0F}, gradient)
            .loss;
    if (loss != nullptr) *loss = found;
    return gradient;
  }

  testing::ScratchFolder folder;
  int files = 0;
};

TEST_F(Material, ATabulatedResponseGivesTheBuiltInOnesResults) {
  const std::array tables{
      std::pair("saturable", measured(
                                 "intensity,transmission,phase",
                                 [](double at) { return fmt::format("{},0", std::pow(1 + at, -2)); }, 100)),
      std::pair("saturable",
                measured(
                    "I,amplitude", [](double at) { return fmt::format("{}", 1 / (1 + at)); }, 100)),
      std::pair(
          "kerr",
          measured(
              "I,T (dB),phase (deg)",
              [](double at) { return fmt::format("0,{}", std::remainder(at * 57.29577951, 360)); }, 12))};
  for (const auto& [name, table] : tables) {
    SCOPED_TRACE(name);
    const Machine built_in(
        testing::photonic_settings({"photonic.channels=2", std::string("photonic.response=") + name}));
    double expected_loss = 0;
    const std::vector<float> expected = gradient_of(*make_fused_backend(), built_in, &expected_loss);
    for (const auto& backend : {make_fused_backend(), make_tensor_backend(Device::Cpu)}) {
      double loss = 0;
      testing::expect_same_gradient(weight_layout(built_in), gradient_of(*backend, Machine(table), &loss),
                                    expected, 2e-3);
      EXPECT_NEAR(loss, expected_loss, 1e-4 * expected_loss);
    }
  }
}

TEST_F(Material, IsHeldBeyondItsTable) {
  const Machine machine(
      measured("intensity,transmission", [](double at) { return fmt::format("{}", 1 - at / 4); }, 3));
  std::vector<float> intensities(16, 1e30F);
  intensities[0] = 2;
  const auto factors = response_at(machine, intensities);
  EXPECT_NEAR(std::norm(factors[0]), 0.5, 1e-3);
  EXPECT_NEAR(std::norm(factors[1]), 0.25, 1e-3);
}

TEST_F(Material, RefusesPercentThatIsNotCalledSo) {
  EXPECT_THAT(refusal_of([&] { measured("intensity,transmission", [](double) { return "85"; }, 3); }),
              HasSubstr("row 2"));
}

TEST_F(Material, PhaseErrorsHaveTheirDeviationAndBothBackendsSeeThem) {
  const Machine machine(testing::photonic_settings({"photonic.channels=2", "photonic.phase_noise=0.2"}));
  const std::vector<float> weights = testing::busy_weights(machine);
  const std::vector<float> built = as_built(machine, weights);
  double squares = 0;
  for (int i = machine.mask_weights(); i < 2 * machine.mask_weights(); ++i)
    squares += std::pow(built[i] - weights[i], 2);
  EXPECT_NEAR(std::sqrt(squares / machine.mask_weights()), 0.2, 0.01);
  const int tap = machine.stencil_at(0, 0);
  EXPECT_NE(built[tap], weights[tap]);
  EXPECT_FLOAT_EQ(std::hypot(built[tap], built[tap + 1]), std::hypot(weights[tap], weights[tap + 1]));
  testing::expect_same_gradient(weight_layout(machine), gradient_of(*make_fused_backend(), machine),
                                gradient_of(*make_tensor_backend(Device::Cpu), machine), 1e-4);
}

}  // namespace

}  // namespace reclab::photonic
