#pragma once

#include <cstdio>
#include <filesystem>

#include "core/study/run_request.h"

// A study's folder: its definition, and a run file for each run. docs/studies.md describes it.
namespace reclab {

/// A TOML file like any other study's, with every setting spelled out.
inline std::filesystem::path definition_in(const std::filesystem::path& folder) {
  return folder / "reclab-study.toml";
}

/// Whether `folder` holds a study's definition.
bool is_study_folder(const std::filesystem::path& folder);

/// Reads the definition and the results of every run that is done. It changes nothing, and works while the
/// study runs elsewhere. Throws InputError.
StudyResults open_study(const std::filesystem::path& folder);

/// What `folder`, which need not exist, already holds for `study`. Where the folder's results came from
/// another definition, the differences are marked as running the study would mark them. It changes nothing.
StudyResults open_study(const Study& study, const std::filesystem::path& folder);

/// Throws InputError unless `folder` is missing, empty, or holds a study of the same system.
void require_room_for(const Study& study, const std::filesystem::path& folder);

/// The right to write in a study's folder, which it creates. The system takes it back from a killed process.
class StudyLock {
 public:
  /// The tasks of a study share its folder, and leave its definition alone.
  enum class Kind { Sole, Shared };

  /// Throws InputError when the folder cannot be written, or someone else holds its lock.
  explicit StudyLock(const std::filesystem::path& folder, Kind kind = Kind::Sole);

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Makes `study` the folder's definition. One that it replaces is kept, if the folder has runs.
void write_definition(const Study& study, const std::filesystem::path& folder, const StudyLock& held);

/// Marks how `results` differs from the first definition that its folder kept.
void read_amendments(StudyResults& results);

/// The finished runs of one folder, each read at most once. Not for several threads at once.
class RunShelf {
 public:
  explicit RunShelf(const std::filesystem::path& folder);

  [[nodiscard]] std::filesystem::path path_of(const std::string& name) const { return folder_ / name; }
  /// A ResultLookup: null for a file that is missing, unfinished, damaged or from other settings.
  std::shared_ptr<const RunResult> find(const std::string& name, const std::function<RunRequest()>& request);
  /// Remembers a run that has just been saved under `name`.
  void add(const std::string& name, const Run& run);
  /// From now on the file counts as missing.
  void reject(const std::string& name, const Text& cause);
  /// collect_results from this shelf, with the list of the files that were rejected.
  void fill(StudyResults& results);

 private:
  std::filesystem::path folder_;
  std::map<std::string, std::shared_ptr<const RunResult>> known_;
  std::vector<Text> damage_;
};

}  // namespace reclab
