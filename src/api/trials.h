/* Tries the readings that the guesses of a request have noted, by running it again with each. */
#ifndef MAZED_API_TRIALS_H
#define MAZED_API_TRIALS_H

#include "api/operation.h"

enum { MAX_TRIALS = 8 };

/* A reading that has been seen to work. */
struct outcome {
    struct choice choice;
    char number[sizeof((struct problem *)NULL)->answer]; /* the answer without any template */
    bool has_route;
};

struct outcomes {
    size_t count;
    struct outcome items[MAX_TRIALS]; /* the likeliest first */
};

/* Fills in all but the reading, and solves the problem if that is not done. False unless it works:
 * its ends are two cells of floor, or it has sources. */
bool outcome_of(struct context *context, struct posed_problem posed, struct outcome *outcome);

bool outcomes_agree(const struct outcome *one, const struct outcome *other);

/* Whether a problem that works must be held against another reading of its doubts. */
bool doubts_are_open(const struct doubts *doubts, bool has_route);

/* Tries the doubts in the context's report. It never fails, but leaves out what it has no time or
 * memory for. */
void trials_run(struct context *context, const struct operation *operation,
                const struct input *input, struct outcomes *outcomes);

/* Gives the input the options of a reading, in place of its own of those names. */
bool input_take_reading(struct context *context, const struct reading *reading,
                        struct input *input);

#endif
