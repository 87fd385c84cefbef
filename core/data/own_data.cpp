#include "core/data/own_data.h"
#include <filesystem>
#include "core/data/image_set.h"
#include "core/files/consent.h"

namespace reclab {

const Parameter kDataChecksum{.key = "data.checksum",
                              .label = TR("Checksum"),
                              .initial = std::string(),
                              .syntax = any_text,
                              .help = TR("The SHA-256 of your data, which a run fills in as it begins. "
                                         "Settings that hold one train on no other data.")};
const Parameter kStoresExcerpt{
    .key = "store.excerpt",
    .label = TR("Keep an excerpt"),
    .initial = true,
    .change = Change::WhenFrozen,
    .help = TR("Whether the run file holds a part of your data, and the forecasts beside their true values, "
               "so that its views work without the data.")};

bool reads_own_data(const Settings& settings) {
  if (!settings.has(kDataSource)) return false;
  return settings.word(kDataSource) == "file" ||
         (settings.word(kDataSource) == "drawn" && !settings.word(kDataPath).empty());
}

bool reads_published_images(const Settings& settings) {
  return settings.has(kDataSource) && settings.word(kDataSource).ends_with("mnist");
}

std::filesystem::path own_path(const Settings& settings) {
  if (settings.word(kDataPath).empty())
    throw InputError(TR("data.source is file, so data.path must name a file or a folder."));
  return consented(settings.word(kDataPath), kDataPath.key);
}

std::string own_name(const Settings& settings) {
  const std::filesystem::path path = std::filesystem::path(settings.word(kDataPath)).lexically_normal();
  return (path.has_filename() ? path : path.parent_path()).filename().string();
}

void pin_checksum(Settings& settings, const Parameter& parameter, const std::string& checksum,
                  const std::string& name) {
  if (!settings.word(parameter).empty() && settings.word(parameter) != checksum) {
    throw InputError(TR("%1 is not what these settings were made for: it has another checksum. Clear %2 to "
                        "use it all the same.")
                         .arg(name)
                         .arg(parameter.key));
  }
  settings.set(parameter, checksum);
}

void unbind(Settings& settings) {
  settings.keep({});
  for (const Parameter* parameter : parameters_of(settings.schema())) {
    if (parameter->key.ends_with("checksum")) settings.set(*parameter, parameter->initial);
  }
}

void forget_reading_of(const Parameter& path, Settings& settings) {
  Kept kept = settings.kept();
  kept.names.erase(path.key.substr(0, path.key.find('.')) + "/of");
  settings.keep(std::move(kept));
}

void require_no_input(const Settings& settings, const std::filesystem::path& output) {
  for (const Parameter* parameter : parameters_of(settings.schema())) {
    std::error_code is_new;
    if (parameter->is_path() && std::filesystem::equivalent(output, settings.word(*parameter), is_new))
      throw InputError(
          TR("%1 is the run's %2. Choose another name.").arg(output.string()).arg(parameter->key));
  }
}

bool concerns_files(const Parameter& parameter) {
  return std::ranges::any_of(std::array{"data.", "response.", "photonic.response", "task.kind", "task.length",
                                        "task.horizon", "store.excerpt", "modes.subject"},
                             [&](const char* start) { return parameter.key.starts_with(start); });
}

bool reveals_data(const std::string& path) {
  return std::ranges::any_of(std::array{"excerpt/", "evaluation/example/", "evaluation/forecast/", "frames/"},
                             [&](const char* start) { return path.starts_with(start); });
}

Text other_data_notice(const Settings& settings) {
  return TR("%1 is missing, or is no longer the data that the run began with. To train on, set data.path to "
            "a copy of that.")
      .arg(settings.word(kDataPath));
}

Text new_data_note(const std::string& name) {
  return TR("%1 is not the data that the model was trained on, so all of it is tested, with any part that "
            "the two share.")
      .arg(name);
}

}  // namespace reclab
