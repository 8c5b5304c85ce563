/* Whether a solved candidate is the test that is wanted. */
#ifndef MAZED_JUDGE_OWN_PURPOSE_H
#define MAZED_JUDGE_OWN_PURPOSE_H

#include "judge/own/sketch.h"

bool purpose_test(struct context *context, const struct sample *sample, enum purpose purpose,
                  const struct problem *problem, bool *is_served);

#endif
