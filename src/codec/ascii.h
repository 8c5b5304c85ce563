/* Pictures for a terminal. */
#ifndef MAZED_CODEC_ASCII_H
#define MAZED_CODEC_ASCII_H

#include "codec/picture.h"

bool ascii_draw(struct work *work, const struct picture *picture, struct buffer *out);

#endif
