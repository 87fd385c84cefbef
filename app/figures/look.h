#pragma once

// The settings of an exported figure, which its dialog, its TOML file and `--set` share.

#include "core/config/settings.h"
#include "core/figure/framing.h"
#include "widgets/page_style.h"

namespace reclab {

extern const Parameter kPageWidth;
extern const Parameter kPageColumns;
extern const Parameter kPageFrames;
extern const Parameter kPanelNumber;

const Schema& page_schema();
const Schema& panel_schema();

PageStyle style_of(const Settings& page);
/// Its title and its footer.
void apply_page(const Settings& page, Figure& figure);
/// Which panels stay, and their words and axes.
void apply_look(const Settings& look, Figure& figure);
void take_framing(const Framing& framing, Settings& look);

}  // namespace reclab
