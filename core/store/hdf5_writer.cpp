#include "core/store/hdf5_writer.h"

namespace reclab::hdf5 {
namespace {

/// A file that lives in `bytes`, which may already hold one.
Handle new_file(std::string& bytes) {
  H5FD_file_image_callbacks_t memory{
      // Each would-be copy of the image is the string itself.
      .image_malloc = [](size_t size, H5FD_file_image_op_t, void* owner) -> void* {
        static_cast<std::string*>(owner)->resize(size);
        return static_cast<std::string*>(owner)->data();
      },
      .image_memcpy = [](void* to, const void*, size_t, H5FD_file_image_op_t, void*) { return to; },
      .image_realloc = [](void*, size_t size, H5FD_file_image_op_t, void* owner) -> void* {
        static_cast<std::string*>(owner)->resize(size);
        return static_cast<std::string*>(owner)->data();
      },
      .image_free = [](void*, H5FD_file_image_op_t, void*) -> herr_t { return 0; },
      .udata_copy = [](void* owner) { return owner; },
      .udata_free = [](void*) -> herr_t { return 0; },
      .udata = &bytes};
  const Handle access = memory_access();
  checked(H5Pset_file_image_callbacks(access, &memory));
  if (!bytes.empty()) {
    checked(H5Pset_file_image(access, bytes.data(), bytes.size()));
    return Handle(H5Fopen(new_memory_name().c_str(), H5F_ACC_RDWR, access));
  }
  // The 1.8 format checksums its structure, and finds one attribute among thousands by an index.
  checked(H5Pset_libver_bounds(access, H5F_LIBVER_V18, H5F_LIBVER_V18));
  return Handle(H5Fcreate(new_memory_name().c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, access));
}

Handle space_of(const Shape& shape) {
  const std::vector<hsize_t> extents(shape.begin(), shape.end());
  return Handle(H5Screate_simple(static_cast<int>(extents.size()), extents.data(), nullptr));
}

template <class Element>
void add_attribute(hid_t object, const std::string& name, const Shape& shape, const Element* values) {
  const Handle type = type_of<Element>();
  const Handle attribute(H5Acreate2(object, name.c_str(), type, space_of(shape), H5P_DEFAULT, H5P_DEFAULT));
  if (element_count(shape) > 0) checked(H5Awrite(attribute, type, values));
}

template <class Number>
void add_scalar(hid_t object, const std::string& name, const Number& value) {
  add_attribute(object, name, {}, &value);
}

void add_scalar(hid_t object, const std::string& name, const std::string& value) {
  add_scalar(object, name, value.c_str());
}

}  // namespace

Writer::Writer(std::string bytes)
    : bytes_(std::move(bytes)), file_(new_file(bytes_)), link_creation_(H5Pcreate(H5P_LINK_CREATE)) {
  checked(H5Pset_create_intermediate_group(link_creation_, 1));
}

template <class Element>
Handle Writer::add_dataset(const std::string& path, const Shape& shape, const Element* values) {
  const Handle type = type_of<Element>();
  const Handle creation(H5Pcreate(H5P_DATASET_CREATE));
  // Text is stored as pointers into a heap. In the dataset's header, which holds 64 KiB, they are under its
  // checksum.
  constexpr bool kHoldsText = std::is_same_v<Element, const char*> || std::is_same_v<Element, RawRow>;
  if (kHoldsText && element_count(shape) > 0 && element_count(shape) <= 1500)
    checked(H5Pset_layout(creation, H5D_COMPACT));
  Handle dataset(
      H5Dcreate2(file_, path.c_str(), type, space_of(shape), link_creation_, creation, H5P_DEFAULT));
  checked(H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values));
  return dataset;
}

void Writer::add_group(const std::string& path) {
  const Handle group(H5Gcreate2(file_, path.c_str(), link_creation_, H5P_DEFAULT, H5P_DEFAULT));
}

void Writer::add_attributes(const std::string& path, const Attributes& attributes) {
  const Handle object(H5Oopen(file_, path.c_str(), H5P_DEFAULT));
  for (const auto& entry : attributes) {
    if (checked(H5Aexists(object, entry.first.c_str())) > 0) checked(H5Adelete(object, entry.first.c_str()));
    std::visit([&](const auto& value) { add_scalar(object, entry.first, value); }, entry.second);
  }
}

void Writer::add_text(const std::string& path, const std::string& text) {
  const char* letters = text.c_str();
  add_scalar(add_dataset(path, {}, &letters), kChecksum, checksum_of(std::string_view(letters)));
}

void Writer::add_rows(const std::string& path, const std::vector<Row>& rows) {
  std::vector<RawRow> raw;
  raw.reserve(rows.size());
  for (const Row& row : rows) raw.push_back({row.step, row.key.c_str(), row.value.c_str()});
  add_scalar(add_dataset(path, {std::ssize(raw)}, raw.data()), kChecksum, checksum_of_rows(rows));
}

void Writer::add_array(const std::string& path, const Array& array) {
  const auto add = [&](const auto& values) {
    if (std::ssize(values) != element_count(array.shape) || array.axes.size() != array.shape.size()) {
      throw Error(TR("The values or the axes of %1 do not fit its shape.").arg(path));
    }
    Handle added = add_dataset(path, array.shape, values.data());
    add_scalar(added, kChecksum, checksum_of(values));
    return added;
  };
  const Handle dataset = std::visit(add, array.values);
  std::vector<const char*> axes;
  axes.reserve(array.axes.size());
  for (const std::string& axis : array.axes) axes.push_back(axis.c_str());
  // The second name is HDF5's own convention, which viewers and h5py's `dims` follow.
  for (const char* name : {"axes", "DIMENSION_LABELS"}) {
    add_attribute(dataset, name, {std::ssize(axes)}, axes.data());
  }
  add_scalar(dataset, "unit", array.unit);
}

// H5Fget_file_image would be shorter, but in HDF5 1.10 its image of a 1.8 file has a wrong checksum.
std::string Writer::finish() && {
  checked(H5Fclose(file_.release()));
  // The memory grows in large steps. The superblock says where the file ends, lowest byte first.
  constexpr int kVersionAt = 8;
  const int end_address_at = bytes_[kVersionAt] >= 2 ? 28 : 40 + 4 * bytes_[kVersionAt];
  size_t size = 0;
  for (int i = 7; i >= 0; --i) size = size << 8 | static_cast<unsigned char>(bytes_[end_address_at + i]);
  bytes_.resize(size);
  return std::move(bytes_);
}

}  // namespace reclab::hdf5
