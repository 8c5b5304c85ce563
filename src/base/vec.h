/* Growing arrays in an arena. All zeros is an empty one. */
#ifndef MAZED_BASE_VEC_H
#define MAZED_BASE_VEC_H

#include "base/arena.h"

/* The members of one: `struct cells { VEC_OF(struct cell); };`. */
#define VEC_OF(type)                                                                               \
    type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot stand in parentheses */      \
    size_t count;                                                                                  \
    size_t capacity

/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers */
#define VEC_ITEM_SIZE(vec) (sizeof *(vec)->items)

/* Makes room for `extra` more items, which may move them all. False if the arena refuses. */
#define VEC_RESERVE(arena, vec, extra)                                                             \
    ((vec)->capacity - (vec)->count >= (extra) ||                                                  \
     vec_enlarge(arena, &(vec)->items, VEC_ITEM_SIZE(vec), (vec)->count, extra, &(vec)->capacity))

/* Appends the last argument. False if the arena refuses. */
#define VEC_PUSH(arena, vec, ...)                                                                  \
    (VEC_RESERVE(arena, vec, 1) && ((vec)->items[(vec)->count++] = (__VA_ARGS__), true))

/* For VEC_RESERVE. `items` is the address of that member. */
bool vec_enlarge(struct arena *arena, void *items, size_t item_size, size_t count, size_t extra,
                 size_t *capacity);

#endif
