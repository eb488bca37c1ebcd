#include "reading.h"

#include "language.h"

static void flip_input(ui_context *ui, double sum)
{
    for (ui_pointer *pointer = ui->pointers; pointer < ui->pointers + UI_POINTERS; pointer++) {
        if (pointer->down) {
            pointer->start.x = sum - pointer->start.x;
            pointer->at.x = sum - pointer->at.x;
        }
    }
    ui->mouse.x = sum - ui->mouse.x;
    ui->last_release.at.x = sum - ui->last_release.at.x;
    ui->reach = rect_flip(ui->reach, sum);
}

static ui_reading begin(ui_context *ui, draw_rect rect, bool flipped)
{
    const ui_reading reading = {draw_flip_begin(ui->list, rect, flipped), rect.x + rect_right(rect),
                                ui->target_count, outline_count(&ui->outline)};
    if (reading.picture.swaps) {
        flip_input(ui, reading.sum);
    }
    return reading;
}

ui_reading ui_reading_begin(ui_context *ui, draw_rect rect)
{
    return begin(ui, rect, language_now()->right_to_left);
}

ui_reading ui_reading_from_left(ui_context *ui, draw_rect rect)
{
    return begin(ui, rect, false);
}

void ui_reading_end(ui_context *ui, ui_reading reading)
{
    if (!reading.picture.swaps) {
        return;
    }
    draw_flip_end(ui->list, reading.picture);
    flip_input(ui, reading.sum);
    outline_flip(&ui->outline, reading.first_entry, reading.sum);
    for (size_t i = reading.first_target; i < ui->target_count; i++) {
        ui->targets[i].rect = rect_flip(ui->targets[i].rect, reading.sum);
        ui->targets[i].seen = rect_flip(ui->targets[i].seen, reading.sum);
    }
}
