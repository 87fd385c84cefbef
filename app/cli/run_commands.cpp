#include <mutex>

#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "app/figures/sheet_file.h"
#include "app/interrupt.h"
#include "app/progress_words.h"
#include "app/run_folder.h"
#include "core/data/own_data.h"
#include "core/figure/table.h"
#include "core/files/claim.h"
#include "core/forecast/parameters.h"
#include "core/store/run_file.h"
#include "core/training/device_choice.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;

struct Outcome {
  std::shared_ptr<const Run> run;
  fs::path file;
};

/// The trainer's last word: when it comes to rest, or when the user interrupts it.
Progress train(const Run& start, Device device, const std::function<void(const Run&)>& autosave) {
  std::mutex mutex;
  Progress latest{.activity = Activity::Loading};
  Trainer trainer(find_system(start.experiment.system), start, device, [&](const Progress& progress) {
    const std::lock_guard lock(mutex);
    if (!latest.at_rest()) latest = progress;
  });
  trainer.start();
  ProgressBar bar;
  std::shared_ptr<const Checkpoint> saved = start.latest;
  auto saved_at = std::chrono::steady_clock::now();
  while (!interrupted()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const Progress progress = [&] {
      const std::lock_guard lock(mutex);
      return latest;
    }();
    if (progress.at_rest()) break;
    const Text rate =
        progress.samples_per_s > 0 ? TR("%1 samples/s").arg(std::lround(progress.samples_per_s)) : Text();
    bar.show(activity_name(progress.activity), progress.share_done, rate);
    if (progress.run && progress.run->latest != saved && progress.run->latest->step > 0 &&
        std::chrono::steady_clock::now() - saved_at >= kAutosaveInterval) {
      saved = progress.run->latest;
      saved_at = std::chrono::steady_clock::now();
      autosave(*progress.run);
    }
  }
  trainer.finish();
  return latest;
}

/// A finished training is never thrown away because its place has become unwritable.
fs::path keep(const Run& run, const fs::path& path, Overwrite overwrite) {
  try {
    save_run(run, path, overwrite);
    return path;
  } catch (const Error& error) {
    complain(error.message());
    const fs::path elsewhere = fresh_run_path(run);
    save_run(run, elsewhere, Overwrite::Refuse);
    throw Error(TR("The run is in %1 instead.").arg(elsewhere.string()));
  }
}

Outcome train_into(const Run& start, const fs::path& path, Overwrite overwrite, Device device) {
  const Claim claim = claim_file(path);
  require_writable(path, overwrite);
  catch_interrupts();
  const Progress last = train(start, device, [&](const Run& so_far) {
    try {
      save_run(so_far, path, overwrite);
      overwrite = Overwrite::Allow;
    } catch (const Error& error) {
      // Training goes on: there may be room again by the end.
      complain(error.message());
    }
  });
  if (last.failure && last.run->latest->step == start.latest->step) std::rethrow_exception(last.failure);
  Outcome outcome{last.run, keep(*last.run, path, overwrite)};
  if (last.failure) {
    tell(TR("The run so far is in %1.").arg(path.string()));
    std::rethrow_exception(last.failure);
  }
  return outcome;
}

int report(const Options& options, const Outcome& outcome, std::map<std::string, fs::path> files = {}) {
  const Run& run = *outcome.run;
  files["file"] = outcome.file;
  print_run(options, run, files);
  if (run.status == Status::Finished) return 0;
  if (run.status == Status::Diverged) {
    complain(divergence_notice(run));
    tell(TR("To go on: reclab resume \"%1\" --set train.learning_rate=RATE").arg(outcome.file.string()));
  } else {
    tell(TR("Stopped at step %1. To go on: reclab resume \"%2\"")
             .arg(run.latest->step)
             .arg(outcome.file.string()));
  }
  return 1;
}

Overwrite overwrite_for(const Options& options) {
  std::error_code reported_later;
  if (!options.force && options.out && fs::is_regular_file(*options.out, reported_later)) {
    throw InputError(
        TR("%1 already exists. Choose another name, or add --force to overwrite it.").arg(*options.out));
  }
  return options.force ? Overwrite::Allow : Overwrite::Refuse;
}

Outcome train_new(Experiment experiment, const Options& options) {
  for (const std::string& assignment : options.assignments) experiment.settings.assign(assignment);
  require_no_input(experiment.settings, options.out.value_or(""));
  const Device device = choose_device(options.device);
  const Run start = new_run(find_system(experiment.system), experiment, options.seed);
  return train_into(start, options.out ? fs::path(*options.out) : fresh_run_path(start),
                    overwrite_for(options), device);
}

}  // namespace

int run_command(const Options& options) {
  if (options.subject.ends_with(".h5")) {
    throw InputError(
        TR("%1 is no preset. For a run file, use reclab resume or reclab eval.").arg(options.subject));
  }
  return report(options, train_new(load_experiment(options.subject), options));
}

int finish_new_run(const std::function<Run()>& make, const Options& options) {
  const Overwrite overwrite = overwrite_for(options);
  if (options.out) require_writable(*options.out, overwrite);
  const auto run = std::make_shared<const Run>(make());
  const fs::path path = options.out ? fs::path(*options.out) : fresh_run_path(*run);
  if (run->status == Status::Finished) return report(options, {run, keep(*run, path, overwrite)});
  return report(options, train_into(*run, path, overwrite, choose_device(options.device)));
}

int terminal_start_command(const Options& options) {
  if (is_run_or_folder(options.subject)) {
    throw InputError(TR("There is no display to show %1 on. Without one, use reclab eval or reclab export.")
                         .arg(options.subject));
  }
  const Experiment experiment =
      options.subject.empty() ? presets().front() : load_experiment(options.subject);
  tell(TR("There is no display, so %1 trains in the terminal.").arg(experiment.name));
  const Outcome outcome = train_new(experiment, options);
  if (outcome.run->status != Status::Finished) return report(options, outcome);
  const fs::path figure = fs::path(outcome.file).replace_extension(".png");
  const View& summary = find_system(experiment.system).views.front();
  export_sheet({{{summary.name, {{scene_under(outcome.run, {}, is_mode_view(summary))}}}}}, {}, figure);
  return report(options, outcome, {{"figure", figure}});
}

int resume_command(const Options& options) {
  Run run = load_run(options.subject);
  Claim claim;
  if (run.status != Status::Finished) {
    // Whoever held it until now may have saved since.
    claim = claim_file(options.subject);
    run = load_run(options.subject);
  }
  if (run.status == Status::Finished) {
    if (!options.assignments.empty()) {
      throw InputError(
          TR("%1 has finished training. Use reclab eval to try other settings on it.").arg(options.subject));
    }
    tell(TR("%1 has already finished.").arg(options.subject));
    return report(options, {std::make_shared<Run>(std::move(run)), options.subject});
  }
  journal_assignments(run, options.assignments);
  const Device device = choose_device(options.device);
  return report(options, train_into(run, options.subject, Overwrite::Allow, device));
}

int eval_command(const Options& options) {
  Run run = load_run(options.subject);
  const System& system = find_system(run.experiment.system);
  const Settings asked = frozen_settings(system, run, options.assignments);
  // Leaving the excerpt out needs no new test, and so no data.
  if (run.evaluation && options.out && !options.predictions &&
      asked.differences(run.shown_settings()) == std::vector{&kStoresExcerpt} &&
      !asked.flag(kStoresExcerpt)) {
    print_run(options, without_excerpt(run),
              {{"file", keep(without_excerpt(run), *options.out, overwrite_for(options))}});
    return 0;
  }
  const Settings settings = system.bind(asked, Binding::ForUse);
  for (const auto& path : {options.out, options.predictions}) require_no_input(settings, path.value_or(""));
  if (options.predictions && !forecast::forecasts(settings))
    throw InputError(TR("--predictions is for a run whose task.kind is forecast."));
  if (options.predictions)
    require_writable(*options.predictions, options.force ? Overwrite::Allow : Overwrite::Refuse);
  const Overwrite overwrite = overwrite_for(options);
  if (options.out) require_writable(*options.out, overwrite);
  const auto model =
      system.make_model(settings, run.seed, device_for(system, settings, choose_device(options.device)));
  {
    ProgressBar bar;
    run.evaluation =
        std::make_shared<Evaluation>(model->evaluate(run.latest->weights, settings, [&](double share_done) {
          bar.show(activity_name(Activity::Evaluating), share_done);
          return true;
        }));
  }
  std::map<std::string, fs::path> files;
  if (options.out) {
    run.become_child();
    files["file"] = keep(run, *options.out, overwrite);
  }
  if (options.predictions) {
    write_file(files["predictions"] = *options.predictions,
               to_csv(find_view(system, "predictions").draw({std::make_shared<const Run>(run), settings})),
               Overwrite::Allow);
  }
  print_run(options, run, files);
  return 0;
}

}  // namespace reclab
