#include "app/window/preferences.h"
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace reclab {

Theme preferred_theme() { return preferences().value("theme") == "dark" ? Theme::Dark : Theme::Light; }

void prefer_theme(Theme theme) {
  preferences().setValue("theme", theme == Theme::Dark ? "dark" : "light");
  apply_theme(theme);
}

QString preferred_language() {
  const QLocale system(QLocale::system().uiLanguages().value(0));
  const bool simplified =
      system.language() == QLocale::Chinese && system.script() != QLocale::TraditionalHanScript;
  return preferences()
      .value("language", system.language() == QLocale::German ? "de"
                         : simplified                         ? "zh_CN"
                                                              : "en")
      .toString();
}

void install_language(const QString& language) {
  qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
  // Qt's own has the words of its dialogs.
  for (const QString& catalogue :
       {":/translations/reclab_" + language,
        QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language}) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(catalogue)) QCoreApplication::installTranslator(translator);
  }
}

QStringList recent_files() { return preferences().value("recent").toStringList(); }

void remember_file(const std::filesystem::path& path) {
  constexpr int kMost = 10;
  QStringList files = recent_files();
  files.prepend(QString::fromStdString(std::filesystem::absolute(path).string()));
  files.removeDuplicates();
  preferences().setValue("recent", files.mid(0, kMost));
}

}  // namespace reclab
