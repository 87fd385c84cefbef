#pragma once

#include "core/analysis/dynamics.h"
#include "core/sequence/network.h"

// One sequence under the microscope. A layer's state is `width` numbers: for pairs, every x and then every y.
namespace reclab::sequence {

struct Trace {
  std::vector<std::vector<float>> states;  ///< [layer][0 to steps, width]. Row t is the state after t steps.
  std::vector<float> outputs;              ///< [scored step, output].
  std::vector<float> gradient_norms;       ///< [steps]: ‖∂loss/∂state‖ after 0, 1, … steps, over all layers.
  double loss = 0;
};

Trace trace(const Network& network, std::span<const float> weights, const Sequence& sequence);

/// The network as it reads `sequence`. Its state is that of every layer, the first layer first, so the
/// Jacobian is block lower triangular.
std::unique_ptr<Dynamics> make_dynamics(const Network& network, std::span<const float> weights,
                                        Sequence sequence);

}  // namespace reclab::sequence
