/* Mazes of the shapes that take different ways through the solvers, for tests and benchmarks. */
#ifndef MAZED_TESTS_SHAPES_H
#define MAZED_TESTS_SHAPES_H

#include "base/random.h"
#include "solve/walk.h"

struct canvas {
    struct context *context;
    struct random *random;
    struct grid grid; /* the maze's */
    struct maze *maze;
};

/* All floor. */
struct canvas canvas_new(struct context *context, struct random *random, int32_t rows,
                         int32_t cols);

/* Makes each cell floor, or wall, with this chance in a thousand. */
void canvas_sprinkle(struct canvas *canvas, int32_t per_mille, bool floor);

/* Corridors without loops. */
void canvas_labyrinth(struct canvas *canvas, int32_t lane);

/* One road to and fro, along the rows or along the columns. */
void canvas_serpentine(struct canvas *canvas, int32_t lane, bool vertical);

/* Square rooms with doors 1, 3 or 5 wide. */
void canvas_rooms(struct canvas *canvas, int32_t side);

struct cell random_cell(struct random *random, const struct grid *grid);

/* Any of those shapes, with sides up to `longest`, and any body, start and goal. */
struct walk_query random_walk(struct context *context, struct random *random, int32_t longest);

#endif
