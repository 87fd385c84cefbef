#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QSignalSpy>
#include <QTest>
#include <QTranslator>
#include <cmath>
#include <numbers>

#include "tests/widgets/sample_figures.h"
#include "widgets/drawing/colour_map.h"
#include "widgets/drawing/images_layout.h"
#include "widgets/drawing/plot_layout.h"
#include "widgets/figure_export.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

using namespace reclab::testing;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<std::string> labels_of(const Scale& scale, double room = 0.15) {
  std::vector<std::string> labels;
  for (const Graduation& tick : scale.graduations([&](const QString&) { return room; })) {
    labels.push_back(tick.label.toStdString());
  }
  return labels;
}

std::vector<Trace> traces_in(const Plot& plot) {
  return PlotLayout(plot, {300, 200}, Ink::of_page()).traces();
}

TEST(QtText, TranslatesTheSourceButNotItsArguments) {
  struct German : QTranslator {
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int) const override {
      return std::string(source) == "Step %1" ? QStringLiteral("Schritt %1") : QString();
    }
  } german;
  EXPECT_EQ(to_qt(TR("Step %1").arg("π")), u"Step π");
  QApplication::installTranslator(&german);
  EXPECT_EQ(to_qt(TR("Step %1").arg("Step %1")), u"Schritt Step %1");
  EXPECT_THAT(plain_tooltip("<b>x</b>").toStdString(), HasSubstr("&lt;b&gt;x"));
}

TEST(Scale, ChoosesRoundTicks) {
  EXPECT_THAT(labels_of(Scale({.range = Range{-0.23, 0.61}})),
              ElementsAre("−0.2", "0.0", "0.2", "0.4", "0.6"));
  EXPECT_THAT(labels_of(Scale({.range = Range{0, 4e-5}}), 0.3), ElementsAre("0", "2×10⁻⁵", "4×10⁻⁵"));
  EXPECT_THAT(labels_of(Scale::along_x(line_plot({0, 1, 2}, {1, 1, 1}))), ElementsAre("0", "1", "2"));
}

TEST(Scale, TicksALogarithmicAxisByItsSpan) {
  const auto labels = [](double low, double high) {
    return labels_of(Scale({.range = Range{low, high}, .logarithmic = true}));
  };
  EXPECT_THAT(labels(0.01, 10), ElementsAre("0.01", "0.1", "1", "10"));
  EXPECT_THAT(labels(1e-8, 1), ElementsAre("10⁻⁸", "10⁻⁶", "10⁻⁴", "10⁻²", "10⁰"));
  EXPECT_THAT(labels(0.1, 2), ElementsAre("0.1", "0.2", "0.5", "1", "2"));
  EXPECT_THAT(labels(2.1, 2.5), ElementsAre("2.1", "2.2", "2.3", "2.4", "2.5"));
}

TEST(Scale, PlacesCustomTicksOnALogarithmicAxis) {
  const Scale scale(
      {.logarithmic = true, .ticks = {{16, TR("c")}, {1, TR("a")}, {4, TR("b")}, {0, TR("gap")}}});
  EXPECT_THAT(labels_of(scale), ElementsAre("a", "b", "c"));
  EXPECT_NEAR(scale.place(4), 0.5, 1e-12);
}

TEST(Traces, BreakAtGapsAndShowALonePoint) {
  Plot plot = line_plot({0, 1, 2, 3, 4, 5, 6}, {1, 2, NAN, 3, 0, 4, 5});
  plot.y.logarithmic = true;
  const std::vector<Trace> traces = traces_in(plot);
  ASSERT_EQ(traces.size(), 3);
  EXPECT_EQ(traces[0].points.size(), 2);
  EXPECT_EQ(traces[1].points.size(), 2);
  EXPECT_EQ(traces[2].kind, Trace::Kind::Dots);
  EXPECT_EQ(traces[2].points.size(), 1);
}

TEST(Traces, AreClippedToTheAxes) {
  Plot plot = line_plot({0, 1, 2}, {0.5, 100, 0.5});
  plot.y.range = Range{0, 1};
  const std::vector<Trace> traces = traces_in(plot);
  ASSERT_EQ(traces.size(), 2);
  EXPECT_NEAR(traces[0].points.last().y(), 1, 1e-9);
  EXPECT_NEAR(traces[1].points.first().y(), 1, 1e-9);
}

TEST(Traces, ThinningKeepsASpike) {
  Plot plot = line_plot({}, std::vector<double>(100000));
  for (int i = 0; i < 100000; ++i) plot.series[0].x.push_back(i);
  plot.series[0].y[54321] = 1;
  const QPolygonF line = traces_in(plot).at(0).points;
  EXPECT_LT(line.size(), 2500);
  EXPECT_NEAR(line.boundingRect().bottom(), Scale::along_y(plot).place(1), 1e-9);
}

TEST(Traces, ALongOrbitIsThinnedWithoutLeavingItsPath) {
  Plot plot{.series = {{}}, .portrait = true};
  for (int i = 0; i < 50000; ++i) {
    plot.series[0].x.push_back(std::cos(i * 0.001));
    plot.series[0].y.push_back(std::sin(i * 0.001));
  }
  const PlotLayout layout(plot, {500, 300}, Ink::of_page());
  const QPolygonF line = layout.traces().at(0).points;
  EXPECT_LT(line.size(), 2000);
  const double radius = layout.area().height() / 2.16;
  for (qsizetype i = 1; i < line.size(); ++i) {
    const QPointF middle = pixel_of((line[i - 1] + line[i]) / 2, layout.area());
    ASSERT_NEAR(QLineF(middle, QRectF(layout.area()).center()).length(), radius, 0.25) << i;
  }
}

TEST(Traces, ABandIsCutAtTheFrameAndRunsOffALogarithmicAxis) {
  Plot plot = line_plot({0, 1, 2}, {2, 2, 2});
  plot.y = {.range = Range{1, 10}, .logarithmic = true};
  plot.series[0].low = {1.5, -1, 1.5};
  plot.series[0].high = {3, 1e200, 3};
  const Trace band = traces_in(plot).at(0);
  EXPECT_EQ(band.kind, Trace::Kind::Band);
  EXPECT_NEAR(band.points.boundingRect().top(), 0, 1e-9);
  EXPECT_NEAR(band.points.boundingRect().bottom(), 1, 1e-9);
}

TEST(Traces, WhiskersWidenTheAxisAndArrowsHaveTheirHeadAtTheOddPoint) {
  const Plot plot{.series = {{.mark = Mark::Points, .x = {0}, .y = {1}, .low = {-3}, .high = {2}},
                             {.mark = Mark::Arrows, .x = {1, 2, 1, NAN}, .y = {0, 0, 1, 1}}}};
  const std::vector<Trace> traces = traces_in(plot);
  ASSERT_EQ(traces.size(), 3);
  EXPECT_NEAR(traces[1].points[0].y(), 0.04 / 1.08, 1e-9);
  EXPECT_NEAR(traces[1].points[1].y(), 1.04 / 1.08, 1e-9);
  const QPolygonF& arrow = traces[2].points;
  ASSERT_EQ(arrow.size(), 6);
  EXPECT_NEAR(arrow[2].x(), Scale::along_x(plot).place(2), 1e-9);
  EXPECT_LT(arrow[3].x(), arrow[2].x());
}

TEST(PlotLayout, ANamelessSeriesTakesNoRoomInTheLegend) {
  Plot plot = line_plot({0, 1}, {0, 1});
  const auto top = [&] { return PlotLayout(plot, {300, 200}, Ink::of_page()).area().top(); };
  const int alone = top();
  plot.series.push_back(plot.series[0]);
  EXPECT_EQ(top(), alone);
  plot.series[1].name = TR("Named");
  EXPECT_GT(top(), alone);
}

TEST(PlotLayout, KeepsEveryClassNameUnderNarrowBars) {
  Plot plot{.series = {{.mark = Mark::Bars, .x = {0, 9}, .y = {1, 2}}}};
  for (int i = 0; i < 10; ++i) plot.x.ticks.push_back({static_cast<double>(i), TR("Ankle boot")});
  const PlotLayout layout(plot, {280, 170}, Ink::of_page());
  EXPECT_EQ(std::ranges::count(layout.x_ticks(), QStringLiteral("Ankle boot"), &Graduation::label), 10);
}

TEST(ColourMap, ClampsWrapsDimsAndMarksWhatIsNotFinite) {
  const QImage grey =
      coloured({.width = 4, .height = 1, .values = {-5, 5, NAN, -INFINITY}}, ColourMap::Grey, {0, 1});
  EXPECT_EQ(grey.pixel(0, 0), qRgb(0, 0, 0));
  EXPECT_EQ(grey.pixel(1, 0), qRgb(255, 255, 255));
  EXPECT_EQ(count_of(grey, kNotFiniteColour), 2);
  const float pi = std::numbers::pi_v<float>;
  const QImage phase = coloured({.width = 3, .height = 1, .values = {-pi, pi, 0}, .brightness = {1, 1, 0}},
                                ColourMap::Cyclic, {});
  EXPECT_EQ(phase.pixel(0, 0), phase.pixel(1, 0));
  EXPECT_EQ(phase.pixel(2, 0), qRgb(0, 0, 0));
}

TEST(ColourMap, SequentialGrowsEverBrighter) {
  const QImage ramp = colour_ramp(ColourMap::Sequential);
  for (int y = 8; y < ramp.height(); ++y)
    EXPECT_LT(qGray(ramp.pixel(0, y)), qGray(ramp.pixel(0, y - 8))) << y;
}

TEST(ImagesLayout, KeepsTilesSquareApartAndInside) {
  for (const auto& [count, columns] : {std::pair{1, 1}, {4, 4}, {7, 7}, {32, 16}, {33, 11}, {5, 3}}) {
    const Images images = tiles(count, columns, 0);
    const ImagesLayout layout(images, {860, 160}, Ink::of_page());
    for (int i = 0; i < count; ++i) {
      const QRectF box = layout.tile_box(i);
      EXPECT_GE(box.width(), 20);
      EXPECT_EQ(box.width(), box.height());
      EXPECT_TRUE(QRectF(0, 0, 860, 160).contains(box));
      EXPECT_FALSE(i > 0 && box.intersects(layout.tile_box(i - 1)));
    }
  }
}

TEST(FigureView, DrawsBarsToScaleAndFollowsNewValues) {
  FigureView view;
  view.resize(280, 170);
  const auto ratio = [&](double blue, double vermilion) {
    view.show_figure(figure_of(two_bars(blue, vermilion)));
    const QImage image = view.grab().toImage();
    return static_cast<double>(count_of(image, kBlue)) / count_of(image, kVermilion);
  };
  EXPECT_NEAR(ratio(0.8, 0.4), 2, 0.1);
  const QObjectList children = view.children();
  EXPECT_NEAR(ratio(0.5, 1), 0.5, 0.03);
  EXPECT_EQ(view.children(), children);
}

TEST(FigureView, AClickGivesTheDataUnderItAndThePointsLink) {
  Plot plot{.x = {.range = Range{-1, 1}},
            .y = {.range = Range{0, 4}},
            .series = {{.mark = Mark::Points, .colour = 1, .x = {0.5}, .y = {3}, .links = {"a.h5"}}},
            .portrait = true};
  FigureView view;
  view.resize(700, 300);
  view.show_figure({.panels = {{{}, tiles(1, 1, 0)}, {TR("Portrait"), plot}}, .columns = 2});
  const QPoint dot = box_of(view.grab().toImage(), kVermilion).center();
  const QSignalSpy picks(&view, &FigureView::picked);
  const QSignalSpy links(&view, &FigureView::link_activated);
  const auto click = [&](QPoint at) {
    QMouseEvent move(QEvent::MouseMove, at, at, Qt::NoButton, {}, {});
    QApplication::sendEvent(&view, &move);
    QTest::mouseClick(&view, Qt::LeftButton, {}, at);
    return picks.last().at(1).toPointF();
  };
  const QPointF on_dot = click(dot);
  EXPECT_EQ(picks.last().at(0), 1);
  EXPECT_LT(QLineF(on_dot, {0.5, 3}).length(), 0.04);
  EXPECT_EQ(view.cursor().shape(), Qt::PointingHandCursor);
  const QPointF away = click(dot + QPoint(-40, 40)) - on_dot;
  EXPECT_LT(away.x(), 0);
  EXPECT_NEAR(away.x(), away.y(), 1e-9);
  EXPECT_EQ(view.cursor().shape(), Qt::ArrowCursor);
  QTest::mouseClick(&view, Qt::RightButton, {}, dot);
  QTest::mouseClick(&view, Qt::LeftButton, {}, {100, 150});
  EXPECT_EQ(picks.size(), 2);
  ASSERT_EQ(links.size(), 1);
  EXPECT_EQ(links[0][0], "a.h5");
}

TEST(FigureView, AHeatMapsCellsFollowTheirEdgesOnScreenAndPage) {
  const Figure figure = figure_of(Plot{.y = {.logarithmic = true},
                                       .heat_map = HeatMap{.x_edges = {0, 1, 4},
                                                           .y_edges = {1, 10, 1000},
                                                           .values = {NAN, 0, 1, -2},
                                                           .map = ColourMap::Diverging,
                                                           .captions = {{}},
                                                           .links = {"a", "b", "c", "d"}}});
  const QRgb grey = not_finite_colour(ColourMap::Diverging);
  const QRgb lowest = colour_of(0, ColourMap::Diverging, {0, 1});
  FigureView view;
  view.resize(400, 300);
  view.show_figure(figure);
  const QImage screen = view.grab().toImage();
  for (const QImage& image : {screen, png_of(figure)}) {
    EXPECT_NEAR(count_of(image, lowest), 6 * count_of(image, grey), 0.05 * count_of(image, lowest));
    // The range is centred on 0, which is then the palest.
    EXPECT_GT(count_of(image, colour_of(0.5, ColourMap::Diverging, {0, 1})), 2 * count_of(image, grey));
  }
  const QSignalSpy links(&view, &FigureView::link_activated);
  for (const QPoint at : {QPoint(70, 250), QPoint(250, 250), QPoint(70, 50), QPoint(250, 50)})
    QTest::mouseClick(&view, Qt::LeftButton, {}, at);
  QString order;
  for (const QList<QVariant>& link : links) order += link[0].toString();
  EXPECT_EQ(order, u"abcd");
}

TEST(FigureView, AMovedMarkerLeavesNoTrace) {
  FigureView view;
  const auto with_marker = [&](double at) {
    Plot plot = line_plot({0, 1, 2}, {1, 3, 2});
    plot.markers = {at};
    view.show_figure(figure_of(plot));
    return view.grab().toImage();
  };
  const QImage first = with_marker(0.3);
  EXPECT_NE(with_marker(1.7), first);
  EXPECT_EQ(with_marker(0.3), first);
}

TEST(FigureView, RepaintsOnlyThePanelThatChanged) {
  struct PaintCounter : QObject {
    int paints = 0;
    bool eventFilter(QObject*, QEvent* event) override {
      paints += event->type() == QEvent::Paint ? 1 : 0;
      return false;
    }
  } counter;
  Figure figure{.panels = {{TR("A"), line_plot({0, 1, 2}, {1, NAN, 2})}, {TR("B"), tiles(2, 2, 0)}},
                .columns = 2};
  FigureView view;
  view.resize(600, 200);
  view.show_figure(figure);
  view.show();
  for (QObject* child : view.children()) child->installEventFilter(&counter);
  while (counter.paints < 2) QApplication::processEvents();
  const auto paints_for = [&](const Figure& shown) {
    QApplication::processEvents();
    counter.paints = 0;
    view.show_figure(shown);
    QApplication::sendPostedEvents();
    return counter.paints;
  };
  EXPECT_EQ(paints_for(figure), 0);
  figure.panels[1].content = tiles(2, 2, 1);
  EXPECT_EQ(paints_for(figure), 1);
}

TEST(FigureView, FollowsThePalette) {
  FigureView view;
  view.resize(600, 200);
  view.show_figure({.panels = {{{}, two_bars(0.1, 0.1)}, {{}, tiles(1, 1, 1)}}, .columns = 2});
  const QRgb dark = qRgb(30, 31, 32);
  EXPECT_LT(count_of(view.grab().toImage(), dark), 50);
  QPalette palette;
  palette.setColor(QPalette::Base, dark);
  view.setPalette(palette);
  EXPECT_GT(count_of(view.grab().toImage(), dark), 600 * 200 * 0.6);
}

TEST(FigureView, AMessageTakesTheFiguresPlace) {
  FigureView view;
  view.show_figure(figure_of(two_bars(1, 1)));
  view.show_message(TR("<b>Nothing yet</b>"));
  const auto* label = view.findChild<QLabel*>();
  EXPECT_EQ(label->textFormat(), Qt::PlainText);
  EXPECT_TRUE(label->isVisibleTo(&view));
  EXPECT_EQ(view.figure(), Figure{});
  EXPECT_EQ(count_of(view.grab().toImage(), kBlue), 0);
  view.show_figure(figure_of(two_bars(1, 1)));
  EXPECT_FALSE(label->isVisibleTo(&view));
  EXPECT_GT(count_of(view.grab().toImage(), kBlue), 0);
}

TEST(FigureView, ZoomsPansResetsAndCopies) {
  FigureView view;
  view.resize(500, 300);
  const Figure figure = figure_of(line_plot({0, 5, 10}, {1, 100, 10}));
  view.show_figure(figure);
  view.show();
  view.activateWindow();
  view.setFocus();
  ASSERT_TRUE(QTest::qWaitForWindowActive(&view));
  const QImage whole = view.grab().toImage();
  const auto limits = [&] { return view.framings().at(0).x.limits.value_or(Range{0, 0}); };

  QWheelEvent wheel({250, 150}, {}, {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
  QApplication::sendEvent(&view, &wheel);
  const Range zoomed = limits();
  EXPECT_NEAR(zoomed.high - zoomed.low, 5.3, 0.3);
  const QSignalSpy picks(&view, &FigureView::picked);
  QTest::mousePress(&view, Qt::LeftButton, {}, {300, 150});
  QTest::mouseMove(&view, {200, 150});
  QTest::mouseRelease(&view, Qt::LeftButton, {}, {200, 150});
  EXPECT_GT(limits().low, zoomed.low + 1);
  EXPECT_NEAR(limits().high - limits().low, zoomed.high - zoomed.low, 1e-9);
  EXPECT_TRUE(picks.empty());
  const Range panned = limits();
  view.show_figure(figure_of(line_plot({0, 5, 20}, {1, 100, 10})));
  EXPECT_EQ(limits(), panned);

  view.show_figure(figure);
  QTest::keyClick(&view, Qt::Key_Y);
  EXPECT_EQ(view.framings().at(0).y.logarithmic, true);
  QTest::keyClick(&view, Qt::Key_0);
  EXPECT_EQ(view.grab().toImage().copy(5, 5, 490, 290), whole.copy(5, 5, 490, 290));

  QMouseEvent move(QEvent::MouseMove, QPointF(270, 30), QPointF(), Qt::NoButton, {}, {});
  QApplication::sendEvent(&view, &move);
  EXPECT_THAT(view.findChild<QLabel*>("readout")->text().toStdString(), HasSubstr("100"));
  QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
  EXPECT_GT(count_of(QApplication::clipboard()->image(), kBlue), 100);
  QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("5,100"));
}

// Any warning from Qt fails the test too.
TEST(Figures, AwkwardDataGivesFiniteDrawingAtAnySize) {
  const std::vector<std::vector<double>> awkward{{},
                                                 {3},
                                                 {0, 0, 0},
                                                 {7, 7, 7},
                                                 {NAN, INFINITY, -INFINITY},
                                                 {-1, 0, -2},
                                                 {-1.7e308, 1e-320, 1.7e308},
                                                 {5e-324, 0, 1e-323},
                                                 {1, 1 + 1e-8, 1}};
  std::vector<Figure> figures{{},
                              figure_of(Plot{}),
                              figure_of(Images{}),
                              figure_of(Images{.tiles = {{}}}),
                              figure_of(tiles(33, 33, NAN))};
  for (const std::vector<double>& values : awkward) {
    for (const bool logarithmic : {false, true}) {
      const Axis axis{.logarithmic = logarithmic};
      const Plot plot{axis,
                      axis,
                      {{.mark = Mark::LineAndPoints, .x = values, .y = values},
                       {.mark = Mark::Bars, .x = values, .y = values}},
                      values};
      EXPECT_FALSE(labels_of(Scale::along_y(plot)).empty()) << ::testing::PrintToString(values);
      figures.push_back(figure_of(plot));
      Plot portrait{.x = axis, .y = axis, .portrait = true};
      for (const Mark mark : {Mark::Line, Mark::Specks, Mark::Arrows})
        portrait.series.push_back({TR("a"), mark, kMutedColour, values, values, values, values});
      figures.push_back(figure_of(portrait));
      portrait.heat_map = HeatMap{values, values, values, ColourMap::Diverging, axis, {TR("a")}};
      figures.push_back(figure_of(portrait));
    }
  }
  FigureView view;
  for (const Figure& figure : figures) {
    view.show_figure(figure);
    for (const QSize size : {QSize(280, 170), QSize(90, 60), QSize(8, 8)}) {
      view.resize(size);
      EXPECT_FALSE(view.grab().isNull());
    }
    EXPECT_THAT(exported(figure, "a.svg"), Not(::testing::ContainsRegex("[\",ML -](nan|inf)[\", ]")));
  }
}

}  // namespace
}  // namespace reclab
