#include "core/store/run_file.h"

#include <fmt/format.h>
#include <sstream>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <set>

#include "core/data/own_data.h"
#include "core/files/claim.h"
#include "core/files/consent.h"
#include "core/store/hdf5_heaps.h"
#include "core/store/hdf5_reader.h"
#include "core/store/hdf5_writer.h"

namespace reclab {
namespace {

using hdf5::Reader;
using hdf5::Writer;

constexpr const char* kFormat = "reclab run";
constexpr const char* kEvaluationConfig = "/evaluation/config";
constexpr const char* kData = "/data/";
constexpr const char* kEvaluationData = "/evaluation/data/";
constexpr std::array kArrayGroups{"evaluation", "frames", "physical"};

/// One of a checkpoint's flat vectors, and the group that holds its blocks.
struct CheckpointPart {
  const char* group;
  std::vector<float> Checkpoint::* values;
};

constexpr std::array kCheckpointParts{
    CheckpointPart{"/parameters/", &Checkpoint::weights},
    CheckpointPart{"/optimizer/first_moment/", &Checkpoint::first_moment},
    CheckpointPart{"/optimizer/second_moment/", &Checkpoint::second_moment}};

std::string checkpoint_group(int64_t step) { return fmt::format("/checkpoints/{}", step); }

// Writing.

void write_data_source(Writer& file, const std::string& path, const Settings& settings) {
  for (const ParameterGroup& group : settings.schema()) {
    for (const Parameter* parameter : group.parameters) {
      if (parameter->key != "data.source") continue;
      file.add_attributes(path, {{"data_source", settings.word(*parameter)}});
    }
  }
}

void write_checkpoint(Writer& file, const std::string& root, const Checkpoint& checkpoint,
                      const WeightLayout& layout) {
  for (const CheckpointPart& part : kCheckpointParts) {
    const std::vector<float>& values = checkpoint.*part.values;
    if (std::ssize(values) != weight_count(layout)) {
      throw Error(TR("The checkpoint at step %1 does not fit the run's settings.").arg(checkpoint.step));
    }
    auto first = values.begin();
    for (const WeightBlock& block : layout) {
      const auto last = first + element_count(block.shape);
      file.add_array(root + part.group + block.name, {block.shape, block.axes, std::vector(first, last)});
      first = last;
    }
  }
}

void write_history(Writer& file, const std::string& group, const History& history) {
  const Shape shape{std::ssize(history.steps)};
  file.add_array(group + "/step", {shape, {"step"}, history.steps});
  for (const auto& [name, curve] : history.curves) {
    file.add_array(fmt::format("{}/{}", group, name), {shape, {"step"}, curve.values, curve.unit});
  }
}

/// Each on a line of its own.
std::string lines_of(const std::vector<std::string>& names) {
  std::string lines;
  for (std::string name : names) {
    std::ranges::replace(name, '\n', ' ');
    lines += name + '\n';
  }
  return lines;
}

void write_kept(Writer& file, const std::string& root, const Kept& kept, bool with_excerpt) {
  for (const auto& [path, array] : kept.arrays) {
    if (with_excerpt || !reveals_data(path)) file.add_array(root + path, array);
  }
  for (const auto& [path, names] : kept.names) {
    if (with_excerpt || !reveals_data(path)) file.add_text(root + path, lines_of(names));
  }
  for (const auto& [subject, notes] : kept.notes) {
    std::vector<std::string> lines(notes.size());
    std::ranges::transform(notes, lines.begin(), &Text::english);
    file.add_text(fmt::format("{}notes/{}", root, subject), lines_of(lines));
  }
}

void write_evaluation(Writer& file, Experiment experiment, const Evaluation& evaluation, bool with_excerpt) {
  if (evaluation.settings.kept() != experiment.settings.kept())
    write_kept(file, kEvaluationData, evaluation.settings.kept(), with_excerpt);
  experiment.settings = evaluation.settings;
  file.add_text(kEvaluationConfig, to_toml(experiment));
  write_data_source(file, "/evaluation", evaluation.settings);
  file.add_group("/metrics");
  file.add_attributes("/metrics", {evaluation.metrics.begin(), evaluation.metrics.end()});
  for (const auto& [path, array] : evaluation.arrays) {
    if (std::ranges::count(kArrayGroups, path.substr(0, path.find('/'))) == 0) {
      throw Error(TR("A run file has no place for the array %1.").arg(path));
    }
    if (with_excerpt || !reveals_data(path)) file.add_array("/" + path, array);
  }
}

std::string image_of(const Run& run, const WeightLayout& layout) {
  Writer file;
  file.add_attributes("/", {{"format", kFormat},
                            {"format_version", int64_t{kRunFormatVersion}},
                            {"id", run.id},
                            {"status", status_name(run.status)},
                            {"parent", run.parent},
                            {"fork_step", run.fork_step},
                            {"seed", run.seed},
                            {"device", run.device},
                            {"kernel", run.kernel},
                            {"step", run.latest->step},
                            {"train_seconds", run.train_seconds},
                            {"preset", run.experiment.name},
                            {"system", run.experiment.system},
                            {"parameter_count", weight_count(layout)},
                            {"reclab_version", RECLAB_VERSION},
                            {"hdf5_version", hdf5_version()}});
  file.add_attributes("/", {{"name", run.name}, {"notes", run.notes}});
  write_data_source(file, "/", run.experiment.settings);
  file.add_text("/config", to_toml(run.experiment));
  std::vector<hdf5::Row> journal;
  journal.reserve(run.journal.size());
  for (const Edit& edit : run.journal)
    journal.push_back({edit.step, edit.parameter->key, to_string(edit.value)});
  file.add_rows("/journal", journal);
  write_checkpoint(file, "", *run.latest, layout);
  file.add_group("/checkpoints");
  for (const auto& earlier : run.earlier)
    write_checkpoint(file, checkpoint_group(earlier->step), *earlier, layout);
  write_history(file, "/history", run.history);
  write_history(file, "/validation", run.validation);
  const Settings shown = run.shown_settings();
  const bool with_excerpt =
      (!reads_own_data(shown) && !reads_own_data(run.experiment.settings)) || shown.flag(kStoresExcerpt);
  write_kept(file, kData, run.experiment.settings.kept(), with_excerpt);
  if (run.evaluation) write_evaluation(file, run.experiment, *run.evaluation, with_excerpt);
  return std::move(file).finish();
}

// Reading.

bool says_it_is_a_run(const Reader& file) {
  return std::ranges::count(file.attribute_names("/"), "format") > 0 &&
         file.text_attribute("/", "format") == kFormat;
}

void require_known_format(const Reader& file) {
  if (!says_it_is_a_run(file)) {
    throw InputError(TR("it is an HDF5 file, but not a Recurrence Lab run."));
  }
  const auto version = file.number_attribute<int64_t>("/", "format_version");
  if (version > kRunFormatVersion) {
    throw InputError(
        TR("its format version is %1, and this program reads up to %2. Use a newer Recurrence Lab.")
            .arg(version)
            .arg(kRunFormatVersion));
  }
  if (version < 1) throw InputError(TR("there is no format version %1.").arg(version));
}

template <class Number>
Number read_amount(const Reader& file, const std::string& name) {
  const auto amount = file.number_attribute<Number>("/", name);
  // The curves count steps in 32 bits.
  if (amount >= 0 && amount <= INT32_MAX) return amount;
  throw InputError(
      TR("the attribute \"%1\" must be from 0 to %2, not %3.").arg(name).arg(INT32_MAX).arg(amount));
}

Status read_status(const Reader& file) {
  const std::string name = file.text_attribute("/", "status");
  for (const Status status : {Status::Unfinished, Status::Finished, Status::Diverged}) {
    if (name == status_name(status)) return status;
  }
  throw InputError(TR("its status \"%1\" is unknown.").arg(name));
}

Experiment read_experiment(const Reader& file, const std::string& path, SystemLookup lookup) {
  return parse_experiment(file.text(path), path,
                          [&](const std::string& system) -> const Schema& { return lookup(system).schema; });
}

Kept read_kept(const Reader& file, const std::string& root) {
  Kept kept;
  for (const std::string& path : file.datasets_below(root.substr(0, root.size() - 1))) {
    if (!file.holds_text(root + path)) {
      kept.arrays[path] = file.array(root + path);
      continue;
    }
    std::vector<std::string> lines;
    std::istringstream text(file.text(root + path));
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    if (path.starts_with("notes/")) {
      std::ranges::transform(lines, std::back_inserter(kept.notes[path.substr(path.find('/') + 1)]),
                             Text::verbatim);
    } else {
      kept.names[path] = lines;
    }
  }
  return kept;
}

std::vector<Edit> read_journal(const Reader& file, const Settings& settings, int64_t latest_step) {
  std::vector<Edit> journal;
  for (const hdf5::Row& row : file.rows("/journal")) {
    try {
      const Parameter& parameter = settings.parameter(row.key);
      if (parameter.change != Change::Live)
        throw InputError(TR("%1 cannot change during a run.").arg(row.key));
      const int64_t earliest = journal.empty() ? 0 : journal.back().step;
      if (row.step < earliest || row.step > latest_step) {
        throw InputError(
            TR("Its step must be from %1 to %2, not %3.").arg(earliest).arg(latest_step).arg(row.step));
      }
      journal.push_back({row.step, &parameter, parameter.parse(row.value)});
    } catch (const InputError& error) {
      throw InputError(TR("/journal, edit %1: %2").arg(journal.size() + 1).arg(error.message()));
    }
  }
  return journal;
}

template <class Element>
Array read_array(const Reader& file, const std::string& path, const Shape& shape) {
  const auto spelled = [](const Shape& extents) { return fmt::format("[{}]", fmt::join(extents, ", ")); };
  if (const Shape found = file.shape(path); found != shape) {
    throw InputError(TR("%1 has the shape %2, not %3.").arg(path).arg(spelled(found)).arg(spelled(shape)));
  }
  Array array = file.array(path);
  if (!std::holds_alternative<std::vector<Element>>(array.values)) {
    throw InputError(TR("%1 has the wrong type: it must hold %2.")
                         .arg(path)
                         .arg(std::is_integral_v<Element> ? "int32" : "float32"));
  }
  return array;
}

std::shared_ptr<const Checkpoint> read_checkpoint(const Reader& file, const std::string& root, const Run& run,
                                                  int64_t step, const WeightLayout& layout) {
  Checkpoint checkpoint{step, run.settings_before(step)};
  for (const CheckpointPart& part : kCheckpointParts) {
    std::vector<float>& values = checkpoint.*part.values;
    for (const WeightBlock& block : layout) {
      const Array array = read_array<float>(file, root + part.group + block.name, block.shape);
      values.insert(values.end(), array.as<float>().begin(), array.as<float>().end());
    }
  }
  // Adam's moments may overflow in a run whose weights are still good.
  if (!std::ranges::all_of(checkpoint.weights, [](float weight) { return std::isfinite(weight); })) {
    throw InputError(TR("%1/parameters holds a weight that is not finite.").arg(root));
  }
  return std::make_shared<const Checkpoint>(std::move(checkpoint));
}

std::set<int64_t> read_earlier_steps(const Reader& file, int64_t latest_step) {
  std::set<int64_t> steps;
  for (const std::string& path : file.datasets_below("/checkpoints")) {
    const std::string name = path.substr(0, path.find('/'));
    int64_t step = -1;
    std::from_chars(name.data(), name.data() + name.size(), step);
    if (step < 0 || step > latest_step || name != std::to_string(step)) {
      throw InputError(
          TR("/checkpoints/%1 must be named by a step from 0 to %2.").arg(name).arg(latest_step));
    }
    steps.insert(step);
  }
  return steps;
}

History read_history(const Reader& file, const std::string& group) {
  const Shape shape{element_count(file.shape(group + "/step"))};
  History history{read_array<int32_t>(file, group + "/step", shape).as<int32_t>()};
  for (const std::string& name : file.datasets_below(group)) {
    if (name == "step") continue;
    const Array curve = read_array<float>(file, fmt::format("{}/{}", group, name), shape);
    history.curves[name] = {curve.unit, curve.as<float>()};
  }
  return history;
}

std::shared_ptr<const Evaluation> read_evaluation(const Reader& file, const Run& run, SystemLookup lookup) {
  const Experiment measured = read_experiment(file, kEvaluationConfig, lookup);
  const auto layout = lookup(run.experiment.system).layout;
  if (measured.system != run.experiment.system ||
      !std::ranges::equal(layout(measured.settings), layout(run.experiment.settings), {}, &WeightBlock::shape,
                          &WeightBlock::shape)) {
    throw InputError(TR("/evaluation/config describes another model than /config."));
  }
  Evaluation evaluation{measured.settings};
  evaluation.settings.keep(file.has("/evaluation/data") ? read_kept(file, kEvaluationData)
                                                        : run.experiment.settings.kept());
  for (const std::string& name : file.attribute_names("/metrics")) {
    evaluation.metrics[name] = file.number_attribute<double>("/metrics", name);
  }
  for (const char* group : kArrayGroups) {
    for (const std::string& name : file.datasets_below(fmt::format("/{}", group))) {
      const std::string path = fmt::format("/{}/{}", group, name);
      if (path != kEvaluationConfig && !path.starts_with(kEvaluationData))
        evaluation.arrays[path.substr(1)] = file.array(path);
    }
  }
  return std::make_shared<const Evaluation>(std::move(evaluation));
}

void withhold_paths_of(const Run& run) {
  for (const Settings& settings : {run.experiment.settings, run.shown_settings()}) {
    for (const Parameter* parameter : parameters_of(settings.schema())) {
      if (parameter->is_path()) withhold_consent(settings.word(*parameter));
    }
  }
  for (const Edit& edit : run.journal) {
    if (edit.parameter->is_path()) withhold_consent(to_string(edit.value));
  }
}

/// Before any text is read from it.
Reader open_run(std::string_view bytes) {
  if (!hdf5::has_sound_heaps(bytes)) throw InputError(TR("it is truncated, or its text is damaged."));
  return Reader(bytes);
}

enum class Extent { Whole, Summary };

Run read_run(std::string_view bytes, SystemLookup lookup, Extent extent) {
  Reader file = open_run(bytes);
  require_known_format(file);
  const std::set<std::string> bulk{"/parameters", "/optimizer",       "/checkpoints",
                                   "/history",    "/frames",          "/physical",
                                   "/data",       "/evaluation/data", "/evaluation/forecast"};
  file.survey(extent == Extent::Summary ? bulk : std::set<std::string>());
  const auto label = [&](const char* key) {
    return std::ranges::count(file.attribute_names("/"), key) > 0 ? file.text_attribute("/", key) : "";
  };
  Run run{.id = file.text_attribute("/", "id"),
          .name = label("name"),
          .notes = label("notes"),
          .parent = file.text_attribute("/", "parent"),
          .fork_step = read_amount<int64_t>(file, "fork_step"),
          .experiment = read_experiment(file, "/config", lookup),
          .seed = file.number_attribute<uint64_t>("/", "seed"),
          .status = read_status(file),
          .device = file.text_attribute("/", "device"),
          .kernel = file.text_attribute("/", "kernel"),
          .train_seconds = read_amount<double>(file, "train_seconds")};
  run.experiment.settings.keep(read_kept(file, kData));
  const auto step = read_amount<int64_t>(file, "step");
  run.journal = read_journal(file, run.experiment.settings, run.parent.empty() ? step : INT32_MAX);
  run.latest = std::make_shared<const Checkpoint>(Checkpoint{step, run.settings_before(step)});
  run.validation = read_history(file, "/validation");
  if (file.has("/evaluation")) run.evaluation = read_evaluation(file, run, lookup);
  if (extent == Extent::Summary) return run;
  const WeightLayout layout = lookup(run.experiment.system).layout(run.experiment.settings);

  run.latest = read_checkpoint(file, "", run, step, layout);
  for (const int64_t earlier : read_earlier_steps(file, step)) {
    run.earlier.push_back(read_checkpoint(file, checkpoint_group(earlier), run, earlier, layout));
  }
  run.history = read_history(file, "/history");
  withhold_paths_of(run);
  return run;
}

Run read_named_run(std::string_view bytes, const std::string& name, SystemLookup lookup, Extent extent) {
  try {
    return read_run(bytes, lookup, extent);
  } catch (const InputError& error) {
    throw InputError(TR("Cannot load %1: %2").arg(name).arg(error.message()));
  } catch (const hdf5::Failure& error) {
    throw InputError(TR("Cannot load %1: it is truncated or damaged. %2").arg(name).arg(error.message()));
  }
}

}  // namespace

void save_run(const Run& run, const std::filesystem::path& path, Overwrite overwrite, SystemLookup lookup) {
  const Claim claim = claim_file(path);
  write_file(path, image_of(run, lookup(run.experiment.system).layout(run.experiment.settings)), overwrite);
}

Run load_run(const std::filesystem::path& path, SystemLookup lookup) {
  return load_run_image(read_file(path, hdf5::kMostBytes), path.string(), lookup);
}

Run load_run_image(std::string_view bytes, const std::string& name, SystemLookup lookup) {
  return read_named_run(bytes, name, lookup, Extent::Whole);
}

Run load_run_summary(const std::filesystem::path& path) {
  return read_named_run(read_file(path, hdf5::kMostBytes), path.string(), find_system, Extent::Summary);
}

void label_run_file(const std::filesystem::path& path, const std::string& name, const std::string& notes) {
  const Claim claim = claim_file(path);
  const std::string bytes = read_file(path, hdf5::kMostBytes);
  read_named_run(bytes, path.string(), find_system, Extent::Summary);
  Writer file(bytes);
  file.add_attributes("/", {{"name", name}, {"notes", notes}});
  write_file(path, std::move(file).finish(), Overwrite::Allow);
}

bool is_foreign_hdf5(const std::filesystem::path& path) {
  try {
    return !says_it_is_a_run(open_run(read_file(path, hdf5::kMostBytes)));
  } catch (const Error&) {
    return false;
  }
}

std::string hdf5_version() { return fmt::format("{}.{}.{}", H5_VERS_MAJOR, H5_VERS_MINOR, H5_VERS_RELEASE); }

}  // namespace reclab
