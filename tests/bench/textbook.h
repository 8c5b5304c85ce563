/* The yardstick: a careful breadth-first search in O(cells), as a strong contestant writes it. */
#ifndef MAZED_TESTS_TEXTBOOK_H
#define MAZED_TESTS_TEXTBOOK_H

#include "solve/walk.h"

/* `text` holds the walk's rows in + and *, each with a line feed. Its sizes must be 5, 3 and 1. */
int64_t textbook_solve(struct context *context, const struct walk_query *walk, const char *text);

#endif
