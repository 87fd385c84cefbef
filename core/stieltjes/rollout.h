#pragma once

#include <functional>

#include "core/stieltjes/flow.h"
#include "core/stieltjes/kernels.h"

namespace reclab::stieltjes {

/// What one sequence took, summed over the layers.
struct Work {
  double flows = 0;
  double steps = 0;  ///< Of the flows: one each for the layer.
  double evaluations = 0;
  double jumps = 0;
  double rescues = 0;
  bool failed = false;  ///< A solve did not converge, or was singular.
};

/// A few sequences, each under its own clock, going through a stack side by side and back. For the layer it
/// keeps one state for each flow and jump, and nothing else. A thread may have one at a time.
template <class Scalar>
class Rollout {
 public:
  /// One layer's states in one transition, as [row, padded unit].
  struct States {
    Scalar* before = nullptr;
    Scalar* flowed = nullptr;
    Scalar* after = nullptr;
  };

  /// `schedules` must outlive it. Every state starts at 0.
  Rollout(const Packed<Scalar>& packed, std::span<const Schedule> schedules, bool goes_back);
  Rollout(const Rollout&) = delete;
  Rollout& operator=(const Rollout&) = delete;

  /// Tells `observe`, if it is set, the efforts of each layer's flow in each transition.
  void forward(const std::function<void(int transition, int layer, std::span<const Effort>)>& observe = {});
  /// The summed loss.
  double score(Scalar share);
  /// Adds `share` times the gradient of the sequences that have not failed to `gradient`, which has the
  /// packed layout.
  void differentiate(Scalar* gradient);
  /// Takes the carries from the end to the start.
  void backward(Scalar* gradient);

  // By a sequence's place in `schedules`.
  [[nodiscard]] std::span<const Scalar> outputs(int sequence) const;
  [[nodiscard]] const Work& work(int sequence) const { return work_[row_of_[sequence]]; }

  [[nodiscard]] Scalar* start(int layer) const { return starts_ + layer * rows_ * units_; }
  [[nodiscard]] Scalar* carry(int layer) const { return carries_ + layer * rows_ * units_; }
  [[nodiscard]] const States& states(int transition, int layer) const {
    return states_[transition * layers_ + layer];
  }
  /// All that it holds, at its largest.
  [[nodiscard]] size_t tape_bytes() const { return arena_bytes_ + (flow_ ? flow_->tape_bytes() : 0); }

 private:
  /// The same transition of every sequence that is long enough to have it. Those come first.
  struct Front {
    size_t first = 0;  ///< In `transitions_`.
    int rows = 0;
    bool flows = false;
    bool jumps = false;
  };

  void line_up();
  void place_states(Scalar* tape);
  [[nodiscard]] std::span<const Transition> transitions_of(const Front& front) const {
    return std::span(transitions_).subspan(front.first, front.rows);
  }
  [[nodiscard]] const Scalar* input(int transition, int layer) const;
  Stretch<Scalar> stretch(int transition, int layer);
  Leap<Scalar> leap(int transition, int layer);
  void clear_reset_rows(int transition, Scalar* rows) const;
  void input_back(const Linear& map, int transition, int layer, const Scalar* flow, Scalar* gradient);

  const Packed<Scalar>& packed_;
  const Stack& stack_;
  std::span<const Schedule> schedules_;
  int rows_;
  int layers_;
  int units_;
  std::vector<int> order_;  ///< The sequence in each row, the longest first.
  std::vector<int> row_of_;
  std::vector<Front> fronts_;
  std::vector<Transition> transitions_;
  std::vector<States> states_;
  std::vector<Work> work_;
  std::vector<Effort> efforts_;
  std::unique_ptr<Flow<Scalar>> flow_;
  size_t arena_bytes_ = 0;
  Scalar *inputs_ = nullptr, *starts_ = nullptr, *carries_ = nullptr, *ends_ = nullptr, *outputs_ = nullptr,
         *output_flow_ = nullptr;
  Scalar *drive_ = nullptr, *mixed_ = nullptr, *cleared_ = nullptr, *strengths_ = nullptr,
         *saved_gradient_ = nullptr;
};

}  // namespace reclab::stieltjes
