#include "app/window/document.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <utility>
#include "app/run_folder.h"
#include "app/window/background.h"
#include "core/data/own_data.h"
#include "core/files/consent.h"
#include "core/forecast/parameters.h"
#include "core/store/run_file.h"
#include "core/training/training.h"
#include "widgets/qt_text.h"

namespace reclab {

namespace {

Progress at_rest(Run run) { return {.run = std::make_shared<const Run>(std::move(run))}; }

}  // namespace

/// One edit. Those of one drag or one run of keys become one.
class Document::Editing final : public QUndoCommand {
 public:
  Editing(Document& document, const Parameter& parameter, Value value)
      : QUndoCommand(to_qt(parameter.label)),
        document_(document),
        parameter_(parameter),
        before_(document.settings().value(parameter)),
        after_(std::move(value)) {}

  void redo() override { document_.apply(parameter_, after_); }
  void undo() override { document_.apply(parameter_, before_); }
  [[nodiscard]] int id() const override { return 0; }
  bool mergeWith(const QUndoCommand* next) override {
    const auto& later = static_cast<const Editing&>(*next);
    if (&later.parameter_ != &parameter_ ||
        (gesture_.hasExpired() && QGuiApplication::mouseButtons() == Qt::NoButton))
      return false;
    after_ = later.after_;
    gesture_ = later.gesture_;
    return true;
  }

 private:
  Document& document_;
  const Parameter& parameter_;
  Value before_;
  Value after_;
  QDeadlineTimer gesture_{400};
};

Document::Document(Run run, std::filesystem::path file, Device device)
    : system_(find_system(run.experiment.system)),
      device_(device),
      progress_(at_rest(std::move(run))),
      settings_(progress_.run->shown_settings()),
      file_(std::move(file)),
      saved_(progress_.run) {
  saver_.setMaxThreadCount(1);
  since_saved_.start();
  look_for_data();
}

bool Document::begun() const { return trainer_ || run().latest->step > 0 || run().evaluation; }

bool Document::untouched() const {
  return !begun() && progress_.run == saved_ &&
         departures_from_preset(run().experiment.name, settings_).empty();
}

bool Document::frozen() const {
  const bool commands_pending = trainer_ && trainer_->commands_sent() > progress_.commands_done;
  return progress_.activity == Activity::Evaluating ||
         (run().evaluation && progress_.activity == Activity::Idle && !commands_pending);
}

bool Document::editable(const Parameter& parameter) const {
  if (rewound_) return parameter.change == Change::Live && !concerns_files(parameter);
  return !begun() || parameter.change == Change::Live || (frozen() && parameter.change == Change::WhenFrozen);
}

Source Document::source() const {
  const bool settled = !rewound_ && run().status == Status::Finished && !unsaved();
  return {scene(), settled ? file_ : std::filesystem::path()};
}

void Document::edit(const Parameter& parameter, const Value& value) {
  if (parameter.is_path()) give_consent(to_string(value));
  if (editable(parameter) && value != settings().value(parameter))
    edits()->push(new Editing(*this, parameter, value));
}

void Document::rewind(const std::shared_ptr<const Checkpoint>& checkpoint) {
  const std::optional<Scene> before = std::exchange(rewound_, std::nullopt);
  if (checkpoint) {
    rewound_ = Scene{std::make_shared<const Run>(rewound(run(), checkpoint)), checkpoint->settings};
    // What is being tried comes along to the next checkpoint.
    for (const Parameter* tried : before ? before->settings.differences(before->run->latest->settings)
                                         : std::vector<const Parameter*>())
      rewound_->settings.set(*tried, rewound_->settings.in_order(*tried, before->settings.value(*tried)));
  } else {
    rewound_edits_.clear();
  }

  Q_EMIT changed();
}

Run Document::fork(LaterEdits later) const {
  const Scene shown = scene();
  Run child = forked(run(), shown.run->latest, later);
  for (const Parameter* changed : shown.settings.differences(shown.run->current_settings())) {
    if (changed->change == Change::Live) journal_edit(child, *changed, shown.settings.value(*changed));
  }
  return child;
}

void Document::label(const std::string& name, const std::string& notes) {
  if (trainer_) trainer_->label(name, notes);
  const bool was_saved = progress_.run == saved_;
  Run named = run();
  named.name = name;
  named.notes = notes;
  progress_.run = std::make_shared<const Run>(std::move(named));
  Q_EMIT changed();
  if (!own_file_.empty() || file_.empty()) return save(own_file(), false);

  // A file that was only opened keeps all else as it is.
  if (was_saved) saved_ = progress_.run;
  const auto write = [file = file_, name, notes] {
    label_run_file(file, name, notes);
    return [] {};
  };
  in_background(this, write, [this](const Text& message) { Q_EMIT failed(message); }, saver_);
}

void Document::apply(const Parameter& parameter, const Value& value) {
  if (!editable(parameter)) return;
  if (rewound_) {
    rewound_->settings.set(parameter, rewound_->settings.in_order(parameter, value));
    Q_EMIT changed();
    return;
  }
  Settings edited = settings_;
  edited.set(parameter, settings_.in_order(parameter, value));
  if (!begun() && concerns_files(parameter)) unbind(edited);
  if (!begun() && &parameter == &kDataPath) forecast::forget_roles(edited);
  show_settings(std::move(edited));
  if (!begun()) begin_again(run().seed);
  if (begun() && !frozen()) trainer().edit(parameter, settings_.value(parameter));
  Q_EMIT changed();
}

void Document::show_settings(Settings settings) {
  std::swap(settings, settings_);
  const auto names_data = [](const Parameter* parameter) { return concerns_files(*parameter); };
  if (std::ranges::none_of(settings_.differences(settings), names_data)) return;
  data_problem_ = {};
  look_for_data();
}

void Document::set_seed(uint64_t seed) {
  if (begun()) return;
  begin_again(seed);
  Q_EMIT changed();
}

void Document::begin_again(uint64_t seed) {
  Experiment experiment = run().experiment;
  experiment.settings = settings_;
  Run fresh = new_run(system_, experiment, seed);
  fresh.id = run().id;
  fresh.name = run().name;
  fresh.notes = run().notes;
  progress_ = at_rest(std::move(fresh));
}

void Document::look_for_data() {
  const int generation = ++data_generation_;
  const auto read = [this, generation, &system = system_, settings = settings_,
                     binding = begun() ? Binding::ForUse : Binding::ForTraining] {
    const Settings bound = system.bind(settings, binding);
    system.make_model(bound, 0, Device::Cpu);
    return [this, generation, settings, bound, binding] {
      if (generation == data_generation_) take_data(settings, bound, binding);
    };
  };
  in_background(this, read, [this, generation](const Text& problem) {
    if (generation != data_generation_ || problem == data_problem_) return;
    data_problem_ = problem;
    Q_EMIT changed();
  });
}

std::string Document::unread_path() const {
  for (const Parameter* parameter : parameters_of(settings_.schema())) {
    // A run keeps all that it needs of any other file.
    const bool is_wanted = parameter == &kDataPath || (parameter->is_path() && !data_problem_.empty());
    if (is_wanted && lacks_consent(settings_.word(*parameter))) return settings_.word(*parameter);
  }
  return {};
}

void Document::read_unread_path() {
  give_consent(unread_path());
  look_for_data();
  Q_EMIT changed();
}

// Other settings may have been edited while the files were read.
void Document::adopt_binding(const Settings& asked, const Settings& bound) {
  for (const Parameter* filled : bound.differences(asked)) settings_.set(*filled, bound.value(*filled));
  settings_.keep(bound.kept());
}

void Document::take_data(const Settings& asked, const Settings& bound, Binding binding) {
  const bool applies = bound != asked && (binding == Binding::ForTraining ? !begun() : frozen());
  if (applies) {
    adopt_binding(asked, bound);
    const bool was_untouched = !begun() && progress_.run == saved_;
    if (!begun()) begin_again(run().seed);
    if (was_untouched) saved_ = progress_.run;
  }
  if (!std::exchange(data_problem_, {}).empty() || applies) Q_EMIT changed();
}

// The file that was opened stays as it is, so what goes on from it is a new run.
void Document::branch_off() {
  Run child = run();
  child.become_child();
  progress_ = at_rest(std::move(child));
  file_.clear();
}

Trainer& Document::trainer() {
  if (!trainer_) {
    // What shaped the model can no longer be undone.
    if (!begun()) edits_.clear();
    if (!file_.empty() && own_file_.empty()) branch_off();
    progress_.commands_done = 0;
    trainer_ = std::make_unique<Trainer>(system_, run(), device_, [this](const Progress& progress) {
      QMetaObject::invokeMethod(this, [this, progress] { take(progress); }, Qt::QueuedConnection);
    });
  }
  return *trainer_;
}

// What was tried on the frozen model and may change live now becomes part of the run.
Trainer& Document::trainer_for_training() {
  if (rewound_) rewind(nullptr);
  for (const Parameter* parameter : settings_.differences(run().current_settings())) {
    if (parameter->change == Change::Live) trainer().edit(*parameter, settings_.value(*parameter));
  }
  return trainer();
}

void Document::start() { trainer_for_training().start(); }

void Document::step() { trainer_for_training().step(); }

void Document::pause() { trainer().pause(); }

void Document::stop() { trainer().stop(); }

void Document::take(const Progress& progress) {
  if (!trainer_) return;
  const bool came_to_rest = progress.activity != progress_.activity && progress.at_rest();
  if (const Settings& bound = progress.run->experiment.settings; bound != run().experiment.settings)
    adopt_binding(run().experiment.settings, bound);
  progress_ = progress;
  if (!frozen() && progress.commands_done == trainer_->commands_sent())
    show_settings(run().current_settings());
  if (progress.activity != Activity::Training) since_saved_.start();
  if ((came_to_rest || since_saved_.hasExpired(kAutosaveInterval.count())) && unsaved()) {
    since_saved_.start();
    save(own_file(), false);
  }
  // A run that could not begin may still be set up differently.
  if (progress.failure && run().latest->step == 0) {
    trainer_.reset();
    begin_again(run().seed);
  }
  Q_EMIT changed();
  try {
    if (progress.failure) std::rethrow_exception(progress.failure);
  } catch (const std::exception& error) {
    Q_EMIT failed(message_of(error));
  }
}

bool Document::unsaved() const {
  if (run().latest->step == 0 && !run().evaluation && run().name.empty() && run().notes.empty()) return false;
  return !saved_ || run().latest != saved_->latest || run().evaluation != saved_->evaluation ||
         run().journal != saved_->journal || run().name != saved_->name || run().notes != saved_->notes;
}

const std::filesystem::path& Document::own_file() {
  if (own_file_.empty()) own_file_ = fresh_run_path(run());
  return own_file_;
}

void Document::release(const std::filesystem::path& path) {
  if (path != file_ && path != own_file_) return;
  file_.clear();
  own_file_.clear();
  claim_ = nullptr;
  saved_ = nullptr;
}

void Document::save(const std::filesystem::path& path, bool chosen) {
  in_background(
      this,
      [this, run = progress_.run, path, chosen] {
        Claim claim = claim_file(path);
        save_run(*run, path, Overwrite::Allow);
        if (run->status == Status::Finished) claim = nullptr;
        return [this, run, path, chosen, claim] {
          if (!chosen && path != own_file_) return;
          claim_ = claim;
          saved_ = run;
          file_ = own_file_ = path;
          Q_EMIT saved(QString::fromStdString(path.string()));
        };
      },
      [this](const Text& message) { Q_EMIT failed(message); }, saver_);
}

void Document::save_without_excerpt(const std::filesystem::path& path) {
  const auto work = [this, copy = without_excerpt(run()), path] {
    save_run(copy, path, Overwrite::Allow);
    return [this, path] {
      release(path);
      Q_EMIT saved(QString::fromStdString(path.string()));
    };
  };
  in_background(this, work, [this](const Text& message) { Q_EMIT failed(message); }, saver_);
}

void Document::put_away() {
  if (trainer_) progress_ = {trainer_->finish()};
  trainer_.reset();
  saver_.waitForDone();
  Q_EMIT changed();
  // Held to the end of this, so that nobody else writes in between.
  const Claim last = std::exchange(claim_, nullptr);
  if (!unsaved()) return;
  save_run(run(), own_file(), Overwrite::Allow);
  saved_ = progress_.run;
  file_ = own_file_;
  Q_EMIT saved(QString::fromStdString(file_.string()));
}

}  // namespace reclab
