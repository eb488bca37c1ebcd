/* The system's own text engine and fonts, for what the compiled-in font cannot show: Pango, DirectWrite, or
 * in a page the browser's (packaging/web/text.js).
 *
 * A text is one line of sound UTF-8. It runs left to right, unless it has Unicode's marks that say otherwise.
 * Sizes and places are in pixels. */
#ifndef CAROM_SYSTEM_TEXT_H
#define CAROM_SYSTEM_TEXT_H

#include <carom/base.h>

typedef struct system_text system_text;

/* `language` is a tag such as "zh-CN", or "" for the system's. NULL if there is no engine, as under Node. */
system_text *system_text_open(const char *language);
void system_text_close(system_text *engine);

int system_text_measure(system_text *engine, const char *text, int size, bool bold);
/* How far from the line's left end the caret stands when `place` bytes come before it. */
int system_text_caret(system_text *engine, const char *text, int size, bool bold, size_t place);
/* Paints coverage on `ink`, which starts as zeros and whose width is a multiple of 4. */
void system_text_paint(system_text *engine, const char *text, int size, bool bold, uint8_t *ink, int width,
                       int height, int left, int baseline);
/* Sets starts[n] if a new line may start at byte n, or with `clusters` if a letter with all its marks does.
 * There is an entry for each byte and one for the end, and they start as false. */
void system_text_breaks(system_text *engine, const char *text, bool clusters, bool *starts);

#endif
