#pragma once

#include <nlohmann/json.hpp>

#include "core/config/experiment.h"

// The parts of their JSON that runs and studies share.
namespace reclab {

using Json = nlohmann::ordered_json;

inline Json to_json(const Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

inline Json json_of(const Settings& settings) {
  Json json = Json::object();
  for (const Parameter* parameter : parameters_of(settings.schema()))
    json[parameter->key] = to_json(settings.value(*parameter));
  return json;
}

inline Json json_of(const Check& check, std::optional<double> measured) {
  return {{"name", check.name},
          {"predicted", check.predicted},
          {"rule", check.rule().english()},
          {"measured", measured ? Json(*measured) : Json()},
          {"holds", measured ? Json(check.holds(*measured)) : Json()}};
}

/// Indented. A path in it need not be UTF-8.
inline std::string printed(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace reclab
