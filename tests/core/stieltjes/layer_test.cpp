// Clocks, the tasks, the known values, and the presets.
#include <gmock/gmock.h>

#include "core/data/events.h"
#include "core/numerics/thread_pool.h"
#include "core/stieltjes/clock.h"
#include "core/stieltjes/mechanism.h"
#include "core/stieltjes/parameters.h"
#include "core/stieltjes/subject.h"
#include "core/stieltjes/views.h"
#include "tests/support/machines.h"
#include "tests/support/preset_runs.h"
#include "tests/support/refusal.h"

namespace reclab::stieltjes {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST(KnownValues, HoldForEitherSolver) {
  for (const char* solver : {"stieltjes.solver=sweeps", "stieltjes.solver=newton"}) {
    const Settings settings =
        preset_run("stieltjes/clock", {solver, "stieltjes.damping=0.3"}).experiment.settings;
    EXPECT_NEAR(decayed(settings, "implicit", 2, 0.5, 1), 0.5, 1e-7);
    EXPECT_NEAR(decayed(settings, "implicit", 3, 1000, 1), 1 / 3001.0, 1e-9);
    EXPECT_EQ(units_moved_by_a_flat(settings, 0), 0);
    EXPECT_LT(std::abs(decayed(settings, "implicit", 1, 1000, 50)), 1e-6);
    EXPECT_NEAR(decayed(settings, "euler", 1, 1000, 2), 999 * 999, 1);
  }
}

TEST(Clocks, AreReadAsTypedAndRefusedWithThePlace) {
  EXPECT_EQ(written(read_clock(" 0:0,2 : 1.5 ,2:3  reset, 1e1:3,")), "0:0, 2:1.5, 2:3 reset, 10:3");
  const auto refusal = [](const char* words) {
    return refusal_of([&] { preset_run("stieltjes/clock", {std::string("task.clock=") + words}); });
  };
  EXPECT_THAT(refusal("0:0, 2:2, 3:1"), HasSubstr("decreases at point 3, from 2:2 to 3:1"));
  EXPECT_THAT(refusal("0:0, 2:2, 1:3"), HasSubstr("back in time at point 3"));
  for (const char* words : {"0:0, 2:nan", "0:0, inf:1", "0:0, 2:1e9"})
    EXPECT_THAT(refusal(words), HasSubstr("Point 2"));
  EXPECT_THAT(refusal("0:0, 2"), HasSubstr("not of the form"));
  EXPECT_THAT(refusal("1:0, 2:1"), HasSubstr("begin at 0:0"));
  EXPECT_THAT(refusal(""), HasSubstr("needs a point"));
}

TEST(Clocks, EachToolDoesItsEdit) {
  const Clock clock = read_clock("0:0, 4:2, 10:5");
  EXPECT_EQ(written(edited(clock, Tool::Flat, 1)), "0:0, 4:0, 10:3");
  EXPECT_EQ(written(edited(clock, Tool::Slope, 10)), "0:0, 4:2, 10:8");
  EXPECT_EQ(written(edited(clock, Tool::Jump, 2.04)), "0:0, 2:1, 2:2, 4:3, 10:6");
  EXPECT_EQ(written(edited(clock, Tool::Reset, 4)), "0:0, 4:2 reset, 10:5");
  EXPECT_EQ(written(edited(clock, Tool::Erase, 5)), "0:0, 10:5");
  EXPECT_EQ(written(moved(clock, 1, 20, -3)), "0:0, 10:0, 10:5");
}

TEST(Clocks, NoEditMakesOneInvalidAndItsMomentsAddUp) {
  Random random(RandomKey(0, "edits"));
  Clock clock = read_clock("0:0, 10:10");
  for (int edit = 0; edit < 600; ++edit) {
    const double time = random.uniform(0, 10.5F);
    clock = edit % 2 == 0 ? edited(clock, static_cast<Tool>(random.below(6)), time)
                          : moved(clock, random.below(std::ssize(clock)), time, random.uniform(0, 30));
    clock = read_clock(written(clock));
    double wait = 0;
    double mass = 0;
    for (const Moment& moment : moments_of(clock, 7)) {
      ASSERT_GE(moment.mass, 0);
      wait += moment.wait;
      mass += moment.mass;
    }
    ASSERT_NEAR(wait, 10, 1e-4);
    ASSERT_NEAR(mass, clock.back().reading, 1e-3);
  }
}

TEST(Clocks, TheStateFreezesOnAFlatLeapsAtAJumpAndForgetsAtAReset) {
  const auto passages = [](const char* clock) {
    return traced_sample(scene_of(preset_run("stieltjes/clock", {clock, "task.length=4"})))->trace.layers[0];
  };
  const std::vector<Passage> one = passages("task.clock=0:0, 1:1, 2:1, 2:3, 3:3 reset, 4:4");
  ASSERT_EQ(one.size(), 6);
  EXPECT_EQ(one[1].after, one[0].after);
  EXPECT_EQ(one[1].effort.evaluations, 0);
  EXPECT_NE(one[2].flowed, one[1].after);
  EXPECT_NE(one[2].after, one[2].flowed);
  const std::vector<Passage> other = passages("task.clock=0:0, 1:5, 2:6, 2:7, 3:8 reset, 4:9");
  EXPECT_NE(other[3].after, one[3].after);
  EXPECT_EQ(other[5].after, one[5].after);
}

TEST(Clocks, ManyShortStepsAtALooseToleranceStillAddUp) {
  const auto end_under = [](Assignments assignments) {
    assignments.insert(assignments.end(),
                       {"task.length=2000", "task.clock=0:0, 10:0.5", "stieltjes.iterations=400"});
    return traced_sample(scene_of(preset_run("stieltjes/clock", assignments)))->trace.layers[0].back().after;
  };
  const std::vector<float> exact = end_under({"stieltjes.tolerance=1e-6"});
  for (const char* solver : {"stieltjes.solver=sweeps", "stieltjes.solver=newton"}) {
    for (const char* damping : {"stieltjes.damping=0", "stieltjes.damping=0.8"})
      EXPECT_LT(relative_error(end_under({solver, damping, "stieltjes.tolerance=0.01"}), exact), 0.1)
          << solver << damping;
  }
}

TEST(EventStreams, CannotBeAnsweredByCountingAndKeepTheirEventsUnderMoreDormancy) {
  std::array<int, 4> counts{};
  for (int index = 0; index < 2000; ++index) {
    const RandomKey key = RandomKey(0, "stream").with(index);
    const Sequence sequence = EventStream{20, 0.8}.draw(key);
    const Sequence dormant = EventStream{20, 0.98}.draw(key);
    std::array<std::vector<int>, EventStream::kKinds> places;
    for (int at = 0; at < 100; ++at) {
      if (at % 5 == EventStream::kKinds) continue;
      ASSERT_EQ(sequence.inputs[at], dormant.inputs[at]);
      if (sequence.inputs[at] == 1) places[at % 5].push_back(at / 5);
    }
    ASSERT_EQ(places[0].size(), 1);
    ASSERT_EQ(places[1].size(), 1);
    const auto label = static_cast<int>(sequence.targets[0]);
    ASSERT_EQ(label / 2 == 0, places[0][0] < places[1][0]);
    ASSERT_EQ(label % 2 == 0, sequence.inputs[5 * places[0][0] + 4] > sequence.inputs[5 * places[1][0] + 4]);
    ++counts[label];
  }
  for (const int count : counts) EXPECT_NEAR(count, 500, 70);
  EXPECT_EQ((EventStream{20, 0.8}.intervals()), 100);
}

TEST(PixelEvents, GiveTheImageBack) {
  for (const bool runs : {true, false}) {
    const Settings settings =
        preset_run("stieltjes/smnist", {"data.source=drawn", runs ? "task.kind=changes" : "task.kind=pixels"})
            .experiment.settings;
    const Sequence events = open_timed_task(settings, 0)->sequence(Split::Test, 3, 0);
    std::vector<float> pixels = open_pixel_task(settings, 0)->sequence(Split::Test, 3, 0).inputs;
    std::vector<float> rebuilt;
    for (size_t step = 0; step < events.clock.size(); ++step) {
      rebuilt.insert(rebuilt.end(), std::lround(28 * events.clock[step].wait),
                     runs ? events.inputs[3 * step] : 0);
      rebuilt.back() = events.inputs[3 * step];
    }
    for (float& pixel : pixels) pixel = runs ? static_cast<float>(pixel > 0.5F) : pixel;
    EXPECT_EQ(rebuilt, pixels);
    EXPECT_LT(events.clock.size(), 400);
  }
}

TEST(StieltjesPresets, TheirPredictionsHold) {
  for (const char* preset : {"stieltjes/clock", "stieltjes/gradient-check", "stieltjes/event-stream"})
    EXPECT_THAT(broken_checks(finished(preset_run(preset))), IsEmpty()) << preset;
}

TEST(StieltjesTraining, GivesTheSameBitsOnAnyNumberOfThreads) {
  const auto trained_on = [](int threads, const char* method) {
    set_thread_count(threads);
    return finished(preset_run("stieltjes/event-stream",
                               {method, "train.steps=5", "train.batch=41", "network.width=12"}))
        .latest->weights;
  };
  for (const char* method : {"stieltjes.method=implicit", "stieltjes.method=adaptive"})
    EXPECT_EQ(trained_on(1, method), trained_on(2, method));
}

TEST(StieltjesRivals, ComeAtEqualWidthAndAtAboutEqualMeasuredOperations) {
  const auto operations = [](Assignments assignments) {
    assignments.emplace_back("train.steps=0");
    return finished(preset_run("stieltjes/event-stream", assignments))
        .evaluation->metrics.at("measured_operations");
  };
  const Rivals found =
      find_system("stieltjes").rivals(preset_run("stieltjes/event-stream").experiment.settings);
  ASSERT_EQ(found.arms.size(), 9);
  for (const Arm& arm : std::span(found.arms).last(4))
    EXPECT_NEAR(operations(arm.assignments) / operations({}), 1, 0.25) << arm.name;
}

TEST(StieltjesViews, AllDrawForEveryTask) {
  for (const char* kind : {"task.kind=events", "task.kind=changes", "task.kind=pixels"}) {
    Scene scene =
        scene_of(finished(preset_run("stieltjes/event-stream", {kind, "train.steps=2", "network.width=5",
                                                                "network.layers=2", "task.length=49"})));
    scene.cursor.layer = 1;
    for (const View& view : find_system("stieltjes").views)
      EXPECT_FALSE(view.applies(scene.settings) && view.draw(scene).panels.empty()) << kind << view.name;
    const Series residuals = std::get<Plot>(solver_view(scene).panels[0].content).series[1];
    EXPECT_LT(std::ranges::max(residuals.y), scene.settings.real(kTolerance)) << kind;
  }
}

}  // namespace
}  // namespace reclab::stieltjes
