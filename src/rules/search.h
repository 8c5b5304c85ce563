/* The general search: the earliest arrivals on any board whose body has one size. */
#ifndef MAZED_RULES_SEARCH_H
#define MAZED_RULES_SEARCH_H

#include "maze/route.h"
#include "rules/board.h"

/* How many cells each region has. */
struct areas {
    VEC_OF(uint32_t);
};

struct board_query {
    struct cells starts;
    struct cells goals;
    int64_t until; /* no later arrival counts */
    bool goes_on;  /* past the first goal */
    bool wants_route;
    struct arrivals arrivals; /* filled in if they are there */

    /* If they are there, all floor that stays unreached becomes a start in turn, and is listed. */
    struct cells *seeds;
    struct areas *areas;
};

struct board_result {
    int64_t time; /* at the first goal, or NO_ROUTE */
    struct cell goal;
    struct route route; /* in the context's arena */
    uint64_t visits;    /* one for each cell that is reached, unless loads differ */
    int64_t last_time;  /* of the last of them */
};

/* One that reaches all that it can, and notes nothing. */
static inline struct board_query board_query_from(struct cells starts)
{
    const struct board_query query = {starts, {NULL, 0, 0}, NEVER, false,
                                      false,  {NULL, NULL}, NULL,  NULL};
    return query;
}

bool board_search(struct context *context, const struct board *board,
                  const struct board_query *query, struct board_result *result);

#endif
