#include "core/sequence/packed.h"

#include "core/baselines/cayley.h"
#include "core/sequence/scan.h"

namespace reclab::sequence {

Packed::Packed(const Network& network, std::span<const float> weights)
    : network(network), forcing(2 * static_cast<size_t>(network.task.steps)) {
  for (const Stage& stage : network.stages) {
    const float* matrix = stage.has_matrix() ? &weights[stage.matrix_at] : nullptr;
    std::vector<float> orthogonal;
    if (stage.orthogonal) {
      orthogonal = cayley(weights.subspan(stage.matrix_at), stage.out.units);
      matrix = orthogonal.data();
    }
    PackedLinear<float> map(stage.map(), matrix, stage.is_cell ? nullptr : &weights[stage.bias_at],
                            gradient_size);
    gradient_size = map.gradient_end();
    stages.push_back({.map = std::move(map),
                      .coefficient_gradient_at = gradient_size,
                      .orthogonal = std::move(orthogonal)});
    if (stage.is_cell) pack_coefficients(stage, weights, stages.back());
    gradient_size += static_cast<int>(stages.back().coefficients.size());
  }
  for (int step = 0; network.is_forced() && step < network.task.steps; ++step)
    forcing[step] = network.cell.forcing(step);
}

void Packed::pack_coefficients(const Stage& stage, std::span<const float> weights,
                               PackedStage& packed) const {
  const int units = padded(stage.out.units);
  std::vector<float> learned(static_cast<size_t>(kUnitWeights) * units);
  std::vector<float> scales(learned.size(), 1);
  for (int unit = 0; unit < stage.out.units; ++unit) {
    const std::array<float, kUnitWeights> scale = network.unit_scales(unit);
    for (int i = 0; i < kUnitWeights; ++i) {
      scales[i * units + unit] = scale[i];
      if (stage.unit_weights_at[i] != kAbsent)
        learned[i * units + unit] = weights[stage.unit_weights_at[i] + unit];
    }
  }
  packed.coefficients.resize(learned.size());
  float* coefficients = packed.coefficients.data();
  packed.coefficient_slopes.resize(kUnitWeights * learned.size());
  make_coefficients(network, units, learned.data(), scales.data(), coefficients,
                    packed.coefficient_slopes.data());
  // A unit that is only padding must never blow up.
  for (int i = 0; i < kUnitWeights; ++i)
    std::fill(coefficients + i * units + stage.out.units, coefficients + (i + 1) * units, 0.0F);
}

void Packed::unpack(std::span<const float> packed_gradient, std::span<float> gradient) const {
  for (size_t index = 0; index < stages.size(); ++index) {
    const Stage& stage = network.stages[index];
    const PackedStage& packed = stages[index];
    std::vector<float> matrix(stage.map().operations());
    packed.map.unpack(packed_gradient.data(), matrix.data(),
                      stage.is_cell ? nullptr : &gradient[stage.bias_at]);
    if (stage.orthogonal) matrix = cayley_adjoint(packed.orthogonal, matrix, stage.out.units);
    if (stage.has_matrix()) std::ranges::copy(matrix, gradient.begin() + stage.matrix_at);
    const int units = padded(stage.out.units);
    for (int weight = 0; weight < kUnitWeights; ++weight) {
      for (int unit = 0; stage.unit_weights_at[weight] != kAbsent && unit < stage.out.units; ++unit) {
        float sum = 0;
        for (int i = 0; i < kUnitWeights; ++i)
          sum += packed_gradient[packed.coefficient_gradient_at + i * units + unit] *
                 packed.coefficient_slopes[(weight * kUnitWeights + i) * units + unit];
        gradient[stage.unit_weights_at[weight] + unit] = sum;
      }
    }
  }
}

}  // namespace reclab::sequence
