#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

/// Marks a literal for translation. Its places %1 to %9 are filled by Text::arg.
#define TR(source) ::reclab::Text::translatable(source)

namespace reclab {

// Characters for private use, which no font has.
constexpr const char* kSubscript = "\ue000";
constexpr const char* kSuperscript = "\ue001";
constexpr const char* kScriptEnd = "\ue002";

/// Words for a user: a source string and its arguments, kept apart so that they can be translated.
class Text {
 public:
  using Translator = std::function<std::string(const std::string&)>;

  Text() = default;
  static Text translatable(std::string source);
  /// Names, paths and numbers: never translated, never searched for places.
  static Text verbatim(std::string words);

  /// As verbatim, but where it is drawn, _{…} is a subscript and ^{…} a superscript.
  static Text typeset(std::string words);

  [[nodiscard]] Text arg(Text value) const;
  [[nodiscard]] Text arg(std::string value) const { return arg(verbatim(std::move(value))); }
  /// Four significant digits.
  [[nodiscard]] Text arg(double value) const;
  template <std::integral Integer>
  [[nodiscard]] Text arg(Integer value) const {
    return arg(std::to_string(value));
  }

  /// For drawing. Each script of a typeset text lies between its mark and kScriptEnd.
  [[nodiscard]] std::string render(const Translator& translate) const;
  [[nodiscard]] std::string english() const;
  [[nodiscard]] bool empty() const { return source_.empty(); }
  bool operator==(const Text&) const = default;

 private:
  std::string source_;
  enum class Kind { Verbatim, Translatable, Typeset } kind_ = Kind::Verbatim;
  std::vector<Text> arguments_;
};

/// A failure with a message for the user. The command line exits with status 1.
class Error : public std::runtime_error {
 public:
  explicit Error(Text message) : std::runtime_error(message.english()), message_(std::move(message)) {}
  /// `advice` is about flags and commands, so only what() has it, and the window leaves it out.
  Error(Text message, const Text& advice)
      : std::runtime_error(TR("%1 %2").arg(message).arg(advice).english()), message_(std::move(message)) {}
  [[nodiscard]] const Text& message() const { return message_; }

 private:
  Text message_;
};

/// A fault in what the user gave us. The command line exits with status 2.
class InputError : public Error {
 public:
  using Error::Error;
};

bool is_utf8(const std::string& name);
/// Throws InputError for a name or path that TOML and JSON cannot hold.
void require_utf8(const std::string& name);

/// The message of any exception, translatable where it is ours.
Text message_of(const std::exception& error);

}  // namespace reclab
