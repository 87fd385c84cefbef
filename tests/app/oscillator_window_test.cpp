// The Van der Pol workbench in the real window.
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

#include "core/oscillator/parameters.h"
#include "tests/app/window_fixture.h"
#include "tests/support/preset_runs.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

class OscillatorWindow : public Window {
 protected:
  void open(const std::string& preset, const std::vector<std::string>& assignments = {}) {
    window->add_run(oscillator_run(preset, assignments), {});
    await("the portrait", [&] { return !cloud_radii().empty(); });
  }

  std::vector<Series> portrait_series() {
    const Figure& figure = find<FigureView>("view.portrait")->figure();
    return figure.panels.empty() ? std::vector<Series>() : std::get<Plot>(figure.panels[0].content).series;
  }

  std::vector<double> cloud_radii() {
    std::vector<double> radii;
    for (const Series& series : portrait_series()) {
      for (size_t i = 0; series.name == TR("cloud") && i < series.x.size(); ++i)
        radii.push_back(std::hypot(series.x[i], series.y[i]));
    }
    return radii;
  }

  bool cloud_is_on(double radius, double tolerance) {
    const std::vector<double> radii = cloud_radii();
    return !radii.empty() &&
           std::ranges::all_of(radii, [&](double r) { return std::abs(r - radius) < tolerance; });
  }

  /// The photonic workbench has tabs of the same name.
  QTabWidget* tabs() { return find<FigureView>("view.portrait")->parentWidget()->findChild<QTabWidget*>(); }
};

TEST_F(OscillatorWindow, EachPresetOpensMovingOnItsOwnTabAndFitsASmallScreen) {
  const std::map<std::string, QString> tab_of{{"limit-cycle", "Cycle"},   {"relaxation", "Phase"},
                                              {"forcing", "Drive"},       {"stability", "Stability"},
                                              {"reservoir", "Reservoir"}, {"adding", "Task"}};
  for (const auto& [preset, tab] : tab_of) {
    SCOPED_TRACE(preset);
    open(preset);
    EXPECT_EQ(tabs()->tabText(tabs()->currentIndex()), tab);
    const auto* slider = find<QSlider>("scrubber.slider");
    EXPECT_EQ(slider->maximum(),
              run().experiment.settings.integer(run().experiment.settings.parameter("task.length")));
    await("the steps pass", [&] { return slider->value() > 2; });
    EXPECT_LE(window->minimumSizeHint().width(), 1366);
    EXPECT_LE(window->minimumSizeHint().height(), 700);
  }
}

TEST_F(OscillatorWindow, TheCloudCarriesOnToANewRadiusEvenWhilePaused) {
  open("limit-cycle", {"oscillator.mu=2"});
  await("the cloud settle", [&] { return cloud_is_on(1, 0.02); });
  scrub_to(0);
  set("oscillator.radius", "1.5");
  EXPECT_THAT(find<QLabel>("equation")->text().toStdString(), HasSubstr("(r/1.5)²"));
  double least = 1;
  await("the new cycle", [&] {
    least = std::min(least, std::ranges::min(cloud_radii()));
    return cloud_is_on(1.5, 0.05);
  });
  EXPECT_GT(least, 0.95) << "a cloud that was scattered again would have states near the origin";
}

TEST_F(OscillatorWindow, AClickLaunchesATrajectoryFromThereAndScatterForgetsIt) {
  open("limit-cycle");
  const auto starts = [&] {
    std::vector<QPointF> points;
    for (const Series& series : portrait_series()) {
      if (series.mark == Mark::Line) points.emplace_back(series.x.front(), series.y.front());
    }
    return points;
  };
  auto* portrait = find<FigureView>("view.portrait");
  QPointF clicked;
  QObject::connect(portrait, &FigureView::picked, [&](int, QPointF at) { clicked = at; });
  QTest::mouseClick(portrait, Qt::LeftButton, {}, QPoint(portrait->width() * 3 / 4, portrait->height() / 4));
  ASSERT_GT(std::min(clicked.x(), clicked.y()), 0);
  scrub_to(3);
  await("the launch",
        [&] { return starts().size() == 1 && (starts()[0] - clicked).manhattanLength() < 1e-5; });
  QTest::mouseClick(find<QPushButton>("scatter"), Qt::LeftButton);
  await("the first trajectories", [&] { return starts().size() == 2; });
}

TEST_F(OscillatorWindow, ABlowUpShowsAndTheUserCanGoBackAndTestThePredictions) {
  open("stability");
  set("oscillator.step", "3");
  await("divergence", [&] { return title_of("portrait").starts_with("Diverged: 300 of 300"); });
  await("it in the energy", [&] { return title_of("energy").starts_with("Diverged at step"); });
  set("oscillator.step", "0.2");
  await("the cloud come back", [&] { return cloud_radii().size() == 300 && cloud_is_on(1.19, 0.15); });
  press("run");
  await("the verdict", [&] { return run().status == Status::Finished; });
  EXPECT_EQ(run().evaluation->metrics.at("euler_limit"), 0);
  EXPECT_EQ(find<QLabel>("progress")->text(), "Tested · nothing to train");
}

TEST_F(OscillatorWindow, TheCloudFollowsALiveEditWhileANetworkTrainsAndThenEveryTabDraws) {
  open("adding", {"oscillator.mu=1", "oscillator.integrator=rk4", "oscillator.omega=1",
                  "oscillator.learn_omega=false", "oscillator.spread=8", "train.epochs=1000",
                  "train.steps=1000000", "task.length=20", "network.width=8"});
  press("run");
  await("training", [&] { return run().latest->step > 30; });
  set("oscillator.radius", "2");
  await("the new cycle", [&] { return cloud_is_on(2, 0.05); });
  EXPECT_EQ(activity(), Activity::Training);
  ASSERT_EQ(run().journal.size(), 1);
  EXPECT_EQ(run().journal[0].parameter, &oscillator::kRadius);
  press("pause");
  for (int tab = 0; tab < tabs()->count(); ++tab) {
    if (tabs()->isTabVisible(tab)) tabs()->setCurrentIndex(tab);
    for (const FigureView* view : window->findChildren<FigureView*>()) {
      if (view->isVisible())
        await(qPrintable(view->objectName()), [&] { return !view->figure().panels.empty(); });
    }
  }
  find<QSpinBox>("unit")->setValue(3);
  // Not by the title, which says so instead if training has driven this pair's path to diverge.
  await("the slowest pair", [&] {
    return find<FigureView>("view.portrait")
        ->figure()
        .provenance.english()
        .starts_with("pair 3 of layer 0 (ω = 0.125,");
  });
}

TEST_F(OscillatorWindow, ABaselineShowsItsStatesAndMissingDataLeavesThePortraitAlive) {
  open("smnist");
  await("the missing data", [&] { return !window->document().data_problem().empty(); });
  const std::vector<double> before = cloud_radii();
  await("the cloud move", [&] { return !cloud_radii().empty() && cloud_radii() != before; });
  window->add_run(oscillator_run("adding", {"network.cell=gru"}), {});
  await("the states", [&] { return title_of("states") == "State of layer 0"; });
  await("the prediction", [&] { return title_of("prediction").starts_with("Mean squared error"); });
  EXPECT_FALSE(find<FigureView>("view.portrait")->isVisible());
}

}  // namespace
}  // namespace reclab
