#include "app/window/dropped.h"
#include <algorithm>
#include <fstream>
#include "app/figures/sheet_file.h"
#include "core/files/files.h"
#include "core/store/run_file.h"
#include "core/store/study_folder.h"
#include "core/tables/cells.h"

namespace reclab {

Dropped kind_of(const std::filesystem::path& path) {
  std::error_code reported_on_reading;
  const auto is_idx = [](const std::filesystem::path& file) {
    const std::string name = lower_case(file.filename().string());
    return name.find("ubyte") != std::string::npos || name.find(".idx") != std::string::npos;
  };
  if (std::filesystem::is_directory(path, reported_on_reading)) {
    if (is_study_folder(path)) return Dropped::Work;
    const auto has_pictures = [](const std::filesystem::path& folder) {
      return !files_in(folder, {".png", ".jpg", ".jpeg"}).empty();
    };
    if (std::ranges::any_of(files_in(path, {}), is_idx)) return Dropped::Images;
    const std::vector<std::filesystem::path> recordings = files_in(path, {".h5", ".hdf5"});
    if (!recordings.empty()) return kind_of(recordings.front());
    if (std::ranges::count_if(folders_in(path), has_pictures) > 1) return Dropped::Images;
    return files_in(path, {".csv", ".tsv", ".txt", ".dat"}).empty() ? Dropped::Work : Dropped::Series;
  }
  const std::string ending = lower_case(path.extension().string());
  if (is_sheet_file(path)) return Dropped::Figure;
  if (is_idx(path)) return Dropped::Images;
  if (ending == ".png" || ending == ".jpg" || ending == ".jpeg") return Dropped::Picture;
  if (ending == ".csv" || ending == ".tsv" || ending == ".txt" || ending == ".dat") {
    std::string head(200, ' ');
    std::ifstream(path).read(head.data(), std::ssize(head));
    const auto mentions = [&](const char* word) { return lower_case(head).find(word) != std::string::npos; };
    return mentions("intens") && mentions("transm") ? Dropped::Response : Dropped::Series;
  }
  return (ending == ".h5" || ending == ".hdf5") && is_foreign_hdf5(path) ? Dropped::Series : Dropped::Work;
}

}  // namespace reclab
