#pragma once

#include "core/study/tables.h"

namespace reclab {

/// One way to write a document. Whatever the words hold, they come out as words.
struct Markup {
  std::string (*heading)(const Text&, int level) = nullptr;
  std::string (*paragraph)(const Text&) = nullptr;
  std::string (*table)(const Table&) = nullptr;
};

extern const Markup kMarkdown;
/// A fragment that needs no package.
extern const Markup kLatex;
/// With columns lined up by spaces.
extern const Markup kPlainText;

}  // namespace reclab
