#include "made.h"

#include <stdio.h>
#include <stdlib.h>

static text_buffer file;
static made_reading last;

static made_carts with_defaults(made_carts carts)
{
    carts.rate = carts.rate > 0 ? carts.rate : 50;
    carts.length = carts.length > 0 ? carts.length : 2;
    carts.impact = carts.impact > 0 ? carts.impact : 1.013;
    carts.before[0] = carts.before[0] != 0 ? carts.before[0] : 0.8;
    return carts;
}

/* The distance, or else the velocity, that a velocity of 1 gives after this time. */
static double coast(const made_carts *carts, double time)
{
    return carts->velocities ? exp(-carts->drag * time)
           : carts->drag > 0 ? -expm1(-carts->drag * time) / carts->drag
                             : time;
}

/* The same for a push of 1 m/s, by a force that is half a sine wave. */
static double push(const made_carts *carts, double time)
{
    const double turn = acos(-1) / carts->smear;
    if (fabs(time) < carts->smear / 2) {
        return carts->velocities ? (1 + sin(turn * time)) / 2
                                 : (time + carts->smear / 2 - cos(turn * time) / turn) / 2;
    }
    return time > 0 ? coast(carts, time) : 0;
}

double made_cart(made_carts carts, size_t body, double time)
{
    carts = with_defaults(carts);
    time -= carts.impact;
    const double change =
        (1 + carts.e) * (carts.before[0] - carts.before[1]) * (body == 0 ? -1.0 / 3 : 2.0 / 3);
    double value = carts.before[body] * coast(&carts, time) + change * push(&carts, time);
    if (body == 1 && carts.end_stop > 0) {
        value -= 1.5 * (carts.before[1] + change) * push(&carts, time - carts.end_stop);
    }
    value += carts.velocities ? 0 : 1 + 0.17 * (double)body;
    return body == 1 && carts.facing ? (carts.velocities ? 0 : 3) - value : value;
}

double made_ball(double e, double time)
{
    double speed = sqrt(2 * 9.81);
    time = fmax(0, time) + speed / 9.81;
    while (speed > 1e-3 && time > 2 * speed / 9.81) {
        time -= 2 * speed / 9.81;
        speed *= e;
    }
    return speed > 1e-3 ? speed * time - 9.81 * time * time / 2 : 0;
}

void made_add(text_buffer *text, const char *format, ...)
{
    char line[512];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    text_add(text, line);
}

const char *made_file(made_carts carts, const char *header, const char *row)
{
    carts = with_defaults(carts);
    random_source random = {carts.seed};
    file.length = 0;
    text_add(&file, header);
    for (int sample = 0; sample < carts.length * carts.rate; sample++) {
        const double time = sample / carts.rate;
        for (const char *at = row; *at != '\0'; at++) {
            if (*at == 'T') {
                made_add(&file, "%.9g", time);
            } else if (strchr("AB12", *at) == NULL) {
                text_add_bytes(&file, at, 1);
            } else if (random_between(&random, 0, 1) >= carts.gaps) {
                const double value =
                    made_cart(carts, *at == 'B' || *at == '2', time) + carts.noise * random_bell(&random);
                made_add(&file, "%.10g", *at < 'A' ? 1000 * value : value);
            }
        }
    }
    return file.text;
}

made_reading *made_try(const void *bytes, size_t size, const carom_lab_options *options)
{
    carom_lab_destroy(last.lab);
    carom_lab_sheet_destroy(last.sheet);
    last = (made_reading){.lab = carom_lab_create()};
    last.sheet = carom_lab_sheet_parse(bytes, size, "data.csv", &last.error);
    last.done = last.sheet != NULL && carom_lab_add_sheet(last.lab, last.sheet, options, &last.error);
    return &last;
}

made_reading *made_read(const char *text)
{
    if (!made_try(text, strlen(text), NULL)->done) {
        print_error("%.200s\n", text);
    }
    assert_done(last.done, last.error);
    return &last;
}

double made_e(const char *text)
{
    return carom_lab_overall(made_read(text)->lab).restitution;
}

const char *made_refusal(const char *text)
{
    assert_false(made_try(text, strlen(text), NULL)->done);
    assert_int_equal(carom_lab_run_count(last.lab), 0);
    assert_contains(last.error.message, "data.csv: ");
    return last.error.message;
}

bool made_notes(const made_reading *reading, const char *words)
{
    for (size_t i = 0; carom_lab_sheet_note(reading->sheet, i) != NULL; i++) {
        if (strstr(carom_lab_sheet_note(reading->sheet, i), words) != NULL) {
            return true;
        }
    }
    return false;
}

bool made_warns(const carom_lab *lab, size_t run, const char *words)
{
    carom_lab_text warning;
    for (size_t i = 0; carom_lab_run_warning(lab, run, i, &warning); i++) {
        if (strstr(warning.text, words) != NULL) {
            return true;
        }
    }
    return false;
}

int made_tidy(void **state __attribute__((unused)))
{
    carom_lab_destroy(last.lab);
    carom_lab_sheet_destroy(last.sheet);
    free(file.text);
    return 0;
}
