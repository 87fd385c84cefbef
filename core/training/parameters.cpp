#include "core/training/parameters.h"

namespace reclab {

const Parameter kLearningRate{
    .key = "train.learning_rate",
    .label = TR("Learning rate"),
    .initial = 0.02,
    .minimum = 1e-6,
    .maximum = 100,
    .logarithmic = true,
    .change = Change::Live,
    .help = TR(
        "Adam's step at the peak of the schedule, which rises over the first 2% of training and then falls "
        "to zero along a cosine.")};

const Parameter kEpochs{.key = "train.epochs",
                        .label = TR("Epochs"),
                        .initial = 2,
                        .minimum = 1,
                        .maximum = 1000,
                        .help = TR("How many times training goes through the training split.")};

const Parameter kSteps{
    .key = "train.steps",
    .label = TR("Step limit"),
    .initial = 1000000,
    .minimum = 0,
    .maximum = 10000000,
    .help = TR(
        "Training ends after this many steps at the latest, whatever train.epochs says. At 0 the untrained "
        "model is evaluated.")};

const Parameter kBatch{.key = "train.batch",
                       .label = TR("Batch"),
                       .initial = 64,
                       .minimum = 1,
                       .maximum = 4096,
                       .help = TR("Samples in each training step.")};

const Parameter kGradientClip{.key = "train.clip",
                              .label = TR("Gradient clip"),
                              .initial = 1.0,
                              .minimum = 0.001,
                              .maximum = 1000,
                              .logarithmic = true,
                              .help = TR("A gradient with a larger norm is scaled down to this one.")};

const Parameter kStoredCheckpoints{
    .key = "store.checkpoints",
    .label = TR("Checkpoints"),
    .initial = 32,
    .minimum = 0,
    .maximum = 64,
    .help =
        TR("The most earlier checkpoints that the run keeps, thinned with age, to rewind and fork from.")};

const Parameter kCheckpointMemory{.key = "store.memory",
                                  .label = TR("Their memory"),
                                  .initial = 32.0,
                                  .minimum = 0,
                                  .maximum = 1000,
                                  .unit = TR("MB"),
                                  .help = TR("The most that the earlier checkpoints take together, in memory "
                                             "and in the file, at 12 bytes for each weight.")};

}  // namespace reclab
