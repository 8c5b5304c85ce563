/* Pictures for a terminal. */
#ifndef MAZED_RENDER_ASCII_H
#define MAZED_RENDER_ASCII_H

#include "render/picture.h"

bool ascii_draw(struct context *context, const struct picture *picture, struct buffer *out);

#endif
