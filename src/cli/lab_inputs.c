#include "lab_inputs.h"

#include "fail.h"
#include "text.h"

#include <carom/lab_workbook.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NULL for want of memory. */
static lab_input *add_input(lab_inputs *inputs, const char *path, const char *sheet_name)
{
    text_buffer name = {0};
    text_add(&name, path);
    if (sheet_name != NULL) {
        text_add(&name, " [");
        text_add(&name, sheet_name);
        text_add(&name, "]");
    }
    lab_input *items = name.failed ? NULL : realloc(inputs->items, (inputs->count + 1) * sizeof *items);
    if (items == NULL) {
        free(name.text);
        return NULL;
    }
    inputs->items = items;
    items[inputs->count] = (lab_input){.name = name.text};
    return &items[inputs->count++];
}

static bool add_sheet(lab_inputs *inputs, const char *path, const carom_lab_workbook *book, size_t index,
                      bool chosen)
{
    const carom_lab_text others = carom_lab_workbook_other_sheets(book, index);
    const bool has_others = *others.text != '\0';
    lab_input *input =
        add_input(inputs, path, has_others ? carom_lab_workbook_entry_at(book, index).name : NULL);
    if (input == NULL) {
        return false;
    }
    input->sheet = carom_lab_workbook_read_sheet(book, index, chosen, &input->fault);
    if (has_others && !chosen) {
        text_format(input->advice.text, sizeof input->advice.text,
                    _("Other sheets have numbers too, and --sheet chooses one: %.300s"), others.text);
    }
    return true;
}

static bool add_every_sheet(lab_inputs *inputs, const char *path, const carom_lab_workbook *book)
{
    const size_t usual = carom_lab_workbook_default_sheet(book);
    bool done = true;
    for (size_t i = 0; i < carom_lab_workbook_sheet_count(book) && done; i++) {
        const carom_lab_workbook_entry entry = carom_lab_workbook_entry_at(book, i);
        if (i == usual || (entry.has_numbers && !entry.hidden)) {
            done = add_sheet(inputs, path, book, i, true);
        } else if (entry.has_numbers) {
            lab_input *input = add_input(inputs, path, entry.name);
            done = input != NULL;
            if (done) {
                fail_write(&input->fault, _("%s: a hidden sheet is read only if --sheet names it"),
                           input->name);
            }
        }
    }
    return done;
}

bool lab_inputs_add(lab_inputs *inputs, const char *path, const char *choice)
{
    carom_error fault;
    carom_lab_workbook *book = carom_lab_workbook_open(path, &fault);
    size_t index = 0;
    bool done = false;
    if (book != NULL && (choice == NULL || *carom_lab_workbook_entry_at(book, 0).name == '\0')) {
        done = add_sheet(inputs, path, book, carom_lab_workbook_default_sheet(book), false);
    } else if (book != NULL && carom_lab_workbook_find_sheet(book, choice, &index, &fault)) {
        done = add_sheet(inputs, path, book, index, true);
    } else if (book != NULL && strcmp(choice, "all") == 0) {
        done = add_every_sheet(inputs, path, book);
    } else {
        lab_input *input = add_input(inputs, path, NULL);
        done = input != NULL;
        if (done) {
            input->fault = fault;
        }
    }
    carom_lab_workbook_destroy(book);
    return done;
}

/* ---- A file for each body ---- */

enum {
    MOST_TRIED = 16 /* partners for one file */
};

static size_t letters_apart(const char *a, const char *b)
{
    size_t count = 0;
    for (; *a != '\0' && *b != '\0'; a++, b++) {
        count += *a != *b;
    }
    return count + strlen(a) + strlen(b);
}

/* Of the later inputs, or the count. Tracks from two runs can fit by chance, so the likest names go first. */
static size_t find_partner(const lab_inputs *inputs, size_t own)
{
    const lab_input *items = inputs->items;
    size_t tried = 0;
    for (size_t apart = 0, next = 0; apart < SIZE_MAX && tried < MOST_TRIED; apart = next) {
        next = SIZE_MAX;
        for (size_t i = own + 1; i < inputs->count && tried < MOST_TRIED; i++) {
            const size_t letters = letters_apart(items[own].name, items[i].name);
            next = letters > apart && letters < next ? letters : next;
            tried += letters == apart;
            if (letters == apart && items[i].sheet != NULL &&
                carom_lab_sheets_match(items[own].sheet, items[i].sheet)) {
                return i;
            }
        }
    }
    return inputs->count;
}

static void free_input(lab_input *input)
{
    free(input->name);
    carom_lab_sheet_destroy(input->sheet);
}

void lab_inputs_join(lab_inputs *inputs)
{
    for (size_t i = 0; i < inputs->count; i++) {
        lab_input *own = &inputs->items[i];
        const size_t partner = own->sheet != NULL ? find_partner(inputs, i) : inputs->count;
        if (partner == inputs->count) {
            continue;
        }
        lab_input *other = &inputs->items[partner];
        text_buffer name = {0};
        text_add(&name, own->name);
        text_add(&name, " + ");
        text_add(&name, other->name);
        lab_input joined = {.name = name.failed ? own->name : name.text};
        joined.sheet = carom_lab_sheet_join(own->sheet, other->sheet, &joined.fault);
        own->name = name.failed ? name.text : own->name;
        free_input(own);
        free_input(other);
        *own = joined;
        memmove(other, other + 1, (--inputs->count - partner) * sizeof *other);
    }
}

void lab_inputs_free(lab_inputs *inputs)
{
    for (size_t i = 0; i < inputs->count; i++) {
        free_input(&inputs->items[i]);
    }
    free(inputs->items);
}
