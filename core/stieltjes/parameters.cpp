#include "core/stieltjes/parameters.h"

#include "core/data/corruption.h"
#include "core/data/own_data.h"
#include "core/forecast/parameters.h"
#include "core/sequence/network.h"
#include "core/stieltjes/clock.h"
#include "core/training/parameters.h"

namespace reclab::stieltjes {

const Parameter kSolver{
    .key = "stieltjes.solver",
    .label = TR("Solver"),
    .initial = "sweeps",
    .choices = {"sweeps", "newton"},
    .change = Change::Live,
    .help = TR("Damped fixed-point sweeps, which are cheap, or Newton's method with a line search, which "
               "also copes with a large δ but factorises a matrix in every iteration.")};

const Parameter kTolerance{.key = "stieltjes.tolerance",
                           .label = TR("Tolerance"),
                           .initial = 0.001,
                           .minimum = 1e-6,
                           .maximum = 0.01,
                           .logarithmic = true,
                           .change = Change::Live,
                           .help = TR("A solve has converged when the root mean square of its residual, "
                                      "divided by 1 + δk, is at most this, or less in proportion where δk is "
                                      "under 0.5. The adjoint's solve is held to it as a relative change.")};

const Parameter kDamping{.key = "stieltjes.damping",
                         .label = TR("Damping"),
                         .initial = 0.0,
                         .minimum = 0,
                         .maximum = 0.95,
                         .change = Change::Live,
                         .help = TR("The share of the old iterate that a sweep or a Newton step keeps.")};

const Parameter kIterations{.key = "stieltjes.iterations",
                            .label = TR("Most iterations"),
                            .initial = 40,
                            .minimum = 1,
                            .maximum = 1000,
                            .logarithmic = true,
                            .above = &kLeastIterations,
                            .or_equal = true,
                            .change = Change::Live,
                            .help = TR("A solve that has not converged after so many iterations has failed. "
                                       "Its sequence is counted, and left out of the gradient.")};

const Parameter kLeastIterations{
    .key = "stieltjes.least_iterations",
    .label = TR("Least sweeps"),
    .initial = 1,
    .minimum = 1,
    .maximum = 1000,
    .help =
        TR("Sweeps go on for so long even when they have converged, which fixes the work in a benchmark.")};

const Parameter kRescue{.key = "stieltjes.rescue",
                        .label = TR("Newton rescues"),
                        .initial = true,
                        .change = Change::Live,
                        .help = TR("Whether Newton's method takes over where sweeps have not converged.")};

const Parameter kMethod{.key = "stieltjes.method",
                        .label = TR("Method"),
                        .initial = "implicit",
                        .choices = {"implicit", "euler", "adaptive", "windows", "gru"},
                        .help = TR("The Stieltjes layer, or a baseline on wall time: explicit Euler on tiny "
                                   "steps, an adaptive Runge–Kutta method, Euler with each jump smoothed "
                                   "over one interval, or a GRU, which is the jump map without a flow.")};

const Parameter kJumps{.key = "stieltjes.jumps",
                       .label = TR("Jump map"),
                       .initial = true,
                       .help = TR("Whether a gated map acts on the state at each event and reset. Without it "
                                  "a reset only clears the state.")};

const Parameter kTimed{.key = "stieltjes.timed",
                       .label = TR("Sees the wait"),
                       .initial = true,
                       .help = TR("Whether the time since the last event is an input. While the clock is "
                                  "flat, the layer has no other way to know it.")};

const Parameter kSubsteps{.key = "stieltjes.substeps",
                          .label = TR("Euler substeps"),
                          .initial = 8.0,
                          .minimum = 0.001,
                          .maximum = 64,
                          .logarithmic = true,
                          .change = Change::WhenFrozen,
                          .help = TR("Euler's steps in each interval of wall time. Below 1 a step spans "
                                     "several intervals, but it never passes an event.")};

const Parameter kShortestStep{.key = "stieltjes.shortest_step",
                              .label = TR("Shortest step"),
                              .initial = 0.0,
                              .minimum = 0,
                              .maximum = 100,
                              .curved = true,
                              .change = Change::WhenFrozen,
                              .help = TR("Euler takes fewer substeps where they would be shorter than about "
                                         "this, in wall time. The stream's mean wait is 1.")};

const Parameter kStepTolerance{.key = "stieltjes.step_tolerance",
                               .label = TR("Adaptive error"),
                               .initial = 0.001,
                               .minimum = 1e-6,
                               .maximum = 0.1,
                               .logarithmic = true,
                               .change = Change::WhenFrozen,
                               .help = TR("The adaptive method takes a step again when the root mean square "
                                          "of its estimated error is above this.")};

const Parameter kTask{
    .key = "task.kind",
    .label = TR("Task"),
    .initial = "events",
    .choices = {"events", "changes", "pixels", "forecast", "none"},
    .help = TR("Tell the order and timing of two events in a stream; classify an image "
               "from the changes of its thresholded pixels, or from all pixels one by one; forecast a "
               "series; or, with none, watch an untrained layer under task.clock.")};

const Parameter kEvents{.key = "task.events",
                        .label = TR("Events"),
                        .initial = 20,
                        .minimum = 3,
                        .maximum = 10000,
                        .help = TR("The events in one sequence of the stream.")};

const Parameter kInactive{.key = "task.inactive",
                          .label = TR("Inactive share"),
                          .initial = 0.8,
                          .minimum = 0,
                          .maximum = 0.99,
                          .change = Change::Live,
                          .help = TR("The share of the stream's intervals that have no event. Raising it "
                                     "puts more intervals around the same events.")};

const Parameter kClock{.key = "task.clock",
                       .label = TR("Clock g(t)"),
                       .initial = "0:0, 2:2, 4:2, 4:4, 5.5:4, 7:4.5 reset, 8:4.5, 10:8",
                       .syntax = [](const std::string& words) { read_clock(words); },
                       .change = Change::Live,
                       .help = TR("With no task, the clock as points t:g from 0:0 on, joined by straight "
                                  "lines. Two points at one time are a jump, and the word reset after a "
                                  "point clears the state there. Neither t nor g may decrease.")};

Schema schema() {
  return {{TR("Solver"), {&kSolver, &kTolerance, &kDamping, &kIterations, &kRescue}},
          {TR("Task"),
           {&kInactive, &kTask, &kEvents, &kClock, &kTaskLength, &kDataSource, &kDataPath, &kTaskPermuted,
            &kShift}},
          forecast::parameter_group(),
          {TR("Training"), {&kLearningRate, &kEpochs, &kSteps, &kBatch, &kGradientClip}},
          {TR("Network"),
           {&kMethod, &sequence::kWidth, &sequence::kLayers, &kJumps, &kTimed, &kSubsteps, &kShortestStep,
            &kStepTolerance, &kLeastIterations}},
          {TR("Record"), {&kStoredCheckpoints, &kCheckpointMemory, &kStoresExcerpt, &kDataChecksum}}};
}

bool uses(const Settings& settings, const Parameter& parameter) {
  const std::string& task = settings.word(kTask);
  const std::string& method = settings.word(kMethod);
  if (is_of_training(parameter)) return task != "none";
  if (is_among(parameter, {&kInactive, &kEvents})) return task == "events";
  if (forecast::is_of_series(parameter)) return task == "forecast";
  if (is_among(parameter, {&kDataSource, &kDataPath}) && task == "forecast") return true;
  if (is_among(parameter, {&kDataSource, &kDataPath, &kTaskPermuted, &kShift}))
    return task == "changes" || task == "pixels";
  if (is_among(parameter, {&kSolver, &kTolerance, &kDamping, &kIterations, &kRescue, &kLeastIterations}))
    return method == "implicit";
  if (&parameter == &kClock) return task == "none";
  return &parameter != &kTaskLength || task != "events";
}

}  // namespace reclab::stieltjes
