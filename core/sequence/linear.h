#pragma once

#include <span>

#include "core/numerics/aligned.h"
#include "core/numerics/array.h"
#include "core/numerics/dense.h"
#include "core/numerics/random.h"

// Dense maps: where their weights lie, and how the kernels hold them. An operand is [row, padded column].
namespace reclab::sequence {

constexpr int kAbsent = -1;

/// So many runs of `units` values each, such as the x and the y of every pair.
struct Columns {
  int parts = 1;
  int units = 0;
  [[nodiscard]] int size() const { return parts * units; }
};

/// How the kernels lay out a row of columns: each part is padded with zeros to whole vectors.
inline int padded_width(const Columns& columns) { return columns.parts * padded(columns.units); }

/// target = matrix·source + bias. Offsets are into the flat weights, and either may be absent.
struct Linear {
  Columns source;
  Columns target;
  int matrix_at = kAbsent;  ///< [target, source].
  int bias_at = kAbsent;
  bool raw_source = false;  ///< The source is a task's input, whose rows have no padding.
  float gain = 0;           ///< Of its initial matrix.
  int index = 0;            ///< In its plan.

  [[nodiscard]] bool has_matrix() const { return matrix_at != kAbsent; }
  [[nodiscard]] int operations() const { return has_matrix() ? source.size() * target.size() : 0; }
};

/// Uniform, with the variance gain²/sources.
void draw_matrix(std::span<float> matrix, int sources, float gain, Random& random);

/// The weights of a model that has nothing but dense maps.
struct WeightPlan {
  enum class Bias { Without, With };
  /// Gives `map` its place, as NAME/matrix and NAME/bias. Without a source it is only a bias.
  Linear add(const std::string& name, Linear map, Bias bias);
  /// Biases start at 0.
  [[nodiscard]] std::vector<float> initial_weights(uint64_t seed) const;

  WeightLayout layout;
  std::vector<Linear> maps;
};

template <class Scalar>
class PackedLinear {
 public:
  /// `matrix` and `bias` are read only where `map` has them. The map's share of the kernels' gradient begins
  /// at `gradient_at`.
  PackedLinear(const Linear& map, const Scalar* matrix, const Scalar* bias, int gradient_at);

  [[nodiscard]] int gradient_end() const { return bias_gradient_at() + target_width_; }
  [[nodiscard]] int bias_gradient_at() const {
    return gradient_at_ + (map_.has_matrix() ? padded_width(map_.source) * target_width_ : 0);
  }

  /// target = matrix·source + (`start`, or else the bias).
  [[nodiscard]] ProductOf<Scalar> ahead(int rows, const Scalar* source, Scalar* target,
                                        const Scalar* start = nullptr) const;
  /// source_flow = matrixᵀ·flow + `start`.
  [[nodiscard]] ProductOf<Scalar> back(int rows, const Scalar* flow, Scalar* source_flow,
                                       const Scalar* start = nullptr) const;
  void add_gradient(int rows, const Scalar* source, const Scalar* flow, Scalar* gradient) const;
  /// From the kernels' gradient to that of the flat matrix and bias.
  void unpack(const Scalar* gradient, Scalar* matrix, Scalar* bias) const;

 private:
  struct Matrix {
    Matrix(int rows, int columns);
    Scalar& operator[](int row, int column) { return values[panels.place(columns, row, column)]; }

    int columns;
    Panels panels;
    Aligned<Scalar> values;
  };

  Linear map_;
  int target_width_;
  int gradient_at_;
  Matrix matrix_;  ///< [source, target].
  Matrix transposed_;
  Aligned<Scalar> bias_;
};

template <class Scalar>
class PackedPlan {
 public:
  /// `plan` must outlive it.
  PackedPlan(const WeightPlan& plan, std::span<const Scalar> weights);

  const PackedLinear<Scalar>& operator[](const Linear& map) const { return maps_[map.index]; }
  [[nodiscard]] int gradient_size() const { return maps_.empty() ? 0 : maps_.back().gradient_end(); }
  void unpack(std::span<const Scalar> packed_gradient, std::span<Scalar> gradient) const;

 private:
  const WeightPlan& plan_;
  std::vector<PackedLinear<Scalar>> maps_;
};

}  // namespace reclab::sequence
