#include "widgets/animation.h"
#include <gif_lib.h>
#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include "core/text/text.h"

namespace reclab {
namespace {

void check(int outcome) {
  if (outcome == GIF_ERROR) throw Error(TR("The animation could not be encoded."));
}

void put_frame(GifFileType* file, const QImage& frame, int milliseconds) {
  const std::span dots(reinterpret_cast<const QRgb*>(frame.constBits()),
                       static_cast<size_t>(frame.width()) * frame.height());
  std::array<std::vector<GifByteType>, 3> planes;
  for (const QRgb dot : dots) {
    planes[0].push_back(qRed(dot));
    planes[1].push_back(qGreen(dot));
    planes[2].push_back(qBlue(dot));
  }
  std::vector<GifByteType> indices(dots.size());
  std::array<GifColorType, 256> colours{};
  int count = 255;
  check(GifQuantizeBuffer(frame.width(), frame.height(), &count, planes[0].data(), planes[1].data(),
                          planes[2].data(), indices.data(), colours.data()));
  // The quantiser keeps five bits of a colour, which would turn the page grey.
  colours.back() = {255, 255, 255};
  for (size_t i = 0; i < dots.size(); ++i) indices[i] = dots[i] == qRgb(255, 255, 255) ? 255 : indices[i];
  const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, milliseconds / 10, NO_TRANSPARENT_COLOR};
  std::array<GifByteType, 4> extension{};
  check(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE,
                         static_cast<int>(EGifGCBToExtension(&timing, extension.data())), extension.data()));
  const ColorMapObject map{256, 8, false, colours.data()};
  check(EGifPutImageDesc(file, 0, 0, frame.width(), frame.height(), false, &map));
  check(EGifPutLine(file, indices.data(), static_cast<int>(indices.size())));
}

}  // namespace

std::string animated_gif(const std::vector<QImage>& frames, int milliseconds_each) {
  std::string bytes;
  const auto append = [](GifFileType* file, const GifByteType* more, int count) {
    static_cast<std::string*>(file->UserData)->append(more, more + count);
    return count;
  };
  const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, append, nullptr));
  check(file ? GIF_OK : GIF_ERROR);
  EGifSetGifVersion(file.get(), true);
  check(EGifPutScreenDesc(file.get(), frames.front().width(), frames.front().height(), 8, 0, nullptr));
  check(EGifPutExtensionLeader(file.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file.get(), 11, "NETSCAPE2.0"));
  check(EGifPutExtensionBlock(file.get(), 3, "\1\0\0"));
  check(EGifPutExtensionTrailer(file.get()));
  for (const QImage& frame : frames) put_frame(file.get(), frame, milliseconds_each);
  file.reset();
  return bytes;
}

}  // namespace reclab
