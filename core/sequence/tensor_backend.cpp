#include "core/baselines/cayley.h"
#include "core/sequence/backend.h"
#include "core/sequence/cells-inl.h"
#include "core/sequence/tensors.h"

namespace reclab::sequence {
namespace {

using at::Tensor;
namespace formulas = reclab::HWY_NAMESPACE;

/// A network on tensors. What passes between its stages is [step, sample, column].
class TensorNetwork {
 public:
  TensorNetwork(const Network& network, Tensor weights, Device device)
      : network_(network), weights_(std::move(weights)), device_(device) {}

  [[nodiscard]] Tensor outputs(Tensor signal) const {
    for (const Stage& stage : network_.stages) {
      if (stage.is_cell) {
        signal = formulas::with_cell(network_, [&](const auto& cell) { return scan(cell, stage, signal); });
        continue;
      }
      const int64_t steps = network_.task.steps - stage.first_step;
      signal = TensorLinear(stage.map(), weights_)(signal.narrow(0, signal.size(0) - steps, steps));
      if (stage.rectified) signal = signal.relu();
    }
    return signal;
  }

 private:
  /// [target, source].
  [[nodiscard]] Tensor matrix(const Stage& stage) const {
    if (!stage.orthogonal) return matrix_of(stage.map(), weights_);
    const int64_t sources = stage.out.units;
    const Tensor places = at::triu_indices(sources, sources, 1, weights_.options().dtype(at::kLong));
    const Tensor upper = weights_.new_zeros({sources * sources})
                             .scatter(0, places[0] * sources + places[1],
                                      weights_.narrow(0, stage.matrix_at, skew_entries(stage.out.units)))
                             .reshape({sources, sources});
    const Tensor identity = weights_.new_ones({sources}, at::kDouble).diag();
    // `inverse` would wait for the device, to look for a singular matrix. This one never is.
    return (2 * std::get<0>(at::linalg_inv_ex(identity + upper - upper.t())) - identity).to(at::kFloat);
  }

  template <class Cell>
  [[nodiscard]] auto coefficients(const Cell& cell, const Stage& stage) const {
    const int64_t units = stage.out.units;
    std::array<Tensor, kUnitWeights> learned;
    std::array<Tensor, kUnitWeights> scales;
    for (int i = 0; i < kUnitWeights; ++i) {
      const int at = stage.unit_weights_at[i];
      learned[i] = at == kAbsent ? weights_.new_zeros({units}) : weights_.narrow(0, at, units);
      std::vector<float> scale(units);
      for (int unit = 0; unit < units; ++unit) scale[unit] = network_.unit_scales(unit)[i];
      scales[i] = to_tensor(scale, {units}, device_);
    }
    return cell.coefficients(learned, scales);
  }

  template <class Cell>
  [[nodiscard]] Tensor scan(const Cell& cell, const Stage& stage, const Tensor& drives) const {
    const auto split = [](const Tensor& row, auto& parts) {
      std::ranges::move(row.chunk(std::ssize(parts), 1), parts.begin());
    };
    formulas::Unit<Cell, Tensor> unit{.coefficients = coefficients(cell, stage)};
    unit.state.fill(drives.new_zeros({drives.size(1), stage.out.units}));
    unit.state[0] = unit.state[0] + network_.start();
    const Tensor recurrent = Cell::kRecurrent ? matrix(stage).t() : Tensor();
    const Tensor kept =
        network_.retention.empty()
            ? Tensor()
            : to_tensor(network_.retention, {network_.layers, stage.out.parts, stage.out.units},
                        device_)[stage.layer];
    std::vector<Tensor> states;
    for (const Tensor& drive : drives.unbind(0)) {
      split(drive, unit.drive);
      if (network_.is_forced() && stage.layer == 0)
        unit.drive.back() = unit.drive.back() + network_.cell.forcing(static_cast<int>(states.size()));
      if constexpr (Cell::kRecurrent) split(at::matmul(unit.state[0], recurrent), unit.mixed);
      unit.state = cell.step(unit);
      for (int part = 0; kept.defined() && part < stage.out.parts; ++part)
        unit.state[part] = unit.state[part] * kept[part];
      states.push_back(at::cat(unit.state, 1));
    }
    return at::stack(states);
  }

  const Network& network_;
  Tensor weights_;
  Device device_;
};

class TensorBackend final : public Backend {
 public:
  explicit TensorBackend(Device device) : device_(device) {}

  Answers answer(const Network& network, std::span<const float> weights, const Batch& batch,
                 std::span<float> gradient) override {
    const TaskShape& task = network.task;
    Answers answers = room_for_answers(task, batch.size);
    const std::vector<Sequence> sequences = draw_samples(task, batch, 0, batch.size, answers);
    const Tensor leaves = weights_to_tensor(weights, device_).requires_grad_(!gradient.empty());
    const Tensor inputs = stacked(sequences, &Sequence::inputs, task.inputs, device_);
    const Tensor outputs =
        TensorNetwork(network, leaves, device_).outputs(inputs.transpose(0, 1)).transpose(0, 1);
    const Tensor loss =
        task_loss(task, outputs, stacked(sequences, &Sequence::targets, task.target_size(), device_));
    write_gradient(loss, leaves, gradient);
    record_outputs(task, outputs, loss, answers);
    return answers;
  }

 private:
  Device device_;
};

}  // namespace

const TensorPath kNetworkTensorPath{
    [](Device device) -> std::unique_ptr<Backend> { return std::make_unique<TensorBackend>(device); }};

}  // namespace reclab::sequence
