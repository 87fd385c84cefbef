#include "core/data/sequence_task.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/oscillator/system.h"

namespace reclab {
namespace {

Sequence sequence_of(const std::vector<std::string>& assignments, Split split = Split::Test, int index = 4,
                     uint64_t seed = 0, int64_t step = 0) {
  Settings settings(oscillator::system().schema);
  for (const std::string& assignment : assignments) settings.assign(assignment);
  Sequence sequence = open_task(settings, seed)->sequence(split, index, step);
  const TaskShape shape = task_shape(settings);
  EXPECT_EQ(sequence.inputs.size(), shape.steps * shape.inputs);
  EXPECT_EQ(sequence.targets.size(), shape.scored_steps() * shape.target_size());
  return sequence;
}

TEST(SequenceTask, AddingMarksOneNumberInEachHalf) {
  for (int index = 0; index < 50; ++index) {
    const Sequence sequence = sequence_of({"task.length=7"}, Split::Test, index);
    std::vector<int> marked;
    for (int step = 0; step < 7; ++step) {
      if (sequence.inputs[2 * step + 1] == 1) marked.push_back(step);
    }
    ASSERT_EQ(marked.size(), 2);
    EXPECT_TRUE(marked[0] < 3 && marked[1] >= 3);
    EXPECT_FLOAT_EQ(sequence.targets[0], sequence.inputs[2 * marked[0]] + sequence.inputs[2 * marked[1]]);
  }
}

TEST(SequenceTask, CopyShowsTenSymbolsAndACueAndAsksForThemBack) {
  const Sequence sequence = sequence_of({"task.kind=copy", "task.length=5"});
  EXPECT_EQ(std::accumulate(sequence.inputs.begin(), sequence.inputs.end(), 0.0F), 11);
  EXPECT_EQ(sequence.inputs[14 * 9 + 8], 1);
  for (int step = 0; step < 15; ++step) EXPECT_EQ(sequence.targets[step], 8);
  for (int i = 0; i < 10; ++i)
    EXPECT_EQ(sequence.inputs[i * 9 + static_cast<int>(sequence.targets[15 + i])], 1);
}

TEST(SequenceTask, ThePendulumObeysItsEquationAndIsHiddenWhileItIsForecast) {
  const Sequence sequence = sequence_of({"task.kind=pendulum", "task.length=60"});
  for (int step = 30; step < 60; ++step) {
    for (int input = 1; input < 4; ++input) EXPECT_EQ(sequence.inputs[4 * step + input], 0);
    if (step == 30) continue;
    const float* before = &sequence.targets[2 * (step - 31)];
    const double angle = (before[0] + before[2]) / 2;
    const double velocity = before[1] + before[3];
    EXPECT_NEAR((before[2] - before[0]) / 0.1, velocity, 0.02);
    EXPECT_NEAR(2 * (before[3] - before[1]) / 0.1,
                sequence.inputs[4 * step] - 4 * std::sin(angle) - 0.4 * velocity, 0.04);
  }
}

TEST(SequenceTask, SplitsAndSeedsHaveTheirOwnSequences) {
  EXPECT_EQ(sequence_of({}).inputs, sequence_of({"network.cell=gru"}).inputs);
  EXPECT_NE(sequence_of({}).inputs, sequence_of({}, Split::Training).inputs);
  EXPECT_NE(sequence_of({}).inputs, sequence_of({}, Split::Validation).inputs);
  EXPECT_NE(sequence_of({}).inputs, sequence_of({}, Split::Test, 4, 1).inputs);
}

TEST(SequenceTask, ThePermutationIsTheSameForEverySeedAndOnlyTrainingImagesAreShifted) {
  const std::vector<std::string> plain{"task.kind=images", "task.length=784", "data.shift=3"};
  const std::vector<std::string> permuted{"task.kind=images", "task.length=784", "task.permuted=true"};
  EXPECT_NE(sequence_of(plain).inputs, sequence_of(permuted).inputs);
  EXPECT_TRUE(std::ranges::is_permutation(sequence_of(plain).inputs, sequence_of(permuted).inputs));
  EXPECT_EQ(sequence_of(permuted).inputs, sequence_of(permuted, Split::Test, 4, 9).inputs);
  EXPECT_NE(sequence_of(plain, Split::Training, 4, 0, 1).inputs,
            sequence_of(plain, Split::Training, 4, 0, 2).inputs);
}

TEST(SequenceTask, ResamplingAveragesBoxes) {
  Image image{};
  std::iota(image.begin(), image.end(), 0.0F);
  EXPECT_FLOAT_EQ(resampled(image, 196)[15], (58 + 59 + 86 + 87) / 4.0F);
  for (const int length : {2, 3, 100, 500, 1000, 10'000}) {
    const std::vector<float> boxes = resampled(image, length);
    ASSERT_EQ(boxes.size(), length);
    EXPECT_NEAR(std::accumulate(boxes.begin(), boxes.end(), 0.0) / length, 391.5, length < 100 ? 70 : 2)
        << length;
  }
}

}  // namespace
}  // namespace reclab
