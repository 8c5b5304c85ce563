/* What batches and the checker command need of the check operation. */
#ifndef MAZED_API_OPS_CHECK_H
#define MAZED_API_OPS_CHECK_H

#include "api/input.h"
#include "judge/feedback.h"

struct audience check_audience(const struct options *options);

/* Of a check that has run. After a file of cases, the ruling's pointers are no longer valid. */
const struct ruling *check_ruling(const void *state);
const char *check_detail(const void *state);

/* `mistakes` has a bit for each. */
void json_put_mistakes(struct buffer *out, const char *name, unsigned mistakes,
                       enum language language);

#endif
