#include "core/sequence/scan.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sequence/scan.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "core/numerics/abreast-inl.h"
#include "core/sequence/cells-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {
namespace {

using sequence::kUnitWeights;
using sequence::Network;
using sequence::Scan;
using sequence::ScanFlows;

/// Where one vector of units lies in any operand of a scan. A number that is Abreast takes consecutive rows.
struct Place {
  ptrdiff_t row;  ///< Counted through all steps.
  ptrdiff_t units;
  ptrdiff_t unit;

  template <size_t kParts, class Visit>
  HWY_INLINE void for_each_vector(int rows, const Visit& visit) const {
#pragma GCC unroll 4
    for (int i = 0; i < rows; ++i) {
#pragma GCC unroll 4
      for (size_t part = 0; part != kParts; ++part)
        visit(i, part, ((row + i) * kParts + part) * units + unit);
    }
  }
  template <size_t kParts>
  HWY_INLINE void load(std::array<Lanes, kParts>& parts, const float* operand) const {
    for_each_vector<kParts>(
        1, [&](int, size_t part, size_t at) HWY_ATTR { parts[part] = Lanes::load(operand + at); });
  }
  template <size_t kParts>
  HWY_INLINE void store(const std::array<Lanes, kParts>& parts, float* operand) const {
    for_each_vector<kParts>(1,
                            [&](int, size_t part, size_t at) HWY_ATTR { parts[part].store(operand + at); });
  }
  template <int kRows, size_t kParts>
  HWY_INLINE void load(std::array<Abreast<kRows>, kParts>& parts, const float* operand) const {
    for_each_vector<kParts>(kRows, [&](int i, size_t part, size_t at)
                                       HWY_ATTR { parts[part].each[i] = Lanes::load(operand + at); });
  }
  template <int kRows, size_t kParts>
  HWY_INLINE void store(const std::array<Abreast<kRows>, kParts>& parts, float* operand) const {
    for_each_vector<kParts>(
        kRows, [&](int i, size_t part, size_t at) HWY_ATTR { parts[part].each[i].store(operand + at); });
  }
  template <size_t kParts>
  HWY_INLINE void prefetch(int rows, const float* operand) const {
    for_each_vector<kParts>(rows, [&](int, size_t, size_t at) HWY_ATTR { __builtin_prefetch(operand + at); });
  }
  [[nodiscard]] HWY_INLINE Place in_row(ptrdiff_t other) const { return {other, units, unit}; }
};

// Adding −0 changes no number, so the compiler leaves it out. Adding +0 it may not.
template <class Real, size_t kParts>
HWY_INLINE void clear(std::array<Real, kParts>& parts) {
#pragma GCC unroll 4
  for (Real& part : parts) part = -0.0F;
}

template <class Cell, class Real>
HWY_INLINE Unit<Cell, Real> load_unit(const Scan& scan, int step, const Place& place) {
  Unit<Cell, Real> unit;
  place.load(unit.state, scan.states);
  place.load(unit.drive, scan.drive);
  place.load(unit.mixed, scan.mixed);
  place.in_row(0).for_each_vector<Cell::kCoefficients>(1, [&](int, size_t part, size_t at) HWY_ATTR {
    unit.coefficients[part] = Lanes::load(scan.coefficients + at);
  });
  unit.drive.back() = scan.forcing[step] + unit.drive.back();
  return unit;
}

/// As many as there are registers for. The way back needs twice the registers.
constexpr int kRowsAbreast = 4;

/// Calls visit(Abreast, first row) for runs of rows that cover a scan's, from `row` on.
template <int kRows, class Visit>
HWY_INLINE void for_each_run(int row, int rows, const Visit& visit) {
  for (; row + kRows <= rows; row += kRows) visit(Abreast<kRows>(), row);
  if constexpr (kRows > 1) for_each_run<1>(row, rows, visit);
}

template <class Cell>
HWY_FLATTEN HWY_NOINLINE void forward_with(const Cell cell, const Scan scan) {
  for (int step = 0; step < scan.steps; ++step) {
    for_each_run<kRowsAbreast>(0, scan.rows, [&]<class Real>(Real, int row) HWY_ATTR {
      for (Place place{step * scan.rows + row, scan.units, 0}; place.unit < scan.units;
           place.unit += Lanes::kCount)
        place.in_row(place.row + scan.rows)
            .store(cell.step(load_unit<Cell, Real>(scan, step, place)), scan.states);
    });
  }
}

template <class Cell>
HWY_FLATTEN HWY_NOINLINE void backward_with(const Cell cell, const Scan scan, const float* from_above,
                                            const ScanFlows flows, float* coefficient_gradient) {
  for (int step = scan.steps - 1; step >= 0; --step) {
    for_each_run<kRowsAbreast / 2>(0, scan.rows, [&]<int kRows>(Abreast<kRows>, int row) HWY_ATTR {
      using Real = Abreast<kRows>;
      for (Place place{step * scan.rows + row, scan.units, 0}; place.unit < scan.units;
           place.unit += Lanes::kCount) {
        // The hardware does not foresee a walk that goes back by steps and forward within each.
        const Place earlier = place.in_row(place.row - 2 * scan.rows);
        earlier.prefetch<Cell::kStates>(kRows, scan.states);
        earlier.prefetch<Cell::kDrives>(kRows, scan.drive);
        if constexpr (Cell::kRecurrent) earlier.prefetch<Cell::kDrives>(kRows, scan.mixed);

        std::array<Real, Cell::kStates> flow;
        place.in_row(row).load(flow, flows.carry);
        if (from_above != nullptr) {
          std::array<Real, Cell::kStates> added;
          place.load(added, from_above);
#pragma GCC unroll 4
          for (int part = 0; part < Cell::kStates; ++part) flow[part] = flow[part] + added[part];
        }
        Unit<Cell, Real> gradient;
        clear(gradient.state);
        clear(gradient.drive);
        clear(gradient.coefficients);
        cell.adjoint(load_unit<Cell, Real>(scan, step, place), flow, gradient);
        place.in_row(row).store(gradient.state, flows.carry);
        place.store(gradient.drive, flows.drive);
        place.store(gradient.mixed, flows.mixed);
        place.in_row(0).for_each_vector<Cell::kCoefficients>(1, [&](int, size_t part, size_t at) HWY_ATTR {
          Lanes sum = Lanes::load(coefficient_gradient + at);
#pragma GCC unroll 4
          for (const Lanes& one : gradient.coefficients[part].each) sum = sum + one;
          sum.store(coefficient_gradient + at);
        });
      }
    });
  }
}

template <size_t kParts>
HWY_INLINE std::array<Dual, kParts> with_slopes(const std::array<Lanes, kParts>& values, const Place& place,
                                                const float* operand) {
  std::array<Lanes, kParts> slopes;
  clear(slopes);
  if (operand != nullptr) place.load(slopes, operand);
  std::array<Dual, kParts> duals;
  for (size_t part = 0; part != kParts; ++part) duals[part] = {values[part], slopes[part]};
  return duals;
}

template <size_t kParts>
HWY_INLINE void store_slopes(const std::array<Dual, kParts>& duals, const Place& place, float* operand) {
  std::array<Lanes, kParts> slopes;
  for (size_t part = 0; part != kParts; ++part) slopes[part] = duals[part].slope;
  place.store(slopes, operand);
}

template <class Cell>
void tangent_with(const Cell& cell, const Scan& scan, const ScanFlows& slopes) {
  for (Place place{0, scan.units, 0}; place.unit < scan.units; place.unit += Lanes::kCount) {
    const auto unit = load_unit<Cell, Lanes>(scan, 0, place);
    const Unit<Cell, Dual> moving{
        with_slopes(unit.state, place, slopes.carry), with_slopes(unit.drive, place, slopes.drive),
        with_slopes(unit.mixed, place, slopes.mixed), with_slopes(unit.coefficients, place, nullptr)};
    store_slopes(cell.step(moving), place, slopes.carry);
  }
}

}  // namespace

void forward_scan(const Network& network, const Scan& scan) {
  with_cell(network, [&](const auto& cell) HWY_ATTR { forward_with(cell, scan); });
}

void backward_scan(const Network& network, const Scan& scan, const float* from_above, const ScanFlows& flows,
                   float* coefficient_gradient) {
  with_cell(network, [&](const auto& cell)
                         HWY_ATTR { backward_with(cell, scan, from_above, flows, coefficient_gradient); });
}

void tangent_scan(const Network& network, const Scan& scan, const ScanFlows& slopes) {
  with_cell(network, [&](const auto& cell) HWY_ATTR { tangent_with(cell, scan, slopes); });
}

void unit_coefficients(const Network& network, int units, const float* learned, const float* scales,
                       float* coefficients, float* slopes) {
  for (Place place{0, units, 0}; place.unit < units; place.unit += Lanes::kCount) {
    std::array<Lanes, kUnitWeights> values;
    place.load(values, scales);
    const auto scale = with_slopes(values, place, nullptr);
    place.load(values, learned);
    for (int weight = 0; weight < kUnitWeights; ++weight) {
      auto moving = with_slopes(values, place, nullptr);
      moving[weight].slope = 1.0F;
      with_cell(network, [&](const auto& cell) HWY_ATTR {
        const auto made = cell.coefficients(moving, scale);
        for (size_t i = 0; i != made.size(); ++i) made[i].value.store(coefficients + i * units + place.unit);
        store_slopes(made, place, slopes + weight * kUnitWeights * units);
      });
    }
  }
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(forward_scan);
HWY_EXPORT(backward_scan);
HWY_EXPORT(tangent_scan);
HWY_EXPORT(unit_coefficients);

void sequence::scan_forward(const Network& network, const Scan& scan) {
  HWY_DYNAMIC_DISPATCH(forward_scan)(network, scan);
}

void sequence::scan_backward(const Network& network, const Scan& scan, const float* from_above,
                             const ScanFlows& flows, float* coefficient_gradient) {
  HWY_DYNAMIC_DISPATCH(backward_scan)(network, scan, from_above, flows, coefficient_gradient);
}

void sequence::scan_tangent(const Network& network, const Scan& scan, const ScanFlows& slopes) {
  HWY_DYNAMIC_DISPATCH(tangent_scan)(network, scan, slopes);
}

void sequence::make_coefficients(const Network& network, int units, const float* learned, const float* scales,
                                 float* coefficients, float* slopes) {
  HWY_DYNAMIC_DISPATCH(unit_coefficients)(network, units, learned, scales, coefficients, slopes);
}

}  // namespace reclab
#endif
