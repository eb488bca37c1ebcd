/* Text that takes no input. Each is drawn, and goes into the outline. */
#ifndef CAROM_STATIC_TEXT_H
#define CAROM_STATIC_TEXT_H

#include "paragraph.h"
#include "ui.h"

/* As paragraph_squeeze draws it: a widget's value if it has one, or else its label. */
void ui_show(ui_context *ui, draw_rect rect, ui_widget widget, text_style style);
/* The same as paragraph_draw draws it. */
void ui_show_wrapped(ui_context *ui, draw_rect rect, ui_widget widget, text_style style);

/* Those two for plain text. */
void ui_line(ui_context *ui, draw_rect rect, const char *text, text_style style);
void ui_paragraph(ui_context *ui, draw_rect rect, const char *text, text_style style);
/* As draw_text draws it. */
double ui_caption(ui_context *ui, carom_vec2 at, const char *text, text_style style);

/* One line at the left, bold or quiet. Sizes are in points. */
void ui_heading(ui_context *ui, draw_rect rect, const char *text, double size);
void ui_note(ui_context *ui, draw_rect rect, const char *text, double size);

/* The usual styles, at the left. */
text_style style_plain(const ui_context *ui, double size);
text_style style_bold(const ui_context *ui, double size);
text_style style_quiet(const ui_context *ui, double size);
text_style style_warning(const ui_context *ui, double size);

#endif
