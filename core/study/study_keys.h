#pragma once

#include "core/config/parameter.h"
#include "core/study/statistics.h"

// The plain keys of a study's own table, which a file and --set read alike.
namespace reclab {

inline const Parameter kStudySeeds{.key = "study.seeds", .initial = 8, .minimum = 1, .maximum = kMostPairs};
inline const Parameter kTuningSeed{.key = "study.tuning_seed", .initial = 1000, .maximum = 1'000'000'000};
inline const Parameter kHigherIsBetter{.key = "study.higher_is_better", .initial = false};

}  // namespace reclab
