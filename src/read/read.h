/* From bytes to a maze or to points. Nothing outside read/ learns which format they were in. */
#ifndef MAZED_READ_READ_H
#define MAZED_READ_READ_H

#include "maze/maze.h"
#include "maze/point.h"
#include "read/text/number_names.h"
#include "rules/rule.h"
#include "wire/json_read.h"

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

/* The options that list symbols. A later one wins, so a wall or floor is never a marker. */
enum symbol_list {
    LIST_MARKER,
    LIST_START,
    LIST_GOAL,
    LIST_WALL,
    LIST_FLOOR,
    LIST_FEATURES, /* from here on, one for each kind that the rules in force have */
    LIST_COUNT = LIST_FEATURES + MAX_RULES
};

/* What lies round the maze in a picture, or in text whose floor is blank. The first two are in the
 * order of the option's words. */
enum outside { OUTSIDE_WALL, OUTSIDE_FLOOR, OUTSIDE_AS_SEEN };

/* Which cells pairs name, in place of rows. */
enum listed { LISTED_NONE, LISTED_WALL, LISTED_FLOOR };

/* The first few cells that options name as ends. A picture is read so that they lie in its maze. */
struct given_ends {
    size_t count;
    struct cell items[8];
};

/* What the options say about the input. */
struct read_options {
    struct slice lists[LIST_COUNT];                      /* each may be absent */
    struct feature features[LIST_COUNT - LIST_FEATURES]; /* what those lists stand for */
    int feature_list_count;
    enum symbol_list start_list; /* the one that advice names for a start */
    bool start_is_given;
    bool goal_is_given;
    bool has_no_markers;    /* unless they are listed */
    bool plus_may_be_space; /* in floor, as a URL has them both */
    struct number_names numbers;
    struct symbol_costs costs;
    bool weighted;
    struct optional_int side; /* of a square, for a file that does not state its size */
    struct optional_int layers;
    enum listed listed;
    bool has_sides; /* each cell is then a room, whose bits from the lowest are these walls */
    enum direction sides[DIRECTION_COUNT];
    struct given_ends ends;
    bool wants_rooms; /* of a picture, in place of its pixels */
    struct optional_int threshold;
    struct optional_int invert;
    enum outside outside;
    bool keeps_image; /* of a picture, to be drawn on */
    bool keeps_source_layout;
    bool keeps_spans; /* in that */
    bool accepts_points;
    struct optional_int time; /* of points, which then need no header */
    bool may_have_lost_breaks;
    int64_t lines_above; /* of the file, if the text is one case of it */
};

/* What the numbers above and below the data say, beside the size. */
struct stated_numbers {
    struct optional_int k; /* these are named, labelled, or below the data */
    struct optional_int time;
    struct optional_int second; /* the b of "a b" above a square, which need not be its width */
    struct optional_int third;  /* the c of "a b c" */
    struct optional_int named[NUMBER_NAME_COUNT];
    bool is_width_first;
    struct place header_place;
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
    struct feature_map *features; /* NULL unless the options list some */
    int32_t layers;               /* of one height, into which the rows fall */
    struct stated_numbers stated;
    char walls[3]; /* the first two symbols in each role, but those that are given a cost */
    char floors[3];
    struct excerpt assumed_wall;       /* in a maze of 0 and one other number, that number */
    const struct landmarks *landmarks; /* of a picture */
    char spared[2]; /* a usual marker of each end that floor= would else have made wall */
    bool has_blank_floor;
    bool is_open_board;    /* as the file has nothing but its numbers */
    bool cannot_be_marked; /* the format has no markers */
    bool could_be_points;  /* also set when the input is refused */
};

static inline bool has_markers(const struct parsed_input *parsed)
{
    return parsed->starts.cells.count || parsed->goals.cells.count;
}

/* Records that the numbers at `place` have no known meaning. Always false. */
bool refuse_numbers(struct report *report, struct place place);

/* One of the two is given. */
struct document {
    struct slice text;
    const struct json *array;
};

/* Whether the first bytes name a format. Such a file must not be decoded as text. */
bool read_has_signature(struct slice bytes);

/* False if the document might be read otherwise, had these ends been given. */
bool read_suits_ends(struct context *context, const struct parsed_input *parsed,
                     const struct given_ends *ends);

/* The result is in the context's arena, and does not point into the document. */
bool read_document(struct context *context, const struct read_options *options,
                   struct document document, struct parsed_input *parsed);

#endif
