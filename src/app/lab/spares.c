/* Typed trials and heights outlast the window as spare copies in the store, which a later window offers. They
 * do not come back unasked, or one class's readings would join the mean of the next.
 *
 * A copy is a line with its date, and then a line for each row, with "nan" for what was not typed. */
#include "desk.h"

#include "date.h"
#include "fail.h"
#include "files/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *const KEY_STARTS[LAB_MODES] = {[LAB_TRIALS] = "trials-", [LAB_HEIGHTS] = "heights-"};

static lab_spare own_spare(const app_state *app, lab_mode mode)
{
    lab_spare spare = {0};
    snprintf(spare.key, sizeof spare.key, "%s%.24s", KEY_STARTS[mode], app->files.host.store.window);
    return spare;
}

/* ---- Keeping ---- */

typedef struct {
    app_chore chore;
    host_store store;
    lab_spare own;
    lab_spare restored; /* which is removed once its rows are safe, or has no key */
    text_buffer text;
    carom_error error;
} keep_job;

static bool put_spare(app_chore *chore)
{
    keep_job *job = (keep_job *)chore;
    const host_store *store = &job->store;
    if (job->text.failed) {
        fail_write(&job->error, "there is not enough memory");
    } else if (job->own.row_count == 0) {
        store->remove(store->context, job->own.key);
    } else if (store->put(store->context, job->own.key, job->text.text, job->text.length, &job->error) &&
               *job->restored.key != '\0') {
        store->remove(store->context, job->restored.key);
    }
    return true;
}

/* The user is told of a failure once, and not at every number. */
static void finish_keeping(app_state *app, app_chore *chore)
{
    keep_job *job = (keep_job *)chore;
    const bool failed = *job->error.message != '\0';
    if (failed && !app->lab.keeping_fails) {
        files_refuse(app, "No spare copy of your readings can be kept", job->error.message);
    }
    app->lab.keeping_fails = failed;
    free(job->text.text);
    free(job);
}

static void keep(app_state *app, lab_mode mode, lab_spare restored)
{
    keep_job *job = app->files.host.store.put != NULL ? desk_new_job(app, sizeof *job) : NULL;
    if (job == NULL) {
        return;
    }
    *job = (keep_job){.chore = {put_spare, finish_keeping, NULL},
                      .store = app->files.host.store,
                      .own = own_spare(app, mode),
                      .restored = restored};
    char date[32];
    snprintf(date, sizeof date, "%" PRId64 "\n", (int64_t)time(NULL));
    text_add(&job->text, date);
    const lab_bench *bench = &app->lab.benches[mode];
    for (const lab_row *row = bench->rows; row < bench->rows + bench->row_count; row++) {
        if (desk_count_typed(row, mode) == 0) {
            continue;
        }
        for (size_t i = 0; i < LAB_ROW_VALUES; i++) {
            text_add(&job->text, isnan(row->values[i]) ? "nan" : number_write(row->values[i]).text);
            text_add(&job->text, i + 1 < LAB_ROW_VALUES ? " " : "\n");
        }
        job->own.row_count++;
    }
    chores_add(app, &job->chore);
}

void desk_keep_spare(app_state *app, lab_mode mode)
{
    keep(app, mode, (lab_spare){0});
}

/* ---- Finding ---- */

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

/* Fills in the date and the count. A damaged copy gives the rows above the damage. */
static void read_spare(const host_store *store, lab_spare *spare, lab_row rows[LAB_MOST_ROWS])
{
    text_buffer text = {0};
    spare->row_count = 0;
    if (store->get(store->context, spare->key, &text, NULL) && text.text != NULL) {
        char *at = text.text;
        spare->date = strtoll(at, &at, 10);
        while (spare->row_count < LAB_MOST_ROWS && read_row(&at, &rows[spare->row_count])) {
            spare->row_count++;
        }
    }
    free(text.text);
}

/* With no room, the oldest is removed from the store. */
static void add_in_order(lab_state *lab, const host_store *store, lab_spare spare)
{
    for (lab_spare *other = lab->spares; other < lab->spares + lab->spare_count; other++) {
        if (spare.date != other->date ? spare.date > other->date : strcmp(spare.key, other->key) > 0) {
            const lab_spare older = *other;
            *other = spare;
            spare = older;
        }
    }
    if (lab->spare_count < LAB_MOST_SPARES) {
        lab->spares[lab->spare_count++] = spare;
    } else {
        store->remove(store->context, spare.key);
    }
}

void desk_find_spares(app_state *app)
{
    const host_store *store = &app->files.host.store;
    const char *start = KEY_STARTS[app->lab.mode];
    app->lab.spare_count = 0;
    if (start == NULL || store->list == NULL) {
        return;
    }
    text_buffer keys = {0};
    store->list(store->context, &keys);
    for (size_t at = 0; at < keys.length; at += strcspn(keys.text + at, "\n") + 1) {
        lab_spare spare = {0};
        lab_row rows[LAB_MOST_ROWS];
        const size_t length = strcspn(keys.text + at, "\n");
        memcpy(spare.key, keys.text + at, length < sizeof spare.key ? length : 0);
        if (strncmp(spare.key, start, strlen(start)) == 0 &&
            strcmp(spare.key, own_spare(app, app->lab.mode).key) != 0) {
            read_spare(store, &spare, rows);
        }
        if (spare.row_count > 0) {
            add_in_order(&app->lab, store, spare);
        }
    }
    free(keys.text);
}

/* ---- Offering ---- */

/* Its rows go below those that are there. */
static bool restore(app_state *app, lab_spare spare)
{
    lab_bench *bench = desk_bench(app);
    lab_row rows[LAB_MOST_ROWS] = {0};
    size_t used = bench->row_count;
    while (used > 0 && desk_count_typed(&bench->rows[used - 1], app->lab.mode) == 0) {
        used--;
    }
    read_spare(&app->files.host.store, &spare, rows);
    if (spare.row_count == 0) {
        return fail(&app->refusal, "Not restored: another window has taken that copy.");
    }
    if (used + spare.row_count > LAB_MOST_ROWS) {
        return fail(&app->refusal, "Not restored: the list holds %d at most. Remove some first.",
                    LAB_MOST_ROWS);
    }
    memcpy(bench->rows + used, rows, spare.row_count * sizeof *rows);
    bench->row_count = used + spare.row_count;
    desk_work_out_typed(app, app->lab.mode, &app->refusal);
    keep(app, app->lab.mode, spare);
    return true;
}

/* True once it has been restored or discarded. */
static bool run_spare(app_state *app, panel_flow *flow, size_t index)
{
    lab_spare *spare = &app->lab.spares[index];
    draw_rect row = flow_row(flow);
    if (!desk_is_near(app, row)) {
        return false;
    }
    const draw_rect discard = rect_cut_right(&row, 84);
    rect_cut_right(&row, UI_GAP);
    char name[UI_NAME];
    char label[48];
    snprintf(name, sizeof name, "Restore %zu", index + 1);
    snprintf(label, sizeof label, "Restore %zu %s%s", spare->row_count, desk_row_word(app->lab.mode),
             spare->row_count == 1 ? "" : "s");
    const date_text date = date_write(spare->date);
    if (ui_button(&app->ui, row, (button_def){name, label, .detail = date.text})) {
        return restore(app, *spare);
    }
    snprintf(name, sizeof name, "Discard %zu", index + 1);
    const bool sure = spare->doomed;
    if (!ui_button(&app->ui, discard,
                   (button_def){name, sure ? "Sure?" : "Discard", sure ? "tap again" : NULL, .on = sure})) {
        return false;
    }
    spare->doomed = true;
    if (sure) {
        app->files.host.store.remove(app->files.host.store.context, spare->key);
    }
    return sure;
}

void desk_spares(app_state *app, panel_flow *flow)
{
    lab_state *lab = &app->lab;
    if (lab->spare_count > 0) {
        desk_title(app, flow, "Typed in earlier");
    }
    for (size_t i = 0; i < lab->spare_count; i++) {
        if (run_spare(app, flow, i)) {
            memmove(&lab->spares[i], &lab->spares[i + 1], (--lab->spare_count - i) * sizeof *lab->spares);
            app->page = page_behind_pad(app);
            ui_swallow(&app->ui);
            return;
        }
    }
}
