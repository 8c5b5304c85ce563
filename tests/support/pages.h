/* A labyrinth as people have it: on a page with a title and a border, tilted, and in a shadow. */
#ifndef MAZED_TESTS_PAGES_H
#define MAZED_TESTS_PAGES_H

#include "base/buffer.h"
#include "base/random.h"
#include "raster/image.h"

/* Lengths are in pixels. */
struct page {
    struct grid plan;  /* with a row and a column for each wall and each room */
    struct cell start; /* a room of the plan */
    struct cell goal;
    int32_t wall;
    int32_t pitch; /* from one wall to the next */
    int32_t margin;
    double tilt;   /* in radians */
    double shadow; /* how much darker the right edge is */
    struct colour ink;
    struct colour paper;
    enum blemish {
        BLEMISH_NONE,
        BLEMISH_PALE_WALLS, /* some of the inner ones */
        BLEMISH_RULING,     /* of squared paper */
        BLEMISH_SCRIBBLE,   /* a thin coloured line across it all */
        BLEMISH_HAIRLINE,   /* close round the maze */
    } blemish;
    bool has_title;
    bool has_border;
    bool has_spots; /* or else it has openings */
};

/* Its longer side has about `side` pixels. */
struct page random_page(struct context *context, struct random *random, int32_t side);

/* The cell of the plan that a pixel shows, which may lie outside it. */
struct cell page_cell_at(const struct page *page, struct cell pixel);

void page_write_ppm(const struct page *page, struct buffer *out);

#endif
