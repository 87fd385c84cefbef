#include "core/router/parameters.h"

#include "core/data/own_data.h"
#include "core/forecast/parameters.h"
#include "core/router/latch.h"
#include "core/sequence/network.h"
#include "core/training/parameters.h"

namespace reclab::router {
namespace {

Parameter timescale(Parameter parameter) {
  parameter.minimum = 1;
  parameter.logarithmic = true;
  parameter.unit = TR("steps");
  parameter.change = Change::Live;
  return parameter;
}

}  // namespace

const Parameter kOn{
    .key = "router.on",
    .label = TR("Threshold η_on"),
    .initial = 0.35,
    .minimum = 0.02,
    .maximum = 0.99,
    .above = &kOff,
    .change = Change::Live,
    .help =
        TR("Another expert takes over only when its score has reached this. It must be above router.off.")};

const Parameter kOff{.key = "router.off",
                     .label = TR("Threshold η_off"),
                     .initial = 0.25,
                     .minimum = 0.01,
                     .maximum = 0.98,
                     .change = Change::Live,
                     .help = TR("The active expert gives way only when its score has fallen to this. Scores "
                                "sum to one, so from 1 − η_on upward it does nothing.")};

const Parameter kFastTime = timescale({.key = "router.tau_x",
                                       .label = TR("Fast τ_x"),
                                       .initial = 1.0,
                                       .maximum = 100,
                                       .help = TR("The time in which the state x follows the active expert. "
                                                  "No timescale may be shorter than a step.")});

const Parameter kScoreTime =
    timescale({.key = "router.tau_h",
               .label = TR("Scores τ_h"),
               .initial = 2.0,
               .maximum = 200,
               .help = TR("The time in which the scores h follow the evidence: they leak 1/τ_h a step.")});

const Parameter kSlowTime = timescale({.key = "router.tau_r",
                                       .label = TR("Slow τ_r"),
                                       .initial = 20.0,
                                       .maximum = 2000,
                                       .above = &kSlowInterval,
                                       .or_equal = true,
                                       .help = TR("The time in which the context r renews itself. Its step "
                                                  "is router.interval, so it must be at least that.")});

const Parameter kSlowInterval{.key = "router.interval",
                              .label = TR("Interval M"),
                              .initial = 4,
                              .minimum = 1,
                              .maximum = 50,
                              .unit = TR("steps"),
                              .change = Change::Live,
                              .help = TR("The context is updated once in so many steps.")};

const Parameter kEvidence{
    .key = "router.evidence",
    .label = TR("Evidence β"),
    .initial = 3.0,
    .minimum = 0,
    .maximum = 200,
    .curved = true,
    .change = Change::Live,
    .help = TR("An expert's logit is lowered by β times its last squared error. At 0, as in the original "
               "formulation, the scores see only the context and the state. About 1/(4·noise²) suits the "
               "task; a forecast scales its typical change to 1.")};

const Parameter kPenalty{.key = "router.penalty",
                         .label = TR("Switch penalty"),
                         .initial = 0.1,
                         .minimum = 0,
                         .maximum = 20,
                         .curved = true,
                         .change = Change::Live,
                         .help = TR("What training charges for a switch straight after another, in units of "
                                    "one step's loss. It falls to nothing at the target dwell time.")};

const Parameter kTargetDwell{.key = "router.dwell",
                             .label = TR("Target dwell"),
                             .initial = 10,
                             .minimum = 1,
                             .maximum = 200,
                             .unit = TR("steps"),
                             .change = Change::Live,
                             .help = TR("A switch after a shorter stay than this is penalised.")};

const Parameter kCompetition{
    .key = "router.competition",
    .label = TR("Competition"),
    .initial = 1.0,
    .minimum = 0,
    .maximum = 100,
    .curved = true,
    .change = Change::Live,
    .help = TR("The weight of a loss in which the experts compete for each window of ten steps, so that each "
               "takes a regime of its own. The original formulation has none.")};

const Parameter kRidge{
    .key = "router.ridge",
    .label = TR("Ridge"),
    .initial = 0.2,
    .minimum = 0,
    .maximum = 10,
    .curved = true,
    .change = Change::Live,
    .help = TR("The weight of ½‖W‖² + ½‖S‖² in the loss: the experts' recurrence, and the learned part of "
               "the scores. Without it, as in the original formulation, each expert learns to tell the "
               "regime by itself, and the routing drifts away from the regimes.")};

const Parameter kWarmUp{
    .key = "router.warm_up",
    .label = TR("Warm-up"),
    .initial = 100,
    .minimum = 0,
    .maximum = 1000000,
    .unit = TR("steps"),
    .help =
        TR("For so many training steps the experts only compete. Without competition there is no warm-up.")};

const Parameter kRouting{.key = "router.routing",
                         .label = TR("Routing"),
                         .initial = "hysteresis",
                         .choices = {"hysteresis", "hard", "soft", "gru"},
                         .help = TR("The latch; the expert with the highest score; all experts, weighted by "
                                    "their scores; or one GRU in place of the whole router.")};

const Parameter kExperts{.key = "router.experts",
                         .label = TR("Experts"),
                         .initial = 4,
                         .minimum = 2,
                         .maximum = kMostExperts,
                         .help = TR("How many experts there are to choose from.")};

const Parameter kEncoder{.key = "router.encoder",
                         .label = TR("Encoder"),
                         .initial = "none",
                         .choices = {"none", "transformer"},
                         .help = TR("With a causal transformer block in front, the experts are heads on its "
                                    "output and have no recurrence of their own.")};

const Parameter kSlopeQuantile{
    .key = "router.slope_quantile",
    .label = TR("Quantile for L_h"),
    .initial = 1.0,
    .minimum = 0.5,
    .maximum = 1,
    .change = Change::WhenFrozen,
    .help = TR("L_h is this quantile of the scores' changes in one step, times the safety factor. At 1 it is "
               "their maximum, and only then is Δη/L_h certain to be a bound.")};

const Parameter kSafety{.key = "router.safety",
                        .label = TR("Safety for L_h"),
                        .initial = 1.0,
                        .minimum = 1,
                        .maximum = 10,
                        .change = Change::WhenFrozen,
                        .help = TR("The factor on that quantile.")};

const Parameter kTask{.key = "task.kind",
                      .label = TR("Task"),
                      .initial = "regimes",
                      .choices = {"regimes", "forecast", "none"},
                      .help = TR("Predict a noisy rotation whose rate switches among four hidden regimes, or "
                                 "forecast a series. With none, the "
                                 "scores and the latch are given noisy evidence, and nothing is trained.")};

const Parameter kNoise{
    .key = "task.noise",
    .label = TR("Noise"),
    .initial = 0.3,
    .minimum = 0.01,
    .maximum = 1,
    .change = Change::Live,
    .help = TR("The deviation of the noise in each coordinate and step. It drives the rotation, so the whole "
               "signal grows with it. With no task, it scales the noise on the evidence.")};

Schema schema() {
  return {{TR("Router"), {&kOn, &kOff, &kFastTime, &kScoreTime, &kSlowTime, &kSlowInterval, &kEvidence}},
          {TR("Task"), {&kNoise, &kTask, &kTaskLength, &kDataSource, &kDataPath}},
          forecast::parameter_group(),
          {TR("Training"),
           {&kPenalty, &kTargetDwell, &kCompetition, &kRidge, &kLearningRate, &kWarmUp, &kEpochs, &kSteps,
            &kBatch, &kGradientClip}},
          {TR("Network"), {&kRouting, &kExperts, &sequence::kWidth, &kEncoder}},
          {TR("Dwell bound"), {&kSlopeQuantile, &kSafety}},
          {TR("Record"), {&kStoredCheckpoints, &kCheckpointMemory, &kStoresExcerpt, &kDataChecksum}}};
}

bool uses(const Settings& settings, const Parameter& parameter) {
  if (forecast::is_of_series(parameter) || is_among(parameter, {&kDataSource, &kDataPath, &kStoresExcerpt}))
    return forecast::forecasts(settings);
  if (&parameter == &kNoise) return !forecast::forecasts(settings);
  if (!learns(settings))
    return is_among(parameter, {&kOn, &kOff, &kScoreTime, &kNoise, &kTask, &kTaskLength, &kRouting, &kExperts,
                                &kSlopeQuantile, &kSafety});
  if (is_gru(settings))
    return is_of_training(parameter) ||
           is_among(parameter, {&kNoise, &kTask, &kTaskLength, &kRouting, &kEncoder, &sequence::kWidth});
  return settings.word(kRouting) == "hysteresis" ||
         !is_among(parameter, {&kOn, &kOff, &kSlopeQuantile, &kSafety});
}

}  // namespace reclab::router
