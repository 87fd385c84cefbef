#pragma once

#include "core/data/idx_catalogue.h"

namespace reclab {

/// The decompressed bytes of `path`, which may be gzipped or plain. Throws InputError, with the cause and
/// calling the file `shown_as`, unless they are exactly those of `file`.
std::string read_idx_file(const IdxFile& file, const std::filesystem::path& path,
                          const std::string& shown_as);

/// SHA-256, in lower-case hexadecimal.
std::string sha256_of(std::string_view bytes);

}  // namespace reclab
