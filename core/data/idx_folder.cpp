#include "core/data/idx_folder.h"

#include <algorithm>
#include <cstdlib>

#include "core/data/idx_file.h"
#include "core/files/files.h"
#include "core/numerics/thread_pool.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

std::optional<fs::path> find_file(const IdxDataSet& set, const IdxFile& file, const fs::path& folder) {
  std::string dotted = file.name;
  dotted.at(dotted.rfind("-idx")) = '.';
  for (const fs::path& place :
       {folder, folder / set.source, folder / set.torchvision_folder, folder / "raw"}) {
    // Kaggle wraps each file in a folder of the same name.
    for (const fs::path& wrapper : {place, place / file.name, place / dotted}) {
      for (const std::string& name : {file.name, file.name + ".gz", dotted, dotted + ".gz"}) {
        std::error_code ignored;
        if (fs::is_regular_file(wrapper / name, ignored)) return wrapper / name;
      }
    }
  }
  return std::nullopt;
}

Text why_missing(const IdxFile& file, const fs::path& folder) {
  std::error_code fault;
  const fs::directory_iterator listing(folder, fault);
  if (fault == std::errc::no_such_file_or_directory)
    return TR("There is no folder %1 with %2 in it.").arg(folder.string()).arg(file.name);
  if (!fault) return TR("%1 is missing from %2.").arg(file.name).arg(folder.string());
  return TR("Cannot look for %1 in %2: %3.").arg(file.name).arg(folder.string()).arg(fault.message());
}

struct Findings {
  IdxContents contents;
  std::array<Text, 4> faults;  ///< Empty for a good file.
};

// Faults are kept by file, so that the one reported does not depend on which thread was quicker.
Findings read_files(const IdxDataSet& set, const fs::path& folder) {
  Findings findings;
  parallel_for(std::ssize(set.files), [&](int64_t i) {
    try {
      const auto path = find_file(set, set.files[i], folder);
      if (!path) throw InputError(why_missing(set.files[i], folder));
      findings.contents[i] = read_idx_file(set.files[i], *path, path->string());
    } catch (const InputError& error) {
      findings.faults[i] = error.message();
    }
  });
  return findings;
}

}  // namespace

fs::path default_folder(const IdxDataSet& set) {
  if (const fs::path root = from_environment("RECLAB_DATA"); !root.empty()) return root / set.source;
  const fs::path cache = from_environment("XDG_CACHE_HOME");
  return (cache.is_absolute() ? cache : from_environment("HOME") / ".cache") / "reclab" / set.source;
}

std::optional<fs::path> find_data_set(const std::string& source) {
  const IdxDataSet& set = idx_data_set(source);
  for (const fs::path& folder : {default_folder(set), set.package_folder}) {
    const auto present = [&](const IdxFile& file) { return find_file(set, file, folder).has_value(); };
    if (!folder.empty() && std::ranges::all_of(set.files, present)) return folder;
  }
  return std::nullopt;
}

IdxContents read_data_set(const IdxDataSet& set, const fs::path& folder) {
  Findings findings = read_files(set, folder);
  for (const Text& fault : findings.faults) {
    if (!fault.empty()) throw InputError(TR("Cannot load %1. %2").arg(set.title).arg(fault), set.remedy);
  }
  return std::move(findings.contents);
}

std::vector<size_t> prepare_folder(const IdxDataSet& set, const fs::path& folder) {
  const Findings findings = read_files(set, folder);
  std::vector<size_t> wanted;
  for (size_t i = 0; i < set.files.size(); ++i) {
    if (findings.faults[i].empty()) continue;
    std::error_code fault;
    fs::create_directories(folder, fault);
    if (fault) throw InputError(TR("Cannot create %1: %2.").arg(folder.string()).arg(fault.message()));
    require_writable(folder / set.files[i].name, Overwrite::Allow);
    wanted.push_back(i);
  }
  return wanted;
}

void store_idx_file(const IdxFile& file, std::string_view bytes, const fs::path& folder) {
  write_file(folder / file.name, bytes, Overwrite::Allow);
}

fs::path import_data_set(const std::string& source, const fs::path& from) {
  return import_data_set(idx_data_set(source), from);
}

fs::path import_data_set(const IdxDataSet& set, const fs::path& from) {
  const IdxContents contents = read_data_set(set, from);
  fs::path folder = default_folder(set);
  for (const size_t i : prepare_folder(set, folder)) store_idx_file(set.files[i], contents[i], folder);
  return folder;
}

}  // namespace reclab
