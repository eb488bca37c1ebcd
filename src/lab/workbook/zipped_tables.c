/* A zip of tables in text, such as phyphox exports. Each table is a sheet. */
#include "file_kind.h"
#include "workbook.h"
#include "xml_reader.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t entry;
    bool selected;
    text_buffer bytes;
} zipped_state;

static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* macOS adds a file named "._" and the same again for each. */
static bool has_ending(const char *path, const char *endings)
{
    return name_has_ending(path, endings) && strncmp(file_name(path), "._", 2) != 0;
}

static void add_sheet(zipped_state *state, workbook_contents *workbook, const char *path)
{
    const bool about_the_phone = name_has_ending(path, "meta/device.csv meta/time.csv");
    workbook_sheet *sheet = workbook_begin_sheet(workbook, path, about_the_phone);
    carom_error error;
    if (sheet != NULL &&
        !table_text_read(state->bytes.text, state->bytes.length, path, &sheet->text, &error)) {
        workbook_fail(workbook, _("%s, which is inside: %s"), sheet->name.text, error.message);
    }
}

/* Says what there is in place of tables. */
static void refuse_contents(workbook_contents *workbook, const zip_reader *zip)
{
    workbook_fail(workbook,
                  _("this zip has no table in it. The Lab reads a zip of .csv, .tsv, .txt or .dat files"));
    for (size_t i = 0; zip_entry_name(zip, i) != NULL; i++) {
        const file_kind kind = file_kind_of_name(zip_entry_name(zip, i));
        if (kind == FILE_TRACKER || kind == FILE_PHYPHOX) {
            file_refuse_as_data(kind, &workbook->error);
        }
    }
}

static bool read_block(void *context, workbook_contents *workbook, zip_reader *zip)
{
    zipped_state *state = context;
    const char *path = zip_entry_name(zip, state->entry);
    if (path == NULL) {
        if (workbook->sheet_count == 0) {
            refuse_contents(workbook, zip);
        }
        return false;
    }
    if (has_ending(path, ".xlsx .xlsm .xls .ods")) {
        workbook_fail(
            workbook,
            _("this zip has the workbook %s in it; unpack the zip, and open the files that are inside"),
            text_shown(path).text);
        return false;
    }
    if (!has_ending(path, ".csv .tsv .txt .dat")) {
        state->entry++;
        return true;
    }
    char block[XML_BLOCK_BYTES];
    size_t size = 0;
    if (!(state->selected || zip_select_entry(zip, state->entry, &workbook->error)) ||
        !zip_read_block(zip, block, sizeof block, &size, &workbook->error)) {
        workbook->failed = true;
        return false;
    }
    workbook_keep(workbook, &state->bytes, block, size);
    state->selected = size > 0;
    if (size == 0) {
        add_sheet(state, workbook, path);
        state->bytes.length = 0;
        state->entry++;
    }
    return true;
}

static void free_state(void *context)
{
    free(((zipped_state *)context)->bytes.text);
}

const workbook_format ZIPPED_TABLES_FORMAT = {sizeof(zipped_state), read_block, free_state};
