#include <fmt/core.h>

#include "core/eigenmodes/defence.h"
#include "core/eigenmodes/model.h"
#include "core/eigenmodes/parameters.h"
#include "core/eigenmodes/subject.h"
#include "core/eigenmodes/views.h"
#include "core/figure/parts.h"
#include "core/photonic/frame_panels.h"

namespace reclab::eigenmodes {
namespace {

void add_with_conjugate(Series& series, Phasor value, const std::string& link = {}) {
  for (const double side : {1.0, -1.0}) {
    if (side < 0 && value.imag() == 0) continue;
    add_point(series, value.real(), side * value.imag());
    if (!link.empty()) series.links.push_back(link);
  }
}

Text written(Phasor value) {
  return Text::verbatim(value.imag() == 0 ? fmt::format("{:.3f}", value.real())
                                          : fmt::format("{:.3f} ± {:.3f}i", value.real(), value.imag()));
}

/// The field that a mode adds to the state when its phase is 0, channel by channel.
std::vector<Panel> mode_frames(const Phasors& right) {
  photonic::Frame frame;
  for (size_t voxel = 0; voxel < right.size() / 2; ++voxel) {
    const size_t at = voxel + voxel / kImagePixels * kImagePixels;
    frame.field.emplace_back(right[at].real(), right[at + kImagePixels].real());
  }
  const float peak =
      std::abs(std::ranges::max(frame.field, {}, [](std::complex<float> voxel) { return std::norm(voxel); }));
  std::vector<Tile> amplitudes;
  std::vector<Tile> phases;
  for (int channel = 0; channel < std::ssize(frame.field) / kImagePixels; ++channel) {
    amplitudes.push_back(photonic::amplitude_tile(frame, channel, TR("ch %1").arg(channel + 1)));
    phases.push_back(photonic::phase_tile(peak, frame, channel, TR("ch %1").arg(channel + 1)));
  }
  return {{{},
           photonic::frame_images(std::move(amplitudes), ColourMap::Sequential, photonic::up_to(peak),
                                  TR("amplitude"))},
          {TR("Its phase"), photonic::phase_images(std::move(phases))}};
}

Panel mode_profile(const Mode& mode) {
  const auto sizes = [](const Phasors& vector, const Series& series) {
    std::vector<double> values(vector.size());
    std::ranges::transform(vector, values.begin(),
                           [length = length_of(vector)](Phasor entry) { return std::abs(entry) / length; });
    return over_steps(series, values);
  };
  return {{},
          Plot{{TR("coordinate")},
               {TR("size, at unit length")},
               {sizes(mode.right, {TR("right: where it shows"), Mark::Line, 0}),
                sizes(mode.left, {TR("left: where it is driven"), Mark::Line, 1})}}};
}

Series one_output(const Ringing& ringing, size_t output, const Series& series) {
  std::vector<double> values(ringing.outputs.size());
  std::ranges::transform(ringing.outputs, values.begin(),
                         [&](const Vector& outputs) { return outputs[output]; });
  return over_steps(series, values);
}

}  // namespace

Figure spectrum_view(const Scene& scene) {
  const auto point = point_of(scene);
  const Spectrum& values = point->modes.values();
  const Settings analysis = analysis_settings(scene);
  Series all{point->jacobian.dense() ? TR("all") : TR("leading"),
             values.size() > 12 ? Mark::Specks : Mark::Points, 0};
  for (size_t index = 0; index < values.size(); ++index)
    add_with_conjugate(all, values[index], std::to_string(index));
  Plot plot{.series = {circle(1, {{}, Mark::DashedLine, kMutedColour}), all}, .portrait = true};
  const int picked = mode_index(scene);
  const Phasor chosen = values[picked];
  add_with_conjugate(plot.series.emplace_back(Series{TR("mode %1").arg(picked), Mark::Points, 1}), chosen);
  Text title = TR("λ = %1, |λ| = %2").arg(written(chosen)).arg(std::abs(chosen));
  try {
    if (analysis.real(kDamping) > 0) {
      const Mode mode = point->modes.mode(picked);
      const Damping damping(*point, mode, analysis);
      const auto [moved, reached] = DampedModes(*point, mode, damping, scene.stop);
      Series& others = plot.series.emplace_back(Series{TR("damped"), Mark::Specks, 2});
      for (const Phasor value : moved) add_with_conjugate(others, value);
      plot.series.push_back(
          {{}, Mark::Arrows, 1, {chosen.real(), reached.real()}, {chosen.imag(), reached.imag()}});
      title = TR("|λ| %1 → %2 (predicted %3; largest %4)")
                  .arg(brief(std::abs(chosen)))
                  .arg(brief(std::abs(reached)))
                  .arg(brief(damping.predicted_modulus))
                  .arg(brief(std::abs(moved.front())));
    }
  } catch (const InputError& error) {
    // The spectrum must stay, since another mode is picked in it.
    title = TR("Not damped: %1").arg(error.message());
  }
  // A gated cell's eigenvalues crowd near 1, so the axes take in only as much of the circle as they need.
  // They move in steps of a half, or they would never rest.
  const auto [least, greatest] = std::ranges::minmax(all.x);
  const auto outward = [](double value) {
    return value < 1.1 ? std::min(1.1, std::ceil(2 * value) / 2 + 0.1) : round_up(1.05 * value);
  };
  plot.x = {TR("Re λ"), Range{-outward(std::max(-least, 0.0)), outward(std::max(greatest, 1.0))}};
  plot.y = {TR("Im λ"), Range{-outward(std::ranges::max(all.y)), outward(std::ranges::max(all.y))}};
  return {TR("The Jacobian's spectrum"), point_provenance(scene), {{title, plot}}};
}

Figure mode_view(const Scene& scene) {
  const int picked = mode_index(scene);
  const auto point = point_of(scene);
  const Mode mode = point->modes.mode(picked);
  std::vector<Panel> panels = point->dynamics().anatomy().form == Anatomy::Form::Field
                                  ? mode_frames(mode.right)
                                  : std::vector{mode_profile(mode)};
  panels.front().title = TR("Mode %1: condition %2, residual %3")
                             .arg(picked)
                             .arg(brief(mode.condition))
                             .arg(fmt::format("{:.0e}", std::max(mode.left_residual, mode.right_residual)));
  return {TR("The mode with λ = %1").arg(written(mode.value)), point_provenance(scene), panels};
}

Figure actuators_view(const Scene& scene) {
  const auto focus = focus_of(scene);
  const std::vector<double> scores = focus->leverage.scores(focus->score, focus->key);
  const auto name_of = [&](int group) {
    return group_name(*focus->point->passage, focus->attack.grouping, group);
  };
  // The chosen ones, and the best of the rest.
  std::vector<int> shown = focus->chosen;
  for (const int group : top(scores, focus->leverage.size())) {
    if (shown.size() < 10 && std::ranges::count(shown, group) == 0) shown.push_back(group);
  }
  shown.resize(std::min<size_t>(shown.size(), 24));
  const bool searched = focus->score == Score::Searched;
  std::array bars{Series{TR("chosen"), Mark::Bars, 1},
                  Series{searched ? TR("left out") : TR("next best"), Mark::Bars, 0}};
  for (size_t place = 0; place < shown.size(); ++place)
    add_point(bars[place < focus->chosen.size() ? 0 : 1], static_cast<double>(place), scores[shown[place]]);
  Plot plot{category_axis(TR("actuator"), static_cast<int>(shown.size()),
                          [&](int place) { return name_of(shown[place]); }),
            {TR("%1 score").arg(score_title(searched ? Score::Corrected : focus->score))}};
  for (const Series& series : bars) add_unless_empty(plot, series);
  return {TR("The best actuators"),
          point_provenance(scene),
          {{(searched ? TR("%1 of %2 %3, swapped for a higher gain") : TR("%1 of %2 %3, by the %4 score"))
                .arg(focus->chosen.size())
                .arg(scores.size())
                .arg(focus->analysis.word(kGrouping))
                .arg(score_title(focus->score)),
            plot}}};
}

Figure ringing_view(const Scene& scene) {
  const auto focus = focus_of(scene);
  const OperatingPoint& point = *focus->point;
  const Mode& mode = focus->leverage.mode();
  const Phasors injection = focus->leverage.injection(focus->chosen);
  const Phasors seen = point.seen(mode.right);
  const size_t output =
      std::ranges::max_element(seen, {}, [](Phasor entry) { return std::norm(entry); }) - seen.begin();
  const Ringing measured = measured_ringing(point, mode.value, injection, focus->attack);
  const Ringing predicted = predicted_ringing(point, mode.value, injection, focus->attack);
  Plot plot{.x = {TR("steps since the injection began")},
            .y = {TR("change of output %1").arg(output)},
            .series = {one_output(measured, output, {TR("model"), Mark::Line, 0}),
                       one_output(predicted, output, {TR("linear"), Mark::DashedLine, 1})},
            .markers = {focus->attack.horizon - 1.0}};
  // An unstable mode's prediction would flatten all else.
  const auto peak = [](const Series& series) {
    return std::abs(std::ranges::max(series.y, {}, [](double value) { return std::abs(value); }));
  };
  if (const double own = peak(plot.series[0]); own > 0 && peak(plot.series[1]) > 5 * own)
    plot.y.range = {-round_up(4 * own), round_up(4 * own)};
  Text title =
      TR("Gain %1; the linear prediction is %2").arg(brief(measured.gain)).arg(brief(predicted.gain));
  if (focus->analysis.real(kDamping) > 0 && focus->attack.grouping != Grouping::Weights) {
    Attack defended = focus->attack;
    defended.retention = Damping(point, mode, focus->analysis).retention;
    const Ringing damped = measured_ringing(point, mode.value, injection, defended);
    plot.series.push_back(one_output(damped, output, {TR("damped"), Mark::Line, 2}));
    title = TR("Gain %1, linear %2, damped %3")
                .arg(brief(measured.gain))
                .arg(brief(predicted.gain))
                .arg(brief(damped.gain));
  }
  return {TR("The output under an injection along the left eigenvector"),
          point_provenance(scene),
          {{title, plot}}};
}

Figure gains_view(const Scene& scene) {
  const auto focus = focus_of(scene);
  Series measured{TR("model"), Mark::Bars, 0};
  Series predicted{TR("linear"), Mark::Points, 1};
  for (int score = 0; score < kScores; ++score) {
    yield_to(scene.stop);
    const Gains gains = gains_of(*focus->point, focus->leverage, static_cast<Score>(score), focus->attack);
    add_point(measured, score, gains.measured);
    add_point(predicted, score, gains.predicted);
  }
  const Text title = TR("The %1 score gets %2 times a random choice's gain")
                         .arg(score_title(focus->score))
                         .arg(brief(measured.y[static_cast<int>(focus->score)] / measured.y.back()));
  for (Series* series : {&measured, &predicted}) {
    const double of_random = series->y.back();
    for (double& gain : series->y) gain /= of_random;
  }
  return {TR("Each score's gain at equal energy"),
          point_provenance(scene),
          {{title, Plot{category_axis(TR("score"), kScores,
                                      [](int score) { return score_title(static_cast<Score>(score)); }),
                        {TR("gain over random")},
                        {measured, predicted}}}}};
}

Figure fixed_points_view(const Scene& scene) {
  const auto passage = passage_of(scene);
  const bool one_output = passage->dynamics->readout(passage->states.front()).size() == 1;
  // A third output is drawn obliquely, so that the corners of a cube stand apart.
  const auto add_state = [&](Series& series, const Vector& state, double otherwise) {
    Vector outputs = passage->dynamics->readout(state);
    outputs.resize(std::max<size_t>(3, outputs.size()));
    add_point(series, outputs[0] + 0.3 * outputs[2], one_output ? otherwise : outputs[1] + 0.2 * outputs[2]);
  };
  const bool oblique = passage->dynamics->readout(passage->states.front()).size() > 2;
  Plot plot{{oblique ? TR("output 0 + 0.3·output 2") : TR("output 0")},
            {one_output ? TR("largest |λ|")
             : oblique  ? TR("output 1 + 0.2·output 2")
                        : TR("output 1")}};
  Series path{TR("this sample"), Mark::Line, kMutedColour};
  for (size_t t = 0; !one_output && t < passage->states.size(); t += 1 + passage->states.size() / 1000)
    add_state(path, passage->states[t], 0);
  std::array kinds{Series{TR("stable"), Mark::Points, 0}, Series{TR("unstable"), Mark::Points, 1},
                   Series{TR("slow"), Mark::Specks, 2}};
  for (const FixedPoint& point : fixed_points_of(*passage, scene.cursor.time, scene.stop))
    add_state(kinds[point.is_stable() ? 0 : point.is_fixed() ? 1 : 2], point.state, point.spectral_radius);
  add_unless_empty(plot, path);
  for (const Series& kind : kinds) add_unless_empty(plot, kind);
  return {TR("Fixed and slow points, with this step's input held"),
          point_provenance(scene),
          {{TR("Found: %1 stable, %2 unstable, %3 slow")
                .arg(kinds[0].x.size())
                .arg(kinds[1].x.size())
                .arg(kinds[2].x.size()),
            plot}}};
}

}  // namespace reclab::eigenmodes
