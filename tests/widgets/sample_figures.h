#pragma once

#include <QImage>

#include "widgets/figure_export.h"

namespace reclab::testing {

constexpr QRgb kBlue = 0xff0072b2;
constexpr QRgb kVermilion = 0xffd55e00;

inline Plot line_plot(std::vector<double> x, std::vector<double> y) {
  return {.x = {.label = TR("Step")},
          .y = {.label = TR("Loss")},
          .series = {{.x = std::move(x), .y = std::move(y)}}};
}

inline Plot two_bars(double blue, double vermilion) {
  return {.y = {.range = Range{0, 1}},
          .series = {{.mark = Mark::Bars, .x = {0}, .y = {blue}},
                     {.mark = Mark::Bars, .colour = 1, .x = {1}, .y = {vermilion}}}};
}

inline Images tiles(int count, int columns, float value) {
  const Tile tile{.caption = TR("S"), .width = 28, .height = 28, .values = std::vector<float>(784, value)};
  return {
      std::vector<Tile>(count, tile), columns, TR("x"), TR("y"), ColourMap::Grey, {0, 1}, TR("Amplitude")};
}

inline Figure figure_of(std::variant<Plot, Images> content) {
  return {.panels = {{.content = std::move(content)}}};
}

inline int count_of(const QImage& image, QRgb colour) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == colour ? 1 : 0;
  }
  return count;
}

inline QRect box_of(const QImage& image, QRgb colour) {
  QRect box;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) box |= image.pixel(x, y) == colour ? QRect(x, y, 1, 1) : QRect();
  }
  return box;
}

inline std::string exported(const Figure& figure, const char* name) {
  return prepare_export({figure}, name)();
}

inline QImage png_of(const Figure& figure) {
  return QImage::fromData(QByteArray::fromStdString(exported(figure, "a.png")));
}

}  // namespace reclab::testing
