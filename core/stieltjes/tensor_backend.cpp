#include "core/sequence/cells-inl.h"
#include "core/sequence/tensors.h"
#include "core/stieltjes/backend.h"
#include "core/stieltjes/formulas-inl.h"
#include "core/stieltjes/schedule.h"
#include "core/stieltjes/tableau.h"

namespace reclab::stieltjes {
namespace {

using at::Tensor;
using sequence::TensorLinear;
namespace formulas = reclab::HWY_NAMESPACE;

Tensor root_mean_square(const Tensor& rows) { return rows.detach().square().mean(1, true).sqrt(); }

/// A batch going through a stack with every iterate in the graph. States are [sample, unit].
class Unrolled {
 public:
  Unrolled(const Stack& stack, Tensor weights, std::span<const Sequence> sequences)
      : stack_(stack), weights_(std::move(weights)) {
    size_t longest = 0;
    for (const Sequence& sequence : sequences)
      longest = std::max(longest, schedules_.emplace_back(stack, sequence).transitions.size());
    const int inputs = stack.task.shape.inputs;
    std::vector<Tensor> states(stack.layers.size(), weights_.new_zeros({std::ssize(sequences), stack.width}));
    failed = column([](size_t) { return 0; }) > 0;
    for (Schedule& schedule : schedules_) {
      schedule.transitions.resize(longest);
      schedule.inputs.resize(longest * inputs);
    }
    for (size_t index = 0; index < longest; ++index) {
      std::vector<float> given;
      for (const Schedule& schedule : schedules_)
        given.insert(given.end(), &schedule.inputs[index * inputs],
                     &schedule.inputs[index * inputs] + inputs);
      Tensor input = to_tensor(given, {std::ssize(sequences), inputs}, Device::Cpu).to(weights_.options());
      for (size_t layer = 0; layer < states.size(); ++layer)
        input = states[layer] = transition(stack.layers[layer], index, states[layer], input);
    }
    outputs = TensorLinear(stack.output, weights_)(states.back()).unsqueeze(1);
  }

  Tensor outputs;  ///< [sample, 1, output].
  Tensor failed;   ///< [sample, 1].
  double flows = 0;
  double evaluations = 0;

 private:
  template <class Entry>
  [[nodiscard]] Tensor column(const Entry& entry) const {
    std::vector<double> values(schedules_.size());
    for (size_t row = 0; row < values.size(); ++row) values[row] = entry(row);
    return at::from_blob(values.data(), {std::ssize(values), 1}, at::kDouble)
        .to(weights_.options(), false, true);
  }

  Tensor transition(const Layer& layer, size_t index, Tensor state, const Tensor& input) {
    const auto of_rows = [&](auto member) {
      return column([&](size_t row) { return schedules_[row].transitions[index].*member; });
    };
    if (layer.field) {
      const Tensor drive = TensorLinear(layer.field->input, weights_)(input);
      const Tensor rate = sequence::bias_of(layer.field->log_rate, weights_).exp();
      ++flows;
      state = stack_.method == Method::Implicit
                  ? solved(layer.field->state, drive, of_rows(&Transition::duration) * rate, state)
                  : stepped(layer.field->state, drive, rate, index, state);
    }
    state = state * (1 - of_rows(&Transition::resets));
    if (!layer.jump) return state;
    formulas::Unit<formulas::GruCell, Tensor> unit{.state = {state}, .coefficients = {state.new_zeros({1})}};
    std::ranges::move(TensorLinear(layer.jump->input, weights_)(input).chunk(3, 1), unit.drive.begin());
    std::ranges::move(TensorLinear(layer.jump->state, weights_)(state).chunk(3, 1), unit.mixed.begin());
    return formulas::relaxed(state, formulas::GruCell().step(unit)[0], of_rows(&Transition::strength));
  }

  Tensor solved(const Linear& recurrence, const Tensor& drive, const Tensor& reach, const Tensor& before) {
    const Solver& solver = stack_.solver;
    const TensorLinear mix(recurrence, weights_);
    const auto step = formulas::ImplicitStep<Tensor>::over(reach);
    Tensor state = before;
    Tensor open;
    for (int iteration = 1; iteration <= solver.most_iterations * (solver.rescues && !solver.newton ? 2 : 1);
         ++iteration) {
      const Tensor goal = (mix(state) + drive).tanh();
      Tensor correction = state - step.swept(before, goal);
      open =
          (root_mean_square(correction) <= solver.tolerance_over(reach.max().item<double>())).logical_not();
      if (solver.newton || iteration > solver.most_iterations) {
        const Tensor identity = state.new_ones({stack_.width}).diag();
        const Tensor jacobian =
            identity - step.gain(goal).unsqueeze(2) * sequence::matrix_of(recurrence, weights_);
        correction = at::linalg_solve(jacobian, correction.unsqueeze(2)).squeeze(2);
      }
      state = state - (1 - solver.damping) * correction;
      ++evaluations;
      if (iteration >= solver.least_iterations && !open.any().item<bool>()) break;
    }
    failed = failed.logical_or(open);
    return state;
  }

  Tensor stepped(const Linear& recurrence, const Tensor& drive, const Tensor& rate, size_t index,
                 Tensor state) {
    const bool adapts = stack_.method == Method::Adaptive;
    const TensorLinear mix(recurrence, weights_);
    std::vector<StepControl> controls;
    controls.reserve(schedules_.size());
    for (const Schedule& schedule : schedules_)
      controls.emplace_back(schedule.transitions[index].duration, schedule.transitions[index].steps,
                            adapts ? stack_.step_tolerance : 0);
    while (std::ranges::any_of(controls, [](const StepControl& control) { return control.step() > 0; })) {
      const Tensor length = column([&](size_t row) { return controls[row].step(); });
      Tensor point = state;
      Tensor end = state;
      Tensor error = at::zeros_like(state);
      for (const Stage& stage : adapts ? std::span<const Stage>(kRalston) : kEuler) {
        const Tensor change = length * formulas::velocity(point, (mix(point) + drive).tanh(), rate);
        point = state + stage.ahead * change;
        end = end + stage.weight * change;
        error = error + stage.error * change;
        ++evaluations;
      }
      const Tensor errors = adapts ? root_mean_square(error).cpu().to(at::kDouble) : Tensor();
      state = end.where(column([&](size_t row) {
                          return controls[row].take(adapts ? errors.data_ptr<double>()[row] : 0);
                        }) > 0,
                        state);
    }
    return state;
  }

  const Stack& stack_;
  Tensor weights_;
  std::vector<Schedule> schedules_;
};

/// The loss, with no gradient from the sequences that failed.
Tensor loss_of(const Stack& stack, const Unrolled& unrolled, std::span<const Sequence> sequences,
               Device device) {
  const TaskShape& task = stack.task.shape;
  const Tensor targets = sequence::stacked(sequences, &Sequence::targets, task.target_size(), device);
  return sequence::task_loss(
      task, unrolled.outputs.detach().where(unrolled.failed.unsqueeze(2), unrolled.outputs), targets);
}

}  // namespace

Answers answer_on_tensors(const Stack& stack, std::span<const float> weights, const Batch& batch,
                          Device device, std::span<float> gradient) {
  Answers answers = sequence::room_for_answers(stack.task.shape, batch.size);
  const std::vector<Sequence> sequences = draw_samples(stack.task.shape, batch, 0, batch.size, answers);
  const Tensor leaves = weights_to_tensor(weights, device).requires_grad_(!gradient.empty());
  const Unrolled unrolled(stack, leaves, sequences);
  const Tensor loss = loss_of(stack, unrolled, sequences, device);
  sequence::write_gradient(loss, leaves, gradient);
  sequence::record_outputs(stack.task.shape, unrolled.outputs, loss, answers);
  answers.readings = readings_of({.iterations = unrolled.evaluations / std::max(1.0, unrolled.flows),
                                  .unconverged = unrolled.failed.sum().item<double>() / batch.size});
  return answers;
}

Differentiated precise_autograd(const Stack& stack, std::span<const double> weights, const Batch& batch) {
  Answers answers = sequence::room_for_answers(stack.task.shape, batch.size);
  const std::vector<Sequence> sequences = draw_samples(stack.task.shape, batch, 0, batch.size, answers);
  at::set_num_threads(1);
  Differentiated result{.gradient = {weights.begin(), weights.end()}};
  const Tensor shared = at::from_blob(result.gradient.data(), {std::ssize(weights)}, at::kDouble);
  const Tensor leaves = shared.clone().requires_grad_();
  const Unrolled unrolled(stack, leaves, sequences);
  const Tensor loss = loss_of(stack, unrolled, sequences, Device::Cpu);
  loss.backward();
  shared.copy_(leaves.grad());
  result.loss = loss.item<double>();
  result.converged = !unrolled.failed.any().item<bool>();
  return result;
}

}  // namespace reclab::stieltjes
