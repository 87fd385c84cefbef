#include "core/photonic/system.h"

#include "core/data/corruption.h"
#include "core/data/own_images.h"
#include "core/photonic/cavity.h"
#include "core/photonic/model.h"
#include "core/photonic/parameters.h"
#include "core/photonic/questions.h"
#include "core/photonic/views.h"
#include "core/training/views.h"

namespace reclab::photonic {

const System& system() {
  static const System photonic{
      .name = "photonic",
      .title = TR("Photonic state machine"),
      .schema = schema(),
      .bind =
          [](Settings settings, Binding binding) {
            return bind_images(bind_response(std::move(settings), binding), binding);
          },
      .layout = [](const Settings& settings) { return weight_layout(Machine(settings)); },
      .initial_weights = [](const Settings& settings,
                            uint64_t seed) { return initial_weights(Machine(settings), seed); },
      .make_model =
          [](const Settings& settings, uint64_t seed, Device device) {
            constexpr int kMostSlices = 32;
            if (const int slices = Machine(settings).slices(); slices > kMostSlices) {
              throw InputError(TR("photonic.copies times the depth is %1, and the limit is %2.")
                                   .arg(slices)
                                   .arg(kMostSlices));
            }
            return make_model(open_image_set(settings),
                              device == Device::Cpu ? make_fused_backend() : make_tensor_backend(device),
                              seed);
          },
      .describe_data =
          [](const Settings& settings) {
            return DataDescription{source_title(settings),
                                   describe_corruption(settings),
                                   {{"source", settings.value(kDataSource)},
                                    {"corruption", settings.value(kCorruptionKind)},
                                    {"severity", settings.value(kCorruptionSeverity)}}};
          },
      .operations =
          [](const Settings& settings) {
            return Machine(settings).operations() * static_cast<double>(settings.integer(kRecurrences));
          },
      .rivals =
          [](const Settings&) {
            return Rivals{{{"machine", {}},
                           {"one-pass", {"photonic.recurrences=1"}},
                           {"linear", {"photonic.response=linear", "photonic.logit_scale=1"}}},
                          "accuracy",
                          true};
          },
      .dynamics = [](const Specimen& specimen) -> std::unique_ptr<Dynamics> {
        const auto images = open_image_set(specimen.settings);
        const Batch one =
            held_out_batch(*images, specimen.split, specimen.sample_within(images->size(specimen.split)), 1,
                           specimen.settings, specimen.seed);
        return std::make_unique<Cavity>(Machine(specimen.settings), specimen.weights,
                                        one.example(0).question);
      },
      .steps = [](const Settings&) { return kLastFrame; },
      .uses =
          [](const Settings& settings, const Parameter& parameter) {
            return !parameter.key.starts_with("response.") || settings.word(kResponse) == "measured" ||
                   (&parameter == &kResponseTable && !settings.word(parameter).empty());
          },
      .default_time = [](const Settings&) { return 8; },
      .views = {{"summary", TR("One image going round, and the results against T"), summary_view},
                {"field", TR("Amplitude and phase of each channel"), field_view},
                {"detector-plane", TR("Detector regions"), detector_plane_view},
                {"detectors", TR("Light on each detector"), detectors_view},
                {"filmstrip", TR("Amplitude from S₀ to S₃₂"), filmstrip_view},
                {"frames", TR("Amplitude, phase and detectors from S₀ to S₃₂"), frames_view},
                {"stability", TR("What each pass does to a disturbance"), stability_view},
                {"accuracy", TR("Accuracy against T"), accuracy_view},
                {"state", TR("State change and norm against T"), state_view},
                {"confidence", TR("Confidence in right and wrong answers"), confidence_view},
                {"entropy", TR("Entropy of right and wrong answers"), entropy_view},
                {"pairs", TR("Confusable pairs against T"), pairs_view},
                {"confusion", TR("Confusion after the pass on show"), confusion_view},
                {"difficulty", TR("What further passes gain, against difficulty"), difficulty_view},
                {"repair", TR("Distance from the clean image's state"), repair_view},
                {"absorption", TR("Accuracy against the loss in each pass"), absorption_view},
                {"photons", TR("Accuracy against the photon budget"), photons_view},
                {"fates", TR("How trajectories end"), fates_view},
                {"distances", TR("Distance between every two frames"), distances_view},
                {"path", TR("The state's path in two principal components"), path_view},
                {"poke", TR("A painted frame beside the undisturbed one"), poke_view},
                {"gallery", TR("Examples chosen by rule"), gallery_view},
                {"transitions", TR("Answers that each pass mends and breaks"), transitions_view},
                {"classes", TR("Errors for each class"), classes_view},
                {"gain", TR("Gain that each slice needs"), gain_view},
                {"masks", TR("The masks' transmission and phase"), masks_view},
                {"stencils", TR("The stencils' transmission and phase"), stencils_view},
                {"couplers", TR("The couplers' transmission and phase"), couplers_view},
                {"response", TR("The material's response"), response_view},
                {"tolerance", TR("Accuracy against phase error and phase bits"), tolerance_view},
                {"loss", TR("Loss during training"), loss_view},
                {"training", TR("Accuracy, gradient norm and learning rate during training"), training_view}},
      .workloads = {{"photonic",
                     {"photonic.channels=4", "photonic.reaches=1,2,4,4", "photonic.recurrences=4",
                      "photonic.vary_recurrences=false"}}}};
  return photonic;
}

}  // namespace reclab::photonic
