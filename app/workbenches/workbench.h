#pragma once

#include <QWidget>

#include "core/figure/framing.h"
#include "core/training/system.h"

class QSpinBox;
class QTabWidget;

namespace reclab {

/// Of what moves by itself. Every frame is time taken from training.
constexpr int frames_per_second(bool training) { return training ? 8 : 30; }

class Document;
class FigureView;
class ViewGroup;

/// One system's views, laid out. It owns the cursor, and turns gestures into changes of it.
class Workbench : public QWidget {
  Q_OBJECT

 public:
  explicit Workbench(const System& system) : system_(system) {}

  [[nodiscard]] const System& system() const { return system_; }

  /// Called whenever the document on show changes, or another takes its place.
  virtual void show_document(const Document& document) = 0;
  virtual void set_time(int time) = 0;
  [[nodiscard]] virtual Cursor view_cursor() const = 0;
  /// Of the document on show.
  [[nodiscard]] virtual int last_time() const = 0;
  [[nodiscard]] virtual double times_per_second() const;
  /// Where the scrubber stands when the workbench comes into view, if it should not play.
  [[nodiscard]] virtual std::optional<int> resting_time() const { return std::nullopt; }
  [[nodiscard]] virtual Text time_caption(int time) const { return TR("step %1").arg(time); }
  [[nodiscard]] virtual Text equation(const Settings& settings) const = 0;

  /// Runs a picture in place of the sample. False when the system reads no pictures.
  virtual bool show_picture(const Image& /*picture*/) { return false; }

  /// Its tabs and pickers as they stand, by their names.
  [[nodiscard]] QVariantMap choices() const;
  void take_choices(const QVariantMap& choices);

 Q_SIGNALS:
  /// To begin a figure with it, or to add it to the one in hand.
  void export_requested(const reclab::View* view, const std::vector<reclab::Framing>& framings, bool adds);
  /// There is a new input, which the user will want to see move.
  void play_requested();
  void pause_requested();
  void poked();
  void rewind_requested();
  void refused(const QString& message);
  /// `make` may take a while, and gives a run to save or to go on training.
  void run_requested(const std::function<reclab::Run()>& make);
  /// A gesture in a figure sets a parameter.
  void edit_requested(const reclab::Parameter* parameter, const reclab::Value& value);

 protected:
  friend class ForecastTabs;

  /// The system's view of that name, kept up to date by `group`, with a menu that exports it.
  FigureView* pane(ViewGroup* group, const std::string& name);
  /// A page of panes that share its room equally.
  static QWidget* page(Qt::Orientation orientation, const std::vector<QWidget*>& panes);
  static QTabWidget* new_tabs();
  static void add_tab(QTabWidget* tabs, const Text& name, const std::vector<QWidget*>& panes);
  static void offer_tab(QTabWidget* tabs, int index, bool applies);
  /// `left` takes `percent` of the width and the tabs the rest, over the provenance of `named`.
  void lay_out(QLayout* left, int percent, QTabWidget* tabs, const ViewGroup* named);
  static QSpinBox* new_picker(const char* name, const Text& prefix, const Text& help);
  static QSpinBox* new_sample_picker();
  /// A line that says where the figures of `group` come from.
  static QWidget* provenance_line(const ViewGroup* group);
  /// What the views say in place of their own reasons while the data is missing.
  static Text excuse_of(const Document& document);

  /// A tab's page with the view of a random kick, and the controls that give one at the step on show.
  QWidget* kick_page(const std::function<int()>& step_on_show);
  /// Keeps that page up to date.
  void show_kick(const Scene& scene, bool training, const Text& excuse);
  /// The last that the user gave.
  std::optional<Poke> poke_;

 private:
  const System& system_;
  ViewGroup* kicks_ = nullptr;
};

Workbench* make_workbench(const System& system);

}  // namespace reclab
