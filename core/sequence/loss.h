#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/data/sequence_task.h"
#include "core/numerics/dense.h"

namespace reclab::sequence {

/// The summed loss of padded rows of outputs, whose targets begin at targets_of(row). `flows` gets `share`
/// times its gradient.
template <class Scalar, class TargetsOf>
double score_rows(const TaskShape& task, int rows, const Scalar* outputs, const TargetsOf& targets_of,
                  Scalar share, Scalar* flows) {
  const int width = padded(task.outputs);
  std::fill_n(flows, rows * width, 0);
  double loss = 0;
  for (int row = 0; row < rows; ++row) {
    const Scalar* answer = outputs + row * width;
    Scalar* flow = flows + row * width;
    const float* target = targets_of(row);
    if (task.classifies) {
      const Scalar largest = *std::max_element(answer, answer + task.outputs);
      for (int k = 0; k < task.outputs; ++k) flow[k] = answer[k] - largest;
      loss -= flow[static_cast<int>(*target)];
      continue;
    }
    for (int k = 0; k < task.outputs; ++k) {
      const Scalar error = answer[k] - target[k];
      loss += static_cast<double>(error) * error;
      flow[k] = 2 * share * error;
    }
  }
  if (!task.classifies) return loss;

  exponentiate(std::span(flows, rows * width));
  for (int row = 0; row < rows; ++row) {
    Scalar* flow = flows + row * width;
    const Scalar total = std::accumulate(flow, flow + task.outputs, Scalar{0});
    loss += std::log(total);
    for (int k = 0; k < task.outputs; ++k) flow[k] *= share / total;
    flow[static_cast<int>(*targets_of(row))] -= share;
  }
  return loss;
}

}  // namespace reclab::sequence
