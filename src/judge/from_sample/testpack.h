/* The tests for a setter's own problem. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_TESTPACK_H
#define MAZED_JUDGE_FROM_SAMPLE_TESTPACK_H

#include "judge/from_sample/trial.h"

/* Fills an empty set: with the sample, and then the others from the smallest on. It warns of what
 * it finds no room for, and may then hold fewer tests than were ordered. */
bool testpack_for_sample(const struct sample_order *order, struct test_set *set);

#endif
