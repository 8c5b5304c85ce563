/* What a problem's tests promise: no more than its sample and its options show, or allow adds. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_PROMISES_H
#define MAZED_JUDGE_FROM_SAMPLE_PROMISES_H

#include "judge/from_sample/sample.h"

/* Sets the form's limits, widens its oddities, and says what the tests are to use. `shown` has the
 * range of each measure in the sample. */
bool promises_settle(struct context *context, const struct range *shown, struct sample *sample);

/* The least side of a test that is not meant to be thin. */
static inline int64_t form_least_side(const struct test_form *form)
{
    return form->oddities & HAS_OPEN_EDGE || form->body == BODY_ROOMS ? 2 : 3;
}

#endif
