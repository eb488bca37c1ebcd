#include "zip_reader.h"

#include "fail.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>
#include <unzip.h>

enum {
    MOST_ENTRIES = 10000,
    ENCRYPTED_FLAG = 1
};

typedef struct {
    char name[256];
    unz64_file_pos position;
    uint64_t size; /* unpacked, as the zip states it. minizip reads no further. */
    bool encrypted;
} zip_entry;

struct zip_reader {
    const char *bytes;
    size_t size;
    size_t offset;
    unzFile file;
    zip_entry *entries;
    size_t count;
    size_t most_bytes;
    size_t selected_bytes;
    size_t read_bytes;
    double all_bytes;
};

#define DAMAGED _("this is a workbook or a zip, but it is damaged or cut short; save or download it again")

/* ---- The bytes as a file, for minizip ---- */

static voidpf open_memory(voidpf zip, const void *name, int mode)
{
    (void)name;
    (void)mode;
    return zip;
}

static uLong read_memory(voidpf context, voidpf stream, void *to, uLong wanted)
{
    (void)stream;
    zip_reader *zip = context;
    const size_t size = wanted < zip->size - zip->offset ? wanted : zip->size - zip->offset;
    memcpy(to, zip->bytes + zip->offset, size);
    zip->offset += size;
    return (uLong)size;
}

static ZPOS64_T tell_memory(voidpf context, voidpf stream)
{
    (void)stream;
    return ((zip_reader *)context)->offset;
}

static long seek_memory(voidpf context, voidpf stream, ZPOS64_T offset, int origin)
{
    (void)stream;
    zip_reader *zip = context;
    offset += origin == ZLIB_FILEFUNC_SEEK_END   ? zip->size
              : origin == ZLIB_FILEFUNC_SEEK_CUR ? zip->offset
                                                 : 0;
    if (offset > zip->size) {
        return -1;
    }
    zip->offset = (size_t)offset;
    return 0;
}

static int succeed(voidpf context, voidpf stream)
{
    (void)context;
    (void)stream;
    return 0;
}

/* ---- Entries ---- */

static bool list_entries(zip_reader *zip, carom_error *error)
{
    unz_global_info64 whole;
    if (zip->file == NULL || unzGetGlobalInfo64(zip->file, &whole) != UNZ_OK) {
        return fail(error, DAMAGED);
    }
    if (whole.number_entry > MOST_ENTRIES) {
        return fail(error, _("it is a zip of more than the %d files that can be read"), MOST_ENTRIES);
    }
    zip->entries = calloc((size_t)whole.number_entry + 1, sizeof *zip->entries);
    if (zip->entries == NULL) {
        return fail(error, _("there is not enough memory to read it"));
    }
    for (; zip->count < whole.number_entry; zip->count++) {
        zip_entry *entry = &zip->entries[zip->count];
        unz_file_info64 info;
        if ((zip->count == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip->file) != UNZ_OK ||
            unzGetCurrentFileInfo64(zip->file, &info, entry->name, sizeof entry->name - 1, NULL, 0, NULL,
                                    0) != UNZ_OK ||
            unzGetFilePos64(zip->file, &entry->position) != UNZ_OK) {
            return fail(error, DAMAGED);
        }
        /* Some Windows programs write their own kind of slash. */
        for (char *slash = strchr(entry->name, '\\'); slash != NULL; slash = strchr(slash, '\\')) {
            *slash = '/';
        }
        entry->size = info.uncompressed_size;
        entry->encrypted = (info.flag & ENCRYPTED_FLAG) != 0;
        zip->all_bytes += (double)entry->size;
    }
    return true;
}

zip_reader *zip_reader_create(const void *bytes, size_t size, size_t most_bytes, carom_error *error)
{
    zip_reader *zip = malloc(sizeof *zip);
    if (zip == NULL) {
        fail_write(error, _("there is not enough memory to read it"));
        return NULL;
    }
    *zip = (zip_reader){.bytes = bytes, .size = size, .most_bytes = most_bytes};
    zlib_filefunc64_def memory = {.zopen64_file = open_memory,
                                  .zread_file = read_memory,
                                  .ztell64_file = tell_memory,
                                  .zseek64_file = seek_memory,
                                  .zclose_file = succeed,
                                  .zerror_file = succeed,
                                  .opaque = zip};
    zip->file = unzOpen2_64("", &memory);
    if (!list_entries(zip, error)) {
        zip_reader_destroy(zip);
        return NULL;
    }
    return zip;
}

void zip_reader_destroy(zip_reader *zip)
{
    if (zip != NULL) {
        unzClose(zip->file);
        free(zip->entries);
        free(zip);
    }
}

const char *zip_entry_name(const zip_reader *zip, size_t entry)
{
    return entry < zip->count ? zip->entries[entry].name : NULL;
}

size_t zip_find_entry(const zip_reader *zip, const char *name)
{
    for (size_t i = 0; i < zip->count; i++) {
        if (text_same_but_for_case(zip->entries[i].name, name)) {
            return i;
        }
    }
    return ZIP_NO_ENTRY;
}

bool zip_select_entry(zip_reader *zip, size_t entry, carom_error *error)
{
    if (entry >= zip->count) {
        return fail(error, DAMAGED);
    }
    const zip_entry *selected = &zip->entries[entry];
    if (selected->encrypted) {
        return fail(error, _("it is locked with a password; unpack it, and open the file that is inside"));
    }
    if (selected->size > zip->most_bytes - zip->selected_bytes) {
        return fail(error, _("it unpacks to more than the %zu MB that can be read"),
                    zip->most_bytes / 1000000);
    }
    zip->selected_bytes += (size_t)selected->size;
    return (unzGoToFilePos64(zip->file, &selected->position) == UNZ_OK &&
            unzOpenCurrentFile(zip->file) == UNZ_OK) ||
           fail(error, _("it is damaged, or packed in an unusual way; unpack it or save it again"));
}

bool zip_read_block(zip_reader *zip, void *block, unsigned room, size_t *size, carom_error *error)
{
    const int count = unzReadCurrentFile(zip->file, block, room);
    *size = count > 0 ? (size_t)count : 0;
    zip->read_bytes += *size;
    return count > 0 || (count == 0 && unzeof(zip->file) == 1 && unzCloseCurrentFile(zip->file) == UNZ_OK) ||
           fail(error, DAMAGED);
}

double zip_progress(const zip_reader *zip)
{
    const double fraction = (double)zip->read_bytes / (zip->all_bytes + 1);
    return fraction < 1 ? fraction : 1;
}
