#include <cmath>
#include <numbers>

#include "core/numerics/random.h"
#include "core/sequence/network.h"

namespace reclab::sequence {
namespace {

// Each baseline starts with memory on the scale of the sequence, as its own literature advises.
void initialise_cell(const Network& network, size_t index, std::span<float> weights, Random& random) {
  const Stage& stage = network.stages[index];
  const int units = stage.out.units;
  const float longest = static_cast<float>(std::max(3, network.task.steps));
  if (stage.has_matrix() && !stage.orthogonal) {
    const float gain = network.kind == CellKind::Rnn ? 0.9F : 0.6F;
    draw_matrix(weights.subspan(stage.matrix_at, stage.map().operations()), units, gain, random);
  }
  for (int unit = 0, diagonal = 0; unit < units; diagonal += units - ++unit) {
    if (stage.orthogonal && unit % 2 == 0 && unit + 1 < units) {
      // Rotations of neighbouring units by up to a right angle.
      weights[stage.matrix_at + diagonal] = std::tan(random.uniform(0, std::numbers::pi_v<float> / 4));
    } else if (network.kind == CellKind::Gru) {
      // An update gate with the bias log τ forgets in about τ steps.
      weights[network.stages[index - 1].bias_at + units + unit] = random.uniform(0, std::log(longest));
    } else if (network.kind == CellKind::StateSpace) {
      weights[stage.unit_weights_at[0] + unit] =
          -random.uniform(std::log(longest / 20), std::log(2 * longest));
      weights[stage.unit_weights_at[1] + unit] = random.uniform(-std::log(longest), 1);
    }
  }
}

}  // namespace

std::vector<float> initial_weights(const Network& network, uint64_t seed) {
  std::vector<float> weights(weight_count(network.layout));
  for (size_t index = 0; index < network.stages.size(); ++index) {
    const Stage& stage = network.stages[index];
    Random random(RandomKey(seed, "initial weights").with(index));
    if (stage.is_cell) {
      initialise_cell(network, index, weights, random);
      continue;
    }
    float gain = stage.scale * (stage.rectified ? 1.0F : 0.6F);
    // A small output keeps the first loss near that of a guess, however large the states are.
    if (index + 1 == network.stages.size()) gain = 0.1F;
    draw_matrix(std::span(weights).subspan(stage.matrix_at, stage.map().operations()), stage.in.size(), gain,
                random);
  }
  return weights;
}

}  // namespace reclab::sequence
