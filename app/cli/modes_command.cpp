#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "core/eigenmodes/defence.h"
#include "core/eigenmodes/defended_run.h"
#include "core/eigenmodes/model.h"
#include "core/eigenmodes/parameters.h"
#include "core/eigenmodes/subject.h"
#include "core/store/run_file.h"

namespace reclab {
namespace {

using namespace eigenmodes;

/// What `modes` prints, for people and for scripts.
struct Report {
  Json json;
  std::string lines;
};

void add_modes(const OperatingPoint& point, Report& report) {
  constexpr int kListed = 6;
  report.lines +=
      fmt::format("{} coordinates, by {}\n\n  mode  Re λ      Im λ      |λ|       condition  residual\n",
                  point.jacobian.size(), point.jacobian.dense() ? "the dense Jacobian" : "Arnoldi's method");
  report.json["size"] = point.jacobian.size();
  report.json["method"] = point.jacobian.dense() ? "dense" : "arnoldi";
  for (int index = 0; index < std::min<int>(kListed, std::ssize(point.modes.values())); ++index) {
    const Phasor value = point.modes.values()[index];
    Json entry{{"real", value.real()}, {"imag", value.imag()}, {"modulus", std::abs(value)}};
    report.lines +=
        fmt::format("  {:<6}{:<10.5f}{:<10.5f}{:<10.5f}", index, value.real(), value.imag(), std::abs(value));
    try {
      const Mode mode = point.visible_mode(index);
      entry.update({{"condition", mode.condition},
                    {"right_residual", mode.right_residual},
                    {"left_residual", mode.left_residual}});
      report.lines +=
          fmt::format("{:<11.3g}{:.1e}\n", mode.condition, std::max(mode.right_residual, mode.left_residual));
    } catch (const InputError& error) {
      entry["problem"] = error.what();
      report.lines += fmt::format("{}\n", error.what());
    }
    report.json["modes"].push_back(entry);
  }
}

void add_selections(const Focus& focus, int mode, Report& report) {
  report.lines += fmt::format("\nMode {}, driven through {} {}\n  score      gain      linear    actuators\n",
                              mode, focus.attack.k, focus.analysis.word(kGrouping));
  for (int index = 0; index < kScores; ++index) {
    const auto score = static_cast<eigenmodes::Score>(index);
    const std::vector<int> chosen = focus.leverage.select(score, focus.attack.k, focus.key);
    const Gains gains = gains_of(*focus.point, focus.leverage, score, focus.attack);
    report.json["selections"][kScore.choices[index]] = {
        {"actuators", chosen}, {"gain", gains.measured}, {"linear_gain", gains.predicted}};
    report.lines +=
        fmt::format("  {:<11}{:<10.4g}{:<10.4g}", kScore.choices[index], gains.measured, gains.predicted);
    for (const int group : score == eigenmodes::Score::Random ? std::vector<int>() : chosen)
      report.lines += group_name(*focus.point->passage, focus.attack.grouping, group).english() +
                      (group == chosen.back() ? "" : "; ");
    report.lines += score == eigenmodes::Score::Random ? "(the mean of eight draws)\n" : "\n";
  }
  if (focus.analysis.real(kDamping) == 0) return;
  const Damping damping(*focus.point, focus.leverage.mode(), focus.analysis);
  const DampedModes damped(*focus.point, focus.leverage.mode(), damping, {});
  report.json["damping"] = {{"groups", damping.groups},
                            {"predicted_modulus", damping.predicted_modulus},
                            {"modulus", std::abs(damped.reached)},
                            {"spectral_radius", std::abs(damped.values.front())}};
  report.lines +=
      fmt::format("\nDamped by {}, its modulus is {:.5f} (predicted {:.5f}), and the largest is {:.5f}\n",
                  focus.analysis.real(kDamping), std::abs(damped.reached), damping.predicted_modulus,
                  std::abs(damped.values.front()));
}

void add_fixed_points(const OperatingPoint& point, Report& report) {
  report.json["fixed_points"] = Json::array();
  report.lines += "\nWith this step's input held\n  point     speed     largest |λ|  unstable modes\n";
  for (const FixedPoint& found : fixed_points_of(*point.passage, point.t, {})) {
    const char* kind = found.is_stable() ? "stable" : found.is_fixed() ? "unstable" : "slow";
    report.json["fixed_points"].push_back({{"kind", kind},
                                           {"speed", found.speed},
                                           {"spectral_radius", found.spectral_radius},
                                           {"unstable_modes", found.unstable_modes},
                                           {"outputs", point.dynamics().readout(found.state)}});
    report.lines += fmt::format("  {:<10}{:<10.1e}{:<13.4f}{}\n", kind, found.speed, found.spectral_radius,
                                found.unstable_modes);
  }
}

}  // namespace

int modes_command(const Options& options) {
  const Scene scene = scene_for(std::make_shared<const Run>(load_run(options.subject)), options, true);
  if (!options.remedy.empty()) {
    const Remedy remedy = options.remedy == "damping"   ? Remedy::Damping
                          : options.remedy == "pruning" ? Remedy::Pruning
                                                        : Remedy::Penalty;
    return finish_new_run([&] { return defended_run(scene, remedy); }, options);
  }
  const auto held = point_of(scene);
  const OperatingPoint& point = *held;
  const int mode = mode_index(scene);
  Report report{{{"sample", scene.cursor.sample}, {"time", point.t}, {"mode", mode}},
                point_provenance(scene).english() + "\n"};
  add_modes(point, report);
  try {
    add_selections(*focus_of(scene), mode, report);
  } catch (const InputError& error) {
    // The rest of the report stands, and shows which other modes there are.
    complain(error.message());
    report.json["problem"] = error.what();
  }
  const std::vector<double> exponents = lyapunov_exponents(point.dynamics(), 3);
  report.json["lyapunov"] = exponents;
  report.lines += "\nLyapunov exponents, per step:";
  for (const double exponent : exponents) report.lines += fmt::format(" {:.4g}", exponent);
  report.lines += exponents.front() == -INFINITY ? ", as a step forgets the whole state\n" : "\n";
  if (options.fixed_points) add_fixed_points(point, report);
  print_result(options, report.json, report.lines);
  return report.json.contains("problem") ? 2 : 0;
}

}  // namespace reclab
