#include "core/eigenmodes/linear.h"

#include "core/eigenmodes/parameters.h"
#include "core/eigenmodes/selection.h"
#include "core/numerics/thread_pool.h"

namespace reclab::eigenmodes {
namespace {

class LinearSystem final : public Dynamics {
 public:
  explicit LinearSystem(const Specimen& specimen)
      : size_(specimen.settings.integer(kSize)),
        matrix_(size_ * size_),
        readout_(kOutputs * size_),
        start_(size_) {
    const RandomKey key = RandomKey(specimen.seed, "linear system")
                              .with(static_cast<uint64_t>(specimen.split))
                              .with(specimen.sample);
    add_gaussian_noise(key.with(0), 1, matrix_);
    add_gaussian_noise(key.with(1), 1 / std::sqrt(static_cast<float>(size_)), readout_);
    add_gaussian_noise(key.with(2), 1, start_);
    const double scale =
        specimen.settings.real(kModulus) /
        spectral_radius(eigenvalues({static_cast<int>(size_), {matrix_.begin(), matrix_.end()}}));
    for (float& entry : matrix_) entry = static_cast<float>(entry * scale);
  }

  [[nodiscard]] int steps() const override { return kLinearSteps; }
  [[nodiscard]] Anatomy anatomy() const override { return {.part_size = static_cast<int>(size_)}; }
  [[nodiscard]] Vector initial_state() const override { return start_; }
  [[nodiscard]] Vector step(const Vector& state, int /*t*/) const override { return product(matrix_, state); }
  [[nodiscard]] Vector readout(const Vector& state) const override { return product(readout_, state); }
  [[nodiscard]] Vector push_forward(const Vector& /*state*/, int t, const Vector& v) const override {
    return step(v, t);
  }

  [[nodiscard]] Vector adjoint(const Vector& /*state*/, int /*t*/, const Vector& v,
                               std::span<float> /*at_weights*/) const override {
    Vector image(size_);
    for (size_t row = 0; row < size_; ++row) {
      for (size_t column = 0; column < size_; ++column)
        image[column] += matrix_[row * size_ + column] * v[row];
    }
    return image;
  }

 private:
  static constexpr int kOutputs = 4;

  [[nodiscard]] Vector product(const Vector& matrix, const Vector& v) const {
    Vector image;
    for (size_t row = 0; row < matrix.size(); row += size_)
      image.push_back(std::transform_reduce(v.begin(), v.end(), &matrix[row], 0.0F));
    return image;
  }

  size_t size_;
  Vector matrix_;
  Vector readout_;
  Vector start_;
};

}  // namespace

std::unique_ptr<Dynamics> make_linear_system(const Specimen& specimen) {
  return std::make_unique<LinearSystem>(specimen);
}

ResolventSweep sweep_modulus(Host host, Split split, int sample, std::vector<double> moduli) {
  constexpr int kDraws = 50;
  ResolventSweep sweep{std::move(moduli), std::vector<std::vector<double>>(kScores)};
  const RandomKey key = RandomKey(host.seed, "random actuators").with(sample);
  const auto k = static_cast<int>(host.settings.integer(kActuators));
  for (const double modulus : sweep.moduli) {
    yield_to(host.stop);
    host.settings.set(kModulus, modulus);
    const OperatingPoint point(std::make_shared<const Passage>(host, split, sample), 0, {});
    const Leverage leverage(point, point.leading_mode(), Grouping::Coordinates, 0);
    for (int score = 0; score < kScores; ++score) {
      const int draws = static_cast<Score>(score) == Score::Random ? kDraws : 1;
      double& mean = sweep.gains[score].emplace_back();
      for (int draw = 0; draw < draws; ++draw)
        mean += leverage.gain(leverage.select(static_cast<Score>(score), k, key.with(draw))) / draws;
    }
  }
  return sweep;
}

double resolvent_slope(const std::vector<double>& moduli, const std::vector<double>& gains) {
  double mean = 0;
  for (const double modulus : moduli) mean -= std::log(1 - modulus) / static_cast<double>(moduli.size());
  double along = 0;
  double squares = 0;
  for (size_t i = 0; i < moduli.size(); ++i) {
    const double nearness = -std::log(1 - moduli[i]) - mean;
    along += nearness * std::log(gains[i]);
    squares += nearness * nearness;
  }
  return along / squares;
}

Metrics measure_linear_systems(const Host& host) {
  const std::vector<double> moduli{0.95, 0.99, 0.998, host.settings.real(kModulus)};
  const std::vector<double> fitted(moduli.begin(), moduli.end() - 1);
  std::vector<ResolventSweep> sweeps(host.settings.integer(kPoints));
  parallel_for(std::ssize(sweeps),
               [&](int sample) { sweeps[sample] = sweep_modulus(host, Split::Test, sample, moduli); });
  const auto count = static_cast<double>(sweeps.size());
  Metrics metrics{{"points", count}};
  for (const ResolventSweep& sweep : sweeps) {
    metrics["slope"] += resolvent_slope(fitted, sweep.gains[static_cast<int>(Score::Searched)]) / count;
    for (int score = 0; score < kScores; ++score)
      metrics["over_random." + kScore.choices[score]] +=
          sweep.gains[score].back() / sweep.gains.back().back() / count;
  }
  metrics["gain_over_random"] = metrics.at("over_random.searched");
  return metrics;
}

}  // namespace reclab::eigenmodes
