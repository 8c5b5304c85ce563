/*
 * Finds the start and the goals, for a maze of any format: from options, else from markers, else
 * from two openings in the outer wall or what else a picture shows, else in the corners.
 */
#ifndef MAZED_READ_ENDS_ENDS_H
#define MAZED_READ_ENDS_ENDS_H

#include "read/read.h"

/* What the options say. */
struct ends_query {
    const struct cell *start; /* or NULL */
    struct cells goals;
    const char *goals_option; /* that gave them; NULL if none did */
    bool escapes;
    bool start_is_exit;
    bool names_goal_marker;
    bool is_for_ink; /* it has sources for a start, and one goal at most */
    int32_t size;    /* the body's first */
};

struct ends {
    struct cell start;
    struct cells goals; /* empty only if there is no way to escape */
    bool are_assumed;   /* and a warning says so */
};

bool ends_find(struct context *context, const struct parsed_input *parsed,
               const struct ends_query *query, struct ends *ends);

/* Just the goals that options or markers give, which may be none. */
bool ends_find_stated_goals(struct context *context, const struct parsed_input *parsed,
                            const struct ends_query *query, struct cells *goals);

/* Refuses a cell from `option` that is outside the maze. `name` says what it is. */
bool end_check_inside(struct context *context, const struct parsed_input *parsed, const char *name,
                      const char *option, struct cell cell);

/* Refuses a start or source that is on a wall because its number was assumed to be one. */
bool end_check_digits(struct context *context, const struct parsed_input *parsed,
                      struct cell start);

#endif
