/* Whether a solved candidate is the test that is wanted. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_REQUIREMENT_H
#define MAZED_JUDGE_FROM_SAMPLE_REQUIREMENT_H

#include "judge/from_sample/candidate.h"

bool requirement_test(struct context *context, const struct sample *sample,
                      enum requirement requirement, const struct problem *problem, bool *is_met);

#endif
