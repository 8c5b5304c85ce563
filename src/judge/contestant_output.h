/* What a contestant printed: a number, and perhaps a route. Any bytes may be in it. */
#ifndef MAZED_JUDGE_CONTESTANT_OUTPUT_H
#define MAZED_JUDGE_CONTESTANT_OUTPUT_H

#include "judge/sentences.h"
#include "maze/route.h"

struct contestant_output {
    enum sentence flaw;  /* if the output is malformed; then the rest means nothing */
    struct slice number; /* in its one canonical form, so that it can be compared as text */
    struct slice legs;   /* packed, with no two alike in a row; empty if there is no route */

    /* What only a template has. Then the number is its {time}, and may be absent. */
    struct slice cells;
    bool omits_waits;      /* the route is a list of positions */
    enum sentence misstep; /* if those are no route from the start */
};

/* Packs legs, and joins those that go the same way. It needs a byte for each that it is given. */
struct leg_writer {
    char *end;
    struct leg last; /* not packed yet */
};

static inline void leg_writer_add(struct leg_writer *writer, struct leg leg)
{
    if (leg.waits == writer->last.waits && (leg.waits || leg.direction == writer->last.direction))
        leg.count = MIN(leg.count + writer->last.count, MAX_LEG_COUNT);
    else
        writer->end = leg_pack(writer->end, writer->last);
    writer->last = leg;
}

static inline struct slice leg_writer_finish(struct leg_writer writer, const char *first)
{
    return (struct slice){first, (size_t)(leg_pack(writer.end, writer.last) - first)};
}

/* The leg that a letter stands for. False if it is none of U, D, L, R and W. */
bool leg_of_letter(char letter, struct leg *leg);

/* Consumes a whole number in its canonical form. Absent if there is none. */
struct slice take_whole_number(struct slice *rest);

/* What it may hold beside a whole number. */
struct output_syntax {
    bool has_decimals;
    bool has_route;
    bool has_diagonals; /* UL, UR, DL and DR are one step each */
};

/* False only if memory or time runs out. The result points into `output` and into the context's
 * arena. */
bool contestant_output_read(struct context *context, struct slice output,
                            struct output_syntax syntax, struct contestant_output *printed);

#endif
