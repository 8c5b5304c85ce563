/* A setter's own problem, as the constants of its stand-alone checker. */
#ifndef MAZED_JUDGE_EXPORT_CHECKER_SETTINGS_H
#define MAZED_JUDGE_EXPORT_CHECKER_SETTINGS_H

#include "judge/from_sample/sample.h"

/* Adds the values of the marks in judge/standalone/sample_checker.c. */
void checker_settings_write(const struct sample *sample, struct buffer *values);

#endif
