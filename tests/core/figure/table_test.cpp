#include "core/figure/table.h"

#include <gmock/gmock.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace reclab {
namespace {

using ::testing::HasSubstr;

Figure mixed_figure() {
  const Plot plot{.x = {.label = TR("Class"), .ticks = {{1, TR("Coat")}}},
                  .y = {.label = TR("Share")},
                  .series = {{.name = TR("Seen"), .x = {1, 2}, .y = {0.25, NAN}}}};
  const Images images{.tiles = {{.caption = TR("S0"),
                                 .width = 2,
                                 .height = 1,
                                 .values = {0.1F, INFINITY},
                                 .brightness = {1, 0.5}}},
                      .x_label = TR("x"),
                      .y_label = TR("y"),
                      .value_label = TR("Phase")};
  return {TR("Both"), TR("MNIST, step %1").arg(7), {{TR("A"), plot}, {TR("B"), images}}};
}

TEST(Table, CsvHoldsPointsAndPixelsInOneRectangle) {
  EXPECT_EQ(to_csv(mixed_figure()),
            "figure,provenance,panel,panel_title,series,series_name,x_label,y_label,value_label,"
            "x,y,value,brightness,x_tick,y_tick,low,high\n"
            "Both,\"MNIST, step 7\",0,A,0,Seen,Class,Share,,1,0.25,,,Coat,,,\n"
            "Both,\"MNIST, step 7\",0,A,0,Seen,Class,Share,,2,nan,,,,,,\n"
            "Both,\"MNIST, step 7\",1,B,0,S0,x,y,Phase,0,0,0.1,1,,,,\n"
            "Both,\"MNIST, step 7\",1,B,0,S0,x,y,Phase,1,0,inf,0.5,,,,\n");
}

TEST(Table, CsvKeepsTextFromBecomingAFormulaAndLeavesNumbersAlone) {
  const Plot plot{.series = {{.name = Text::verbatim("@name"), .x = {-1}, .y = {-2.5}}}};
  const Figure figure{Text::verbatim("=SUM(\"a\")"), Text::verbatim("+1\n2"), {{Text::verbatim("-x"), plot}}};
  EXPECT_THAT(to_csv(figure), HasSubstr("\n\"'=SUM(\"\"a\"\")\",\"'+1\n2\",0,'-x,0,'@name,,,,-1,-2.5,"));
}

TEST(Table, JsonKeepsTheStructureAndTheDigits) {
  const auto json = nlohmann::json::parse(to_json(mixed_figure()));
  EXPECT_EQ(json["provenance"], "MNIST, step 7");
  EXPECT_EQ(json["panels"][0]["x"]["ticks"][0]["label"], "Coat");
  EXPECT_EQ(json["panels"][0]["series"][0]["y"].dump(), "[0.25,null]");
  EXPECT_EQ(json["panels"][1]["tiles"][0]["values"].dump(), "[[0.1,null]]");
  EXPECT_EQ(json["panels"][1]["tiles"][0]["brightness"].dump(), "[[1.0,0.5]]");
}

TEST(Table, HoldsIntervalsAndHeatMaps) {
  const Plot plot{.x = {.logarithmic = true},
                  .y = {.ticks = {{0, TR("GRU")}}},
                  .series = {{.mark = Mark::Points, .x = {2}, .y = {3}, .low = {2.5}, .high = {4}}},
                  .heat_map = HeatMap{.x_edges = {1, 4, 16},
                                      .y_edges = {-0.5, 0.5, 1.5},
                                      .values = {1, 2, 3, NAN},
                                      .scale = {TR("Error")},
                                      .captions = {{}, {}, {}, TR("diverged")}}};
  const Figure figure{.panels = {{.content = plot}}};
  EXPECT_THAT(to_csv(figure), HasSubstr("\n,,0,,0,,,,,2,3,,,,,2.5,4\n"
                                        ",,0,,1,,,,Error,2,0,1,,,GRU,,\n"
                                        ",,0,,1,,,,Error,8,0,2,,,GRU,,\n"
                                        ",,0,,1,,,,Error,2,1,3,,,,,\n"
                                        ",,0,,1,diverged,,,Error,8,1,nan,,,,,\n"));
  const auto panel = nlohmann::json::parse(to_json(figure))["panels"][0];
  EXPECT_EQ(panel["series"][0]["mark"], "points");
  EXPECT_EQ(panel["series"][0]["high"].dump(), "[4.0]");
  EXPECT_EQ(panel["heat_map"]["values"].dump(), "[[1.0,2.0],[3.0,null]]");
  EXPECT_EQ(panel["heat_map"]["captions"][1][1], "diverged");
}

TEST(Table, JsonSurvivesAPathThatIsNotUtf8) {
  const auto json = nlohmann::json::parse(to_json({.provenance = Text::verbatim("caf\xe9.csv")}));
  EXPECT_EQ(json["provenance"], "caf\uFFFD.csv");
}

}  // namespace
}  // namespace reclab
