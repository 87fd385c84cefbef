#include "core/sequence/network.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "core/analysis/retention.h"
#include "core/baselines/cayley.h"

namespace reclab::sequence {

const Parameter kCellKind{
    .key = "network.cell",
    .label = TR("Cell"),
    .initial = "oscillator",
    .choices = {"oscillator", "rnn", "orthogonal", "gru", "state-space"},
    .help = TR("Van der Pol pairs, or a baseline in their place: a tanh RNN, an orthogonal RNN, a GRU or a "
               "diagonal linear state-space layer. The oscillator's settings do nothing to a baseline.")};

const Parameter kWidth{
    .key = "network.width",
    .label = TR("Width"),
    .initial = 64,
    .minimum = 2,
    .maximum = 512,
    .logarithmic = true,
    .help = TR("State variables in each layer. A pair is two, so an odd width is rounded up.")};

const Parameter kLayers{.key = "network.layers",
                        .label = TR("Layers"),
                        .initial = 1,
                        .minimum = 1,
                        .maximum = 4,
                        .help = TR("Recurrent layers, with a dense ReLU mix between each and the next.")};

const Parameter kEncoder{
    .key = "network.encoder",
    .label = TR("Encoder"),
    .initial = 16,
    .minimum = 0,
    .maximum = 512,
    .curved = true,
    .help = TR("ReLU units in front of the first layer. At 0 the input drives it linearly.")};

const Parameter kReadout{
    .key = "network.readout",
    .label = TR("Readout"),
    .initial = 0,
    .minimum = 0,
    .maximum = 512,
    .curved = true,
    .help = TR("ReLU units after the last layer. At 0 the output is linear in its state.")};

namespace {

/// What sets the kinds of cell apart, outside their formulas.
struct CellShape {
  int states = 1;
  int drives = 1;
  bool recurrent = true;
  std::array<const char*, kUnitWeights> unit_weights{};  ///< Their names, or null.
  int operations = 0;                                    ///< For each unit and step, without the matrix.
};

CellShape shape_of(CellKind kind, const oscillator::Cell& cell) {
  switch (kind) {
    case CellKind::Rnn:
      return {.operations = 10};
    case CellKind::Orthogonal:
      return {.unit_weights = {"threshold"}, .operations = 3};
    case CellKind::Gru:
      return {.drives = 3, .unit_weights = {"recurrent_bias"}, .operations = 38};
    case CellKind::StateSpace:
      return {2, 2, false, {"log_rate", "log_angle"}, 6};
    case CellKind::Oscillator:
      break;
  }
  return {2,
          2,
          false,
          {cell.learns_omega ? "log_omega" : nullptr, cell.learns_mu ? "log_mu" : nullptr,
           cell.learns_radius ? "log_radius" : nullptr},
          std::array{8, 16, 38, 10}.at(static_cast<size_t>(cell.integrator))};
}

}  // namespace

Network::Network(const Settings& settings)
    : task(task_shape(settings)),
      kind(settings.choice<CellKind>(kCellKind)),
      cell(settings),
      layers(static_cast<int>(settings.integer(kLayers))) {
  add_stages(static_cast<int>(settings.integer(kWidth)), static_cast<int>(settings.integer(kEncoder)),
             static_cast<int>(settings.integer(kReadout)));
  retention = retention_of(settings, layers * width);
}

Network::Network(const TaskShape& task, CellKind kind, int width) : task(task), kind(kind) {
  add_stages(width, 0, 0);
}

void Network::add_stages(int least_width, int encoder, int readout) {
  const CellShape shape = shape_of(kind, cell);
  const int units = (least_width + shape.states - 1) / shape.states;
  width = units * shape.states;

  const auto add_weights = [&](WeightBlock block) {
    const auto at = static_cast<int>(weight_count(layout));
    layout.push_back(std::move(block));
    return at;
  };
  Columns signal{1, task.inputs};
  const auto add_dense = [&](const std::string& name, Stage stage) {
    stage.in = std::exchange(signal, stage.out);
    stage.reads_input = stages.empty();
    stage.matrix_at =
        add_weights({name + "/matrix", {stage.out.size(), stage.in.size()}, {"out", "in"}, stage.scale});
    stage.bias_at = add_weights({name + "/bias", {stage.out.size()}, {"out"}, stage.scale});
    if (stage.reads_out) stage.first_step = task.first_scored;
    stages.push_back(stage);
  };
  const auto add_cell = [&](const std::string& name, int layer) {
    Stage stage{.is_cell = true, .in = signal, .out = {shape.states, units}, .layer = layer};
    stage.orthogonal = kind == CellKind::Orthogonal;
    if (stage.orthogonal) {
      // At the common pace, a step would turn every mode's phase through radians by the sequence's end.
      stage.matrix_at = add_weights({name + "/skew", {skew_entries(units)}, {"entry"}, 0.1F});
    } else if (shape.recurrent) {
      stage.matrix_at = add_weights({name + "/recurrent", {signal.size(), units}, {"out", "in"}});
    }
    for (int i = 0; i < kUnitWeights; ++i) {
      if (shape.unit_weights[i] == nullptr) continue;
      stage.unit_weights_at[i] = add_weights({name + "/" + shape.unit_weights[i], {units}, {"unit"}});
    }
    signal = stage.out;
    cell_stages.push_back(stages.size());
    stages.push_back(stage);
  };

  if (encoder > 0) add_dense("encoder", {.out = {1, encoder}, .rectified = true});
  for (int layer = 0; layer < layers; ++layer) {
    const std::string name = fmt::format("layer{}", layer);
    if (layer > 0) add_dense(name + "/mix", {.out = {1, width}, .rectified = true});
    // A slow pair adds its drive up over the whole sequence. Layer upon layer, that would swamp the ReLUs.
    const bool sums_sums = kind == CellKind::Oscillator && layer > 0;
    const float scale = sums_sums ? std::min(1.0F, 10 / (cell.h * static_cast<float>(task.steps))) : 1;
    add_dense(name + "/drive", {.out = {shape.drives, units}, .scale = scale});
    add_cell(name, layer);
  }
  if (readout > 0) add_dense("readout", {.out = {1, readout}, .reads_out = true, .rectified = true});
  add_dense("output", {.out = {1, task.outputs}, .reads_out = true});
}

std::array<float, kUnitWeights> Network::unit_scales(int unit) const {
  if (kind != CellKind::Oscillator) return {1, 1, 1};
  return {cell.frequency(unit, width / 2), cell.mu, cell.radius};
}

double Network::operations() const {
  double total = 0;
  for (const Stage& stage : stages) {
    const int pointwise = stage.is_cell ? shape_of(kind, cell).operations * stage.out.units : 0;
    total += static_cast<double>(stage.map().operations() + pointwise) * (task.steps - stage.first_step);
  }
  return total;
}

Text cell_title(CellKind kind) {
  return std::array{TR("Van der Pol cell"), TR("vanilla RNN"), TR("orthogonal RNN"), TR("GRU"),
                    TR("state-space layer")}
      .at(static_cast<size_t>(kind));
}

}  // namespace reclab::sequence
