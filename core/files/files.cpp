#include "core/files/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <random>

#include "core/text/text.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

Text cannot_write(const fs::path& path, std::error_code cause) {
  return TR("Cannot write %1: %2.").arg(path.string()).arg(cause.message());
}

Text already_exists(const fs::path& path) { return TR("%1 already exists.").arg(path.string()); }

template <class Wanted>
std::vector<fs::path> entries_in(const fs::path& folder, const Wanted& wanted) {
  std::error_code fault;
  std::vector<fs::path> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault)) {
    if (!entry.path().filename().string().starts_with('.') && wanted(entry)) found.push_back(entry.path());
  }
  if (fault) throw InputError(TR("Cannot read %1: %2.").arg(folder.string()).arg(fault.message()));
  std::ranges::sort(
      found, [](const fs::path& a, const fs::path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return found;
}

/// A hidden file beside the one that it will become, removed unless it does.
class Draft {
 public:
  Draft(const fs::path& path, Overwrite overwrite) : path_(path) {
    std::error_code fault;
    // Through a link, it is the linked file that the user means.
    target_ = fs::absolute(path, fault);
    if (!fault) target_ = fs::weakly_canonical(target_, fault);
    if (fault) throw InputError(cannot_write(path, fault));
    if (fs::exists(fs::symlink_status(target_))) {
      if (!fs::is_regular_file(target_))
        throw InputError(TR("Cannot write %1: it is not a file.").arg(path.string()));
      if (overwrite == Overwrite::Refuse) throw InputError(already_exists(path));
      if (access(target_.c_str(), W_OK) != 0) throw InputError(cannot_write(path, last_error()));
    }
    draft_ = target_.parent_path() / fmt::format(".reclab-{:08x}.tmp", std::random_device()());
    file_ = std::fopen(draft_.c_str(), "wbxe");
    if (file_ == nullptr) throw InputError(cannot_write(path, last_error()));
    if (fs::exists(target_)) fs::permissions(draft_, fs::status(target_).permissions(), fault);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::fclose(file_);
    unlink(draft_.c_str());
  }

  void commit(std::string_view bytes, Overwrite overwrite) {
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file_) == bytes.size() &&
                         std::fflush(file_) == 0 && fsync(fileno(file_)) == 0;
    if (!written) throw Error(cannot_write(path_, last_error()));
    if (overwrite == Overwrite::Refuse) {
      if (renameat2(AT_FDCWD, draft_.c_str(), AT_FDCWD, target_.c_str(), RENAME_NOREPLACE) == 0) return;
      // NFS knows no RENAME_NOREPLACE, so there a look just before the rename has to do.
      if (fs::exists(target_)) throw InputError(already_exists(path_));
    }
    if (std::rename(draft_.c_str(), target_.c_str()) != 0) throw Error(cannot_write(path_, last_error()));
  }

 private:
  fs::path path_;
  fs::path target_;
  fs::path draft_;
  std::FILE* file_ = nullptr;
};

}  // namespace

std::string read_file(const fs::path& path, uintmax_t most_bytes) {
  const auto cannot_read = [&](std::error_code cause) {
    return InputError(TR("Cannot read %1: %2.").arg(path.string()).arg(cause.message()));
  };
  std::error_code fault;
  const uintmax_t size = fs::file_size(path, fault);
  if (fault) throw cannot_read(fault);
  if (size > most_bytes) {
    throw InputError(TR("%1 holds %2 bytes; the limit is %3.").arg(path.string()).arg(size).arg(most_bytes));
  }
  std::string bytes(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) throw cannot_read(last_error());
  return bytes;
}

std::vector<fs::path> files_in(const fs::path& folder, const std::vector<std::string>& endings) {
  return entries_in(folder, [&](const fs::directory_entry& entry) {
    const auto fits = [&](const std::string& ending) {
      return strcasecmp(entry.path().extension().c_str(), ending.c_str()) == 0;
    };
    return !entry.is_directory() && (endings.empty() || std::ranges::any_of(endings, fits));
  });
}

std::vector<fs::path> folders_in(const fs::path& folder) {
  return entries_in(folder, [](const fs::directory_entry& entry) { return entry.is_directory(); });
}

Stamp stamp_of(const std::vector<fs::path>& files) {
  Stamp stamp;
  for (const fs::path& file : files) {
    std::error_code reported_on_reading;
    const uintmax_t size = fs::file_size(file, reported_on_reading);
    stamp.bytes += reported_on_reading ? 0 : size;
    stamp.names_and_times += fmt::format(
        "{} {}\n", file.string(), fs::last_write_time(file, reported_on_reading).time_since_epoch().count());
  }
  return stamp;
}

void require_writable(const fs::path& path, Overwrite overwrite) { const Draft trial(path, overwrite); }

void write_file(const fs::path& path, std::string_view bytes, Overwrite overwrite) {
  Draft(path, overwrite).commit(bytes, overwrite);
}

}  // namespace reclab
