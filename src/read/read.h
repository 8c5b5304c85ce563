/* What goes into reading a maze or a list of points, and what comes out, whatever the format. */
#ifndef MAZED_READ_READ_H
#define MAZED_READ_READ_H

#include "base/place.h"
#include "base/utf8.h"
#include "maze/maze.h"
#include "maze/point.h"
#include "read/text/number_names.h"

/* A number that a file may or may not state. It has not been checked against any range. */
struct optional_int {
    bool is_set;
    int64_t value;
};

struct symbol_cost {
    uint32_t character;
    uint32_t ticks;
};

struct symbol_costs {
    VEC_OF(struct symbol_cost);
};

/* What the options say about the input. */
struct read_options {
    struct slice wall; /* each of these five may be absent */
    struct slice floor;
    struct slice marker;
    struct slice start_marker;
    struct slice goal_marker;
    bool plus_may_be_space; /* in floor, as a URL has them both */
    struct number_names numbers;
    struct symbol_costs costs;
    bool weighted;
    struct optional_int threshold;
    bool invert;
    bool has_sources; /* in place of a start, so advice names marker */
    bool accepts_points;
    struct optional_int time; /* a first pair of numbers with another time is a point */
    bool may_have_lost_breaks;
};

/* What the numbers above and below the data say. */
struct stated_numbers {
    struct optional_int k;
    struct optional_int time;
    struct optional_int ticks; /* the c of "a b c": k to a walker, and the time to ink */
    enum {
        K_CERTAIN,
        K_GUESSED, /* the header is read as giving k, but the maze is not like the contest's */
        K_OR_COLS, /* "rows cols" fits as well */
    } k_doubt;
    bool is_width_first;
    struct place header_place; /* known with K_OR_COLS */
    struct place footer_place; /* known if a number stands below a maze */
};

/* A symbol as it was written, and where. */
struct located_symbol {
    struct place place;
    struct excerpt text;
};

struct markers {
    struct cells cells; /* in reading order; it stops one past MAX_SOURCES */
    struct located_symbol second;
    bool are_coordinates; /* from the numbers in the file, and so perhaps not on floor */
};

struct parsed_input {
    struct points points;
    struct maze *maze; /* NULL if the input is points */
    struct markers starts;
    struct markers goals;
    struct stated_numbers stated;
    bool in_contest_symbols; /* no other wall or floor than * and + */
    bool in_dots_and_hashes;
    struct optional_int assumed_wall; /* in a maze of 0 and one other number, that number */
    bool is_on_page;                  /* a picture whose frame is mostly wall */
    bool has_plus;
    bool cannot_be_marked; /* the format has no markers */
};

static inline bool has_markers(const struct parsed_input *parsed)
{
    return parsed->starts.cells.count || parsed->goals.cells.count;
}

#endif
