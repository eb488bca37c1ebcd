/* Random bytes seldom get past a parser, so most of these changes go for the values. */
#include "fuzz.h"

#include <string.h>

enum {
    LONGEST_PIECE = 200
};

typedef struct {
    char *bytes;
    size_t size;
    size_t room;
} draft;

typedef struct {
    size_t from;
    size_t to;
} stretch;

static const char NUMERALS[] = "0123456789.-";

/* The ends of the ranges that values have, and of those that the types have. */
static const char *const EXTREMES[] = {
    "0",     "-0",    "1",      "-1",    "2",      "3",          "0.5",        "0.01",
    "0.1",   "100",   "1e-4",   "1e-5",  "1e-9",   "1e-24",      "1e-160",     "1e-308",
    "1e4",   "1e6",   "-1e6",   "1e9",   "1e15",   "1e24",       "1e50",       "-1e50",
    "1e160", "1e308", "-1e308", "1e999", "5e-324", "2147483648", "4294967296", "0.9999999999999999",
};

static const char *const MARKS[] = {"\"", ",", ";", "\t", "\n", "\r",   " ",    "[", "]", "{",
                                    "}",  "(", ")", "%",  "\\", "\x1b", "\xff", "é", "−", "𝑣"};

static size_t below(random_source *random, size_t count)
{
    return random_below(random, (uint32_t)count);
}

static void replace(draft *text, stretch old, const char *piece, size_t size)
{
    const size_t kept = text->size - (old.to - old.from);
    if (kept + size <= text->room) {
        memmove(text->bytes + old.from + size, text->bytes + old.to, text->size - old.to);
        memcpy(text->bytes + old.from, piece, size);
        text->size = kept + size;
    }
}

static void copy_over(draft *text, stretch old, stretch source)
{
    char piece[LONGEST_PIECE];
    const size_t size = source.to - source.from < sizeof piece ? source.to - source.from : sizeof piece;
    memcpy(piece, text->bytes + source.from, size);
    replace(text, old, piece, size);
}

/* The run around `at` of the letters that are in the set, or of those that are not. */
static stretch run_around(const draft *text, size_t at, const char *set, bool inside)
{
    stretch run = {at, at};
    while (run.from > 0 && (strchr(set, text->bytes[run.from - 1]) != NULL) == inside) {
        run.from--;
    }
    while (run.to < text->size && (strchr(set, text->bytes[run.to]) != NULL) == inside) {
        run.to++;
    }
    return run;
}

static stretch any_number(const draft *text, random_source *random)
{
    size_t at = below(random, text->size);
    while (at < text->size && (text->bytes[at] < '0' || text->bytes[at] > '9')) {
        at++;
    }
    return run_around(text, at, NUMERALS, true);
}

/* With its line break. */
static stretch any_line(const draft *text, random_source *random)
{
    stretch line = run_around(text, below(random, text->size), "\n", false);
    line.to += line.to < text->size;
    return line;
}

size_t fuzz_mutate(char *bytes, size_t size, size_t room, random_source *random)
{
    if (size == 0) {
        return 0;
    }
    draft text = {.size = size, .room = room};
    text.bytes = bytes;
    const size_t at = below(random, size);
    const stretch number = any_number(&text, random);
    const stretch line = any_line(&text, random);
    const char *mark = MARKS[below(random, sizeof MARKS / sizeof *MARKS)];
    const char *extreme = EXTREMES[below(random, sizeof EXTREMES / sizeof *EXTREMES)];
    switch (below(random, 12)) {
    case 0:
        bytes[at] = (char)random_below(random, 256);
        break;
    case 1:
        replace(&text, (stretch){at, at + below(random, 2)}, mark, strlen(mark));
        break;
    case 2:
        replace(&text, below(random, 4) > 0 ? line : (stretch){at, size}, "", 0);
        break;
    case 3:
        copy_over(&text, (stretch){line.from, line.from}, below(random, 2) ? line : any_line(&text, random));
        break;
    case 4:
    case 5:
        copy_over(&text, number, any_number(&text, random));
        break;
    default:
        replace(&text, number, extreme, strlen(extreme));
    }
    return text.size;
}
