#include <gmock/gmock.h>

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <cmath>
#include <future>

#include "tests/support/refusal.h"
#include "tests/widgets/sample_figures.h"
#include "widgets/drawing/colour_map.h"
#include "widgets/figure_export.h"
#include "widgets/theme.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(FigureExport, ChoosesTheFormatByTheExtensionInAnyCase) {
  for (const auto& [name, start] : {std::pair{"a.PDF", "%PDF"},
                                    {"a.svg", "<?xml"},
                                    {"a.Png", "\x89PNG"},
                                    {"a.gif", "GIF89a"},
                                    {"a.csv", "figure,"},
                                    {"a.json", "{"}}) {
    EXPECT_THAT(exported(figure_of(two_bars(1, 1)), name), StartsWith(start));
  }
  EXPECT_THAT(testing::refusal_of([] { require_figure_format("a.jpg"); }), HasSubstr(".pdf, .svg"));
  EXPECT_THAT(testing::refusal_of([] { require_figure_format("pdf"); }), HasSubstr(".pdf, .svg"));
}

TEST(FigureExport, SvgHoldsItsWordsAsTextAndMatchesThePng) {
  const Figure figure{Text::verbatim("<b>A & B</b>"),
                      TR("Drawn digits"),
                      {{TR("Left"), two_bars(0.8, 0.4)}, {{}, tiles(1, 1, NAN)}},
                      2};
  const std::string svg = exported(figure, "a.svg");
  for (const char* words : {"&lt;b&gt;A &amp; B&lt;/b&gt;", "Drawn digits", "Left", "Amplitude"}) {
    EXPECT_THAT(svg, HasSubstr(std::string(words) + "</text>"));
  }
  const QImage png = png_of(figure);
  EXPECT_NEAR(png.dotsPerMeterX() * 0.0254, 300, 0.1);
  EXPECT_NEAR(count_of(png, kBlue), 2 * count_of(png, kVermilion), 0.02 * count_of(png, kBlue));
  QImage rendered(png.size(), QImage::Format_RGB32);
  QPainter painter(&rendered);
  QSvgRenderer(QByteArray::fromStdString(svg)).render(&painter);
  for (const QRgb colour : {kBlue, kNotFiniteColour}) {
    EXPECT_GT(count_of(png, colour), 10000);
    EXPECT_NEAR(count_of(rendered, colour), count_of(png, colour), 0.02 * count_of(png, colour));
  }
}

TEST(FigureExport, APageHasItsSizeItsLettersAndNoTheme) {
  Figure figure{.panels = {{TR("Left"), two_bars(1, 1)}, {Text::typeset("S_{t+1}"), two_bars(1, 1)}},
                .columns = 2};
  const PageStyle style{.width_mm = 180, .height_mm = 50.8, .dots_per_inch = 254, .letters = true};
  const std::string light = prepare_export({figure}, "a.png", style)();
  const QImage page = QImage::fromData(QByteArray::fromStdString(light));
  EXPECT_NEAR(page.width(), 1800, 1);
  EXPECT_NEAR(page.height(), 508, 1);
  EXPECT_EQ(page.pixel(0, 0), qRgb(255, 255, 255));
  apply_theme(Theme::Dark);
  EXPECT_TRUE(prepare_export({figure}, "a.png", style)() == light);
  const std::string svg = prepare_export({figure}, "a.svg", style)();
  for (const char* words : {"width=\"180mm\"", ">(a)", ">(b)", ">t+1</text>"})
    EXPECT_THAT(svg, HasSubstr(words));
}

TEST(FigureExport, AGifHoldsEachFrame) {
  QByteArray bytes = QByteArray::fromStdString(prepare_export(
      {figure_of(two_bars(0.2, 1)), figure_of(two_bars(0.4, 1)), figure_of(two_bars(0.8, 1))}, "a.gif")());
  QBuffer buffer(&bytes);
  QImageReader reader(&buffer);
  ASSERT_EQ(reader.imageCount(), 3);
  // A GIF keeps five bits of a colour.
  constexpr QRgb kRounded = kBlue & 0xfff8f8f8;
  const int first = count_of(reader.read(), kRounded);
  EXPECT_GT(first, 100);
  for (const int times : {2, 4})
    EXPECT_NEAR(count_of(reader.read(), kRounded), times * first, 0.1 * times * first);
}

TEST(FigureExport, PdfEmbedsItsFontAndLosesNoPixels) {
  const std::string pdf = exported(figure_of(tiles(4, 4, 0.5)), "a.pdf");
  EXPECT_NE(pdf.find("/FontFile"), std::string::npos);
  EXPECT_EQ(pdf.find("/DCTDecode"), std::string::npos);
}

TEST(FigureExport, AnotherThreadGivesTheSameBytes) {
  const Figure figure{TR("Title"), TR("Source"), {{{}, line_plot({0, 1}, {1, 2})}, {{}, tiles(2, 2, 0.5)}}};
  for (const char* name : {"a.png", "a.svg"}) {
    EXPECT_TRUE(std::async(std::launch::async, prepare_export({figure}, name)).get() ==
                exported(figure, name))
        << name;
  }
}

}  // namespace
}  // namespace reclab
