#include "core/stieltjes/rollout.h"

#include <utility>

#include "core/sequence/loss.h"

namespace reclab::stieltjes {

template <class Scalar>
Rollout<Scalar>::Rollout(const Packed<Scalar>& packed, std::span<const Schedule> schedules, bool goes_back)
    : packed_(packed),
      stack_(packed.stack),
      schedules_(schedules),
      rows_(static_cast<int>(schedules.size())),
      layers_(static_cast<int>(stack_.layers.size())),
      units_(padded(stack_.width)),
      order_(rows_),
      row_of_(rows_),
      work_(rows_),
      efforts_(rows_) {
  line_up();
  const int inputs = stack_.task.shape.inputs;
  const size_t block = static_cast<size_t>(rows_) * units_;
  size_t kept = 0;
  for (const Front& front : fronts_) kept += front.rows * ((front.flows ? 1 : 0) + (front.jumps ? 1 : 0));
  Scalar* tape = nullptr;
  sequence::Arena<Scalar> arena;
  arena.reserve(tape, kept * layers_ * units_);
  arena.reserve(inputs_, transitions_.size() * inputs);
  for (Scalar** buffer : {&starts_, &carries_}) arena.reserve(*buffer, layers_ * block);
  for (Scalar** buffer : {&ends_, &cleared_}) arena.reserve(*buffer, block);
  for (Scalar** buffer : {&drive_, &mixed_}) arena.reserve(*buffer, 3 * block);
  for (Scalar** buffer : {&outputs_, &output_flow_})
    arena.reserve(*buffer, rows_ * padded(stack_.task.shape.outputs));
  arena.reserve(strengths_, rows_);
  if (stack_.method == Method::Implicit) {
    flow_ = make_implicit_flow(packed, rows_, arena);
    arena.reserve(saved_gradient_, goes_back ? packed.maps.gradient_size() : 0);
  } else if (stack_.method != Method::Gru) {
    flow_ = make_explicit_flow(packed, rows_, goes_back, arena);
  }
  arena_bytes_ = arena.place();

  for (Scalar* buffer : {starts_, carries_}) std::fill_n(buffer, layers_ * block, 0);
  place_states(tape);
  Scalar* to = inputs_;
  for (size_t index = 0; index < fronts_.size(); ++index) {
    for (int row = 0; row < fronts_[index].rows; ++row)
      to = std::copy_n(&schedules[order_[row]].inputs[index * inputs], inputs, to);
  }
}

template <class Scalar>
void Rollout<Scalar>::line_up() {
  const auto length = [&](int sequence) { return schedules_[sequence].transitions.size(); };
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, std::greater(), length);
  for (int row = 0; row < rows_; ++row) row_of_[order_[row]] = row;
  fronts_.resize(length(order_.front()));
  transitions_.reserve(fronts_.size() * rows_);
  for (size_t index = 0; index < fronts_.size(); ++index) {
    Front& front = fronts_[index];
    for (front.first = transitions_.size(); front.rows < rows_ && length(order_[front.rows]) > index;
         ++front.rows) {
      const Transition& transition =
          transitions_.emplace_back(schedules_[order_[front.rows]].transitions[index]);
      front.flows = front.flows || transition.duration > 0;
      front.jumps = front.jumps || transition.strength > 0 || transition.resets;
    }
  }
}

template <class Scalar>
void Rollout<Scalar>::place_states(Scalar* tape) {
  for (int index = 0; index < std::ssize(fronts_); ++index) {
    const Front& front = fronts_[index];
    const auto take = [&] { return std::exchange(tape, tape + front.rows * units_); };
    for (int layer = 0; layer < layers_; ++layer) {
      Scalar* before = index == 0 ? start(layer) : states(index - 1, layer).after;
      Scalar* flowed = front.flows ? take() : before;
      states_.push_back({before, flowed, front.jumps ? take() : flowed});
    }
  }
}

template <class Scalar>
const Scalar* Rollout<Scalar>::input(int transition, int layer) const {
  return layer == 0 ? inputs_ + fronts_[transition].first * stack_.task.shape.inputs
                    : states(transition, layer - 1).after;
}

template <class Scalar>
Stretch<Scalar> Rollout<Scalar>::stretch(int transition, int layer) {
  const Front& front = fronts_[transition];
  multiply(
      packed_.maps[stack_.layers[layer].field->input].ahead(front.rows, input(transition, layer), drive_));
  return {layer, transitions_of(front), drive_, states(transition, layer).before,
          states(transition, layer).flowed};
}

template <class Scalar>
void Rollout<Scalar>::clear_reset_rows(int transition, Scalar* rows) const {
  for (const Transition& one : transitions_of(fronts_[transition])) {
    if (one.resets) std::fill_n(rows, units_, 0);
    rows += units_;
  }
}

template <class Scalar>
Leap<Scalar> Rollout<Scalar>::leap(int transition, int layer) {
  const Front& front = fronts_[transition];
  const Scalar* before = states(transition, layer).flowed;
  if (std::ranges::any_of(transitions_of(front), &Transition::resets)) {
    std::copy_n(before, front.rows * units_, cleared_);
    clear_reset_rows(transition, cleared_);
    before = cleared_;
  }
  if (const auto& jump = stack_.layers[layer].jump) {
    std::ranges::transform(transitions_of(front), strengths_, &Transition::strength);
    multiply(packed_.maps[jump->input].ahead(front.rows, input(transition, layer), drive_));
    multiply(packed_.maps[jump->state].ahead(front.rows, before, mixed_));
  }
  return {front.rows, units_, strengths_, before, drive_, mixed_, states(transition, layer).after};
}

template <class Scalar>
void Rollout<Scalar>::forward(const std::function<void(int, int, std::span<const Effort>)>& observe) {
  for (int index = 0; index < std::ssize(fronts_); ++index) {
    const Front& front = fronts_[index];
    const std::span efforts = std::span(efforts_).first(front.rows);
    for (int layer = 0; layer < layers_; ++layer) {
      std::ranges::fill(efforts, Effort());
      if (front.flows) flow_->forward(stretch(index, layer), efforts);
      if (observe) observe(index, layer, efforts);
      for (int row = 0; row < front.rows; ++row) {
        Work& work = work_[row];
        work.flows += efforts[row].steps > 0 ? 1 : 0;
        work.steps += efforts[row].steps;
        work.evaluations += efforts[row].evaluations;
        work.jumps += transitions_[front.first + row].strength > 0 ? 1 : 0;
        work.rescues += efforts[row].outcome == Outcome::Rescued ? 1 : 0;
        work.failed = work.failed || efforts[row].outcome == Outcome::Failed;
      }
      if (!front.jumps) continue;
      const Leap<Scalar> jump = leap(index, layer);
      if (stack_.layers[layer].jump) {
        apply(jump);
      } else {
        std::copy_n(jump.before, front.rows * units_, jump.after);
      }
    }
  }
  for (int row = 0; row < rows_; ++row) {
    const auto length = static_cast<int>(schedules_[order_[row]].transitions.size());
    const Scalar* last = length == 0 ? start(layers_ - 1) : states(length - 1, layers_ - 1).after;
    std::copy_n(last + row * units_, units_, ends_ + row * units_);
  }
  multiply(packed_.maps[stack_.output].ahead(rows_, ends_, outputs_));
}

template <class Scalar>
std::span<const Scalar> Rollout<Scalar>::outputs(int sequence) const {
  const int count = stack_.task.shape.outputs;
  return {outputs_ + row_of_[sequence] * padded(count), static_cast<size_t>(count)};
}

template <class Scalar>
double Rollout<Scalar>::score(Scalar share) {
  return sequence::score_rows(
      stack_.task.shape, rows_, outputs_, [&](int row) { return schedules_[order_[row]].target.data(); },
      share, output_flow_);
}

template <class Scalar>
void Rollout<Scalar>::differentiate(Scalar* gradient) {
  const bool solves = stack_.method == Method::Implicit;
  const int outputs = padded(stack_.task.shape.outputs);
  const auto failures = [&] { return std::ranges::count_if(work_, &Work::failed); };
  if (solves) std::copy_n(gradient, packed_.maps.gradient_size(), saved_gradient_);
  // A solve that fails on the way back has already added a part of its sequence, so all go back again without
  // it.
  for (ptrdiff_t known = -1; known < failures();) {
    if (std::exchange(known, failures()) >= 0)
      std::copy_n(saved_gradient_, packed_.maps.gradient_size(), gradient);
    for (int row = 0; row < rows_; ++row) {
      if (work_[row].failed) std::fill_n(output_flow_ + row * outputs, outputs, 0);
    }
    std::fill_n(carries_, layers_ * rows_ * units_, 0);
    packed_.maps[stack_.output].add_gradient(rows_, ends_, output_flow_, gradient);
    multiply(packed_.maps[stack_.output].back(rows_, output_flow_, carry(layers_ - 1)));
    backward(gradient);
  }
}

template <class Scalar>
void Rollout<Scalar>::input_back(const Linear& map, int transition, int layer, const Scalar* flow,
                                 Scalar* gradient) {
  const int rows = fronts_[transition].rows;
  packed_.maps[map].add_gradient(rows, input(transition, layer), flow, gradient);
  if (layer > 0) multiply(packed_.maps[map].back(rows, flow, carry(layer - 1), carry(layer - 1)));
}

template <class Scalar>
void Rollout<Scalar>::backward(Scalar* gradient) {
  for (auto index = static_cast<int>(fronts_.size()) - 1; index >= 0; --index) {
    const Front& front = fronts_[index];
    for (int layer = layers_ - 1; layer >= 0; --layer) {
      const auto& [field, jump] = stack_.layers[layer];
      if (front.jumps && jump) {
        const Leap<Scalar> ahead = leap(index, layer);
        apply(LeapBack<Scalar>{ahead, carry(layer)});
        multiply(packed_.maps[jump->state].back(front.rows, mixed_, carry(layer), carry(layer)));
        packed_.maps[jump->state].add_gradient(front.rows, ahead.before, mixed_, gradient);
        input_back(jump->input, index, layer, drive_, gradient);
      }
      clear_reset_rows(index, carry(layer));
      if (!front.flows) continue;
      const std::span efforts = std::span(efforts_).first(front.rows);
      flow_->backward(stretch(index, layer), carry(layer), mixed_, gradient, efforts);
      input_back(field->input, index, layer, mixed_, gradient);
      for (int row = 0; row < front.rows; ++row)
        work_[row].failed = work_[row].failed || efforts[row].outcome == Outcome::Failed;
    }
  }
}

template class Rollout<float>;
template class Rollout<double>;

}  // namespace reclab::stieltjes
