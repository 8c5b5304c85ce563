/* Memory for tests, and whole requests without a server. */
#ifndef MAZED_TESTS_FIXTURE_H
#define MAZED_TESTS_FIXTURE_H

#include "api/request.h"

/* The one work of a test program, emptied: what earlier calls returned is gone. */
struct context *fresh_context(void);

/* An empty buffer, for the caller to release. */
struct buffer new_buffer(void);

struct buffer read_file(const char *path);

/* A path under the top of the source tree. It is valid until the next call. */
const char *source_path(const char *relative);

bool utf8_valid(struct slice text);

/* Writes the rows in + and *, each with `line_end` after it. */
void add_rows(struct buffer *out, const struct grid *grid, const char *line_end);

/* Writes every byte as %XX. */
void add_percent_encoded(struct buffer *out, struct slice bytes);

struct question {
    const struct operation *operation;
    const char *query;
    const char *content_type;
    struct slice body;
};

/* Sets a request up, as far as the event loop does before it begins. */
void prepare_question(struct request *request, struct budget *budget,
                      const struct question *question);

/* Runs a request to its end, as a worker would. The caller releases it. */
void ask(struct request *request, struct budget *budget, const struct question *question);

#endif
