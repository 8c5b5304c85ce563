/* An operation is three steps, with a plain struct of its own between them. HTTP, batches and the
 * command line all go through these.
 */
#ifndef MAZED_API_OPERATION_H
#define MAZED_API_OPERATION_H

#include "api/input.h"
#include "base/buffer.h"
#include "render/template.h"

/* The problem in an operation's state. */
struct posed_problem {
    struct problem *problem;
    const struct print_form *form; /* NULL if the operation is for contestants */
};

struct operation {
    const char *name;
    const char *summary;
    unsigned scope; /* of the options that it takes */
    unsigned
        formats; /* a bit for each enum format; the default is the first of ZIP, JSON and text */
    bool draws;  /* it offers every format of picture too */
    bool takes_body;
    bool body_is_optional; /* it then takes GET too, and its command reads only a file that is named
                            */
    bool is_reproducible;  /* its JSON has no timings, and any warnings are for it to write */
    bool is_for_contestants;          /* who may see its reply, so its choices tell no answer */
    bool keeps_body;                  /* until it has run */
    const struct operation *of_cases; /* takes its place for a file of cases; may be NULL */
    size_t state_size;                /* the state starts as zeros */

    /* Afterwards the state no longer points into the request's body, unless that is kept. */
    bool (*decode)(struct context *context, struct input *input, void *state);

    bool (*run)(struct context *context, void *state);

    /* Only if it reads a maze, and so may have other readings of that to try. */
    struct posed_problem (*pose)(void *state);

    /* For JSON it writes members, and the caller adds the warnings and timings. */
    bool (*render)(struct context *context, const void *state, enum format format,
                   struct buffer *out);

    /* In place of run and render, for work that writes its results as it goes. It keeps the body.
     */
    bool (*stream)(struct context *context, void *state, struct buffer *out);
};

extern const struct operation solve_operation;
extern const struct operation diffuse_operation;
extern const struct operation check_operation;
extern const struct operation batch_operation;
extern const struct operation generate_operation;
extern const struct operation pack_operation;
extern const struct operation checker_operation;
extern const struct operation validator_operation;
extern const struct operation statement_operation;

#endif
