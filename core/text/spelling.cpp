#include "core/text/spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace reclab {
namespace {

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 0; j < b.size(); ++j) {
      const size_t replace = diagonal + (std::tolower(letter) == b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replace, row[j] + 1, row[j + 1] + 1});
    }
  }
  return row.back();
}

std::string_view last_part(std::string_view name) { return name.substr(name.find_last_of("./") + 1); }

/// "lr" for "learning_rate".
std::string initials(std::string_view words) {
  std::string letters;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i == 0 || words[i - 1] == '_') letters += words[i];
  }
  return letters;
}

}  // namespace

Text with_suggestion(const Text& complaint, std::string_view typed,
                     const std::vector<std::string>& candidates) {
  if (candidates.empty()) return complaint;
  // People also leave out or mistake the section: "epochs" for "train.epochs".
  const auto distance = [&](const std::string& name) -> size_t {
    if (last_part(typed) == initials(last_part(name))) return 1;
    return std::min(edit_distance(typed, name), 1 + edit_distance(last_part(typed), last_part(name)));
  };
  return TR("%1 Did you mean \"%2\"?")
      .arg(complaint)
      .arg(*std::ranges::min_element(candidates, {}, distance));
}

}  // namespace reclab
