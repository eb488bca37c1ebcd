#include "file_kind.h"

#include "fail.h"
#include "zip_reader.h"

#include <string.h>

static const char SPACE[] = " \t\r\n";
static const char LAB_READS[] = N_("The Lab reads a table of numbers, as text, .xlsx or .ods");
static const char COPY_THE_TABLE[] =
    N_("If it has a table of measurements, copy that into a spreadsheet or the Lab");
static const char SAVE_AS_XLSX[] =
    N_("Open it in LibreOffice Calc, which is free, and save it as .xlsx or .ods");

static const struct {
    const char *what;
    const char *way_to_a_table; /* NULL if the lab reads it as it is */
    const char *endings;
} KINDS[FILE_KIND_COUNT] = {
    [FILE_JSON] = {N_("this is a scene or other JSON, not a table"),
                   N_("A scene opens in the sandbox, or with carom run")},
    [FILE_TABLE] = {N_("this is a table of numbers")},
    [FILE_XLSX] = {N_("this is an Excel workbook")},
    [FILE_ODS] = {N_("this is an OpenDocument workbook")},
    [FILE_ZIP] = {N_("this is a zip of other files")},
    [FILE_OLD_WORKBOOK] =
        {N_("this is a workbook in a format that Carom does not read, such as Excel's old .xls"),
         SAVE_AS_XLSX, ".xls .xlsb .xlt .fods"},
    [FILE_LOCKED_WORKBOOK] =
        {N_("this workbook is locked with a password, or is an old .xls under another name"),
         N_("Open it in a spreadsheet, and save a copy as .xlsx with no password")},
    [FILE_NUMBERS] =
        {N_("this is a workbook from Apple's Numbers"),
         N_("In Numbers, export it to Excel. LibreOffice Calc, which is free, can also open it and save "
            "it as .xlsx"),
         ".numbers"},
    [FILE_TRACKER] =
        {N_("this is a project of Tracker, the video analysis program"),
         N_("Open it in Tracker, which is free, and choose File > Export > Data File to get its table"),
         ".trk .trz"},
    [FILE_VERNIER] = {N_("this is a project of Vernier's Logger Pro or Graphical Analysis"),
                      N_("Open it in that program, and copy its data table into a spreadsheet or the Lab"),
                      ".cmbl .xmbl .qmbl .gambl .ambl .vmbl"},
    [FILE_PASCO] = {N_("this is a project of PASCO's Capstone, SPARKvue or DataStudio"),
                    N_("Open it in that program, and choose Export Data to get its table"),
                    ".cap .spklab .spk .ds"},
    [FILE_PHYPHOX] =
        {N_("this is an experiment for phyphox"),
         N_("Open it in phyphox, which is free, and choose Export Data to get a zip of its tables"),
         ".phyphox"},
    [FILE_VIDEO] =
        {N_("this is a video"),
         N_("Tracker, a free video analysis program, turns it into a table: mark each body in every frame, "
            "then choose File > Export > Data File"),
         ".mp4 .m4v .mov .avi .mkv .webm .wmv .mpg .mpeg .mts .m2ts .3gp .ogv"},
    [FILE_SOUND] =
        {N_("this is a sound recording"),
         N_("Audacity, a free sound editor, turns it into a table: put a label on each bounce, then export "
            "the labels. The free app phyphox can also time bounces as it hears them"),
         ".wav .mp3 .m4a .aac .ogg .opus .flac .aif .aiff .wma .amr .aup3"},
    [FILE_PICTURE] = {N_("this is a picture"),
                      N_("If it shows measurements, type them into a spreadsheet or the Lab"),
                      ".png .jpg .jpeg .gif .bmp .tif .tiff .webp .heic .avif .svg"},
    [FILE_PDF] = {N_("this is a PDF document"), COPY_THE_TABLE, ".pdf"},
    [FILE_DOCUMENT] = {N_("this is a document from a word processor or a slide show"), COPY_THE_TABLE,
                       ".doc .docx .odt .rtf .pages .ppt .pptx .odp .key"},
    [FILE_ARCHIVE] = {N_("this is an archive of other files"),
                      N_("Unpack it, and open the table that is inside"), ".7z .rar .gz .tgz .tar .xz .bz2"},
    [FILE_MARKUP] = {N_("this is a web page or other XML"), COPY_THE_TABLE},
    [FILE_BINARY] = {N_("this has zero bytes, so it is not text, or is damaged"), LAB_READS},
};

bool file_refuse_as_scene(file_kind kind, carom_error *error)
{
    const char *what = _(KINDS[kind].what);
    if (kind == FILE_ZIP || kind == FILE_ARCHIVE) {
        return fail(error, _("%s. A scene is a .carom file; if one is inside, unpack it first"), what);
    }
    if (KINDS[kind].way_to_a_table == NULL) {
        return fail(error, _("%s. A scene is a .carom file; measurements open in the Lab, or with carom lab"),
                    what);
    }
    if (kind >= FILE_OLD_WORKBOOK && kind <= FILE_SOUND) {
        return fail(error, _("%s. A scene is a .carom file, and the Lab needs a table. %s"), what,
                    _(KINDS[kind].way_to_a_table));
    }
    return fail(error, _("%s. A scene is a .carom file, such as Carom saves"), what);
}

bool file_refuse_as_data(file_kind kind, carom_error *error)
{
    return fail(error, "%s. %s", _(KINDS[kind].what),
                _(KINDS[kind].way_to_a_table != NULL ? KINDS[kind].way_to_a_table : LAB_READS));
}

file_kind file_kind_of_name(const char *name)
{
    for (file_kind kind = FILE_UNKNOWN; kind < FILE_KIND_COUNT; kind++) {
        if (KINDS[kind].endings != NULL && name_has_ending(name, KINDS[kind].endings)) {
            return kind;
        }
    }
    return FILE_UNKNOWN;
}

static file_kind by_name_or(file_kind otherwise, const char *name)
{
    const file_kind kind = file_kind_of_name(name);
    return kind != FILE_UNKNOWN ? kind : otherwise;
}

/* ---- Bytes ---- */

static bool has_entry(const zip_reader *zip, const char *name)
{
    return zip_find_entry(zip, name) != ZIP_NO_ENTRY;
}

static bool is_opendocument_workbook(zip_reader *zip)
{
    char type[80] = "";
    size_t size = 0;
    return zip_select_entry(zip, zip_find_entry(zip, "mimetype"), NULL) &&
           zip_read_block(zip, type, sizeof type - 1, &size, NULL) && strstr(type, ".spreadsheet") != NULL;
}

static file_kind kind_of_zip(const void *bytes, size_t size, const char *name)
{
    zip_reader *zip = zip_reader_create(bytes, size, SIZE_MAX, NULL);
    file_kind kind = by_name_or(FILE_ZIP, name);
    if (zip == NULL) {
        return kind;
    }
    if (has_entry(zip, "xl/workbook.xml")) {
        kind = FILE_XLSX;
    } else if (has_entry(zip, "xl/workbook.bin")) {
        kind = FILE_OLD_WORKBOOK;
    } else if (has_entry(zip, "content.xml")) {
        kind = is_opendocument_workbook(zip) || name_has_ending(name, ".ods") ? FILE_ODS : FILE_DOCUMENT;
    } else if (has_entry(zip, "word/document.xml") || has_entry(zip, "ppt/presentation.xml")) {
        kind = FILE_DOCUMENT;
    } else if (has_entry(zip, "Index/Document.iwa")) {
        kind = by_name_or(FILE_NUMBERS, name);
    }
    zip_reader_destroy(zip);
    return kind;
}

/* A question mark stands for any byte. The first that fits counts. */
#define SIGNATURE(bytes, kind)         \
    {                                  \
        bytes, sizeof(bytes) - 1, kind \
    }
static const struct {
    const char *bytes;
    size_t size;
    file_kind kind;
} SIGNATURES[] = {
    SIGNATURE("PK\x03\x04", FILE_ZIP),
    SIGNATURE("PK\x05\x06", FILE_ZIP),
    SIGNATURE("\xd0\xcf\x11\xe0", FILE_OLD_WORKBOOK),
    SIGNATURE("%PDF", FILE_PDF),
    SIGNATURE("{\\rtf", FILE_DOCUMENT),
    SIGNATURE("\x89PNG", FILE_PICTURE),
    SIGNATURE("\xff\xd8\xff", FILE_PICTURE),
    SIGNATURE("GIF8?a", FILE_PICTURE),
    SIGNATURE("BM????\0\0\0\0", FILE_PICTURE),
    SIGNATURE("II*\0", FILE_PICTURE),
    SIGNATURE("MM\0*", FILE_PICTURE),
    SIGNATURE("RIFF????WEBP", FILE_PICTURE),
    SIGNATURE("RIFF????WAVE", FILE_SOUND),
    SIGNATURE("RIFF????AVI ", FILE_VIDEO),
    SIGNATURE("\0???ftyphei", FILE_PICTURE),
    SIGNATURE("\0???ftypmif1", FILE_PICTURE),
    SIGNATURE("\0???ftypavif", FILE_PICTURE),
    SIGNATURE("\0???ftypM4A", FILE_SOUND),
    SIGNATURE("\0???ftyp", FILE_VIDEO),
    SIGNATURE("\x1a\x45\xdf\xa3", FILE_VIDEO),
    SIGNATURE("\x30\x26\xb2\x75", FILE_VIDEO),
    SIGNATURE("\0\0\x01\xba", FILE_VIDEO),
    SIGNATURE("ID3?\0", FILE_SOUND),
    SIGNATURE("\xff\xfb", FILE_SOUND),
    SIGNATURE("OggS\0", FILE_SOUND),
    SIGNATURE("fLaC\0", FILE_SOUND),
    SIGNATURE("FORM????AIF", FILE_SOUND),
    SIGNATURE("7z\xbc\xaf", FILE_ARCHIVE),
    SIGNATURE("Rar!\x1a", FILE_ARCHIVE),
    SIGNATURE("\x1f\x8b", FILE_ARCHIVE),
};

static file_kind kind_of_signature(const char *bytes, size_t size)
{
    for (size_t i = 0; i < sizeof SIGNATURES / sizeof *SIGNATURES; i++) {
        const char *wanted = SIGNATURES[i].bytes;
        size_t at = 0;
        while (at < size && at < SIGNATURES[i].size && (wanted[at] == '?' || wanted[at] == bytes[at])) {
            at++;
        }
        if (at == SIGNATURES[i].size) {
            return SIGNATURES[i].kind;
        }
    }
    return FILE_UNKNOWN;
}

file_kind file_kind_of_bytes(const void *bytes, size_t size, const char *name)
{
    const file_kind kind = kind_of_signature(bytes, size);
    switch (kind) {
    case FILE_ZIP:
        return kind_of_zip(bytes, size, name);
    case FILE_OLD_WORKBOOK: /* Office keeps its old documents and its locked ones in the same container. */
        return name_has_ending(name, ".xlsx .xlsm") ? FILE_LOCKED_WORKBOOK : by_name_or(kind, name);
    case FILE_VIDEO:
    case FILE_SOUND:
    case FILE_ARCHIVE:
        return by_name_or(kind, name);
    default:
        return kind;
    }
}

/* ---- Text ---- */

file_kind file_kind_of_text(const text_buffer *text, const char *name)
{
    const char *first = text->text + strspn(text->text, SPACE);
    if (*first == '{' &&
        (first == text->text || strchr("\"}", first[1 + strspn(first + 1, SPACE)]) != NULL)) {
        return FILE_JSON;
    }
    if (strlen(text->text) < text->length) {
        return by_name_or(FILE_BINARY, name);
    }
    const text_excerpt start = text_shown(first);
    if (*text->text == '<' || strncmp(first, "<?xml", 5) == 0 || strncmp(first, "<!", 2) == 0) {
        return strstr(start.text, "org.opensourcephysics") != NULL ? FILE_TRACKER
                                                                   : by_name_or(FILE_MARKUP, name);
    }
    const char *line_end = strpbrk(first, "\r\n");
    const bool has_rows = line_end != NULL && strpbrk(line_end, "0123456789") != NULL;
    return has_rows && strstr(first, "\"format\"") == NULL && strchr(first, '{') == NULL ? FILE_TABLE
                                                                                         : FILE_UNKNOWN;
}
