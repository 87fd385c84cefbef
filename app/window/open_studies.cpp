#include "app/window/open_studies.h"

#include <algorithm>

namespace reclab {

StudyDocument* OpenStudies::holding(const std::filesystem::path& run_file) const {
  const auto found = std::ranges::find_if(
      studies_, [&](const StudyDocument* study) { return !study->role_of(run_file).empty(); });
  return found == studies_.end() ? nullptr : *found;
}

StudyDocument& OpenStudies::add(const StudyResults& results) {
  const auto held = std::ranges::find_if(
      studies_, [&](const StudyDocument* study) { return study->results().folder == results.folder; });
  if (held != studies_.end() && (*held)->running()) return **held;
  if (held != studies_.end()) close(**held);
  StudyDocument* study = studies_.emplace_back(new StudyDocument(results, device_, this));
  connect(study, &StudyDocument::changed, this, &OpenStudies::changed);
  connect(study, &StudyDocument::activity_changed, this, &OpenStudies::activity_changed);
  connect(study, &StudyDocument::failed, this, &OpenStudies::failed);
  return *study;
}

void OpenStudies::close(StudyDocument& study) {
  std::erase(studies_, &study);
  study.close();
}

void OpenStudies::close_untouched(const StudyDocument* except) {
  for (StudyDocument* study : std::vector(studies_)) {
    if (study != except && study->untouched()) close(*study);
  }
}

void OpenStudies::stop_all() {
  for (StudyDocument* study : studies_) study->stop();
}

}  // namespace reclab
