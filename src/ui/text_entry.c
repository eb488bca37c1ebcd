#include "text_entry.h"

#include "utf8.h"

#include <string.h>

static void cut(text_entry *entry, size_t from, size_t to)
{
    memmove(entry->text + from, entry->text + to, strlen(entry->text + to) + 1);
    entry->cursor = from;
    entry->selected = entry->full = false;
}

bool text_entry_start(text_entry *entry, const char *text, size_t most, bool many_lines)
{
    *entry =
        (text_entry){.most = most < TEXT_ENTRY_BYTES ? most : TEXT_ENTRY_BYTES, .many_lines = many_lines};
    text_entry_type(entry, text);
    entry->selected = !many_lines && entry->cursor > 0;
    return !entry->full;
}

void text_entry_type(text_entry *entry, const char *text)
{
    entry->full = false;
    while (*text != '\0') {
        const bool blank = *text == '\n' || *text == '\t';
        const size_t size = blank ? 1 : utf8_printable_size(text, SIZE_MAX);
        if (size == 0) {
            text++;
            continue;
        }
        if (entry->selected) {
            cut(entry, 0, strlen(entry->text));
        }
        if (strlen(entry->text) + size > entry->most) {
            entry->full = true;
            return;
        }
        char *place = entry->text + entry->cursor;
        memmove(place + size, place, strlen(place) + 1);
        memcpy(place, *text == '\t' || (blank && !entry->many_lines) ? " " : text, size);
        entry->cursor += size;
        text += size;
    }
}

void text_entry_erase(text_entry *entry)
{
    if (entry->selected) {
        cut(entry, 0, strlen(entry->text));
        return;
    }
    size_t from = entry->cursor;
    while (from > 0 && text_continues_character(entry->text[--from])) {
        /* A character goes whole, however many bytes it has. */
    }
    cut(entry, from, entry->cursor);
}

size_t text_entry_after(const text_entry *entry, size_t place)
{
    while (entry->text[place] != '\0' && text_continues_character(entry->text[++place])) {
        /* As above. */
    }
    return place;
}
