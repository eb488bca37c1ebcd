#include "direction.h"

#include "language.h"
#include "utf8.h"

#include <string.h>

/* Embeddings, which every engine knows. With a right-to-left mark after it, one acts as an isolate. */
#define BEGIN_LEFT_TO_RIGHT "\xE2\x80\xAA" /* NOLINT(misc-misleading-bidirectional) */
#define BEGIN_RIGHT_TO_LEFT "\xE2\x80\xAB" /* NOLINT(misc-misleading-bidirectional) */
#define END_EMBEDDING "\xE2\x80\xAC"
#define RIGHT_TO_LEFT_MARK "\xE2\x80\x8F"

#define STOPS ".,:;!?"

enum {
    MARK_BYTES = 3,
    SHORTEST_WORD = 4 /* letters: fewer may be a symbol or a unit */
};

/* A broken byte is a character of its own, and the line's end is 0. */
static size_t read_code(const char *at, uint32_t *code)
{
    const size_t size = utf8_read(at, SIZE_MAX, code);
    *code = size == 0 ? '?' : *code == '\n' ? 0 : *code;
    return size > 0 ? size : 1;
}

/* The blocks that Unicode keeps for such scripts, and the mark. */
static bool runs_right_to_left(uint32_t code)
{
    return (code >= 0x590 && code <= 0x8FF) || code == 0x200F || (code >= 0xFB1D && code <= 0xFDFF) ||
           (code >= 0xFE70 && code <= 0xFEFC) || (code >= 0x10800 && code <= 0x10FFF) ||
           (code >= 0x1E800 && code <= 0x1EFFF);
}

static bool is_among(uint32_t code, const char *characters)
{
    return code > 0 && code < 0x80 && strchr(characters, (int)code) != NULL;
}

static bool is_digit(uint32_t code)
{
    return code >= '0' && code <= '9';
}

/* From U+2000 to U+2BFF are punctuation and symbols. */
static bool is_letter(uint32_t code)
{
    return ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') ||
           (code >= 0xC0 && code != U'×' && code != U'÷' && (code < 0x2000 || code > 0x2BFF));
}

static bool leans_right_to_left(const char *text, bool preferred)
{
    size_t own = 0;
    size_t others = 0;
    size_t word = 0;
    bool begun = false;
    uint32_t code;
    for (text += read_code(text, &code); code != 0; text += read_code(text, &code)) {
        if (runs_right_to_left(code) && (preferred || !begun)) {
            return true;
        }
        begun |= is_letter(code);
        own += runs_right_to_left(code);
        word = is_letter(code) && !runs_right_to_left(code) ? word + 1 : 0;
        others += word == SHORTEST_WORD ? word : word > SHORTEST_WORD;
    }
    return own > others;
}

bool direction_is_right_to_left(const char *text)
{
    return leans_right_to_left(text, language_now()->right_to_left);
}

/* A formula goes no further than a word of the sentence, a quotation mark, a bracket that is not its own, or
 * a stop with a space after it. Inside its brackets, and in "2 : 1", that is no stop. */
static size_t formula_limit(const char *line, size_t from)
{
    size_t depth = 0;
    size_t opened = from;
    uint32_t last = ' ';
    for (size_t at = from, size;; at += size) {
        uint32_t code;
        size = read_code(line + at, &code);
        const bool quote = code == '"' || code == U'“' || code == U'”' || code == U'«' || code == U'»';
        const bool stop =
            is_among(code, STOPS) && line[at + 1] == ' ' && last != ' ' && (code != ',' || is_digit(last));
        if (code == 0 || runs_right_to_left(code) ||
            (depth == 0 && (quote || stop || is_among(code, ")]}")))) {
            return depth > 0 ? opened : at;
        }
        opened = depth == 0 ? at : opened;
        depth = depth + is_among(code, "([{") - is_among(code, ")]}");
        last = code;
    }
}

/* From the first word that has a letter or a figure to the last, so that "= 3" leaves its sign outside. */
static text_span trimmed(const char *line, size_t from, size_t limit)
{
    text_span span = {limit, limit};
    size_t word = from;
    bool counts = false;
    for (size_t at = from, size; at < limit; at += size) {
        uint32_t code;
        size = read_code(line + at, &code);
        /* What touches the sentence's last word belongs to it, as the hyphen does in Hebrew's "ב-5". */
        if (code == ' ' || (at == from && from > 0 && is_among(code, STOPS "-"))) {
            word = at + 1;
            counts = false;
        }
        counts |= is_letter(code) || is_digit(code) || code == '%' || code == U'°' || code == U'½';
        if (counts && !is_among(code, STOPS) && code != U'…') {
            span = (text_span){span.from < limit ? span.from : word, at + size};
        }
    }
    return span;
}

text_span direction_next_formula(const char *line, size_t from)
{
    for (;;) {
        const size_t limit = formula_limit(line, from);
        const text_span span = trimmed(line, from, limit);
        uint32_t code;
        from = limit + read_code(line + limit, &code);
        if (span.from < span.to || code == 0) {
            return span;
        }
    }
}

bool direction_is_open(const char *line)
{
    const char *rest = line;
    while (*rest != '\0' && (unsigned char)*rest < 0xD6) { /* Hebrew's first byte, and the least of theirs */
        rest++;
    }
    return leans_right_to_left(rest, true) && strncmp(line, BEGIN_LEFT_TO_RIGHT, MARK_BYTES) != 0 &&
           strncmp(line, BEGIN_RIGHT_TO_LEFT, MARK_BYTES) != 0;
}

typedef struct {
    marked_line line;
    size_t length;
    size_t wanted; /* the place that was asked about */
} line_marker;

static void add_bytes(line_marker *marker, const char *bytes, size_t size)
{
    const size_t room = sizeof marker->line.text - marker->length;
    char *end = marker->line.text + marker->length;
    text_copy(end, size < room ? size + 1 : room, bytes);
    marker->length += strlen(end);
}

/* A place goes with the text before it, where what is typed next will carry on. */
static void add_span(line_marker *marker, const char *line, size_t from, size_t to)
{
    const size_t start = marker->length;
    add_bytes(marker, line + from, to - from);
    if (marker->wanted > from && marker->wanted - from <= marker->length - start) {
        marker->line.place = start + marker->wanted - from;
    }
}

marked_line direction_mark(const char *line, bool right_to_left, size_t place)
{
    line_marker marker = {.wanted = place};
    const size_t length = strcspn(line, "\n");
    if (!right_to_left) {
        add_bytes(&marker, BEGIN_LEFT_TO_RIGHT, direction_is_open(line) ? MARK_BYTES : 0);
        add_span(&marker, line, 0, length);
        return marker.line;
    }
    /* The marks at the ends keep spaces there from being taken for the end of a left-to-right line. */
    add_bytes(&marker, BEGIN_RIGHT_TO_LEFT RIGHT_TO_LEFT_MARK, 2 * (size_t)MARK_BYTES);
    marker.line.place = marker.length;
    for (size_t at = 0; at < length && marker.length + MARK_BYTES + 1 < sizeof marker.line.text;) {
        const text_span formula = direction_next_formula(line, at);
        add_span(&marker, line, at, formula.from);
        if (formula.from < formula.to) {
            add_bytes(&marker, BEGIN_LEFT_TO_RIGHT, MARK_BYTES);
            add_span(&marker, line, formula.from, formula.to);
            add_bytes(&marker, END_EMBEDDING, MARK_BYTES);
        }
        add_bytes(&marker, RIGHT_TO_LEFT_MARK, MARK_BYTES);
        at = formula.to;
    }
    return marker.line;
}
