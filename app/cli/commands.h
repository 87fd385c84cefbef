#pragma once

#include "app/cli/options.h"
#include "app/figures/sheet.h"
#include "core/figure/view.h"
#include "core/numerics/device.h"

// Each returns the exit status, or throws: InputError for status 2, anything else for 1.
namespace reclab {

int run_command(const Options& options);
int resume_command(const Options& options);
int eval_command(const Options& options);
/// What `reclab` does with no display: it trains the preset and draws its first view.
int terminal_start_command(const Options& options);

/// Trains a run that `make` gives, unless it has finished, and saves and reports it as `run` does.
int finish_new_run(const std::function<Run()>& make, const Options& options);

int fork_command(const Options& options);
int replay_command(const Options& options);
int modes_command(const Options& options);
int study_command(const Options& options);

int export_command(const Options& options);
int export_study_command(const Options& options);
int bench_command(const Options& options);
int data_command(const Options& options);
int preview_command(const Options& options);

int presets_command(const Options& options);
int parameters_command(const Options& options);
int info_command(const Options& options);

/// The scene that the flags describe. The modes are shown in mid-sequence, unless a time is given.
Scene scene_for(const std::shared_ptr<const Run>& run, const Options& options, bool of_modes);

struct Listed {
  std::string name;
  Text title;
};
using Listing = std::vector<Listed>;
/// Which view `export` was asked for. When it was asked for none, this lists them and gives nothing.
std::optional<size_t> choose_view(const Options& options, const Listing& views);
/// Whether a `--set` is of the page or the panels, and not of the model.
bool is_of_figure(const std::string& assignment);
/// Draws it to a file, with or without a display, under those of the assignments that are the figure's.
void export_sheet(Sheet sheet, const std::vector<std::string>& assignments,
                  const std::filesystem::path& path);
void print_exported(const Options& options);

}  // namespace reclab
