#include "widgets/figure_export.h"
#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>
#include "core/figure/table.h"
#include "widgets/animation.h"
#include "widgets/drawing/page.h"
#include "widgets/qt_text.h"

namespace reclab {

namespace {

using Encoder = std::function<std::string()>;
using Frames = std::vector<Figure>;

constexpr double kMillimetresInAnInch = 25.4;

void write_pdf(const Page& page, QIODevice& file) {
  QPdfWriter writer(&file);
  writer.setTitle(page.title());
  writer.setCreator(QStringLiteral("Recurrence Lab " RECLAB_VERSION));
  writer.setPageSize(QPageSize(page.inches(), QPageSize::Inch, {}, QPageSize::ExactMatch));
  writer.setPageMargins({});
  page.paint(writer);
}

void write_svg(const Page& page, QIODevice& file) {
  // Its size is in whole dots, and these are a tenth of a millimetre.
  constexpr int kDotsPerInch = 254;
  QSvgGenerator generator;
  generator.setOutputDevice(&file);
  generator.setResolution(kDotsPerInch);
  generator.setSize((page.inches() * kDotsPerInch).toSize());
  generator.setViewBox(QRect({}, generator.size()));
  // It is given no title, which some versions of Qt escape and others do not.
  generator.setTitle({});
  generator.setDescription(QStringLiteral("Recurrence Lab " RECLAB_VERSION));
  page.paint(generator);
}

QImage image_of(const Page& page, double dots_per_inch, QSize size) {
  constexpr double kMostDots = 2e8;
  if (static_cast<double>(size.width()) * size.height() > kMostDots)
    throw InputError(TR("The picture would have %1 by %2 dots. Lower page.dpi, or its size.")
                         .arg(size.width())
                         .arg(size.height()));
  const int dots_per_metre = qRound(1000 * dots_per_inch / kMillimetresInAnInch);
  QImage image(size, QImage::Format_RGB32);
  image.setDotsPerMeterX(dots_per_metre);
  image.setDotsPerMeterY(dots_per_metre);
  image.fill(Qt::white);
  page.paint(image);
  return image;
}

QImage image_of(const Page& page, double dots_per_inch) {
  return image_of(page, dots_per_inch, (page.inches() * dots_per_inch).toSize());
}

void write_png(const Page& page, QIODevice& file) {
  if (!image_of(page, page.style().dots_per_inch).save(&file, "PNG"))
    throw Error(TR("The figure is too large for a PNG file."));
}

template <void (*Write)(const Page&, QIODevice&)>
Encoder drawn(const Frames& frames, const PageStyle& style) {
  return [page = std::make_shared<const Page>(frames.front(), style)] {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    Write(*page, file);
    return file.data().toStdString();
  };
}

Encoder animated(const Frames& frames, const PageStyle& style) {
  std::vector<std::shared_ptr<const Page>> pages;
  for (const Figure& frame : frames) pages.push_back(std::make_shared<const Page>(frame, style));
  // A screen has no use for more.
  return [pages, dots_per_inch = std::min(style.dots_per_inch, 144.0)] {
    QSizeF inches;
    for (const auto& page : pages) inches = inches.expandedTo(page->inches());
    std::vector<QImage> images;
    images.reserve(pages.size());
    for (const auto& page : pages)
      images.push_back(image_of(*page, dots_per_inch, (inches * dots_per_inch).toSize()));
    return animated_gif(images, 160);
  };
}

template <std::string (*Tabulate)(const Figure&)>
Encoder tabulated(const Frames& frames, const PageStyle& /*style*/) {
  return [figure = frames.front()] { return Tabulate(figure); };
}

auto format_of(const std::filesystem::path& path) -> Encoder (*)(const Frames&, const PageStyle&) {
  const QString extension = to_qt(path.extension().string()).toLower();
  if (extension == u".pdf") return drawn<write_pdf>;
  if (extension == u".svg") return drawn<write_svg>;
  if (extension == u".png") return drawn<write_png>;
  if (extension == u".gif") return animated;
  if (extension == u".csv") return tabulated<to_csv>;
  if (extension == u".json") return tabulated<to_json>;
  throw InputError(TR("Cannot export to %1: the name must end in .pdf, .svg, .png, .gif, .csv or .json.")
                       .arg(path.string()));
}

}  // namespace

void require_figure_format(const std::filesystem::path& path) { format_of(path); }

bool is_animation(const std::filesystem::path& path) { return format_of(path) == animated; }

Encoder prepare_export(const Frames& frames, const std::filesystem::path& path, const PageStyle& style) {
  return format_of(path)(frames, style);
}

std::function<Rendering()> prepare_rendering(const Figure& figure, const PageStyle& style, QSize room) {
  return [page = std::make_shared<const Page>(figure, style), room] {
    const double fitting =
        std::min(room.width() / page->inches().width(), room.height() / page->inches().height());
    return Rendering{image_of(*page, std::clamp(std::floor(fitting), 4.0, page->style().dots_per_inch)),
                     page->inches() * kMillimetresInAnInch};
  };
}

}  // namespace reclab
