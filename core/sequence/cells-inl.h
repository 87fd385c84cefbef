// Every kind of cell. A cell is the pointwise part of a recurrent layer, and has:
//   kStates, kDrives, kCoefficients   how many numbers of each kind one unit has;
//   kRecurrent                        whether it is given `mixed`, a matrix times the layer's whole state;
//   coefficients(learned, scale)      a unit's coefficients, from its weights and the live settings;
//   step(unit)                        its next state;
//   adjoint(unit, flow, gradient)     from `flow` at the next state, it sets the gradient of the state, the
//                                     drive and `mixed`, which come in as 0, and adds to the coefficients'.
#if defined(RECLAB_SEQUENCE_CELLS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RECLAB_SEQUENCE_CELLS_INL_H
#undef RECLAB_SEQUENCE_CELLS_INL_H
#else
#define RECLAB_SEQUENCE_CELLS_INL_H
#endif

#include "core/baselines/cells-inl.h"
#include "core/oscillator/cell-inl.h"
#include "core/sequence/network.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

/// All that one step of one unit depends on.
template <class Cell, class Real>
struct Unit {
  using Number = Real;
  std::array<Real, Cell::kStates> state;
  std::array<Real, Cell::kDrives> drive;
  std::array<Real, Cell::kRecurrent ? Cell::kDrives : 0> mixed;
  std::array<Real, Cell::kCoefficients> coefficients;
};

/// Calls use(cell) with the network's own, so that the choice is made outside every loop over units.
template <class Use>
HWY_INLINE auto with_cell(const sequence::Network& network, const Use& use) {
  using enum sequence::CellKind;
  if (network.kind == Rnn) return use(RnnCell{});
  if (network.kind == Orthogonal) return use(OrthogonalCell{});
  if (network.kind == Gru) return use(GruCell{});
  if (network.kind == StateSpace) return use(StateSpaceCell{});
  return with_oscillator(network.cell, use);
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
