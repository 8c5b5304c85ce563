/* A setter's own problem, as the source code that describes it to a stand-alone program. */
#ifndef MAZED_JUDGE_EXPORT_FORM_SOURCE_H
#define MAZED_JUDGE_EXPORT_FORM_SOURCE_H

#include "base/buffer.h"
#include "judge/from_sample/test_form.h"

/* The body of describe_problem in judge/standalone/sample_problem.h. */
void form_source_write(const struct test_form *form, struct buffer *out);

#endif
