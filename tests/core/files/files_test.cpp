#include "core/files/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace reclab::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

class Files : public ::testing::Test {
 protected:
  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> found;
    for (const auto& entry : fs::directory_iterator(folder.path())) found.push_back(entry.path().filename());
    return found;
  }

  /// Why `target` cannot be written, which require_writable must foresee.
  static std::string write_refusal(const fs::path& target, Overwrite overwrite = Overwrite::Allow) {
    std::string message = refusal_of([&] { require_writable(target, overwrite); });
    EXPECT_EQ(refusal_of([&] { write_file(target, "new", overwrite); }), message);
    EXPECT_THAT(message, HasSubstr(target.string()));
    return message;
  }

  ScratchFolder folder;
  fs::path path = folder / "my run.h5";
};

TEST_F(Files, ReadBackWhatWasWritten) {
  for (const std::string& bytes : {std::string("a\0b\r\n\xFF", 6), std::string()}) {
    write_file(path, bytes, Overwrite::Allow);
    EXPECT_EQ(read_file(path, bytes.size()), bytes);
  }
  EXPECT_THAT(names(), UnorderedElementsAre("my run.h5"));
}

TEST_F(Files, SayWhyTheyCannotBeRead) {
  EXPECT_THAT(refusal_of([&] { read_file(path, 9); }),
              AllOf(HasSubstr(path.string()), HasSubstr("No such file")));
  EXPECT_THAT(refusal_of([&] { read_file(folder.path(), 9); }), HasSubstr("Is a directory"));
  put_file(path, "0123456789");
  EXPECT_THAT(refusal_of([&] { read_file(path, 9); }), HasSubstr("holds 10 bytes; the limit is 9"));
}

TEST_F(Files, AreNotOverwrittenUnasked) {
  write_file(path, "old", Overwrite::Refuse);
  EXPECT_THAT(write_refusal(path, Overwrite::Refuse), HasSubstr("already exists"));
  EXPECT_EQ(contents_of(path), "old");
}

TEST_F(Files, HaveOneWinnerAmongRivalWriters) {
  std::atomic<int> winners = 0;
  std::vector<std::jthread> rivals(8);
  for (std::jthread& rival : rivals) {
    rival = std::jthread([&] {
      if (refusal_of([&] { write_file(path, "mine", Overwrite::Refuse); }) == "(accepted)") ++winners;
    });
  }
  rivals.clear();
  EXPECT_EQ(winners, 1);
  EXPECT_THAT(names(), UnorderedElementsAre("my run.h5"));
}

TEST_F(Files, AreReplacedWholeAndKeepTheirPermissions) {
  constexpr auto kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  put_file(path, "old");
  fs::permissions(path, kPrivate);
  std::ifstream reader(path);
  write_file(path, "new", Overwrite::Allow);
  std::string seen;
  reader >> seen;
  EXPECT_EQ(seen, "old");
  EXPECT_EQ(contents_of(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), kPrivate);
}

TEST_F(Files, StayWholeWhenSpaceRunsOut) {
  put_file(path, "old");
  rlimit usual{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit tight{1 << 20, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &tight), 0);
  EXPECT_THROW(write_file(path, std::string(2 << 20, 'x'), Overwrite::Allow), Error);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(contents_of(path), "old");
  EXPECT_THAT(names(), UnorderedElementsAre("my run.h5"));
}

TEST_F(Files, RefusePathsThatCannotBeFiles) {
  EXPECT_THAT(write_refusal(folder / "missing/run.h5"), HasSubstr("No such file or directory"));
  EXPECT_THAT(write_refusal(folder / "missing/"), HasSubstr("Cannot write"));
  EXPECT_THAT(write_refusal(folder.path()), HasSubstr("it is not a file"));
  EXPECT_THAT(write_refusal(folder / std::string(300, 'x')), HasSubstr("too long"));
  EXPECT_THAT(write_refusal(""), HasSubstr("Cannot write"));
  EXPECT_THAT(names(), IsEmpty());
  put_file(path, "old");
  EXPECT_THAT(write_refusal(path / "run.h5"), HasSubstr("Not a directory"));
}

TEST_F(Files, AreWrittenThroughALink) {
  put_file(path, "old");
  fs::create_symlink(path.filename(), folder / "link");
  EXPECT_THAT(write_refusal(folder / "link", Overwrite::Refuse), HasSubstr("already exists"));
  write_file(folder / "link", "new", Overwrite::Allow);
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(contents_of(path), "new");
  EXPECT_THAT(names(), UnorderedElementsAre("my run.h5", "link"));
}

TEST_F(Files, LeaveABrokenLinkAlone) {
  fs::create_symlink("unmounted/run.h5", path);
  EXPECT_THAT(write_refusal(path, Overwrite::Refuse), HasSubstr("it is not a file"));
  EXPECT_TRUE(fs::is_symlink(path));
}

TEST_F(Files, LeaveNothingBehindFromATrial) {
  require_writable(path, Overwrite::Refuse);
  EXPECT_THAT(names(), IsEmpty());
}

}  // namespace
}  // namespace reclab::testing
