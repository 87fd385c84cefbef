#include "core/data/idx_file.h"

#include <fmt/format.h>
#include <openssl/sha.h>
#include <zlib.h>

#include <memory>

namespace reclab {
namespace {

/// Also true of a file too short to tell, which is better reported as cut short.
bool starts_like_idx(std::string_view bytes) {
  constexpr std::string_view kUnsignedBytes("\0\0\x08", 3);
  return kUnsignedBytes.starts_with(bytes.substr(0, kUnsignedBytes.size()));
}

Text wrong_content(const std::string& shown_as, const std::string& sum) {
  for (const IdxDataSet& set : idx_catalogue()) {
    for (const IdxFile& file : set.files) {
      if (file.sha256 != sum) continue;
      return TR("%1 belongs to %2, another data set with the same file names.").arg(shown_as).arg(set.title);
    }
  }
  return TR("%1 has been altered: its SHA-256 is not that of the original.").arg(shown_as);
}

}  // namespace

std::string read_idx_file(const IdxFile& file, const std::filesystem::path& path,
                          const std::string& shown_as) {
  const auto cannot_read = [&] {
    const std::string cause = std::generic_category().message(errno);
    return InputError(TR("Cannot read %1: %2.").arg(shown_as).arg(cause));
  };
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(gzopen(path.c_str(), "rbe"), gzclose);
  if (!stream) throw cannot_read();
  std::string bytes(file.size, '\0');
  const int count = gzread(stream.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
  if (count < 0) {
    int fault = Z_OK;
    gzerror(stream.get(), &fault);
    if (fault == Z_ERRNO) throw cannot_read();
    throw InputError(TR("%1 is damaged: it cannot be decompressed.").arg(shown_as));
  }
  bytes.resize(count);
  if (!starts_like_idx(bytes)) {
    throw InputError(TR("%1 is not an IDX file; it may be a web page saved in its place.").arg(shown_as));
  }
  if (bytes.size() < file.size) {
    throw InputError(TR("%1 is truncated: it holds %2 of %3 bytes.").arg(shown_as).arg(count).arg(file.size));
  }
  if (gzgetc(stream.get()) != -1) {
    throw InputError(TR("%1 is longer than the original's %2 bytes.").arg(shown_as).arg(file.size));
  }
  if (const std::string sum = sha256_of(bytes); sum != file.sha256)
    throw InputError(wrong_content(shown_as, sum));
  return bytes;
}

std::string sha256_of(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace reclab
