/* Growing arrays in an arena. All zeros is an empty list. */
#ifndef MAZED_BASE_VEC_H
#define MAZED_BASE_VEC_H

#include "base/arena.h"

/* The members of a list: `struct cells { LIST_OF(struct cell); };`. */
#define LIST_OF(type)                                                                              \
    type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot stand in parentheses */      \
    size_t count;                                                                                  \
    size_t capacity

/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers */
#define LIST_ITEM_SIZE(list) (sizeof *(list)->items)

/* Makes room for `extra` more items, which may move them all. False if the arena refuses. */
#define LIST_RESERVE(arena, list, extra)                                                           \
    ((list)->capacity - (list)->count >= (extra) ||                                                \
     ((list)->items = list_enlarge(arena, (list)->items, LIST_ITEM_SIZE(list), (list)->count,      \
                                   extra, &(list)->capacity),                                      \
      (list)->capacity - (list)->count >= (extra)))

/* Appends the last argument. False if the arena refuses. */
#define LIST_PUSH(arena, list, ...)                                                                \
    (LIST_RESERVE(arena, list, 1) && ((list)->items[(list)->count++] = (__VA_ARGS__), true))

/* For LIST_RESERVE. If the arena refuses, it returns `items` and leaves *capacity alone. */
void *list_enlarge(struct arena *arena, void *items, size_t item_size, size_t count, size_t extra,
                   size_t *capacity);

#endif
