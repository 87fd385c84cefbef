#include "app/window/manual.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>
#include "widgets/qt_text.h"

namespace reclab {

namespace {

constexpr const char* kName = "manual";

class PageBrowser final : public QTextBrowser {
 protected:
  QVariant loadResource(int type, const QUrl& name) override {
    constexpr int kWidest = 820;
    QVariant resource = QTextBrowser::loadResource(type, name);
    const QImage picture =
        type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray()) : QImage();
    if (picture.width() <= kWidest) return resource;
    QImage fitted = picture.scaledToWidth(qRound(kWidest * devicePixelRatioF()), Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatioF());
    return fitted;
  }
};

QUrl address_of(const std::string& page) { return {to_qt("qrc:/" + page + ".md")}; }

}  // namespace

void Manual::show_page(QWidget* window, const std::string& page) {
  auto* manual = static_cast<Manual*>(window->findChild<QDialog*>(kName));
  if (manual == nullptr) manual = new Manual(window);
  manual->browser_->setSource(address_of("docs/" + page));
  manual->show();
  manual->raise();
}

Manual::Manual(QWidget* window) : QDialog(window), browser_(new PageBrowser) {
  setObjectName(kName);
  setWindowTitle(to_qt(TR("Manual")));
  browser_->setObjectName("manual.page");
  browser_->setAccessibleName(windowTitle());
  browser_->setOpenLinks(false);
  // Only its own pages, and nothing from the network.
  connect(browser_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
    const QUrl target = browser_->source().resolved(link);
    if (target.scheme() == u"qrc" && target.path().endsWith(u".md"))
      browser_->setSource(target.adjusted(QUrl::RemoveFragment));
  });
  auto* back = new QPushButton(to_qt(TR("Back")));
  back->setShortcut(QKeySequence::Back);
  connect(back, &QPushButton::clicked, browser_, &QTextBrowser::backward);
  auto* contents = new QPushButton(to_qt(TR("Contents")));
  connect(contents, &QPushButton::clicked, this, [this] {
    browser_->setSource(address_of("README"));
    browser_->moveCursor(QTextCursor::End);
  });
  auto* search = new QLineEdit;
  search->setPlaceholderText(to_qt(TR("Find on this page")));
  search->setAccessibleName(search->placeholderText());
  connect(search, &QLineEdit::returnPressed, this, [this, search] {
    if (browser_->find(search->text())) return;
    browser_->moveCursor(QTextCursor::Start);
    browser_->find(search->text());
  });
  auto* row = new QHBoxLayout;
  for (QPushButton* button : {back, contents}) {
    button->setAutoDefault(false);
    row->addWidget(button);
  }
  row->addWidget(search, 1);
  auto* column = new QVBoxLayout(this);
  column->addLayout(row);
  column->addWidget(browser_, 1);
  resize(900, 700);
}

}  // namespace reclab
