#include "app/figures/sheet_file.h"
#include <fmt/format.h>
#include <set>
#include <utility>
#include "core/config/toml.h"
#include "core/eigenmodes/parameters.h"
#include "core/registry.h"
#include "core/store/run_file.h"
#include "core/store/study_folder.h"
#include "core/text/lookup.h"
#include "core/training/rewinding.h"
#include "core/training/training.h"

namespace reclab {

namespace {

namespace fs = std::filesystem;

constexpr uintmax_t kMostBytes = 1 << 20;
constexpr std::array kCursorKeys{std::pair("sample", &Cursor::sample), std::pair("time", &Cursor::time),
                                 std::pair("layer", &Cursor::layer), std::pair("unit", &Cursor::unit),
                                 std::pair("mode", &Cursor::mode)};

/// One [[panels]] entry, from which each key is taken as it is read.
class Entry {
 public:
  Entry(const toml::table& table, const std::string& origin) : table_(table), origin_(origin) {}

  template <class Type>
  std::optional<Type> take(const char* key) {
    std::optional<Type> value = field<Type>(table_, key, origin_);
    taken_.insert(key);
    return value;
  }

  std::optional<int> take_whole(const char* key) {
    const std::optional<double> value = take<double>(key);
    if (value && (std::abs(*value) > 1e9 || *value != std::floor(*value)))
      throw InputError(TR("%1 must be a whole number.").arg(key));
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
  }

  /// One value counts as a list of one.
  template <class Type>
  std::vector<Type> take_list(const char* key) {
    std::vector<Type> values;
    const auto add = [&](const toml::node& node) {
      if (!node.value<Type>())
        throw InputError((std::is_same_v<Type, double> ? TR("%1 must be a list of numbers.")
                                                       : TR("%1 must be a list of texts in quotes."))
                             .arg(key));
      values.push_back(*node.value<Type>());
    };
    if (const toml::array* list = table_[key].as_array()) {
      std::ranges::for_each(*list, add);
    } else if (const toml::node* one = table_.get(key)) {
      add(*one);
    }
    taken_.insert(key);
    return values;
  }

  std::vector<Point> take_points(const char* key) {
    const std::vector<double> numbers = take_list<double>(key);
    std::vector<Point> points;
    for (size_t i = 0; i + 1 < numbers.size(); i += 2)
      points.push_back({static_cast<float>(numbers[i]), static_cast<float>(numbers[i + 1])});
    return points;
  }

  void read_the_rest(Settings& look) {
    for (const char* key : {"x_limits", "y_limits"}) {
      if (table_[key].is_array())
        look.assign(fmt::format("panel.{}={}", key, fmt::join(take_list<double>(key), ", ")));
    }
    for (const auto& [key, node] : table_) {
      if (!taken_.contains(std::string(key))) read_settings("panel." + std::string(key), node, origin_, look);
    }
  }

 private:
  const toml::table& table_;
  std::set<std::string> taken_;

  const std::string& origin_;
};

/// What the user drew, dropped or poked. A stroke of a sketch ends at a point with a negative x.
Cursor read_gestures(Entry& entry) {
  Cursor cursor{.launches = entry.take_points("launches")};
  Stroke stroke;
  for (const Point point : entry.take_points("sketch")) {
    if (point.x >= 0) stroke.push_back({std::min(point.x, 1.0F), std::clamp(point.y, 0.0F, 1.0F)});
    if (point.x < 0 && !stroke.empty()) cursor.sketch.push_back(std::exchange(stroke, {}));
  }
  if (const std::vector<double> bytes = entry.take_list<double>("picture"); bytes.size() == kImagePixels)
    std::ranges::transform(bytes, cursor.picture.emplace().begin(), [](double byte) { return byte / 255; });
  if (const std::optional<int> time = entry.take_whole("poke_time"))
    cursor.poke = Poke{*time, entry.take_points("poke_places"), entry.take_whole("poke_part").value_or(0),
                       static_cast<float>(entry.take<double>("poke_strength").value_or(Poke().strength))};
  return cursor;
}

SheetPart read_part(Entry entry, const fs::path& folder) {
  SheetPart part{.view = entry.take<std::string>("view").value_or(""),
                 .side_by_side = entry.take<bool>("side_by_side").value_or(false)};
  if (const auto study = entry.take<std::string>("study")) {
    part.study = std::make_shared<const StudyResults>(open_study(folder / *study));
    if (const auto name = entry.take<std::string>("condition"))
      part.condition = index_of(*name, names_of(part.study->conditions), TR("Unknown condition \"%1\"."));
  }
  const std::vector<std::string> names = entry.take_list<std::string>("names");
  const std::vector<std::string> assignments = entry.take_list<std::string>("set");
  const std::optional<int> step = entry.take_whole("step");
  const Cursor gestures = read_gestures(entry);
  for (const std::string& name : entry.take_list<std::string>("runs")) {
    const Run whole = load_run(folder / name);
    const auto run = std::make_shared<const Run>(step ? rewound(whole, checkpoint_at(whole, *step)) : whole);
    Scene scene = scene_under(run, assignments,
                              is_mode_view(find_view(find_system(run->experiment.system), part.view)));
    const Cursor own = std::exchange(scene.cursor, gestures);
    scene.cursor.time = own.time;
    scene.cursor.analysis = own.analysis;
    part.sources.push_back({scene, step ? "" : folder / name,
                            part.sources.size() < names.size() ? names[part.sources.size()] : ""});
  }
  if (names.size() > part.sources.size()) throw InputError(TR("There are more names than runs."));
  if (part.sources.empty() == !part.study)
    throw InputError(TR("A panel needs a view, and either runs or a study."));
  for (const auto& [key, member] : kCursorKeys) {
    const std::optional<int> value = entry.take_whole(key);
    if (value && *value < 0) throw InputError(TR("%1 cannot be negative.").arg(key));
    for (Source& source : part.sources)
      source.scene.cursor.*member = value.value_or(source.scene.cursor.*member);
  }
  entry.read_the_rest(part.look);
  return part;
}

std::string list_line(const char* key, const std::vector<std::string>& literals) {
  return literals.empty() ? "" : fmt::format("{} = [{}]\n", key, fmt::join(literals, ", "));
}

std::string points_line(const char* key, const std::vector<Point>& points) {
  std::vector<std::string> numbers;
  numbers.reserve(points.size());
  for (const Point point : points)
    numbers.push_back(fmt::format("{}, {}", toml_literal(std::round(1e4 * point.x) / 1e4),
                                  toml_literal(std::round(1e4 * point.y) / 1e4)));
  return list_line(key, numbers);
}

std::string cursor_lines(const Cursor& cursor) {
  std::string lines;
  for (const auto& [key, member] : kCursorKeys) {
    if (cursor.*member != Cursor().*member || member == &Cursor::time)
      lines += toml_line(key, int64_t{cursor.*member});
  }
  std::vector<Point> sketch;
  for (const Stroke& stroke : cursor.sketch) {
    sketch.insert(sketch.end(), stroke.begin(), stroke.end());
    sketch.push_back({-1, -1});
  }
  lines += points_line("launches", cursor.launches) + points_line("sketch", sketch);
  if (cursor.picture) {
    Integers bytes(kImagePixels);
    std::ranges::transform(*cursor.picture, bytes.begin(),
                           [](float pixel) { return std::lround(255 * pixel); });
    lines += toml_line("picture", bytes);
  }
  if (cursor.poke) {
    lines += toml_line("poke_time", int64_t{cursor.poke->time}) +
             toml_line("poke_part", int64_t{cursor.poke->part}) +
             toml_line("poke_strength", cursor.poke->strength) +
             points_line("poke_places", cursor.poke->places);
  }
  return lines;
}

std::string changed_lines(const Settings& settings) {
  std::string lines;
  for (const Parameter* changed : settings.differences(Settings(settings.schema())))
    lines += toml_line(changed->key.substr(changed->key.find('.') + 1), settings.value(*changed));
  return lines;
}

std::string assignment_lines(const Scene& scene) {
  std::vector<std::string> literals;
  const auto add_changes = [&](const Settings& settings, const Settings& from) {
    for (const Parameter* changed : settings.differences(from)) {
      if (changed->change != Change::Never)
        literals.push_back(toml_literal(changed->key + "=" + to_string(settings.value(*changed))));
    }
  };
  add_changes(scene.settings, scene.run->shown_settings());
  if (scene.cursor.analysis && !scene.settings.has(eigenmodes::kActuators))
    add_changes(*scene.cursor.analysis, Settings(eigenmodes::analysis_schema()));
  return list_line("set", literals);
}

fs::path file_of(const Source& source, const fs::path& sheet) {
  if (!source.file.empty()) return source.file;
  const Run& run = *source.scene.run;
  fs::path path = sheet.parent_path() /
                  fmt::format("{}-{}-{}.h5", sheet.stem().string(), run.id.substr(0, 8), run.latest->step);
  save_run(run, path, Overwrite::Allow);
  return path;
}

}  // namespace

Scene scene_under(const std::shared_ptr<const Run>& run, const std::vector<std::string>& assignments,
                  bool of_modes) {
  const System& system = find_system(run->experiment.system);
  Scene scene{run, run->shown_settings(), {.analysis = Settings(eigenmodes::analysis_schema())}};
  std::vector<std::string> of_model = assignments;
  std::erase_if(of_model, [&](const std::string& assignment) {
    const bool foreign =
        of_modes && assignment.starts_with("modes.") && !scene.settings.has(eigenmodes::kActuators);
    if (foreign) scene.cursor.analysis->assign(assignment);
    return foreign;
  });
  scene.settings = frozen_settings(system, *run, of_model);
  scene.cursor.time = of_modes ? system.steps(scene.settings) / 2 : system.default_time(scene.settings);
  return scene;
}

bool is_sheet_file(const fs::path& path) {
  std::error_code reported_on_reading;
  return path.extension() == ".toml" && fs::is_regular_file(path, reported_on_reading) &&
         parse_toml(read_file(path, kMostBytes), path.string()).contains("panels");
}

Sheet load_sheet(const fs::path& path) {
  constexpr size_t kMostParts = 64;
  const std::string origin = path.string();
  const toml::table table = parse_toml(read_file(path, kMostBytes), origin);
  require_known_keys(table, {"page", "panels"}, TR("a figure"), origin);
  const toml::array* panels = table["panels"].as_array();
  if (panels == nullptr || !panels->is_array_of_tables() || panels->size() > kMostParts)
    throw InputError(
        TR("%1 must have from 1 to %2 panels, each under a line [[panels]].").arg(origin).arg(kMostParts));
  Sheet sheet;
  if (const toml::node* page = table.get("page")) read_settings("page", *page, origin, sheet.page);
  for (const toml::node& panel : *panels) {
    try {
      sheet.parts.push_back(read_part({*panel.as_table(), origin}, path.parent_path()));
    } catch (const InputError& error) {
      throw InputError(TR("Panel %1 of %2: %3").arg(sheet.parts.size() + 1).arg(origin).arg(error.message()));
    }
  }
  return sheet;
}

void save_sheet(const Sheet& sheet, const fs::path& path) {
  const auto literal = [&](const fs::path& file) {
    return toml_literal(fs::proximate(file, fs::absolute(path).parent_path()).string());
  };
  std::string text = "[page]\n" + changed_lines(sheet.page);
  for (const SheetPart& part : sheet.parts) {
    text += "\n[[panels]]\n" + toml_line("view", part.view);
    if (part.study) {
      text += "study = " + literal(part.study->folder) + "\n";
      if (part.condition) text += toml_line("condition", part.study->conditions[*part.condition].name);
    } else {
      std::vector<std::string> files;
      std::vector<std::string> names;
      for (const Source& source : part.sources) {
        if (assignment_lines(source.scene) != assignment_lines(part.sources.front().scene))
          throw InputError(
              TR("Settings are being tried on only some of these runs, and a recipe cannot say that. Undo "
                 "them first."));
        files.push_back(literal(file_of(source, path)));
        if (part.sources.size() > 1) names.push_back(toml_literal(source.label().english()));
      }
      text += list_line("runs", files) + list_line("names", names) +
              assignment_lines(part.sources.front().scene) + cursor_lines(part.sources.front().scene.cursor);
      if (part.side_by_side) text += toml_line("side_by_side", true);
    }
    text += changed_lines(part.look);
  }
  write_file(path, text, Overwrite::Allow);
}

}  // namespace reclab
