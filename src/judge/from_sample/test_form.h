/*
 * The one description of a setter's problem: how its tests are written, and what they promise. The
 * tests, the statement, the validator and the checker all follow it.
 *
 * It goes into stand-alone programs as rules/ does, and so do test_file.c and test_case.c.
 */
#ifndef MAZED_JUDGE_FROM_SAMPLE_TEST_FORM_H
#define MAZED_JUDGE_FROM_SAMPLE_TEST_FORM_H

#include "read/text/number_names.h"
#include "rules/rule.h"

enum { MAX_SYMBOLS = 255 };

enum case_style { CASE_ALONE, CASES_COUNTED, CASES_TO_THE_END };

/* What follows the numbers of a case. The last three have a wall and a floor for symbols. */
enum body { BODY_CELLS, BODY_ROOMS, BODY_NONE, BODY_WALL_PAIRS, BODY_FLOOR_PAIRS };

/* How a file tells where an end is. */
enum end_style { END_NONE, END_CORNER, END_FIXED, END_MARKER, END_NUMBERS, END_EDGE };

struct end_form {
    enum end_style style;
    struct cell cell; /* if it is fixed */
};

enum part { PART_WALL, PART_FLOOR, PART_START, PART_GOAL, PART_PURSUER, PART_FEATURE, PART_COUNT };

struct symbol {
    const char *text;
    enum part part;
    uint32_t ticks;
    unsigned open_sides; /* of a room */

    /* Of a pursuer or another feature. */
    const struct rule *rule;
    int kind;
    int position;
};

struct form_rule {
    const struct rule *rule;
    int64_t number;
    enum number_name named; /* if each case has the number; else NUMBER_NONE */
    int pair_count;
    struct cell pairs[MAX_RULE_PAIRS];
};

/* The places where empty lines may stand. */
enum gap { GAP_AFTER_COUNT, GAP_OF_CASES, GAP_OF_LAYERS, GAP_BEFORE_ENDING, GAP_COUNT };

/* Lines as the sample has them. In a test, other numbers take the places of theirs. */
struct frames {
    struct slice above;
    struct slice below;
    struct slice pair;
    struct slice ending; /* with the size of 0 */
    int gaps[GAP_COUNT];
};

enum measure {
    MEASURE_LAYERS,
    MEASURE_ROWS, /* of one layer */
    MEASURE_COLS,
    MEASURE_TIME, /* -1 if the ink has no end */
    MEASURE_BREAKS,
    MEASURE_PAIRS,
    MEASURE_STARTS, /* these three count symbols, and are in the order of their parts */
    MEASURE_GOALS,
    MEASURE_PURSUERS,
    MEASURE_CASES, /* of a whole test */
    MEASURE_COUNT
};

struct range {
    int64_t least;
    int64_t most;
};

/* What a problem may promise that no test has. */
enum oddity {
    HAS_NO_ROUTE = 1 << 0, /* or ink would never fill it */
    HAS_OPEN_EDGE = 1 << 1,
    IS_TRIVIAL = 1 << 2,
    HAS_END_ON_WALL = 1 << 3,
    REPEATS_PAIR = 1 << 4,
};

struct test_form {
    /* How a test is written. */
    enum case_style case_style;
    struct number_names numbers;
    int numbers_above;
    enum body body;
    int symbol_count;
    struct symbol symbols[MAX_SYMBOLS];
    const char *separator;
    const char *line_end;
    struct frames frames;
    bool is_loose; /* the sample's own blanks are irregular, so only words are compared */

    /* What it promises. */
    struct range limits[MEASURE_COUNT];
    unsigned oddities; /* that it may have */

    /* The problem. */
    bool is_ink;
    bool counts_regions;
    struct end_form start;
    struct end_form goal;
    bool start_is_exit;
    enum diagonal diagonal;
    int rule_count;
    struct form_rule rules[MAX_RULES];

    /* The output. The templates are as the options give them, or absent. */
    struct slice print;
    struct slice print_else;
    bool wants_fewest_turns;
    bool accepts_any_route;
};

static inline bool form_has_rows(const struct test_form *form)
{
    return form->body <= BODY_ROOMS;
}

static inline bool form_names(const struct test_form *form, enum number_name name)
{
    return number_is_named(&form->numbers, name);
}

/* Whether a number gives the rows, or the columns. */
static inline bool form_names_side(const struct test_form *form, enum number_name side)
{
    return form_names(form, side) || form_names(form, NUMBER_N);
}

static inline enum measure measure_of_part(enum part part)
{
    return (enum measure)((int)MEASURE_STARTS + (int)part - (int)PART_START);
}

#endif
