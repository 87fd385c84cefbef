#pragma once

#include <QDateTime>
#include <QFileInfo>
#include <QTreeWidget>
#include <filesystem>
#include <memory>

namespace reclab {

class Document;
class StudyDocument;

/// The presets, what is open, and the newest run files and studies on the disk.
class LibraryPanel : public QTreeWidget {
  Q_OBJECT

 public:
  explicit LibraryPanel(std::filesystem::path folder);

  void show_documents(const std::vector<std::unique_ptr<Document>>& documents, const Document* current);
  void show_studies(const std::vector<StudyDocument*>& studies, const StudyDocument* current);
  void list_files();
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 Q_SIGNALS:
  /// A preset's name, or the path of a run file or a study's folder.
  void name_chosen(const QString& name);
  void document_chosen(int index);
  void study_chosen(int index);

 private:
  QTreeWidgetItem* add_heading(const QString& title);
  /// Puts the names that the user gave to saved runs in place of their files'.
  void show_names(const QFileInfoList& runs);

  std::filesystem::path folder_;
  std::map<std::string, QTreeWidgetItem*>
      preset_headings_;  ///< Of the systems that no run has been shown of.
  QTreeWidgetItem* own_presets_;
  QTreeWidgetItem* open_runs_;
  QTreeWidgetItem* open_studies_;
  QTreeWidgetItem* saved_studies_;
  QTreeWidgetItem* files_;
  QHash<QString, std::pair<QDateTime, QString>>
      names_;  ///< By path, with the time of the file that was read.
};

}  // namespace reclab
