#include "widgets/figure_export.h"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <memory>

#include "core/figure/table.h"
#include "widgets/drawing/page.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

using Encoder = std::function<std::string()>;

void write_pdf(const Page& page, QIODevice& file) {
  QPdfWriter writer(&file);
  writer.setTitle(page.title());
  writer.setCreator(QStringLiteral("Recurrence Lab " RECLAB_VERSION));
  writer.setPageSize(
      QPageSize(QSizeF(page.size()) / Page::kPixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
  writer.setPageMargins({});
  page.paint(writer);
}

void write_svg(const Page& page, QIODevice& file) {
  QSvgGenerator generator;
  generator.setOutputDevice(&file);
  generator.setResolution(Page::kPixelsPerInch);
  generator.setSize(page.size());
  generator.setViewBox(QRect({}, page.size()));
  // It is given no title, which some versions of Qt escape and others do not.
  generator.setTitle({});
  generator.setDescription(QStringLiteral("Recurrence Lab " RECLAB_VERSION));
  page.paint(generator);
}

void write_png(const Page& page, QIODevice& file) {
  constexpr double kDotsPerInch = 300;
  const int dots_per_metre = qRound(kDotsPerInch / 0.0254);
  QImage image(page.size() * (kDotsPerInch / Page::kPixelsPerInch), QImage::Format_RGB32);
  image.setDotsPerMeterX(dots_per_metre);
  image.setDotsPerMeterY(dots_per_metre);
  image.fill(Qt::white);
  page.paint(image);
  if (!image.save(&file, "PNG")) throw Error(TR("The figure is too large for a PNG file."));
}

template <void (*Write)(const Page&, QIODevice&)>
Encoder drawn(const Figure& figure) {
  return [page = std::make_shared<const Page>(figure)] {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    Write(*page, file);
    return file.data().toStdString();
  };
}

template <std::string (*Tabulate)(const Figure&)>
Encoder tabulated(const Figure& figure) {
  return [figure] { return Tabulate(figure); };
}

auto format_of(const std::filesystem::path& path) -> Encoder (*)(const Figure&) {
  const QString extension = to_qt(path.extension().string()).toLower();
  if (extension == u".pdf") return drawn<write_pdf>;
  if (extension == u".svg") return drawn<write_svg>;
  if (extension == u".png") return drawn<write_png>;
  if (extension == u".csv") return tabulated<to_csv>;
  if (extension == u".json") return tabulated<to_json>;
  throw InputError(
      TR("Cannot export to %1: the name must end in .pdf, .svg, .png, .csv or .json.").arg(path.string()));
}

}  // namespace

void require_figure_format(const std::filesystem::path& path) { format_of(path); }

Encoder prepare_export(const Figure& figure, const std::filesystem::path& path) {
  return format_of(path)(figure);
}

void export_figure(const Figure& figure, const std::filesystem::path& path, Overwrite overwrite) {
  write_file(path, prepare_export(figure, path)(), overwrite);
}

}  // namespace reclab
