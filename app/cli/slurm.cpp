#include "app/cli/slurm.h"

#include <fmt/format.h>

#include <QProcess>
#include <QStandardPaths>

#include "core/files/files.h"
#include "core/study/tasks.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

// The command arrives as the script's arguments, so no shell ever reads a name of the user's.
constexpr std::string_view kScript = R"(#!/bin/sh
exec "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" ${SLURM_ARRAY_TASK_ID:+--task "$SLURM_ARRAY_TASK_ID"}
)";

fs::path ids_in(const fs::path& folder) { return folder / "slurm/jobs"; }

QString output_of(const char* program, const Words& arguments) {
  if (QStandardPaths::findExecutable(program).isEmpty())
    throw InputError(TR("--slurm needs Slurm's %1, which is not on the PATH.").arg(program));
  QStringList words;
  for (const std::string& argument : arguments) words << QString::fromStdString(argument);
  QProcess process;
  process.start(program, words);
  if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
    throw Error(TR("Slurm says: %1").arg(process.readAllStandardError().trimmed().toStdString()));
  return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

class Submission {
 public:
  Submission(const fs::path& folder, const Options& options)
      : folder_(fs::absolute(folder)), options_(options) {
    fs::create_directories(script().parent_path());
    write_file(script(), kScript, Overwrite::Allow);
  }

  void add(const std::string& stage, const std::set<int>& tasks, const Words& command) {
    Words words{"--job-name=reclab-" + stage,
                "--output=slurm/" + stage + (tasks.empty() ? "-%j.log" : "-%A_%a.log")};
    // The user's options may replace those above, but not those below.
    words.append_range(options_.sbatch);
    words.append_range(Words{"--parsable", "--chdir=" + folder_.string()});
    if (!tasks.empty()) words.push_back(fmt::format("--array={}", fmt::join(tasks, ",")));
    // After a task that failed, the others are still worth having.
    if (!jobs.empty()) words.push_back("--dependency=afterany:" + jobs.back().id);
    words.append_range(Words{script(), fs::read_symlink("/proc/self/exe"), "--device", options_.device});
    if (!options_.vectors.empty()) words.append_range(Words{"--vectors", options_.vectors});
    words.append_range(command);
    jobs.push_back({stage, output_of("sbatch", words).section(';', 0, 0).toStdString(),
                    std::max<size_t>(1, tasks.size())});
    write_file(ids_in(folder_), ids_ += jobs.back().id + "\n", Overwrite::Allow);
  }

  std::vector<SlurmJob> jobs;

 private:
  [[nodiscard]] fs::path script() const { return folder_ / "slurm/task.sh"; }

  fs::path folder_;
  const Options& options_;
  std::string ids_;
};

}  // namespace

void require_none_queued(const fs::path& folder) {
  if (!fs::exists(ids_in(folder)) || QStandardPaths::findExecutable("squeue").isEmpty()) return;
  const QStringList queued =
      output_of("squeue", {"--noheader", "--format=%F"}).split('\n', Qt::SkipEmptyParts);
  QStringList own = QString::fromStdString(read_file(ids_in(folder), 1000)).split('\n');
  own.removeIf([&](const QString& id) { return !queued.contains(id); });
  if (!own.empty())
    throw InputError(TR("Slurm still has jobs for %1. Wait for them, or use: scancel %2")
                         .arg(folder.string())
                         .arg(own.join(' ').toStdString()));
}

std::vector<SlurmJob> submit_study(const StudyResults& results, const Options& options) {
  const StudyTasks tasks(results);
  const fs::path folder = fs::absolute(results.folder);
  Submission submission(folder, options);
  for (const auto& [stage, name] : {std::pair(StudyStage::Tuning, "tuning"), {StudyStage::Seeds, "seeds"}}) {
    if (const std::set<int> missing = tasks.missing(results, stage); !missing.empty())
      submission.add(name, missing, {"study", folder, "--stage", name});
  }
  submission.add("report", {}, {"export", folder, "results", "--out", folder / "report.md"});
  return submission.jobs;
}

}  // namespace reclab
