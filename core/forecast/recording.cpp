#include "core/forecast/recording.h"
#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>
#include "core/forecast/parameters.h"

namespace reclab::forecast {

namespace {

constexpr int32_t kShownRows = 2000;
constexpr double kTrainingShare = 0.7;
constexpr double kTestShare = 0.15;

/// Counts the rows of some sort, and remembers where the first one is.
struct Tally {
  int64_t count = 0;
  size_t first = 0;

  void add(size_t row) { first = count++ == 0 ? row : std::min(first, row); }
};

/// Numbers the different values of a column of labels or trials, in the order in which they are met.
class Naming {
 public:
  explicit Naming(const Column* column) : column_(column) {}

  int32_t number_at(size_t row) {
    const double value =
        column_ == nullptr || std::isnan(column_->values[row]) ? -INFINITY : column_->values[row];
    if (names.empty() || value != last_value_) {
      const auto [entry, is_new] = numbers_.try_emplace(last_value_ = value, names.size());
      last_number_ = entry->second;
      if (is_new) names.push_back(name_of(value));
    }
    return last_number_;
  }

  std::vector<std::string> names;

 private:
  [[nodiscard]] std::string name_of(double value) const {
    if (std::isinf(value)) return column_ == nullptr ? "" : "(blank)";
    std::string name =
        column_->words.empty() ? fmt::to_string(value) : column_->words[static_cast<size_t>(value)];
    if (!is_utf8(name))
      throw InputError(
          TR("The column \"%1\" is not UTF-8 text. Save the file as CSV UTF-8.").arg(column_->name));
    return name;
  }

  const Column* column_;
  std::map<double, int32_t> numbers_;
  double last_value_ = 0;
  int32_t last_number_ = 0;
};

struct Trial {
  std::string name;
  std::vector<int32_t> rows;  ///< Of the table.
};

std::vector<Trial> trials_of(const DataTable& table, const Roles& roles, const Times& times, Tally& untimed) {
  std::vector<Trial> trials;
  size_t row = 0;
  for (const DataTable::Part& part :
       table.parts.empty() ? std::vector<DataTable::Part>{{"", table.rows()}} : table.parts) {
    const size_t first = trials.size();
    int32_t latest = -1;
    for (Naming naming(roles.trial); row < part.end; ++row) {
      if (std::isnan(times.values[row]) || (roles.trial != nullptr && std::isnan(roles.trial->values[row]))) {
        untimed.add(row);
        continue;
      }
      const int32_t number = naming.number_at(row);
      // Without times, nothing says that a trial which comes round again goes on where it stopped.
      const bool goes_on = number == std::exchange(latest, number);
      const size_t index = !roles.time.empty() ? first + number : trials.size() - (goes_on ? 1 : 0);
      if (index == trials.size())
        trials.push_back(
            {part.name + (part.name.empty() || roles.trial == nullptr ? "" : ": ") + naming.names[number]});
      trials[index].rows.push_back(static_cast<int32_t>(row));
    }
  }
  return trials;
}

enum class Order { Rising, Falling, Mixed };

/// Returns the order that they were in.
Order put_in_order(Trial& trial, const DataTable& table, const Times& times) {
  const auto time_of = [&](int32_t row) { return times.values[row]; };
  Order order = Order::Rising;
  if (!std::ranges::is_sorted(trial.rows, {}, time_of)) {
    std::ranges::reverse(trial.rows);
    order = std::ranges::is_sorted(trial.rows, {}, time_of) ? Order::Falling : Order::Mixed;
    if (order == Order::Mixed) std::ranges::stable_sort(trial.rows, {}, time_of);
  }
  if (const auto twin = std::ranges::adjacent_find(trial.rows, {}, time_of); twin != trial.rows.end()) {
    throw InputError(
        TR("%1, column \"%2\": row %3 has the same time. If they belong to different trials, name that "
           "column in data.trial. To take the rows as even steps, set data.time to none.")
            .arg(table.place_of(std::max(twin[0], twin[1])))
            .arg(times.name)
            .arg(table.row_numbers[std::min(twin[0], twin[1])]));
  }
  return order;
}

/// −999 or its like, where that lies far below all the rest. Otherwise NaN.
double missing_code_in(const Column& column) {
  double least = INFINITY;
  for (const double value : column.values) least = value < least ? value : least;
  if (std::ranges::count(std::array{-99.0, -99.9, -99.99, -999.0, -999.9, -999.99, -9999.0, -99999.0},
                         least) == 0)
    return NAN;
  return std::ranges::any_of(column.values, [&](double value) { return value > least && value < least / 2; })
             ? NAN
             : least;
}

/// Where validation and the test begin among so many.
std::array<size_t, 2> split_places(size_t count) {
  const size_t tested = std::max<size_t>(1, std::lround(kTestShare * static_cast<double>(count)));
  return {std::min<size_t>(std::lround(kTrainingShare * static_cast<double>(count)), count - tested - 1),
          count - tested};
}

Array column_array(std::vector<int32_t> values, const char* axis) {
  return {{std::ssize(values)}, {axis}, std::move(values)};
}

}  // namespace

Recording Recording::of_table(const DataTable& table, const Roles& roles, int decimation, bool splits) {
  const Times times = times_of(table, roles);
  Recording made{.time_name = times.name, .dated = times.dated, .notes = table.notes};
  std::vector<double> codes;
  for (const Column* input : roles.inputs) {
    made.channels.push_back(input->name);
    if (!std::isnan(codes.emplace_back(missing_code_in(*input))))
      made.notes.push_back(
          TR("In \"%1\", %2 was taken to mark a missing value.").arg(input->name).arg(codes.back()));
  }
  if (!roles.unreadable.empty())
    made.notes.push_back(TR("Columns that hold no numbers, and were left out: %1.")
                             .arg(fmt::format("{}", fmt::join(roles.unreadable, ", "))));
  Tally untimed;
  std::vector<Trial> trials = trials_of(table, roles, times, untimed);
  if (trials.empty() || table.rows() - untimed.count < 4)
    throw InputError(TR("%1 has too few rows with a time to forecast from.").arg(table.name));
  if (splits && trials.size() == 2)
    throw InputError(TR("%1 has two trials. Trials split whole, so it takes three to train, validate and "
                        "test. Use one of them, or more.")
                         .arg(table.name));
  std::array<int, 3> orders{};
  for (Trial& trial : trials) ++orders[static_cast<size_t>(put_in_order(trial, table, times))];
  // Trials that were listed newest first are still split oldest first.
  if (table.parts.empty() && orders[1] == std::ssize(trials)) std::ranges::reverse(trials);

  // The splits go by all the rows, so that no gap in a later one can move the end of training.
  const bool by_trial = trials.size() > 1;
  const std::array<size_t, 2> places = split_places(by_trial ? trials.size() : trials.front().rows.size());
  std::array<int32_t, 2> starts{};
  Tally incomplete;
  int64_t left_over = 0;
  Naming labels(roles.label);
  const size_t width = roles.inputs.size();
  made.times.reserve(table.rows() / decimation);
  made.values.reserve(table.rows() / decimation * width);
  for (size_t index = 0; index < trials.size(); ++index) {
    std::vector<double> sums(width);
    int summed = 0;
    for (size_t at = 0; at < trials[index].rows.size(); ++at) {
      for (size_t i = 0; i < places.size(); ++i) {
        if (by_trial ? index == places[i] && at == 0 : at == places[i]) starts[i] = made.rows();
      }
      const int32_t row = trials[index].rows[at];
      if (std::ranges::any_of(roles.inputs, [&](const Column* const& input) {
            return std::isnan(input->values[row]) ||
                   input->values[row] == codes[&input - roles.inputs.data()];
          })) {
        incomplete.add(row);
        continue;
      }
      for (size_t channel = 0; channel < width; ++channel)
        sums[channel] += roles.inputs[channel]->values[row];
      if (++summed < decimation) continue;
      for (double& sum : sums) made.values.push_back(std::exchange(sum, 0) / decimation);
      made.times.push_back(times.values[row]);
      if (roles.label != nullptr) made.labels.push_back(labels.number_at(row));
      summed = 0;
    }
    left_over += summed;
    made.trial_names.push_back(trials[index].name);
    made.trial_ends.push_back(made.rows());
  }
  if (roles.label != nullptr && labels.names.size() > kMostLabels)
    throw InputError(TR("The column \"%1\" has %2 different labels; the limit is %3.")
                         .arg(roles.label->name)
                         .arg(labels.names.size())
                         .arg(kMostLabels));
  made.label_names = labels.names;
  made.splits = splits
                    ? std::array{Rows{0, starts[0]}, Rows{starts[0], starts[1]}, Rows{starts[1], made.rows()}}
                    : std::array{Rows{}, Rows{0, made.rows()}, Rows{0, made.rows()}};

  if (orders[1] > 0) made.notes.push_back(TR("The rows were newest first, and have been turned round."));
  if (orders[2] > 0) made.notes.push_back(TR("The rows were not in time order, and have been sorted."));
  if (untimed.count > 0)
    made.notes.push_back(TR("Rows left out for lack of a time or a trial: %1, the first at %2.")
                             .arg(untimed.count)
                             .arg(table.place_of(untimed.first)));
  if (incomplete.count > 0)
    made.notes.push_back(
        TR("Rows with a missing value: %1, the first at %2. They are gaps, and nothing is filled in.")
            .arg(incomplete.count)
            .arg(table.place_of(incomplete.first)));
  if (left_over > 0) made.notes.push_back(TR("Rows left over by the decimation: %1.").arg(left_over));
  return made;
}

Rows Recording::shown() const {
  const int32_t end = split(Split::Validation).end;
  return {std::max(0, end - kShownRows), end};
}

double Recording::typical_step(Rows rows) const {
  std::vector<double> waits;
  waits.reserve(rows.count());
  for (const Rows piece : pieces_of(rows)) {
    for (int32_t row = piece.begin + 1; row < piece.end; ++row) waits.push_back(times[row] - times[row - 1]);
  }
  std::ranges::nth_element(waits, waits.begin() + std::ssize(waits) / 2);
  return waits.at(waits.size() / 2);
}

size_t Recording::trial_of(int32_t index) const {
  return std::ranges::upper_bound(trial_ends, index) - trial_ends.begin();
}

std::vector<Rows> Recording::pieces_of(Rows rows) const {
  std::vector<Rows> pieces;
  for (int32_t begin = rows.begin; begin < rows.end; begin = pieces.back().end)
    pieces.push_back({begin, std::min(rows.end, trial_ends[trial_of(begin)])});
  return pieces;
}

void Recording::keep_excerpt(Kept& kept) const {
  const auto [begin, end] = shown();
  std::vector<int32_t> ends;
  std::vector<std::string>& trials = kept.names["excerpt/trials"] = {};
  for (const Rows piece : pieces_of(shown())) {
    ends.push_back(piece.end - begin);
    trials.push_back(trial_names[trial_of(piece.begin)]);
  }
  kept.arrays["excerpt/time"] = {
      {end - begin}, {"row"}, std::vector(times.begin() + begin, times.begin() + end), time_unit()};
  kept.arrays["excerpt/values"] = {{end - begin, std::ssize(channels)},
                                   {"row", "channel"},
                                   std::vector(row(begin), row(begin) + (end - begin) * channels.size())};
  kept.arrays["excerpt/trial_ends"] = column_array(ends, "trial");
  kept.arrays["excerpt/validation_from"] = {
      {}, {}, std::vector{std::max(0, split(Split::Validation).begin - begin)}};
  if (labels.empty()) return;
  kept.arrays["excerpt/label"] = column_array({labels.begin() + begin, labels.begin() + end}, "row");
  kept.names["excerpt/labels"] = label_names;
}

Recording Recording::of_excerpt(const Kept& kept) {
  Recording made{.times = kept.values<double>("excerpt/time"),
                 .channels = kept.names_at("channels"),
                 .label_names = kept.names_at("excerpt/labels"),
                 .trial_names = kept.names_at("excerpt/trials"),
                 .trial_ends = kept.values<int32_t>("excerpt/trial_ends")};
  made.time_name = kept.arrays.at("excerpt/time").unit;
  made.dated = made.time_name == kDatedUnit;
  made.values = kept.values<double>("excerpt/values", made.times.size() * made.channels.size());
  if (!made.label_names.empty()) made.labels = kept.values<int32_t>("excerpt/label", made.times.size());
  made.trial_names.resize(made.trial_ends.size());
  const int32_t from = kept.values<int32_t>("excerpt/validation_from", 1).front();
  const bool sound = !made.trial_ends.empty() && std::ranges::is_sorted(made.trial_ends) &&
                     made.trial_ends.front() > 0 && made.trial_ends.back() == made.rows() && from >= 0 &&
                     from <= made.rows() && made.label_names.size() <= kMostLabels &&
                     std::ranges::all_of(made.labels, [&](int32_t label) {
                       return label >= 0 && label < std::ssize(made.label_names);
                     });
  if (!sound) throw InputError(TR("The run's /data/excerpt is damaged."));
  made.splits = {Rows{}, Rows{from, made.rows()}, Rows{}};
  return made;
}

}  // namespace reclab::forecast
