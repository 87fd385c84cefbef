#include "app/cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/decoding.h"
#include "app/run_folder.h"
#include "app/window/launch.h"
#include "core/files/consent.h"
#include "core/numerics/thread_pool.h"
#include "core/numerics/vector_target.h"
#include "core/text/spelling.h"

namespace reclab {
namespace {

using Command = int (*)(const Options&);

int start_command(const Options& options) {
  return has_display() ? open_window(options.subject, choose_device(options.device))
                       : terminal_start_command(options);
}

// CLI11 would read -1 as 2^64 - 1, and 010 as 8.
uint64_t parse_seed(const std::string& typed) {
  uint64_t seed = 0;
  const auto [end, fault] = std::from_chars(typed.data(), typed.data() + typed.size(), seed);
  if (fault == std::errc() && end == typed.data() + typed.size()) return seed;
  throw InputError(TR("--seed must be a whole number from 0 to 2^64 - 1, not \"%1\".").arg(typed));
}

void declare_commands(CLI::App& cli, Options& options, Command& chosen) {
  const auto command = [&](const char* name, Command function, const char* help) {
    return cli.add_subcommand(name, help)->fallthrough()->callback([&chosen, function] {
      chosen = function;
    });
  };
  const auto text = [](CLI::App* app, const char* flag, const char* type, const char* help,
                       const std::function<void(const std::string&)>& take) {
    app->add_option_function<std::string>(flag, take, help)->type_name(type);
  };
  const auto add_set = [&](CLI::App* app, const char* help) {
    app->add_option_function<std::vector<std::string>>(
           "--set",
           [&](const auto& typed) {
             options.assignments.insert(options.assignments.end(), typed.begin(), typed.end());
           },
           help)
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
  };
  const auto add_shorthand = [&](CLI::App* app, const char* flag, const char* type, const std::string& key,
                                 const char* help) {
    text(app, flag, type, help,
         [&options, key](const std::string& value) { options.assignments.push_back(key + "=" + value); });
  };
  const auto add_out = [&](CLI::App* app, const char* type, const char* help) {
    text(app, "--out", type, help, [&](const std::string& path) { options.out = path; });
  };

  command("presets", presets_command, "List the presets");
  command("parameters", parameters_command, "List every setting, with its range and default");

  CLI::App* data =
      command("data", data_command, "Download or import a data set; nothing else uses the network");
  data->add_option("mnist|fashion-mnist", options.subject, "The data set")->required();
  text(data, "--from", "FOLDER", "Import these files in place of a download",
       [&](const std::string& path) { options.from = path; });

  CLI::App* preview = command("preview", preview_command,
                              "Show how a table, an HDF5 file or a folder of trials would be read");
  preview->add_option("file", options.subject, "The data")->required();
  add_set(preview, "Name a column's role, as in data.time=date; may be repeated");

  CLI::App* run = command("run", run_command, "Train a preset or a TOML file, evaluate it and save the run");
  run->add_option("preset", options.subject, "A preset's name, or FILE.toml")->required();
  add_set(run, "Change a setting; may be repeated");
  text(run, "--seed", "N", "Seed of every random draw (default 0)",
       [&](const std::string& typed) { options.seed = parse_seed(typed); });
  add_out(run, "RUN.h5", "The run file (default: a new one in the run folder)");
  run->add_flag("--force", options.force, "Overwrite an existing run");

  CLI::App* resume = command("resume", resume_command, "Go on with a stopped run, and update its file");
  resume->add_option("run", options.subject, "RUN.h5")->required();
  add_set(resume, "Journal an edit of a live setting; may be repeated");

  CLI::App* fork = command("fork", fork_command, "Train on from one of a run's checkpoints, as a new run");
  fork->add_option("run", options.subject, "RUN.h5")->required();
  fork->add_option("--step", options.step, "The checkpoint (default: the latest)");
  add_set(fork, "Change a live setting from there on; may be repeated");
  fork->add_flag("--drop-later-edits", options.drops_later_edits,
                 "Do not repeat the parent's later live edits");
  add_out(fork, "RUN.h5", "The new run file (default: a new one in the run folder)");
  fork->add_flag("--force", options.force, "Overwrite an existing run");

  CLI::App* replay = command("replay", replay_command,
                             "Repeat a run from its settings, seed and journal, and compare the bits");
  replay->add_option("run", options.subject, "RUN.h5")->required();
  add_set(replay, "Say where a file now is, as in data.path=FILE");

  CLI::App* eval = command("eval", eval_command, "Evaluate a run's frozen model on the test split");
  eval->add_option("run", options.subject, "RUN.h5")->required();
  add_shorthand(eval, "--recurrences", "1,2,4", "evaluation.recurrences", "The numbers of passes to report");
  add_set(eval, "Evaluate under another setting; may be repeated");
  text(eval, "--predictions", "FILE.csv", "Write the forecasts beside their times",
       [&](const std::string& path) { options.predictions = path; });
  add_out(eval, "RUN.h5", "Save the result as a new run");
  eval->add_flag("--force", options.force, "Overwrite an existing run");

  CLI::App* study =
      command("study", study_command, "Compare arms over paired seeds, or go on with such a study");
  study
      ->add_option("preset", options.subject,
                   "A preset's name, FILE.toml or a study's folder; a run is compared with its baselines")
      ->required();
  add_set(study, "Change a shared setting, or one such as study.seeds; may be repeated");
  add_out(study, "FOLDER", "The study's folder (default: one named after the study and its settings)");
  study->add_option("--jobs", options.jobs, "Runs that train at once (default: one for each thread)")
      ->check(CLI::Range(1, 1024));
  CLI::Option* slurm =
      study->add_flag("--slurm", options.slurm, "Submit what is missing as Slurm job arrays, and return");
  study
      ->add_option("--sbatch", options.sbatch,
                   "An option for sbatch, as in --sbatch=--time=1:00:00; may be repeated")
      ->type_name("OPTION")
      ->allow_extra_args(false)
      ->needs(slurm);
  CLI::Option* stage =
      study->add_option("--stage", options.stage, "With --task: do one task of a submitted study's folder")
          ->check(CLI::IsMember({"tuning", "seeds"}))
          ->excludes(slurm)
          ->excludes("--set")
          ->excludes("--out");
  stage->needs(study->add_option("--task", options.task, "Its index in the job array")->needs(stage));

  CLI::App* draw =
      command("export", export_command, "Write a view of a run or a study; with no view, list them");
  draw->add_option("run", options.subject, "RUN.h5, a study's folder, or a figure's TOML file")->required();
  draw->add_option("view", options.view, "The view's name");
  add_out(draw, "FILE",
          "Ends in .pdf, .svg, .png, .gif, .csv or .json; a study's tables also in .md, .tex or .txt");
  text(draw, "--condition", "NAME", "Draw one of a study's conditions (default: all)",
       [&](const std::string& name) { options.condition = name; });
  const auto add_cursor = [&](CLI::App* app, const char* of_time) {
    app->add_option("--sample", options.sample, "Which sample (default 0)")->check(CLI::Range(0, 1'000'000));
    app->add_option("--time", options.time, of_time);
    app->add_option("--step", options.step, "Which checkpoint (default: the latest)");
    app->add_option("--mode", options.mode,
                    "Which mode, counted from the largest |λ| (default: the first that the output sees)")
        ->check(CLI::NonNegativeNumber);
  };
  add_cursor(draw,
             "Which frame (default 8), or step of a sequence (default the last; for modes, the middle)");
  text(draw, "--picture", "FILE", "A PNG or JPEG to go round a photonic machine in the sample's place",
       [&](const std::string& path) { options.picture = path; });
  draw->add_option("--layer", options.layer, "Which recurrent layer (default 0)");
  draw->add_option("--unit", options.unit, "Which pair in that layer (default 0)");
  add_set(
      draw,
      "Set the page, as in page.width=85, or draw the frozen model under another setting; may be repeated");

  CLI::App* modes =
      command("modes", modes_command, "Find a run's leading modes, and the actuators that control them");
  modes->add_option("run", options.subject, "RUN.h5")->required();
  add_cursor(modes, "Which step (default the middle)");
  add_set(modes, "Change the analysis, as in modes.k=8, or the frozen model; may be repeated");
  modes->add_flag("--fixed-points", options.fixed_points, "Also look for fixed and slow points");
  CLI::Option* defend = modes->add_option("--defend", options.remedy, "Save a defended model as a new run")
                            ->check(CLI::IsMember({"damping", "pruning", "penalty"}));
  add_out(modes, "RUN.h5", "Where it goes (default: a new file in the run folder)");
  modes->get_option("--out")->needs(defend);
  modes->add_flag("--force", options.force, "Overwrite an existing run");

  CLI::App* bench = command("bench", bench_command, "Time training steps on a fixed workload");
  bench->add_option("workload", options.subject, "One workload (default: all)");
  add_shorthand(bench, "--batch", "N", "train.batch", "Samples in a step (default 64)");
  add_set(bench, "Change the workload's shape; may be repeated");
  bench->add_flag("--inference", options.inference, "Time the forward pass alone");
  bench->add_option("--seconds", options.seconds, "How long to measure (default 4)")
      ->check(CLI::Range(0.0, 3600.0));

  command("info", info_command, "Show versions, vector width, devices and the data found");
}

}  // namespace

int run_command_line(int argc, char** argv) {
  install_decoders();
  keep_consent_in(consent_record());
  Options options;
  Command chosen = start_command;
  int threads = 0;
  CLI::App cli(
      "Recurrence Lab: train, steer and test recurrent dynamical systems.\nWith no command, it opens the "
      "window.",
      "reclab");
  cli.set_version_flag("--version", "reclab " RECLAB_VERSION);
  std::string opened;
  CLI::Option* open = cli.add_option(
      "open", opened, "A preset, a TOML file, a run file, a folder of runs or your data, to open");
  cli.add_flag("--json", options.json, "Print one JSON value on stdout, and all else on stderr");
  cli.add_option("--threads", threads, "Threads to compute on (default: every core)")
      ->check(CLI::Range(1, 1024));
  cli.add_option("--device", options.device,
                 "Where to train (default auto: CUDA for work that it does faster)")
      ->check(CLI::IsMember({"auto", "cpu", "cuda"}));
  cli.add_option("--vectors", options.vectors,
                 "Use no instruction set beyond this one, such as AVX2 (default: the best)");
  cli.require_subcommand(0, 1);
  declare_commands(cli, options, chosen);
  try {
    cli.parse(argc, argv);
    if (opened == "help") throw CLI::CallForHelp();
    if (chosen == start_command) {
      options.subject = opened;
    } else if (open->count() > 0) {
      throw CLI::ExtrasError({opened});
    }
    if (threads > 0) set_thread_count(threads);
    if (!options.vectors.empty()) hold_vectors_to(options.vectors);
    return chosen(options);
  } catch (const CLI::Success& help) {
    return cli.exit(help);
  } catch (const CLI::ExtrasError& error) {
    std::vector<std::string> commands;
    for (const CLI::App* command : cli.get_subcommands({})) commands.push_back(command->get_name());
    const bool mistyped =
        cli.get_subcommands().empty() && open->count() > 0 && opened.find_first_of("./") == std::string::npos;
    complain(mistyped ? with_suggestion(TR("Unknown command \"%1\".").arg(opened), opened, commands)
                      : TR("%1. See reclab --help.").arg(error.what()));
    return 2;
  } catch (const CLI::ParseError& error) {
    complain(TR("%1. See reclab --help.").arg(error.what()));
    return 2;
  } catch (const InputError& error) {
    complain(Text::verbatim(error.what()));
    return 2;
  } catch (const std::exception& error) {
    complain(Text::verbatim(error.what()));
    return 1;
  }
}

}  // namespace reclab
