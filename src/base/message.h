/* Marks for the text that people read, with gettext's names, so that xgettext finds it.
 *
 * A message is a whole sentence or label. Names and numbers go in by printf's placeholders, and nothing else
 * does: other languages put words in another order, and have other plurals. A place and a colon may come
 * before a message, and whole sentences may follow each other. tools/check_messages.py checks this. */
#ifndef CAROM_MESSAGE_H
#define CAROM_MESSAGE_H

/* A message as it is shown. The compiler checks a format that passes through here. */
__attribute__((format_arg(1))) static inline const char *_(const char *message)
{
    return message;
}

/* Marks a message in a static table. Whatever shows it passes it through _() first. */
#define N_(message) message
/* A short message with several meanings, such as "Track". The context tells a translator which. */
#define C_(context, message) _(message)
/* The form of a message that goes with a count. */
#define ngettext(one, many, count) _((count) == 1 ? (one) : (many))

#endif
