#include "core/photonic/measured_response.h"
#include <algorithm>
#include <boost/math/special_functions/fpclassify.hpp>

// After fpclassify.hpp, whose isnan it uses.
#include <boost/math/interpolators/pchip.hpp>

#include <cmath>
#include <numbers>
#include "core/data/own_data.h"
#include "core/files/consent.h"
#include "core/photonic/parameters.h"
#include "core/tables/data_table.h"

namespace reclab::photonic {

namespace {

constexpr double kPi = std::numbers::pi;

struct Measurement {
  double intensity = 0;  ///< In units of |z|².
  double amplitude = 0;
  double phase = 0;
  size_t row = 0;
};

bool mentions(const Column& column, std::initializer_list<const char*> words) {
  return std::ranges::any_of(words, [name = lower_case(column.name)](const char* word) {
    return name.find(word) != std::string::npos;
  });
}

/// Intensity, transmission and phase: by their names, or else, if they have only symbols, in that order. The
/// phase may be missing.
std::array<const Column*, 3> columns_of(const DataTable& table) {
  std::array<const Column*, 3> found{};
  for (size_t index = 0; index < table.columns.size(); ++index) {
    const Column& column = table.columns[index];
    const bool is_symbol =
        !column.named || std::min(column.name.find_first_of(" (["), column.name.size()) <= 2;
    const size_t role = mentions(column, {"phas", "phi", "shift"})         ? 2
                        : mentions(column, {"trans", "amplitude"})         ? 1
                        : mentions(column, {"intens", "power", "fluence"}) ? 0
                        : is_symbol                                        ? index
                                                                           : 3;
    if (role >= 3 || found[role] != nullptr ||
        std::ranges::all_of(column.values, [](double value) { return std::isnan(value); }))
      continue;
    if (!column.problem.empty()) throw InputError(column.problem);
    found[role] = &column;
  }
  if (found[0] == nullptr || found[1] == nullptr)
    throw InputError(
        TR("%1 must have the columns intensity, transmission and, if there is one, phase.").arg(table.name));
  return found;
}

std::vector<Measurement> measurements_in(const DataTable& table, const Settings& settings,
                                         std::vector<Text>& notes) {
  const auto [intensity, transmission, phase] = columns_of(table);
  const bool in_decibels = mentions(*transmission, {"db"});
  const bool of_amplitude = !in_decibels && (settings.word(kTransmissionKind) == "auto"
                                                 ? mentions(*transmission, {"amplitude", "field"})
                                                 : settings.word(kTransmissionKind) == "amplitude");
  const bool in_degrees = phase != nullptr && mentions(*phase, {"deg", "°"});
  std::vector<Measurement> all;
  for (size_t row = 0; row < table.rows(); ++row) {
    const double given = transmission->values[row];
    const double ratio = in_decibels                                 ? std::pow(10, given / 10)
                         : mentions(*transmission, {"%", "percent"}) ? given / 100
                                                                     : given;
    const Measurement one{intensity->values[row] / settings.real(kIntensityUnit),
                          of_amplitude ? ratio : std::sqrt(ratio),
                          phase == nullptr ? 0 : phase->values[row] * (in_degrees ? kPi / 180 : 1), row};
    if (std::isnan(one.intensity + ratio + one.phase)) continue;
    if (one.intensity < 0 || one.intensity > 1e30 || ratio < 0 || ratio > 10)
      throw InputError(TR("%1: an intensity cannot be negative, and a transmission must be from 0 to 10. For "
                          "percent or decibels, put % or dB in the column's name.")
                           .arg(table.place_of(row)));
    all.push_back(one);
  }
  if (all.size() < 4 || all.size() > 100'000)
    throw InputError(
        TR("%1 has %2 complete rows. A response takes from 4 to 100000.").arg(table.name).arg(all.size()));
  if (all.size() < table.rows())
    notes.push_back(
        TR("%1: rows left out for a missing value: %2.").arg(table.name).arg(table.rows() - all.size()));
  std::ranges::sort(all, {}, &Measurement::intensity);
  if (const auto twin = std::ranges::adjacent_find(all, {}, &Measurement::intensity); twin != all.end())
    throw InputError(TR("%1, column \"%2\": row %3 has the same intensity.")
                         .arg(table.place_of(twin[1].row))
                         .arg(intensity->name)
                         .arg(table.row_numbers[twin->row]));
  // An interferometer gives the phase only within a turn.
  for (size_t i = 1; i < all.size(); ++i)
    all[i].phase = all[i - 1].phase + std::remainder(all[i].phase - all[i - 1].phase, 2 * kPi);
  if (all.front().intensity > 10 || all.back().intensity < 0.01)
    throw InputError(TR("%1 goes from %2 to %3 times a white pixel's intensity, which the machine would "
                        "never see. Set response.intensity to a white pixel's, in the table's units.")
                         .arg(table.name)
                         .arg(all.front().intensity)
                         .arg(all.back().intensity));
  notes.push_back(TR("%1: \"%2\" is the intensity, \"%3\" is a ratio of %4, and %5. Beyond the table the "
                     "response is held.")
                      .arg(table.name)
                      .arg(intensity->name)
                      .arg(transmission->name)
                      .arg(of_amplitude ? TR("amplitudes") : TR("powers"))
                      .arg(phase == nullptr ? TR("there is no phase")
                                            : (in_degrees ? TR("\"%1\" is the phase in degrees")
                                                          : TR("\"%1\" is the phase in radians"))
                                                  .arg(phase->name)));
  return all;
}

struct Fit {
  ResponseSeries series;
  double error = INFINITY;  ///< A bound on its distance from the interpolating curve.
};

/// The monotone cubic through the measurements, as the shortest series that follows it.
Fit fit_with(const std::vector<Measurement>& all, double knee) {
  constexpr int kNodes = 256;
  constexpr int kMostTerms = 48;
  constexpr double kTolerance = 2e-5;
  const auto squeezed = [&](const Measurement& one) { return 1 / (1 + one.intensity / knee); };
  const double slope = 2 / (squeezed(all.back()) - squeezed(all.front()));
  const double offset = -1 - slope * squeezed(all.front());
  const auto curve_of = [&](double Measurement::* member) {
    std::vector<double> x;
    std::vector<double> y;
    for (const Measurement& one : all) {
      x.push_back(slope * squeezed(one) + offset);
      y.push_back(one.*member);
    }
    return boost::math::interpolators::pchip(std::move(x), std::move(y));
  };
  // Floats could not tell its intensities apart.
  const auto too_near = [&](const Measurement& a, const Measurement& b) {
    return slope * (squeezed(b) - squeezed(a)) < 1e-12;
  };
  if (!(slope > -100) || std::ranges::adjacent_find(all, too_near) != all.end()) return {};
  const auto amplitude = curve_of(&Measurement::amplitude);
  const auto phase = curve_of(&Measurement::phase);
  std::vector<std::complex<double>> terms(kNodes / 2);
  for (int node = 0; node < kNodes; ++node) {
    const double angle = kPi * (node + 0.5) / kNodes;
    const std::complex<double> value = amplitude(std::cos(angle)) * std::polar(1.0, phase(std::cos(angle)));
    for (size_t k = 0; k < terms.size(); ++k)
      terms[k] += (k == 0 ? 1.0 : 2.0) / kNodes * std::cos(static_cast<double>(k) * angle) * value;
  }
  double error = 0;
  for (; terms.size() > kMostTerms || (terms.size() > 2 && error + std::abs(terms.back()) <= kTolerance);
       terms.pop_back())
    error += std::abs(terms.back());
  return {{static_cast<float>(knee),
           static_cast<float>(slope),
           static_cast<float>(offset),
           {terms.begin(), terms.end()}},
          error};
}

Fit best_fit(const std::vector<Measurement>& all) {
  Fit best;
  const int highest = std::ilogb(all.back().intensity) + 4;
  for (int power = highest; power > highest - 24; --power) {
    Fit fit = fit_with(all, std::ldexp(1, power));
    const auto cost = [](const Fit& one) {
      return std::pair(std::max(one.error, 1e-4), one.series.terms.size());
    };
    if (cost(fit) < cost(best)) best = std::move(fit);
  }
  return best;
}

}  // namespace

ResponseSeries ResponseSeries::kept_in(const Settings& settings) {
  const Kept& kept = settings.kept();
  if (!kept.arrays.contains("response/terms")) return {};
  const std::vector<float>& map = kept.values<float>("response/map", 3);
  return {map[0], map[1], map[2], kept.values<std::complex<float>>("response/terms")};
}

Settings bind_response(Settings settings, Binding binding) {
  if (settings.word(kResponse) != "measured") {
    if (settings.word(kResponseChecksum).empty() && !settings.word(kResponseTable).empty())
      throw InputError(TR("response.table is set, so photonic.response must be measured."));
    return settings;
  }
  Kept kept = settings.kept();
  const std::vector reading{settings.word(kResponseTable), to_string(settings.value(kIntensityUnit)),
                            settings.word(kTransmissionKind)};
  if (binding == Binding::ForUse && kept.names_at("response/of") == reading) return settings;
  if (reading.front().empty())
    throw InputError(TR("photonic.response is measured, so response.table must name a file."));
  const auto table = read_table(consented(reading.front(), kResponseTable.key), {});
  if (binding == Binding::ForUse) settings.set(kResponseChecksum, "");
  pin_checksum(settings, kResponseChecksum, table->checksum, table->name);
  std::vector<Text> notes = table->notes;
  const std::vector<Measurement> all = measurements_in(*table, settings, notes);
  const auto [series, error] = best_fit(all);
  if (series.terms.empty())
    throw InputError(TR("The intensities in %1 are too close together to interpolate.").arg(table->name));
  if (error > 1e-3)
    notes.push_back(TR("The response smooths the table by up to %1 in amplitude.").arg(error));
  std::vector<double> rows;
  for (const Measurement& one : all) rows.insert(rows.end(), {one.intensity, one.amplitude, one.phase});
  kept.arrays["response/table"] = {
      {std::ssize(all), 3}, {"row", "intensity, amplitude, phase"}, std::move(rows)};
  kept.arrays["response/map"] = {
      {3}, {"knee, slope, offset"}, std::vector{series.knee, series.slope, series.offset}};
  kept.arrays["response/terms"] = {{std::ssize(series.terms)}, {"term"}, series.terms};
  kept.names["response/of"] = reading;
  kept.notes["response"] = notes;
  settings.keep(std::move(kept));
  return settings;
}

}  // namespace reclab::photonic
