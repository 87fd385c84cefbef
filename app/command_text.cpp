#include "app/command_text.h"
#include <fmt/format.h>
#include <algorithm>
#include "core/registry.h"

namespace reclab {

namespace {

std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char letter) {
    return letter < 128 &&
           (std::isalnum(letter) != 0 ||
            std::string_view("_./=,+-").find(static_cast<char>(letter)) != std::string_view::npos);
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

}  // namespace

std::string command_for(const Experiment& experiment, uint64_t seed) {
  // Settings from a file or a study start from whichever preset of their system is nearest.
  const auto distance = [&](const Experiment& preset) {
    return preset.system != experiment.system ? SIZE_MAX
           : preset.name == experiment.name   ? 0
                                              : 1 + experiment.settings.differences(preset.settings).size();
  };
  const Experiment& base = *std::ranges::min_element(presets(), {}, distance);
  std::string command = "reclab run " + base.name;
  for (const Parameter* changed : experiment.settings.differences(base.settings))
    command += " --set " + shell_word(changed->key + "=" + to_string(experiment.settings.value(*changed)));
  return command + fmt::format(" --seed {}", seed);
}

}  // namespace reclab
