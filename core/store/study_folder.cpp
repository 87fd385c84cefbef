#include "core/store/study_folder.h"

#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>

#include "core/files/claim.h"
#include "core/store/run_file.h"
#include "core/study/amendments.h"
#include "core/study/study_toml.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLock = ".reclab-study.lock";
constexpr const char* kRuns = "runs";
constexpr uintmax_t kLongestDefinition = 1 << 24;

fs::path earlier_definition(const fs::path& folder, int number) {
  return folder / "earlier" / fmt::format("{}.toml", number);
}

Study read_definition(const fs::path& file) {
  return parse_study(read_file(file, kLongestDefinition), file.string());
}

/// What a killed process leaves of a file that it was writing.
bool is_draft(const fs::path& file) {
  return (file.filename().string().starts_with(".reclab-") && file.extension() == ".tmp") ||
         file.extension() == kClaimEnding;
}

void create_folder(const fs::path& folder) {
  std::error_code fault;
  fs::create_directories(folder, fault);
  if (fault) throw InputError(TR("Cannot make the folder %1: %2.").arg(folder.string()).arg(fault.message()));
}

std::FILE* open_lock(const fs::path& folder) {
  create_folder(folder);
  std::FILE* file = std::fopen((folder / kLock).c_str(), "a+e");
  if (file != nullptr) return file;
  throw InputError(
      TR("Cannot write %1: %2.").arg(folder.string()).arg(std::generic_category().message(errno)));
}

}  // namespace

bool is_study_folder(const fs::path& folder) {
  std::error_code counts_as_missing;
  return !folder.empty() && fs::exists(definition_in(folder), counts_as_missing);
}

StudyResults open_study(const fs::path& folder) {
  if (!is_study_folder(folder))
    throw InputError(
        TR("%1 is not a study's folder: it has no %2.").arg(folder.string()).arg(definition_in("").string()));
  return open_study(read_definition(definition_in(folder)), folder);
}

StudyResults open_study(const Study& study, const fs::path& folder) {
  StudyResults results = plan_study(study);
  results.folder = folder;
  RunShelf(folder).fill(results);
  read_amendments(results);
  std::error_code counts_as_empty;
  const bool has_runs = fs::directory_iterator(folder / kRuns, counts_as_empty) != fs::directory_iterator();
  if (has_runs && is_study_folder(folder) && !fs::exists(earlier_definition(folder, 1)))
    mark_amendments(results, read_definition(definition_in(folder)));
  conclude(results);
  return results;
}

void require_room_for(const Study& study, const fs::path& folder) {
  if (folder.empty()) throw InputError(TR("A study's folder needs a name."));
  if (is_study_folder(folder)) {
    const Experiment held = read_definition(definition_in(folder)).base;
    if (held.system == study.base.system) return;
    throw InputError(TR("%1 holds %2, a study of another system. Choose another folder.")
                         .arg(folder.string())
                         .arg(held.name));
  }
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault)) {
    if (entry.path().filename() == kLock || is_draft(entry)) continue;
    throw InputError(
        TR("%1 holds other files and no study. Choose a new or empty folder.").arg(folder.string()));
  }
  if (fault && fault != std::errc::no_such_file_or_directory)
    throw InputError(TR("Cannot keep a study in %1: %2.").arg(folder.string()).arg(fault.message()));
}

StudyLock::StudyLock(const fs::path& folder, Kind kind) : file_(open_lock(folder), std::fclose) {
  // Where a file system has no locks, each file is still written whole or not at all.
  if (flock(fileno(file_.get()), (kind == Kind::Sole ? LOCK_EX : LOCK_SH) | LOCK_NB) != 0 &&
      errno == EWOULDBLOCK)
    throw InputError(TR("A study is already running in %1. Wait for it, or stop it.").arg(folder.string()));
}

void write_definition(const Study& study, const fs::path& folder, const StudyLock& /*held*/) {
  bool has_runs = false;
  std::error_code counts_as_empty;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / kRuns, counts_as_empty)) {
    if (is_draft(entry)) {
      fs::remove(entry);
    } else {
      has_runs = true;
    }
  }
  const std::string text = to_toml(study);
  const std::string old = is_study_folder(folder) ? read_file(definition_in(folder), kLongestDefinition) : "";
  if (text != old && !old.empty() && has_runs) {
    int number = 1;
    while (fs::exists(earlier_definition(folder, number))) ++number;
    create_folder(earlier_definition(folder, number).parent_path());
    write_file(earlier_definition(folder, number), old, Overwrite::Refuse);
  }
  if (text != old) write_file(definition_in(folder), text, Overwrite::Allow);
  create_folder(folder / kRuns);
}

void read_amendments(StudyResults& results) {
  const fs::path first = earlier_definition(results.folder, 1);
  if (fs::exists(first)) mark_amendments(results, read_definition(first));
}

RunShelf::RunShelf(const fs::path& folder) : folder_(folder / kRuns) {}

std::shared_ptr<const RunResult> RunShelf::find(const std::string& name,
                                                const std::function<RunRequest()>& request) {
  const auto [entry, unread] = known_.try_emplace(name);
  std::error_code counts_as_missing;
  if (!unread || !fs::exists(path_of(name), counts_as_missing)) return entry->second;
  try {
    const Run run = load_run_summary(path_of(name));
    request().require_match(run, path_of(name));
    if (run.status != Status::Unfinished && run.evaluation) add(name, run);
  } catch (const InputError& error) {
    reject(name, error.message());
  }
  return entry->second;
}

void RunShelf::add(const std::string& name, const Run& run) {
  known_[name] = std::make_shared<const RunResult>(
      RunResult{fs::absolute(path_of(name)), run.status == Status::Diverged, run.evaluation->metrics,
                run.validation, run.train_seconds});
}

void RunShelf::reject(const std::string& name, const Text& cause) {
  known_[name] = nullptr;
  const Text note = TR("A file was not reused. %1").arg(cause);
  if (std::ranges::count(damage_, note) == 0) damage_.push_back(note);
}

void RunShelf::fill(StudyResults& results) {
  collect_results(results,
                  [this](const std::string& name, const auto& request) { return find(name, request); });
  results.damage = damage_;
}

}  // namespace reclab
