#include <fmt/core.h>

#include <QApplication>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "app/download.h"
#include "app/figures/sheet_file.h"
#include "app/window/launch.h"
#include "core/data/idx_folder.h"
#include "core/data/own_data.h"
#include "core/eigenmodes/parameters.h"
#include "core/numerics/thread_pool.h"
#include "core/store/run_file.h"
#include "core/text/lookup.h"
#include "core/training/benchmark.h"
#include "core/training/rewinding.h"
#include "widgets/figure_export.h"

namespace reclab {

std::optional<size_t> choose_view(const Options& options, const Listing& views) {
  if (options.view.empty() && !options.out) {
    Json json = Json::array();
    std::string lines;
    for (const Listed& view : views) {
      json.push_back({{"name", view.name}, {"title", view.title.english()}});
      lines += fmt::format("{:<16}{}\n", view.name, view.title.english());
    }
    print_result(options, json, lines);
    return std::nullopt;
  }
  if (options.view.empty()) throw InputError(TR("Name a view before --out. Leave out both to list them."));
  const size_t chosen = index_of(options.view, names_of(views), TR("Unknown view \"%1\"."));
  if (!options.out) throw InputError(TR("Say where it goes, as in --out %1.csv").arg(options.view));
  return chosen;
}

Scene scene_for(const std::shared_ptr<const Run>& run, const Options& options, bool of_modes) {
  std::vector<std::string> assignments = options.assignments;
  std::erase_if(assignments, is_of_figure);
  Scene scene = scene_under(
      options.step ? std::make_shared<const Run>(rewound(*run, checkpoint_at(*run, *options.step))) : run,
      assignments, of_modes);
  if (options.picture && run->experiment.system != "photonic")
    throw InputError(TR("--picture is for a photonic machine."));
  Cursor& cursor = scene.cursor;
  std::tie(cursor.sample, cursor.time, cursor.layer, cursor.unit, cursor.mode) = std::tuple(
      options.sample, options.time.value_or(cursor.time), options.layer, options.unit, options.mode);
  if (options.picture) cursor.picture = image_like_those_of(run->experiment.settings, *options.picture);
  return scene;
}

bool is_of_figure(const std::string& assignment) {
  return assignment.starts_with("page.") || assignment.starts_with("panel.");
}

void export_sheet(Sheet sheet, const std::vector<std::string>& assignments,
                  const std::filesystem::path& path) {
  for (const std::string& assignment : assignments) {
    if (assignment.starts_with("page.")) sheet.page.assign(assignment);
    for (SheetPart& part : sheet.parts) {
      if (assignment.starts_with("panel.")) part.look.assign(assignment);
    }
  }
  require_figure_format(path);
  require_writable(path, Overwrite::Allow);
  for (const SheetPart& part : sheet.parts) {
    for (const Source& source : part.sources) require_no_input(source.scene.settings, path);
  }
  const std::vector<Figure> frames = sheet.draw(is_animation(path));
  const auto application = start_qt(Screen::None);
  write_file(path, prepare_export(frames, path, style_of(sheet.page))(), Overwrite::Allow);
}

void print_exported(const Options& options) {
  print_result(options, {{"view", options.view}, {"file", *options.out}}, *options.out + "\n");
}

int export_command(const Options& options) {
  std::error_code reported_on_reading;
  if (std::filesystem::is_directory(options.subject, reported_on_reading))
    return export_study_command(options);
  if (options.condition) throw InputError(TR("--condition applies only to a study's folder."));
  if (options.subject.ends_with(".toml")) {
    if (!options.view.empty() || !options.out || !std::ranges::all_of(options.assignments, is_of_figure))
      throw InputError(TR(
          "A figure's file names its own views and settings. Give --out, and at most --set page.KEY=VALUE."));
    export_sheet(load_sheet(options.subject), options.assignments, *options.out);
    print_exported(options);
    return 0;
  }
  const auto run = std::make_shared<const Run>(load_run(options.subject));
  const System& system = find_system(run->experiment.system);
  std::vector<const View*> views = views_of(system);
  std::erase_if(views, [&](const View* view) {
    return view->name != options.view && !view->applies(run->shown_settings());
  });
  Listing listing;
  for (const View* view : views) listing.push_back({view->name, view->title});
  const std::optional<size_t> chosen = choose_view(options, listing);
  if (!chosen) return 0;
  const Scene scene = scene_for(run, options, is_mode_view(*views[*chosen]));
  export_sheet({{{options.view, {{scene}}}}}, options.assignments, *options.out);
  print_exported(options);
  return 0;
}

int bench_command(const Options& options) {
  const Device device = choose_device(options.device);
  Json all = Json::array();
  std::string lines;
  std::vector<std::string> names;
  for (const System* system : systems()) {
    for (const Workload& workload : system->workloads) {
      names.push_back(workload.name);
      if (!options.subject.empty() && options.subject != workload.name) continue;
      const Timing timing =
          time_workload(*system, workload, options.assignments,
                        options.inference ? Timed::Inference : Timed::Training, device, options.seconds);
      all.push_back({{"workload", workload.name},
                     {"batch", timing.batch},
                     {"samples_per_s", timing.samples_per_s},
                     {"steps", timing.steps},
                     {"operations", timing.operations},
                     {"threads", thread_count()},
                     {"device", device_name(timing.device)},
                     {"kernel", kernel_on(timing.device)}});
      lines += fmt::format("{}: samples_per_s {:.0f} (batch {}, median of {} steps, {} threads, {})\n",
                           workload.name, timing.samples_per_s, timing.batch, timing.steps, thread_count(),
                           kernel_on(timing.device));
    }
  }
  if (all.empty()) {
    throw InputError(
        with_suggestion(TR("Unknown workload \"%1\".").arg(options.subject), options.subject, names));
  }
  print_result(options, options.subject.empty() ? all : all.front(), lines);
  return 0;
}

int data_command(const Options& options) {
  const Text title = idx_data_set(options.subject).title;
  const auto download = [&] {
    const auto application = start_qt(Screen::None);
    ProgressBar bar;
    return download_data_set(options.subject, [&](double share_done) {
      bar.show(TR("Downloading"), share_done);
      return true;
    });
  };
  const std::string folder =
      (options.from ? import_data_set(options.subject, *options.from) : download()).string();
  print_result(options, {{"source", options.subject}, {"folder", folder}},
               TR("%1 is verified and ready in %2\n").arg(title).arg(folder).english());
  return 0;
}

}  // namespace reclab
