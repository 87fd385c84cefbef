#include <fmt/format.h>
#include <gmock/gmock.h>
#include "core/tables/data_table.h"
#include "core/tables/dates.h"
#include "tests/support/refusal.h"

namespace reclab {

namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsNan;
using testing::refusal_of;

DataTable table_of(const std::string& text, const TableDialect& dialect = {}) {
  return read_delimited(text, "t.csv", dialect);
}

std::string problem_in(const std::string& text, size_t column) {
  return table_of(text).columns.at(column).problem.english();
}

std::vector<std::string> dates_in(const std::string& cells, const TableDialect& dialect = {}) {
  const Column column = table_of(cells, dialect).columns.at(0);
  EXPECT_EQ(column.problem.english(), "");
  std::vector<std::string> dates(column.values.size());
  std::ranges::transform(column.values, dates.begin(), [](double time) { return iso_date(time, true); });
  return dates;
}

TEST(Delimited, ReadsATableHoweverItWasSaved) {
  for (const char* text :
       {"t,x\n1,1234.5\n2,\n3,-0.25\n", "\xef\xbb\xbft,x\r\n1,1234.5\r\n2,NA\r\n3,-0.25",
        "t,x\r1,1234.5\r2,nan\r3,-0.25\r", "t;x\n1;1.234,5\n2;#N/A\n3;-0,25\n",
        "T\tX\n1\t1 234,5\n2\t\n3\t−0,25\n", "sep=;\nt;x\n1;1234,5\n2;\n3;-2,5E-1\n",
        "My data, 2024\n\nt,x\n\n1,1234.5\n,\n2,\n3,-0.25\n\n",
        "Title;\nt;x\n1;1234,5\n2;\n3;-0,25\nSource: me;\n",
        "\"t\",\"x\"\n\"1\",\"1,234.5\"\n\"2\",\"\"\n\"3\",\"-0.25\"\n", "t, x\n1, +1234.5\n2, \n3, -.25\n",
        "# t x\n  1   1234.5\n  2   nan\n  3  -0.25\n", "t,x,\n1,1234.5,\n2,,\n3,-0.25,\n",
        "Rate,100\nt,x\n(s),(mV)\n1,1234.5\n2,\n3,-0.25\n"}) {
    SCOPED_TRACE(text);
    const DataTable table = table_of(text);
    EXPECT_THAT(table.column("t").values, ElementsAre(1, 2, 3));
    EXPECT_THAT(table.column("x").values, ElementsAre(1234.5, IsNan(), -0.25));
    EXPECT_TRUE(table.column("x").problem.empty());
  }
}

TEST(Delimited, NeedsNoHeaderAndNoDelimiter) {
  EXPECT_THAT(table_of("1700,5\n1701,11\n").column("2").values, ElementsAre(5, 11));
  EXPECT_THAT(table_of("x\n1,5\n2,25\n").column("x").values, ElementsAre(1.5, 2.25));
  EXPECT_THAT(table_of("1.5\n2.25\n").column("column 1").values, ElementsAre(1.5, 2.25));
  EXPECT_THAT(table_of("1;1,5\n2;2,25\n").column("2").values, ElementsAre(1.5, 2.25));
}

TEST(Delimited, SaysWhatItPassedOver) {
  const DataTable table = table_of("Title\nt,x\n1,2\n# paused\n2,3\n");
  ASSERT_EQ(table.notes.size(), 2);
  EXPECT_THAT(table.notes[1].english(), HasSubstr("row 4"));
  EXPECT_THAT(table.row_numbers, ElementsAre(3, 5));
}

TEST(Delimited, NamesTheRowTheColumnAndTheCause) {
  EXPECT_THAT(problem_in("t,x\n1,2\n\n2,3o\n3,4\n4,5\n5,6\n", 1),
              HasSubstr("row 4, column \"x\": \"3o\" is not a number"));
  EXPECT_THAT(problem_in("t,x\n1,oops\n2,3\n3,4\n4,5\n5,6\n", 1), HasSubstr("row 2"));
  EXPECT_THAT(problem_in("t;x\n1;1,234\n2;5,678\n", 1), AllOf(HasSubstr("row 2"), HasSubstr("data.decimal")));
  EXPECT_THAT(problem_in("t,x\n01/02/2024,1\n01/03/2024,2\n", 0),
              AllOf(HasSubstr("row 2"), HasSubstr("data.date_order")));
  EXPECT_THAT(problem_in("t,x\n13/02/2024,1\n02/14/2024,2\n", 0), HasSubstr("is no date with the"));
  EXPECT_THAT(refusal_of([] { table_of("t,x\n1,2\n2,3\n3,4,5\n"); }), HasSubstr("row 4: there are 3 cells"));
  EXPECT_THAT(refusal_of([] { table_of("t,x\n1,2\n2,3\n3,\"4\n4,5\n"); }),
              HasSubstr("row 4: a quotation mark"));
  EXPECT_THAT(refusal_of([] { table_of("just\nwords\n"); }), HasSubstr("no table"));
  EXPECT_THAT(table_of("t;x\n1;1,234\n2;5,678\n", {DecimalMark::Comma}).column("x").values,
              ElementsAre(1.234, 5.678));
}

TEST(Delimited, ReadsTheCommonSpellingsOfADate) {
  for (const char* cell : {"2018-07-31T18:22:00Z", "2018-07-31 20:22+02:00", "2018/07/31 18:22",
                           "31.07.2018 18:22:00", "31/7/18 18:22", "7/31/2018 6:22 PM", "31-Jul-2018 18:22",
                           "\"July 31, 2018 18:22\"", "Tue 31 Jul 2018 18:22:00.000 GMT"}) {
    EXPECT_THAT(dates_in(fmt::format("t,x\n{},1\n", cell)), ElementsAre("2018-07-31T18:22:00")) << cell;
  }
  EXPECT_THAT(dates_in("t,x\n2018-07,1\n2018Q4,1\nDec 2018,1\n"),
              ElementsAre("2018-07-01T00:00:00", "2018-10-01T00:00:00", "2018-12-01T00:00:00"));
  EXPECT_EQ(dates_in("t,x\n01/02/2024,1\n01/13/2024,2\n").front(), "2024-01-02T00:00:00");
  EXPECT_EQ(dates_in("t,x\n01/02/2024,1\n", {.order = DateOrder::DayFirst}).front(), "2024-02-01T00:00:00");
  EXPECT_THAT(dates_in("t,x\n29.03.58,1\n01.01.80,1\n29.12.01,1\n"),
              ElementsAre("1958-03-29T00:00:00", "1980-01-01T00:00:00", "2001-12-29T00:00:00"));
  EXPECT_EQ(iso_date(read_packed_date(19580329).value_or(0), false), "1958-03-29");
  EXPECT_FALSE(read_packed_date(19580230));
}

TEST(Delimited, CountsRowsAndWordsAcrossTheThreadsThatReadThem) {
  constexpr int kRows = 200'000;
  std::string text = "t,x,note\n";
  for (int row = 0; row < kRows; ++row)
    text +=
        fmt::format("{},{},{}\n", row, row == 150'000 ? "slip" : "0.5", row < 100'000 ? "\"a,b\"" : "late");
  const DataTable table = table_of(text);
  ASSERT_EQ(table.rows(), kRows);
  EXPECT_EQ(table.column("t").values.back(), kRows - 1);
  EXPECT_THAT(table.column("x").problem.english(), HasSubstr("row 150002"));
  EXPECT_THAT(table.column("note").words, ElementsAre("a,b", "late"));
  EXPECT_EQ(table.column("note").values.back(), 1);
}

}  // namespace

}  // namespace reclab
