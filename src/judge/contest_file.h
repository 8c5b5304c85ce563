/* The exact file format of the contest: "n k", then n rows of + and *, each line ending in LF. */
#ifndef MAZED_JUDGE_CONTEST_FILE_H
#define MAZED_JUDGE_CONTEST_FILE_H

#include "solve/ink.h"
#include "solve/walk.h"

/* Accepts a file only if it is exact and within the contest's bounds, the body fits at the start,
 * and the goal can be reached. It shares no code with the kind reader, on purpose. */
bool contest_validate(struct context *context, struct slice text);

/* `walk` must be a contest's. */
bool contest_write(struct arena *arena, const struct walk_query *walk, struct slice *text);

/* The same two for the plane: "count time", then "x y" on each line. They use `points` and `time`.
 */
bool contest_validate_plane(struct context *context, struct slice text, struct ink_query *ink);
bool contest_write_plane(struct arena *arena, const struct ink_query *ink, struct slice *text);

#endif
