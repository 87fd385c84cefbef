#include <fmt/core.h>

#include <mutex>

#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/cli/slurm.h"
#include "app/cli/terminal.h"
#include "app/interrupt.h"
#include "app/progress_words.h"
#include "app/run_folder.h"
#include "core/files/files.h"
#include "core/numerics/thread_pool.h"
#include "core/registry.h"
#include "core/store/study_folder.h"
#include "core/store/study_runner.h"
#include "core/study/tables.h"
#include "core/study/views.h"
#include "core/text/lookup.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;

/// On a terminal a bar, and in a log a line now and then.
class StudyMeter {
 public:
  explicit StudyMeter(const fs::path& folder) : folder_(folder) {}

  void show(const StudyProgress& progress) {
    if (progress.activity != StudyActivity::Running) return bar_.draw(TR("Preparing"), 0, {});
    Text detail =
        TR("%1 of %2 runs done").arg(progress.results->runs_done).arg(progress.results->runs_planned);
    if (progress.seconds_left) detail = TR("%1, %2").arg(detail).arg(time_left(*progress.seconds_left));
    const auto now = std::chrono::steady_clock::now();
    if (!next_line_) {
      bar_.wipe();
      tell(TR("%1 runs in %2: %3.").arg(progress.results->study.base.name).arg(folder_.string()).arg(detail));
      next_line_ = now + std::chrono::seconds(5);
    } else if (!ProgressBar::is_shown() && now >= *next_line_) {
      tell(detail);
      next_line_ = now + std::chrono::seconds(60);
    }
    bar_.draw(TR("Study"), progress.share_done, detail);
  }

 private:
  const fs::path& folder_;
  ProgressBar bar_;
  std::optional<std::chrono::steady_clock::time_point> next_line_;
};

std::optional<StudyTask> task_of(const Options& options) {
  if (options.stage.empty()) return std::nullopt;
  return StudyTask{options.stage == "tuning" ? StudyStage::Tuning : StudyStage::Seeds, options.task};
}

/// The runner's last word: when the study is complete, fails, or the user interrupts it.
StudyProgress run_study(const Study& study, const fs::path& folder, const Options& options) {
  std::mutex mutex;
  StudyProgress latest{.activity = StudyActivity::Preparing};
  StudyRunner runner(study, folder, options.jobs > 0 ? options.jobs : thread_count(),
                     choose_device(options.device), [&](const StudyProgress& progress) {
                       const std::lock_guard lock(mutex);
                       latest = progress;
                     });
  if (const std::optional<StudyTask> task = task_of(options)) runner.keep_to(*task);
  catch_interrupts();
  runner.start();
  for (StudyMeter meter(folder);; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
    if (interrupted()) runner.stop();
    std::unique_lock lock(mutex);
    StudyProgress progress = latest;
    lock.unlock();
    if (progress.activity == StudyActivity::Idle) return progress;
    meter.show(progress);
  }
}

int submit(const Study& study, const fs::path& folder, const Options& options) {
  const StudyResults results = StudyRunner(study, folder, 1, Device::Cpu, {}).prepare();
  Json json{{"folder", fs::absolute(folder).string()},
            {"runs_done", results.runs_done},
            {"runs_planned", results.runs_planned},
            {"jobs", Json::array()}};
  std::string lines = fmt::format("{} of {} runs are done in {}.\n", results.runs_done, results.runs_planned,
                                  folder.string());
  for (const SlurmJob& job : submit_study(results, options)) {
    json["jobs"].push_back({{"stage", job.stage}, {"id", job.id}, {"tasks", job.tasks}});
    lines += fmt::format("  {:<7} job {}, tasks: {}\n", job.stage, job.id, job.tasks);
  }
  print_result(options, json,
               lines + fmt::format("The report will be {}\n", (folder / "report.md").string()));
  return 0;
}

int report_task(const StudyResults& results, StudyTask task) {
  if (!StudyTasks(results).missing(results, task.stage).contains(task.index)) return 0;
  complain(TR("This task was stopped, or its tuning is not done. Submit the study again."));
  return 1;
}

}  // namespace

int study_command(const Options& options) {
  const bool in_folder = is_study_folder(options.subject);
  if (!in_folder && (options.subject.ends_with(".h5") || fs::is_directory(options.subject)))
    throw InputError(TR("%1 is neither a preset, a TOML file nor a study's folder.").arg(options.subject));
  if (!in_folder && task_of(options)) throw InputError(TR("--task is for a study's folder."));
  const Study study =
      load_study(in_folder ? definition_in(options.subject).string() : options.subject, options.assignments);
  const fs::path folder =
      options.out.value_or(in_folder ? options.subject : default_study_folder(study).string());
  if (!task_of(options)) require_none_queued(folder);
  if (options.slurm) return submit(study, folder, options);
  const StudyProgress last = run_study(study, folder, options);
  if (last.failure) std::rethrow_exception(last.failure);
  const StudyResults& results = *last.results;
  if (const std::optional<StudyTask> task = task_of(options)) return report_task(results, *task);
  print(options.json ? export_results(results, "study.json")
                     : export_results(results, "study.txt") + fmt::format("Folder: {}\n", folder.string()));
  if (results.complete()) return 0;
  tell(TR("Stopped with %1 of %2 runs done. The same command goes on from here.")
           .arg(results.runs_done)
           .arg(results.runs_planned));
  return 1;
}

int export_study_command(const Options& options) {
  const StudyResults results = open_study(options.subject);
  Listing listing{{"results", TR("Everything: one long table, JSON, or a report with the verdict")}};
  for (const StudyTable& table : study_tables())
    listing.push_back({table.name, TR("%1, as a table").arg(table.title)});
  const size_t first_figure = listing.size();
  for (const StudyView& view : study_views()) listing.push_back({view.name, view.title});
  const std::optional<size_t> chosen = choose_view(options, listing);
  if (!chosen) return 0;
  if (!std::ranges::all_of(options.assignments, is_of_figure))
    throw InputError(TR("A study is exported as it was run, so --set does not apply."));
  std::optional<size_t> condition;
  if (options.condition) {
    if (*chosen < first_figure) throw InputError(TR("--condition applies only to figures."));
    condition = index_of(*options.condition, names_of(results.conditions), TR("Unknown condition \"%1\"."));
  }
  const fs::path out = *options.out;
  if (*chosen >= first_figure) {
    export_sheet({{{.view = options.view,
                    .study = std::make_shared<const StudyResults>(results),
                    .condition = condition}}},
                 options.assignments, out);
  } else {
    write_file(out,
               *chosen == 0 ? export_results(results, out)
                            : export_table(study_tables()[*chosen - 1].make(results), out),
               Overwrite::Allow);
  }
  if (!results.complete()) tell(verdict(results));
  for (const Text& note : results.damage) tell(note);
  print_exported(options);
  return 0;
}

}  // namespace reclab
