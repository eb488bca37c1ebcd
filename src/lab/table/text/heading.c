/* What a column's heading says, in the words of pupils and of loggers. Those are not translated. */
#include "cells.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* English, German, French, Spanish, Italian, Dutch and Swedish. In any other language the unit tells. */
static const struct {
    lab_topic topic;
    const char *words;
} TOPICS[] = {
    {TOPIC_OTHER, "|acceleration|accel|acc|beschleunigung|accélération|force|kraft|angle|angular|winkel|spin|"
                  "momentum|impulse|impuls|energy|energie|ke|ratio|rotation|"
                  "restitution|cor|change|relative|total|residual|date|radius|diameter|length|width|sqrt|"
                  "difference|diff|lost|loss|percent|percentage|range|predicted|expected|theoretical|theory|"
                  "ln|log|squared|separation|gap|"},
    {TOPIC_CENTRE, "|com|centre|center|schwerpunkt|"},
    {TOPIC_INTERVAL, "|interval|intervall|intervalle|intervalo|dt|δt|flight|flugzeit|between|duration|"},
    {TOPIC_TIME, "|time|times|timestamp|zeit|zeitpunkt|temps|tiempo|tempo|tijd|tid|"},
    {TOPIC_FRAME, "|frame|frames|slice|"},
    {TOPIC_VELOCITY, "|velocity|vel|speed|speeds|rapidez|fart|geschwindigkeit|vitesse|velocidad|velocità|"
                     "snelheid|hastighet|"},
    {TOPIC_HEIGHT, "|height|heights|höhe|hoehe|hauteur|altura|altezza|hoogte|höjd|fallhöhe|sprunghöhe|"
                   "rücksprunghöhe|rückprallhöhe|"},
    {TOPIC_POSITION,
     "|position|pos|distance|displacement|ort|weg|abstand|strecke|posición|posizione|positie|"},
    {TOPIC_MASS, "|mass|masse|masa|massa|weight|"},
};

static const char ERRORS[] =
    "|error|errors|err|uncertainty|uncertainties|sd|std|stdev|deviation|deviations|sigma|tolerance|"
    "tolerances|fehler|messfehler|unsicherheit|unsicherheiten|messunsicherheit|messunsicherheiten|"
    "incertitude|incertitudes|erreur|erreurs|incertidumbre|incertidumbres|errores|incertezza|incertezze|"
    "errore|errori|onzekerheid|osäkerhet|δ|δh|δm|δu|δv|σ|σh|σm|σu|σv|σx|σt|±|";
static const char BEFORE[] =
    "|before|initial|init|start|pre|vor|vorher|avant|initiale|antes|inicial|prima|voor|"
    "före|drop|dropped|release|fallhöhe|chute|caída|incoming|i|";
static const char AFTER[] = "|after|final|end|post|nach|nachher|après|finale|después|dopo|na|efter|rebound|"
                            "sprunghöhe|rücksprunghöhe|rückprallhöhe|rebond|rebote|out|outgoing|f|'|";
static const char BOUNCES[] = "|bounce|bounces|event|peak|apex|max|maximum|impact|aufprall|ereignis|";
static const char MEANS[] = "|average|mean|avg|av|ave|mittelwert|durchschnitt|moyenne|promedio|";
static const char NUMBERING[] = "|number|no|nr|num|n|n°|nº|id|nummer|numéro|";
static const char BODIES[] =
    "|cart|carts|car|glider|gliders|trolley|trolleys|puck|pucks|disc|disk|ball|body|object|"
    "marker|sensor|wagen|chariot|carro|track|tid|particle|";
static const char BOTH[] =
    "||12|1, 2|ab|a, b|both|together|combined|common|shared|joined|stuck|system|gemeinsam|";
static const char FILLERS[] =
    "|of|the|in|ch|collision|collisions|stoß|dem|des|de|du|measured|observed|actual|experimental|";
static const char RUNS[] =
    "|run|trial|try|attempt|test|repeat|set|lauf|versuch|messung|essai|série|serie|intento|"
    "ensayo|prova|poging|försök|";

/* ---- The unit and the run ---- */

static void blank(char *from, const char *to)
{
    memset(from, ' ', (size_t)(to - from));
}

/* Blanks out a unit in brackets, or one that ends the text as in "x / cm", "x in cm" or "v_cm_s". False if
 * the unit is that of something else. */
static bool take_unit(char *text, lab_heading *heading)
{
    for (char *open = strpbrk(text, "(["); open != NULL; open = strpbrk(open + 1, "([")) {
        const char *start = strncmp(open + 1, "in ", 3) == 0 ? open + 4 : open + 1;
        const lab_span inside = {start, strcspn(start, ")]")};
        const bool clock = lab_starts_with_word(inside, "|h:m|h:mm|hh:mm|m:s|m:ss|mm:ss|min:s|min:sec|");
        heading->unit = clock ? unit_for_files(QUANTITY_TIME, 0) : unit_in_file(inside.start, inside.size);
        if (heading->unit != NULL) {
            blank(open, inside.start + inside.size);
            return true;
        }
        if (unit_is_foreign(inside.start, inside.size)) {
            return false;
        }
    }
    for (char *at = strpbrk(text, " /_,"); at != NULL; at = strpbrk(at + 1, " /_,")) {
        char tail[MOST_BYTES];
        snprintf(tail, sizeof tail, "%s", at + 1);
        char *bar = strchr(tail, '_');
        if (bar != NULL) {
            *bar = '/';
        }
        heading->unit = unit_in_file(tail, strlen(tail));
        /* A capital on its own names a body, as in "Position G"; and "v in" is not in inches. */
        const bool capital = tail[0] < 'a' && tail[0] > ' ' && tail[1] == '\0';
        if (heading->unit != NULL && !(*at == ' ' && (capital || strcmp(tail, "in") == 0))) {
            *at = '\0';
            return true;
        }
    }
    heading->unit = NULL;
    return true;
}

/* Blanks out "Data Set 1:" or "Run #2". */
static void take_run(char *text, lab_heading *heading)
{
    char *colon = strchr(text, ':');
    const char *open = strpbrk(text, "([");
    colon = open != NULL && colon > open && colon < open + strcspn(open, ")]") ? NULL : colon;
    const lab_span all = {text, strlen(text)};
    if (colon != NULL && colon[1 + strspn(colon + 1, " ")] != '\0' && !lab_starts_with_word(all, BODIES) &&
        !lab_starts_with_word(all, "|mass|before|after|")) {
        snprintf(heading->run, sizeof heading->run, "%.*s", (int)(colon - text), text);
        blank(text, colon + 1);
        return;
    }
    for (char *at = text; *at != '\0'; at++) {
        if ((at == text || strchr(" _(", at[-1]) != NULL) &&
            lab_starts_with_word((lab_span){at, strlen(at)}, RUNS)) {
            const char *number = at + strcspn(at, " #_0123456789");
            number += strspn(number, " #_");
            const char *end = number + strspn(number, "0123456789");
            if (end > number) {
                snprintf(heading->run, sizeof heading->run, "%.*s", (int)(end - at), at);
                blank(at, end);
                return;
            }
        }
    }
}

/* ---- Meaning ---- */

lab_topic lab_topic_of_unit(const unit_def *unit)
{
    return unit == NULL                    ? TOPIC_NONE
           : unit->kind == QUANTITY_TIME   ? TOPIC_TIME
           : unit->kind == QUANTITY_LENGTH ? TOPIC_POSITION
           : unit->kind == QUANTITY_SPEED  ? TOPIC_VELOCITY
                                           : TOPIC_MASS;
}

bool lab_topic_fits_unit(lab_topic topic, const unit_def *unit)
{
    const lab_topic measured = lab_topic_of_unit(unit);
    return unit == NULL || topic == TOPIC_OTHER || topic == TOPIC_CENTRE || topic == measured ||
           (topic == TOPIC_INTERVAL && measured == TOPIC_TIME) ||
           (topic == TOPIC_HEIGHT && measured == TOPIC_POSITION);
}

/* The first topic in the table wins, so "mass A velocity" is a velocity. Its words are struck out. */
static void take_topic_word(lab_words *list, lab_heading *heading)
{
    for (size_t t = 0; t < sizeof TOPICS / sizeof *TOPICS; t++) {
        for (size_t i = 0; i < list->count; i++) {
            if (lab_word_in(list->word[i], TOPICS[t].words)) {
                if (heading->topic == TOPIC_NONE && lab_topic_fits_unit(TOPICS[t].topic, heading->unit)) {
                    heading->topic = TOPICS[t].topic;
                }
                heading->is_speed =
                    heading->is_speed || lab_word_in(list->word[i], "|speed|speeds|rapidez|fart|");
                heading->phase = lab_word_in(list->word[i], BEFORE)  ? PHASE_BEFORE
                                 : lab_word_in(list->word[i], AFTER) ? PHASE_AFTER
                                                                     : heading->phase;
                *list->word[i] = '\0';
            }
        }
    }
}

/* A ball may be called T or X, and its name comes first, so the last symbol is the one that counts. */
static void take_symbols(lab_words *list, lab_heading *heading)
{
    static const char letters[] = "tmuvhsd";
    static const lab_topic topics[] = {TOPIC_TIME,   TOPIC_MASS,     TOPIC_VELOCITY, TOPIC_VELOCITY,
                                       TOPIC_HEIGHT, TOPIC_POSITION, TOPIC_POSITION};
    for (size_t i = list->count; i-- > 0 && heading->axis < 0;) {
        if (lab_word_in(list->word[i], "|x|y|z|")) {
            heading->axis = *list->word[i] - 'x';
            *list->word[i] = '\0';
        }
    }
    /* Tracker calls its tracks "mass A" and "mass B". */
    if (heading->topic == TOPIC_MASS && heading->unit == NULL &&
        (heading->axis >= 0 || lab_word_in(list->word[list->count - 1], "|t|v|u|"))) {
        heading->topic = TOPIC_NONE;
    }
    /* "v40 X" is a marker's position, but "v20x" a velocity. */
    const bool marker = heading->axis >= 0 && heading->unit == NULL && list->count > 1 &&
                        strlen(list->word[0]) == 1 && strspn(list->word[1], "0123456789") > 1 &&
                        strspn(list->word[1], "012") < strlen(list->word[1]);
    /* In "v1d" the last letter is a subscript. */
    const bool leads =
        list->count == 3 && strcmp(list->word[0], "v") == 0 && lab_word_in(list->word[1], "|1|2|");
    for (size_t i = marker ? 0 : leads ? 1 : list->count; i-- > 0;) {
        const char *letter = strlen(list->word[i]) == 1 ? strchr(letters, *list->word[i]) : NULL;
        const lab_topic topic = letter != NULL ? topics[letter - letters] : TOPIC_NONE;
        if (letter != NULL && (heading->topic == TOPIC_NONE || heading->topic == topic) &&
            lab_topic_fits_unit(topic, heading->unit) && (heading->axis < 0 || topic == TOPIC_VELOCITY)) {
            heading->topic = topic;
            heading->phase = *letter == 'u' ? PHASE_BEFORE : heading->phase;
            *list->word[i] = '\0';
            return;
        }
    }
    if (heading->topic == TOPIC_NONE && heading->axis >= 0 &&
        lab_topic_fits_unit(TOPIC_POSITION, heading->unit)) {
        heading->topic = TOPIC_POSITION;
    }
}

static void take_the_rest(const lab_words *list, lab_heading *heading)
{
    for (size_t i = 0; i < list->count; i++) {
        const char *word = list->word[i];
        if (lab_word_in(word, BEFORE) || (strcmp(word, "0") == 0 && heading->topic == TOPIC_VELOCITY)) {
            heading->phase = heading->phase == PHASE_NONE ? PHASE_BEFORE : heading->phase;
        } else if (lab_word_in(word, AFTER)) {
            heading->phase = PHASE_AFTER;
        } else if (lab_word_in(word, BOUNCES)) {
            heading->of_bounces = true;
            heading->in_turn = heading->in_turn || lab_word_in(word, "|event|ereignis|peak|apex|");
        } else if (lab_word_in(word, MEANS)) {
            heading->mean = true;
        } else if (*word != '\0' && !lab_word_in(word, BODIES) && !lab_word_in(word, FILLERS)) {
            text_list_add(heading->body, sizeof heading->body, word);
            const bool number = lab_is_digit(*word) && strlen(word) < 6;
            heading->ordinal = number            ? (int)strtol(word, NULL, 10)
                               : word[1] == '\0' ? *word - 'a' + 1
                                                 : heading->ordinal;
        }
    }
}

/* A heading that only says which trial, body or bounce a row is, as "Trial no." and "Track n°" do; or that is
 * only the symbol of a result. TOPIC_NONE for any other. */
static lab_topic topic_of_label(const lab_words *list, const char *text)
{
    const char *word = "";
    size_t words = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!lab_word_in(list->word[i], NUMBERING) && !lab_word_in(list->word[i], FILLERS)) {
            word = list->word[i];
            words++;
        }
    }
    const bool numbered = words < list->count || strchr(text, '#') != NULL;
    if (words != 1) {
        return TOPIC_NONE;
    }
    return lab_word_in(word, RUNS) || lab_word_in(word, "|name|group|team|student|pupil|") ||
                   (numbered && strcmp(word, "drop") == 0)
               ? TOPIC_TRIAL
           /* "Tid" is Swedish for time, and "TID" is MTrackJ's track. */
           : lab_word_in(word, BODIES) && (strcmp(word, "tid") != 0 || strstr(text, "TID") != NULL)
               ? TOPIC_BODY
           : (numbered && lab_word_in(word, BOUNCES)) || strcmp(word, "e") == 0 ? TOPIC_OTHER
                                                                                : TOPIC_NONE;
}

/* Such as "h1/h0", "x2 - x1", "m1u1", "v²" and "e1". */
static bool is_formula(const lab_words *list, const char *text)
{
    size_t symbols = 0;
    for (size_t i = 0; i < list->count; i++) {
        symbols += lab_word_in(list->word[i], "|h|m|u|v|x|y|") && strcmp(list->word[i], list->word[0]) == 0;
    }
    const bool numbered = list->count > 1 && lab_is_digit(*list->word[1]);
    const bool product = numbered && list->count == 4 && strcmp(list->word[0], "m") == 0 &&
                         lab_word_in(list->word[2], "|u|v|") && strcmp(list->word[1], list->word[3]) == 0;
    return strstr(text, "²") != NULL || strstr(text, "^2") != NULL || strstr(text, "√") != NULL || product ||
           (numbered && list->count == 2 && strcmp(list->word[0], "e") == 0) ||
           (symbols > 1 && (strpbrk(text, "/+-*") != NULL || strstr(text, "−") != NULL));
}

/* As "Uncertainty in u1" and "± (cm)" do, but not "Heights with errors" or "Drop (error 0.5 cm)". */
static bool speaks_of_errors(const lab_words *list)
{
    bool errors = false;
    for (size_t i = 0; i < list->count; i++) {
        const char *word = list->word[i];
        const char *next = i + 1 < list->count ? list->word[i + 1] : "";
        const bool sized = strcmp(next, "0") == 0 || (strcmp(next, "±") == 0 && i + 2 < list->count);
        if (lab_word_in(word, "|with|and|mit|und|avec|et|con|met|med|") && !errors) {
            return false;
        }
        errors = errors || (lab_word_in(word, ERRORS) && !sized && (i == 0 || strcmp(word, "±") != 0));
    }
    return errors;
}

static void take_meaning(lab_words *list, lab_heading *heading)
{
    take_topic_word(list, heading);
    take_symbols(list, heading);
    take_the_rest(list, heading);
    heading->named = heading->topic != TOPIC_NONE || heading->of_bounces || heading->phase != PHASE_NONE;
}

/* The last brackets may hold a unit that is not known, if they hold nothing else that is. */
static void take_other_unit(const char *text, lab_heading *heading)
{
    const char *open = strrchr(text, '(') != NULL ? strrchr(text, '(') : strrchr(text, '[');
    char inside[sizeof heading->other_unit];
    const size_t size = open != NULL ? strcspn(open + 1, ")]") : 0;
    if (size == 0 || size >= sizeof inside) {
        return;
    }
    snprintf(inside, sizeof inside, "%.*s", (int)size, open + 1);
    lab_heading alone = {.axis = -1};
    lab_words list = lab_words_of(inside);
    take_meaning(&list, &alone);
    if (strchr(inside, '/') != NULL || alone.topic == TOPIC_FRAME ||
        (!alone.named && *alone.body != '\0' && alone.ordinal == 0 && strpbrk(inside, " 0") == NULL)) {
        memcpy(heading->other_unit, inside, sizeof inside);
    }
}

lab_heading lab_heading_read(const char *text)
{
    lab_heading heading = {.axis = -1};
    char rest[MOST_BYTES];
    snprintf(rest, sizeof rest, "%s", text);
    lab_narrow_wide_letters(rest);
    take_run(rest, &heading);
    if (!take_unit(rest, &heading)) {
        heading.topic = TOPIC_OTHER;
        return heading;
    }
    if (heading.unit == NULL) {
        take_other_unit(rest, &heading);
    }
    /* A unit such as "px/frame" must not lend its words. */
    if (strchr(heading.other_unit, '/') != NULL || strstr(heading.other_unit, "frame") != NULL) {
        char *unit = strstr(rest, heading.other_unit);
        blank(unit, unit + strlen(heading.other_unit));
    }
    lab_words list = lab_words_of(rest);
    heading.of_errors = speaks_of_errors(&list);
    if (heading.of_errors || is_formula(&list, rest)) {
        heading.topic = TOPIC_OTHER;
        return heading;
    }
    heading.topic = heading.unit == NULL ? topic_of_label(&list, rest) : TOPIC_NONE;
    if (heading.topic != TOPIC_NONE) {
        heading.of_bounces =
            lab_word_in(list.word[0], BOUNCES) || lab_word_in(list.word[list.count - 1], BOUNCES);
        heading.named = true;
        return heading;
    }
    /* TrackMate's time. */
    if (strncmp(rest, "POSITION_T", strlen("POSITION_T")) == 0) {
        *list.word[0] = '\0';
    }
    take_meaning(&list, &heading);
    if (heading.topic == TOPIC_NONE) {
        heading.topic =
            heading.unit == NULL && heading.of_bounces ? TOPIC_BOUNCE : lab_topic_of_unit(heading.unit);
    }
    /* "Drop" and "Rebound" need no other word. */
    if (heading.topic == TOPIC_NONE && heading.phase != PHASE_NONE &&
        lab_has_word(lab_span_of(text), "|drop|rebound|")) {
        heading.topic = TOPIC_HEIGHT;
    }
    return heading;
}

lab_heading lab_heading_in(lab_span cell)
{
    return lab_heading_read(lab_shown(cell).text);
}

/* ---- Topics and bodies ---- */

bool lab_topic_is_measured(lab_topic topic)
{
    return topic != TOPIC_NONE && topic <= TOPIC_BOUNCE;
}

bool lab_topic_is_clock(lab_topic topic)
{
    return topic == TOPIC_TIME || topic == TOPIC_FRAME;
}

bool lab_topic_is_length(lab_topic topic)
{
    return topic == TOPIC_POSITION || topic == TOPIC_HEIGHT;
}

bool lab_headings_share_body(const lab_heading *a, const lab_heading *b)
{
    return strcmp(a->body, b->body) == 0;
}

bool lab_heading_fits_both(const lab_heading *heading)
{
    return lab_word_in(heading->body, BOTH);
}
