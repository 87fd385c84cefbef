#include "core/photonic/parameters.h"

#include "core/data/corruption.h"
#include "core/data/image_set.h"
#include "core/data/own_data.h"
#include "core/numerics/planes.h"
#include "core/training/parameters.h"

namespace reclab::photonic {

const Parameter kRecurrences{
    .key = "photonic.recurrences",
    .label = TR("Passes T"),
    .initial = 8,
    .minimum = 1,
    .maximum = 32,
    .change = Change::Live,
    .help = TR("The largest number of passes in training: each batch draws T from 1, 2, 4, … up to this. The "
               "headline accuracy is measured at this T.")};

const Parameter kAlpha{
    .key = "photonic.alpha",
    .label = TR("Nonlinearity α"),
    .initial = 1.0,
    .minimum = 0,
    .maximum = 10,
    .change = Change::Live,
    .help = TR("Strength of the material's response, per unit of intensity. At 0 every response is linear.")};

const Parameter kNoise{
    .key = "photonic.noise",
    .label = TR("Noise σ"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 0.5,
    .change = Change::Live,
    .help =
        TR("Standard deviation of the Gaussian noise that each slice adds to the real and the imaginary part "
           "of every voxel. A white input pixel has amplitude 1, shared among the channels.")};

const Parameter kLoss{
    .key = "photonic.loss",
    .label = TR("Loss per pass"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 0.99,
    .change = Change::Live,
    .help =
        TR("Share of the power that the material absorbs in one pass, spread evenly over the slices, on top "
           "of what the masks absorb.")};

const Parameter kResponse{
    .key = "photonic.response",
    .label = TR("Response"),
    .initial = "saturable",
    .choices = {"saturable", "kerr", "linear", "measured"},
    .change = Change::WhenFrozen,
    .help = TR("The material's nonlinear response: z / (1 + α|z|²), the Kerr phase z·exp(iα|z|²), none, or "
               "that of response.table at the intensity α|z|².")};

const Parameter kResponseTable{
    .key = "response.table",
    .label = TR("Response table"),
    .initial = std::string(),
    .change = Change::WhenFrozen,
    .help = TR("A file with the columns intensity, transmission and phase, for the measured response. Put %, "
               "dB or deg in a column's name for those units.")};
const Parameter kTransmissionKind{.key = "response.transmission",
                                  .label = TR("Ratio of"),
                                  .initial = "auto",
                                  .choices = {"auto", "power", "amplitude"},
                                  .change = Change::WhenFrozen,
                                  .help = TR("What the table's transmission is a ratio of. With auto it is "
                                             "power, unless the column's name says amplitude or field.")};
const Parameter kIntensityUnit{.key = "response.intensity",
                               .label = TR("White intensity"),
                               .initial = 1.0,
                               .minimum = 1e-20,
                               .maximum = 1e20,
                               .logarithmic = true,
                               .change = Change::WhenFrozen,
                               .help = TR("The intensity of a white input pixel, in the table's units.")};
const Parameter kResponseChecksum{
    .key = "response.checksum",
    .label = TR("Checksum"),
    .initial = std::string(),
    .syntax = any_text,
    .help = TR("The SHA-256 of response.table, which a run fills in as it begins.")};
const Parameter kPhaseNoise{
    .key = "photonic.phase_noise",
    .label = TR("Phase error"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 2,
    .unit = TR("rad"),
    .change = Change::Live,
    .help = TR("The standard deviation of a fixed error in the phase of every mask pixel, stencil tap and "
               "coupler entry. Training under it adapts to that one build.")};
const Parameter kPhaseBits{.key = "photonic.phase_bits",
                           .label = TR("Phase bits"),
                           .initial = 0,
                           .minimum = 0,
                           .maximum = 12,
                           .change = Change::Live,
                           .help = TR("Those phases are rounded to 2 to this power levels, and at 0 they are "
                                      "not. Training passes its gradient straight through the rounding.")};
const Parameter kBuild{.key = "photonic.build",
                       .label = TR("Build"),
                       .initial = 0,
                       .minimum = 0,
                       .maximum = 1000000,
                       .change = Change::WhenFrozen,
                       .help = TR("Which draw of the phase errors the machine has.")};
const Parameter kChannels{.key = "photonic.channels",
                          .label = TR("Channels"),
                          .initial = 4,
                          .minimum = 1,
                          .maximum = 16,
                          .help = TR("Optical channels in the state, each a complex 28×28 frame.")};

const Parameter kReaches{
    .key = "photonic.reaches",
    .label = TR("Reaches"),
    .initial = Integers{1, 2, 4, 6},
    .minimum = 1,
    .maximum = kLongestReach,
    .longest = 16,
    .unit = TR("px"),
    .help =
        TR("The distance between the taps of each slice's 3×3 stencil. There is one entry for each slice, so "
           "the list's length is the depth D.")};

const Parameter kDetectorSize{
    .key = "photonic.detector_size",
    .label = TR("Detector size"),
    .initial = 3,
    .minimum = 1,
    .maximum = 6,
    .unit = TR("px"),
    .help = TR("Side of each of the ten square detectors, which lie one pixel apart.")};

const Parameter kLogitScale{
    .key = "photonic.logit_scale",
    .label = TR("Logit scale"),
    .initial = 6.0,
    .minimum = 0.01,
    .maximum = 100,
    .logarithmic = true,
    .help = TR(
        "The fixed factor from detected intensity to logit. It sets the loss and the confidence, but never "
        "which detector wins.")};

const Parameter kVaryRecurrences{
    .key = "photonic.vary_recurrences",
    .label = TR("Vary T"),
    .initial = true,
    .help =
        TR("Draw T anew for each batch. When this is off, every batch makes photonic.recurrences passes.")};

const Parameter kIntermediateWeight{
    .key = "photonic.intermediate_weight",
    .label = TR("Early passes λ"),
    .initial = 0.3,
    .minimum = 0,
    .maximum = 3,
    .change = Change::Live,
    .help = TR("The loss is the last pass's cross-entropy plus λ times the mean over the earlier passes.")};

const Parameter kReinjects{
    .key = "photonic.reinject",
    .label = TR("Inject each pass"),
    .initial = true,
    .change = Change::WhenFrozen,
    .help = TR("Whether the question enters at every pass. When this is off, it enters at the first alone.")};

const Parameter kInputEnergy{.key = "photonic.input_energy",
                             .label = TR("Input energy"),
                             .initial = 1.0,
                             .minimum = 0.01,
                             .maximum = 100,
                             .logarithmic = true,
                             .change = Change::Live,
                             .help = TR("A factor on the energy of each injection of the question.")};

const Parameter kPhotons{
    .key = "photonic.photons",
    .label = TR("Photon budget"),
    .initial = 0,
    .minimum = 0,
    .maximum = 1000000,
    .curved = true,
    .change = Change::WhenFrozen,
    .help = TR(
        "The photons in all the injections of one question together. The detectors then count photons, with "
        "shot noise, except in the training loss. At 0 they are noiseless.")};

const Parameter kCopies{
    .key = "photonic.copies",
    .label = TR("Untied copies"),
    .initial = 1,
    .minimum = 1,
    .maximum = 8,
    .help =
        TR("How many volumes, each with its own weights, take the passes in turn. With as many as there are "
           "passes, the machine is feed-forward. They may have 32 slices in all.")};

const Parameter kMaskPitch{
    .key = "photonic.mask_pitch",
    .label = TR("Mask pitch"),
    .initial = 1,
    .minimum = 1,
    .maximum = 7,
    .unit = TR("px"),
    .help = TR("The side of the squares of pixels that share a mask's and a pump's values.")};

const Parameter kInitialGain{
    .key = "photonic.initial_gain",
    .label = TR("Initial gain"),
    .initial = 1.0,
    .minimum = 0.5,
    .maximum = 2,
    .help = TR(
        "A factor on each slice's amplitude gain before training. Near 1.2, faint light keeps its power.")};

const Parameter kFollowed{
    .key = "evaluation.followed",
    .label = TR("Followed digits"),
    .initial = 200,
    .minimum = 0,
    .maximum = 2000,
    .change = Change::WhenFrozen,
    .help =
        TR("How many test images have their whole state followed to S₃₂, to classify its trajectory and to "
           "compare it with the clean image's.")};

const Parameter kEvaluatedRecurrences{
    .key = "evaluation.recurrences",
    .label = TR("Test at T"),
    .initial = Integers{1, 2, 3, 4, 8, 16, 32},
    .minimum = 1,
    .maximum = 256,
    .longest = 64,
    .change = Change::WhenFrozen,
    .help =
        TR("The numbers of passes at which the frozen machine is reported. One rollout serves them all.")};

const Parameter kStoredFrames{.key = "store.frames",
                              .label = TR("Stored digits"),
                              .initial = 16,
                              .minimum = 0,
                              .maximum = 64,
                              .change = Change::WhenFrozen,
                              .help = TR("How many test images have their frames S₀ to S₃₂ kept in the run "
                                         "file, at 0.2 MB for each channel.")};

Schema schema() {
  return {
      {TR("Machine"),
       {&kRecurrences, &kAlpha, &kNoise, &kLoss, &kResponse, &kResponseTable, &kTransmissionKind,
        &kIntensityUnit}},
      {TR("Input"),
       {&kCorruptionSeverity, &kCorruptionKind, &kCorruptionTraining, &kHeldOut, &kDataSource, &kDataPath}},
      {TR("Training"),
       {&kLearningRate, &kIntermediateWeight, &kEpochs, &kSteps, &kBatch, &kGradientClip, &kVaryRecurrences,
        &kShift}},
      {TR("Light"), {&kPhotons, &kInputEnergy, &kReinjects}},
      {TR("Fabrication"), {&kPhaseNoise, &kPhaseBits, &kBuild}},
      {TR("Geometry"),
       {&kChannels, &kReaches, &kCopies, &kMaskPitch, &kInitialGain, &kDetectorSize, &kLogitScale}},
      {TR("Record"),
       {&kEvaluatedRecurrences, &kFollowed, &kStoredFrames, &kStoredCheckpoints, &kCheckpointMemory,
        &kStoresExcerpt, &kDataChecksum, &kResponseChecksum}}};
}

}  // namespace reclab::photonic
