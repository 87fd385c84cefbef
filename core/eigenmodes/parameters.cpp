#include "core/eigenmodes/parameters.h"

#include "core/analysis/retention.h"
#include "core/eigenmodes/model.h"
#include "core/oscillator/parameters.h"
#include "core/photonic/parameters.h"
#include "core/sequence/network.h"

namespace reclab::eigenmodes {

const Parameter kActuators{.key = "modes.k",
                           .label = TR("Actuators k"),
                           .initial = 4,
                           .minimum = 1,
                           .maximum = 512,
                           .logarithmic = true,
                           .change = Change::Live,
                           .help = TR("How many coordinates or groups are selected.")};

const Parameter kScore{
    .key = "modes.score",
    .label = TR("Score"),
    .initial = "searched",
    .choices = {"searched", "corrected", "original", "right", "saliency", "magnitude", "random"},
    .change = Change::Live,
    .help = TR("How they are chosen: by the corrected score ‖Cv‖·|wᵢ|/|1 − |λ|| and then single swaps; by "
               "that score alone; by the original ‖Cv‖²/(ε + |vᵢ|²); by the right eigenvector; by the "
               "gradient of the later output; by their size; or at random.")};

const Parameter kGrouping{
    .key = "modes.grouping",
    .label = TR("Grouping"),
    .initial = "coordinates",
    .choices = {"coordinates", "pairs", "patches", "channels", "weights"},
    .change = Change::Live,
    .help = TR("What one actuator is: a coordinate of the state, an oscillator's pair, a 4×4 patch of one "
               "photonic channel, a whole channel or layer, or a block of parameters.")};

const Parameter kDamping{.key = "modes.damping",
                         .label = TR("Damping γ"),
                         .initial = 0.0,
                         .minimum = 0,
                         .maximum = 1,
                         .change = Change::Live,
                         .help = TR("Shows what (I − γD)·x would do, on the k groups that move the chosen "
                                    "eigenvalue inward most. The model itself is not changed.")};

const Parameter kStrength{
    .key = "modes.strength",
    .label = TR("Injection"),
    .initial = 0.01,
    .minimum = 0.0001,
    .maximum = 10,
    .logarithmic = true,
    .change = Change::Live,
    .help = TR(
        "The length of what is injected in a step, as a root mean square. It is the same for every score.")};

const Parameter kHorizon{.key = "modes.horizon",
                         .label = TR("Driven for"),
                         .initial = 32,
                         .minimum = 4,
                         .maximum = 400,
                         .logarithmic = true,
                         .unit = TR("steps"),
                         .change = Change::Live,
                         .help = TR("How long the injection lasts. The gain is measured over the last "
                                    "quarter of that, and the output then rings for as long again.")};

const Parameter kSubject{.key = "modes.subject",
                         .label = TR("Subject"),
                         .initial = "network",
                         .choices = {"network", "photonic", "linear"},
                         .help = TR("A sequence network or a photonic machine, which is trained and then "
                                    "analysed, or random linear systems.")};

const Parameter kModulus{
    .key = "modes.modulus",
    .label = TR("Leading |λ|"),
    .initial = 0.98,
    .minimum = 0.5,
    .maximum = 0.999,
    .change = Change::Live,
    .help =
        TR("A linear system is a Gaussian matrix, scaled so that its leading eigenvalue has this modulus.")};

const Parameter kSize{.key = "modes.size",
                      .label = TR("Linear size n"),
                      .initial = 64,
                      .minimum = 2,
                      .maximum = 256,
                      .help = TR("The coordinates of a linear system.")};

const Parameter kPoints{
    .key = "modes.points",
    .label = TR("Points"),
    .initial = 16,
    .minimum = 1,
    .maximum = 500,
    .change = Change::WhenFrozen,
    .help = TR("How many linear systems, or states from as many test samples, the metrics are a mean over.")};

const Parameter kTriesDefences{.key = "modes.defences",
                               .label = TR("Try defences"),
                               .initial = false,
                               .change = Change::WhenFrozen,
                               .help = TR("Whether the test also measures each defence on k coordinates.")};

const Parameter kPenalty{
    .key = "defence.penalty",
    .label = TR("Mode penalty"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 100,
    .curved = true,
    .change = Change::Live,
    .help = TR("The weight in the loss of the squared excess of |λ| over defence.radius, summed over the "
               "four leading modes at one training state in each step.")};

const Parameter kPenaltyRadius{.key = "defence.radius",
                               .label = TR("Penalised above"),
                               .initial = 0.9,
                               .minimum = 0,
                               .maximum = 2,
                               .change = Change::Live,
                               .help = TR("The modulus above which a mode is penalised.")};

const Parameter kPenaltyFrom{.key = "defence.from",
                             .label = TR("Penalised from"),
                             .initial = 0,
                             .minimum = 0,
                             .maximum = 10000000,
                             .unit = TR("step"),
                             .help = TR("The training step at which the penalty begins.")};

const Schema& analysis_schema() {
  static const Schema knobs{
      {TR("Modes"), {&kActuators, &kScore, &kGrouping, &kDamping, &kStrength, &kHorizon}}};
  return knobs;
}

Schema schema() {
  Schema all = analysis_schema();
  all.push_back({TR("Subject"), {&kModulus, &kSubject, &kSize, &kPoints, &kTriesDefences}});
  all.push_back({TR("Defence"),
                 {&kPenalty, &kPenaltyRadius, &kPenaltyFrom, &kDampedCoordinates, &kCoordinateDamping,
                  &kUniformDamping}});
  for (const auto& [title, of_subject] :
       {std::pair(TR("Network: %1"), oscillator::schema()), {TR("Photonic: %1"), photonic::schema()}}) {
    for (ParameterGroup group : of_subject) {
      std::erase_if(group.parameters, [held = parameters_of(all)](const Parameter* parameter) {
        return std::ranges::count(held, parameter) > 0;
      });
      all.push_back({title.arg(group.title), group.parameters});
    }
  }
  return all;
}

Settings analysis_settings(const Scene& scene) {
  return scene.settings.has(kActuators) ? scene.settings
                                        : scene.cursor.analysis.value_or(Settings(analysis_schema()));
}

bool uses(const Settings& settings, const Parameter& parameter) {
  const auto is_in = [&](const Schema& schema) {
    return std::ranges::count(parameters_of(schema), &parameter) > 0;
  };
  const auto subject = settings.choice<Subject>(kSubject);
  if (is_in(analysis_schema()) || is_among(parameter, {&kSubject, &kPoints})) return true;
  if (is_among(parameter, {&kModulus, &kSize})) return subject == Subject::Linear;
  if (subject == Subject::Linear) return false;
  if (parameter.key.starts_with("oscillator.") && settings.word(sequence::kCellKind) != "oscillator")
    return false;
  return parameter.key.starts_with("defence.") || &parameter == &kTriesDefences ||
         (is_in(subject_of(settings).schema) && subject_of(settings).uses(settings, parameter));
}

}  // namespace reclab::eigenmodes
