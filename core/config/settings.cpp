#include "core/config/settings.h"

#include <cmath>
#include <filesystem>
#include <ranges>

#include "core/files/consent.h"
#include "core/text/spelling.h"

namespace reclab {

Settings::Settings(const Schema& schema) : schema_(&schema) {
  for (const Parameter* parameter : parameters_of(schema)) values_[parameter] = parameter->initial;
}

const Parameter& Settings::parameter(std::string_view key) const {
  const std::vector<const Parameter*> all = parameters_of(*schema_);
  if (const auto found = std::ranges::find(all, key, &Parameter::key); found != all.end()) return **found;
  const auto keys = all | std::views::transform(&Parameter::key) | std::ranges::to<std::vector>();
  throw InputError(with_suggestion(TR("Unknown key \"%1\".").arg(std::string(key)), key, keys));
}

void Settings::set(const Parameter& parameter, Value value) {
  values_.at(&parameter) = parameter.checked(std::move(value));
}

void Settings::require_order() const {
  for (const Parameter* upper : parameters_of(*schema_)) {
    if (upper->above == nullptr) continue;
    const double gap = to_number(value(*upper)) - to_number(value(*upper->above));
    if (gap > 0 || (gap == 0 && upper->or_equal)) continue;
    throw InputError(
        (upper->or_equal ? TR("%1 = %2 must be at least %3 = %4.") : TR("%1 = %2 must be above %3 = %4."))
            .arg(upper->key)
            .arg(to_string(value(*upper)))
            .arg(upper->above->key)
            .arg(to_string(value(*upper->above))));
  }
}

Value Settings::in_order(const Parameter& parameter, const Value& value) const {
  // A slider stops a thousandth short of the value that it must not reach.
  const auto limit = [&](const Parameter& other, int side, bool or_equal) {
    const double bound = to_number(this->value(other));
    const double number = or_equal ? bound : (std::round(1000 * bound) + side) / 1000;
    const double allowed = std::clamp(number, parameter.minimum, parameter.maximum);
    const double gap = side * (to_number(value) - bound);
    if (gap > 0 || (gap == 0 && or_equal)) return value;
    return parameter.checked(std::holds_alternative<int64_t>(value) ? std::floor(allowed) : allowed);
  };
  if (parameter.above != nullptr) return limit(*parameter.above, 1, parameter.or_equal);
  for (const Parameter* upper : parameters_of(*schema_)) {
    if (upper->above == &parameter) return limit(*upper, -1, upper->or_equal);
  }
  return value;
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
  if (named.is_path() && !to_string(value).empty()) {
    value = std::filesystem::absolute(to_string(value)).string();
    give_consent(to_string(value));
  }
  set(named, std::move(value));
  return named;
}

void Settings::keep(Kept kept) {
  if (kept != *kept_) kept_ = std::make_shared<const Kept>(std::move(kept));
}

}  // namespace reclab
