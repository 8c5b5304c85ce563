/* The walls of a test for an ordinary maze problem. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_PATTERN_H
#define MAZED_JUDGE_FROM_SAMPLE_PATTERN_H

#include "base/random.h"
#include "maze/box.h"

enum pattern {
    PATTERN_OPEN,
    PATTERN_ROCKS,
    PATTERN_ISLANDS,
    PATTERN_TREE,
    PATTERN_LOOPS,
    PATTERN_PLAZAS, /* a tree whose routes have ties between any two directions */
    PATTERN_SERPENTINE,
};

/* Lays floor within a box of a grid that is all wall. The labyrinths have walls of this
 * thickness or more. In them and in the serpentine, the box's corners are joined. */
bool pattern_draw(struct context *context, struct random *random, enum pattern pattern,
                  int32_t thickness, struct box box, struct grid *grid);

#endif
