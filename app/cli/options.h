#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace reclab {

/// The command line, parsed. Each command reads the fields that it has flags for.
struct Options {
  std::string subject;  ///< The preset, file, folder, workload or data set.
  std::string view;
  std::vector<std::string> assignments;
  std::optional<std::string> out;
  std::optional<std::string> from;
  std::optional<std::string> condition;
  std::optional<std::string> predictions;
  std::optional<std::string> picture;
  std::string device = "auto";
  std::string vectors;
  std::string remedy;
  std::string stage;  ///< With `task`, the part of a study that a Slurm task does.
  int task = 0;
  std::vector<std::string> sbatch;
  uint64_t seed = 0;
  int jobs = 0;  ///< 0 for one on each thread.
  int sample = 0;
  int layer = 0;
  int unit = 0;
  int mode = -1;
  std::optional<int> time;
  std::optional<int64_t> step;
  double seconds = 4;
  bool slurm = false;
  bool inference = false;
  bool fixed_points = false;
  bool drops_later_edits = false;
  bool force = false;
  bool json = false;
};

}  // namespace reclab
