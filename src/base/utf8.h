/* UTF-8, and users' text made fit to stand in a message. */
#ifndef MAZED_BASE_UTF8_H
#define MAZED_BASE_UTF8_H

#include "base/slice.h"

/* What utf8_take gives for a byte that is not part of a valid character. */
#define UTF8_BROKEN UINT32_MAX

enum { UTF8_MAX_BYTES = 4 };

/* Whether a terminal would obey it, and not show it. */
static inline bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

/* Consumes one character, or one broken byte. *rest must not be empty. */
uint32_t utf8_take(struct slice *rest);

/* Writes one character at `to` and returns its end. */
char *utf8_write(char *to, uint32_t character);

/* `text` without its byte order mark, if it has one. */
struct slice utf8_skip_bom(struct slice text);

/* Valid UTF-8 without control characters, cut short. It is returned by value so that it can stand
 * among printf's arguments: `excerpt(name).text`. */
struct excerpt {
    char text[64];
};

struct excerpt excerpt(struct slice text);

#endif
