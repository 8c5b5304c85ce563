/* Pictures for a page: static SVG without script or style sheets, so that any page may show it. */
#ifndef MAZED_RENDER_SVG_SVG_H
#define MAZED_RENDER_SVG_SVG_H

#include "render/picture.h"

void svg_draw_walk(struct context *context, const struct picture *picture, struct buffer *out);
void svg_draw_ink(struct context *context, const struct picture *picture, struct buffer *out);
void svg_draw_plane(struct context *context, const struct picture *picture, struct buffer *out);

#endif
