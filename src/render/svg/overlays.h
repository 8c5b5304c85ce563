/* The overlays of a walk in SVG. `index` is that of one of the picture's routes. */
#ifndef MAZED_RENDER_SVG_OVERLAYS_H
#define MAZED_RENDER_SVG_OVERLAYS_H

#include "render/svg/page.h"

void add_overlay_keys(struct page *page);

/* Both are for a panel's pixels. The first lies under the route, and the second over it. */
void draw_overlays(const struct page *page, int index);
void draw_overlay_symbols(const struct page *page, int index);

#endif
