/* Marks for the text that people read, with gettext's names, so that xgettext finds it.
 *
 * A message is a whole sentence or label. Names and numbers go in by printf's placeholders, and nothing else
 * does: other languages put words in another order, and have other plurals. */
#ifndef CAROM_MESSAGE_H
#define CAROM_MESSAGE_H

/* A message as it is shown. */
#define _(message) (message)
/* Marks a message in a table. Whatever shows it passes it through _() first. */
#define N_(message) message
/* A short message with several meanings, such as "Track". The context tells a translator which. */
#define C_(context, message) (message)
/* The form of a message that goes with a count. */
#define ngettext(one, many, count) ((count) == 1 ? (one) : (many))

#endif
