/* Contest mazes from a seed. Every one has room at the start and a way to the goal.
 *
 * A recipe gives the same maze in every release, so a kind is never changed: a better generator is
 * a new kind.
 */
#ifndef MAZED_JUDGE_GENERATE_H
#define MAZED_JUDGE_GENERATE_H

#include "solve/ink.h"
#include "solve/walk.h"

enum maze_kind {
    KIND_OPEN,
    KIND_SCATTER,
    KIND_ROOMS,
    KIND_LABYRINTH,
    KIND_SERPENTINE,
    KIND_GATES,
    KIND_COUNT
};

/* Ends in NULL. */
extern const char *const maze_kind_names[KIND_COUNT + 1];

enum { MAX_GENERATED_N = 4096 };

struct recipe {
    enum maze_kind kind;
    int32_t n; /* from CONTEST_MIN_N to MAX_GENERATED_N */
    int64_t k; /* has no effect on the walls */
    uint64_t seed;
};

/* The maze is put in `arena`. */
bool generate_walk(struct context *context, struct arena *arena, const struct recipe *recipe,
                   struct walk_query *walk);

/* Sources on the plane, in `arena`. They lie so close that their ink meets. */
bool generate_plane(struct arena *arena, int32_t count, int32_t time, uint64_t seed,
                    struct ink_query *ink);

#endif
