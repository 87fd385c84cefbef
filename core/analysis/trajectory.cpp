#include "core/analysis/trajectory.h"

#include <Eigen/Eigenvalues>
#include <array>

namespace reclab {

// In double precision, because a small distance is a difference of large products.
Overlaps::Overlaps(const std::vector<std::span<const std::complex<float>>>& states)
    : size_(static_cast<int>(states.size())), products_(states.size() * states.size()) {
  Eigen::MatrixXcd columns(states.front().size(), size_);
  for (int i = 0; i < size_; ++i)
    columns.col(i) =
        Eigen::Map<const Eigen::VectorXcf>(states[i].data(), columns.rows()).cast<std::complex<double>>();
  for (int i = 0; i < size_; ++i) {
    for (int j = 0; j <= i; ++j) {
      products_[i * size_ + j] = columns.col(i).dot(columns.col(j));
      products_[j * size_ + i] = std::conj(at(i, j));
    }
  }
}

std::vector<std::complex<double>> Overlaps::principal_path() const {
  Eigen::MatrixXd centred = Eigen::Map<const Eigen::MatrixXcd>(products_.data(), size_, size_).real();
  std::vector<std::complex<double>> path(size_, {NAN, NAN});
  if (!centred.allFinite()) return path;
  centred.rowwise() -= Eigen::RowVectorXd(centred.colwise().mean());
  centred.colwise() -= Eigen::VectorXd(centred.rowwise().mean());
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(centred);
  const auto component = [&](int i, int rank) {
    const int index = size_ - 1 - rank;
    // The sign is free; the first state's is fixed so that the picture does not flip as the weights change.
    const double scale =
        std::copysign(std::sqrt(std::abs(solver.eigenvalues()(index))), -solver.eigenvectors()(0, index));
    return scale * solver.eigenvectors()(i, index);
  };
  for (int i = 0; i < size_; ++i) path[i] = {component(i, 0), component(i, 1)};
  return path;
}

int answer_changes(std::span<const int> answers) {
  int changes = 0;
  for (size_t i = 1; i < answers.size(); ++i) changes += answers[i] != answers[i - 1] ? 1 : 0;
  return changes;
}

Behaviour classify(const Overlaps& overlaps, std::span<const int> answers) {
  constexpr int kWatched = 4;
  const int last = overlaps.size() - 1;
  if (!(overlaps.norm(last) <= 100 * overlaps.norm(0))) return {Fate::Diverged};
  // Against the first state too, so that one which dies away counts as converged.
  const double near = 1e-3 * std::max(overlaps.norm(last), overlaps.norm(0));
  const auto holds = [&](int count, const auto& distance_back) {
    for (int back = 0; back < count; ++back) {
      if (distance_back(back) > near) return false;
    }
    return true;
  };
  if (holds(kWatched, [&](int back) { return overlaps.distance(last, last - 1 - back); }))
    return {Fate::Converged};
  if (holds(kWatched, [&](int back) { return overlaps.distance_up_to_phase(last, last - 1 - back); }))
    return {Fate::FixedUpToPhase};
  for (int period = 2; period + std::max(period, kWatched) <= last; ++period) {
    const auto returned = [&](int back) { return overlaps.distance(last - back, last - back - period); };
    // A state that is still creeping towards a fixed point also returns closely, but never goes far.
    if (holds(std::max(period, kWatched), returned) && overlaps.distance(last, last - period / 2) > 3 * near)
      return {Fate::Cycle, period};
  }
  return {answer_changes(answers.last(answers.size() / 2)) >= 3 ? Fate::Flipping : Fate::Moving};
}

const char* fate_name(Fate fate) {
  return std::array{"converged", "fixed_up_to_phase", "cycle", "flipping", "moving", "diverged"}.at(
      static_cast<size_t>(fate));
}

Text fate_title(Fate fate) {
  return std::array{TR("converged"),      TR("fixed up to phase"), TR("limit cycle"),
                    TR("repeated flips"), TR("still moving"),      TR("diverged")}
      .at(static_cast<size_t>(fate));
}

Text describe(const Behaviour& behaviour) {
  return behaviour.fate == Fate::Cycle ? TR("limit cycle of period %1").arg(behaviour.period)
                                       : fate_title(behaviour.fate);
}

}  // namespace reclab
