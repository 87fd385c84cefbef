#include "app/window/export_dialog.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>
#include <QStatusBar>
#include "app/figures/sheet_file.h"
#include "app/window/dialogs.h"
#include "app/window/exporting.h"
#include "app/window/headings.h"
#include "core/registry.h"
#include "widgets/figure_export.h"
#include "widgets/figure_view.h"
#include "widgets/parameter_form.h"
#include "widgets/scrolled.h"

namespace reclab {

namespace {

namespace fs = std::filesystem;

constexpr const char* kName = "export_dialog";

QPushButton* new_button(const char* name, const Text& label) {
  auto* button = new QPushButton(to_qt(label));
  button->setObjectName(name);
  button->setAutoDefault(false);
  return button;
}

}  // namespace

ExportDialog& ExportDialog::of(QMainWindow* window) {
  auto* made = window->findChild<QDialog*>(kName);
  return made != nullptr ? static_cast<ExportDialog&>(*made) : *new ExportDialog(window);
}

ExportDialog::ExportDialog(QMainWindow* window)
    : QDialog(window),
      window_(window),
      drawing_(this,
               [this](const Text& message) {
                 figure_.reset();
                 preview_->setText(to_qt(message));
               }),
      rendering_(this, [this](const Text& message) { preview_->setText(to_qt(message)); }),
      preview_(new_named_label("export.preview")),
      size_(new_named_label("export.size")),
      widths_(new QComboBox),
      more_(new QComboBox),
      list_(new QListWidget),
      page_form_(new ParameterForm),
      look_form_(new ParameterForm) {
  setObjectName(kName);
  setWindowTitle(to_qt(TR("Export a figure")));
  preview_->setAlignment(Qt::AlignCenter);
  preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  preview_->setFrameShape(QFrame::StyledPanel);
  preview_->setAccessibleName(to_qt(TR("Preview")));
  widths_->setObjectName("export.widths");
  widths_->setAccessibleName(to_qt(TR("Width")));
  for (const auto& [name, millimetres] : {std::pair(TR("As wide as it needs"), 0.0),
                                          {TR("One column, 85 mm"), 85.0},
                                          {TR("Two columns, 180 mm"), 180.0}})
    widths_->addItem(to_qt(name), millimetres);
  widths_->setPlaceholderText(to_qt(TR("Another width")));
  list_->setObjectName("export.parts");
  list_->setAccessibleName(to_qt(TR("The figure's views")));
  list_->setFixedHeight(5 * fontMetrics().height());
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  more_->setObjectName("export.more");
  more_->setAccessibleName(to_qt(TR("Add a view of this run")));
  more_->setPlaceholderText(more_->accessibleName());
  more_->setToolTip(plain_tooltip(
      to_qt(TR("For another run's, right-click it in the window and choose Add to the figure."))));
  more_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  auto* buttons = new QDialogButtonBox;
  for (const auto& [button, command] :
       {std::pair(new_button("export.write", TR("Export…")), &ExportDialog::ask_and_write),
        {new_button("export.save", TR("Save its recipe…")), &ExportDialog::ask_and_save},
        {new_button("export.close", TR("Close")), &ExportDialog::hide}}) {
    buttons->addButton(button, QDialogButtonBox::ActionRole);
    connect(button, &QPushButton::clicked, this, command);
  }
  buttons->buttons().at(1)->setToolTip(plain_tooltip(
      to_qt(TR("A small TOML file, from which reclab export or this window draws the figure again."))));

  auto* forms = new QWidget;
  auto* column = new QVBoxLayout(forms);
  column->setContentsMargins({});
  column->addWidget(widths_);
  column->addWidget(page_form_);
  column->addWidget(list_);
  column->addLayout(list_buttons());
  column->addWidget(look_form_, 1);
  QScrollArea* side = scrolled(forms);
  side->setFixedWidth(350);
  auto* top = new QHBoxLayout;
  top->addWidget(preview_, 1);
  top->addWidget(side);
  auto* foot = new QHBoxLayout;
  foot->addWidget(size_, 1);
  foot->addWidget(buttons);
  auto* all = new QVBoxLayout(this);
  all->addLayout(top, 1);
  all->addLayout(foot);
  resize(1150, 700);
  connect_forms();
}

QLayout* ExportDialog::list_buttons() {
  auto* up = new_button("export.up", TR("Move up"));
  auto* remove = new_button("export.remove", TR("Remove"));
  connect(up, &QPushButton::clicked, this, [this] {
    const int row = list_->currentRow();
    if (row < 1) return;
    std::swap(sheet_.parts[row], sheet_.parts[row - 1]);
    show_parts(row - 1);
  });
  connect(remove, &QPushButton::clicked, this, [this] {
    if (sheet_.parts.size() < 2) return;
    sheet_.parts.erase(sheet_.parts.begin() + list_->currentRow());
    show_parts(0);
  });
  auto* row = new QHBoxLayout;
  row->addWidget(more_, 1);
  row->addWidget(up);
  row->addWidget(remove);
  return row;
}

void ExportDialog::connect_forms() {
  const auto set_page = [this](const Parameter* parameter, const Value& value) {
    sheet_.page.set(*parameter, value);
    draw();
  };
  connect(page_form_, &ParameterForm::edited, this, set_page);
  connect(widths_, &QComboBox::activated, this,
          [this, set_page] { set_page(&kPageWidth, widths_->currentData().toDouble()); });
  connect(look_form_, &ParameterForm::edited, this, [this](const Parameter* parameter, const Value& value) {
    sheet_.parts.at(list_->currentRow()).look.set(*parameter, value);
    draw();
  });
  for (ParameterForm* form : {page_form_, look_form_})
    connect(form, &ParameterForm::refused, size_, &QLabel::setText);
  connect(list_, &QListWidget::currentRowChanged, this, &ExportDialog::show_chosen);
  connect(more_, &QComboBox::activated, this, [this] {
    SheetPart part = sheet_.parts.at(list_->currentRow());
    part.view = more_->currentData().toString().toStdString();
    part.look = Settings(panel_schema());
    take({part}, stem_, true);
  });
}

void ExportDialog::take(const std::vector<SheetPart>& parts, const std::string& stem, bool adds) {
  Sheet sheet = sheet_;
  if (!adds) {
    sheet.parts.clear();
    for (const char* of_one_figure : {"page.title=", "page.frames=0", "page.columns=0", "page.height=0"})
      sheet.page.assign(of_one_figure);
  }
  const std::string name = sheet.parts.empty() ? stem : stem_;
  sheet.parts.insert(sheet.parts.end(), parts.begin(), parts.end());
  open_sheet(std::move(sheet), name);
}

void ExportDialog::open_sheet(Sheet sheet, const std::string& stem) {
  // A half-typed value belongs to the part that it was typed for.
  list_->setFocus();
  sheet_ = std::move(sheet);
  stem_ = stem;
  figure_.reset();
  preview_->setText(to_qt(TR("Working…")));
  show_parts(static_cast<int>(sheet_.parts.size()) - 1);
  show();
  raise();
}

void ExportDialog::show_parts(int chosen) {
  list_->clear();
  for (const SheetPart& part : sheet_.parts) list_->addItem(to_qt(part.title()));
  list_->setCurrentRow(chosen);
  draw();
}

void ExportDialog::show_chosen() {
  if (list_->currentRow() < 0 || list_->currentRow() >= std::ssize(sheet_.parts)) return;
  const SheetPart& part = sheet_.parts[list_->currentRow()];
  look_form_->show_settings(part.look);
  more_->clear();
  more_->setEnabled(!part.sources.empty());
  if (part.sources.empty()) return;
  const Scene& scene = part.sources.front().scene;
  for (const View* view : views_of(find_system(scene.run->experiment.system))) {
    if (view->applies(scene.settings)) more_->addItem(to_qt(view->title), to_qt(view->name));
  }
}

void ExportDialog::draw() {
  page_form_->show_settings(sheet_.page);
  widths_->setCurrentIndex(widths_->findData(sheet_.page.real(kPageWidth)));
  drawing_.ask([this, sheet = sheet_] {
    return [this, figure = sheet.draw(false).front()] {
      figure_ = figure;
      render();
    };
  });
}

void ExportDialog::render() {
  if (!figure_) return;
  const double density = devicePixelRatioF();
  rendering_.ask([this, density,
                  paint = prepare_rendering(*figure_, style_of(sheet_.page),
                                            (preview_->size() - QSize(16, 16)) * density)] {
    return [this, density, page = paint()] {
      if (!figure_) return;
      QPixmap picture = QPixmap::fromImage(page.image);
      picture.setDevicePixelRatio(density);
      preview_->setPixmap(picture);
      size_->setText(to_qt(
          TR("%1 × %2 mm").arg(std::lround(page.size_mm.width())).arg(std::lround(page.size_mm.height()))));
    };
  });
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
  try {
    render();
  } catch (const InputError& error) {
    preview_->setText(to_qt(error.message()));
  }
}

void ExportDialog::ask_and_write() {
  list_->setFocus();
  ask_file_to_write(this, TR("Export a figure"), stem_,
                    {"PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)", to_qt(TR("Animated GIF (*.gif)")),
                     "CSV (*.csv)", "JSON (*.json)"},
                    [this](const fs::path& path) {
                      const auto compute = [this, path, sheet = sheet_] {
                        return [this, path, style = style_of(sheet.page),
                                frames = sheet.draw(is_animation(path))] {
                          try {
                            write_export(window_, path, prepare_export(frames, path, style));
                            hide();
                          } catch (const InputError& error) {
                            show_failure(this, error.message());
                          }
                        };
                      };
                      in_background(this, compute, failure_shown_on(this));
                    });
}

void ExportDialog::ask_and_save() {
  list_->setFocus();
  ask_file_to_write(this, TR("Save the figure's recipe"), stem_, {to_qt(TR("Figure (*.toml)"))},
                    [this](const fs::path& path) {
                      const auto save = [this, path, sheet = sheet_] {
                        save_sheet(sheet, path);
                        return [this, path] { size_->setText(to_qt(TR("Saved %1").arg(path.string()))); };
                      };
                      in_background(this, save, failure_shown_on(this));
                    });
}

void offer_export(FigureView* view, const std::function<void(bool adds)>& chosen) {
  view->addAction(to_qt(TR("Export this figure…")), view, [chosen] { chosen(false); })
      ->setObjectName("export");
  view->addAction(to_qt(TR("Add to the figure")), view, [chosen] { chosen(true); })
      ->setObjectName("add_to_figure");
}

}  // namespace reclab
