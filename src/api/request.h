/* One request from its bytes to its reply, with all the memory that it owns. It knows nothing of
 * HTTP or of threads, but may be handed from one thread to another.
 */
#ifndef MAZED_API_REQUEST_H
#define MAZED_API_REQUEST_H

#include "api/op_run.h"

struct call {
    struct account account;
    struct work work;

    /* The caller fills these in. The slices must live as long as the call. */
    struct buffer body;
    struct slice content_type;
    struct slice query;
    struct fields flags; /* options that are already split; they rank with the query */
    bool prefers_text;   /* the default format is text, where the operation has it */

    struct task task;
    struct buffer reply; /* empty if the work's report holds an error */
};

/* A call must not move once it is set up. */
void call_init(struct call *call, struct budget *budget);

/* Starts the clock, when the whole request is there. */
void call_begin(struct call *call, const struct operation *operation, int64_t now);

/* Works on the call, and returns true when it has a reply or an error. Only a batch needs more than
 * one step. By then the reply is the only memory that it holds, unless `keeps_state` is set. */
bool call_step(struct call *call, bool keeps_state);

/* Ends a call with the error in its report, or with that of its refused memory or its deadline. */
void call_fail(struct call *call);

const char *call_media_type(const struct call *call);

void call_release(struct call *call);

#endif
