// The example of docs/extending.md does all that the page says.
#include <gmock/gmock.h>

#include "app/workbenches/workbench.h"
#include "core/store/run_file.h"
#include "core/training/training.h"
#include "tests/example/leaky.h"
#include "tests/support/scratch_folder.h"

namespace reclab {
namespace {

const System& find_leaky(const std::string& /*name*/) { return leaky::system(); }

Run untrained() {
  const Experiment experiment =
      parse_experiment("system = \"leaky\"\ntrain = { steps = 300, learning_rate = 0.1 }", "latches",
                       [](const std::string&) -> const Schema& { return leaky::system().schema; });
  return new_run(leaky::system(), experiment, 0);
}

TEST(SixthModel, HasTheGradientOfItsLoss) {
  const reclab::Run run = untrained();
  const auto model = leaky::system().make_model(run.latest->settings, 0, Device::Cpu);
  std::vector<float> gradient(run.latest->weights.size());
  model->differentiate(run.latest->weights, run.latest->settings, 0, gradient);
  for (size_t i = 0; i < gradient.size(); ++i) {
    const auto loss_at = [&](float nudge) {
      std::vector<float> weights = run.latest->weights;
      weights[i] += nudge;
      return model->differentiate(weights, run.latest->settings, 0, {}).loss;
    };
    EXPECT_NEAR((loss_at(0.01F) - loss_at(-0.01F)) / 0.02, gradient[i], 0.01 * std::abs(gradient[i]));
  }
}

TEST(SixthModel, LearnsIsSavedAndIsDrawn) {
  reclab::Run run = untrained();
  Training training(leaky::system(), run, Device::Auto);
  while (!training.complete()) training.step();
  training.evaluate([](double) { return true; });
  EXPECT_LT(run.evaluation->metrics.at("mse"), 0.01);
  EXPECT_GT(run.evaluation->metrics.at("least_loop_gain"), 1);

  const testing::ScratchFolder folder;
  save_run(run, folder / "run.h5", Overwrite::Refuse, find_leaky);
  const auto loaded = std::make_shared<const reclab::Run>(load_run(folder / "run.h5", find_leaky));
  EXPECT_EQ(loaded->latest->weights, run.latest->weights);
  const Figure states = leaky::system().views.front().draw({loaded, loaded->shown_settings()});
  EXPECT_EQ(std::get<Plot>(states.panels.at(0).content).series.size(), 3);
  const std::unique_ptr<Workbench> workbench(make_workbench(leaky::system()));
  for (const char* name : {"view.states", "view.loss"})
    EXPECT_NE(workbench->findChild<QWidget*>(name), nullptr);
}

}  // namespace
}  // namespace reclab
