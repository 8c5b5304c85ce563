/*
 * A picture of one byte a pixel. Every paint has a light colour for floor and a dark one for wall,
 * and a pixel stays what it is.
 */
#ifndef MAZED_RENDER_PNG_CANVAS_H
#define MAZED_RENDER_PNG_CANVAS_H

#include "render/overlays.h"

enum { SHADE_COUNT = 8, BAND_COUNT = 32, SIZE_PAINTS = 4, OVERLAY_PAINTS = 32 };

enum paint {
    PAINT_NONE,
    PAINT_GLOW,
    PAINT_START,
    PAINT_GOAL,
    PAINT_WAIT,
    PAINT_FAULT,
    PAINT_LAYER_END,
    PAINT_ROUTE,                             /* one for each size of the body */
    PAINT_SHADE = PAINT_ROUTE + SIZE_PAINTS, /* from light weights to heavy ones */
    PAINT_BAND = PAINT_SHADE + SHADE_COUNT,  /* from early ink to late */
    PAINT_OVERLAY = PAINT_BAND + BAND_COUNT,
    PAINT_COUNT = PAINT_OVERLAY + OVERLAY_PAINTS,
};

struct canvas {
    struct context *context;
    int32_t rows;
    int32_t cols;
    uint8_t *pixels;                             /* twice the paint, plus 1 for wall */
    const char *overlay_colours[OVERLAY_PAINTS]; /* of those that are used */
};

/* All floor, in scratch memory. */
bool canvas_create(struct context *context, int32_t rows, int32_t cols, struct canvas *canvas);

/* The paint of a colour that an overlay has. Past the last, they share that. */
enum paint canvas_paint_of(struct canvas *canvas, const char *colour);

/* These take any box, and keep to the canvas. */
void canvas_wall(struct canvas *canvas, struct box box);
void canvas_paint(struct canvas *canvas, struct box box, enum paint paint);

/* A ring, or with an inner radius of 0 a disc. */
void canvas_ring(struct canvas *canvas, struct cell centre, int32_t inner, int32_t outer,
                 enum paint paint);

/* It reaches `stroke` pixels to either side. Its dashes and gaps are `dash` long, unless that is 0.
 */
void canvas_line(struct canvas *canvas, struct cell from, struct cell to, int32_t stroke,
                 int32_t dash, enum paint paint);

/* One that fits in a square, which reaches `radius` pixels from the centre. */
void canvas_diamond(struct canvas *canvas, struct cell centre, int32_t radius, enum paint paint);
void canvas_arrow(struct canvas *canvas, struct cell centre, int32_t radius,
                  enum direction direction, enum paint paint);

static inline uint8_t *canvas_pixel(const struct canvas *canvas, struct cell at)
{
    return &canvas->pixels[(size_t)at.row * (size_t)canvas->cols + (size_t)at.col];
}

static inline bool canvas_is_floor(const struct canvas *canvas, struct cell at)
{
    return at.row >= 0 && at.row < canvas->rows && at.col >= 0 && at.col < canvas->cols &&
           *canvas_pixel(canvas, at) % 2 == 0;
}

#endif
