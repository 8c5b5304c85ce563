/* The parts of a maze, in a panel of an SVG page. */
#ifndef MAZED_RENDER_SVG_MAZE_H
#define MAZED_RENDER_SVG_MAZE_H

#include "render/svg/page.h"

/* Fills the cells of the page's maze that pass a test. */
typedef bool cell_test(const void *criterion, struct cell cell);
void fill_cells(const struct page *page, const char *colour, cell_test *passes,
                const void *criterion);

/* In units. */
void draw_weights(const struct page *page, const struct maze *maze);
void draw_walls(const struct page *page, const struct maze *maze);
void draw_route(const struct page *page, struct segment_iter segments, const char *const *colours);

/* In pixels. */
void draw_goals(const struct page *page);

/* Neither does anything if there is just one layer. The second is in units. */
void add_layer_key(struct page *page);
void draw_layer_ends(const struct page *page);

/* In units. */
void draw_dashes(const struct page *page, const char *colour, struct cell from, struct cell to);

#endif
