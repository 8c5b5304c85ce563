/* What the searches keep with a maze, from one query to the next. */
#ifndef MAZED_SOLVE_PREPARED_H
#define MAZED_SOLVE_PREPARED_H

#include "maze/maze.h"

struct prepared {
    struct jump_map *jump_maps;
    void *zeros;
    size_t zeros_size;
    bool zeros_are_clear;
};

/* Empty at first. NULL if memory is refused. */
struct prepared *prepared_of(struct maze *maze);

/* Memory full of zeros, or NULL. A shared maze lends its own, so that a short search on a large
 * maze is short. For any other it is scratch memory. */
void *borrow_zeros(struct context *context, struct maze *maze, size_t size);

/* Tells a shared maze that the borrower has cleared all that it wrote. */
void return_zeros(struct maze *maze);

#endif
