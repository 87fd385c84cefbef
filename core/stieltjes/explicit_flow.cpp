#include <numeric>

#include "core/stieltjes/flow.h"
#include "core/stieltjes/kernels.h"

namespace reclab::stieltjes {
namespace {

/// Each step gathers the rows that still have time to cover, so that a short wait never pays for a long one.
template <class Scalar>
class ExplicitFlow final : public Flow<Scalar> {
 public:
  ExplicitFlow(const Packed<Scalar>& packed, int rows, bool goes_back, sequence::Arena<Scalar>& arena)
      : packed_(packed),
        units_(padded(packed.stack.width)),
        adapts_(packed.stack.method == Method::Adaptive),
        goes_back_(goes_back),
        stages_(adapts_ ? std::span<const Stage>(kRalston) : kEuler) {
    for (Scalar** buffer : {&end_, &error_}) arena.reserve(*buffer, rows * units_);
    arena.reserve(state_flows_, stages_.size() * rows * units_);
  }

  void forward(const Stretch<Scalar>& stretch, std::span<Effort> efforts) override {
    std::copy_n(stretch.before, efforts.size() * units_, stretch.after);
    std::ranges::fill(efforts, Effort());
    controls_.clear();
    for (const Transition& transition : stretch.transitions)
      controls_.emplace_back(transition.duration, transition.steps,
                             adapts_ ? packed_.stack.step_tolerance : 0);
    stretch_starts_.push_back(steps_.size());
    while (const std::optional<Step> step = gather(stretch)) {
      for (size_t stage = 0; stage < stages_.size(); ++stage) {
        const Explicit<Scalar> at = stage_of(stretch, *step, stage);
        Scalar* start = &tape_.states[place(*step, 0)];
        Scalar* next = stage + 1 < stages_.size() ? &tape_.states[place(*step, stage + 1)] : nullptr;
        multiply(recurrence(stretch).ahead(at.rows, at.state, at.goal));
        apply(TakeStage<Scalar>{at, stretch.drive, start, next, end_, adapts_ ? error_ : nullptr});
      }
      for (int row = 0; row < step->rows; ++row) {
        const int member = members_[step->first + row];
        ++efforts[member].steps;
        efforts[member].evaluations += static_cast<int>(stages_.size());
        if (controls_[member].rejects(adapts_ ? error_of(row) : 0)) {
          lengths_[step->first + row] = 0;
        } else {
          std::copy_n(end_ + row * units_, units_, stretch.after + member * units_);
        }
      }
      if (goes_back_) {
        steps_.push_back(*step);
      } else {
        members_.clear();
        lengths_.clear();
      }
    }
  }

  // A step's length is taken as given, which is usual for an adaptive method.
  void backward(const Stretch<Scalar>& stretch, Scalar* carry, Scalar* drive_flow, Scalar* gradient,
                std::span<Effort> efforts) override {
    std::ranges::fill(efforts, Effort());
    std::fill_n(drive_flow, efforts.size() * units_, 0);
    Scalar* rate_gradient =
        gradient + packed_.maps[packed_.stack.layers[stretch.layer].field->log_rate].bias_gradient_at();
    const size_t first = stretch_starts_.back();
    stretch_starts_.pop_back();
    for (size_t summed_from = place(steps_.back(), stages_.size()); steps_.size() > first;
         steps_.pop_back()) {
      const Step& step = steps_.back();
      const auto flow_of = [&](size_t stage) {
        return stage < stages_.size() ? state_flows_ + stage * step.rows * units_ : nullptr;
      };
      for (size_t stage = stages_.size(); stage-- > 0;) {
        const Explicit<Scalar> at = stage_of(stretch, step, stage);
        apply(StageBack<Scalar>{at, carry, flow_of(stage + 1), flow_of(stage), drive_flow, rate_gradient});
        multiply(recurrence(stretch).back(at.rows, at.goal, flow_of(stage), flow_of(stage)));
      }
      for (size_t stage = 0; stage < stages_.size(); ++stage)
        apply(Scatter<Scalar>{stage_of(stretch, step, stage), flow_of(stage), carry});
      // W's gradient is summed over many rows at once, while they are still in the first-level cache.
      const size_t at = place(step, 0);
      const auto rows = static_cast<int>((summed_from - at) / units_);
      if (rows < 32 && steps_.size() > first + 1) continue;
      recurrence(stretch).add_gradient(rows, &tape_.states[at], &tape_.goals[at], gradient);
      summed_from = at;
    }
  }

  [[nodiscard]] size_t tape_bytes() const override {
    return members_.size() * (sizeof(int) + sizeof(Scalar) * (1 + 2 * stages_.size() * units_));
  }

 private:
  struct Step {
    size_t first = 0;  ///< In `members_` and `lengths_`.
    int rows = 0;
  };

  /// [step, stage, row, unit]. It outlasts a rollout, so that it seldom has to grow.
  struct Tape {
    Aligned<Scalar> states;
    Aligned<Scalar> goals;
  };

  static Tape& tape_of_thread() {
    thread_local Tape tape;
    return tape;
  }

  [[nodiscard]] const sequence::PackedLinear<Scalar>& recurrence(const Stretch<Scalar>& stretch) const {
    return packed_.maps[packed_.stack.layers[stretch.layer].field->state];
  }

  [[nodiscard]] size_t place(const Step& step, size_t stage) const {
    return (step.first * stages_.size() + stage * step.rows) * units_;
  }

  [[nodiscard]] Explicit<Scalar> stage_of(const Stretch<Scalar>& stretch, const Step& step,
                                          size_t stage) const {
    return {step.rows,
            units_,
            stages_[stage],
            &members_[step.first],
            &lengths_[step.first],
            packed_.rates[stretch.layer].data(),
            &tape_.states[place(step, stage)],
            &tape_.goals[place(step, stage)]};
  }

  std::optional<Step> gather(const Stretch<Scalar>& stretch) {
    Step step{members_.size()};
    for (int row = 0; row < std::ssize(controls_); ++row) {
      if (controls_[row].step() == 0) continue;
      members_.push_back(row);
      lengths_.push_back(static_cast<Scalar>(controls_[row].step()));
      ++step.rows;
    }
    if (step.rows == 0) return std::nullopt;
    if (const size_t size = place(step, stages_.size()); tape_.states.size() < size) {
      tape_.states.resize(size);
      tape_.goals.resize(size);
    }
    for (int row = 0; row < step.rows; ++row)
      std::copy_n(stretch.after + members_[step.first + row] * units_, units_,
                  &tape_.states[place(step, 0) + row * units_]);
    return step;
  }

  [[nodiscard]] double error_of(int row) const {
    const Scalar* error = error_ + row * units_;
    return std::sqrt(std::transform_reduce(error, error + units_, error, Scalar{0}) / packed_.stack.width);
  }

  const Packed<Scalar>& packed_;
  int units_;
  bool adapts_;
  bool goes_back_;
  std::span<const Stage> stages_;
  Tape& tape_ = tape_of_thread();
  std::vector<StepControl<double>> controls_;
  std::vector<Step> steps_;
  std::vector<size_t> stretch_starts_;  ///< For each stretch, the steps before it.
  std::vector<int> members_;
  std::vector<Scalar> lengths_;  ///< 0 for a step that was not taken.
  Scalar *end_ = nullptr, *error_ = nullptr, *state_flows_ = nullptr;
};

}  // namespace

template <class Scalar>
std::unique_ptr<Flow<Scalar>> make_explicit_flow(const Packed<Scalar>& packed, int rows, bool goes_back,
                                                 sequence::Arena<Scalar>& arena) {
  return std::make_unique<ExplicitFlow<Scalar>>(packed, rows, goes_back, arena);
}

template std::unique_ptr<Flow<float>> make_explicit_flow(const Packed<float>&, int, bool,
                                                         sequence::Arena<float>&);
template std::unique_ptr<Flow<double>> make_explicit_flow(const Packed<double>&, int, bool,
                                                          sequence::Arena<double>&);

}  // namespace reclab::stieltjes
