/* One request from its bytes to its reply, with all the memory that it owns. It knows nothing of
 * HTTP or of threads, but may be handed from one thread to another.
 */
#ifndef MAZED_API_REQUEST_H
#define MAZED_API_REQUEST_H

#include "api/op_run.h"

struct request {
    struct account account;
    struct context context;

    /* The caller fills these in. The slices must live as long as the request. */
    bool has_body; /* even if that is empty */
    struct buffer body;
    struct slice content_type;
    struct slice query;
    struct fields flags; /* options that are already split; they rank with the query */

    struct op_run run;
    struct buffer reply; /* empty if the context's report holds an error */
};

/* A request must not move once it is set up. */
void request_init(struct request *request, struct budget *budget);

/* Starts the clock, when the whole request is there. */
void request_begin(struct request *request, const struct operation *operation, int64_t now);

/* Works until the request has a reply or an error. The reply is then all that it holds. */
void request_run(struct request *request);

/* Ends a request with the error in its report, or with that of its refused memory or its deadline.
 */
void request_fail(struct request *request);

void request_release(struct request *request);

#endif
