/* What one piece of a table's text means. Nothing here knows of the table around it.
 *
 *   cells.c       cuts text into lines and cells, without copying it
 *   values.c      reads a cell: a number with its unit, a time on a clock, a gap or a word
 *   words.c       splits a heading into plain words, however it was typed
 *   heading.c     finds in those what a column measures, of which body, and whether before or after
 *   subheading.c  adds what the cell above says, in a header of several rows */
#ifndef CAROM_LAB_CELLS_H
#define CAROM_LAB_CELLS_H

#include "text.h"
#include "unit.h"

/* ---- cells.c ---- */

/* A piece of a longer text. */
typedef struct {
    const char *start;
    size_t size;
} lab_span;

/* Takes the first line off `rest`, with any line ending. *number counts the lines that were taken. */
lab_span lab_take_line(lab_span *rest, size_t *number);
/* Fills in at most `room` cells, without their quotes and outer spaces, and returns how many there are. A
 * space as the separator stands for any run of spaces and tabs. */
size_t lab_split(lab_span line, char separator, lab_span *cells, size_t room);

/* East Asian keyboards type wide forms of ASCII, such as the brackets in "t（s）". This makes them plain. */
void lab_narrow_wide_letters(char *text);
lab_span lab_span_of(const char *text);
lab_span lab_trimmed(const char *start, const char *end);
text_excerpt lab_shown(lab_span text);
bool lab_same(lab_span a, lab_span b);
bool lab_begins(lab_span text, const char *with);
/* The text from its first digit on. */
lab_span lab_from_digit(lab_span text);
lab_span lab_without_brackets(lab_span cell);

static inline bool lab_is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Of ASCII. */
static inline bool lab_is_letter(char letter)
{
    return (letter | ' ') >= 'a' && (letter | ' ') <= 'z';
}

/* ---- words.c ---- */

enum {
    MOST_BYTES = 160,
    MOST_WORDS = 24,
    LONGEST_WORD = 24
};

typedef struct {
    char word[MOST_WORDS][LONGEST_WORD];
    size_t count;
} lab_words;

/* In lower case. "v1f" has three words, and "massA" two. The text is shorter than MOST_BYTES. */
lab_words lab_words_of(const char *text);

/* A list of words is in lower case, with each between bars: "|cart|puck|". */
bool lab_word_in(const char *word, const char *words);
/* Whether the text begins with one of the words, in any letter case. */
bool lab_starts_with_word(lab_span text, const char *words);
/* Whether it is one of them, and no more. */
bool lab_is_word(lab_span text, const char *words);
/* Whether one of them stands anywhere in it. */
bool lab_has_word(lab_span text, const char *words);

/* ---- values.c ---- */

typedef enum {
    CELL_EMPTY,
    CELL_GAP, /* NaN, a dash, #N/A and the like */
    CELL_NUMBER,
    CELL_TEXT
} lab_cell_kind;

typedef struct {
    lab_cell_kind kind;
    double value;
    const unit_def *unit; /* if the cell has its own */
    char mark;            /* the decimal mark, or 0 */
    bool may_be_grouped;  /* as 1,250 may */
    int decimals;         /* its last digit stands for 10 to the minus this */
    double period;        /* s after which a time such as 23:59:59.9 or 59:59.9 starts again; else 0 */
} lab_cell;

/* `decimal` is the mark that the file is seen to use, '?' if it uses both, or 0 if that cannot be told. */
lab_cell lab_read_cell(lab_span text, char decimal);

/* ---- heading.c ---- */

typedef enum {
    TOPIC_NONE,
    TOPIC_TIME,
    TOPIC_FRAME,
    TOPIC_INTERVAL,
    TOPIC_MASS,
    TOPIC_POSITION,
    TOPIC_HEIGHT,
    TOPIC_VELOCITY,
    TOPIC_BOUNCE, /* a bounce's number, time or height: the heading alone does not say */
    /* The rest are known, and hold no measurement that gives e. */
    TOPIC_TRIAL,  /* which trial a row is */
    TOPIC_BODY,   /* which body a row is of */
    TOPIC_CENTRE, /* the position of the centre of mass */
    TOPIC_OTHER
} lab_topic;

typedef enum {
    PHASE_NONE,
    PHASE_BEFORE,
    PHASE_AFTER
} lab_phase;

typedef struct {
    lab_topic topic;
    lab_phase phase;
    int axis;             /* 0 to 2, or -1 */
    bool of_bounces;      /* it speaks of a bounce, an event or a peak */
    bool in_turn;         /* of events or peaks, which follow one another where a "bounce" may be a repeat */
    bool named;           /* the topic comes from a word, and not from the unit alone */
    bool of_errors;       /* it speaks of uncertainties, and of nothing beside them */
    bool is_speed;        /* a velocity's size, without its direction */
    bool mean;            /* it speaks of an average */
    const unit_def *unit; /* or NULL */
    char other_unit[24];  /* a word in brackets that is not known, and may be a unit */
    char run[48];         /* such as "Data Set 1" or "Run #2" */
    char body[48];        /* the words that are left, which tell one body from another */
    int ordinal;          /* 1 if they have a 1 or an A, 2 for 2 or B, and so on; else 0 */
} lab_heading;

lab_heading lab_heading_read(const char *text);
lab_heading lab_heading_in(lab_span cell);
/* The heading of a column whose own is `own`, below a cell that spans it and others, such as "Before". */
lab_heading lab_heading_under(const char *above, lab_heading own);
/* The same where that cell is a body's name, whatever it may look like. */
lab_heading lab_heading_of_body(const char *name, lab_heading own);

lab_topic lab_topic_of_unit(const unit_def *unit);
/* Any topic fits NULL. */
bool lab_topic_fits_unit(lab_topic topic, const unit_def *unit);
/* Whether a column of it can help to find e. */
bool lab_topic_is_measured(lab_topic topic);
/* A time or a frame. */
bool lab_topic_is_clock(lab_topic topic);
/* A position or a height. */
bool lab_topic_is_length(lab_topic topic);
bool lab_headings_share_body(const lab_heading *a, const lab_heading *b);
/* Whether it names no body, or both, as "v", "v12" and "Combined velocity" do. */
bool lab_heading_fits_both(const lab_heading *heading);

#endif
