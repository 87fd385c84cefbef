#include "core/eigenmodes/system.h"

#include "core/eigenmodes/linear.h"
#include "core/eigenmodes/model.h"
#include "core/eigenmodes/parameters.h"
#include "core/eigenmodes/views.h"
#include "core/training/views.h"

namespace reclab::eigenmodes {
namespace {

bool is_linear(const Settings& settings) { return settings.choice<Subject>(kSubject) == Subject::Linear; }

DataDescription describe_subject(const Settings& settings) {
  if (!is_linear(settings)) return subject_of(settings).describe_data(settings);
  return {TR("Gaussian linear systems"),
          TR("|λ| = %1").arg(settings.real(kModulus)),
          {{"source", settings.value(kSubject)}}};
}

std::vector<Text> remarks(const Run& run, const Settings& settings) {
  const Metrics metrics = run.metrics_under(settings);
  if (!metrics.contains("points") || metrics.at("points") == static_cast<double>(settings.integer(kPoints)))
    return {};
  return {TR("Only %1 of %2 states could be analysed. The spectrum at a state says why not.")
              .arg(metrics.at("points"))
              .arg(settings.integer(kPoints))};
}

std::vector<View> views() {
  std::vector<View> all = mode_views();
  all.push_back({"resolvent", TR("Gain against the nearness of |λ| to 1"), resolvent_view});
  all.push_back({"loss", TR("Loss during training"), loss_view});
  return all;
}

}  // namespace

const System& system() {
  static const System eigenmodes{
      .name = "eigenmodes",
      .title = TR("Eigenmodes"),
      .schema = schema(),
      .bind =
          [](Settings settings, Binding binding) {
            if (is_linear(settings)) return settings;
            const System& subject = subject_of(settings);
            return subject.bind(std::move(settings), binding);
          },
      .layout =
          [](const Settings& settings) {
            return is_linear(settings) ? WeightLayout() : subject_of(settings).layout(settings);
          },
      .initial_weights =
          [](const Settings& settings, uint64_t seed) {
            return is_linear(settings) ? std::vector<float>()
                                       : subject_of(settings).initial_weights(settings, seed);
          },
      .make_model = make_model,
      .describe_data = describe_subject,
      .operations =
          [](const Settings& settings) {
            return is_linear(settings) ? 0 : subject_of(settings).operations(settings);
          },
      .rivals = [](const Settings& settings) { return subject_of(settings).rivals(settings); },
      .dynamics =
          [](const Specimen& specimen) {
            return is_linear(specimen.settings) ? make_linear_system(specimen)
                                                : subject_of(specimen.settings).dynamics(specimen);
          },
      .steps =
          [](const Settings& settings) {
            return is_linear(settings) ? kLinearSteps : subject_of(settings).steps(settings);
          },
      .uses = uses,
      .remarks = remarks,
      .views = views()};
  return eigenmodes;
}

}  // namespace reclab::eigenmodes
