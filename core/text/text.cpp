#include "core/text/text.h"

#include <fmt/core.h>
#include <regex>

#include <locale>

namespace reclab {

Text Text::translatable(std::string source) {
  Text text = verbatim(std::move(source));
  text.kind_ = Kind::Translatable;
  return text;
}

Text Text::verbatim(std::string words) {
  Text text;
  text.source_ = std::move(words);
  return text;
}

Text Text::typeset(std::string words) {
  Text text = verbatim(std::move(words));
  text.kind_ = Kind::Typeset;
  return text;
}

Text Text::arg(Text value) const {
  Text text = *this;
  text.arguments_.push_back(std::move(value));
  return text;
}

Text Text::arg(double value) const { return arg(fmt::format("{:.4g}", value)); }

std::string Text::render(const Translator& translate) const {
  if (kind_ == Kind::Typeset && translate) {
    static const std::regex below(R"(_\{([^{}]{1,40})\})");
    static const std::regex above(R"(\^\{([^{}]{1,40})\})");
    return std::regex_replace(
        std::regex_replace(source_, below, fmt::format("{}$1{}", kSubscript, kScriptEnd)), above,
        fmt::format("{}$1{}", kSuperscript, kScriptEnd));
  }
  if (kind_ != Kind::Translatable) return source_;
  const std::string pattern = translate ? translate(source_) : source_;
  std::string words;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const auto place = static_cast<size_t>(pattern[i + 1] - '1');
    if (pattern[i] == '%' && place < arguments_.size()) {
      words += arguments_[place].render(translate);
      ++i;
    } else {
      words += pattern[i];
    }
  }
  return words;
}

std::string Text::english() const { return render(nullptr); }

bool is_utf8(const std::string& name) {
  const auto& utf8 = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
  const std::u8string units(name.begin(), name.end());
  std::mbstate_t state{};
  return utf8.length(state, units.data(), units.data() + units.size(), units.size()) == std::ssize(units);
}

void require_utf8(const std::string& name) {
  if (is_utf8(name)) return;
  throw InputError(TR("A run cannot record the name %1, which is not valid UTF-8.").arg(name));
}

Text message_of(const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  return ours != nullptr ? ours->message() : Text::verbatim(error.what());
}

}  // namespace reclab
