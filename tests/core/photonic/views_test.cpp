#include "core/photonic/views.h"

#include <gmock/gmock.h>

#include "core/analysis/classification.h"
#include "core/photonic/parameters.h"
#include "tests/support/machines.h"
#include "tests/support/refusal.h"

namespace reclab::photonic {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;

Scene scene_of(const Run& run) { return {std::make_shared<Run>(run), run.shown_settings(), {0, 2}}; }

const Images& images_in(const Figure& figure, int panel) {
  return std::get<Images>(figure.panels.at(panel).content);
}

TEST(Views, EveryOneIsLabelledHoldsDataAndNamesItsSource) {
  const Scene scene = scene_of(trained(small_run()));
  for (const View& view : system().views) {
    SCOPED_TRACE(view.name);
    const Figure figure = view.draw(scene);
    EXPECT_THAT(figure.provenance.english(), HasSubstr("drawn digits"));
    ASSERT_FALSE(figure.panels.empty());
    for (const Panel& panel : figure.panels) {
      if (const auto* plot = std::get_if<Plot>(&panel.content)) {
        EXPECT_FALSE(plot->x.label.empty() || plot->y.label.empty());
        for (const Series& series : plot->series)
          EXPECT_TRUE(!series.y.empty() && series.x.size() == series.y.size());
      } else if (view.name != "gallery") {  // There, a kind without examples is rightly empty.
        const auto& images = std::get<Images>(panel.content);
        EXPECT_FALSE(images.value_label.empty() || images.tiles.empty());
        EXPECT_LT(images.range.low, images.range.high);
      }
    }
  }
}

TEST(Views, TheTestSplitIsShownOnlyForTheSettingsThatItWasMeasuredUnder) {
  Scene scene = scene_of(trained(small_run()));
  EXPECT_THAT(accuracy_view(scene).provenance.english(), HasSubstr("4000 test samples"));
  EXPECT_THAT(field_view(scene).provenance.english(), HasSubstr("validation sample 0"));
  scene.settings.set(kAlpha, 3);
  EXPECT_THAT(accuracy_view(scene).provenance.english(), HasSubstr("250 validation samples"));
  EXPECT_THAT(accuracy_view(scene).provenance.english(),
              HasSubstr("photonic.alpha = 3 (last trained with 1)"));
}

TEST(Views, TheIntervalAboutAnAccuracyIsWilsons) {
  EXPECT_NEAR(wilson_bound(0.5, 100, -1.96), 0.4038, 1e-4);
  EXPECT_NEAR(wilson_bound(1, 10, -1.96), 0.7225, 1e-4);
  EXPECT_NEAR(wilson_bound(1, 10, 1.96), 1, 1e-12);
}

TEST(Views, AmplitudeKeepsOneRangeAcrossFrames) {
  Scene scene = scene_of(small_run());
  const Figure early = field_view(scene);
  scene.cursor.time = kLastFrame;
  const Figure late = field_view(scene);
  EXPECT_EQ(images_in(early, 0).range, images_in(late, 0).range);
  EXPECT_NE(images_in(early, 0).tiles, images_in(late, 0).tiles);
  scene.cursor.time = kLastFrame + 1;
  EXPECT_THAT(refusal_of([&] { field_view(scene); }), HasSubstr("0 to 32"));
}

TEST(Views, ASketchTakesTheSamplesPlace) {
  Scene scene = scene_of(small_run());
  scene.cursor.sketch = {{{0.5F, 0.1F}, {0.5F, 0.9F}}};
  const Figure figure = filmstrip_view(scene);
  EXPECT_THAT(figure.provenance.english(), HasSubstr("your drawing"));
  const std::vector<float>& pixels = images_in(figure, 0).tiles[0].values;
  EXPECT_GT(pixels[14 * kImageSide + 14], 0.5);
  EXPECT_EQ(pixels[14 * kImageSide + 8], 0);
}

TEST(Views, WithoutItsDataARunShowsItsStoredFramesAndSaysSo) {
  reclab::Run run = trained(small_run());
  Evaluation elsewhere = *run.evaluation;
  for (const char* assignment : {"data.source=mnist", "data.path=/nonexistent"})
    elsewhere.settings.assign(assignment);
  run.evaluation = std::make_shared<Evaluation>(elsewhere);
  EXPECT_THAT(summary_view(scene_of(run)).provenance.english(), HasSubstr("MNIST, stored test sample 0"));

  Scene changed = scene_of(run);
  changed.settings.set(kAlpha, 3);
  EXPECT_THAT(refusal_of([&] { field_view(changed); }), HasSubstr("/nonexistent"));

  elsewhere.arrays["frames/field"].values = std::vector<std::complex<float>>(5);
  run.evaluation = std::make_shared<Evaluation>(elsewhere);
  run.latest = std::make_shared<Checkpoint>(*run.latest);
  EXPECT_THAT(refusal_of([&] { field_view(scene_of(run)); }),
              HasSubstr("/frames/field is missing or damaged"));
}

TEST(Presets, EachAsksAQuestionWhoseChecksCanBeMeasured) {
  const reclab::Run run = trained(small_run({"train.steps=0", "evaluation.recurrences=1,2,3,4,8,16,32"}));
  EXPECT_EQ(presets().front().name, "photonic/quickstart");
  for (const Experiment& preset : presets()) {
    EXPECT_FALSE(preset.question.empty() || preset.checks.empty()) << preset.name;
    if (preset.system != "photonic") continue;
    for (const Check& check : preset.checks)
      EXPECT_TRUE(check.measure(run.evaluation->metrics)) << preset.name << check.name;
  }
  EXPECT_THAT(refusal_of([] { load_experiment("clean"); }), HasSubstr("Did you mean \"photonic/clean\"?"));
}

}  // namespace
}  // namespace reclab::photonic
