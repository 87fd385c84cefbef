#include "core/store/run_file.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/file.h>

#include <thread>

#include "core/store/hdf5_library.h"
#include "tests/core/store/same_run.h"
#include "tests/core/store/toy_run.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace reclab::testing {
namespace {

namespace fs = std::filesystem;
using hdf5::checked;
using hdf5::Handle;
using hdf5::type_of;
using ::testing::AllOf;
using ::testing::HasSubstr;

Handle space_of(const std::vector<hsize_t>& shape) {
  return Handle(H5Screate_simple(static_cast<int>(shape.size()), shape.data(), nullptr));
}

Handle chunks_of(const std::vector<hsize_t>& shape) {
  Handle creation(H5Pcreate(H5P_DATASET_CREATE));
  checked(H5Pset_chunk(creation, static_cast<int>(shape.size()), shape.data()));
  return creation;
}

/// Puts an unwritten dataset in the place of whatever is at `path`.
Handle put_dataset(hid_t file, const char* path, hid_t type, const std::vector<hsize_t>& shape,
                   hid_t creation = H5P_DEFAULT) {
  if (H5Lexists(file, path, H5P_DEFAULT) > 0) checked(H5Ldelete(file, path, H5P_DEFAULT));
  return Handle(H5Dcreate2(file, path, type, space_of(shape), H5P_DEFAULT, creation, H5P_DEFAULT));
}

template <class Element>
void put_attribute(hid_t file, const char* name, Element value) {
  checked(H5Adelete(file, name));
  const Handle attribute(H5Acreate2(file, name, type_of<Element>(), space_of({}), H5P_DEFAULT, H5P_DEFAULT));
  checked(H5Awrite(attribute, type_of<Element>(), &value));
}

void put_text(hid_t file, const char* path, const std::string& text) {
  const Handle type = type_of<const char*>();
  const char* letters = text.c_str();
  checked(H5Dwrite(put_dataset(file, path, type, {}), type, H5S_ALL, H5S_ALL, H5P_DEFAULT, &letters));
}

class RunFile : public ::testing::Test {
 protected:
  void save(const reclab::Run& run) const { save_run(run, path, Overwrite::Allow, find_toy); }
  [[nodiscard]] reclab::Run load() const { return load_run(path, find_toy); }

  /// Why the file is refused, which must name it.
  [[nodiscard]] std::string refusal() const {
    std::string message = refusal_of([&] { return load(); });
    EXPECT_THAT(message, HasSubstr(path.string()));
    return message;
  }

  /// Saves the finished run, and hands the file to `change` as another program would open it.
  void alter(const std::function<void(hid_t)>& change) const {
    save(finished_toy_run());
    change(Handle(H5Fopen(path.c_str(), H5F_ACC_RDWR, H5P_DEFAULT)));
  }

  [[nodiscard]] std::string refusal_after(const std::function<void(hid_t)>& change) const {
    alter(change);
    return refusal();
  }

  [[nodiscard]] std::string refusal_with(const char* name, hid_t type, const std::vector<hsize_t>& shape,
                                         hid_t creation = H5P_DEFAULT) const {
    return refusal_after([&](hid_t file) { put_dataset(file, name, type, shape, creation); });
  }

  /// What a program from hdf5-tools prints when it is given the file. It must succeed.
  [[nodiscard]] std::string output_of(const std::string& command, const std::string& last = "") const {
    const std::string line =
        "cd '" + folder.path().string() + "' && " + command + " run.h5 " + last + " >output";
    // NOLINTNEXTLINE(bugprone-command-processor): the line is the test's own.
    EXPECT_EQ(std::system(line.c_str()), 0) << line;
    return contents_of(folder / "output");
  }

  ScratchFolder folder;
  fs::path path = folder / "run.h5";
};

TEST_F(RunFile, GivesBackEveryBit) {
  auto diverged = finished_toy_run();
  diverged.status = Status::Diverged;
  diverged.evaluation = nullptr;
  for (const auto& run : {finished_toy_run(), fresh_toy_run(), diverged}) {
    save(run);
    expect_same(run, load());
    expect_same(run, load_run_image(contents_of(path), "example", find_toy));
  }
}

TEST_F(RunFile, StaysSmallWithThousandsOfMetrics) {
  constexpr int64_t kWeights = 50'592;
  auto run = fresh_toy_run(kWeights / 3);
  save(run);
  const uintmax_t bare = fs::file_size(path);
  EXPECT_LT(bare, 3 * kWeights * sizeof(float) + 20'000);
  Evaluation evaluation{run.experiment.settings};
  for (int i = 0; i < 2000; ++i) evaluation.metrics["accuracy_by_recurrence." + std::to_string(i)] = i / 7.0;
  run.evaluation = std::make_shared<const Evaluation>(evaluation);
  save(run);
  expect_same(run, load());
  EXPECT_LT(fs::file_size(path), bare + 250'000);
}

TEST_F(RunFile, ShowsOtherProgramsTheDocumentedLayout) {
  save(finished_toy_run());
  const std::string listing = output_of("h5dump -n 1");
  for (const char* entry : {"/format_version",
                            "/id",
                            "/status",
                            "/parent",
                            "/fork_step",
                            "/seed",
                            "/preset",
                            "/system",
                            "/parameter_count",
                            "/reclab_version",
                            "/hdf5_version",
                            "/config",
                            "/journal",
                            "/parameters/coupler/axes",
                            "/optimizer/first_moment/bias",
                            "/checkpoints/20/optimizer/second_moment/bias",
                            "/history/step",
                            "/history/loss/unit",
                            "/validation/accuracy.8",
                            "/metrics/by_depth.16",
                            "/evaluation/config",
                            "/evaluation/predictions",
                            "/physical/slice/gain"}) {
    EXPECT_THAT(listing, HasSubstr(" " + std::string(entry) + "\n"));
  }
  EXPECT_THAT(output_of("h5dump -a /data_source"), HasSubstr("\"drawn\""));
  EXPECT_THAT(output_of("h5dump -a /evaluation/data_source"), HasSubstr("\"mnist\""));
  EXPECT_THAT(output_of("h5dump -d /frames/field"),
              AllOf(HasSubstr("H5T_IEEE_F32LE \"r\""), HasSubstr("H5T_IEEE_F32LE \"i\"")));
}

TEST_F(RunFile, LoadsAfterBeingCompressed) {
  auto run = finished_toy_run();
  run.journal.resize(500, run.journal.back());
  save(run);
  EXPECT_EQ(output_of("h5repack -m 1 -f SHUF -f GZIP=6 -f FLET", "packed.h5"), "");
  fs::rename(folder / "packed.h5", path);
  EXPECT_THAT(output_of("h5dump -p -H -d /parameters/coupler"), HasSubstr("DEFLATE"));
  expect_same(run, load());
}

TEST_F(RunFile, LoadsWhileLockedAndReadOnly) {
  save(finished_toy_run());
  // Every HDF5 program locks the files that it has open.
  const int other = open(path.c_str(), O_RDONLY);
  ASSERT_EQ(flock(other, LOCK_EX), 0);
  fs::permissions(path, fs::perms::owner_read);
  fs::permissions(folder.path(), fs::perms::owner_read | fs::perms::owner_exec);
  expect_same(finished_toy_run(), load());
  fs::permissions(folder.path(), fs::perms::owner_all);
  close(other);
}

TEST_F(RunFile, IgnoresWhatAUserAdds) {
  alter([](hid_t file) { put_dataset(file, "/notes", H5T_NATIVE_DOUBLE, {4}); });
  expect_same(finished_toy_run(), load());
}

TEST_F(RunFile, ServesManyThreadsAndPrintsNothing) {
  ::testing::internal::CaptureStderr();
  std::vector<std::jthread> threads(4);
  for (int i = 0; i < std::ssize(threads); ++i) {
    threads[i] = std::jthread([this, i] {
      const fs::path own = folder / std::to_string(i);
      for (int round = 0; round < 5; ++round) {
        const auto run = fresh_toy_run(10 * i + round + 1);
        save_run(run, own, Overwrite::Allow, find_toy);
        expect_same(run, load_run(own, find_toy));
        EXPECT_THROW(load_run_image(contents_of(own).substr(0, 999), "cut", find_toy), InputError);
      }
    });
  }
  threads.clear();
  EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
}

TEST_F(RunFile, KeepsTheOldFileWhenASaveFails) {
  save(fresh_toy_run());
  EXPECT_THAT(refusal_of([&] { save_run(finished_toy_run(), path, Overwrite::Refuse, find_toy); }),
              HasSubstr("already exists"));
  auto run = finished_toy_run();
  run.history.curves["loss"].values.pop_back();
  EXPECT_THROW(save(run), Error);
  run = finished_toy_run();
  run.latest = fresh_toy_run(4).latest;
  EXPECT_THROW(save(run), Error);
  run = finished_toy_run();
  run.evaluation = std::make_shared<const Evaluation>(
      Evaluation{run.experiment.settings, {}, {{"elsewhere/gain", {{}, {}, std::vector<float>{1}}}}});
  EXPECT_THROW(save(run), Error);
  expect_same(fresh_toy_run(), load());
}

TEST_F(RunFile, RefusesWhatIsNoRun) {
  EXPECT_THAT(refusal(), HasSubstr("No such file"));
  fs::create_directory(path);
  EXPECT_THAT(refusal(), HasSubstr("Is a directory"));
  fs::remove(path);
  for (const char* bytes : {"", "system = \"toy\"\n"}) {
    put_file(path, bytes);
    EXPECT_THAT(refusal(), HasSubstr("not an HDF5 file"));
  }
  put_dataset(Handle(H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT)), "/x", H5T_NATIVE_INT,
              {2});
  EXPECT_THAT(refusal(), HasSubstr("not a Recurrence Lab run"));
  EXPECT_THAT(refusal_after([](hid_t file) { put_attribute(file, "format", "other"); }),
              HasSubstr("not a Recurrence Lab run"));
  fs::resize_file(path, uintmax_t{3} << 30);
  EXPECT_THAT(refusal(), HasSubstr("the limit is 2147483648"));
}

TEST_F(RunFile, RefusesEveryTruncation) {
  save(finished_toy_run());
  for (auto size = static_cast<int64_t>(fs::file_size(path)) - 1; size > 4; size -= size > 200 ? 97 : 1) {
    fs::resize_file(path, size);
    ASSERT_THAT(refusal(), HasSubstr("truncated")) << size;
  }
}

TEST_F(RunFile, RefusesBadAttributes) {
  const auto with = [&](const char* name, auto value) {
    return refusal_after([&](hid_t file) { put_attribute(file, name, value); });
  };
  EXPECT_THAT(with("format_version", 2), HasSubstr("Use a newer Recurrence Lab"));
  EXPECT_THAT(with("format_version", 0), HasSubstr("no format version 0"));
  EXPECT_THAT(with("status", "paused"), HasSubstr("status \"paused\""));
  EXPECT_THAT(with("step", -1), HasSubstr("\"step\" must be from 0"));
  EXPECT_THAT(with("train_seconds", std::nan("")), HasSubstr("\"train_seconds\" must be from 0"));
  EXPECT_THAT(with("seed", "one"), HasSubstr("\"seed\" of / has the wrong type"));
  EXPECT_THAT(with("id", 5), HasSubstr("\"id\" of / has the wrong type"));
  EXPECT_THAT(refusal_after([](hid_t file) { H5Adelete(file, "seed"); }), HasSubstr("no attribute \"seed\""));
}

TEST_F(RunFile, RefusesBadSettings) {
  const auto with = [&](const char* name, const std::string& text) {
    return refusal_after([&](hid_t file) { put_text(file, name, text); });
  };
  EXPECT_THAT(with("/config", "system = 'toy'\ntoy.width = 0"), HasSubstr("/config, line 2: toy.width must"));
  EXPECT_THAT(with("/config", "system = 'laser'"), HasSubstr("Unknown system \"laser\""));
  EXPECT_THAT(with("/config", std::string(2 << 20, '#')), HasSubstr("more text than the limit"));
  EXPECT_THAT(with("/evaluation/config", "system = 'toy'\ntoy.width = 4"), HasSubstr("another model"));
  EXPECT_THAT(refusal_with("/config", H5T_NATIVE_FLOAT, {}), HasSubstr("/config must be one string"));
  EXPECT_THAT(refusal_with("/config", type_of<const char*>(), {2}), HasSubstr("/config must be one string"));
}

TEST_F(RunFile, RefusesABadJournal) {
  const auto with = [&](const std::vector<Edit>& journal) {
    auto run = finished_toy_run();
    run.journal = journal;
    run.parent.clear();
    save(run);
    return refusal();
  };
  const Parameter unknown{.key = "toy.speed"};
  EXPECT_THAT(with({{1, &unknown, 0.5}}), HasSubstr("/journal, edit 1: Unknown key \"toy.speed\""));
  EXPECT_THAT(with({{1, &kWidth, int64_t{4}}}), HasSubstr("toy.width cannot change during a run"));
  EXPECT_THAT(with({{1, &kRate, 2.0}}), HasSubstr("train.learning_rate must be"));
  EXPECT_THAT(with({{5, &kRate, 0.5}, {4, &kRate, 0.5}}),
              HasSubstr("edit 2: Its step must be from 5 to 120"));
  EXPECT_THAT(with({{121, &kRate, 0.5}}), HasSubstr("not 121"));
  EXPECT_THAT(refusal_with("/journal", type_of<std::complex<float>>(), {2}), HasSubstr("must be a table"));
  EXPECT_THAT(refusal_with("/journal", type_of<hdf5::RawRow>(), {1'000'001}, chunks_of({1000})),
              HasSubstr("more rows than the limit"));
}

TEST_F(RunFile, RefusesArraysThatDoNotFit) {
  EXPECT_THAT(refusal_with("/parameters/coupler", H5T_NATIVE_FLOAT, {2, 3}),
              HasSubstr("/parameters/coupler has the shape [2, 3], not [3, 2]"));
  EXPECT_THAT(refusal_with("/checkpoints/9/optimizer/first_moment/bias", H5T_NATIVE_INT32, {3}),
              HasSubstr("first_moment/bias has the wrong type"));
  EXPECT_THAT(refusal_with("/frames/field", H5T_NATIVE_INT64, {3}), HasSubstr("field has the wrong type"));
  EXPECT_THAT(refusal_with("/history/loss", H5T_NATIVE_FLOAT, {4}),
              HasSubstr("loss has the shape [4], not [3]"));
  EXPECT_THAT(refusal_with("/validation/step", H5T_NATIVE_INT32, {1, 2}), HasSubstr("step has the shape"));
  EXPECT_THAT(refusal_after([](hid_t file) { H5Ldelete(file, "/parameters/bias", H5P_DEFAULT); }),
              HasSubstr("/parameters/bias is missing"));
  for (const char* name : {"/checkpoints/121", "/checkpoints/-1", "/checkpoints/09", "/checkpoints/best"}) {
    EXPECT_THAT(refusal_after([&](hid_t file) {
                  H5Lmove(file, "/checkpoints/9", file, name, H5P_DEFAULT, H5P_DEFAULT);
                }),
                HasSubstr("must be named by a step from 0 to 120"));
  }
}

TEST_F(RunFile, RefusesWeightsThatAreNotFinite) {
  for (const float bad : {NAN, -INFINITY}) {
    auto run = finished_toy_run();
    Checkpoint spoiled = *run.earlier[1];
    spoiled.weights.back() = bad;
    run.earlier[1] = std::make_shared<const Checkpoint>(spoiled);
    save(run);
    EXPECT_THAT(refusal(), HasSubstr("/checkpoints/20/parameters holds a weight that is not finite"));
  }
}

TEST_F(RunFile, RefusesToReachOutsideTheFile) {
  const std::string other = folder / "other.h5";
  EXPECT_THAT(
      refusal_after([](hid_t file) { H5Lcreate_soft("/config", file, "/a", H5P_DEFAULT, H5P_DEFAULT); }),
      HasSubstr("/a is a soft or external link"));
  EXPECT_THAT(refusal_after([&](hid_t file) {
                H5Lcreate_external(other.c_str(), "/", file, "/frames/b", H5P_DEFAULT, H5P_DEFAULT);
              }),
              HasSubstr("/frames/b is a soft or external link"));
  const Handle external(H5Pcreate(H5P_DATASET_CREATE));
  checked(H5Pset_external(external, other.c_str(), 0, 12));
  const Handle mapped(H5Pcreate(H5P_DATASET_CREATE));
  checked(H5Pset_virtual(mapped, space_of({3}), other.c_str(), "/x", space_of({3})));
  for (const hid_t creation : {hid_t{external}, hid_t{mapped}}) {
    EXPECT_THAT(refusal_with("/parameters/bias", H5T_NATIVE_FLOAT, {3}, creation),
                HasSubstr("/parameters/bias has external or virtual storage"));
  }
  const Handle filtered = chunks_of({3});
  checked(H5Pset_filter(filtered, 32000, H5Z_FLAG_OPTIONAL, 0, nullptr));
  EXPECT_THAT(refusal_with("/parameters/bias", H5T_NATIVE_FLOAT, {3}, filtered),
              HasSubstr("needs filter 32000"));
}

TEST_F(RunFile, RefusesAbsurdStructure) {
  EXPECT_THAT(refusal_after([](hid_t file) {
                H5Lcreate_hard(file, "/", file, "/frames/up", H5P_DEFAULT, H5P_DEFAULT);
              }),
              HasSubstr("form a cycle or nest more than 8 deep"));
  EXPECT_THAT(refusal_after([](hid_t file) {
                for (int i = 0; i < 1500; ++i) {
                  H5Lcreate_hard(file, "/checkpoints", file, std::to_string(i).c_str(), H5P_DEFAULT,
                                 H5P_DEFAULT);
                }
              }),
              HasSubstr("more groups and datasets than the limit"));
  constexpr hsize_t kHuge = hsize_t{1} << 32;
  for (const auto& shape : {std::vector<hsize_t>{1 << 20, 1 << 20}, {kHuge, kHuge}, {0, kHuge}}) {
    EXPECT_THAT(refusal_with("/frames/field", H5T_NATIVE_FLOAT, shape),
                HasSubstr("the shape of /frames/field takes it over the limit"));
  }
  EXPECT_THAT(refusal_after([](hid_t file) {
                for (const char* name : {"/frames/a", "/frames/b"})
                  put_dataset(file, name, H5T_NATIVE_FLOAT, {3 << 27});
              }),
              HasSubstr("the shape of /frames/b takes it over the limit"));
  EXPECT_THAT(refusal_with("/frames/field", H5T_NATIVE_FLOAT, {1 << 20}, chunks_of({1})),
              HasSubstr("more chunks than the limit"));
}

}  // namespace
}  // namespace reclab::testing
