#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>
#include <QUndoStack>

#include "app/figures/sheet.h"
#include "core/files/claim.h"
#include "core/training/rewinding.h"
#include "core/training/trainer.h"

namespace reclab {

/// One open run, with its trainer and the settings on show. Views observe it and send it commands.
class Document : public QObject {
  Q_OBJECT

 public:
  /// `file` is where the run was opened from, if anywhere. It is never written unless the user picks it.
  Document(Run run, std::filesystem::path file, Device device);

  [[nodiscard]] const System& system() const { return system_; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] const Run& run() const { return *progress_.run; }
  [[nodiscard]] const Settings& settings() const { return rewound_ ? rewound_->settings : settings_; }
  /// The run and the settings on show, with no cursor: the present ones, or those that it is rewound to.
  [[nodiscard]] Scene scene() const { return rewound_.value_or(Scene{progress_.run, settings_}); }
  [[nodiscard]] Source source() const;
  [[nodiscard]] bool is_rewound() const { return rewound_.has_value(); }
  /// Whether the weights on show are changing.
  [[nodiscard]] bool moving() const { return !rewound_ && progress_.activity == Activity::Training; }
  /// Those of a rewound run are kept apart, so that they are never undone on the run itself.
  [[nodiscard]] QUndoStack* edits() { return rewound_ ? &rewound_edits_ : &edits_; }
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// Empty while the data can be read.
  [[nodiscard]] const Text& data_problem() const { return data_problem_; }

  /// Until then, an edit changes the initial settings.
  [[nodiscard]] bool begun() const;
  /// A preset just as it was opened.
  [[nodiscard]] bool untouched() const;
  /// A file that has only been looked at.
  [[nodiscard]] bool as_opened() const {
    return !trainer_ && progress_.run == saved_ && settings_ == run().shown_settings();
  }
  /// Edits are then only tried out, and not journalled.
  [[nodiscard]] bool frozen() const;
  [[nodiscard]] bool editable(const Parameter& parameter) const;

  /// It can be undone.
  void edit(const Parameter& parameter, const Value& value);
  /// Shows the run as it was, while training goes on. Edits are then only trials. Null returns to the
  /// present.
  void rewind(const std::shared_ptr<const Checkpoint>& checkpoint);
  /// A new run from the checkpoint on show, with the live settings on show.
  [[nodiscard]] Run fork(LaterEdits later) const;
  void label(const std::string& name, const std::string& notes);
  void set_seed(uint64_t seed);
  void look_for_data();
  /// A path that its file names and that the user has not yet let the lab read, or nothing.
  [[nodiscard]] std::string unread_path() const;
  void read_unread_path();

  void start();
  void pause();
  void step();
  void stop();

  /// From then on, that is the file that it keeps up to date.
  void save_as(const std::filesystem::path& path) { save(path, true); }
  /// A copy for others, without any of the user's data. The document keeps its own file.
  void save_without_excerpt(const std::filesystem::path& path);
  /// Another run has been saved at `path`. If this one was there, it is no longer.
  void release(const std::filesystem::path& path);
  /// Ends any training, and saves what is not yet in a file. Throws when it cannot; the run is then still
  /// here.
  void put_away();

 Q_SIGNALS:
  void changed();
  void saved(const QString& path);
  void failed(const reclab::Text& message);

 private:
  class Editing;

  void apply(const Parameter& parameter, const Value& value);
  void show_settings(Settings settings);
  void adopt_binding(const Settings& asked, const Settings& bound);
  void take_data(const Settings& asked, const Settings& bound, Binding binding);
  void branch_off();
  void save(const std::filesystem::path& path, bool chosen);
  void begin_again(uint64_t seed);
  Trainer& trainer_for_training();
  Trainer& trainer();
  void take(const Progress& progress);
  [[nodiscard]] bool unsaved() const;
  const std::filesystem::path& own_file();

  const System& system_;
  Device device_;
  Progress progress_;
  Settings settings_;
  std::optional<Scene> rewound_;
  QUndoStack edits_;
  QUndoStack rewound_edits_;

  Text data_problem_;
  int data_generation_ = 0;
  std::filesystem::path file_;
  std::filesystem::path own_file_;  ///< Written by this document, and so its to overwrite.
  Claim claim_;                     ///< On own_file_, for as long as the run may go on.
  std::shared_ptr<const Run> saved_;
  QElapsedTimer since_saved_;
  QThreadPool saver_{this};
  std::unique_ptr<Trainer> trainer_;
};

}  // namespace reclab
