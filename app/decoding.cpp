#include "app/decoding.h"
#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <cmath>
#include <span>
#include "core/data/decoders.h"
#include "core/store/dataset_table.h"

namespace reclab {

namespace {

Picture decode_picture(std::string_view bytes, const std::string& name) {
  constexpr int kLongestSide = 448;
  constexpr int kMostMegapixels = 50;
  QByteArray held = QByteArrayView(bytes).toByteArray();
  QBuffer file(&held);
  // Named outright, so that no other decoder ever sees a user's file.
  QImageReader reader(&file, bytes.starts_with("\x89PNG") ? "png" : "jpeg");
  reader.setAutoDetectImageFormat(false);
  reader.setAutoTransform(true);
  const QSize size = reader.size();
  if (qint64{size.width()} * size.height() > qint64{kMostMegapixels} * 1'000'000)
    throw InputError(TR("%1 has more than %2 megapixels.").arg(name).arg(kMostMegapixels));
  QImage image = size.isValid() ? reader.read() : QImage();
  if (image.isNull()) throw InputError(TR("%1 is not a PNG or JPEG picture, or is damaged.").arg(name));
  if (std::max(image.width(), image.height()) > kLongestSide)
    image = image.scaled(QSize(kLongestSide, kLongestSide)
                             .boundedTo(image.size().scaled(kLongestSide, kLongestSide, Qt::KeepAspectRatio))
                             .expandedTo({1, 1}),
                         Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  image.convertTo(QImage::Format_ARGB32);
  const std::span dots(reinterpret_cast<const QRgb*>(image.constBits()),
                       static_cast<size_t>(image.width()) * image.height());
  // What is transparent takes the shade that sets the drawing off.
  int64_t lean = 0;
  for (const QRgb dot : dots) lean += qAlpha(dot) * (qGray(dot) - 200);
  const float ground = lean > 0 ? 0 : 1;
  Picture picture{image.width(), image.height()};
  picture.pixels.reserve(dots.size());
  for (const QRgb dot : dots)
    picture.pixels.push_back(
        std::lerp(ground, static_cast<float>(qGray(dot)) / 255, static_cast<float>(qAlpha(dot)) / 255));
  return picture;
}

}  // namespace

void install_decoders() { decoders() = {read_dataset_table, decode_picture}; }

}  // namespace reclab
