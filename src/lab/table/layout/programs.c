/* What a program says of its recording above the table: the rate, the markers, and with them the unit. */
#include "layout.h"

#include <string.h>

static size_t find_line(lab_lookahead *ahead, size_t end, const char *names)
{
    for (size_t i = 0; i < end; i++) {
        lab_span text = ahead->lines[i].text;
        const size_t lead = strspn(text.start, "#\" ");
        if (lead < text.size &&
            lab_starts_with_word((lab_span){text.start + lead, text.size - lead}, names)) {
            return i;
        }
    }
    return NO_LINE;
}

static void read_rate(lab_lookahead *ahead, size_t data, char decimal, carom_lab_sheet *sheet)
{
    const size_t line = find_line(ahead, data, "|frequency|frame rate|sample rate|sampling rate|rate|fps|");
    if (line != NO_LINE) {
        const text_excerpt text = lab_shown(ahead->lines[line].text);
        const char *digits = text.text + strcspn(text.text, "0123456789");
        size_t size = strspn(digits, "0123456789.,");
        while (size > 0 && digits[size - 1] == ',') {
            size--;
        }
        const lab_cell cell = lab_read_cell((lab_span){digits, size}, decimal);
        sheet->rate = cell.kind == CELL_NUMBER ? cell.value * (strstr(digits, "kHz") != NULL ? 1000 : 1) : 0;
    }
}

/* A motion-capture file may have no header but its list of markers, with three columns for each. */
static void title_by_markers(lab_lookahead *ahead, size_t markers, carom_lab_sheet *sheet)
{
    lab_cells_of(ahead, markers);
    const size_t count = ahead->lines[markers].width - 1;
    const size_t lead = sheet->column_count - 3 * count;
    sheet->has_header = sheet->column_count >= 3 * count && (lead == 0 || lead == 2);
    for (size_t c = 0; c < sheet->column_count && sheet->has_header; c++) {
        lab_column *column = &sheet->columns[c];
        if (c < lead) {
            /* Not translated: it is read again as a heading. */
            column->title = text_shown(c == 0 ? "Frame" : "Time");
            column->heading = lab_heading_read(column->title.text);
        } else {
            const lab_span name = ahead->cells[1 + (c - lead) / 3];
            column->title = text_shown((char[]){(char)('X' + (c - lead) % 3), '\0'});
            lab_prefix_title(column, lab_shown(name).text);
        }
    }
}

/* In "v40 X", all before the axis is the marker's name, whatever it may look like. */
static void read_as_marker(lab_column *column)
{
    text_excerpt name = column->title;
    char *gap = strrchr(name.text, ' ');
    if (gap != NULL && strlen(gap) == 2 && strchr("XYZ", gap[1]) != NULL) {
        *gap = '\0';
        column->heading = lab_heading_of_body(name.text, lab_heading_read(gap + 1));
    }
}

void lab_read_program_lines(lab_lookahead *ahead, lab_head head, char decimal, carom_lab_sheet *sheet)
{
    read_rate(ahead, head.data, decimal, sheet);
    const size_t markers = find_line(ahead, head.data, "|marker_names|");
    sheet->from_cameras = markers != NO_LINE || find_line(ahead, head.data, "|no_of_frames|") != NO_LINE;
    if (markers != NO_LINE && head.header == NO_LINE) {
        title_by_markers(ahead, markers, sheet);
    }
    for (size_t c = 0; c < sheet->column_count && sheet->from_cameras; c++) {
        read_as_marker(&sheet->columns[c]);
        sheet->length_unit = unit_in_file("mm", 2);
    }
    /* ImageJ's trackers count in pixels. */
    for (size_t c = 0, count = head.header != NO_LINE ? lab_cells_of(ahead, head.header) : 0; c < count;
         c++) {
        if (lab_starts_with_word(ahead->cells[c], "|flag1|slice|")) {
            sheet->length_unit = unit_in_file("px", 2);
        }
    }
}
