#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "core/config/kept.h"
#include "core/config/parameter.h"

namespace reclab {

/// A value for every parameter of a schema, each always inside its domain.
class Settings {
 public:
  /// The defaults. The schema must outlive the settings and all their copies.
  explicit Settings(const Schema& schema);

  [[nodiscard]] const Schema& schema() const { return *schema_; }
  /// Throws InputError, with the nearest key, when there is no such parameter.
  [[nodiscard]] const Parameter& parameter(std::string_view key) const;

  [[nodiscard]] bool has(const Parameter& parameter) const { return values_.contains(&parameter); }
  [[nodiscard]] const Value& value(const Parameter& parameter) const { return values_.at(&parameter); }
  [[nodiscard]] bool flag(const Parameter& parameter) const { return std::get<bool>(value(parameter)); }
  [[nodiscard]] int64_t integer(const Parameter& parameter) const {
    return std::get<int64_t>(value(parameter));
  }
  [[nodiscard]] double real(const Parameter& parameter) const { return std::get<double>(value(parameter)); }
  [[nodiscard]] const std::string& word(const Parameter& parameter) const {
    return std::get<std::string>(value(parameter));
  }
  /// For an enum that follows the order of the parameter's choices.
  template <class Enum>
  [[nodiscard]] Enum choice(const Parameter& parameter) const {
    return static_cast<Enum>(std::ranges::find(parameter.choices, word(parameter)) -
                             parameter.choices.begin());
  }
  [[nodiscard]] const Integers& integers(const Parameter& parameter) const {
    return std::get<Integers>(value(parameter));
  }

  /// Throws InputError when the value is outside the parameter's domain.
  void set(const Parameter& parameter, Value value);
  /// Applies "KEY=VALUE" and returns the parameter that it named. A relative path is made absolute.
  const Parameter& assign(std::string_view assignment);

  /// Throws InputError when a value is not above the one that it must be above. `set` does not ask, because
  /// two settings that move together pass through such a state.
  void require_order() const;
  /// The value nearest to `value` that keeps that order.
  [[nodiscard]] Value in_order(const Parameter& parameter, const Value& value) const;

  /// The parameters whose values differ, in the schema's order.
  [[nodiscard]] std::vector<const Parameter*> differences(const Settings& other) const;
  /// Empty until System::bind has read the user's files.
  [[nodiscard]] const Kept& kept() const { return *kept_; }
  [[nodiscard]] const std::shared_ptr<const Kept>& shared_kept() const { return kept_; }
  void keep(Kept kept);

  bool operator==(const Settings& other) const {
    return schema_ == other.schema_ && values_ == other.values_ &&
           (kept_ == other.kept_ || *kept_ == *other.kept_);
  }

 private:
  const Schema* schema_;
  std::map<const Parameter*, Value> values_;
  std::shared_ptr<const Kept> kept_ = std::make_shared<const Kept>();
};

}  // namespace reclab
