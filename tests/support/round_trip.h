/* For tests that write a maze in some format, and read it back. */
#ifndef MAZED_TESTS_ROUND_TRIP_H
#define MAZED_TESTS_ROUND_TRIP_H

#include "base/buffer.h"
#include "maze/maze.h"

enum { MAX_SIDE = 40 };

/* Scattered walls. It begins with floor and then wall, so that no format finds a header. */
struct grid random_grid(struct context *context, uint64_t seed);

/* It releases the file. */
const struct maze *read_back(struct context *context, struct buffer *file);

void expect_same(const struct grid *read, const struct grid *written, uint64_t seed);

#endif
