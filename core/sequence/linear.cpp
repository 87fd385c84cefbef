#include "core/sequence/linear.h"

#include <cmath>
#include <numbers>

namespace reclab::sequence {
namespace {

int position(const Columns& columns, int index) {
  return index / columns.units * padded(columns.units) + index % columns.units;
}

/// Up to the last column that is not padding.
int used_width(const Columns& columns) { return (columns.parts - 1) * padded(columns.units) + columns.units; }

/// A map to a few targets sums its matrix's gradient as [target, source], which keeps the lanes full.
bool sums_transposed(const Linear& map) {
  return !map.raw_source && 2 * map.target.size() <= std::min(kRowPadding, map.source.size()) &&
         map.target.parts == 1;
}

/// Calls visit(index in the flat [target, source] matrix, source's position, target's position).
template <class Visit>
void for_each_entry(const Linear& map, const Visit& visit) {
  int index = 0;
  for (int target = 0; map.has_matrix() && target < map.target.size(); ++target) {
    const int to = position(map.target, target);
    for (int part = 0; part < map.source.parts; ++part) {
      for (int unit = 0; unit < map.source.units; ++unit)
        visit(index++, part * padded(map.source.units) + unit, to);
    }
  }
}

template <class Scalar>
Scalar* at(std::span<Scalar> weights, int offset) {
  return offset == kAbsent ? nullptr : &weights[offset];
}

}  // namespace

void draw_matrix(std::span<float> matrix, int sources, float gain, Random& random) {
  const float bound = std::numbers::sqrt3_v<float> * (gain / std::sqrt(static_cast<float>(sources)));
  for (float& value : matrix) value = random.uniform(-bound, bound);
}

Linear WeightPlan::add(const std::string& name, Linear map, Bias bias) {
  if (map.source.size() > 0) {
    map.matrix_at = static_cast<int>(weight_count(layout));
    layout.push_back({name + "/matrix", {map.target.size(), map.source.size()}, {"out", "in"}});
  }
  if (bias == Bias::With) {
    map.bias_at = static_cast<int>(weight_count(layout));
    layout.push_back({name + "/bias", {map.target.size()}, {"out"}});
  }
  map.index = static_cast<int>(maps.size());
  return maps.emplace_back(map);
}

std::vector<float> WeightPlan::initial_weights(uint64_t seed) const {
  std::vector<float> weights(weight_count(layout));
  for (const Linear& map : maps) {
    if (!map.has_matrix()) continue;
    Random random(RandomKey(seed, "initial weights").with(map.index));
    draw_matrix(std::span(weights).subspan(map.matrix_at, map.operations()), map.source.size(), map.gain,
                random);
  }
  return weights;
}

template <class Scalar>
PackedLinear<Scalar>::Matrix::Matrix(int rows, int columns)
    : columns(columns),
      panels(Panels::of(rows, columns)),
      values(rows == 0 ? 0 : panels.place(columns, rows - 1, columns - 1) + 1) {}

template <class Scalar>
PackedLinear<Scalar>::PackedLinear(const Linear& map, const Scalar* matrix, const Scalar* bias,
                                   int gradient_at)
    : map_(map),
      target_width_(padded_width(map.target)),
      gradient_at_(gradient_at),
      matrix_(map.has_matrix() ? padded_width(map.source) : 0, target_width_),
      transposed_(map.has_matrix() ? target_width_ : 0, padded_width(map.source)),
      bias_(target_width_) {
  for_each_entry(
      map, [&](int entry, int from, int to) { matrix_[from, to] = transposed_[to, from] = matrix[entry]; });
  for (int i = 0; map.bias_at != kAbsent && i < map.target.size(); ++i)
    bias_[position(map.target, i)] = bias[i];
}

template <class Scalar>
ProductOf<Scalar> PackedLinear<Scalar>::ahead(int rows, const Scalar* source, Scalar* target,
                                              const Scalar* start) const {
  const bool from_bias = start == nullptr && map_.bias_at != kAbsent;
  return {.rows = rows,
          .depth = used_width(map_.source),
          .columns = target_width_,
          .left = source,
          .left_row_stride = map_.raw_source ? map_.source.units : padded_width(map_.source),
          .right = matrix_.values.data(),
          .right_panels = matrix_.panels,
          .out = target,
          .start = from_bias ? bias_.data() : start,
          .start_is_one_row = from_bias};
}

template <class Scalar>
ProductOf<Scalar> PackedLinear<Scalar>::back(int rows, const Scalar* flow, Scalar* source_flow,
                                             const Scalar* start) const {
  return {.rows = rows,
          .depth = used_width(map_.target),
          .columns = padded_width(map_.source),
          .left = flow,
          .left_row_stride = target_width_,
          .right = transposed_.values.data(),
          .right_panels = transposed_.panels,
          .out = source_flow,
          .start = start};
}

template <class Scalar>
void PackedLinear<Scalar>::add_gradient(int rows, const Scalar* source, const Scalar* flow,
                                        Scalar* gradient) const {
  const auto add = [&](int sums, const Scalar* left, ptrdiff_t stride, const Scalar* right, int columns,
                       Scalar* sum) {
    multiply(ProductOf<Scalar>{.rows = sums,
                               .depth = rows,
                               .columns = columns,
                               .left = left,
                               .left_row_stride = 1,
                               .left_depth_stride = stride,
                               .right = right,
                               .out = sum,
                               .start = sum});
  };
  if (map_.has_matrix() && sums_transposed(map_)) {
    add(map_.target.units, flow, target_width_, source, padded_width(map_.source), gradient + gradient_at_);
  } else if (map_.has_matrix()) {
    const ProductOf<Scalar> forward = ahead(rows, source, nullptr);
    add(forward.depth, source, forward.left_row_stride, flow, target_width_, gradient + gradient_at_);
  }
  const Scalar one = 1;
  if (map_.bias_at != kAbsent) add(1, &one, 0, flow, target_width_, gradient + bias_gradient_at());
}

template <class Scalar>
void PackedLinear<Scalar>::unpack(const Scalar* gradient, Scalar* matrix, Scalar* bias) const {
  const int from_stride = sums_transposed(map_) ? 1 : target_width_;
  const int to_stride = sums_transposed(map_) ? padded_width(map_.source) : 1;
  for_each_entry(map_, [&](int entry, int from, int to) {
    matrix[entry] = gradient[gradient_at_ + from * from_stride + to * to_stride];
  });
  for (int i = 0; map_.bias_at != kAbsent && i < map_.target.size(); ++i)
    bias[i] = gradient[bias_gradient_at() + position(map_.target, i)];
}

template <class Scalar>
PackedPlan<Scalar>::PackedPlan(const WeightPlan& plan, std::span<const Scalar> weights) : plan_(plan) {
  for (const Linear& map : plan.maps)
    maps_.emplace_back(map, at(weights, map.matrix_at), at(weights, map.bias_at), gradient_size());
}

template <class Scalar>
void PackedPlan<Scalar>::unpack(std::span<const Scalar> packed_gradient, std::span<Scalar> gradient) const {
  for (const Linear& map : plan_.maps)
    maps_[map.index].unpack(packed_gradient.data(), at(gradient, map.matrix_at), at(gradient, map.bias_at));
}

template class PackedLinear<float>;
template class PackedLinear<double>;
template class PackedPlan<float>;
template class PackedPlan<double>;

}  // namespace reclab::sequence
