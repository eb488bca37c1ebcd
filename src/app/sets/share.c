/* Hands out a set or the open scene: as a QR code, a link, a copy of the page or a file. Every variant is
 * tried first. */
#include "sets.h"

#include "buttons.h"
#include "fail.h"
#include "flip.h"
#include "link.h"
#include "problem_check.h"
#include "storage.h"
#include "words.h"

#include <stdlib.h>
#include <string.h>

#define ADDRESS_KEY "page-address"
#define COLUMN_WIDTH 320.0 /* points */
#define COLUMN_GAP 24.0
#define LEAST_SHARE 0.8 /* of its size that the code keeps, to have the buttons beside it */
/* Whatever the theme, as not every camera reads light squares on dark. */
#define LIGHT 0xFFFFFFFFU
#define DARK 0xFF000000U

enum {
    LEAST_SQUARE = 2, /* pixels */
    SAVED_SQUARE = 12
};

_Static_assert((int)SET_MOST_CLASS_NUMBER <= (int)PROBLEM_CHECKED_VARIANTS,
               "each pupil's values are checked");

void share_end(share_state *share)
{
    problem_check_free(share->check);
    free(share->faults.text);
    free(share->part.text);
    *share = (share_state){0};
}

/* ---- The link ---- */

static bool is_on_the_web(const char *address)
{
    return strncmp(address, "https://", strlen("https://")) == 0 ||
           strncmp(address, "http://", strlen("http://")) == 0;
}

static const char *own_address(const app_core *app)
{
    return app->storage.host.address != NULL ? app->storage.host.address : "";
}

/* It may be "", or lead to a file. */
static const char *address_of(const sets_state *self)
{
    const char *own = own_address(self->app);
    return is_on_the_web(own) || *self->share.address == '\0' ? own : self->share.address;
}

static text_buffer whole_link(const sets_state *self)
{
    text_buffer link = {0};
    text_add(&link, address_of(self));
    text_add(&link, "#");
    text_add(&link, self->share.part.text);
    return link;
}

static void make_code(sets_state *self)
{
    share_state *share = &self->share;
    share->code.size = 0;
    if (share->part.length > 0 && is_on_the_web(address_of(self))) {
        const text_buffer link = whole_link(self);
        share->code = link.failed ? share->code : qr_code_of(link.text);
        free(link.text);
    }
}

static void make_link(sets_state *self)
{
    share_state *share = &self->share;
    text_buffer scene = {0};
    const bool done =
        share->set != NULL
            ? link_write_set(share->set, &share->part, &share->no_link)
            : (scene_is_light(self->app) ||
               fail(&share->no_link, _("this scene is too large for a link; save it as a file instead"))) &&
                  files_write_set_up(self->app, &scene, &share->no_link) &&
                  link_write(scene.text, &share->part, &share->no_link);
    share->part.length = done ? share->part.length : 0;
    free(scene.text);
    make_code(self);
}

/* As it is copied from a browser's bar: perhaps with a link after it, or without its start. */
static bool read_address(const char *typed, char address[SHARE_MOST_ADDRESS_BYTES + 1], carom_error *fault)
{
    char plain[SHARE_MOST_ADDRESS_BYTES + 1];
    text_copy(plain, sizeof plain, typed + strspn(typed, " "));
    size_t length = strcspn(plain, "#");
    while (length > 0 && plain[length - 1] == ' ') {
        length--;
    }
    plain[length] = '\0';
    for (size_t i = 0; strstr(plain, "://") != NULL && plain[i] != ':'; i++) {
        plain[i] = (char)(plain[i] >= 'A' && plain[i] <= 'Z' ? plain[i] - 'A' + 'a' : plain[i]);
    }
    const bool has_start = is_on_the_web(plain);
    const bool names_site = strcspn(plain, ".") < strcspn(plain, "/:\\") && strchr(plain, '/') != NULL;
    if (length > 0 && !has_start && !names_site) {
        return fail(fault, _("Type a web address, such as %s."), "https://school.example/carom.html");
    }
    text_buffer whole = {0};
    text_add(&whole, length > 0 && !has_start ? "https://" : "");
    for (const char *at = plain; *at != '\0'; at++) {
        const unsigned char byte = (unsigned char)*at;
        text_add(&whole, FORMATTED(byte > ' ' && byte < 0x7F ? "%c" : "%%%02X", byte));
    }
    const bool fits = !whole.failed && whole.length <= SHARE_MOST_ADDRESS_BYTES;
    if (fits) {
        text_copy(address, SHARE_MOST_ADDRESS_BYTES + 1, whole.text);
    }
    free(whole.text);
    return fits || fail(fault, _("This address is too long."));
}

static bool accept_address(void *owner, const char *text, carom_error *fault)
{
    sets_state *self = owner;
    char *address = self->share.address;
    const host_store *store = &self->app->storage.host.store;
    if (!read_address(text, address, fault)) {
        return false;
    }
    if (store->put != NULL) {
        store->put(store->context, ADDRESS_KEY, address, strlen(address),
                   NULL); /* or it is asked for again */
    }
    make_code(self);
    return true;
}

static void load_address(sets_state *self)
{
    const host_store *store = &self->app->storage.host.store;
    text_buffer text = {0};
    if (store->get != NULL && store->get(store->context, ADDRESS_KEY, &text, NULL) && text.text != NULL) {
        read_address(text.text, self->share.address, NULL);
    }
    free(text.text);
}

/* ---- The check ---- */

static size_t count_lessons(const share_state *share)
{
    return share->set != NULL ? share->set->count : 1;
}

static void add_fault(share_state *share, const char *fault)
{
    text_add(&share->faults, share->faults.length > 0 ? "\n" : "");
    if (share->set != NULL) {
        text_add(&share->faults,
                 FORMATTED("%zu. %s: ", share->checked + 1, lesson_shown_title(share->set, share->checked)));
    }
    text_add(&share->faults, fault);
}

static problem_check *begin_check(sets_state *self, carom_error *error)
{
    const share_state *share = &self->share;
    text_buffer text = {0};
    carom_scene *scene = NULL;
    if (share->set != NULL) {
        scene = set_open_lesson(share->set, share->checked, error);
    } else if (files_write_set_up(self->app, &text, error)) {
        scene = carom_scene_parse(text.text, text.length, _("the scene"), NULL, error);
    }
    problem_check *check = scene != NULL ? problem_check_begin(scene, PROBLEM_CHECKED_VARIANTS, error) : NULL;
    carom_scene_destroy(scene);
    free(text.text);
    return check;
}

/* The tests check those that are built in, and a scene that gets no link needs no check. */
static bool needs_check(const sets_state *self)
{
    const share_state *share = &self->share;
    return share->set != NULL ? share->set->lessons[share->checked].name == NULL : share->part.length > 0;
}

static bool check_slice(async_job *job)
{
    sets_state *self = job->owner;
    share_state *share = &self->share;
    carom_error error;
    if (share->check == NULL && needs_check(self) && (share->check = begin_check(self, &error)) == NULL) {
        add_fault(share, error.message);
    }
    if (share->check != NULL && !problem_check_slice(share->check)) {
        return false;
    }
    for (size_t i = 0; share->check != NULL && i < problem_check_fault_count(share->check); i++) {
        add_fault(share, problem_check_fault(share->check, i));
    }
    problem_check_free(share->check);
    share->check = NULL;
    return ++share->checked == count_lessons(share);
}

/* ---- The code ---- */

static int squares_with_margin(const qr_code *code)
{
    return code->size + 2 * QR_QUIET_ZONE;
}

/* `corner` and `square` are whole pixels, which keeps all the squares alike. */
static void draw_code(draw_list *list, const qr_code *code, carom_vec2 corner, double square)
{
    const double pitch = square / list->scale;
    const carom_vec2 from = vec2_scale(corner, 1 / list->scale);
    const double side = squares_with_margin(code) * pitch;
    const draw_flip flip = draw_flip_begin(list, (draw_rect){from.x, from.y, side, side}, false);
    draw_box(list, (draw_rect){from.x, from.y, side, side}, 0, LIGHT);
    for (int y = 0; y < code->size; y++) {
        for (int x = 0, run = 0; x <= code->size; x++) {
            if (qr_code_is_dark(code, x, y)) {
                run++;
            } else if (run > 0) {
                const carom_vec2 at = vec2(QR_QUIET_ZONE + x - run, QR_QUIET_ZONE + y);
                draw_box(list, (draw_rect){from.x + at.x * pitch, from.y + at.y * pitch, run * pitch, pitch},
                         0, DARK);
                run = 0;
            }
        }
    }
    draw_flip_end(list, flip);
}

static void save_code(sets_state *self)
{
    app_core *app = self->app;
    const share_state *share = &self->share;
    const int side = squares_with_margin(&share->code) * SAVED_SQUARE;
    draw_list list = {.face = app->list.face};
    draw_begin(&list, side, side, 1);
    draw_code(&list, &share->code, vec2(0, 0), SAVED_SQUARE);
    const file_name name = share->set != NULL ? set_file_name(share->set, ".png")
                                              : document_suggest(app, _("QR code"), NAN, ".png");
    files_offer_picture(app, name.text, &list);
    draw_list_free(&list);
}

static carom_error why_no_code(const sets_state *self)
{
    const share_state *share = &self->share;
    const size_t length = strlen(address_of(self)) + 1 + share->part.length;
    carom_error why;
    if (share->part.length == 0) {
        fail_write(&why, _("There is no link or QR code: %s."), share->no_link.message);
    } else if (share->code.size > 0) {
        fail_write(&why,
                   _("The window is too small for this QR code. Enlarge it, or save the code as a picture."));
    } else if (is_on_the_web(address_of(self))) {
        fail_write(
            &why,
            _("The link has %zu characters, and a QR code that a phone can read from a whiteboard holds %d. "
              "The link itself still works."),
            length, QR_MOST_BYTES);
    } else {
        fail_write(
            &why,
            _("A QR code must lead to Carom's page on a web site. Type the address that it has there."));
    }
    if (share->set != NULL && share->code.size == 0) {
        fail_write(
            &why, "%s %s", why.message,
            self->app->storage.host.write_page != NULL
                ? _("Or hand out a copy of the page with the set inside.")
                : _("Or open the set's file in Carom's web page, which can save a copy of itself with the "
                    "set inside."));
    }
    return why;
}

/* Pixels, in a place of this many points; or 0 if no code can be shown there. */
static double square_in(const sets_state *self, double side)
{
    const qr_code *code = &self->share.code;
    const double square = floor(side * self->app->list.scale / squares_with_margin(code));
    return code->size > 0 && square >= LEAST_SQUARE ? square : 0;
}

static void run_code(sets_state *self, draw_rect room, double square)
{
    app_core *app = self->app;
    if (app->ui.event != NULL) {
        return;
    }
    const double scale = app->list.scale;
    const double side = square * squares_with_margin(&self->share.code);
    const carom_vec2 centre = vec2_scale(rect_centre(room), scale);
    const carom_vec2 corner = vec2(round(centre.x - side / 2), round(centre.y - side / 2));
    ui_describe(&app->ui, (ui_widget){"share.code", _("QR code of the link"), UI_IMAGE},
                (draw_rect){corner.x / scale, corner.y / scale, side / scale, side / scale});
    draw_code(&app->list, &self->share.code, corner, square);
}

/* ---- The screen ---- */

static void copy_link(sets_state *self)
{
    app_core *app = self->app;
    const text_buffer link = whole_link(self);
    if (link.failed) {
        files_refuse(app, _("No link was copied"), NO_MEMORY);
    } else {
        files_copy_text(app, link.text);
    }
    free(link.text);
}

static void save_page(app_core *app, const lesson_set *set)
{
    text_buffer file = {0};
    text_buffer page = {0};
    set_write(set, SET_COMPACT, &file);
    page.failed = file.failed;
    if (!file.failed) {
        app->storage.host.write_page(app->storage.host.context, file.text, &page);
    }
    files_offer(app, set_file_name(set, ".html").text, &page);
    free(file.text);
}

static void run_address(sets_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    words_ask(app, flow_row(flow), "share.address", self->share.address,
              (words_request){_("Web address of the page"),
                              _("Where your school has put carom.html, such as school.example/carom.html"),
                              SHARE_MOST_ADDRESS_BYTES, accept_address, self});
    if (*address_of(self) != '\0' && !is_on_the_web(address_of(self))) {
        flow_note(app, flow,
                  _("Without one, the link leads to this file, so a class needs it on a shared drive."), 13);
    }
    flow_take(flow, 2 * UI_GAP);
}

static void run_ways(sets_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const share_state *share = &self->share;
    if (share->part.length > 0 && !is_on_the_web(own_address(app))) {
        run_address(self, flow);
    }
    const bool lacks_address = *address_of(self) == '\0';
    if (share->part.length > 0 &&
        ui_button(&app->ui, flow_row(flow),
                  (button_def){"share.link", _("Copy link"), .disabled = lacks_address,
                               .detail = lacks_address ? _("needs the page's address") : NULL})) {
        copy_link(self);
    }
    if (share->code.size > 0 &&
        ui_button(&app->ui, flow_row(flow), (button_def){"share.picture", _("Save the QR code")}) &&
        files_may_ask(app)) {
        save_code(self);
    }
    if (share->set != NULL && app->storage.host.write_page != NULL &&
        ui_button(&app->ui, flow_row(flow),
                  (button_def){"share.page", _("Save a copy of the page"), .primary = share->code.size == 0,
                               .detail = _("with the set inside; works offline")}) &&
        files_may_ask(app)) {
        save_page(app, share->set);
    }
}

static void run_ending(sets_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    if (self->share.set == NULL) {
        return;
    }
    if (ui_button(&app->ui, flow_row(flow), (button_def){"share.file", _("Save the set's file")})) {
        set_offer_file(app, self->share.set);
    }
    flow_take(flow, 2 * UI_GAP);
    flow_note(
        app, flow,
        _("Each pupil types a class number and gets their own values. Nothing is sent anywhere. This is "
          "practice, not a secure exam."),
        14);
}

static void run_ready(sets_state *self, draw_rect room)
{
    app_core *app = self->app;
    const double spare = room.width - COLUMN_WIDTH - COLUMN_GAP;
    const bool beside = spare >= LEAST_SHARE * room.height;
    const double side = fmin(beside ? spare : room.width, room.height);
    const double square = square_in(self, side);
    const double used = square > 0 && beside ? side + COLUMN_GAP + COLUMN_WIDTH
                        : square > 0         ? room.width
                                             : 1.5 * COLUMN_WIDTH;
    room = rect_inset(room, fmax(0, room.width - used) / 2, 0);
    if (square > 0 && beside) {
        run_code(self, rect_cut_left(&room, side), square);
        rect_cut_left(&room, COLUMN_GAP);
    }
    panel_flow flow = flow_begin(app, "share", _("Ways to share"), room, 1, &self->share.scroll);
    if (square > 0 && !beside) {
        run_code(self, flow_take(&flow, side), square);
    }
    const carom_error why = why_no_code(self);
    const char *words = square > 0 ? _("Point a phone's camera at the code.") : why.message;
    const text_style style = square > 0 ? style_bold(&app->ui, 16) : style_plain(&app->ui, 16);
    flow_take(&flow, UI_GAP);
    ui_show_wrapped(&app->ui, flow_take(&flow, paragraph_height(&app->list, room.width, words, style)),
                    (ui_widget){"share.advice", words, UI_TEXT}, style);
    flow_take(&flow, 3 * UI_GAP);
    run_ways(self, &flow);
    run_ending(self, &flow);
    flow_end(app, &flow);
}

static void run_faults(sets_state *self, draw_rect room)
{
    app_core *app = self->app;
    room = rect_inset(room, fmax(0, room.width - 2 * COLUMN_WIDTH) / 2, 0);
    panel_flow flow = flow_begin(app, "share", _("Ways to share"), room, 1, &self->share.scroll);
    flow_text(app, &flow, _("Some pupils would get values that may not work. Go back to mend them."),
              style_warning(&app->ui, 16));
    flow_take(&flow, 2 * UI_GAP);
    flow_text(app, &flow, self->share.faults.failed ? NO_MEMORY : self->share.faults.text,
              style_plain(&app->ui, 15));
    flow_take(&flow, 2 * UI_GAP);
    if (ui_button(&app->ui, flow_row(&flow),
                  (button_def){"share.anyway", _("Share it anyway"), .warns = true})) {
        self->share.anyway = true;
    }
    flow_end(app, &flow);
}

void share_view(sets_state *self, const lesson_set *set, draw_rect room)
{
    app_core *app = self->app;
    share_state *share = &self->share;
    if (!share->begun || share->set != set) {
        share_end(share);
        share->begun = true;
        share->set = set;
        load_address(self);
        make_link(self);
    }
    const size_t count = count_lessons(share);
    if (share->checked < count && app->ui.event == NULL) {
        job_run(&(async_job){check_slice, .owner = self}, app->playback.clock, JOB_FRAME_TIME);
    }
    if (share->checked < count) {
        app->ui.unsettled = true;
        sets_draw_progress(app, rect_cut_top(&room, UI_TOUCH), "share.progress",
                           _("Trying each pupil's values…"), (double)share->checked / (double)count);
    } else if (!share->anyway && (share->faults.length > 0 || share->faults.failed)) {
        run_faults(self, room);
    } else {
        run_ready(self, room);
    }
}

void share_screen(sets_state *self)
{
    app_core *app = self->app;
    file_name file;
    const char *title = files_scene_title(app, &file);
    draw_rect room;
    const bool back = sets_begin_card(app, *title != '\0' ? title : _("Untitled scene"), INFINITY, &room);
    share_view(self, NULL, room);
    if (back) {
        screen_turn_to(app, SCREEN_SANDBOX);
    }
}
