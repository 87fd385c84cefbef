// Whatever is in a user's file, a parser gives a sound result or a message.
#include "core/data/labelled_images.h"
#include "core/registry.h"
#include "core/study/results.h"
#include "core/study/study_toml.h"
#include "core/tables/data_table.h"
#include "tests/support/mutation.h"
#include "tests/support/scratch_folder.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using namespace std::string_literals;

TEST(Mutants, OfTables) {
  std::vector<std::string> samples;
  samples.emplace_back("time,x,label\n0,1.5,rest\n1,-2e3,run\n2,NA,run\n3,4,rest\n");
  samples.emplace_back(
      "\xEF\xBB\xBFMessung\r\n\r\nDatum;\"Wert; kg\"\r\n31.01.2020;1,5\r\n01.02.2020;\"2,25\"\r\n");
  samples.emplace_back("when\tlevel\n2020-01-31T10:00:00Z\t1\n2020-01-31T11:30:00+01:00\t2\n");
  samples.emplace_back("# made by a logger\n1 2.0 3\n2 2.5 4\n3 3.0 5\n");
  samples.emplace_back("month,sales\nJan 2020,\"1,200.5\"\nFeb 2020,900.25\nMar 2020,1\n");
  expect_read_or_refused(samples, 5000, [](const std::string& bytes) {
    const DataTable table = read_delimited(bytes, "table", {});
    for (const Column& column : table.columns) EXPECT_EQ(column.values.size(), table.rows());
  });
}

TEST(Mutants, OfPresetsAndStudies) {
  std::vector<std::string> samples;
  for (const Experiment& preset : presets()) samples.push_back(to_toml(preset));
  for (const Study& study : study_presets()) samples.push_back(to_toml(study));
  const auto schema_of = [](const std::string& system) -> const Schema& {
    return find_system(system).schema;
  };
  expect_read_or_refused(samples, 2000, [&](const std::string& text) {
    if (holds_study(text, "preset")) {
      EXPECT_GT(plan_study(parse_study(text, "preset")).runs_planned, 0);
      return;
    }
    const Experiment experiment = parse_experiment(text, "preset", schema_of);
    EXPECT_TRUE(parse_experiment(to_toml(experiment), "again", schema_of).settings == experiment.settings);
  });
}

TEST(Mutants, OfIdxFiles) {
  // The labels, and then the images.
  const std::string labels = "\0\0\x08\x01\0\0\0\x03\0\x01\x02"s;
  const std::string images = "\0\0\x08\x03\0\0\0\x03\0\0\0\x02\0\0\0\x03"s + std::string(18, 'a');
  const ScratchFolder folder;
  int count = 0;
  expect_read_or_refused({labels + images}, 1000, [&](const std::string& bytes) {
    // A new name each time, because what has been read is remembered by name and time.
    const auto pair = folder / std::to_string(++count);
    std::filesystem::remove_all(folder / std::to_string(count - 1));
    put_file(pair / "labels-idx1-ubyte", bytes.substr(0, labels.size()));
    put_file(pair / "images-idx3-ubyte", bytes.substr(std::min(bytes.size(), labels.size())));
    const auto read = read_labelled_images(pair);
    EXPECT_EQ(read->labels.size(), read->images.size());
    EXPECT_LT(std::ranges::max(read->labels), std::ssize(read->classes));
  });
}

}  // namespace
}  // namespace reclab
