#include "core/analysis/retention.h"

namespace reclab {

const Parameter kDampedCoordinates{
    .key = "defence.coordinates",
    .label = TR("Coordinates"),
    .initial = Integers{0},
    .minimum = 0,
    .maximum = 1000000,
    .longest = 50000,
    .change = Change::WhenFrozen,
    .help = TR("The coordinates of the state that defence.damping acts on, counted from 0.")};

const Parameter kCoordinateDamping{
    .key = "defence.damping",
    .label = TR("Their damping"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 1,
    .change = Change::WhenFrozen,
    .help =
        TR("The share of those coordinates that the model loses after every step. At 1 they are pruned.")};

const Parameter kUniformDamping{
    .key = "defence.uniform",
    .label = TR("Uniform damping"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 1,
    .change = Change::WhenFrozen,
    .help = TR("The share of every coordinate that it loses, which scales the whole spectrum.")};

std::vector<float> retention_of(const Settings& settings, int size) {
  if (!settings.has(kCoordinateDamping) ||
      settings.real(kCoordinateDamping) + settings.real(kUniformDamping) == 0)
    return {};
  const double of_all = 1 - settings.real(kUniformDamping);
  std::vector<float> kept(size, static_cast<float>(of_all));
  for (const int64_t coordinate : settings.integers(kDampedCoordinates)) {
    if (coordinate >= size)
      throw InputError(TR("defence.coordinates names %1, and the state has only %2 coordinates.")
                           .arg(coordinate)
                           .arg(size));
    kept[coordinate] = static_cast<float>(of_all * (1 - settings.real(kCoordinateDamping)));
  }
  return kept;
}

}  // namespace reclab
