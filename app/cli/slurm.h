#pragma once

#include "app/cli/options.h"
#include "core/study/results.h"

namespace reclab {

struct SlurmJob {
  std::string stage;  ///< "tuning", "seeds" or "report".
  std::string id;
  size_t tasks = 1;
};

/// Throws InputError while a job that was submitted for this folder is still queued or running.
void require_none_queued(const std::filesystem::path& folder);

/// Submits what a study's folder still lacks, each stage to begin when the one before it has ended. Throws
/// Error, in Slurm's own words, when it refuses.
std::vector<SlurmJob> submit_study(const StudyResults& results, const Options& options);

}  // namespace reclab
