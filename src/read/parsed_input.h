/* What goes into reading a maze or a list of points, and what comes out.
 *
 * Text passes five steps, each in its own files:
 *
 *   unwrap      envelope, document      forms, multipart, UTF-16, JSON
 *   normalise   legend, plain           one byte a character, one kind of line end
 *   lay out     model, layout, rows     which lines are header or rows; from rows to a sheet of
 * cells classify    symbols                 which symbol is wall, floor or a marker pack bitpack
 * one bit a cell
 *
 * A clean file already is a sheet, so it skips the second and third.
 */
#ifndef MAZED_READ_PARSED_INPUT_H
#define MAZED_READ_PARSED_INPUT_H

#include "maze/grid.h"
#include "solve/plane/sweep.h"

/* What the options say about the input. */
struct read_options {
    struct slice wall; /* each of these three may be absent */
    struct slice floor;
    struct slice marker;
    bool for_solve;          /* else for diffuse */
    bool has_walker_options; /* k, sizes or durations is given */
    bool has_start;          /* start or sources is given, so that their markers are only floor */
    bool has_goal;           /* the same for the goal */
    bool has_time;           /* time is given */
    bool may_be_plane;       /* no option is given that only a maze has */
    bool may_have_lost_breaks;
};

/* A number that a file may or may not state. It has not been checked against any range. */
struct optional_int {
    bool is_set;
    int64_t value;
};

struct parsed_input {
    bool is_plane;
    struct points points;

    struct grid grid;
    struct cells starts; /* the markers that the hints leave in use */
    struct cells goals;
    bool has_markers;
    bool in_contest_symbols; /* no other wall or floor than * and + */
    bool in_dots_and_hashes;
    bool assumes_one_is_wall;

    struct optional_int k;
    struct optional_int time;
};

/* A rectangle of symbols, one byte a cell. */
struct sheet {
    const char *cells;
    const char *end; /* of the memory that may be read */
    size_t pitch;    /* bytes from one row to the next */
    int32_t rows;
    int32_t cols;
};

#endif
