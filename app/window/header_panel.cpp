#include "app/window/header_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "app/progress_words.h"
#include "app/window/document.h"
#include "app/window/headings.h"
#include "core/data/image_set.h"
#include "core/data/own_data.h"
#include "core/files/consent.h"
#include "core/registry.h"

namespace reclab {
HeaderPanel::HeaderPanel()
    : title_(new_title_label("title")),
      question_(new_named_label("question")),
      equation_(new_named_label("equation")),
      notice_(new QWidget),
      notice_words_(new_named_label("notice")),
      download_(new QPushButton(to_qt(TR("Download")))),
      import_(new QPushButton(to_qt(TR("Import a folder…")))),
      allow_(new QPushButton(to_qt(TR("Read it")))),
      origin_(new QWidget),
      origin_words_(new_named_label("origin")) {
  equation_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  QFont italic = font();
  italic.setItalic(true);
  equation_->setFont(italic);

  paint_amber(*notice_);
  download_->setObjectName("download");
  auto* notice_row = new QHBoxLayout(notice_);
  notice_row->setContentsMargins(8, 4, 8, 4);
  notice_row->addWidget(notice_words_, 1);
  notice_row->addWidget(download_);
  notice_row->addWidget(import_);
  notice_row->addWidget(allow_);
  allow_->setObjectName("allow");
  connect(allow_, &QPushButton::clicked, this, &HeaderPanel::reading_allowed);
  connect(download_, &QPushButton::clicked, this, &HeaderPanel::download_requested);
  connect(import_, &QPushButton::clicked, this, &HeaderPanel::import_requested);

  auto* back = new QPushButton(to_qt(TR("← Back to the study")));
  back->setObjectName("back");
  back->setShortcut(QKeySequence::Back);
  back->setToolTip(back->shortcut().toString(QKeySequence::NativeText));
  connect(back, &QPushButton::clicked, this, &HeaderPanel::back_requested);
  origin_words_->setWordWrap(false);
  auto* origin_row = new QHBoxLayout(origin_);
  origin_row->setContentsMargins({});
  origin_row->setSpacing(8);
  origin_row->addWidget(back);
  origin_row->addWidget(origin_words_, 1);

  auto* first_row = new QHBoxLayout;
  first_row->addWidget(title_);
  first_row->addWidget(equation_, 1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(2);
  column->addWidget(origin_);
  column->addLayout(first_row);
  column->addWidget(question_);
  column->addWidget(notice_);
}

void HeaderPanel::show_document(const Document& document, const Text& equation) {
  const Run& run = document.run();
  const bool departed = !departures_from_preset(run.experiment.name, run.current_settings()).empty();
  title_->setText(to_qt(
      (departed ? TR("%1 (modified)") : TR("%1"))
          .arg(shortened(run.name.empty() ? to_qt(Text::translatable(run.experiment.title)) : to_qt(run.name),
                         40)
                   .toStdString())));
  question_->setText(shortened(run.experiment.question, 500));
  equation_->setText(to_qt(equation));
  const std::string unread = document.unread_path();
  const Text problem = unread.empty() ? document.data_problem() : consent_notice(unread);
  notice_->setVisible(!problem.empty() || run.status == Status::Diverged);
  notice_words_->setText(to_qt(problem.empty() ? divergence_notice(run) : problem));
  allow_->setVisible(!unread.empty());
  for (QPushButton* button : {download_, import_})
    button->setVisible(!problem.empty() && unread.empty() && reads_published_images(document.settings()));
}

void HeaderPanel::show_role_in_study(const Text& role) {
  origin_->setVisible(!role.empty());
  origin_words_->setText(to_qt(TR("This run is %1").arg(role)));
}

}  // namespace reclab
