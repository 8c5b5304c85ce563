#include "solve/prepared.h"

struct prepared *prepared_of(struct maze *maze)
{
    if (!maze->prepared)
        maze->prepared = arena_take_zeroed(maze->arena, 1, sizeof *maze->prepared);
    return maze->prepared;
}

void *borrow_zeros(struct context *context, struct maze *maze, size_t size)
{
    if (!maze->is_shared)
        return arena_take_zeroed(&context->scratch, size, 1);
    struct prepared *kept = prepared_of(maze);
    if (!kept)
        return NULL;
    if (size > kept->zeros_size) {
        /* The tile search asks for a little more or less, depending on its goal. */
        size += kept->zeros ? size / 2 : 0;
        kept->zeros = arena_take(maze->arena, size, 1);
        kept->zeros_size = kept->zeros ? size : 0;
        kept->zeros_are_clear = false;
    }
    if (!kept->zeros_are_clear && !context_fill(context, kept->zeros, 0, kept->zeros_size))
        return NULL;
    kept->zeros_are_clear = false;
    return kept->zeros;
}

void return_zeros(struct maze *maze)
{
    maze->prepared->zeros_are_clear = true;
}
