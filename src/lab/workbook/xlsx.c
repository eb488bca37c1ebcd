/* Excel's .xlsx (ECMA-376): a zip of XML parts, which are read in the order in which they need each other. */
#include "number.h"
#include "workbook.h"
#include "xml_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PART_WORKBOOK,
    PART_RELATIONSHIPS,
    PART_STYLES,
    PART_STRINGS,
    PART_FIRST_SHEET
};

enum {
    DAYS_FROM_1900_TO_1904 = 1462
};

typedef struct {
    text_excerpt name;
    text_excerpt relationship;
    bool hidden;
    size_t entry;
} listed_sheet;

typedef struct {
    workbook_contents *workbook;
    zip_reader *zip;
    xml_reader *xml;
    size_t part;

    text_buffer sheets; /* of listed_sheet */
    bool dates_from_1904;
    size_t styles_entry;
    size_t strings_entry;
    text_buffer own_formats;  /* of number_format */
    text_buffer cell_formats; /* of number_format, one for each cell style */
    bool in_cell_styles;
    text_buffer strings;        /* each with its zero */
    text_buffer string_offsets; /* of size_t */

    /* The cell or shared string that is being read. */
    size_t next_row;
    size_t row;
    size_t column;
    char type[12];
    size_t style;
    cell_text value;
    cell_text formula;
    cell_text *gathering; /* where text goes, or NULL */
    bool in_phonetics;
} xlsx_state;

#define COUNT(buffer, type) ((buffer).length / sizeof(type))
#define ITEMS(buffer, type) ((type *)(void *)(buffer).text)

static bool is(const char *text, const char *word)
{
    return *text == *word && strcmp(text, word) == 0;
}

/* ---- The list of sheets, and where each part is ---- */

static void start_in_workbook(void *context, const char *name, const char **attributes)
{
    xlsx_state *state = context;
    if (is(name, "workbookPr")) {
        const char *flag = xml_attribute(attributes, "date1904");
        state->dates_from_1904 = state->dates_from_1904 || is(flag, "1") || is(flag, "true");
    } else if (is(name, "sheet") && COUNT(state->sheets, listed_sheet) <= CAROM_LAB_MAX_SHEETS) {
        const char *shown = xml_attribute(attributes, "state");
        const listed_sheet sheet = {text_shown(xml_attribute(attributes, "name")),
                                    text_shown(xml_attribute(attributes, "id")),
                                    is(shown, "hidden") || is(shown, "veryHidden"), ZIP_NO_ENTRY};
        /* A macro module from an old workbook is listed with no part of its own. */
        workbook_keep(state->workbook, &state->sheets, &sheet,
                      *sheet.relationship.text != '\0' ? sizeof sheet : 0);
    }
}

/* The names in the XML are not translated. */
static size_t find_target(const xlsx_state *state, const char **attributes)
{
    const char *target = xml_attribute(attributes, "Target");
    char path[300];
    snprintf(path, sizeof path, "xl/%s", target + (strncmp(target, "./", 2) == 0 ? 2 : 0));
    return zip_find_entry(state->zip, *target == '/'                   ? target + 1
                                      : strncmp(target, "../", 3) == 0 ? target + 3
                                                                       : path);
}

/* The names in the XML are not translated. */
static void start_in_relationships(void *context, const char *name, const char **attributes)
{
    xlsx_state *state = context;
    if (!is(name, "Relationship")) {
        return;
    }
    const char *type = xml_attribute(attributes, "Type");
    const char *id = xml_attribute(attributes, "Id");
    if (name_has_ending(type, "/styles")) {
        state->styles_entry = find_target(state, attributes);
    } else if (name_has_ending(type, "/sharedStrings")) {
        state->strings_entry = find_target(state, attributes);
    }
    for (size_t i = 0; i < COUNT(state->sheets, listed_sheet); i++) {
        listed_sheet *sheet = &ITEMS(state->sheets, listed_sheet)[i];
        if (is(sheet->relationship.text, id)) {
            sheet->entry = find_target(state, attributes);
            return;
        }
    }
}

/* ---- Number formats ---- */

static void start_in_styles(void *context, const char *name, const char **attributes)
{
    xlsx_state *state = context;
    const size_t id = xml_whole_attribute(attributes, "numFmtId", 0);
    if (is(name, "numFmt")) {
        const number_format format = number_format_read(id, xml_attribute(attributes, "formatCode"));
        workbook_keep(state->workbook, &state->own_formats, &format, sizeof format);
    } else if (is(name, "cellXfs")) {
        state->in_cell_styles = true;
    } else if (is(name, "xf") && state->in_cell_styles) {
        number_format format = number_format_built_in(id);
        /* Excel holds about 250 formats. */
        for (size_t i = 0; i < COUNT(state->own_formats, number_format) && i < 1000; i++) {
            const number_format *own = &ITEMS(state->own_formats, number_format)[i];
            format = own->id == id ? *own : format;
        }
        workbook_keep(state->workbook, &state->cell_formats, &format, sizeof format);
    }
}

static void end_in_styles(void *context, const char *name)
{
    xlsx_state *state = context;
    state->in_cell_styles = state->in_cell_styles && !is(name, "cellXfs");
}

/* ---- Strings: the pieces of rich text are joined, and a guide to pronunciation is left out ---- */

static void start_in_string(void *context, const char *name, const char **attributes)
{
    (void)attributes;
    xlsx_state *state = context;
    state->in_phonetics = state->in_phonetics || is(name, "rPh");
    state->gathering = is(name, "t") && !state->in_phonetics ? &state->value : NULL;
}

static void gather_text(void *context, const char *text, size_t size)
{
    xlsx_state *state = context;
    if (state->gathering != NULL) {
        cell_add(state->gathering, text, size);
    }
}

/* Excel writes a control character as _x000D_. */
static void blank_control_characters(cell_text *cell)
{
    for (char *at = strstr(cell->text, "_x00"); at != NULL; at = strstr(at + 1, "_x00")) {
        if ((at[4] == '0' || at[4] == '1') && at[5] != '\0' && at[6] == '_') {
            *at = ' ';
            memmove(at + 1, at + 7, strlen(at + 7) + 1);
            cell->size -= 6;
        }
    }
}

static void end_in_string(void *context, const char *name)
{
    xlsx_state *state = context;
    state->gathering = NULL;
    state->in_phonetics = state->in_phonetics && !is(name, "rPh");
    if (is(name, "si")) {
        blank_control_characters(&state->value);
        const size_t offset = state->strings.length;
        workbook_keep(state->workbook, &state->strings, state->value.text, state->value.size + 1);
        workbook_keep(state->workbook, &state->string_offsets, &offset, sizeof offset);
        cell_set(&state->value, "");
    }
}

/* ---- Cells ---- */

/* Reads a place such as AB12, counting from 1. Returns what follows it. */
static const char *read_place(const char *at, size_t *row, size_t *column)
{
    for (*column = 0; *at >= 'A' && *at <= 'Z' && *column <= WORKBOOK_MOST_COLUMNS; at++) {
        *column = 26 * *column + (size_t)(*at - 'A' + 1);
    }
    for (*row = 0; *at >= '0' && *at <= '9' && *row <= CAROM_LAB_MAX_ROWS; at++) {
        *row = 10 * *row + (size_t)(*at - '0');
    }
    return at;
}

static void start_cell(xlsx_state *state, const char **attributes)
{
    size_t row = 0;
    size_t column = 0;
    read_place(xml_attribute(attributes, "r"), &row, &column);
    state->row = row > 0 ? row - 1 : state->row;
    state->column = column > 0 ? column - 1 : state->column;
    state->style = xml_whole_attribute(attributes, "s", 0);
    text_copy(state->type, sizeof state->type, xml_attribute(attributes, "t"));
    cell_set(&state->value, "");
    cell_set(&state->formula, "");
}

static void start_in_sheet(void *context, const char *name, const char **attributes)
{
    xlsx_state *state = context;
    if (is(name, "c")) {
        start_cell(state, attributes);
    } else if (is(name, "v")) {
        state->gathering = &state->value;
    } else if (is(name, "f")) {
        cell_set(&state->formula, "=");
        state->gathering = &state->formula;
    } else if (is(name, "row")) {
        const size_t number = xml_whole_attribute(attributes, "r", 0);
        state->row = number > 0 ? number - 1 : state->next_row;
        state->column = 0;
    } else if (is(name, "mergeCell")) {
        cell_range range;
        const char *rest = read_place(xml_attribute(attributes, "ref"), &range.top, &range.left);
        read_place(rest + (*rest == ':'), &range.row_end, &range.column_end);
        if (range.top-- > 0 && range.left-- > 0) {
            workbook_merge_cells(state->workbook, range);
        }
    } else {
        start_in_string(context, name, attributes);
    }
}

static void write_number(const xlsx_state *state, cell_text *cell)
{
    const number_format format = state->style < COUNT(state->cell_formats, number_format)
                                     ? ITEMS(state->cell_formats, number_format)[state->style]
                                     : (number_format){0};
    double days = 0;
    if (!(format.has_date || format.has_time) ||
        !number_read(state->value.text, QUANTITY_PLAIN, &days, NULL)) {
        cell_set_number(cell, state->value.text, format.unit);
    } else if (format.has_date) {
        cell_set_date(cell, days + (state->dates_from_1904 ? DAYS_FROM_1900_TO_1904 : 0), format.has_time);
    } else {
        cell_set_duration(cell, days * 86400);
    }
}

/* The result may lie in `scratch`. */
static const char *cell_as_text(xlsx_state *state, cell_text *scratch)
{
    const char *value = state->value.text;
    if (*value == '\0') {
        /* A script may write a formula and not its value. Showing it tells the user why there is no number.
         */
        return is(state->type, "str") ? "" : state->formula.text;
    }
    if (is(state->type, "s")) {
        const unsigned long index = strtoul(value, NULL, 10);
        if (index >= COUNT(state->string_offsets, size_t)) {
            workbook_fail(state->workbook, _("it is damaged; open it in a spreadsheet and save it again"));
            return "";
        }
        return state->strings.text + ITEMS(state->string_offsets, size_t)[index];
    }
    if (is(state->type, "b")) {
        return is(value, "0") ? "FALSE" : "TRUE";
    }
    if (is(state->type, "d")) {
        cell_set_iso_date(scratch, value);
    } else if (*state->type == '\0' || is(state->type, "n")) {
        write_number(state, scratch);
    } else {
        blank_control_characters(&state->value);
        return value;
    }
    return scratch->text;
}

static void end_in_sheet(void *context, const char *name)
{
    xlsx_state *state = context;
    end_in_string(context, name);
    if (is(name, "c")) {
        cell_text scratch;
        workbook_put_cell(state->workbook, state->row, state->column++, cell_as_text(state, &scratch));
    } else if (is(name, "row")) {
        state->next_row = state->row + 1;
    }
}

/* ---- The parts in turn ---- */

/* Leaves state->xml NULL if the part is one that a workbook can do without. */
static void open_part(xlsx_state *state)
{
    size_t entry = ZIP_NO_ENTRY;
    xml_handlers handlers = {start_in_sheet, end_in_sheet, gather_text};
    if (state->part == PART_WORKBOOK) {
        state->styles_entry = state->strings_entry = ZIP_NO_ENTRY;
        entry = zip_find_entry(state->zip, "xl/workbook.xml");
        handlers = (xml_handlers){.start = start_in_workbook};
    } else if (state->part == PART_RELATIONSHIPS) {
        entry = zip_find_entry(state->zip, "xl/_rels/workbook.xml.rels");
        handlers = (xml_handlers){.start = start_in_relationships};
    } else if (state->part == PART_STYLES) {
        entry = state->styles_entry;
        handlers = (xml_handlers){.start = start_in_styles, .end = end_in_styles};
    } else if (state->part == PART_STRINGS) {
        entry = state->strings_entry;
        handlers = (xml_handlers){start_in_string, end_in_string, gather_text};
    } else {
        const listed_sheet *sheet = &ITEMS(state->sheets, listed_sheet)[state->part - PART_FIRST_SHEET];
        workbook_begin_sheet(state->workbook, sheet->name.text, sheet->hidden);
        state->row = state->next_row = state->column = 0;
        entry = sheet->entry;
    }
    if (!state->workbook->failed &&
        (entry != ZIP_NO_ENTRY || (state->part != PART_STYLES && state->part != PART_STRINGS))) {
        state->xml = xml_reader_create(state->zip, entry, handlers, state, &state->workbook->error);
        state->workbook->failed = state->xml == NULL;
    }
}

static bool read_block(void *context, workbook_contents *workbook, zip_reader *zip)
{
    xlsx_state *state = context;
    state->workbook = workbook;
    state->zip = zip;
    if (state->xml == NULL) {
        open_part(state);
    }
    bool ended = true;
    carom_error error;
    if (state->xml != NULL && !xml_read_block(state->xml, &ended, &error)) {
        workbook_fail(workbook, "%s", error.message);
    }
    if (ended) {
        xml_reader_destroy(state->xml);
        state->xml = NULL;
        if (state->part++ >= PART_FIRST_SHEET) {
            workbook_end_sheet(workbook);
        }
    }
    return state->part < PART_FIRST_SHEET + COUNT(state->sheets, listed_sheet);
}

static void free_state(void *context)
{
    xlsx_state *state = context;
    xml_reader_destroy(state->xml);
    free(state->sheets.text);
    free(state->own_formats.text);
    free(state->cell_formats.text);
    free(state->strings.text);
    free(state->string_offsets.text);
}

const workbook_format XLSX_FORMAT = {sizeof(xlsx_state), read_block, free_state};
