#include "core/store/hdf5_reader.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <memory_resource>

namespace reclab::hdf5 {
namespace {

constexpr int kMostDepth = 8;
constexpr size_t kMostObjects = 20'000;
constexpr int kMostChunks = 100'000;
constexpr int64_t kMostRows = 1'000'000;
constexpr size_t kMostTextBytes = 1 << 20;
constexpr size_t kMostRowTextBytes = 1 << 26;

Handle open_image(std::string_view bytes) {
  if (!bytes.starts_with("\x89HDF")) throw InputError(TR("it is not an HDF5 file."));
  const Handle access = memory_access();
  checked(H5Pset_file_image(access, const_cast<char*>(bytes.data()), bytes.size()));
  return Handle(H5Fopen(new_memory_name().c_str(), H5F_ACC_RDONLY, access));
}

std::vector<hsize_t> extents_of(const Handle& space) {
  // A null space has the rank of a scalar and no value.
  if (H5Sget_simple_extent_type(space) == H5S_NULL) return {0};
  std::vector<hsize_t> extents(checked(H5Sget_simple_extent_ndims(space)));
  checked(H5Sget_simple_extent_dims(space, extents.data(), nullptr));
  return extents;
}

void require_plain_storage(hid_t creation, const std::string& path) {
  if (checked(H5Pget_layout(creation)) == H5D_VIRTUAL || checked(H5Pget_external_count(creation)) > 0) {
    throw InputError(TR("%1 has external or virtual storage.").arg(path));
  }
  for (int i = 0; i < checked(H5Pget_nfilters(creation)); ++i) {
    const H5Z_filter_t filter =
        checked(H5Pget_filter2(creation, i, nullptr, nullptr, nullptr, 0, nullptr, nullptr));
    if (filter > H5Z_FILTER_SCALEOFFSET) {
      throw InputError(TR("%1 needs filter %2, which is not built into HDF5.").arg(path).arg(filter));
    }
  }
}

/// The memory that reading a dataset takes, as a double so that no shape can overflow it.
double survey_dataset(hid_t dataset, const std::string& path) {
  const Handle creation(H5Dget_create_plist(dataset));
  // First, because even asking a virtual dataset for its shape may open other files.
  require_plain_storage(creation, path);
  const std::vector<hsize_t> extents = extents_of(Handle(H5Dget_space(dataset)));
  std::array<hsize_t, H5S_MAX_RANK> chunk{};
  const bool chunked = H5Pget_layout(creation) == H5D_CHUNKED;
  if (chunked) checked(H5Pget_chunk(creation, chunk.size(), chunk.data()));
  auto bytes = static_cast<double>(H5Tget_size(Handle(H5Dget_type(dataset))));
  double chunks = 1;
  for (size_t axis = 0; axis < extents.size(); ++axis) {
    // An empty axis must not hide an absurd one.
    bytes *= static_cast<double>(std::max({extents[axis], chunk[axis], hsize_t{1}}));
    if (chunked) chunks *= std::ceil(static_cast<double>(extents[axis]) / static_cast<double>(chunk[axis]));
  }
  if (bytes <= kMostBytes && chunks > kMostChunks) {
    throw InputError(TR("%1 is in more chunks than the limit of %2.").arg(path).arg(kMostChunks));
  }
  return bytes;
}

bool is_text(hid_t type) { return checked(H5Tis_variable_str(type)) > 0; }

template <class Element>
bool is_type(hid_t type) {
  return checked(H5Tequal(type, type_of<Element>())) > 0;
}

std::string string_of(const char* letters) { return letters != nullptr ? letters : ""; }

InputError wrong_attribute(const std::string& path, const std::string& name) {
  return InputError(TR("the attribute \"%1\" of %2 has the wrong type or shape.").arg(name).arg(path));
}

bool has_attribute(hid_t object, const std::string& name) {
  return checked(H5Aexists(object, name.c_str())) > 0;
}

Handle open_attribute(hid_t object, const std::string& path, const std::string& name, size_t count) {
  if (!has_attribute(object, name)) throw InputError(TR("%1 has no attribute \"%2\".").arg(path).arg(name));
  Handle attribute(H5Aopen(object, name.c_str(), H5P_DEFAULT));
  if (std::cmp_not_equal(H5Sget_simple_extent_npoints(Handle(H5Aget_space(attribute))), count)) {
    throw wrong_attribute(path, name);
  }
  return attribute;
}

std::vector<std::string> read_words(hid_t object, const std::string& path, const std::string& name,
                                    size_t count) {
  if (count == 0) return {};
  const Handle attribute = open_attribute(object, path, name, count);
  if (!is_text(Handle(H5Aget_type(attribute)))) throw wrong_attribute(path, name);
  std::vector<char*> raw(count);
  checked(H5Aread(attribute, type_of<const char*>(), raw.data()));
  std::vector<std::string> words;
  for (char* letters : raw) {
    words.push_back(string_of(letters));
    H5free_memory(letters);
  }
  return words;
}

/// Owns the strings that HDF5 reads from one dataset, whose size no shape gives away, up to a limit.
class StringStore {
 public:
  explicit StringStore(size_t most_bytes) : most_bytes_(most_bytes) {}

  template <class Element>
  void read(hid_t dataset, const std::string& path, Element* values) {
    const Handle transfer(H5Pcreate(H5P_DATASET_XFER));
    checked(H5Pset_vlen_mem_manager(transfer, allocate, this, [](void*, void*) {}, nullptr));
    const herr_t outcome = H5Dread(dataset, type_of<Element>(), H5S_ALL, H5S_ALL, transfer, values);
    if (used_bytes_ > most_bytes_) {
      throw InputError(TR("%1 holds more text than the limit of %2 bytes.").arg(path).arg(most_bytes_));
    }
    checked(outcome);
  }

 private:
  static void* allocate(size_t bytes, void* self) {
    auto& store = *static_cast<StringStore*>(self);
    store.used_bytes_ += bytes;
    return store.used_bytes_ <= store.most_bytes_ ? store.memory_.allocate(bytes, 1) : nullptr;
  }

  size_t most_bytes_;
  size_t used_bytes_ = 0;
  std::pmr::monotonic_buffer_resource memory_;
};

template <class Element>
std::vector<Element> read_values(hid_t dataset, const Shape& shape) {
  std::vector<Element> values(element_count(shape));
  checked(H5Dread(dataset, type_of<Element>(), H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()));
  return values;
}

}  // namespace

Reader::Reader(std::string_view bytes) : file_(open_image(bytes)) {
  objects_.emplace("/", H5Oopen(file_, "/", H5P_DEFAULT));
}

void Reader::survey(std::set<std::string> skipped, Links links) {
  skipped_ = std::move(skipped);
  links_ = links;
  survey_group(object("/"), "", 0);
}

void Reader::survey_group(hid_t group, const std::string& path, int depth) {
  if (depth > kMostDepth) {
    throw InputError(
        TR("its groups form a cycle or nest more than %1 deep, at %2.").arg(kMostDepth).arg(path));
  }
  using LinkTypes = std::map<std::string, H5L_type_t>;
  LinkTypes links;
  const auto collect = [](hid_t, const char* name, const H5L_info_t* link, void* found) -> herr_t {
    static_cast<LinkTypes*>(found)->emplace(name, link->type);
    return 0;
  };
  checked(H5Literate(group, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, collect, &links));
  for (const auto& [name, type] : links) {
    const std::string member = std::string(path).append("/").append(name);
    if (skipped_.contains(member) || (type != H5L_TYPE_HARD && links_ == Links::PassOver)) continue;
    // HDF5 would follow a name with a slash through links that have not been seen yet.
    if (type != H5L_TYPE_HARD || name.find('/') != std::string::npos) {
      throw InputError(TR("%1 is a soft or external link.").arg(member));
    }
    if (objects_.size() >= kMostObjects) {
      throw InputError(TR("it holds more groups and datasets than the limit of %1.").arg(kMostObjects));
    }
    const hid_t opened = objects_.emplace(member, H5Oopen(group, name.c_str(), H5P_DEFAULT)).first->second;
    if (H5Iget_type(opened) == H5I_GROUP) survey_group(opened, member, depth + 1);
    if (H5Iget_type(opened) == H5I_DATASET) unpacked_bytes_ += survey_dataset(opened, member);
    if (unpacked_bytes_ > kMostBytes) {
      throw InputError(
          TR("the shape of %1 takes it over the limit of %2 bytes.").arg(member).arg(kMostBytes));
    }
  }
}

hid_t Reader::object(const std::string& path) const {
  if (!has(path)) throw InputError(TR("%1 is missing.").arg(path));
  return objects_.at(path);
}

void Reader::require_checksum(const std::string& path, uint64_t found) const {
  if (!has_attribute(object(path), kChecksum) || number_attribute<uint64_t>(path, kChecksum) == found) return;
  throw InputError(TR("%1 has been damaged or altered since it was saved. If that was on purpose, delete its "
                      "attribute \"%2\".")
                       .arg(path)
                       .arg(kChecksum));
}

hid_t Reader::dataset(const std::string& path) const {
  if (H5Iget_type(object(path)) != H5I_DATASET) throw InputError(TR("%1 is not a dataset.").arg(path));
  return object(path);
}

std::vector<std::string> Reader::datasets_below(const std::string& group) const {
  const std::string prefix = group + "/";
  std::vector<std::string> paths;
  for (const auto& [path, handle] : objects_) {
    if (path.starts_with(prefix) && H5Iget_type(handle) == H5I_DATASET) {
      paths.push_back(path.substr(prefix.size()));
    }
  }
  return paths;
}

std::vector<std::string> Reader::attribute_names(const std::string& path) const {
  std::vector<std::string> names;
  const auto collect = [](hid_t, const char* name, const H5A_info_t*, void* found) -> herr_t {
    static_cast<std::vector<std::string>*>(found)->emplace_back(name);
    return 0;
  };
  checked(H5Aiterate2(object(path), H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, collect, &names));
  return names;
}

template <class Number>
Number Reader::number_attribute(const std::string& path, const std::string& name) const {
  const Handle attribute = open_attribute(object(path), path, name, 1);
  if (H5Tget_class(Handle(H5Aget_type(attribute))) !=
      (std::is_integral_v<Number> ? H5T_INTEGER : H5T_FLOAT)) {
    throw wrong_attribute(path, name);
  }
  Number number{};
  checked(H5Aread(attribute, type_of<Number>(), &number));
  return number;
}

template int64_t Reader::number_attribute(const std::string&, const std::string&) const;
template uint64_t Reader::number_attribute(const std::string&, const std::string&) const;
template double Reader::number_attribute(const std::string&, const std::string&) const;

std::string Reader::text_attribute(const std::string& path, const std::string& name) const {
  return read_words(object(path), path, name, 1).front();
}

Shape Reader::shape(const std::string& path) const {
  const std::vector<hsize_t> extents = extents_of(Handle(H5Dget_space(dataset(path))));
  return {extents.begin(), extents.end()};
}

std::string Reader::text(const std::string& path) const {
  if (!shape(path).empty() || !holds_text(path)) {
    throw InputError(TR("%1 must be one string of variable length.").arg(path));
  }
  StringStore strings(kMostTextBytes);
  const char* letters = nullptr;
  strings.read(dataset(path), path, &letters);
  require_checksum(path, checksum_of(string_of(letters)));
  return string_of(letters);
}

std::vector<Row> Reader::rows(const std::string& path) const {
  const Shape extents = shape(path);
  const Handle type(H5Dget_type(dataset(path)));
  const auto has_field = [&](const char* name) { return H5Tget_member_index(type, name) >= 0; };
  if (extents.size() != 1 || H5Tget_class(type) != H5T_COMPOUND ||
      !std::ranges::all_of(std::array{"step", "key", "value"}, has_field)) {
    throw InputError(TR("%1 must be a table with the fields step, key and value.").arg(path));
  }
  if (extents[0] > kMostRows) {
    throw InputError(TR("%1 has more rows than the limit of %2.").arg(path).arg(kMostRows));
  }
  StringStore strings(kMostRowTextBytes);
  std::vector<RawRow> raw(extents[0]);
  strings.read(dataset(path), path, raw.data());
  std::vector<Row> table;
  table.reserve(raw.size());
  for (const RawRow& row : raw) table.push_back({row.step, string_of(row.key), string_of(row.value)});
  require_checksum(path, checksum_of_rows(table));
  return table;
}

bool Reader::holds_text(const std::string& path) const { return is_text(Handle(H5Dget_type(dataset(path)))); }

bool Reader::holds_numbers(const std::string& path) const {
  const H5T_class_t kind = H5Tget_class(Handle(H5Dget_type(dataset(path))));
  return kind == H5T_INTEGER || kind == H5T_FLOAT;
}

std::vector<double> Reader::numbers(const std::string& path, const std::string& field) const {
  if (field.empty()) return read_values<double>(dataset(path), shape(path));
  const Handle one_field(H5Tcreate(H5T_COMPOUND, sizeof(double)));
  checked(H5Tinsert(one_field, field.c_str(), 0, H5T_NATIVE_DOUBLE));
  std::vector<double> values(element_count(shape(path)));
  checked(H5Dread(dataset(path), one_field, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()));
  return values;
}

std::vector<std::string> Reader::fields(const std::string& path) const {
  const Handle type(H5Dget_type(dataset(path)));
  std::vector<std::string> names;
  for (int i = 0; H5Tget_class(type) == H5T_COMPOUND && i < H5Tget_nmembers(type); ++i) {
    const std::unique_ptr<char, herr_t (*)(void*)> name(H5Tget_member_name(type, i), H5free_memory);
    if (const H5T_class_t kind = H5Tget_member_class(type, i); kind == H5T_INTEGER || kind == H5T_FLOAT)
      names.push_back(string_of(name.get()));
  }
  return names;
}

Array Reader::array(const std::string& path) const {
  const hid_t source = dataset(path);
  const Handle type(H5Dget_type(source));
  Array array{shape(path)};
  if (is_type<float>(type)) {
    array.values = read_values<float>(source, array.shape);
  } else if (is_type<double>(type)) {
    array.values = read_values<double>(source, array.shape);
  } else if (is_type<int32_t>(type)) {
    array.values = read_values<int32_t>(source, array.shape);
  } else if (is_type<std::complex<float>>(type)) {
    array.values = read_values<std::complex<float>>(source, array.shape);
  } else {
    throw InputError(
        TR("%1 has the wrong type: arrays hold float32, float64, int32 or complex64.").arg(path));
  }
  require_checksum(path, std::visit([](const auto& values) { return checksum_of(values); }, array.values));
  array.axes.resize(array.shape.size());
  if (has_attribute(source, "axes")) array.axes = read_words(source, path, "axes", array.shape.size());
  if (has_attribute(source, "unit")) array.unit = text_attribute(path, "unit");
  return array;
}

}  // namespace reclab::hdf5
