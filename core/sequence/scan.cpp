#include "core/sequence/scan.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sequence/scan.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "core/sequence/cells-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {
namespace {

using sequence::kUnitWeights;
using sequence::Network;
using sequence::Scan;
using sequence::ScanFlows;

/// Where one vector of units lies in any operand of a scan.
struct Place {
  ptrdiff_t row;  ///< Counted through all steps.
  ptrdiff_t units;
  ptrdiff_t unit;

  template <size_t kParts>
  HWY_INLINE void load(std::array<Lanes, kParts>& parts, const float* operand) const {
    ptrdiff_t at = row * kParts;
    for (Lanes& part : parts) part = Lanes::load(operand + at++ * units + unit);
  }
  template <size_t kParts>
  HWY_INLINE void store(const std::array<Lanes, kParts>& parts, float* operand) const {
    ptrdiff_t at = row * kParts;
    for (const Lanes& part : parts) part.store(operand + at++ * units + unit);
  }
  [[nodiscard]] HWY_INLINE Place in_row(ptrdiff_t other) const { return {other, units, unit}; }
};

// Adding −0 changes no number, so the compiler leaves it out. Adding +0 it may not.
template <size_t kParts>
HWY_INLINE void clear(std::array<Lanes, kParts>& parts) {
  for (Lanes& part : parts) part = -0.0F;
}

/// All of a unit but its coefficients.
template <class Cell>
HWY_INLINE void load_step(Unit<Cell, Lanes>& unit, const Scan& scan, int step, const Place& place) {
  place.load(unit.state, scan.states);
  place.load(unit.drive, scan.drive);
  place.load(unit.mixed, scan.mixed);
  unit.drive.back() = unit.drive.back() + scan.forcing[step];
}

// Rows are independent and innermost, so their long chains of arithmetic overlap.
template <class Cell>
HWY_FLATTEN HWY_NOINLINE void forward_with(const Cell cell, const Scan scan) {
  Unit<Cell, Lanes> unit;
  for (int step = 0; step < scan.steps; ++step) {
    for (Place first{0, scan.units, 0}; first.unit < scan.units; first.unit += Lanes::kCount) {
      first.load(unit.coefficients, scan.coefficients);
      for (int row = step * scan.rows; row < (step + 1) * scan.rows; ++row) {
        load_step(unit, scan, step, first.in_row(row));
        first.in_row(row + scan.rows).store(cell.step(unit), scan.states);
      }
    }
  }
}

template <class Cell>
HWY_FLATTEN HWY_NOINLINE void backward_with(const Cell cell, const Scan scan, const float* from_above,
                                            const ScanFlows flows, float* coefficient_gradient) {
  Unit<Cell, Lanes> unit;
  Unit<Cell, Lanes> gradient;
  for (int step = scan.steps - 1; step >= 0; --step) {
    for (Place first{0, scan.units, 0}; first.unit < scan.units; first.unit += Lanes::kCount) {
      first.load(unit.coefficients, scan.coefficients);
      first.load(gradient.coefficients, coefficient_gradient);
      for (int row = 0; row < scan.rows; ++row) {
        const Place place = first.in_row(step * scan.rows + row);
        load_step(unit, scan, step, place);
        std::array<Lanes, Cell::kStates> flow;
        first.in_row(row).load(flow, flows.carry);
        if (from_above != nullptr) {
          std::array<Lanes, Cell::kStates> added;
          place.load(added, from_above);
          for (int part = 0; part < Cell::kStates; ++part) flow[part] = flow[part] + added[part];
        }
        clear(gradient.state);
        clear(gradient.drive);
        cell.adjoint(unit, flow, gradient);
        first.in_row(row).store(gradient.state, flows.carry);
        place.store(gradient.drive, flows.drive);
        place.store(gradient.mixed, flows.mixed);
      }
      first.store(gradient.coefficients, coefficient_gradient);
    }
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
    Unit<Cell, Lanes> unit;
    place.load(unit.coefficients, scan.coefficients);
    load_step(unit, scan, 0, place);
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
      with_cell(network, [&]<class Cell>(const Cell&) HWY_ATTR {
        const auto made = Cell::coefficients(moving, scale);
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
