#include <chrono>

#include "core/figure/parts.h"
#include "core/stieltjes/gradient_check.h"
#include "core/stieltjes/model.h"
#include "core/stieltjes/parameters.h"
#include "core/stieltjes/subject.h"
#include "core/stieltjes/views.h"
#include "core/training/views.h"

namespace reclab::stieltjes {
namespace {

/// One group, which one thread takes.
constexpr int kTimedSamples = 8;

struct Timed {
  Cost cost;
  double seconds = INFINITY;
};

/// The quickest of a few, since other work may share the machine.
Timed timed(const Stack& stack, std::span<const float> weights, const Batch& batch) {
  Timed best;
  double spent = 0;
  for (int trial = 0; trial < 10 && spent < 0.05; ++trial) {
    const auto start = std::chrono::steady_clock::now();
    best.cost = cost_of(stack, weights, batch);
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    best.seconds = std::min(best.seconds, seconds);
    spent += seconds;
  }
  return best;
}

}  // namespace

Figure gradient_check_view(const Scene& scene) {
  const auto sample = traced_sample(scene);
  const GradientCheck check(sample->stack, weights_on_show(scene), {1, [&](int) { return sample->sequence; }},
                            scene.run->seed);
  std::vector<std::pair<Text, double>> errors{{TR("differences"), check.finite_differences},
                                              {TR("autograd"), check.autograd},
                                              {TR("fused floats"), check.fused}};
  if (sample->stack.method == Method::Implicit) errors.emplace_back(TR("original"), check.original);
  Plot plot{category_axis(TR("the adjoint against"), static_cast<int>(errors.size()),
                          [&](int index) { return errors[index].first; }),
            {.label = TR("relative error"), .logarithmic = true},
            {{{}, Mark::Points, 0}}};
  for (const auto& [name, error] : errors) {
    plot.series[0].x.push_back(static_cast<double>(plot.series[0].x.size()));
    plot.series[0].y.push_back(std::max(error, 1e-17));
  }
  plot.series.push_back(level({TR("10⁻⁶"), Mark::DashedLine, kMutedColour}, *plot.x.range, 1e-6));
  const bool exact = check.finite_differences <= 1e-6 && check.autograd <= 1e-6;
  const Text title = (exact ? TR("Exact to %1; training's floats are %2 off")
                            : TR("⚠ Not exact: %1 off; training's floats are %2 off"))
                         .arg(brief(std::max(check.finite_differences, check.autograd)))
                         .arg(brief(check.fused));
  return {
      TR("The adjoint against finite differences and autograd"), sample_provenance(scene), {{title, plot}}};
}

Figure cost_view(const Scene& scene) {
  const auto task = open_timed_task(scene.settings, scene.run->seed);
  const Batch batch =
      sequence::held_out(*task, Split::Validation, std::min(kTimedSamples, task->size(Split::Validation)));
  const std::vector<float> own = weights_on_show(scene);
  std::vector<Method> methods;
  std::vector<std::array<double, 3>> costs;
  for (const std::string& method : kMethod.choices) {
    if (!allows_method(scene.settings, method)) continue;
    Settings settings = scene.settings;
    settings.set(kMethod, method);
    const Stack stack(settings);
    // A GRU's cost does not depend on its weights, and a flow beside a GRU has none to take.
    const bool shares_weights = weight_count(stack.plan.layout) == std::ssize(own);
    const auto [cost, seconds] =
        timed(stack, shares_weights ? own : stack.initial_weights(scene.run->seed), batch);
    methods.push_back(stack.method);
    costs.push_back({cost.transitions, 1e3 * seconds / batch.size, cost.tape_bytes / 1e3});
  }
  const std::array titles{TR("Transitions: Euler takes %1 times the layer's"),
                          TR("Time there and back: %1 times"), TR("Peak memory: %1 times")};
  const std::array labels{TR("per sequence"), TR("ms a sequence"), TR("kB a sequence")};
  Figure figure{
      TR("Transitions, time and memory beside each baseline, which follows wall time and not the clock"),
      samples_provenance(scene, batch.size)};
  for (size_t measure = 0; measure < titles.size(); ++measure) {
    Plot plot{category_axis(TR("method"), static_cast<int>(methods.size()),
                            [&](int index) { return method_title(methods[index]); }),
              {labels[measure]}};
    for (size_t index = 0; index < methods.size(); ++index)
      plot.series.push_back(
          {{}, Mark::Bars, index == 0 ? 1 : 0, {static_cast<double>(index)}, {costs[index][measure]}});
    figure.panels.push_back({titles[measure].arg(brief(costs[1][measure] / costs[0][measure])), plot});
  }
  return figure;
}

}  // namespace reclab::stieltjes
