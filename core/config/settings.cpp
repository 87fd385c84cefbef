#include "core/config/settings.h"

#include <filesystem>

#include "core/text/spelling.h"

namespace reclab {

Settings::Settings(const Schema& schema) : schema_(&schema) {
  for (const Parameter* parameter : parameters_of(schema)) values_[parameter] = parameter->initial;
}

const Parameter& Settings::parameter(std::string_view key) const {
  std::vector<std::string> keys;
  for (const Parameter* parameter : parameters_of(*schema_)) {
    if (parameter->key == key) return *parameter;
    keys.push_back(parameter->key);
  }
  throw InputError(with_suggestion(TR("Unknown key \"%1\".").arg(std::string(key)), key, keys));
}

void Settings::set(const Parameter& parameter, Value value) {
  values_.at(&parameter) = parameter.checked(std::move(value));
}

std::vector<const Parameter*> Settings::differences(const Settings& other) const {
  std::vector<const Parameter*> differing;
  for (const Parameter* parameter : parameters_of(*schema_)) {
    if (value(*parameter) != other.value(*parameter)) differing.push_back(parameter);
  }
  return differing;
}

const Parameter& Settings::assign(std::string_view assignment) {
  const size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(TR("Write a setting as KEY=VALUE, not \"%1\".").arg(std::string(assignment)));
  }
  const std::string_view key = assignment.substr(0, equals);
  const Parameter& named = parameter(key.substr(0, key.find_last_not_of(' ') + 1));
  Value value = named.parse(assignment.substr(equals + 1));
  // A run may be resumed from another folder.
  if (named.is_path() && !to_string(value).empty())
    value = std::filesystem::absolute(to_string(value)).string();
  set(named, std::move(value));
  return named;
}

}  // namespace reclab
