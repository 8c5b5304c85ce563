/* The text with one byte a character and no lone CR. Only text_take_line knows where a line ends.
 */
#ifndef MAZED_READ_TEXT_NORMALIZED_TEXT_H
#define MAZED_READ_TEXT_NORMALIZED_TEXT_H

#include "read/cells/symbol_table.h"

struct normalized_text {
    struct context *context;
    struct symbol_table *table;
    struct slice source;
    struct slice text; /* in the table's codes; the source itself, or scratch memory */
};

/* Refuses binary data. */
bool normalize_text(struct context *context, struct symbol_table *table, struct slice source,
                    struct normalized_text *input);

/* Consumes one line and returns it without its end. A Markdown fence reads as an empty line.
 *
 * It accounts for the work on the line, so a loop over lines need not. Past the deadline it
 * consumes all, which ends the loop. A loop within a line uses context_scans. */
struct slice text_take_line(const struct normalized_text *input, struct slice *rest);

/* Consumes lines from the end of *rest, and returns the first that is not blank, or absent. */
struct slice text_take_last_line(const struct normalized_text *input, struct slice *rest);

/* `line` without the separators at its ends. */
struct slice text_trim(const struct normalized_text *input, struct slice line);

/* These look up what `at`, a pointer into the text, was in the source. They take linear time. */
struct slice text_source_from(const struct normalized_text *input, const char *at);
struct place text_place(const struct normalized_text *input, const char *at);
struct located_symbol text_symbol(const struct normalized_text *input, struct slice cell);
struct excerpt text_rest_of_line(const struct normalized_text *input, const char *at);

/* For each byte of the text, and for its end: how many characters of the source stand before it. It
 * is in scratch memory, or NULL. */
int32_t *text_offsets(const struct normalized_text *input);

/* Warns that lines of prose were skipped, from `first` on. */
void text_warn_skipped(const struct normalized_text *input, const char *first);

/* Refuses a maze of `cells` that only the padding of short lines has made so large. */
bool text_check_padding(const struct normalized_text *input, size_t cells);

int64_t text_count_filled_lines(const struct normalized_text *input, struct slice text);

#endif
