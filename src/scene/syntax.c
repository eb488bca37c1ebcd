#include "syntax.h"

#include "fail.h"

#include <errno.h>
#include <string.h>

enum {
    SHOWN_BEFORE = 50, /* bytes of the line, before the fault and after it */
    SHOWN_AFTER = 20
};

static const char SPACE[] = " \t\r\n";
static const char DIGITS[] = "0123456789";
static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static bool is_one_of(char letter, const char *letters)
{
    return letter != '\0' && strchr(letters, letter) != NULL;
}

static bool ends_with(const char *text, size_t end, const char *ending)
{
    return end >= strlen(ending) && memcmp(text + end - strlen(ending), ending, strlen(ending)) == 0;
}

/* Where the run of `letters` that ends at `end` starts. */
static size_t back_over(const char *text, size_t end, const char *letters)
{
    while (end > 0 && is_one_of(text[end - 1], letters)) {
        end--;
    }
    return end;
}

/* The usual slips, known by the last token read, which ends at `end`. NULL for any other. */
static const char *name_mistake(const char *text, size_t end)
{
    if (end == 0) {
        return NULL;
    }
    const size_t number = back_over(text, end, DIGITS);
    if (number < end && number >= 2 && text[number - 1] == ',' && is_one_of(text[number - 2], DIGITS)) {
        return _("a number needs a decimal point, not a comma");
    }
    if (is_one_of(text[end - 1], "]}") && ends_with(text, back_over(text, end - 1, SPACE), ",")) {
        return _("there must be no comma before a closing bracket");
    }
    static const char *const slips[][2] = {
        {"\u201c", N_("quotes must be straight (\"), not curly")},
        {"\u201d", N_("quotes must be straight (\"), not curly")},
        {"\u201e", N_("quotes must be straight (\"), not curly")},
        {"'", N_("quotes must be double (\"), not single")},
        {"\u2212", N_("a minus must be the plain hyphen (-)")},
        {"\u2013", N_("a minus must be the plain hyphen (-)")},
        {"\u00a0", N_("there is a no-break space here; use a plain one")},
        {"/", N_("JSON has no comments or fractions; remarks go in \"notes\"")},
        {"#", N_("JSON has no comments; remarks go in \"notes\"")},
        {"`", N_("the marks (```) that a chat puts around code are no part of a scene; delete those lines")},
        {"(", N_("a list or a vector needs square brackets, as in [1, 2]")},
        {"=", N_("a key is followed by a colon, not by =")},
        {";", N_("items are set apart by commas, not by semicolons")},
        {".", N_("a decimal point needs a digit on each side")},
    };
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        if (ends_with(text, end, slips[i][0])) {
            return _(slips[i][1]);
        }
    }
    return NULL;
}

/* The slips that are known by what the parser wanted in place of that token. */
static const char *name_omission(const char *text, size_t end, const char *complaint)
{
    const size_t word = back_over(text, end, LETTERS);
    const size_t before = back_over(text, word, SPACE);
    if (word < end && before > 0 && is_one_of(text[before - 1], DIGITS)) {
        return _("a number in a scene file has no unit; it is in metres, kilograms and seconds");
    }
    if (word < end && before > 0 && is_one_of(text[before - 1], "{[,:")) {
        return _("keys and words need double quotes, but for true and false in lower case");
    }
    /* Jansson's words, which are not translated. */
    const bool wants_an_end =
        strncmp(complaint, "'}' expected", 12) == 0 || strncmp(complaint, "']' expected", 12) == 0;
    if (wants_an_end && end > 0 && (is_one_of(text[end - 1], "\"{[") || is_one_of(text[end - 1], DIGITS))) {
        return _("a comma or a closing bracket is missing before this");
    }
    return NULL;
}

static const char *name_cause(const char *text, size_t end, const json_error_t *fault)
{
    switch (json_error_code(fault)) {
    case json_error_invalid_utf8:
        return _("a character here is damaged; save the file as UTF-8");
    case json_error_premature_end_of_input:
        return _("the file ends too soon; it is cut short, or a closing bracket or quote is missing");
    case json_error_null_character:
        return _("text in a scene cannot hold the character \\u0000");
    case json_error_stack_overflow:
        return _("the brackets are nested too deeply");
    case json_error_invalid_syntax: {
        const char *mistake = name_mistake(text, end);
        return mistake != NULL ? mistake : name_omission(text, end, fault->text);
    }
    default:
        return NULL;
    }
}

static text_excerpt line_around(const text_buffer *file, size_t end)
{
    const char *text = file->text;
    size_t first = end;
    while (first > 0 && end - first < SHOWN_BEFORE && !is_one_of(text[first - 1], "\r\n")) {
        first--;
    }
    size_t last = end;
    while (last < file->length && last - end < SHOWN_AFTER && !is_one_of(text[last], "\r\n")) {
        last++;
    }
    while (last > end && text_continues_character(text[last])) {
        last--;
    }
    while (first < last && (is_one_of(text[first], SPACE) || text_continues_character(text[first]))) {
        first++;
    }
    return text_excerpt_of(text + first, last - first);
}

static void explain(const text_buffer *file, const json_error_t *fault, carom_error *error)
{
    /* Jansson calls a string that it has no memory for an invalid token. */
    if (errno == ENOMEM || fault->text[0] == '\0' || json_error_code(fault) == json_error_out_of_memory) {
        fail_write(error, _("there is not enough memory to read it"));
        return;
    }
    const size_t end = (size_t)fault->position < file->length ? (size_t)fault->position : file->length;
    const char *cause = name_cause(file->text, end, fault);
    const text_excerpt line = line_around(file, end);
    fail_write(error, _("line %d, column %d: %s%s%s"), fault->line, fault->column > 0 ? fault->column : 1,
               cause != NULL ? cause : text_shown(fault->text).text, line.text[0] != '\0' ? "\n    " : "",
               line.text);
}

json_t *syntax_parse(const text_buffer *file, carom_error *error)
{
    if (strspn(file->text, SPACE) == file->length) {
        fail_write(error, _("the file is empty; the smallest scene is {\"format\": 1}"));
        return NULL;
    }
    json_error_t fault;
    errno = 0;
    json_t *root = json_loadb(file->text, file->length, SYNTAX_FLAGS, &fault);
    if (root == NULL && strpbrk(file->text, "{[") == NULL && strstr(file->text, "\"format\"") == NULL) {
        fail_write(error, _("this is plain text. A scene is a .carom file, such as Carom saves"));
    } else if (root == NULL) {
        explain(file, &fault, error);
    }
    return root;
}
