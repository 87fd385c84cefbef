#pragma once

#include <gtest/gtest.h>

#include <array>
#include <chrono>

#include "core/numerics/random.h"
#include "core/text/text.h"

namespace reclab::testing {

/// One of `samples` after a few random changes: to a byte, to a run of bytes, or by a word that parsers
/// stumble over.
inline std::string mutated(const std::vector<std::string>& samples, Random random) {
  static const auto words = std::to_array<std::string>({"\n",
                                                        "\r\n",
                                                        "\"",
                                                        "'",
                                                        ",",
                                                        ";",
                                                        "\t",
                                                        ".",
                                                        "=",
                                                        "[",
                                                        "]",
                                                        "{",
                                                        "}",
                                                        "-",
                                                        "0",
                                                        "-1",
                                                        "1e308",
                                                        "1e-320",
                                                        "nan",
                                                        "inf",
                                                        "99999999999999999999",
                                                        "2147483648",
                                                        "2024-02-30",
                                                        "\xEF\xBB\xBF",
                                                        "\xFF\xFF\xFF\xFF",
                                                        std::string(4, '\0')});
  const auto any_of = [&](const auto& list) -> const auto& { return list[random.below(std::ssize(list))]; };
  const auto place_in = [&](const std::string& text) { return random.below(std::ssize(text) + 1); };
  std::string bytes = any_of(samples);
  for (int64_t changes = 1 + random.below(4); changes > 0 && !bytes.empty(); --changes) {
    const int64_t at = random.below(std::ssize(bytes));
    const int64_t length = 1 + random.below(12);
    const int64_t kind = random.below(6);
    const std::string& word = any_of(words);
    const std::string& other = any_of(samples);
    if (kind == 0) bytes[at] = static_cast<char>(bytes[at] ^ (1 << random.below(8)));
    if (kind == 1) bytes[at] = static_cast<char>(random.below(256));
    if (kind == 2) bytes.replace(at, word.size(), word);
    if (kind == 3) bytes.insert(at, word);
    if (kind == 4) bytes.erase(at, length);
    if (kind == 5) bytes.replace(at, length, other.substr(place_in(other), length * length));
  }
  return bytes;
}

/// `read` must take each of `trials` mutants, or refuse it with InputError. RECLAB_FUZZ_SECONDS makes it go
/// on.
inline void expect_read_or_refused(const std::vector<std::string>& samples, int trials,
                                   const std::function<void(const std::string&)>& read) {
  for (const std::string& sample : samples) read(sample);
  const char* seconds = std::getenv("RECLAB_FUZZ_SECONDS");
  const auto end =
      std::chrono::steady_clock::now() + std::chrono::seconds(seconds != nullptr ? std::stoi(seconds) : 0);
  int trial = 0;
  int refused = 0;
  for (; (trial < trials || std::chrono::steady_clock::now() < end) && !::testing::Test::HasFailure();
       ++trial) {
    SCOPED_TRACE(trial);
    try {
      read(mutated(samples, Random(RandomKey(trial, "mutant"))));
    } catch (const InputError&) {
      ++refused;
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what();
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, trial);
  std::cout << trial << " mutants, " << refused << " refused\n";
}

}  // namespace reclab::testing
