#include <gmock/gmock.h>

#include <clocale>
#include <cmath>

#include "core/config/experiment.h"
#include "tests/support/refusal.h"

namespace reclab {
namespace {

using ::testing::HasSubstr;
using testing::refusal_of;
using ::testing::StartsWith;

const Parameter kEpochs{.key = "train.epochs", .initial = int64_t{2}, .minimum = 1, .maximum = 1000};
const Parameter kRate{.key = "train.rate", .initial = 0.01, .minimum = 0, .maximum = 1};
const Parameter kGain{.key = "toy.pump.gain", .initial = 1.0, .minimum = -1e300, .maximum = 1e300};
const Parameter kNoisy{.key = "toy.noisy", .initial = false};
const Parameter kDepths{
    .key = "toy.depths", .initial = Integers{1, 2}, .minimum = 1, .maximum = 32, .longest = 3};
const Parameter kSource{.key = "data.source", .initial = std::string("drawn"), .choices = {"drawn", "mnist"}};
const Parameter kPath{.key = "data.path", .initial = std::string()};
const Schema kSchema{{{}, {&kEpochs, &kRate}}, {{}, {&kGain, &kNoisy, &kDepths, &kSource, &kPath}}};

Value assigned(const std::string& assignment) {
  Settings settings(kSchema);
  return settings.value(settings.assign(assignment));
}

std::string assignment_refusal(const std::string& assignment) {
  return refusal_of([&] { assigned(assignment); });
}

Experiment parsed(const std::string& text, const std::string& origin = "mine/try.toml") {
  return parse_experiment(text, origin, [](const std::string& system) -> const Schema& {
    if (system != "toy") throw InputError(TR("Unknown system \"%1\".").arg(system));
    return kSchema;
  });
}

/// `lines` begin at line 2.
std::string toml_refusal(const std::string& lines) {
  return refusal_of([&] { parsed("system = 'toy'\n" + lines); });
}

void expect_round_trip(const Experiment& original) {
  const Experiment copy = parsed(to_toml(original));
  EXPECT_EQ(copy.name, original.name);
  EXPECT_EQ(copy.title, original.title);
  EXPECT_EQ(copy.question, original.question);
  EXPECT_TRUE(copy.settings == original.settings) << to_toml(original);
  const auto facts = [](const Check& check) {
    return std::tuple(check.name, check.predicted, check.metric, check.minus, check.at_least, check.at_most);
  };
  ASSERT_EQ(copy.checks.size(), original.checks.size());
  for (size_t i = 0; i < copy.checks.size(); ++i) EXPECT_EQ(facts(copy.checks[i]), facts(original.checks[i]));
}

TEST(Parameter, StatesItsDomain) {
  EXPECT_EQ(kEpochs.domain().english(), "a whole number from 1 to 1000");
  EXPECT_EQ(kRate.domain().english(), "a number from 0 to 1");
  EXPECT_EQ(kNoisy.domain().english(), "true or false");
  EXPECT_EQ(kDepths.domain().english(), "a list of 1 to 3 whole numbers from 1 to 32");
  EXPECT_EQ(kSource.domain().english(), "one of drawn, mnist");
  EXPECT_EQ(kPath.domain().english(), "a path");
}

TEST(Settings, ReadEverySpellingOfAValue) {
  const std::vector<std::pair<std::string, Value>> cases{{"train.epochs=1", int64_t{1}},
                                                         {"train.epochs = 1e3 ", int64_t{1000}},
                                                         {"train.rate=1", 1.0},
                                                         {"train.rate=.5", 0.5},
                                                         {"train.rate='3e-4'", 3e-4},
                                                         {"toy.pump.gain=-2.5", -2.5},
                                                         {"toy.noisy=true", true},
                                                         {"toy.depths=4", Integers{4}},
                                                         {"toy.depths=[1, 2, 32]", Integers{1, 2, 32}},
                                                         {"data.source=\"mnist\"", std::string("mnist")},
                                                         {"data.path=/a b/c=d", std::string("/a b/c=d")},
                                                         {"data.path=", std::string()}};
  for (const auto& [assignment, value] : cases) EXPECT_EQ(assigned(assignment), value) << assignment;
  EXPECT_EQ(to_string(assigned("data.path=digits")), std::filesystem::current_path() / "digits");
}

TEST(Settings, RefuseValuesOutsideTheDomain) {
  const std::map<std::string, std::vector<const char*>> cases{
      {"train.epochs",
       {"0", "1001", "2.5", "", "two", "true", "nan", "inf", "1e300", "99999999999999999999"}},
      {"train.rate", {"-1e-9", "1.0000001", "nan", "-nan", "inf", "-inf", "1e999", "", " ", "0,5", "0.5x"}},
      {"toy.noisy", {"1", "yes", ""}},
      {"toy.depths", {"", "[]", "1,", "1,,2", "1,2,3,4", "0", "1,33", "1.5"}},
      {"data.source", {"", "mnists", "3"}}};
  for (const auto& [key, values] : cases) {
    for (const char* value : values) {
      EXPECT_THAT(assignment_refusal(key + "=" + value), StartsWith(key + " must be")) << value;
    }
  }
  EXPECT_EQ(assignment_refusal("train.rate=2"), "train.rate must be a number from 0 to 1, not 2.");
  EXPECT_THAT(assignment_refusal("train.rate"), HasSubstr("KEY=VALUE"));
}

TEST(Settings, KeepTheOldValueWhenTheNewIsRefused) {
  Settings settings(kSchema);
  EXPECT_THROW(settings.set(kRate, std::nan("")), InputError);
  EXPECT_THROW(settings.set(kDepths, Integers{}), InputError);
  EXPECT_TRUE(settings == Settings(kSchema));
}

TEST(Settings, SuggestTheNearestKey) {
  for (const std::string key : {"train.epoch", "trian.epochs", "epochs", "toy.epochs", "TRAIN.EPOCHS"}) {
    EXPECT_EQ(assignment_refusal(key + "=3"), "Unknown key \"" + key + "\". Did you mean \"train.epochs\"?");
  }
  EXPECT_THAT(assignment_refusal("=3"), StartsWith("Unknown key \"\"."));
}

TEST(Experiment, TakesDefaultsForWhatItLeavesOut) {
  const Experiment experiment = parsed("system = 'toy'");
  EXPECT_EQ(experiment.name, "try.toml");
  EXPECT_EQ(experiment.title, "try.toml");
  EXPECT_TRUE(experiment.settings == Settings(kSchema));
}

TEST(Experiment, ReadsEveryWayToWriteTheSameToml) {
  Settings expected(kSchema);
  expected.set(kEpochs, int64_t{5});
  expected.set(kGain, 2.0);
  for (const char* text :
       {"system = 'toy'\n[train]\nepochs = 5\n[toy.pump]\ngain = 2.0\n",
        "system = 'toy'\ntrain.epochs = 5.0\ntoy.pump.gain = 2",
        "system = 'toy'\n'train.epochs' = '5'\ntoy = {pump = {gain = 2e0}}",
        "\xEF\xBB\xBFsystem = 'toy'\r\n[train]\r\nepochs = 5 # five\r\n[toy]\r\npump.gain = 2\r\n"}) {
    EXPECT_TRUE(parsed(text).settings == expected) << text;
  }
}

TEST(Experiment, NamesTheLineOfAFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[train]\nepochs = = 3", "line 3: this is not valid TOML."},
      {"train.epochs = 3\ntrain.epochs = 4", "line 3: this is not valid TOML."},
      {"\r\n[train]\r\nepoch = 3", "line 4: Unknown key \"train.epoch\". Did you mean \"train.epochs\"?"},
      {"train.rate = nan", "line 2: train.rate must be"},
      {"train.rate = inf", "line 2: train.rate must be"},
      {"train.rate = 2024-01-01", "line 2: train.rate must be"},
      {"toy.depths = []", "line 2: toy.depths must be"},
      {"toy.depths = [1, 'two']", "line 2: toy.depths must be"},
      {"data.path = 3", "line 2: data.path must be a path"},
      {"title = 3", "line 2: title must be text in quotes."},
      {"[checks]\nname = 'a'", "line 2: Begin each check with the line [[checks]]."},
      {"[[checks]]\nname = 'a'\nmetric = 'b'", "line 2: A check needs"},
      {"[[checks]]\nat_leats = 1", "line 3: Unknown key \"at_leats\" in a check. Did you mean \"at_least\"?"},
      {"[[checks]]\nat_most = 'low'", "line 3: at_most must be a number."},
      {"[[checks]]\nname = 'a'\nmetric = 'b'\nat_least = nan", "line 5: at_least must be a number."}};
  for (const auto& [lines, fault] : cases)
    EXPECT_THAT(toml_refusal(lines), StartsWith("mine/try.toml, " + fault));
  EXPECT_THAT(refusal_of([] { parsed(""); }), StartsWith("mine/try.toml names no system."));
  EXPECT_THAT(refusal_of([] { parsed("\nsystem = 'laser'"); }), HasSubstr("line 2: Unknown system"));
}

TEST(Experiment, RefusesKeysNestedAbsurdlyDeep) {
  for (const int depth : {9'000, 400'000}) {
    std::string key;
    for (int i = 0; i < depth; ++i) key += "a.";
    EXPECT_THAT(toml_refusal(key + "a = 1"), StartsWith("mine/try.toml"));
  }
}

TEST(Experiment, WritesAwkwardWordsSoThatTheyReadBack) {
  for (const std::string& words : std::vector<std::string>{
           "", " \"a\" 'b' ''' \"\"\" ", "C:\\new\\", "one\ntwo\r\n\tthree\n", "Größe μ 光 🙂",
           "[[checks]] # %1 {}", "true", std::string("\0\x01\x7F", 3), "a\u00A0b\u0085c\u2028d"}) {
    Experiment experiment{
        words, "toy", words, words, Settings(kSchema), {{"a" + words, words, "m" + words, words, 0}}};
    experiment.settings.set(kPath, words);
    expect_round_trip(experiment);
  }
}

TEST(Experiment, NeverHoldsWordsThatTomlCannot) {
  const std::string latin1 =
      "/data/gr\xF6\xDF"
      "e";
  EXPECT_THAT(assignment_refusal("data.path=" + latin1), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal_of([&] { parsed("system = 'toy'", latin1); }), HasSubstr("UTF-8"));
}

TEST(Experiment, WritesNumbersSoThatTheyReadBack) {
  for (const double number : {1e-05, 1e+20, 0.3, 0.1 + 0.2, -1.0 / 3, 0.0, 100.0, 9.5e15, 1e300, 5e-324}) {
    Experiment experiment{"n", "toy", "t", "q", Settings(kSchema), {{"c", "", "m", "", number, INFINITY}}};
    experiment.settings.set(kGain, number);
    experiment.settings.set(kDepths, Integers{32});
    experiment.settings.set(kNoisy, true);
    expect_round_trip(experiment);
    EXPECT_EQ(kGain.parse(to_string(number)), Value(number));
  }
}

TEST(Experiment, UsesAPointUnderGermanSettings) {
  if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) GTEST_SKIP() << "de_DE.UTF-8 is not installed";
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  EXPECT_EQ(assigned("train.rate=0.5"), Value(0.5));
  const Experiment experiment = parsed("system = 'toy'\ntrain.rate = 0.25");
  EXPECT_EQ(experiment.settings.real(kRate), 0.25);
  EXPECT_THAT(to_toml(experiment), HasSubstr("rate = 0.25\n"));
  std::setlocale(LC_ALL, "C");
}

TEST(Check, HoldsOnlyInsideItsBounds) {
  const Check floor{.metric = "accuracy", .at_least = 0.9};
  const Check ceiling{.metric = "mse", .at_most = 0.1};
  const Check band{.metric = "deep", .minus = "shallow", .at_least = -1, .at_most = 1};
  EXPECT_TRUE(floor.holds(0.9) && ceiling.holds(0.1) && band.holds(-1) && band.holds(1));
  EXPECT_FALSE(floor.holds(0.89) || ceiling.holds(0.11) || band.holds(-1.1) || band.holds(1.1));
  for (const Check& check : {floor, ceiling, band}) EXPECT_FALSE(check.holds(std::nan("")));
  EXPECT_EQ(floor.rule().english(), "accuracy ≥ 0.9");
  EXPECT_EQ(ceiling.rule().english(), "mse ≤ 0.1");
  EXPECT_EQ(band.rule().english(), "deep − shallow from -1 to 1");
}

TEST(Check, MeasuresOnlyWhatTheRunHas) {
  const Check gap{.metric = "deep", .minus = "shallow", .at_least = 0};
  EXPECT_EQ(gap.measure({{"deep", 0.75}, {"shallow", 0.5}}), 0.25);
  EXPECT_EQ(gap.measure({{"deep", 0.75}}), std::nullopt);
  EXPECT_EQ(gap.measure({{"shallow", 0.5}}), std::nullopt);
  EXPECT_FALSE(gap.holds(*gap.measure({{"deep", 0.75}, {"shallow", NAN}})));
}

}  // namespace
}  // namespace reclab
