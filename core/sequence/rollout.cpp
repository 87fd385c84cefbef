#include "core/sequence/rollout.h"

#include <algorithm>

#include "core/sequence/arena.h"
#include "core/sequence/loss.h"

namespace reclab::sequence {

Rollout::Rollout(const Packed& packed, int rows, Steps window)
    : packed_(packed), stages_(packed.network.stages), rows_(rows), window_(window), tapes_(stages_.size()) {
  Arena<float> arena;
  const auto reserve = [&](float*& buffer, size_t steps, int width) {
    arena.reserve(buffer, steps * rows * width);
  };
  reserve(inputs_, window.count(), packed.network.task.inputs);
  for (size_t index = 0; index < stages_.size(); ++index) {
    const Stage& stage = stages_[index];
    Tape& tape = tapes_[index];
    tape.first_step =
        stage.is_cell ? window.begin - 1 : std::clamp(stage.first_step, window.begin, window.end);
    tape.width = padded_width(stage.out);
    reserve(tape.output, window.end - tape.first_step, tape.width);
    reserve(tape.flow, kChunk, tape.width);
    if (!stage.is_cell) continue;
    reserve(tape.carry, 1, tape.width);
    if (!stage.has_matrix()) continue;
    reserve(tape.mixed, window.count(), padded_width(stage.in));
    reserve(tape.mixed_flow, kChunk, padded_width(stage.in));
  }
  arena.place();

  for (size_t index = 0; index < stages_.size(); ++index) {
    const Tape& tape = tapes_[index];
    if (!stages_[index].is_cell) continue;
    std::fill_n(tape.carry, rows * tape.width, 0.0F);
    std::fill_n(tape.output, rows * tape.width, 0.0F);
    for (int row = 0; row < rows; ++row)
      std::fill_n(tape.output + row * tape.width, stages_[index].out.units, packed.network.start());
  }
}

double Rollout::tape_bytes(const Network& network) {
  double floats = 0;
  for (const Stage& stage : network.stages) {
    const int mixed = stage.is_cell && stage.has_matrix() ? padded_width(stage.in) : 0;
    floats += static_cast<double>(padded_width(stage.out) + mixed) * (network.task.steps - stage.first_step);
  }
  return sizeof(float) * floats;
}

void Rollout::read(int row, const Sequence& sequence) {
  const int width = packed_.network.task.inputs;
  for (int column = 0; column < width; ++column) {
    const float* from = &sequence.inputs[window_.begin * width + column];
    float* to = inputs_ + row * width + column;
    for (int step = 0; step < window_.count(); ++step) to[step * rows_ * width] = from[step * width];
  }
}

float* Rollout::output(size_t stage, int step) const {
  const Tape& tape = tapes_[stage];
  return tape.output + static_cast<ptrdiff_t>(step - tape.first_step) * rows_ * tape.width;
}

float* Rollout::rows_of(Held held, size_t stage) const {
  if (held == Held::Carries) return tapes_[stage].carry;
  return output(stage, (held == Held::FirstStates ? window_.begin : window_.end) - 1);
}

std::vector<float> Rollout::save(Held held) const {
  std::vector<float> values;
  for (const size_t stage : packed_.network.cell_stages) {
    const Columns& columns = stages_[stage].out;
    const float* from = rows_of(held, stage);
    for (int part = 0; part < rows_ * columns.parts; ++part, from += padded(columns.units))
      values.insert(values.end(), from, from + columns.units);
  }
  return values;
}

void Rollout::restore(Held held, std::span<const float> values) {
  auto from = values.begin();
  for (const size_t stage : packed_.network.cell_stages) {
    const Columns& columns = stages_[stage].out;
    float* to = rows_of(held, stage);
    for (int part = 0; part < rows_ * columns.parts;
         ++part, from += columns.units, to += padded(columns.units))
      std::fill(std::copy_n(from, columns.units, to), to + padded(columns.units), 0.0F);
  }
}

const float* Rollout::input(size_t stage, int step) const {
  if (stage > 0) return output(stage - 1, step);
  return inputs_ + (step - window_.begin) * rows_ * packed_.network.task.inputs;
}

float* Rollout::mixed(size_t stage, int step) const {
  if (tapes_[stage].mixed == nullptr) return nullptr;
  return tapes_[stage].mixed + static_cast<ptrdiff_t>(step - window_.begin) * rows_ * tapes_[stage - 1].width;
}

std::vector<Steps> Rollout::chunks(int longest) const {
  const int first_scored = packed_.network.task.first_scored;
  std::vector<Steps> all;
  for (int begin = window_.begin; begin < window_.end; begin = all.back().end)
    all.push_back(
        {begin, std::min({begin + longest, window_.end, begin < first_scored ? first_scored : window_.end})});
  return all;
}

Scan Rollout::scan_of(size_t stage, Steps steps) const {
  const Network& network = packed_.network;
  return {.steps = steps.count(),
          .rows = rows_,
          .units = padded(stages_[stage].out.units),
          .coefficients = packed_.stages[stage].coefficients.data(),
          .forcing = &packed_.forcing[steps.begin + (stages_[stage].layer == 0 ? 0 : network.task.steps)],
          .drive = output(stage - 1, steps.begin),
          .mixed = mixed(stage, steps.begin),
          .states = output(stage, steps.begin - 1)};
}

void Rollout::damp(size_t stage, float* rows) const {
  const Network& network = packed_.network;
  const Columns& columns = stages_[stage].out;
  for (int part = 0; !network.retention.empty() && part < rows_ * columns.parts;
       ++part, rows += padded(columns.units)) {
    const float* kept =
        &network.retention[stages_[stage].layer * network.width + part % columns.parts * columns.units];
    for (int unit = 0; unit < columns.units; ++unit) rows[unit] *= kept[unit];
  }
}

void Rollout::forward(Steps steps, size_t first_stage) {
  for (size_t index = first_stage; index < stages_.size() && steps.begin >= stages_[index].first_step;
       ++index) {
    const Stage& stage = stages_[index];
    if (!stage.is_cell) {
      Product product =
          map(index).ahead(steps.count() * rows_, input(index, steps.begin), output(index, steps.begin));
      product.rectified = stage.rectified;
      multiply(product);
    } else if (!stage.has_matrix() && packed_.network.retention.empty()) {
      scan_forward(packed_.network, scan_of(index, steps));
    } else {
      for (int step = steps.begin; step < steps.end; ++step) {
        if (stage.has_matrix())
          multiply(map(index).ahead(rows_, output(index, step - 1), mixed(index, step)));
        scan_forward(packed_.network, scan_of(index, {step, step + 1}));
        damp(index, output(index, step));
      }
    }
  }
}

double Rollout::score(Steps steps, std::span<const Sequence> sequences, float share) {
  const TaskShape& task = packed_.network.task;
  const auto targets_of = [&](int row) {
    return &sequences[row % rows_]
                .targets[(steps.begin + row / rows_ - task.first_scored) * task.target_size()];
  };
  return score_rows(task, steps.count() * rows_, output(stages_.size() - 1, steps.begin), targets_of, share,
                    tapes_.back().flow);
}

void Rollout::backward(Steps steps, bool scored, float* gradient) {
  for (size_t index = stages_.size(); index-- > 0;) {
    const Stage& stage = stages_[index];
    if (stage.is_cell) {
      cell_backward(index, steps, scored || !stages_[index + 1].reads_out, gradient);
    } else if (scored || !stage.reads_out) {
      dense_backward(index, steps, gradient);
    }
  }
}

void Rollout::dense_backward(size_t stage, Steps steps, float* gradient) {
  const Tape& tape = tapes_[stage];
  map(stage).add_gradient(steps.count() * rows_, input(stage, steps.begin), tape.flow, gradient);
  if (stage == 0) return;
  Product back = map(stage).back(steps.count() * rows_, tape.flow, tapes_[stage - 1].flow);
  if (stages_[stage - 1].rectified) back.gate = output(stage - 1, steps.begin);
  multiply(back);
}

void Rollout::cell_backward(size_t stage, Steps steps, bool fed, float* gradient) {
  const Tape& tape = tapes_[stage];
  const Tape& drive = tapes_[stage - 1];
  float* coefficients = gradient + packed_.stages[stage].coefficient_gradient_at;
  const bool damped = !packed_.network.retention.empty();
  if (tape.mixed == nullptr && !damped) {
    return scan_backward(packed_.network, scan_of(stage, steps), fed ? tape.flow : nullptr,
                         {tape.carry, drive.flow}, coefficients);
  }
  for (int step = steps.end - 1; step >= steps.begin; --step) {
    const int row = (step - steps.begin) * rows_;
    float* from_above = fed ? tape.flow + row * tape.width : nullptr;
    float* mixed_flow = tape.mixed == nullptr ? nullptr : tape.mixed_flow + row * drive.width;
    damp(stage, tape.carry);
    if (fed) damp(stage, from_above);
    scan_backward(packed_.network, scan_of(stage, {step, step + 1}), from_above,
                  {tape.carry, drive.flow + row * drive.width, mixed_flow}, coefficients);
    if (mixed_flow != nullptr) multiply(map(stage).back(rows_, mixed_flow, tape.carry, tape.carry));
  }
  if (tape.mixed != nullptr)
    map(stage).add_gradient(steps.count() * rows_, output(stage, steps.begin - 1), tape.mixed_flow, gradient);
}

void Rollout::tangent() {
  for (size_t index = 0; !stages_[index].reads_out; ++index) {
    const Tape& tape = tapes_[index];
    if (stages_[index].is_cell) {
      if (tape.mixed != nullptr) multiply(map(index).ahead(1, tape.carry, tape.mixed_flow));
      scan_tangent(packed_.network, scan_of(index, window_),
                   {tape.carry, tapes_[index - 1].flow, tape.mixed_flow});
      damp(index, tape.carry);
      std::copy_n(tape.carry, tape.width, tape.flow);
    } else if (index == 0) {
      std::fill_n(tape.flow, tape.width, 0.0F);
    } else {
      Product product = map(index).ahead(1, tapes_[index - 1].flow, tape.flow);
      product.start = nullptr;
      if (stages_[index].rectified) product.gate = output(index, window_.begin);
      multiply(product);
    }
  }
}

}  // namespace reclab::sequence
