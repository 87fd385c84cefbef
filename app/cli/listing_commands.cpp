#include <fmt/core.h>

#include <QString>
#include <nlohmann/json.hpp>
#include <set>

#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/run_folder.h"
#include "core/data/idx_folder.h"
#include "core/numerics/thread_pool.h"
#include "core/numerics/vector_target.h"
#include "core/store/run_file.h"

namespace reclab {

int presets_command(const Options& options) {
  Json json = Json::array();
  std::string lines;
  const auto add = [&](const Experiment& preset, const char* kind) {
    json.push_back({{"name", preset.name}, {"title", preset.title}, {"kind", kind}});
    lines += fmt::format("{:<30}{:<7}{}\n", preset.name, kind, preset.title);
  };
  for (const Experiment& preset : presets()) add(preset, "run");
  for (const Study& preset : study_presets()) add(preset.base, "study");
  print_result(options, json, lines);
  return 0;
}

// As Markdown, because docs/parameters.md is this command's output.
int parameters_command(const Options& options) {
  const auto cell = [](const Text& text) {
    return QString::fromStdString(text.english()).replace('|', "\\|").toStdString();
  };
  Json json = Json::array();
  std::string lines =
      "# Parameters\n\nThis page is the output of `reclab parameters`. A *live* setting may change while a "
      "run trains. "
      "A *live* or\n*frozen* one may be changed on a trained model. A *fixed* one is chosen before "
      "training.\n";
  std::set<const Parameter*> listed;
  for (const System* system : systems()) {
    lines += fmt::format("\n## {}\n\n| key | default | values | changes | meaning |\n|---|---|---|---|---|\n",
                         system->title.english());
    std::string shared;
    for (const Parameter* parameter : parameters_of(system->schema)) {
      const char* change = std::array{"fixed", "frozen", "live"}.at(static_cast<size_t>(parameter->change));
      const Text domain = parameter->unit.empty()
                              ? parameter->domain()
                              : TR("%1 (%2)").arg(parameter->domain()).arg(parameter->unit);
      json.push_back({{"system", system->name},
                      {"key", parameter->key},
                      {"default", to_json(parameter->initial)},
                      {"values", domain.english()},
                      {"changes", change},
                      {"help", parameter->help.english()}});
      if (!listed.insert(parameter).second) {
        shared += fmt::format("{}`{}`", shared.empty() ? "" : ", ", parameter->key);
        continue;
      }
      lines += fmt::format("| `{}` | {} | {} | {} | {} |\n", parameter->key, to_string(parameter->initial),
                           cell(domain), change, cell(parameter->help));
    }
    if (!shared.empty()) lines += fmt::format("\nAs above: {}.\n", shared);
  }
  print_result(options, json, lines);
  return 0;
}

int info_command(const Options& options) {
  Json json{{"versions",
             {{"reclab", RECLAB_VERSION},
              {"libtorch", libtorch_version()},
              {"qt", qVersion()},
              {"hdf5", hdf5_version()}}},
            {"vector_target", vector_target()},
            {"vector_width", vector_width()},
            {"threads", thread_count()},
            {"devices", cuda_device_count() > 0 ? Json::array({"cpu", "cuda"}) : Json::array({"cpu"})},
            {"run_folder", run_folder().string()},
            {"data", {{"drawn", "built in"}}}};
  std::string lines = fmt::format(
      "reclab {} with LibTorch {}, Qt {} and HDF5 {}\n{:<15}{}, {} floats "
      "wide\n{:<15}{}\n{:<15}{}\n{:<15}{}\n{:<15}built in\n",
      RECLAB_VERSION, libtorch_version(), qVersion(), hdf5_version(), "vectors", vector_target(),
      vector_width(), "threads", thread_count(), "CUDA devices", cuda_device_count(), "run folder",
      run_folder().string(), "drawn");
  for (const IdxDataSet& set : idx_catalogue()) {
    const auto folder = find_data_set(set.source);
    json["data"][set.source] = folder ? Json(folder->string()) : Json();
    lines += fmt::format("{:<15}{}\n", set.source,
                         folder ? folder->string() : "not found; see reclab data --help");
  }
  print_result(options, json, lines);
  return 0;
}

}  // namespace reclab
