#include "core/oscillator/parameters.h"

#include "core/data/corruption.h"
#include "core/data/own_data.h"
#include "core/forecast/parameters.h"
#include "core/sequence/network.h"
#include "core/training/parameters.h"

namespace reclab::oscillator {

const Parameter kMu{
    .key = "oscillator.mu",
    .label = TR("Gain μ"),
    .initial = 0.1,
    .minimum = 0,
    .maximum = 20,
    .curved = true,
    .change = Change::Live,
    .help = TR("How strongly a pair is pulled to its limit cycle. At 0 it only rotates. Where μ "
               "is learned, this scales each pair's value.")};

const Parameter kRadius{
    .key = "oscillator.radius",
    .label = TR("Radius R"),
    .initial = 1.0,
    .minimum = 0.05,
    .maximum = 20,
    .logarithmic = true,
    .change = Change::Live,
    .help =
        TR("The amplitude at which gain turns to loss. Where R is learned, this scales each pair's value.")};

const Parameter kOmega{
    .key = "oscillator.omega",
    .label = TR("Frequency ω"),
    .initial = 3.0,
    .minimum = 0.01,
    .maximum = 50,
    .logarithmic = true,
    .unit = TR("rad per unit time"),
    .change = Change::Live,
    .help =
        TR("The angular frequency of the fastest pair. Where ω is learned, this scales each pair's value.")};

const Parameter kStep{.key = "oscillator.step",
                      .label = TR("Step h"),
                      .initial = 0.2,
                      .minimum = 0.001,
                      .maximum = 4,
                      .logarithmic = true,
                      .change = Change::Live,
                      .help = TR("The time that passes in one step of the sequence.")};

const Parameter kDriveAmplitude{
    .key = "oscillator.drive",
    .label = TR("Drive A"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 5,
    .curved = true,
    .change = Change::Live,
    .help = TR("The amplitude of a force A·sin(Ωt) on ẏ of every pair in the first layer.")};

const Parameter kDriveFrequency{.key = "oscillator.drive_frequency",
                                .label = TR("Drive Ω"),
                                .initial = 1.0,
                                .minimum = 0.01,
                                .maximum = 50,
                                .logarithmic = true,
                                .unit = TR("rad per unit time"),
                                .change = Change::Live,
                                .help = TR("The angular frequency of that force.")};

const Parameter kIntegrator{
    .key = "oscillator.integrator",
    .label = TR("Integrator"),
    .initial = "symplectic",
    .choices = {"euler", "rk2", "rk4", "symplectic"},
    .change = Change::WhenFrozen,
    .help =
        TR("Explicit Euler, the midpoint method, classical Runge–Kutta, or symplectic Euler with the loss "
           "term implicit.")};

const Parameter kDamping{
    .key = "oscillator.damping",
    .label = TR("Damping"),
    .initial = "circular",
    .choices = {"circular", "textbook"},
    .change = Change::WhenFrozen,
    .help = TR("μ(1 − (x² + y²)/R²), whose limit cycle is a circle, or Van der Pol's own μ(1 − x²/R²), which "
               "gives relaxation oscillations.")};

const Parameter kSpread{.key = "oscillator.spread",
                        .label = TR("Spread of ω"),
                        .initial = 300.0,
                        .minimum = 1,
                        .maximum = 100000,
                        .logarithmic = true,
                        .help = TR("The ratio of the fastest pair's frequency to the slowest's, before "
                                   "learning. The others are evenly spaced in log between them.")};

const Parameter kStart{.key = "oscillator.start",
                       .label = TR("Start x"),
                       .initial = 0.0,
                       .minimum = 0,
                       .maximum = 20,
                       .curved = true,
                       .change = Change::WhenFrozen,
                       .help = TR("Every pair of a network begins each sequence at this x, with y = 0.")};

const Parameter kLearnsOmega{
    .key = "oscillator.learn_omega",
    .label = TR("Learn ω"),
    .initial = true,
    .help = TR("Whether each pair learns its frequency, up to twice oscillator.omega.")};

const Parameter kLearnsMu{.key = "oscillator.learn_mu",
                          .label = TR("Learn μ"),
                          .initial = false,
                          .help = TR("Whether each pair learns a factor on its gain.")};

const Parameter kLearnsRadius{.key = "oscillator.learn_radius",
                              .label = TR("Learn R"),
                              .initial = false,
                              .help = TR("Whether each pair learns a factor on its radius.")};

const Parameter kProbe{
    .key = "oscillator.probe",
    .label = TR("Probe"),
    .initial = "limit-cycle",
    .choices = {"limit-cycle", "forcing", "stability", "reservoir"},
    .change = Change::WhenFrozen,
    .help =
        TR("What is measured when task.kind is none: the cycle and the drift towards it, entrainment by the "
           "drive, each integrator's stable steps, or the memory of an untrained layer.")};

Schema schema() {
  return {
      {TR("Cell"),
       {&kMu, &kRadius, &kOmega, &kStep, &kDriveAmplitude, &kDriveFrequency, &kIntegrator, &kDamping}},
      {TR("Training"), {&kLearningRate, &kEpochs, &kSteps, &kBatch, &kGradientClip}},
      {TR("Task"), {&kTaskKind, &kTaskLength, &kProbe, &kDataSource, &kDataPath, &kTaskPermuted, &kShift}},
      forecast::parameter_group(),
      {TR("Network"),
       {&sequence::kCellKind, &sequence::kWidth, &sequence::kLayers, &sequence::kEncoder, &sequence::kReadout,
        &kSpread, &kStart, &kLearnsOmega, &kLearnsMu, &kLearnsRadius}},
      {TR("Record"), {&kStoredCheckpoints, &kCheckpointMemory, &kStoresExcerpt, &kDataChecksum}}};
}

bool uses(const Settings& settings, const Parameter& parameter) {
  if (forecast::is_of_series(parameter)) return forecast::forecasts(settings);
  if (is_among(parameter, {&kDataSource, &kDataPath}))
    return reads_images(settings) || forecast::forecasts(settings);
  if (is_of_training(parameter)) return has_task(settings);
  if (is_among(parameter, {&kTaskPermuted, &kShift})) return reads_images(settings);
  return &parameter != &kProbe || !has_task(settings);
}

}  // namespace reclab::oscillator
