#pragma once

#include <QTreeWidget>
#include <filesystem>
#include <memory>

namespace reclab {

class Document;

/// The presets, the open runs, and the newest run files of a folder.
class LibraryPanel : public QTreeWidget {
  Q_OBJECT

 public:
  explicit LibraryPanel(std::filesystem::path folder);

  void show_documents(const std::vector<std::unique_ptr<Document>>& documents, const Document& current);
  void list_files();

 Q_SIGNALS:
  /// A preset's name, or a run file's path.
  void name_chosen(const QString& name);
  void document_chosen(int index);

 private:
  QTreeWidgetItem* add_heading(const QString& title);

  std::filesystem::path folder_;
  QTreeWidgetItem* open_runs_;
  QTreeWidgetItem* files_;
};

}  // namespace reclab
