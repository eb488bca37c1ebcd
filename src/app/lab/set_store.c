#include "set_store.h"

#include "fail.h"
#include "input_json.h"
#include "number.h"
#include "utf8.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BYTES_START "bytes-"
#define SIGNS "\nsigns " /* not translated */
#define OUT_OF_MEMORY _("there is not enough memory")

enum {
    ESCAPED =
        0x100 /* the store holds text, so a zero or a byte past ASCII becomes this character plus its value */
};

static const char *const KEY_STARTS[LAB_MODES] = {"files-", "trials-", "heights-"};

static store_key key_of(const lab_backup *where)
{
    store_key key;
    snprintf(key.text, sizeof key.text, "%s%s", KEY_STARTS[where->mode], where->window);
    return key;
}

/* Frees the text. */
static bool put_text(const host_store *store, store_key key, text_buffer text, carom_error *error)
{
    text_add(&text, "");
    const bool done = text.failed ? fail(error, OUT_OF_MEMORY)
                                  : store->put(store->context, key.text, text.text, text.length, error);
    free(text.text);
    return done;
}

/* The caller frees it. NULL if there is none. */
static char *get_text(const host_store *store, store_key key)
{
    text_buffer text = {0};
    const bool found = store->get(store->context, key.text, &text, NULL);
    text_add(&text, "");
    if (!found || text.failed) {
        free(text.text);
        return NULL;
    }
    return text.text;
}

/* ---- Typed rows ---- */

static bool put_rows(const host_store *store, const lab_backup *where, const lab_set *set, carom_error *error)
{
    text_buffer text = {0};
    char signs[LAB_MOST_ROWS * sizeof SIGNS "99"] = "";
    char date[32];
    size_t count = 0;
    snprintf(date, sizeof date, "%" PRId64, where->entry.date);
    text_add(&text, date);
    for (const lab_row *row = set->rows; row < set->rows + set->row_count; row++) {
        if (lab_row_count_typed(row, set->mode) == 0) {
            continue;
        }
        for (size_t i = 0; i < LAB_ROW_VALUES; i++) {
            text_add(&text, i == 0 ? "\n" : " ");
            text_add(&text, isnan(row->values[i]) ? "nan" : number_write(row->values[i]).text);
        }
        if (row->signs_are_right) {
            snprintf(signs + strlen(signs), sizeof signs - strlen(signs), SIGNS "%zu", count);
        }
        count++;
    }
    if (count == 0) {
        free(text.text);
        store->remove(store->context, key_of(where).text);
        return true;
    }
    text_add(&text, signs);
    text_add(&text, "\n");
    return put_text(store, key_of(where), text, error);
}

static bool read_row(char **at, lab_row *row)
{
    for (size_t i = 0; i < LAB_ROW_VALUES; i++) {
        const char *start = *at;
        const double value = strtod(start, at);
        if (*at == start) {
            return false;
        }
        row->values[i] = isfinite(value) ? value : NAN;
    }
    return true;
}

/* Returns the date. */
static int64_t get_rows(const host_store *store, const lab_backup *where, lab_set *set)
{
    char *text = get_text(store, key_of(where));
    if (text == NULL) {
        return 0;
    }
    char *at = text;
    const int64_t date = strtoll(at, &at, 10);
    while (set->row_count < LAB_MOST_ROWS && read_row(&at, &set->rows[set->row_count])) {
        set->row_count++;
    }
    for (at = strstr(at, SIGNS); at != NULL; at = strstr(at, SIGNS)) {
        const unsigned long row = strtoul(at + strlen(SIGNS), &at, 10);
        if (row < set->row_count) {
            set->rows[row].signs_are_right = true;
        }
    }
    free(text);
    return date;
}

/* ---- A file's bytes ---- */

static store_key bytes_key(const lab_backup *where, const char *hash)
{
    store_key key;
    text_format(key.text, sizeof key.text, BYTES_START "%s-%.16s", where->window, hash);
    return key;
}

static text_buffer escape(const lab_source *source)
{
    text_buffer text = {0};
    size_t plain = 0;
    for (size_t i = 0; i < source->size; i++) {
        const unsigned byte = (unsigned char)source->bytes[i];
        if (byte == 0 || byte > 0x7F) {
            const unsigned char pair[] = {(unsigned char)(0xC0 | (ESCAPED + byte) >> 6),
                                          (unsigned char)(0x80 | (byte & 0x3F))};
            text_add_bytes(&text, source->bytes + plain, i - plain);
            text_add_bytes(&text, pair, sizeof pair);
            plain = i + 1;
        }
    }
    text_add_bytes(&text, source->bytes + plain, source->size - plain);
    return text;
}

/* NULL if they are missing or damaged. */
static lab_source *get_source(const host_store *store, const lab_backup *where, const char *hash)
{
    char *text = get_text(store, bytes_key(where, hash));
    if (text == NULL) {
        return NULL;
    }
    size_t size = 0;
    for (const char *at = text; *at != '\0';) {
        uint32_t code = 0;
        const size_t length = utf8_read(at, SIZE_MAX, &code);
        at += length > 0 ? length : 1;
        text[size++] = (char)(code % ESCAPED);
    }
    lab_source *source = lab_source_create(text, size);
    free(text);
    if (source != NULL && strcmp(hash_write(source->hash).text, hash) != 0) {
        lab_source_release(source);
        return NULL;
    }
    return source;
}

/* ---- The list of files ---- */

/* NULL if there is none, which Jansson takes for an empty list. */
static json_t *get_list(const host_store *store, const lab_backup *where, int64_t *date)
{
    char *text = get_text(store, key_of(where));
    json_t *whole = text != NULL ? json_loads(text, 0, NULL) : NULL;
    json_t *list = json_incref(json_object_get(whole, "files"));
    if (date != NULL) {
        *date = json_integer_value(json_object_get(whole, "date"));
    }
    json_decref(whole);
    free(text);
    return list;
}

static const char *hash_at(const json_t *list, size_t index)
{
    const char *hash = json_string_value(json_object_get(json_array_get(list, index), "bytes"));
    return hash != NULL && strspn(hash, "0123456789abcdef") == strlen(hash) ? hash : "";
}

/* The first file with these bytes, or the list's size. */
static size_t find_hash(const json_t *list, const char *hash)
{
    size_t index = 0;
    while (index < json_array_size(list) && strcmp(hash_at(list, index), hash) != 0) {
        index++;
    }
    return index;
}

static bool has_hash(const json_t *list, const char *hash)
{
    return find_hash(list, hash) < json_array_size(list);
}

static void remove_bytes(const host_store *store, const lab_backup *where, const json_t *list,
                         const json_t *except)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!has_hash(except, hash_at(list, i))) {
            store->remove(store->context, bytes_key(where, hash_at(list, i)).text);
        }
    }
}

static bool add_to_list(json_t *list, const lab_input *input)
{
    json_t *entry = lab_input_to_json(input);
    if (json_object_set_new(entry, "bytes", json_string(hash_write(input->source->hash).text)) != 0 ||
        json_object_set_new(entry, "size", json_integer((json_int_t)input->source->size)) != 0) {
        json_decref(entry);
        return false;
    }
    return json_array_append_new(list, entry) == 0;
}

static bool put_list(const host_store *store, const lab_backup *where, json_t *list, carom_error *error)
{
    if (json_array_size(list) == 0) {
        store->remove(store->context, key_of(where).text);
        return true;
    }
    json_t *whole =
        json_pack("{si sI sO}", "format", 1, "date", (json_int_t)where->entry.date, "files", list);
    char *text = json_dumps(whole, JSON_COMPACT);
    const bool done = text != NULL ? store->put(store->context, key_of(where).text, text, strlen(text), error)
                                   : fail(error, OUT_OF_MEMORY);
    free(text);
    json_decref(whole);
    return done;
}

/* New bytes come before the list, and old ones go after it, so that a crash leaves one whole set or the
 * other. */
static bool put_files(const host_store *store, const lab_backup *where, const lab_set *set, size_t room,
                      uint64_t *left_out, carom_error *error)
{
    json_t *old = get_list(store, where, NULL);
    json_t *list = json_array();
    bool listed = true;
    for (size_t i = 0; i < set->file_count && listed; i++) {
        if (set->files[i].origin == LAB_EXAMPLE) {
            continue;
        }
        const lab_source *source = set->files[i].source;
        const hash_text hash = hash_write(source->hash);
        const size_t size = has_hash(list, hash.text) ? 0 : source->size;
        if (has_hash(list, hash.text) || has_hash(old, hash.text) ||
            (size <= room && put_text(store, bytes_key(where, hash.text), escape(source), NULL))) {
            room -= size < room ? size : room;
            listed = add_to_list(list, &set->files[i]) || fail(error, OUT_OF_MEMORY);
        } else {
            *left_out |= (uint64_t)1 << i;
        }
    }
    listed = listed && put_list(store, where, list, error);
    remove_bytes(store, where, listed ? old : list, listed ? list : old);
    json_decref(old);
    json_decref(list);
    return listed && *left_out == 0;
}

static bool get_files(const host_store *store, const lab_backup *where, lab_set *set)
{
    json_t *list = get_list(store, where, NULL);
    lab_source *sources[LAB_MOST_FILES] = {0};
    bool done = true;
    for (size_t i = 0; i < json_array_size(list) && i < LAB_MOST_FILES && done; i++) {
        const size_t first = find_hash(list, hash_at(list, i));
        sources[i] = first == i ? get_source(store, where, hash_at(list, i)) : NULL;
        lab_input input;
        lab_input_from_json(&input, json_array_get(list, i));
        input.source = sources[first];
        done = input.source == NULL || lab_set_add_file(set, &input);
    }
    for (size_t i = 0; i < LAB_MOST_FILES; i++) {
        lab_source_release(sources[i]);
    }
    json_decref(list);
    return done;
}

static void describe_files(const host_store *store, lab_backup *backup)
{
    json_t *list = get_list(store, backup, &backup->entry.date);
    const char *first = json_string_value(json_object_get(json_array_get(list, 0), "name"));
    backup->first = text_shown(first != NULL ? first : "");
    backup->count = json_array_size(list);
    for (size_t i = 0; i < backup->count; i++) {
        if (find_hash(list, hash_at(list, i)) == i) {
            backup->size += (size_t)json_integer_value(json_object_get(json_array_get(list, i), "size"));
        }
    }
    json_decref(list);
}

/* ---- Either kind ---- */

bool set_store_put(const host_store *store, const lab_backup *where, const lab_set *set, size_t room,
                   uint64_t *left_out, carom_error *error)
{
    *left_out = 0;
    return where->mode == LAB_FILES ? put_files(store, where, set, room, left_out, error)
                                    : put_rows(store, where, set, error);
}

bool set_store_get(const host_store *store, const lab_backup *where, lab_set *set)
{
    *set = (lab_set){.mode = where->mode};
    if (where->mode != LAB_FILES) {
        get_rows(store, where, set);
    } else if (!get_files(store, where, set)) {
        lab_set_free(set);
    }
    return set->row_count + set->file_count > 0;
}

void set_store_remove(const host_store *store, const lab_backup *where)
{
    uint64_t left_out = 0;
    set_store_put(store, where, &(lab_set){.mode = where->mode}, 0, &left_out, NULL);
}

bool set_store_describe(const host_store *store, lab_mode mode, lab_backup *backup)
{
    const char *key = backup->entry.key.text;
    const size_t start = strlen(KEY_STARTS[mode]);
    if (strncmp(key, KEY_STARTS[mode], start) != 0 || strlen(key + start) >= sizeof backup->window) {
        return false;
    }
    backup->mode = mode;
    text_copy(backup->window, sizeof backup->window, key + start);
    if (mode == LAB_FILES) {
        describe_files(store, backup);
    } else {
        lab_set set = {.mode = mode};
        backup->entry.date = get_rows(store, backup, &set);
        backup->count = set.row_count;
    }
    return backup->count > 0;
}

void set_store_tidy(const host_store *store, const char *key, const char *keys)
{
    const size_t start = strlen(BYTES_START);
    if (strncmp(key, BYTES_START, start) != 0 || strchr(key + start, '-') == NULL) {
        return;
    }
    char line[sizeof(store_key) + 8];
    snprintf(line, sizeof line, "%s%.*s\n", KEY_STARTS[LAB_FILES], (int)(strrchr(key, '-') - (key + start)),
             key + start);
    if (strstr(keys, line) == NULL) {
        store->remove(store->context, key);
    }
}
