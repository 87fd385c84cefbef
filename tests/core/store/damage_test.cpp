// A damaged run file is refused, or gives the settings and numbers that were saved.
#include <gmock/gmock.h>

#include "core/store/run_file.h"
#include "tests/core/store/toy_run.h"
#include "tests/support/mutation.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace reclab {
namespace {

using namespace reclab::testing;

class Damage : public ::testing::Test {
 protected:
  Damage() {
    const ScratchFolder folder;
    save_run(saved, folder / "run.h5", Overwrite::Refuse, find_toy);
    whole = contents_of(folder / "run.h5");
  }

  void expect_as_saved(const std::string& bytes) const {
    const reclab::Run run = load_run_image(bytes, "run.h5", find_toy);
    EXPECT_EQ(to_toml(run.experiment), to_toml(saved.experiment));
    EXPECT_TRUE(run.journal == saved.journal);
    EXPECT_EQ(run.seed, saved.seed);
    EXPECT_EQ(run.latest->weights, saved.latest->weights);
    EXPECT_EQ(run.latest->second_moment, saved.latest->second_moment);
    EXPECT_EQ(run.history.curves.at("loss").values, saved.history.curves.at("loss").values);
    EXPECT_EQ(run.evaluation->metrics.at("accuracy"), saved.evaluation->metrics.at("accuracy"));
  }

  reclab::Run saved = finished_toy_run();
  std::string whole;
};

TEST_F(Damage, ToAnyByteOfTheTextHeapIsSurvived) {
  const size_t heap = whole.find("GCOL");
  for (size_t at = heap; at < heap + 1000; ++at) {
    std::string bytes = whole;
    bytes[at] = static_cast<char>(bytes[at] ^ (1 << at % 7));
    SCOPED_TRACE(at - heap);
    refusal_of([&] { expect_as_saved(bytes); });
  }
}

TEST_F(Damage, ToAWeightIsNamed) {
  std::string bytes = whole;
  bytes[bytes.find(
      std::string_view{reinterpret_cast<const char*>(&saved.latest->weights[2]), sizeof(float)})] ^= 1;
  EXPECT_THAT(refusal_of([&] { expect_as_saved(bytes); }),
              ::testing::HasSubstr("/parameters/coupler has been damaged or altered"));
}

TEST_F(Damage, AtRandomIsRefusedOrHarmless) {
  expect_read_or_refused({whole}, 2000, [&](const std::string& bytes) { expect_as_saved(bytes); });
}

}  // namespace
}  // namespace reclab
