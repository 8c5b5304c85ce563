/* A canvas as a PNG. */
#ifndef MAZED_RENDER_PNG_ENCODE_H
#define MAZED_RENDER_PNG_ENCODE_H

#include "base/buffer.h"
#include "raster/image.h"
#include "render/png/canvas.h"

/* If there is a `background`, it has the canvas's size, and shows where there is no paint. */
bool canvas_encode(const struct canvas *canvas, const struct image *background, struct buffer *out);

#endif
