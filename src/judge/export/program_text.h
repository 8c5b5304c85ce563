/*
 * Writes a program of judge/standalone as one file, which is what judges take.
 *
 * Each header that it includes goes in once, and then the C file of that name. A line that ends in
 * a comment of just @NAME is marked, and what it assigns can be replaced, or the comment itself if
 * it stands alone.
 */
#ifndef MAZED_JUDGE_EXPORT_PROGRAM_TEXT_H
#define MAZED_JUDGE_EXPORT_PROGRAM_TEXT_H

#include "base/buffer.h"

/* One that scripts/embed has compiled in, as it stands. Absent if there is none of that name. */
struct slice standalone_file(const char *name);

/* Begins the value of a mark in a list of them. The caller then adds its text. */
void mark_begin(struct buffer *values, const char *mark);

/* The names end in NULL. Marks without a value stay as they are. */
void program_write(const char *const *names, struct buffer *values, struct buffer *out);

#endif
