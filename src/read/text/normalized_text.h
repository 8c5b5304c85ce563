/* Step 2 of reading, normalise: a copy of the text with one byte a character and LF line ends. */
#ifndef MAZED_READ_TEXT_NORMALIZED_TEXT_H
#define MAZED_READ_TEXT_NORMALIZED_TEXT_H

#include "read/symbol_table.h"

struct plain {
    struct work *work;
    const struct legend *legend;
    struct slice source;
    struct slice text; /* in the legend's codes; scratch memory */
};

/* Refuses binary data. */
bool plain_make(struct work *work, const struct legend *legend, struct slice source,
                struct plain *plain);

/* Consumes one line and returns it without its end. A Markdown fence reads as an empty line. */
struct slice plain_take_line(const struct plain *plain, struct slice *rest);

/* Consumes lines from the end of *rest, and returns the first that is not blank, or absent. */
struct slice plain_take_last_line(const struct plain *plain, struct slice *rest);

/* `line` without the separators at its ends. */
struct slice plain_trim(const struct plain *plain, struct slice line);

/* These look up what `at`, a pointer into the text, was in the source. They take linear time. */
struct place plain_place(const struct plain *plain, const char *at);
struct excerpt plain_character(const struct plain *plain, const char *at);
struct excerpt plain_rest_of_line(const struct plain *plain, const char *at);

/* Warns that lines of prose were skipped, from `first` on. */
void plain_warn_skipped(const struct plain *plain, const char *first);

#endif
