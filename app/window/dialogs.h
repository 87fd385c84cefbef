#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>

#include "core/text/text.h"

// None of these waits: each returns at once, and calls back only if the user goes through with it.
namespace reclab {

using PathHandler = std::function<void(const std::filesystem::path&)>;

void show_failure(QWidget* window, const Text& message);
inline auto failure_shown_on(QWidget* window) {
  return [window](const Text& message) { show_failure(window, message); };
}

void ask_file_to_open(QWidget* window, const PathHandler& then);
void ask_data_to_open(QWidget* window, const PathHandler& then);
void ask_folder(QWidget* window, const Text& title, const PathHandler& then);
/// `filters` are such as "PDF (*.pdf)". A name with no ending gets that of the chosen filter, and the user
/// confirms any overwriting.
void ask_file_to_write(QWidget* window, const Text& title, const std::string& suggestion,
                       const QStringList& filters, const PathHandler& then);

/// Both put a verified copy of the data set where the lab looks for it.
void download_with_progress(QWidget* window, const std::string& source, const PathHandler& then);
void ask_folder_and_import(QWidget* window, const std::string& source, const PathHandler& then);

}  // namespace reclab
