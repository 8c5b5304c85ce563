/* The exact file format of the contest: "n k", then n rows of + and *, each line ending in LF. */
#ifndef MAZED_JUDGE_CONTEST_FILE_H
#define MAZED_JUDGE_CONTEST_FILE_H

#include "solve/walk.h"

/* Accepts a file only if it is exact and within the contest's bounds, the body fits at the start,
 * and the goal can be reached. It shares no code with the kind reader, on purpose. */
bool contest_validate(struct context *context, struct slice text);

/* `walk` must be a contest's. */
bool contest_write(struct arena *arena, const struct walk_query *walk, struct slice *text);

#endif
