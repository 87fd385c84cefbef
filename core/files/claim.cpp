#include "core/files/claim.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>
#include <mutex>

#include "core/text/text.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;

InputError cannot_write(const fs::path& path, std::error_code cause) {
  return InputError(TR("Cannot write %1: %2.").arg(path.string()).arg(cause.message()));
}

/// Where a file system has no locks, each file is still written whole or not at all.
bool is_held_elsewhere(int descriptor, int kind) {
  return flock(descriptor, kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

struct HeldLock {
  int descriptor = -1;
  int holders = 0;
};

std::mutex mutex;
std::map<fs::path, HeldLock> held;

int take_lock(const fs::path& lock, const fs::path& path) {
  while (true) {
    const int descriptor = open(lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (descriptor < 0) throw cannot_write(path, {errno, std::generic_category()});
    if (is_held_elsewhere(descriptor, LOCK_EX)) {
      close(descriptor);
      throw InputError(TR("Another process is writing %1. Wait for it, or stop it.").arg(path.string()));
    }
    // Its last holder may have removed it between the opening and the locking.
    struct stat facts{};
    if (fstat(descriptor, &facts) == 0 && facts.st_nlink > 0) return descriptor;
    close(descriptor);
  }
}

void release(const fs::path* lock) {
  const std::unique_ptr<const fs::path> owned(lock);
  const std::lock_guard guard(mutex);
  if (--held.at(*lock).holders > 0) return;
  unlink(lock->c_str());
  close(held.extract(*lock).mapped().descriptor);
}

}  // namespace

Claim claim_file(const fs::path& path) {
  std::error_code fault;
  fs::path target = fs::absolute(path, fault);
  if (!fault) target = fs::weakly_canonical(target, fault);
  if (fault) throw cannot_write(path, fault);
  constexpr size_t kLongestName = 240;
  const fs::path lock =
      target.parent_path() / ("." + target.filename().string().substr(0, kLongestName) + kClaimEnding);
  const std::lock_guard guard(mutex);
  if (!held.contains(lock)) held[lock] = {take_lock(lock, path)};
  ++held[lock].holders;
  return {new fs::path(lock), release};
}

std::vector<fs::path> abandoned_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code counts_as_empty;
  const std::lock_guard guard(mutex);
  for (const fs::path& lock :
       fs::directory_iterator(fs::weakly_canonical(folder, counts_as_empty), counts_as_empty)) {
    if (lock.extension() != kClaimEnding || held.contains(lock)) continue;
    const fs::path file = folder / lock.stem().string().substr(1);
    const int descriptor = open(lock.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) continue;
    if (!is_held_elsewhere(descriptor, LOCK_SH)) {
      if (fs::exists(file, counts_as_empty)) {
        files.push_back(file);
      } else {
        unlink(lock.c_str());
      }
    }
    close(descriptor);
  }
  return files;
}

}  // namespace reclab
