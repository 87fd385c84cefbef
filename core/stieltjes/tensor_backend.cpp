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

/// A batch going through a stack with every iterate in the graph. States are [sample, unit]. So that the host
/// never waits for the device, each solve or adaptive stretch gets `allowance` iterations, and those after it
/// has ended change nothing.
class Unrolled {
 public:
  Unrolled(const Stack& stack, Tensor weights, std::span<const Sequence> sequences, int allowance)
      : stack_(stack),
        weights_(std::move(weights)),
        device_(weights_.is_cuda() ? Device::Cuda : Device::Cpu),
        allowance_(allowance) {
    size_t longest = 0;
    for (const Sequence& sequence : sequences)
      longest = std::max(longest, schedules_.emplace_back(stack, sequence).transitions.size());
    const int inputs = stack.task.shape.inputs;
    std::vector<Tensor> states(stack.layers.size(), weights_.new_zeros({std::ssize(sequences), stack.width}));
    failed = weights_.new_zeros({std::ssize(sequences), 1}, at::kBool);
    cut_short = weights_.new_zeros({}, at::kBool);
    evaluations = weights_.new_zeros({}, at::kLong);
    std::vector<float> given;
    for (Schedule& schedule : schedules_) {
      schedule.transitions.resize(longest);
      schedule.inputs.resize(longest * inputs);
      given.insert(given.end(), schedule.inputs.begin(), schedule.inputs.end());
    }
    const Tensor all_inputs =
        to_tensor(given, {std::ssize(sequences), static_cast<int64_t>(longest), inputs}, device_)
            .to(weights_.dtype());
    durations_ = columns(&Transition::duration);
    steps_ = columns(&Transition::steps);
    strengths_ = columns(&Transition::strength).to(weights_.dtype());
    kept_ = 1 - columns(&Transition::resets).to(weights_.dtype());
    for (int index = 0; index < all_inputs.size(1); ++index) {
      Tensor input = all_inputs.select(1, index);
      for (size_t layer = 0; layer < states.size(); ++layer)
        input = states[layer] = transition(stack.layers[layer], index, states[layer], input);
    }
    outputs = TensorLinear(stack.output, weights_)(states.back()).unsqueeze(1);
  }

  Tensor outputs;    ///< [sample, 1, output].
  Tensor failed;     ///< [sample, 1].
  Tensor cut_short;  ///< Whether the allowance was too small somewhere.
  Tensor evaluations;
  double flows = 0;

 private:
  /// [transition, sample, 1], in doubles.
  [[nodiscard]] Tensor columns(auto Transition::* member) const {
    std::vector<double> values;
    for (const Schedule& schedule : schedules_) {
      for (const Transition& transition : schedule.transitions) values.push_back(transition.*member);
    }
    return to_tensor(values, {std::ssize(schedules_), std::ssize(schedules_.front().transitions), 1}, device_)
        .transpose(0, 1);
  }

  Tensor transition(const Layer& layer, int index, Tensor state, const Tensor& input) {
    if (layer.field) {
      const Tensor drive = TensorLinear(layer.field->input, weights_)(input);
      const Tensor rate = sequence::bias_of(layer.field->log_rate, weights_).exp();
      ++flows;
      state = stack_.method == Method::Implicit
                  ? solved(layer.field->state, drive, durations_[index].to(weights_.dtype()) * rate, state)
                  : stepped(layer.field->state, drive, rate, index, state);
    }
    state = state * kept_[index];
    if (!layer.jump) return state;
    formulas::Unit<formulas::GruCell, Tensor> unit{.state = {state}, .coefficients = {state.new_zeros({1})}};
    std::ranges::move(TensorLinear(layer.jump->input, weights_)(input).chunk(3, 1), unit.drive.begin());
    std::ranges::move(TensorLinear(layer.jump->state, weights_)(state).chunk(3, 1), unit.mixed.begin());
    return formulas::relaxed(state, formulas::GruCell().step(unit)[0], strengths_[index]);
  }

  Tensor solved(const Linear& recurrence, const Tensor& drive, const Tensor& reach, const Tensor& before) {
    const Solver& solver = stack_.solver;
    const TensorLinear mix(recurrence, weights_);
    const auto step = formulas::ImplicitStep<Tensor>::over(reach);
    const Tensor tolerance = solver.tolerance_over(reach.detach().max());
    const int most = solver.most_iterations * (solver.rescues && !solver.newton ? 2 : 1);
    Tensor state = before;
    Tensor going = cut_short.new_ones({});
    Tensor open;
    for (int iteration = 1; iteration <= std::min(most, allowance_); ++iteration) {
      const Tensor goal = (mix(state) + drive).tanh();
      Tensor correction = state - step.swept(before, goal);
      open = going & ~(root_mean_square(correction) <= tolerance);
      if (solver.newton || iteration > solver.most_iterations) {
        const Tensor identity = state.new_ones({stack_.width}).diag();
        const Tensor jacobian =
            identity - step.gain(goal).unsqueeze(2) * sequence::matrix_of(recurrence, weights_);
        correction = std::get<0>(at::linalg_solve_ex(jacobian, correction.unsqueeze(2))).squeeze(2);
      }
      state = at::where(going, state - (1 - solver.damping) * correction, state);
      evaluations = evaluations + going;
      if (iteration >= solver.least_iterations) going = open.any();
    }
    if (allowance_ < most) cut_short = cut_short | going;
    failed = failed | open;
    return state;
  }

  Tensor stepped(const Linear& recurrence, const Tensor& drive, const Tensor& rate, int index, Tensor state) {
    const bool adapts = stack_.method == Method::Adaptive;
    const TensorLinear mix(recurrence, weights_);
    const auto stages = adapts ? std::span<const Stage>(kRalston) : kEuler;
    StepControl<Tensor> control(durations_[index], steps_[index], adapts ? stack_.step_tolerance : 0);
    int steps = adapts ? allowance_ : 0;
    for (const Schedule& schedule : schedules_) steps = std::max(steps, schedule.transitions[index].steps);
    for (; steps > 0; --steps) {
      const Tensor length = control.step().to(weights_.dtype());
      Tensor point = state;
      Tensor end = state;
      Tensor error = at::zeros_like(state);
      for (const Stage& stage : stages) {
        const Tensor change = length * formulas::velocity(point, (mix(point) + drive).tanh(), rate);
        point = state + stage.ahead * change;
        end = end + stage.weight * change;
        error = error + stage.error * change;
      }
      evaluations = evaluations + (length > 0).any() * std::ssize(stages);
      state = at::where(control.rejects(root_mean_square(error).to(at::kDouble)), state, end);
    }
    if (adapts) cut_short = cut_short | (control.step() > 0).any();
    return state;
  }

  const Stack& stack_;
  Tensor weights_;
  Device device_;
  int allowance_;
  std::vector<Schedule> schedules_;
  Tensor durations_, steps_, strengths_, kept_;
};

/// Again with twice the allowance, until that is enough.
Unrolled unroll(const Stack& stack, const Tensor& weights, std::span<const Sequence> sequences) {
  for (int allowance = std::max(4, stack.solver.least_iterations);; allowance *= 2) {
    Unrolled unrolled(stack, weights, sequences, allowance);
    if (!unrolled.cut_short.item<bool>()) return unrolled;
  }
}

/// The loss, with no gradient from the sequences that failed.
Tensor loss_of(const Stack& stack, const Unrolled& unrolled, std::span<const Sequence> sequences,
               Device device) {
  const TaskShape& task = stack.task.shape;
  const Tensor targets = sequence::stacked(sequences, &Sequence::targets, task.target_size(), device);
  return sequence::task_loss(
      task, unrolled.outputs.detach().where(unrolled.failed.unsqueeze(2), unrolled.outputs), targets);
}

Answers answer(const Stack& stack, std::span<const float> weights, const Batch& batch, Device device,
               std::span<float> gradient) {
  Answers answers = sequence::room_for_answers(stack.task.shape, batch.size);
  const std::vector<Sequence> sequences = draw_samples(stack.task.shape, batch, 0, batch.size, answers);
  const Tensor leaves = weights_to_tensor(weights, device).requires_grad_(!gradient.empty());
  const Unrolled unrolled = unroll(stack, leaves, sequences);
  const Tensor loss = loss_of(stack, unrolled, sequences, device);
  sequence::write_gradient(loss, leaves, gradient);
  sequence::record_outputs(stack.task.shape, unrolled.outputs, loss, answers);
  answers.readings =
      readings_of({.iterations = unrolled.evaluations.item<double>() / std::max(1.0, unrolled.flows),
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
  const Unrolled unrolled = unroll(stack, leaves, sequences);
  const Tensor loss = loss_of(stack, unrolled, sequences, Device::Cpu);
  loss.backward();
  shared.copy_(leaves.grad());
  result.loss = loss.item<double>();
  result.converged = !unrolled.failed.any().item<bool>();
  return result;
}

}  // namespace

const TensorPath kStieltjesTensorPath{answer, precise_autograd};

}  // namespace reclab::stieltjes
