/* Pictures for a page: static SVG without script or style sheets, so that any page may show it. */
#ifndef MAZED_CODEC_SVG_H
#define MAZED_CODEC_SVG_H

#include "codec/picture.h"

void svg_draw_walk(const struct picture *picture, struct buffer *out);
void svg_draw_stain(const struct picture *picture, struct buffer *out);
void svg_draw_plane(const struct picture *picture, struct buffer *out);

#endif
