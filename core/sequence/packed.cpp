#include "core/sequence/packed.h"

#include "core/baselines/cayley.h"
#include "core/sequence/scan.h"

namespace reclab::sequence {
namespace {

/// Calls visit(index in the flat [target, source] matrix, source's position, target's position).
template <class Visit>
void for_each_entry(const Stage& stage, const Visit& visit) {
  const Columns& source = stage.source();
  int index = 0;
  for (int target = 0; target < stage.target().size(); ++target) {
    const int to = position(stage.target(), target);
    for (int part = 0; part < source.parts; ++part) {
      for (int unit = 0; unit < source.units; ++unit) visit(index++, part * padded(source.units) + unit, to);
    }
  }
}

}  // namespace

Packed::Packed(const Network& network, std::span<const float> weights)
    : network(network),
      forcing(2 * static_cast<size_t>(network.task.steps)),
      orthogonal_(network.stages.size()),
      coefficient_slopes_(network.stages.size()) {
  int size = 0;
  for (const Stage& stage : network.stages) {
    const int matrix = stage.matrix_at == kAbsent ? 0 : padded_width(stage.in) * padded_width(stage.out);
    places.push_back({size, size + matrix});
    size += matrix + (stage.is_cell ? kUnitWeights * padded(stage.out.units) : padded_width(stage.out));
  }
  values.resize(size);
  transposed.resize(size);
  for (size_t index = 0; index < places.size(); ++index) {
    const Stage& stage = network.stages[index];
    if (stage.matrix_at != kAbsent) pack_matrix(index, weights);
    if (stage.is_cell) pack_coefficients(index, weights);
    for (int i = 0; stage.bias_at != kAbsent && i < stage.out.size(); ++i)
      values[places[index].bias + position(stage.out, i)] = weights[stage.bias_at + i];
  }
  for (int step = 0; network.is_forced() && step < network.task.steps; ++step)
    forcing[step] = network.cell.forcing(step);
}

void Packed::pack_matrix(size_t index, std::span<const float> weights) {
  const Stage& stage = network.stages[index];
  std::span<const float> matrix = weights.subspan(stage.matrix_at);
  if (stage.orthogonal) matrix = orthogonal_[index] = cayley(matrix, stage.out.units);
  const int sources = padded_width(stage.source());
  const int targets = padded_width(stage.target());
  const int at = places[index].matrix;
  for_each_entry(stage, [&](int entry, int from, int to) {
    values[at + from * targets + to] = transposed[at + to * sources + from] = matrix[entry];
  });
}

void Packed::pack_coefficients(size_t index, std::span<const float> weights) {
  const Stage& stage = network.stages[index];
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
  float* coefficients = &values[places[index].bias];
  coefficient_slopes_[index].resize(kUnitWeights * learned.size());
  make_coefficients(network, units, learned.data(), scales.data(), coefficients,
                    coefficient_slopes_[index].data());
  // A unit that is only padding must never blow up.
  for (int i = 0; i < kUnitWeights; ++i)
    std::fill(coefficients + i * units + stage.out.units, coefficients + (i + 1) * units, 0.0F);
}

void Packed::unpack(std::span<const float> packed_gradient, std::span<float> gradient) const {
  for (size_t index = 0; index < places.size(); ++index) {
    const Stage& stage = network.stages[index];
    if (stage.matrix_at != kAbsent) {
      std::vector<float> matrix(static_cast<size_t>(stage.in.size()) * stage.out.size());
      const float* packed = &packed_gradient[places[index].matrix];
      const int targets = padded_width(stage.target());
      for_each_entry(stage,
                     [&](int entry, int from, int to) { matrix[entry] = packed[from * targets + to]; });
      if (stage.orthogonal) matrix = cayley_adjoint(orthogonal_[index], matrix, stage.out.units);
      std::ranges::copy(matrix, gradient.begin() + stage.matrix_at);
    }
    const float* at_bias = &packed_gradient[places[index].bias];
    for (int i = 0; stage.bias_at != kAbsent && i < stage.out.size(); ++i)
      gradient[stage.bias_at + i] = at_bias[position(stage.out, i)];
    const int units = padded(stage.out.units);
    for (int weight = 0; weight < kUnitWeights; ++weight) {
      for (int unit = 0; stage.unit_weights_at[weight] != kAbsent && unit < stage.out.units; ++unit) {
        float sum = 0;
        for (int i = 0; i < kUnitWeights; ++i)
          sum += at_bias[i * units + unit] *
                 coefficient_slopes_[index][(weight * kUnitWeights + i) * units + unit];
        gradient[stage.unit_weights_at[weight] + unit] = sum;
      }
    }
  }
}

}  // namespace reclab::sequence
