#pragma once

#include "app/cli/options.h"
#include "core/config/json.h"
#include "core/training/run.h"

namespace reclab {

void print(const std::string& text);

/// A command's result on stdout: `json` with --json, and otherwise `lines`.
void print_result(const Options& options, const Json& json, const std::string& lines);

/// What `run`, `resume` and `eval` print. `files` names what was written, such as "file" and "figure".
void print_run(const Options& options, const Run& run,
               const std::map<std::string, std::filesystem::path>& files);

}  // namespace reclab
