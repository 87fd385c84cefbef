#include "widgets/drawing/scale.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

#include "widgets/qt_text.h"

namespace reclab {
namespace {

using Ticks = std::vector<Tick>;

/// Keeps points at the ends of a range clear of the frame.
constexpr double kMargin = 0.04;
/// No difference of two coordinates overflows.
constexpr double kLargest = 1e300;
constexpr size_t kMostTicks = 9;

int exponent_of(double value) { return static_cast<int>(std::floor(std::log10(value) + 1e-9)); }

QString power_of_ten(int exponent) {
  QString power = QStringLiteral("10");
  for (const QChar digit : QString::number(exponent)) {
    power += digit == u'-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
  }
  return power;
}

/// `value` is a multiple of 10 to the power `last_digit`.
Tick labelled(double value, int last_digit, bool scientific) {
  QString label = QString::number(value, 'f', std::max(0, -last_digit));
  if (scientific && value == 0) {
    label = QStringLiteral("0");
  } else if (scientific) {
    const int exponent = exponent_of(std::abs(value));
    const QString digits = QString::number(value / std::pow(10, exponent), 'g', 12);
    label = digits == u"1" ? power_of_ten(exponent) : digits + u'×' + power_of_ten(exponent);
  }
  return {value, Text::verbatim(label.replace(u'-', u'−').toStdString())};
}

bool too_long_in_full(double value) { return value >= 1e6 || value < 0.99e-3; }

/// Multiples of 1, 2 or 5 times a power of ten, from the finest to the coarsest.
std::vector<Ticks> even_ticks(Range range, bool whole_numbers) {
  const bool scientific = too_long_in_full(std::max(std::abs(range.low), std::abs(range.high)));
  int finest = exponent_of(range.high - range.low) - 1;
  if (whole_numbers) finest = std::max(finest, 0);
  std::vector<Ticks> choices;
  for (int exponent = finest; exponent <= finest + 1; ++exponent) {
    for (const int factor : {1, 2, 5}) {
      const double step = factor * std::pow(10, exponent);
      const int64_t first = std::llround(std::ceil(range.low / step - 1e-6));
      const int64_t last = std::llround(std::floor(range.high / step + 1e-6));
      if (last - first >= static_cast<int64_t>(kMostTicks)) continue;
      Ticks& ticks = choices.emplace_back();
      for (int64_t i = first; i <= last; ++i) ticks.push_back(labelled(i * step, exponent, scientific));
    }
  }
  return choices;
}

/// 1, 2 and 5 in each decade, then each decade, then ever fewer decades.
std::vector<Ticks> decade_ticks(Range exponents) {
  const bool scientific =
      too_long_in_full(std::pow(10, exponents.low + 0.5)) || too_long_in_full(std::pow(10, exponents.high));
  std::vector<Ticks> choices;
  const auto offer = [&](int stride, std::initializer_list<int> factors) {
    if (exponents.high - exponents.low > stride * static_cast<double>(kMostTicks)) return;
    Ticks& ticks = choices.emplace_back();
    for (int exponent = std::floor(exponents.low / stride) * stride; exponent <= exponents.high;
         exponent += stride) {
      for (const int factor : factors) {
        const double value = factor * std::pow(10, exponent);
        if (std::isnormal(value)) ticks.push_back(labelled(value, exponent, scientific));
      }
    }
  };
  offer(1, {1, 2, 5});
  for (const int stride : {1, 2, 3, 5, 10, 20, 50, 100, 200}) offer(stride, {1});
  return choices;
}

std::vector<std::span<const double>> columns_of(
    const Plot& plot, std::initializer_list<std::vector<double> Series::*> members) {
  std::vector<std::span<const double>> columns;
  for (const Series& series : plot.series) {
    for (const auto member : members) columns.emplace_back(series.*member);
  }
  return columns;
}

bool has_bars(const Plot& plot) { return std::ranges::count(plot.series, Mark::Bars, &Series::mark) > 0; }

}  // namespace

bool crowded(const std::vector<Graduation>& graduations, const LabelRoom& room) {
  return std::ranges::adjacent_find(graduations, [&](const Graduation& a, const Graduation& b) {
           return b.at - a.at < (room(a.label) + room(b.label)) / 2;
         }) != graduations.end();
}

void drop_crowded_labels(std::vector<Graduation>& ticks, const LabelRoom& room) {
  const Graduation* before = nullptr;
  for (Graduation& tick : ticks) {
    if (before != nullptr && crowded({*before, tick}, room)) {
      tick.label.clear();
    } else {
      before = &tick;
    }
  }
}

Range centred(double middle, double wanted, Range limits) {
  const double length = std::min(wanted + 1, limits.high - limits.low);
  const double start = std::max(limits.low, std::min(middle - length / 2, limits.high - length));
  return {start, start + length};
}

Scale::Scale(const Axis& axis) : Scale(axis, {}) {}

Scale::Scale(const Axis& axis, const std::vector<std::span<const double>>& columns)
    : logarithmic_(axis.logarithmic), exact_(axis.exact), ticks_(axis.ticks) {
  std::ranges::sort(ticks_, {}, &Tick::at);
  // An end stays NaN only while nothing has fixed it.
  double low = std::numeric_limits<double>::quiet_NaN();
  double high = low;
  const auto include = [&](double value) {
    const double at = coordinate(value);
    if (std::isnan(at)) return;
    if (!(at >= low)) low = at;
    if (!(at <= high)) high = at;
  };
  for (const double value : columns | std::views::join) include(value);
  for (const Tick& tick : ticks_) include(tick.at);
  if (axis.range) {
    const double given_low = coordinate(axis.range->low);
    const double given_high = coordinate(axis.range->high);
    if (!std::isnan(given_low)) low = given_low;
    if (!std::isnan(given_high)) high = given_high;
  }
  if (std::isnan(low) && std::isnan(high)) return;
  span_ = {std::fmin(low, high), std::fmax(low, high)};
  const double size = logarithmic_ ? 1 : std::abs(span_.high);
  if (span_.high - span_.low <= std::max(size * 1e-9, 1 / kLargest)) {
    const double half = logarithmic_ || size * kLargest < 100 ? 1 : size / 10;
    widen(half, half);
  }
}

Scale Scale::along_x(const Plot& plot) {
  if (plot.heat_map) return {plot.x, {plot.heat_map->x_edges}};
  const auto columns = columns_of(plot, {&Series::x});
  const auto values = columns | std::views::join;
  Scale scale(plot.x, columns);
  scale.whole_numbers_ = !values.empty() && !plot.x.exact && !plot.x.logarithmic && !plot.portrait &&
                         std::ranges::all_of(values, [](double value) { return value == std::trunc(value); });
  const double margin = has_bars(plot) && !plot.x.range ? 0.65 * scale.bar_spacing(plot)
                                                        : kMargin * (scale.span_.high - scale.span_.low);
  if (!plot.x.exact) scale.widen(margin, margin);
  return scale;
}
Scale Scale::along_y(const Plot& plot) {
  if (plot.heat_map) return {plot.y, {plot.heat_map->y_edges}};
  auto columns = columns_of(plot, {&Series::y, &Series::low, &Series::high});
  if (has_bars(plot)) {
    static constexpr std::array kFootAndTop{0.0, 1.0};
    const bool are_flat =
        std::ranges::none_of(columns | std::views::join, [](double value) { return std::abs(value) > 0; });
    columns.emplace_back(kFootAndTop.data(), are_flat ? 2 : 1);
  }
  Scale scale(plot.y, columns);
  const double margin = kMargin * (scale.span_.high - scale.span_.low);
  const bool bars_stand_on_axis = has_bars(plot) && scale.place(0) == 0;
  if (!plot.y.exact) scale.widen(bars_stand_on_axis ? 0 : margin, margin);
  return scale;
}

Scale Scale::of_colours(const HeatMap& heat_map) {
  Scale scale(heat_map.scale, {heat_map.values});
  if (heat_map.map == ColourMap::Diverging && !heat_map.scale.range) {
    const double reach = std::max(-scale.span_.low, scale.span_.high);
    scale.span_ = {-reach, reach};
  }
  return scale;
}

void Scale::equalise(Scale& x, Scale& y, double width_over_height) {
  const double width = x.span_.high - x.span_.low;
  const double height = y.span_.high - y.span_.low;
  const auto widen_by = [](Scale& scale, double missing) {
    // A logarithmic axis has only so many decades.
    const double half = std::clamp(missing / 2, 0.0, scale.logarithmic_ ? 100 : kLargest);
    scale.widen(half, half);
  };
  widen_by(x, height * width_over_height - width);
  widen_by(y, width / width_over_height - height);
}

double Scale::value_at(double place) const {
  const double at = std::lerp(span_.low, span_.high, place);
  return logarithmic_ ? std::pow(10, at) : at;
}

void Scale::widen(double below, double above) { span_ = {span_.low - below, span_.high + above}; }

double Scale::coordinate(double value) const {
  if (!std::isfinite(value) || (logarithmic_ && value <= 0)) return std::numeric_limits<double>::quiet_NaN();
  return logarithmic_ ? std::log10(std::clamp(value, 1 / kLargest, kLargest))
                      : std::clamp(value, -kLargest, kLargest);
}

double Scale::place(double value) const {
  // Far enough out for the right slope at the frame, and near enough to compute the crossing.
  return std::clamp((coordinate(value) - span_.low) / (span_.high - span_.low), -1e9, 1e9);
}

double Scale::bar_spacing(const Plot& plot) const {
  std::vector<double> centres;
  for (const Series& series : plot.series) {
    if (series.mark != Mark::Bars) continue;
    for (const double x : series.x) centres.push_back(coordinate(x));
  }
  std::erase_if(centres, [](double centre) { return std::isnan(centre); });
  std::ranges::sort(centres);
  // With few bars, the ticks say how many there is room for.
  double spacing = (span_.high - span_.low) / std::max(ticks_.size() - 1.0, centres.size() > 1 ? 1.0 : 2.0);
  for (size_t i = 1; i < centres.size(); ++i) {
    if (centres[i] > centres[i - 1]) spacing = std::min(spacing, centres[i] - centres[i - 1]);
  }
  return spacing;
}

double Scale::bar_width(const Plot& plot) const {
  return 0.75 * bar_spacing(plot) / (span_.high - span_.low);
}

std::vector<Graduation> Scale::placed(const Ticks& ticks) const {
  std::vector<Graduation> graduations;
  for (const Tick& tick : ticks) {
    const double at = place(tick.at);
    if (at > -1e-6 && at < 1 + 1e-6) graduations.push_back({std::clamp(at, 0.0, 1.0), to_qt(tick.label)});
  }
  return graduations;
}

std::vector<Graduation> Scale::graduations(const LabelRoom& room) const {
  // Zoomed in between two of its own ticks, an axis needs others.
  if (!ticks_.empty() && (!exact_ || !placed(ticks_).empty())) return placed(ticks_);
  std::vector<Ticks> choices;
  if (!logarithmic_) {
    choices = even_ticks(span_, whole_numbers_);
  } else if (span_.high - span_.low >= 1) {
    choices = decade_ticks(span_);
  } else {
    choices = even_ticks({std::pow(10, span_.low), std::pow(10, span_.high)}, false);
  }
  std::vector<Graduation> best;
  for (const Ticks& ticks : choices) {
    std::vector<Graduation> graduations = placed(ticks);
    // One tick gives no scale, so two that are close are better.
    if (graduations.size() < 2 && !best.empty()) break;
    best = std::move(graduations);
    if (best.size() <= kMostTicks && !crowded(best, room)) break;
  }
  return best;
}

}  // namespace reclab
