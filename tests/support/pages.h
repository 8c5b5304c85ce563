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
    double slant;  /* how much further away the top is than the middle */
    double shadow; /* how much darker the right edge is */
    struct colour ink;
    struct colour paper;
    struct colour spots[2]; /* at the start and the goal */
    enum blemish {
        BLEMISH_NONE,
        BLEMISH_PALE_WALLS, /* some of the inner ones */
        BLEMISH_RULING,     /* of squared paper */
        BLEMISH_SCRIBBLE,   /* a thin coloured line across it all */
        BLEMISH_HAIRLINE,   /* close round the maze */
        BLEMISH_DESK,       /* dark and patterned, and close round the maze */
        BLEMISH_TWIN,       /* the same maze again, below it */
        BLEMISH_ARROW,      /* that runs out of the goal's opening, to a block */
        BLEMISH_CARD,       /* the desk begins at the outer wall */
        BLEMISH_NUMBERS,    /* a stroke in the middle of each room */
        BLEMISH_RULE,       /* along two sides, a corridor away */
    } blemish;
    int32_t spot_size; /* in percent of a corridor, if it is not 0 */
    bool has_title;
    bool has_border;
    bool has_spots; /* or else it has openings */
};

/* Its longer side has about `side` pixels. */
struct page random_page(struct context *context, struct random *random, int32_t side);

/* A labyrinth of so many rooms, with an opening at each end, in black on white. It has no lengths.
 */
struct page plan_page(struct context *context, struct random *random, int32_t rows, int32_t cols);

/* A square one with black dots for its ends, on a desk. */
struct page page_on_desk(struct context *context, struct random *random, int32_t rooms,
                         int32_t pitch);

/* The query that gives its ends, so many rows further down. It is valid until the next call. */
const char *page_ends(const struct page *page, int32_t rows_down);

/* The pixel in the middle of a cell of the plan, if the page is upright. */
struct cell page_pixel_of(const struct page *page, struct cell cell);

/* The cell of the plan that a pixel shows, which may lie outside it. */
struct cell page_cell_at(const struct page *page, struct cell pixel);

void page_write_ppm(const struct page *page, struct buffer *out);

#endif
