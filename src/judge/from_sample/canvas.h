/* A candidate while it is being drawn. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_CANVAS_H
#define MAZED_JUDGE_FROM_SAMPLE_CANVAS_H

#include "judge/from_sample/candidate.h"

enum { UNMARKED = MAX_SYMBOLS, PICKS = 100 };

struct canvas {
    struct context *context;
    struct random random;
    const struct sample *sample;
    const struct test_form *form;
    struct brief brief;
    struct test_case *test; /* its cells are UNMARKED until they get a symbol */
    struct maze *maze;
    struct box inner;      /* of the first layer: all but the fence, if there is one */
    struct rule_set moves; /* the rules that say where steps lead */
    struct cell start;
    struct cell goal; /* for ink, a cell that may be kept dry */
    struct cells sources;
    struct grid spared; /* floor that must stay floor */
};

/* A cell of that box in any layer. */
struct cell canvas_pick(struct canvas *canvas, struct box box);

/* Any of the symbols of that part. */
uint8_t canvas_pick_symbol(struct canvas *canvas, enum part part);

static inline uint8_t *canvas_cell(const struct canvas *canvas, struct cell cell)
{
    return &canvas->test->cells[grid_index(&canvas->maze->grid, cell)];
}

/* Ink on its floor, which knows of no features. */
struct ink_query canvas_ink(const struct canvas *canvas, struct cells sources);

/* When that ink arrives at each cell. */
bool canvas_spread(const struct canvas *canvas, struct cells sources, struct arrivals *arrivals);

/* Walls in a cell, in all layers that are so near, but for the floor that is spared. */
void canvas_wall_in(struct canvas *canvas, struct cell cell, int32_t thickness);

#endif
