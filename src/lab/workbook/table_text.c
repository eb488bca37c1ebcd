/* From a file's bytes to the text of a table. */
#include "workbook.h"

#include "decode.h"
#include "file_kind.h"

bool table_text_read(const void *bytes, size_t size, const char *name, text_buffer *text, carom_error *error)
{
    file_kind kind = file_kind_of_bytes(bytes, size, name);
    if (kind != FILE_UNKNOWN) {
        return file_refuse_as_data(kind, error);
    }
    text_add_bytes(text, bytes, size);
    if (!decode_text(text, error)) {
        kind = file_kind_of_name(name);
        return kind != FILE_UNKNOWN && file_refuse_as_data(kind, error);
    }
    /* DOS ends a file with Ctrl+Z, and a logger that loses power leaves zeros. */
    while (text->length > 0 &&
           (text->text[text->length - 1] == '\x1a' || text->text[text->length - 1] == '\0')) {
        text->text[--text->length] = '\0';
    }
    kind = file_kind_of_text(text, name);
    return kind == FILE_UNKNOWN || kind == FILE_TABLE || file_refuse_as_data(kind, error);
}
