/* The sandbox has one arrangement for each shape of window: wide, short and upright. In each, the buttons for
 * time are placed before anything that comes and goes, so that they never move under a finger. */
#include "layout.h"

/* Points. */
#define MARGIN 10.0
#define FOOT 6.0 /* the margin at the bottom */
#define GAP 8.0
#define ROW_GAP 4.0
#define TOUCH 44.0
#define HEADER 52.0
#define STATUS 20.0
#define WALL 2.0 /* drawn just outside the box */
#define LEAST_VIEWPORT 110.0

#define BUTTONS 352.0 /* for time, with their words in full */
#define TIGHT_BUTTONS 256.0
#define SHORTEST_TIMELINE 190.0

#define SLIDER_CARD 86.0
#define SLIM_SLIDER 48.0
#define NARROWEST_SLIDER 166.0

#define METER_COLUMN 190.0 /* at least */
#define PLOT_COLUMN 300.0
#define METER_STRIP 56.0
#define TALLEST_METERS 240.0 /* side by side */

#define GAUGE_COLUMN 210.0
#define TALLEST_GAUGES 380.0 /* unless the box is taller */
#define GAUGE_STRIP 48.0
#define TALL_GAUGE_STRIP 116.0

#define TOOL 56.0
#define TOOL_GAP 2.0

#define USUAL_PAGE 296.0 /* high, as the number pad needs */
#define LEAST_PAGE 150.0
#define TWO_COLUMNS 560.0
#define HEADER_BUTTONS 276.0 /* the narrowest that a panel may be, since they may have to fit above it */

#define SHORT_WINDOW 520.0
#define USUAL_CARD 150.0 /* high */
#define CARD_SHARE 0.6   /* the most of the box's column that a lesson's card may take */

#define PRESENT_SCALE 1.125

double layout_largest_scale(int width, int height)
{
    return height > width ? fmin(width / 360.0, height / 560.0) : fmin(width / 640.0, height / 330.0);
}

double layout_scale(int width, int height, double density, bool present)
{
    const bool upright = height > width;
    const double across = width / density;
    const double down = height / density;
    const double smallest = layout_largest_scale(width, height) / density;
    const double usual = upright ? fmin(across / 600, down / 1000) : fmin(across / 1280, down / 720);
    /* Between the smallest and the usual size there is more room. Beyond them everything is scaled. */
    const double scale = smallest < 1 ? smallest : fmax(1, usual);
    const double most = upright ? fmin(across / 480, down / 880) : fmin(across / 960, down / 640);
    return density * (present ? fmax(scale, fmin(PRESENT_SCALE * scale, most)) : scale);
}

draw_rect layout_cell(const layout_grid *grid, size_t index)
{
    const size_t row = index / grid->columns;
    const double pitch = (grid->rect.height + grid->gap) / (double)grid->rows;
    const draw_rect line = {grid->rect.x, grid->rect.y + (double)row * pitch, grid->rect.width,
                            pitch - grid->gap};
    return rect_column(line, index % grid->columns, grid->columns, grid->gap);
}

/* ---- The parts ---- */

/* These take a strip off *rest, and then a gap. A strip of no size takes nothing. */
static draw_rect cut_top(draw_rect *rest, double height, double gap)
{
    const draw_rect part = height > 0 ? rect_cut_top(rest, height) : (draw_rect){0};
    rect_cut_top(rest, height > 0 ? gap : 0);
    return part;
}

static draw_rect cut_bottom(draw_rect *rest, double height, double gap)
{
    const draw_rect part = height > 0 ? rect_cut_bottom(rest, height) : (draw_rect){0};
    rect_cut_bottom(rest, height > 0 ? gap : 0);
    return part;
}

static draw_rect cut_right(draw_rect *rest, double width)
{
    const draw_rect part = rect_cut_right(rest, width);
    rect_cut_right(rest, GAP);
    return part;
}

static bool is_upright(const window_layout *layout)
{
    return layout->window.height > layout->window.width;
}

static card_heights measure_card(layout_wishes wishes, double width)
{
    return wishes.measure_card != NULL ? wishes.measure_card(wishes.context, width) : (card_heights){0};
}

/* The height of a card that is offered `room`. Its question goes beyond that, up to `most`. */
static double fit_card(card_heights card, double room, double most)
{
    return fmin(room >= card.choices ? fmin(card.whole, room) : card.question, most);
}

/* On the smallest phones the class's choices come before the sliders, until the answer is revealed. */
static bool choices_need_room(card_heights card, double room)
{
    return card.whole == card.choices && card.choices > room;
}

/* The least height of a viewport of this width. */
static double least_viewport(const window_layout *layout, layout_wishes wishes, double width)
{
    const double area = layout->window.width * layout->window.height;
    return fmax(LEAST_VIEWPORT, wishes.present ? ceil(LAYOUT_PRESENT_SHARE * area / width) : 0);
}

/* How wide the box is in a viewport of this size. */
static double box_width(double width, double height, double shape)
{
    return fmin(fmax(1, width - 2 * WALL), fmax(1, height - 2 * WALL) * shape);
}

/* The height that a viewport of this width has a use for. */
static double useful_height(double width, double shape)
{
    return (width - 2 * WALL) / shape + 2 * WALL;
}

/* Beside the box, or below it if that leaves it much larger. Returns the room that the box then has. */
static draw_rect place_gauges(window_layout *layout, draw_rect room, layout_wishes wishes)
{
    const double shape = wishes.shape;
    const double beside = box_width(room.width - GAUGE_COLUMN - GAP, room.height, shape);
    const double below = box_width(room.width, room.height - GAUGE_STRIP - ROW_GAP, shape);
    if (room.height >= 3 * GAUGE_STRIP && beside >= 0.75 * below) {
        room = rect_inset(room, (room.width - GAUGE_COLUMN - GAP - beside) / 2 - WALL, 0);
        const double height = fmin(room.height, fmax(TALLEST_GAUGES, beside / shape + 2 * WALL));
        layout->gauges = rect_inset(rect_cut_left(&room, GAUGE_COLUMN), 0, (room.height - height) / 2);
        rect_cut_left(&room, GAP);
        rect_cut_left(&layout->viewport, wishes.present ? 0 : room.x - layout->viewport.x);
        return room;
    }
    const double spare = room.height - ROW_GAP - useful_height(room.width, shape);
    const double height = clamp(spare, GAUGE_STRIP, TALL_GAUGE_STRIP);
    room = rect_inset(room, 0, fmax(0, spare - height) / 2);
    layout->gauges = cut_bottom(&room, height, ROW_GAP);
    if (!wishes.present) {
        layout->viewport.height = rect_bottom(room) - layout->viewport.y;
    }
    return room;
}

static void place_box(window_layout *layout, draw_rect rest, layout_wishes wishes)
{
    layout->status = rect_cut_bottom(&rest, STATUS);
    layout->viewport = rest;
    if (wishes.sandbox && wishes.gauges) {
        rest = place_gauges(layout, rest, wishes);
    }
    const double width = box_width(rest.width, rest.height, wishes.shape);
    layout->box = rect_inset(rest, (rest.width - width) / 2, (rest.height - width / wishes.shape) / 2);
}

static void place_time(window_layout *layout, draw_rect *rest)
{
    layout->transport = rect_cut_bottom(rest, TOUCH);
    if (rest->width < TIGHT_BUTTONS + SHORTEST_TIMELINE) {
        rect_cut_bottom(rest, ROW_GAP);
        layout->timeline = rect_cut_bottom(rest, TOUCH);
    } else {
        const double buttons = rest->width >= 2 * BUTTONS ? BUTTONS : TIGHT_BUTTONS;
        layout->timeline = cut_right(&layout->transport, rest->width - buttons - GAP);
    }
}

/* As few rows as hold them all, but no more than `most_rows`. It is yet to be placed. */
static layout_grid plan_sliders(size_t count, double width, double row_height, size_t most_rows)
{
    if (count == 0) {
        return (layout_grid){0};
    }
    const size_t fit = (size_t)fmax(1, (width + ROW_GAP) / (NARROWEST_SLIDER + ROW_GAP));
    const size_t needed = (count + fit - 1) / fit;
    /* One slider at a time needs room for the button that brings the next. */
    const size_t columns = needed > most_rows ? 1 : (count + needed - 1) / needed;
    const size_t rows = needed > most_rows ? most_rows : needed;
    const double gap = rows > 1 ? ROW_GAP : GAP;
    return (layout_grid){{0, 0, width, (double)rows * (row_height + gap) - gap}, columns, rows, gap};
}

static void place_sliders(window_layout *layout, draw_rect *rest, layout_grid plan)
{
    layout->sliders = plan;
    layout->sliders.rect = cut_bottom(rest, plan.rect.height, ROW_GAP);
}

static size_t tool_lines(size_t count, double length)
{
    const size_t most = (size_t)fmax(1, (length + TOOL_GAP) / (TOUCH + TOOL_GAP));
    return (count + most - 1) / most;
}

static void place_tools_beside(window_layout *layout, draw_rect *rest, size_t count)
{
    const size_t columns = tool_lines(count, rest->height - ROW_GAP);
    if (columns > 0) {
        const size_t rows = (count + columns - 1) / columns;
        draw_rect strip = rect_cut_left(rest, columns > 1 ? (double)columns * (TOUCH + 2 * TOOL_GAP) : TOOL);
        strip.height = fmin(strip.height - ROW_GAP, (double)rows * (TOOL + 2 * TOOL_GAP));
        layout->tools = (layout_grid){strip, columns, rows, TOOL_GAP};
        rect_cut_left(rest, GAP);
    }
}

static double panel_width(const window_layout *layout, layout_wishes wishes)
{
    const double width = layout->window.width;
    const double wide = wishes.present ? 0.31 * width : clamp(0.35 * width, 340, 460);
    return fmax(HEADER_BUTTONS, wishes.wide_page ? wide : fmin(width / 4, 320));
}

/* The header keeps only what lies above the panel, and *column gets the rest of its row. */
static void raise_column(window_layout *layout, draw_rect *column)
{
    rect_cut_left(&layout->header, column->width + GAP);
    rect_cut_top(column, ROW_GAP - HEADER);
}

/* Above the box, for which it leaves enough. */
static void place_card(window_layout *layout, draw_rect *rest, layout_wishes wishes)
{
    const double most = CARD_SHARE * rest->height;
    const double room = rest->height - ROW_GAP - STATUS - least_viewport(layout, wishes, rest->width);
    const double height = fit_card(measure_card(wishes, rest->width), fmin(room, most), most);
    layout->card = cut_top(rest, height, ROW_GAP);
}

/* ---- A wide window: the sliders and time across the bottom, and the meters or a page beside the box ---- */

/* They go where they leave the box larger. A card counts as one of the usual height, so that they stay put
 * when it grows. */
static bool meters_go_beside(draw_rect rest, layout_wishes wishes, double column)
{
    const double height = rest.height - STATUS - (wishes.measure_card != NULL ? USUAL_CARD : 0);
    return box_width(rest.width - column - GAP, height, wishes.shape) >=
           0.95 * box_width(rest.width, height - METER_STRIP - ROW_GAP, wishes.shape);
}

static double meter_column(const window_layout *layout, layout_wishes wishes)
{
    const double width = layout->window.width;
    if (wishes.tools > 0) { /* A page takes just their room, so that a tap on a ball does not move the box. */
        return panel_width(layout, wishes);
    }
    const double share = wishes.present ? 0 : wishes.plots ? 0.29 : 0.1875;
    return fmax(share * width, wishes.plots ? PLOT_COLUMN : METER_COLUMN);
}

static draw_rect cut_column(draw_rect *rest, double width)
{
    draw_rect column = cut_right(rest, width);
    rect_cut_bottom(&column, ROW_GAP);
    return column;
}

/* Whether a class can see a lesson's plots, its question and choices, and enough of the box, all at once. */
static bool plots_fit_in_present(const window_layout *layout, layout_wishes wishes, draw_rect rest)
{
    const double width = rest.width - PLOT_COLUMN - GAP;
    return rest.height + HEADER - 2 * ROW_GAP - STATUS - least_viewport(layout, wishes, width) >=
           measure_card(wishes, width).choices;
}

/* Shares the room above the time bar among the card and the meters or the panel. The box has what is left. */
static void place_beside_box(window_layout *layout, draw_rect *rest, layout_wishes wishes)
{
    const bool lesson = wishes.measure_card != NULL;
    const double column = meter_column(layout, wishes);
    if (wishes.page_open) {
        layout->panel = cut_column(rest, panel_width(layout, wishes));
    } else if (wishes.tools > 0 ||
               (lesson && wishes.present && wishes.plots && plots_fit_in_present(layout, wishes, *rest))) {
        layout->meters = cut_column(rest, column);
    } else {
        const bool beside = wishes.plots || meters_go_beside(*rest, wishes, column);
        place_card(layout, rest, wishes);
        if (beside && rest->height - STATUS >= least_viewport(layout, wishes, rest->width - column - GAP)) {
            layout->meters = cut_column(rest, column);
        }
        return;
    }
    if (lesson && wishes.present) {
        raise_column(layout, rest);
    }
    place_card(layout, rest, wishes);
}

static void arrange_wide(window_layout *layout, layout_wishes wishes)
{
    draw_rect rest = layout->screen;
    const bool slim = wishes.present || layout->window.height < 600;
    place_sliders(layout, &rest,
                  plan_sliders(wishes.sliders, rest.width, slim ? SLIM_SLIDER : SLIDER_CARD, 1));
    place_time(layout, &rest);
    place_beside_box(layout, &rest, wishes);
    place_tools_beside(layout, &rest, wishes.tools);
    /* Meters with no place yet go below the box. Beside a page they take only what the box has no use for. */
    const double kept = fmax(least_viewport(layout, wishes, rest.width),
                             wishes.page_open ? 0.95 * useful_height(rest.width, wishes.shape) : 0);
    if (layout->meters.width == 0 && wishes.tools == 0 &&
        rest.height - STATUS - METER_STRIP - ROW_GAP >= kept) {
        rect_cut_bottom(&rest, ROW_GAP);
        layout->meters = rect_cut_bottom(&rest, METER_STRIP);
    }
    place_box(layout, rest, wishes);
}

/* ---- A short window, as on a phone that is held sideways: the box and time, and a column for the rest ----
 */

static void arrange_short(window_layout *layout, layout_wishes wishes)
{
    draw_rect rest = layout->screen;
    const bool lesson = wishes.measure_card != NULL;
    const double share = wishes.present ? 0.32 : lesson ? 0.43 : 0.37;
    const double width = clamp(round(share * layout->window.width), HEADER_BUTTONS, 420);
    if (rest.width - width - GAP < TIGHT_BUTTONS + SHORTEST_TIMELINE) {
        place_time(layout, &rest);
    }
    draw_rect side = cut_right(&rest, width);
    rect_cut_bottom(&side, layout->transport.width > 0 ? ROW_GAP : 0);
    if (layout->transport.width == 0) {
        place_time(layout, &rest);
    }
    const card_heights card = measure_card(wishes, width);
    const double pitch = SLIM_SLIDER + ROW_GAP;
    const double fit = wishes.page_open ? 1
                       : choices_need_room(card, side.height - pitch)
                           ? 0
                           : fmax(1, (side.height - card.whole) / pitch);
    const size_t rows = (size_t)fmin((double)wishes.sliders, fit);
    const double height = (double)rows * pitch - ROW_GAP;
    place_sliders(layout, &side, (layout_grid){{.height = height}, 1, rows, ROW_GAP});
    if (wishes.page_open) {
        layout->panel = side;
        if (lesson) {
            raise_column(layout, &rest);
            layout->card =
                cut_top(&rest, fmin(measure_card(wishes, rest.width).question, rest.height / 3), 0);
        }
    } else if (lesson) {
        layout->card = side;
    } else if (side.height >= METER_STRIP) {
        layout->meters = side;
    }
    place_tools_beside(layout, &rest, wishes.tools);
    place_box(layout, rest, wishes);
}

/* ---- An upright window: one column, with time at the bottom ---- */

/* Gives as much of `wanted` as *spare has. */
static double grant(double *spare, double wanted)
{
    const double given = clamp(wanted, 0, *spare);
    *spare -= given;
    return given;
}

/* These return the height that they free. */
static double drop_sliders(layout_grid *sliders)
{
    const double height = sliders->rect.height + 2 * ROW_GAP;
    *sliders = (layout_grid){0};
    return height;
}

static double drop_timeline(window_layout *layout, draw_rect *rest)
{
    const double height = layout->transport.y - layout->timeline.y; /* 0 if they share a row */
    if (height > 0) {
        layout->timeline = (draw_rect){0};
        rest->height += height;
    }
    return height;
}

/* Each part has a least height. What is left over is handed out in the order of need. */
static void arrange_upright(window_layout *layout, layout_wishes wishes)
{
    draw_rect rest = layout->screen;
    place_time(layout, &rest);
    rect_cut_bottom(&rest, ROW_GAP);
    const card_heights card = measure_card(wishes, rest.width);
    const layout_grid cards = plan_sliders(wishes.sliders, rest.width, SLIDER_CARD, 2);
    layout_grid sliders = plan_sliders(wishes.sliders, rest.width, SLIM_SLIDER, 1);
    const size_t tool_rows = tool_lines(wishes.tools, rest.width);
    double tools = (double)tool_rows * (TOUCH + 2 * TOOL_GAP);
    double viewport = least_viewport(layout, wishes, rest.width);
    double page = wishes.page_open ? LEAST_PAGE : 0;
    double words = fmin(card.question, rest.height / 4);
    double spare = rest.height - sliders.rect.height - viewport - STATUS - page - words - 4 * ROW_GAP;
    const bool voting = !wishes.page_open && choices_need_room(card, words + spare);
    const double pad = USUAL_PAGE + (wishes.pad_units ? TOUCH + ROW_GAP : 0);
    if (voting || (wishes.pad_units && spare < pad - page)) {
        spare += drop_sliders(&sliders);
    }
    const double needed = voting ? card.choices - words : 0;
    if (!wishes.present) {
        const double lent = voting ? clamp(needed - spare, 0, viewport - LEAST_VIEWPORT) : 0;
        viewport -= lent;
        spare += lent;
    } else if (spare <
               needed) { /* The stage keeps its share, so the timeline and then the sliders give way. */
        spare += drop_timeline(layout, &rest);
        spare += spare < needed && !voting ? drop_sliders(&sliders) : 0;
    }
    viewport += fmin(0, spare);
    spare = fmax(0, spare);
    tools = spare >= tools ? grant(&spare, tools) : 0;
    const double full_box = fmin(useful_height(rest.width, wishes.shape), 0.4 * layout->window.height) +
                            (wishes.gauges ? GAUGE_STRIP + ROW_GAP : 0);
    /* Room above a small box keeps the buttons for zoom off it. Build has it if any page would still fit. */
    const double for_page = spare + page - (full_box - viewport) - (card.whole - words);
    double headroom =
        tools > 0 && for_page >= TOUCH + ROW_GAP + USUAL_PAGE ? grant(&spare, TOUCH + ROW_GAP) : 0;
    page += grant(&spare, wishes.pad ? pad - page : wishes.page_open ? 0.8 * USUAL_PAGE - page : 0);
    words += grant(&spare, wishes.page_open ? 0 : card.whole - words);
    /* Beside a page, the choices and Reveal come whole or not at all. */
    const double choices = wishes.page_open && !wishes.pad ? card.choices - words : 0;
    words += spare >= choices ? grant(&spare, choices) : 0;
    viewport += grant(&spare, full_box - viewport);
    page += grant(&spare, wishes.page_open ? 1.2 * USUAL_PAGE - page : 0);
    words += spare >= card.whole - words ? grant(&spare, card.whole - words) : 0;
    if (spare >= cards.rect.height - sliders.rect.height) {
        grant(&spare, cards.rect.height - sliders.rect.height);
        sliders = cards;
    }
    const bool playing = !wishes.page_open && tools == 0;
    const double taller_gauges = TALL_GAUGE_STRIP - GAUGE_STRIP;
    const bool ousts_plot =
        wishes.plots && spare >= LAYOUT_LOWEST_PLOT && spare - taller_gauges < LAYOUT_LOWEST_PLOT;
    viewport +=
        playing && wishes.gauges && spare >= taller_gauges && !ousts_plot ? grant(&spare, taller_gauges) : 0;
    headroom += playing && spare >= TOUCH + USUAL_CARD ? grant(&spare, TOUCH + ROW_GAP) : 0;
    page += wishes.page_open ? grant(&spare, 0.55 * layout->window.height - page) : 0;

    place_sliders(layout, &rest, sliders);
    layout->card = cut_top(&rest, words, ROW_GAP);
    if (tools > 0) {
        const size_t columns = (wishes.tools + tool_rows - 1) / tool_rows;
        layout->tools =
            (layout_grid){cut_top(&rest, tools - TOOL_GAP, ROW_GAP), columns, tool_rows, TOOL_GAP};
    }
    if (wishes.page_open) {
        layout->panel = rect_cut_bottom(&rest, page);
    } else if (spare >= METER_STRIP) {
        layout->meters = rect_cut_bottom(&rest, fmin(spare, TALLEST_METERS));
    }
    /* While building, a page that a tap on a ball opens does not move the box. */
    rest.height = tools > 0 ? fmin(rest.height, headroom + viewport + STATUS) : rest.height;
    const draw_rect above = rect_cut_top(&rest, headroom);
    place_box(layout, rest, wishes);
    layout->viewport.y = above.y;
    layout->viewport.height += headroom;
}

/* ---- The other screens ---- */

static void arrange_screen(window_layout *layout, layout_wishes wishes)
{
    const draw_rect whole = layout->screen;
    const bool phone = whole.width < TWO_COLUMNS || layout->window.height < SHORT_WINDOW;
    /* On a phone a page takes the screen's place. The pad does not, since its results should be seen. */
    if (wishes.page_open && !wishes.pad && phone) {
        layout->panel = whole;
        layout->screen.width = 0;
    } else if (wishes.page_open && is_upright(layout)) {
        layout->panel = cut_bottom(&layout->screen, (phone ? 1.1 : 1.2) * USUAL_PAGE, ROW_GAP);
    } else if (wishes.page_open) {
        layout->panel = cut_right(&layout->screen, panel_width(layout, wishes));
    }
    place_box(layout, whole, wishes); /* The view is still asked for its scale. */
}

window_layout layout_window(double width, double height, layout_wishes wishes)
{
    window_layout layout = {.window = {0, 0, width, height}};
    layout.screen = rect_inset(layout.window, MARGIN, 0);
    layout.header = rect_cut_top(&layout.screen, HEADER);
    rect_cut_bottom(&layout.screen, FOOT);
    if (!wishes.sandbox) {
        arrange_screen(&layout, wishes);
    } else if (is_upright(&layout)) {
        arrange_upright(&layout, wishes);
    } else if (height < SHORT_WINDOW) {
        arrange_short(&layout, wishes);
    } else {
        arrange_wide(&layout, wishes);
    }
    layout.panel_columns = layout.panel.width >= TWO_COLUMNS ? 2 : 1;
    return layout;
}
