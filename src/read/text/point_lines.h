/* Whether the lines of a text are a list of points, and which of them are not points. */
#ifndef MAZED_READ_TEXT_POINT_LINES_H
#define MAZED_READ_TEXT_POINT_LINES_H

#include "read/text/normalized_text.h"

/* Each pointer is NULL if there is no such line. */
struct point_lines {
    size_t pairs;
    size_t bare_pairs;         /* alone on their lines, without brackets */
    struct optional_int count; /* a number alone above the pairs */
    struct optional_int time;  /* one below them */
    bool starts_with_bare_pair;
    int64_t first[2];
    const char *first_data;
    const char *first_prose;
    const char *flaw;        /* the first line that does not belong */
    bool has_large_number;   /* one that is neither 0 nor 1 */
    bool could_be_row;       /* "1 5" over "10100", or the like */
    bool has_doubtful_title; /* such as "A,B", which could be a row of markers */
    bool has_maze_row;
};

/* False if `text` is rather a maze. */
bool point_lines_find(const struct normalized_text *input, struct slice text,
                      struct point_lines *lines);

/* Consume "x y" or "x,y", and "(x,y)". */
bool take_pair(struct slice *rest, int64_t pair[2]);
bool take_bracketed_pair(struct slice *rest, int64_t pair[2]);

#endif
