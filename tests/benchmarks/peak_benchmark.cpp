// The multiply-adds a second that all cores reach from registers alone, and in the dense kernel.
#include <chrono>
#include <print>

#include "core/numerics/aligned.h"
#include "core/numerics/dense.h"
#include "core/numerics/thread_pool.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/benchmarks/peak_benchmark.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace reclab::HWY_NAMESPACE {

/// Returns how many it did.
double multiply_in_registers(float* out) {
  constexpr int kChains = 12;
  constexpr int kRounds = 1'000'000;
  const Lanes factor = Lanes::load(out);
  Lanes sums[kChains];
#pragma GCC unroll 12
  for (int i = 0; i < kChains; ++i) sums[i] = static_cast<float>(i);
  for (int round = 0; round < kRounds; ++round) {
#pragma GCC unroll 12
    for (Lanes& sum : sums) sum = Lanes(hn::MulAdd(factor.raw, factor.raw, sum.raw));
  }
  Lanes total = 0.0F;
#pragma GCC unroll 12
  for (const Lanes& sum : sums) total = total + sum;
  total.store(out);
  return double{kRounds} * kChains * Lanes::kCount;
}

}  // namespace reclab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reclab {

HWY_EXPORT(multiply_in_registers);

namespace {

double in_registers() {
  AlignedFloats values(kRowPadding, 0.5F);
  return HWY_DYNAMIC_DISPATCH(multiply_in_registers)(values.data());
}

/// The recurrent product of the GRU's workload.
double in_dense_kernel() {
  constexpr int kRounds = 2000;
  const AlignedFloats operand(size_t{64} * 192, 0.5F);
  AlignedFloats out(size_t{8} * 192);
  const Product product{8, 64, 192, operand.data(), 64, 1, operand.data(), Panels::of(64, 192), out.data()};
  for (int round = 0; round < kRounds; ++round) multiply(product);
  return double{kRounds} * product.rows * product.depth * product.columns;
}

double best_rate(double (*work)()) {
  double best = 0;
  for (int trial = 0; trial < 50; ++trial) {
    std::vector<double> done(size_t{4} * thread_count());
    const auto start = std::chrono::steady_clock::now();
    parallel_for(std::ssize(done), [&](int64_t task) { done[task] = work(); });
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    best = std::max(best, std::ranges::fold_left(done, 0.0, std::plus()) / spent.count());
  }
  return best;
}

}  // namespace
}  // namespace reclab

int main() try {
  std::println(R"({{"peak": {}, "dense": {}}})", reclab::best_rate(reclab::in_registers),
               reclab::best_rate(reclab::in_dense_kernel));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
#endif
