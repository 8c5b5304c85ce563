/* Decimal digits for paths and matrices, which hold millions of numbers: several times faster than
 * snprintf, which writes all others. */
#ifndef MAZED_RENDER_DIGITS_H
#define MAZED_RENDER_DIGITS_H

#include "base/buffer.h"
#include "base/numeral.h"

/* Writes at `to`, and returns the end. It may overwrite 8 bytes even for one digit. */
char *digits_write(char *to, int64_t value);

void digits_add(struct buffer *out, int64_t value);

#endif
