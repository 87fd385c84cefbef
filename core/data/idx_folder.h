#pragma once

#include <optional>

#include "core/data/idx_catalogue.h"

// Finding, reading and filling the folder of a data set, whose files may be in any of the usual forms.
namespace reclab {

/// The decompressed bytes of IdxDataSet::files, in that order.
using IdxContents = std::array<std::string, 4>;

/// Where downloads and imports go: under RECLAB_DATA if that is set, or else in the user's cache folder.
std::filesystem::path default_folder(const IdxDataSet& set);

/// The default folder, or else the Debian package's, if it has all four files. Verifies nothing.
std::optional<std::filesystem::path> find_data_set(const std::string& source);

/// Throws InputError, with the file, the cause and the remedy, when a file is missing or not the original.
IdxContents read_data_set(const IdxDataSet& set, const std::filesystem::path& folder);

/// The indices of the files that `folder` lacks or holds damaged. If there are any, it creates the folder,
/// and throws InputError unless they can be stored there.
std::vector<size_t> prepare_folder(const IdxDataSet& set, const std::filesystem::path& folder);

/// Keeps what read_idx_file returned, under the name that is looked for first.
void store_idx_file(const IdxFile& file, std::string_view bytes, const std::filesystem::path& folder);

/// Verifies all four files in `from`, then copies them to the default folder, which it returns.
std::filesystem::path import_data_set(const std::string& source, const std::filesystem::path& from);
std::filesystem::path import_data_set(const IdxDataSet& set, const std::filesystem::path& from);

}  // namespace reclab
