/* Text as a judge compares it: word by word, with any amount of white space between. */
#ifndef MAZED_JUDGE_WORDS_H
#define MAZED_JUDGE_WORDS_H

#include "base/context.h"

/* Past the deadline, their results mean nothing. */

/* Each consumes what it names from the start of *rest, and tells if there was any. */
bool take_spaces(struct context *context, struct slice *rest);
bool take_word(struct context *context, struct slice *rest, struct slice *word);

/* Without a byte order mark and the blanks that it begins with. */
struct slice words_begin(struct context *context, struct slice text);

size_t words_count(struct context *context, struct slice text);

/* Consumes these words, if *rest begins with them all. */
bool words_take(struct context *context, struct slice words, struct slice *rest);

bool words_equal(struct context *context, struct slice a, struct slice b);

#endif
