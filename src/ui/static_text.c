#include "static_text.h"

static const char *describe(ui_context *ui, draw_rect rect, ui_widget widget)
{
    const char *text = widget.value != NULL ? widget.value : widget.label;
    if (*text != '\0' || widget.role == UI_CELL) {
        ui_describe(ui, widget, rect);
    }
    return text;
}

void ui_show(ui_context *ui, draw_rect rect, ui_widget widget, text_style style)
{
    paragraph_squeeze(ui->list, rect, describe(ui, rect, widget), style);
}

void ui_show_wrapped(ui_context *ui, draw_rect rect, ui_widget widget, text_style style)
{
    if (!ui->list->muted) {
        paragraph_draw(ui->list, rect, describe(ui, rect, widget), style);
    }
}

void ui_line(ui_context *ui, draw_rect rect, const char *text, text_style style)
{
    ui_show(ui, rect, (ui_widget){NULL, text, UI_TEXT}, style);
}

void ui_paragraph(ui_context *ui, draw_rect rect, const char *text, text_style style)
{
    ui_show_wrapped(ui, rect, (ui_widget){NULL, text, UI_TEXT}, style);
}

double ui_caption(ui_context *ui, carom_vec2 at, const char *text, text_style style)
{
    const double width = draw_text(ui->list, at, text, style);
    const double left = at.x - (style.align == ALIGN_LEFT     ? 0
                                : style.align == ALIGN_CENTRE ? width / 2
                                                              : width);
    describe(ui, (draw_rect){left, at.y - style.size / 2, width, style.size},
             (ui_widget){NULL, text, UI_TEXT});
    return width;
}

void ui_heading(ui_context *ui, draw_rect rect, const char *text, double size)
{
    ui_show(ui, rect, (ui_widget){NULL, text, UI_HEADING}, style_bold(ui, size));
}

void ui_note(ui_context *ui, draw_rect rect, const char *text, double size)
{
    ui_line(ui, rect, text, style_quiet(ui, size));
}

text_style style_plain(const ui_context *ui, double size)
{
    return (text_style){size, ui->theme->text};
}

text_style style_bold(const ui_context *ui, double size)
{
    return (text_style){size, ui->theme->text, .bold = true};
}

text_style style_quiet(const ui_context *ui, double size)
{
    return (text_style){size, ui->theme->quiet_text};
}

text_style style_warning(const ui_context *ui, double size)
{
    return (text_style){size, ui->theme->warning};
}
