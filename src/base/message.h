/* Marks for the text that people read, with gettext's names, so that xgettext finds it.
 *
 * A message is a whole sentence or label. Names and numbers go in by printf's placeholders, and nothing else
 * does: other languages put words in another order, and have other plurals. A place and a colon may come
 * before a message, and whole sentences may follow each other. Only the functions of formatted.h and fail.h
 * can fill in a translation. tools/check_messages.py checks this.
 *
 * A comment that starts with "TRANSLATORS:", just above a message, goes with it into the PO files. */
#ifndef CAROM_MESSAGE_H
#define CAROM_MESSAGE_H

#include <stdint.h>

/* These two may be called from any thread, and what they return lasts for ever. Without a translation it is
 * the English. The compiler checks a format that passes through them. */
__attribute__((format_arg(1))) const char *message_translate(const char *message);
__attribute__((format_arg(1), format_arg(2))) const char *message_for_count(const char *one, const char *many,
                                                                            uint64_t count);
/* For a text that is not in the source. It is the same pointer if there is no translation. */
const char *message_in_context(const char *context, const char *text);

/* A message as it is shown. NULL stays NULL. */
#define _(message) message_translate(message)
/* Marks a message in a static table. Whatever shows it passes it through _() first. */
#define N_(message) message
/* The same two for a short message with several meanings, such as "Track". The context says which. */
#define C_(context, message) _(NC_(context, message))
#define NC_(context, message) context "\004" message
/* The form of a message that goes with a count. */
#define ngettext(one, many, count) message_for_count(one, many, (uint64_t)(count))

#endif
