#pragma once

#include <filesystem>
#include <string>

#include "core/text/text.h"

// A run file may come from anyone, so a path that it names is read only with the user's consent. Naming the
// path is consent, and so is having had it read before.
namespace reclab {

/// From now on consent lasts beyond this process, in that file.
void keep_consent_in(const std::filesystem::path& record);

/// For a path that was found in a run file.
void withhold_consent(const std::string& path);
void give_consent(const std::string& path);
bool lacks_consent(const std::string& path);

Text consent_notice(const std::string& path);

/// `path`, which the setting `key` holds and which is about to be read. Throws InputError when it lacks
/// consent.
std::filesystem::path consented(const std::string& path, const std::string& key);

}  // namespace reclab
