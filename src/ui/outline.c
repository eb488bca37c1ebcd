#include "outline.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    ui_widget widget; /* but for its words, */
    size_t words[3];  /* which lie here in the outline's */
    draw_rect rect;
    draw_rect reach;
} outline_entry;

void outline_clear(ui_outline *outline)
{
    outline->entries.length = outline->words.length = 0;
    outline->entries.failed = outline->words.failed = false;
}

void outline_free(ui_outline *outline)
{
    free(outline->entries.text);
    free(outline->words.text);
}

void outline_add(ui_outline *outline, ui_widget widget, draw_rect rect, draw_rect reach)
{
    const char *const words[] = {widget.id, widget.label, widget.value};
    outline_entry entry = {widget, .rect = rect, .reach = reach};
    for (size_t i = 0; i < 3; i++) {
        const char *text = words[i] != NULL ? words[i] : "";
        entry.words[i] = outline->words.length;
        text_add_bytes(&outline->words, text, strlen(text) + 1);
    }
    if (!outline->words.failed) {
        text_add_bytes(&outline->entries, &entry, sizeof entry);
    }
}

size_t outline_count(const ui_outline *outline)
{
    return outline->entries.length / sizeof(outline_entry);
}

void outline_flip(ui_outline *outline, size_t first, double sum)
{
    for (size_t i = first; i < outline_count(outline); i++) {
        outline_entry entry;
        memcpy(&entry, outline->entries.text + i * sizeof entry, sizeof entry);
        entry.rect = rect_flip(entry.rect, sum);
        entry.reach = rect_flip(entry.reach, sum);
        memcpy(outline->entries.text + i * sizeof entry, &entry, sizeof entry);
    }
}

bool outline_read(const ui_outline *outline, size_t index, ui_widget *widget, draw_rect *rect)
{
    outline_entry entry;
    if (index >= outline_count(outline)) {
        return false;
    }
    memcpy(&entry, outline->entries.text + index * sizeof entry, sizeof entry);
    *widget = entry.widget;
    widget->id = outline->words.text + entry.words[0];
    widget->label = outline->words.text + entry.words[1];
    widget->value = outline->words.text + entry.words[2];
    *rect = entry.rect;
    return true;
}

draw_rect outline_seen(const ui_outline *outline, size_t index)
{
    outline_entry entry;
    memcpy(&entry, outline->entries.text + index * sizeof entry, sizeof entry);
    draw_rect seen = rect_overlap(entry.rect, entry.reach);
    seen.y = fmin(seen.y, rect_bottom(entry.reach));
    return seen;
}
