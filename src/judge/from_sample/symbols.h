/* The symbols that tests may use: those of the sample, and those of options that it lacks. */
#ifndef MAZED_JUDGE_FROM_SAMPLE_SYMBOLS_H
#define MAZED_JUDGE_FROM_SAMPLE_SYMBOLS_H

#include "judge/from_sample/sample.h"

/* Adds those of one case. *flaw is set if they cannot be written again. */
bool symbols_note(struct context *keeper, const struct problem *problem, struct sample *sample,
                  const char **flaw);

/* After the last case. */
void symbols_settle(struct sample *sample);

#endif
