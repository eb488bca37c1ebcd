/* Finding known words in a text, and splitting a heading into plain words however it was typed. */
#include "cells.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

bool lab_word_in(const char *word, const char *words)
{
    char barred[LONGEST_WORD + 2] = "|";
    size_t size = 0;
    for (; word[size] != '\0' && size + 1 < LONGEST_WORD; size++) {
        barred[size + 1] = word[size];
    }
    barred[size + 1] = '|';
    return strstr(words, barred) != NULL;
}

/* The length of the first of the words that the text begins with, or 0. */
static size_t word_at_start(lab_span text, const char *words)
{
    assert(*words == '|');
    words++;
    for (size_t size = 0; *words != '\0'; words += size + 1) {
        size = strcspn(words, "|");
        size_t same = 0;
        while (same < size && same < text.size &&
               (lab_is_letter(text.start[same]) ? text.start[same] | ' ' : text.start[same]) == words[same]) {
            same++;
        }
        if (same == size && (size == text.size || !lab_is_letter(text.start[size]))) {
            return size;
        }
    }
    return 0;
}

bool lab_starts_with_word(lab_span text, const char *words)
{
    return word_at_start(text, words) > 0;
}

bool lab_is_word(lab_span text, const char *words)
{
    return text.size > 0 && word_at_start(text, words) == text.size;
}

bool lab_has_word(lab_span text, const char *words)
{
    for (size_t at = 0; at < text.size; at++) {
        const bool starts = at == 0 || text.start[at - 1] == ' ' || text.start[at - 1] == '(';
        if (starts && lab_starts_with_word((lab_span){text.start + at, text.size - at}, words)) {
            return true;
        }
    }
    return false;
}

/* ---- Splitting a heading ---- */

static void add_word(lab_words *list, const char *word, size_t size)
{
    if (size > 0 && list->count < MOST_WORDS) {
        snprintf(list->word[list->count++], LONGEST_WORD, "%.*s", (int)size, word);
    }
}

/* A symbol such as "vxa" or "vbf" is a word for each letter. */
static void add_word_or_symbol(lab_words *list, const char *word, size_t size)
{
    /* XM and cx are the x of a body's middle. */
    static const char *const others[][2] = {
        {"|max|", "max"},      {"|xm|cx|", "x"},       {"|ym|cy|", "y"},       {"|one|first|", "1"},
        {"|two|second|", "2"}, {"|three|third|", "3"}, {"|four|fourth|", "4"}, {"|five|fifth|", "5"}};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (lab_is_word((lab_span){word, size}, others[i][0])) {
            add_word(list, others[i][1], strlen(others[i][1]));
            return;
        }
    }
    size_t at = size > 0 && strchr("muvxyzht", *word) != NULL;
    for (const char *const *part = (const char *const[]){"xyz", "ab", "if", "xyz", NULL}; *part != NULL;
         part++) {
        at += at > 0 && at < size && strchr(*part, word[at]) != NULL;
    }
    const bool marks = size == 2 && strchr("if", word[0]) != NULL && strchr("xy", word[1]) != NULL;
    for (size_t i = 0; i < size && (at == size || marks); i++) {
        add_word(list, word + i, 1);
    }
    if (at != size && !marks) {
        add_word(list, word, size);
    }
}

/* In lower case, with subscripts and primes in ASCII, and a space where "massA" has its capital. */
static void make_plain(const char *text, char *plain)
{
    static const char *const signs[][2] = {{"₀", "0"}, {"₁", "1"}, {"₂", "2"}, {"′", "'"},      {"’", "'"},
                                           {"´", "'"}, {"_{", ""}, {"Δ", "δ"}, {"\u00a0", " "}, {"Ö", "ö"}};
    for (const char *at = text; *at != '\0';) {
        size_t i = 0;
        while (i < sizeof signs / sizeof *signs && strncmp(at, signs[i][0], strlen(signs[i][0])) != 0) {
            i++;
        }
        if (i < sizeof signs / sizeof *signs) {
            memcpy(plain, signs[i][1], strlen(signs[i][1]));
            plain += strlen(signs[i][1]);
            at += strlen(signs[i][0]);
            continue;
        }
        const bool capital = *at >= 'A' && *at <= 'Z';
        if (capital && at > text && at[-1] >= 'a' && at[-1] <= 'z') {
            *plain++ = ' ';
        }
        *plain++ = (char)(capital ? *at | ' ' : *at);
        at++;
    }
    *plain = '\0';
}

lab_words lab_words_of(const char *text)
{
    assert(strlen(text) < MOST_BYTES);
    char plain[2 * MOST_BYTES] = "";
    make_plain(text, plain);
    lab_words list = {0};
    for (const char *at = plain; *at != '\0';) {
        size_t size = 0;
        while ((at[size] >= 'a' && at[size] <= 'z') || (unsigned char)at[size] > 0x7f) {
            size++;
        }
        add_word_or_symbol(&list, at, size);
        if (size == 0) {
            size = *at == '\'' && at > plain ? 1 : strspn(at, "0123456789");
            add_word(&list, at, size);
        }
        at += size > 0 ? size : 1;
    }
    return list;
}
