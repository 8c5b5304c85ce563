/* The numbers above a maze: how they are written, and what they mean. */
#ifndef MAZED_READ_TEXT_SIZE_HEADER_H
#define MAZED_READ_TEXT_SIZE_HEADER_H

#include "read/text/normalized_text.h"

enum { ANY_SIZE = -1, MAX_HEADER_NUMBERS = 3 };

/* All zeros is "no header". */
struct size_header {
    const char *at; /* where it begins */
    int count;      /* of numbers without a label */
    int lines;      /* that hold such numbers */
    int64_t numbers[MAX_HEADER_NUMBERS];
    struct optional_int n; /* labelled, as in "n=9 k=5" */
    struct optional_int k;
    bool is_rows_cols; /* the format says so, and no number may be added */
    bool is_named;     /* the request says so. Either number may then be ANY_SIZE */
    bool is_swapped;   /* the file has the width first */
    bool overfull;     /* there are more numbers than any known header has */
};

/* If `line` holds only numbers, with or without labels, adds them and returns true. */
bool header_add_line(struct size_header *header, struct slice line);

/* Consumes the header at the start of text whose line breaks are gone. */
void header_take_prefix(struct size_header *header, struct slice *rest);

/* The number of rows that it states, or -1. */
int64_t header_rows(const struct size_header *header);

bool header_fits(const struct size_header *header, int64_t rows, int64_t cols);

/* Notes what a header that fits `grid` says beside its size. */
void header_state(const struct size_header *header, const struct grid *grid,
                  struct stated_numbers *stated);

/* Exchanges its first two numbers if it fits only with the width first. */
bool header_swap_if_fits(struct size_header *header, int64_t rows, int64_t cols);

#define BETWEEN_NUMBERS " \t,;()"

/* How many numbers a line has, if that is all it has and there are at most `most`; else 0. */
int numbers_of_line(struct slice line, int64_t *values, int most);

/* Records that it does not fit. Always false. */
bool header_refuse(const struct normalized_text *input, const struct size_header *header,
                   int64_t rows, int64_t cols);

#endif
