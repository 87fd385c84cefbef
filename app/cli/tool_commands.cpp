#include <fmt/core.h>

#include <QApplication>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "app/download.h"
#include "app/window/launch.h"
#include "core/data/idx_folder.h"
#include "core/data/own_data.h"
#include "core/eigenmodes/parameters.h"
#include "core/numerics/thread_pool.h"
#include "core/store/run_file.h"
#include "core/text/lookup.h"
#include "core/training/benchmark.h"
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
  Options of_model = options;
  Settings analysis(eigenmodes::analysis_schema());
  std::erase_if(of_model.assignments, [&](const std::string& assignment) {
    const bool foreign =
        of_modes && assignment.starts_with("modes.") && !run->experiment.settings.has(eigenmodes::kActuators);
    if (foreign) analysis.assign(assignment);
    return foreign;
  });
  const Settings settings = frozen_settings(*run, of_model);
  const System& system = find_system(run->experiment.system);
  if (options.picture && system.name != "photonic")
    throw InputError(TR("--picture is for a photonic machine."));
  const int time =
      options.time.value_or(of_modes ? system.steps(settings) / 2 : system.default_time(settings));
  return {run,
          settings,
          {.sample = options.sample,
           .time = time,
           .layer = options.layer,
           .unit = options.unit,
           .mode = options.mode,
           .analysis = analysis,
           .picture = options.picture
                          ? std::optional(image_like_those_of(run->experiment.settings, *options.picture))
                          : std::nullopt}};
}

void export_drawing(const std::function<Figure()>& draw, const std::filesystem::path& path) {
  require_figure_format(path);
  require_writable(path, Overwrite::Allow);
  const Figure figure = draw();
  const auto application = start_qt(Screen::None);
  export_figure(figure, path, Overwrite::Allow);
}

void print_exported(const Options& options) {
  print_result(options, {{"view", options.view}, {"file", *options.out}}, *options.out + "\n");
}

int export_command(const Options& options) {
  std::error_code reported_on_reading;
  if (std::filesystem::is_directory(options.subject, reported_on_reading))
    return export_study_command(options);
  if (options.condition) throw InputError(TR("--condition applies only to a study's folder."));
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
  require_no_input(scene.settings, *options.out);
  export_drawing([&] { return views[*chosen]->draw(scene); }, *options.out);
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
      const Timing timing = time_training(*system, workload, options.assignments, device, options.seconds);
      all.push_back({{"workload", workload.name},
                     {"batch", timing.batch},
                     {"samples_per_s", timing.samples_per_s},
                     {"steps", timing.steps},
                     {"threads", thread_count()},
                     {"device", device_name(device)},
                     {"kernel", timing.kernel}});
      lines += fmt::format("{}: samples_per_s {:.0f} (batch {}, median of {} steps, {} threads, {})\n",
                           workload.name, timing.samples_per_s, timing.batch, timing.steps, thread_count(),
                           timing.kernel);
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
