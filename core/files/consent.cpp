#include "core/files/consent.h"

#include <fstream>
#include <mutex>
#include <set>

#include "core/text/text.h"

namespace reclab {
namespace {

struct Consent {
  std::mutex mutex;
  std::set<std::string> asked;
  std::set<std::string> given;
  std::set<std::string> recorded;
  std::filesystem::path record;  ///< Each path in it ends in a null character.

  /// Other processes add to it too.
  void read_record() {
    std::ifstream file(record);
    for (std::string known; std::getline(file, known, '\0');) recorded.insert(known);
  }
};

Consent& consent() {
  static Consent instance;
  return instance;
}

}  // namespace

void keep_consent_in(const std::filesystem::path& record) {
  const std::lock_guard lock(consent().mutex);
  consent().record = record;
}

void withhold_consent(const std::string& path) {
  if (path.empty()) return;
  const std::lock_guard lock(consent().mutex);
  consent().asked.insert(path);
  consent().read_record();
}

void give_consent(const std::string& path) {
  const std::lock_guard lock(consent().mutex);
  consent().given.insert(path);
}

bool lacks_consent(const std::string& path) {
  const std::lock_guard lock(consent().mutex);
  return consent().asked.contains(path) && !consent().given.contains(path) &&
         !consent().recorded.contains(path);
}

Text consent_notice(const std::string& path) {
  return TR("The run names %1, which is not read without your say.").arg(path);
}

std::filesystem::path consented(const std::string& path, const std::string& key) {
  if (lacks_consent(path))
    throw InputError(consent_notice(path), TR("To allow it, add: --set \"%1=%2\"").arg(key).arg(path));
  const std::lock_guard lock(consent().mutex);
  if (!consent().recorded.contains(path)) consent().read_record();
  if (consent().recorded.insert(path).second && !consent().record.empty()) {
    // A record that cannot be written only means being asked again.
    std::error_code ignored;
    std::filesystem::create_directories(consent().record.parent_path(), ignored);
    std::ofstream(consent().record, std::ios::app) << path + '\0';
  }
  return path;
}

}  // namespace reclab
