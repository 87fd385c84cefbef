#include "app/figures/look.h"
#include <fmt/format.h>
#include "core/tables/cells.h"

namespace reclab {

namespace {

std::optional<Range> read_limits(const std::string& words) {
  if (words.empty()) return std::nullopt;
  const size_t comma = words.find(',');
  const auto number = [](std::string_view part) { return read_number(stripped(part), DecimalMark::Point); };
  const auto low = number(std::string_view(words).substr(0, comma));
  const auto high =
      comma == std::string::npos ? std::nullopt : number(std::string_view(words).substr(comma + 1));
  if (!low || !high || *low >= *high)
    throw InputError(TR("Limits are two numbers, the lower first, as in 0, 2.5. \"%1\" is not.").arg(words));
  return Range{*low, *high};
}

Parameter words(const char* key, const Text& label) {
  return {.key = key,
          .label = label,
          .initial = std::string(),
          .syntax = any_text,
          .help = TR("In place of the view's own. Write S_{t+1} for a subscript and x^{2} for a superscript, "
                     "or a dash for nothing at all.")};
}

struct AxisParameters {
  Parameter label;
  Parameter limits;
  Parameter scale;

  explicit AxisParameters(const std::string& name)
      : label(words(("panel." + name + "_label").c_str(), TR("%1 label").arg(name))),
        limits{.key = "panel." + name + "_limits",
               .label = TR("%1 limits").arg(name),
               .initial = std::string(),
               .syntax = [](const std::string& typed) { read_limits(typed); },
               .help = TR("The two ends of the axis, as in 0, 2.5.")},
        scale{.key = "panel." + name + "_scale",
              .label = TR("%1 scale").arg(name),
              .initial = "auto",
              .choices = {"auto", "linear", "log"},
              .help = TR("With auto, the view decides.")} {}
};

const std::array kAxes{AxisParameters("x"), AxisParameters("y")};
const Parameter kPanelTitle = words("panel.title", TR("Title"));
const Parameter kPageTitle = words("page.title", TR("Title"));
const Parameter kPageHeight{.key = "page.height",
                            .label = TR("Height"),
                            .initial = 0.0,
                            .minimum = 0,
                            .maximum = 1200,
                            .unit = TR("mm"),
                            .help = TR("At 0, as much as the panels need.")};
const Parameter kFont{.key = "page.font",
                      .label = TR("Font size"),
                      .initial = 8.25,
                      .minimum = 4,
                      .maximum = 36,
                      .unit = TR("pt"),
                      .help = TR("Of the labels. Lines and points grow with it.")};
const Parameter kDpi{.key = "page.dpi",
                     .label = TR("Resolution"),
                     .initial = 300,
                     .minimum = 50,
                     .maximum = 2400,
                     .unit = TR("dpi"),
                     .help = TR("Of a PNG file. A GIF has at most 144.")};
const Parameter kLetters{.key = "page.letters",
                         .label = TR("Letter the panels"),
                         .initial = true,
                         .help = TR("(a), (b), (c), where there are several.")};
const Parameter kFooter{.key = "page.footer",
                        .label = TR("Name the source"),
                        .initial = true,
                        .help = TR("Whether a line at the foot names the data and the run.")};
const Parameter kTranslated{
    .key = "page.translated",
    .label = TR("In my language"),
    .initial = false,
    .help = TR("Whether its words are in the window's language, and not in English.")};

void reword(const Settings& settings, const Parameter& parameter, Text& text) {
  if (const std::string& typed = settings.word(parameter); !typed.empty())
    text = typed == "-" ? Text() : Text::typeset(typed);
}

void apply_axis(const Settings& look, const AxisParameters& of, Axis& axis) {
  reword(look, of.label, axis.label);
  const std::string& scale = look.word(of.scale);
  axis = AxisFraming{read_limits(look.word(of.limits)),
                     scale == "auto" ? std::nullopt : std::optional(scale == "log")}
             .applied_to(axis);
  if (axis.exact && axis.logarithmic && axis.range->low <= 0)
    throw InputError(TR("%1 must be above 0 on a logarithmic axis.").arg(of.limits.key));
}

}  // namespace

const Parameter kPageWidth{
    .key = "page.width",
    .label = TR("Width"),
    .initial = 0.0,
    .minimum = 0,
    .maximum = 1200,
    .unit = TR("mm"),
    .help = TR("At 0, as much as the panels need. One column of a journal is about 85, and two are 180.")};
const Parameter kPageColumns{.key = "page.columns",
                             .label = TR("Panels in a row"),
                             .initial = 0,
                             .minimum = 0,
                             .maximum = 16,
                             .help = TR("At 0, as many as the view has and the width allows.")};
const Parameter kPageFrames{.key = "page.frames",
                            .label = TR("Frames"),
                            .initial = 0,
                            .minimum = 0,
                            .maximum = 200,
                            .help = TR("So many times along the sequence make a contact sheet, or the frames "
                                       "of a GIF. At 0 a page has the one on show, and a GIF up to 64.")};
const Parameter kPanelNumber{
    .key = "panel.number",
    .label = TR("Only panel"),
    .initial = 0,
    .minimum = 0,
    .maximum = 1000,
    .help = TR("Which of the view's panels to keep, counted from 1. At 0 it is all of them.")};

const Schema& page_schema() {
  static const Schema schema{{TR("Page"),
                              {&kPageWidth, &kPageHeight, &kFont, &kDpi, &kPageColumns, &kPageFrames,
                               &kPageTitle, &kLetters, &kFooter, &kTranslated}}};
  return schema;
}

const Schema& panel_schema() {
  static const Schema schema{{TR("The chosen view"),
                              {&kPanelNumber, &kPanelTitle, &kAxes[0].label, &kAxes[1].label,
                               &kAxes[0].limits, &kAxes[1].limits, &kAxes[0].scale, &kAxes[1].scale}}};
  return schema;
}

PageStyle style_of(const Settings& page) {
  return {page.real(kPageWidth),
          page.real(kPageHeight),
          page.real(kFont),
          static_cast<double>(page.integer(kDpi)),
          page.flag(kLetters) && page.integer(kPageFrames) == 0,
          page.flag(kTranslated)};
}

void apply_page(const Settings& page, Figure& figure) {
  // A lone panel's own title says the same, and more.
  if (figure.panels.size() == 1 && page.word(kPageTitle).empty())
    figure.shows_title = figure.panels.front().title.empty();
  reword(page, kPageTitle, figure.title);
  if (!page.flag(kFooter)) figure.provenance = {};
  if (page.integer(kPageColumns) == 0) return;
  figure.columns = static_cast<int>(page.integer(kPageColumns));
  figure.banners = 0;
  figure.reflows = false;
}

void apply_look(const Settings& look, Figure& figure) {
  if (const int64_t number = look.integer(kPanelNumber); number > 0) {
    if (number > std::ssize(figure.panels))
      throw InputError(TR("The view has no panel %1. It has %2.").arg(number).arg(figure.panels.size()));
    figure = {figure.title, figure.provenance, {figure.panels[number - 1]}};
  }
  if (!figure.panels.empty()) reword(look, kPanelTitle, figure.panels.front().title);
  if (look.word(kPanelTitle) == "-") figure.title = {};
  for (Panel& panel : figure.panels) {
    if (auto* plot = std::get_if<Plot>(&panel.content)) {
      apply_axis(look, kAxes[0], plot->x);
      apply_axis(look, kAxes[1], plot->y);
    } else {
      reword(look, kAxes[0].label, std::get<Images>(panel.content).x_label);
      reword(look, kAxes[1].label, std::get<Images>(panel.content).y_label);
    }
  }
}

void take_framing(const Framing& framing, Settings& look) {
  for (const auto& [of, axis] : {std::pair(&kAxes[0], framing.x), {&kAxes[1], framing.y}}) {
    if (axis.logarithmic) look.set(of->scale, *axis.logarithmic ? "log" : "linear");
    if (!axis.limits) continue;
    const double size = std::max(std::abs(axis.limits->low), std::abs(axis.limits->high));
    const int digits =
        4 + static_cast<int>(std::lround(std::log10(size / (axis.limits->high - axis.limits->low))));
    look.set(of->limits,
             fmt::format("{:.{}g}, {:.{}g}", axis.limits->low, digits, axis.limits->high, digits));
  }
}

}  // namespace reclab
