#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>

#include "core/data/idx_catalogue.h"

namespace reclab {

/// Fetches what the default folder of `source` lacks or holds damaged, and returns that folder. Blocks, on
/// any thread, in an event loop of its own. `monitor` is called on that thread, even while nothing arrives.
/// Throws Cancelled when it returns false, InputError when the folder cannot be written, and Error when no
/// mirror has a good file. RECLAB_MIRROR, if set, is the only mirror.
std::filesystem::path download_data_set(const std::string& source,
                                        const std::function<bool(double share_done)>& monitor);

/// The same for any data set and folder. A mirror that is silent for `patience` is given up.
void download_data_set(const IdxDataSet& set, const std::filesystem::path& folder,
                       const std::function<bool(double share_done)>& monitor,
                       std::chrono::milliseconds patience = std::chrono::seconds(30));

}  // namespace reclab
