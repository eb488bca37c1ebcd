/* OpenDocument's .ods: every sheet is a table in the zip's content.xml. */
#include "number.h"
#include "workbook.h"
#include "xml_reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FAR_AWAY = 1000000000 /* Empty rows and columns are counted no further, so the counts cannot overflow. */
};

typedef struct {
    workbook_contents *workbook;
    xml_reader *xml;

    text_excerpt style;
    text_buffer hidden_styles; /* of text_excerpt */
    size_t ignored_depth;      /* inside a comment, a drawing or a covered cell */

    bool in_table;
    size_t row;
    size_t row_repeats;
    size_t column;

    /* The cell that is being read. */
    size_t column_repeats;
    bool is_number;
    bool is_text; /* its value is what is shown */
    bool in_paragraph;
    cell_text value;
    cell_text shown;
} ods_state;

static bool is_one_of(const char *name, const char *const *names)
{
    while (*names != NULL && strcmp(name, *names) != 0) {
        names++;
    }
    return *names != NULL;
}

static size_t moved_on(size_t place, size_t count)
{
    return place + count < FAR_AWAY ? place + count : FAR_AWAY;
}

static size_t count_of(const char **attributes, const char *name)
{
    const size_t count = xml_whole_attribute(attributes, name, 1);
    return count > 0 ? count : 1;
}

/* From a duration such as PT01H02M03.5S. NaN if it is none. */
static double read_seconds(const char *text)
{
    static const char letters[] = "DHMS";
    static const double sizes[] = {86400, 3600, 60, 1};
    double seconds = 0;
    for (const char *at = text + strspn(text, "-PT"); *at != '\0'; at += strspn(at, "T")) {
        const size_t size = strspn(at, "0123456789.");
        const char *letter = at[size] != '\0' ? strchr(letters, at[size]) : NULL;
        double count = 0;
        if (letter == NULL || !number_read(text_excerpt_of(at, size).text, QUANTITY_PLAIN, &count, NULL)) {
            return NAN;
        }
        seconds += count * sizes[letter - letters];
        at += size + 1;
    }
    return *text == '-' ? -seconds : seconds;
}

/* LibreOffice marks an error in a second attribute of the same name, and may give it the value 0. */
static bool is_error(const char **attributes)
{
    for (; *attributes != NULL; attributes += 2) {
        if (strcmp(attributes[1], "error") == 0 && name_has_ending(*attributes, ":value-type")) {
            return true;
        }
    }
    return false;
}

static void start_cell(ods_state *state, const char **attributes)
{
    static const char *const numbers[] = {"float", "percentage", "currency", NULL};
    const char *type = is_error(attributes) ? "" : xml_attribute(attributes, "value-type");
    state->is_number = is_one_of(type, numbers);
    state->is_text = false;
    if (state->is_number) {
        cell_set(&state->value, xml_attribute(attributes, "value"));
    } else if (strcmp(type, "time") == 0) {
        cell_set_duration(&state->value, read_seconds(xml_attribute(attributes, "time-value")));
    } else if (strcmp(type, "date") == 0) {
        cell_set_iso_date(&state->value, xml_attribute(attributes, "date-value"));
    } else {
        cell_set(&state->value, xml_attribute(attributes, "string-value"));
        state->is_text = state->value.size == 0;
    }
    cell_set(&state->shown, "");
    const size_t rows = count_of(attributes, "number-rows-spanned");
    const size_t columns = count_of(attributes, "number-columns-spanned");
    if (rows > 1 || columns > 1) {
        const size_t height = rows > state->row_repeats ? rows : state->row_repeats;
        workbook_merge_cells(state->workbook, (cell_range){state->row, state->column, state->row + height,
                                                           state->column + columns});
    }
}

static void end_cell(ods_state *state)
{
    cell_text number;
    const char *text = state->is_text ? state->shown.text : state->value.text;
    if (state->is_number) {
        const char *unit = state->shown.text + state->shown.size;
        while (unit > state->shown.text && strchr("0123456789 ", unit[-1]) == NULL) {
            unit--;
        }
        cell_set_number(&number, text, unit);
        text = number.text;
    }
    const bool empty = text[strspn(text, " \t\r\n")] == '\0';
    for (size_t i = 0; i < state->column_repeats && !empty && !state->workbook->failed; i++) {
        workbook_put_cell(state->workbook, state->row, state->column + i, text);
    }
    state->column = moved_on(state->column, state->column_repeats);
}

static void start_in_table(ods_state *state, const char *name, const char **attributes)
{
    static const char *const groups[] = {"table-rows", "table-header-rows", "table-row-group", NULL};
    static const char *const spaces[] = {"s", "tab", "line-break", NULL};
    if (strcmp(name, "table-cell") == 0) {
        state->column_repeats = count_of(attributes, "number-columns-repeated");
        start_cell(state, attributes);
    } else if (strcmp(name, "p") == 0) {
        cell_add(&state->shown, " ", state->shown.size > 0);
        state->in_paragraph = true;
    } else if (strcmp(name, "table-row") == 0) {
        state->row_repeats = count_of(attributes, "number-rows-repeated");
        state->column = 0;
    } else if (strcmp(name, "covered-table-cell") == 0) {
        state->column = moved_on(state->column, count_of(attributes, "number-columns-repeated"));
        state->ignored_depth = 1;
    } else if (state->in_paragraph && strcmp(name, "annotation") != 0 && strcmp(name, "table") != 0) {
        cell_add(&state->shown, " ", is_one_of(name, spaces));
    } else if (!is_one_of(name, groups)) {
        state->ignored_depth = 1;
    }
}

static bool is_hidden(const ods_state *state, const char *style)
{
    const text_excerpt *styles = (const void *)state->hidden_styles.text;
    for (size_t i = 0; i < state->hidden_styles.length / sizeof *styles; i++) {
        if (strcmp(styles[i].text, style) == 0) {
            return true;
        }
    }
    return false;
}

static void start_element(void *context, const char *name, const char **attributes)
{
    ods_state *state = context;
    if (state->ignored_depth > 0) {
        state->ignored_depth++;
    } else if (state->in_table) {
        start_in_table(state, name, attributes);
    } else if (strcmp(name, "style") == 0) {
        state->style = text_shown(xml_attribute(attributes, "name"));
    } else if (strcmp(name, "table-properties") == 0 &&
               strcmp(xml_attribute(attributes, "display"), "false") == 0) {
        workbook_keep(state->workbook, &state->hidden_styles, &state->style, sizeof state->style);
    } else if (strcmp(name, "dde-links") == 0) { /* copies of other files' tables */
        state->ignored_depth = 1;
    } else if (strcmp(name, "table") == 0 && !state->workbook->failed) {
        workbook_begin_sheet(state->workbook, xml_attribute(attributes, "name"),
                             is_hidden(state, xml_attribute(attributes, "style-name")));
        state->in_table = true;
        state->row = state->column = 0;
        state->row_repeats = 1;
    }
}

static void end_element(void *context, const char *name)
{
    ods_state *state = context;
    if (state->ignored_depth > 0) {
        state->ignored_depth--;
    } else if (!state->in_table) {
        return;
    } else if (strcmp(name, "p") == 0) {
        state->in_paragraph = false;
    } else if (strcmp(name, "table-cell") == 0) {
        end_cell(state);
    } else if (strcmp(name, "table-row") == 0) {
        workbook_repeat_row(state->workbook, state->row, state->row_repeats - 1);
        state->row = moved_on(state->row, state->row_repeats);
    } else if (strcmp(name, "table") == 0) {
        workbook_end_sheet(state->workbook);
        state->in_table = false;
    }
}

static void gather_text(void *context, const char *text, size_t size)
{
    ods_state *state = context;
    if (state->in_paragraph && state->ignored_depth == 0) {
        cell_add(&state->shown, text, size);
    }
}

static bool read_block(void *context, workbook_contents *workbook, zip_reader *zip)
{
    ods_state *state = context;
    carom_error error;
    if (state->xml == NULL) {
        state->workbook = workbook;
        state->xml =
            xml_reader_create(zip, zip_find_entry(zip, "content.xml"),
                              (xml_handlers){start_element, end_element, gather_text}, state, &error);
    }
    bool ended = true;
    if (state->xml == NULL || !xml_read_block(state->xml, &ended, &error)) {
        workbook_fail(workbook, "%s", error.message);
    }
    return !ended;
}

static void free_state(void *context)
{
    ods_state *state = context;
    xml_reader_destroy(state->xml);
    free(state->hidden_styles.text);
}

const workbook_format ODS_FORMAT = {sizeof(ods_state), read_block, free_state};
