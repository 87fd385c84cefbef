#pragma once

#include <hdf5.h>
#include <zlib.h>

#include <complex>
#include <cstddef>
#include <mutex>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/text/text.h"

// HDF5's C API made safe to use: one lock, handles that close themselves, and failures as exceptions.
namespace reclab::hdf5 {

/// Must be held for every call to HDF5, and outlive every Handle.
class Lock {
 public:
  Lock() {
    // HDF5's own clean-up at exit would not take this lock.
    H5dont_atexit();
    // Thread-safe builds keep this setting for each thread.
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    H5PLset_loading_state(0);
  }

 private:
  static inline std::mutex mutex;
  std::scoped_lock<std::mutex> held_{mutex};
};

/// A call that HDF5 refused, in HDF5's words.
class Failure : public Error {
 public:
  using Error::Error;
};

/// Passes on the result of an HDF5 call, or throws Failure.
template <class Result>
Result checked(Result result) {
  if (result >= 0) return result;
  std::string cause;
  const auto keep_innermost = [](unsigned depth, const H5E_error2_t* entry, void* kept) -> herr_t {
    if (depth == 0 && entry->desc != nullptr) *static_cast<std::string*>(kept) = entry->desc;
    return 0;
  };
  H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, keep_innermost, &cause);
  throw Failure(TR("HDF5 reports: %1.").arg(cause));
}

/// Owns the identifier that an HDF5 call returned.
class Handle {
 public:
  explicit Handle(hid_t id) : id_(checked(id)) {}
  Handle(Handle&& other) noexcept : id_(other.release()) {}
  ~Handle() {
    if (id_ >= 0) H5Idec_ref(id_);
  }
  operator hid_t() const { return id_; }
  hid_t release() { return std::exchange(id_, H5I_INVALID_HID); }

 private:
  hid_t id_;
};

/// File access that never touches the disk.
inline Handle memory_access() {
  constexpr size_t kGrowthBytes = 1 << 20;
  Handle access(H5Pcreate(H5P_FILE_ACCESS));
  checked(H5Pset_fapl_core(access, kGrowthBytes, false));
  return access;
}

/// HDF5 tells files in memory apart by name, and looks for that name on disk, where it must find nothing.
inline std::string new_memory_name() {
  static uint64_t count = 0;
  return "/dev/null/" + std::to_string(count++);
}

/// A value that applies from a step on.
struct Row {
  int64_t step = 0;
  std::string key;
  std::string value;
};

/// The attribute that holds a dataset's checksum_of.
constexpr const char* kChecksum = "crc32";

inline uint64_t checksum_of(const std::ranges::contiguous_range auto& values) {
  const auto bytes = std::as_bytes(std::span(values));
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

inline uint64_t checksum_of_rows(const std::vector<Row>& rows) {
  std::string lines;
  for (const Row& row : rows) lines += std::to_string(row.step) + " " + row.key + "=" + row.value + "\n";
  return checksum_of(lines);
}

/// A Row as HDF5 reads and writes it.
struct RawRow {
  int64_t step = 0;
  const char* key = nullptr;
  const char* value = nullptr;
};

/// The HDF5 type of a C++ type. Text has variable length, the only kind that h5py reads as `str`.
template <class Element>
Handle type_of() {
  if constexpr (std::is_same_v<Element, const char*>) {
    Handle type(H5Tcopy(H5T_C_S1));
    checked(H5Tset_size(type, H5T_VARIABLE));
    checked(H5Tset_cset(type, H5T_CSET_UTF8));
    return type;
  } else if constexpr (std::is_same_v<Element, std::complex<float>>) {
    Handle type(H5Tcreate(H5T_COMPOUND, sizeof(Element)));
    checked(H5Tinsert(type, "r", 0, H5T_NATIVE_FLOAT));
    checked(H5Tinsert(type, "i", sizeof(float), H5T_NATIVE_FLOAT));
    return type;
  } else if constexpr (std::is_same_v<Element, RawRow>) {
    Handle type(H5Tcreate(H5T_COMPOUND, sizeof(Element)));
    checked(H5Tinsert(type, "step", offsetof(RawRow, step), H5T_NATIVE_INT64));
    checked(H5Tinsert(type, "key", offsetof(RawRow, key), type_of<const char*>()));
    checked(H5Tinsert(type, "value", offsetof(RawRow, value), type_of<const char*>()));
    return type;
  } else if constexpr (std::is_floating_point_v<Element>) {
    return Handle(H5Tcopy(std::is_same_v<Element, float> ? H5T_NATIVE_FLOAT : H5T_NATIVE_DOUBLE));
  } else if constexpr (std::is_same_v<Element, uint64_t>) {
    return Handle(H5Tcopy(H5T_NATIVE_UINT64));
  } else {
    static_assert(std::is_same_v<Element, int32_t> || std::is_same_v<Element, int64_t>);
    return Handle(H5Tcopy(std::is_same_v<Element, int32_t> ? H5T_NATIVE_INT32 : H5T_NATIVE_INT64));
  }
}

}  // namespace reclab::hdf5
