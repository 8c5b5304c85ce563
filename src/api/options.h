/* The options of all operations, in one table, and their values as a request gives them. */
#ifndef MAZED_API_OPTIONS_H
#define MAZED_API_OPTIONS_H

#include "read/read.h"
#include "render/json_result.h"
#include "render/output_formats.h"
#include "wire/json_read.h"
#include "wire/urlencoded.h"

/* Who takes an option. */
enum scope {
    FOR_SOLVE = 1 << 0,
    FOR_DIFFUSE = 1 << 1,
    FOR_CHECK = 1 << 2,
    FOR_BATCH = 1 << 3,
    FOR_GENERATE = 1 << 4,
    FOR_PACK = 1 << 5,
    FOR_ITEM = 1 << 6,    /* an item of a batch */
    FOR_WHOLE = 1 << 7,   /* a request that is no such item, and has a choice of formats */
    FOR_CHECKER = 1 << 8, /* the commands that print one file of a package */
    FOR_VALIDATOR = 1 << 9,
    FOR_STATEMENT = 1 << 10,
    FOR_SOLVERS = FOR_SOLVE | FOR_DIFFUSE,
    FOR_ALL = (1 << 11) - 1,
};

/* What an option fits, and what it does. */
enum trait {
    ON_CELLS = 1 << UNIT_CELL,
    ON_ROOMS = 1 << UNIT_ROOM,
    ON_PIXELS = 1 << UNIT_PIXEL,
    ON_PLANE = ON_PIXELS << 1,
    ON_MAZES = ON_CELLS | ON_ROOMS | ON_PIXELS,
    ON_TEXT = ON_CELLS | ON_ROOMS | ON_PLANE,
    ON_ALL = ON_MAZES | ON_PLANE,
    CHANGES_READING = ON_PLANE << 1, /* so an item that gives it does not share the batch's maze */
    OF_RULE = ON_PLANE << 2,         /* a row of rules/table.h names it */
};

enum option_id {
    OPTION_MAZE,
    OPTION_TEXT,
    OPTION_KIND,
    OPTION_N,
    OPTION_K,
    OPTION_SIZES,
    OPTION_DURATIONS,
    OPTION_START,
    OPTION_GOAL,
    OPTION_SOURCES,
    OPTION_TIME,
    OPTION_CHARSET,
    OPTION_WALL,
    OPTION_FLOOR,
    OPTION_MARKER,
    OPTION_START_MARKER,
    OPTION_GOAL_MARKER,
    OPTION_NUMBERS,
    OPTION_BASE,
    OPTION_CASES,
    OPTION_LISTED,
    OPTION_SIDES,
    OPTION_UNIT,
    OPTION_THRESHOLD,
    OPTION_INVERT,
    OPTION_OUTSIDE,
    OPTION_WEIGHTED,
    OPTION_COSTS,
    OPTION_DIAGONAL,
    OPTION_DIAGONAL_COST,
    OPTION_GOALS,
    OPTION_ESCAPE,
    OPTION_START_IS_EXIT,
    OPTION_CLOSEST,
    OPTION_PREFER,
    OPTION_FIRE,
    OPTION_BREAKS,
    OPTION_STEPS,
    OPTION_LAYERS,
    OPTION_PORTALS,
    OPTION_ARROWS,
    OPTION_KEYS,
    OPTION_DOORS,
    OPTION_REGIONS,
    OPTION_PRINT,
    OPTION_PRINT_ELSE,
    OPTION_PATH,
    OPTION_DISTANCES,
    OPTION_ECHO,
    OPTION_STRICT,
    OPTION_TASK,
    OPTION_OUTPUT,
    OPTION_ANSWER,
    OPTION_ACCEPT,
    OPTION_NEEDS_ROUTE,
    OPTION_HIDE_ANSWER,
    OPTION_LANG,
    OPTION_DIAGNOSE,
    OPTION_JUDGE,
    OPTION_ALLOW,
    OPTION_HARD,
    OPTION_TIME_LIMIT_MS,
    OPTION_ITEMS,
    OPTION_SCENARIO,
    OPTION_OP,
    OPTION_ID,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_FORMAT,
    OPTION_DEADLINE_MS,
    OPTION_ID_COUNT,
};

/* The values of op and of cases, in the order of their words in the table. */
enum op { OP_SOLVE, OP_DIFFUSE, OP_CHECK };
enum { CASES_COUNT, CASES_ALL };

enum option_type {
    TYPE_INTEGER,
    TYPE_DECIMAL,
    TYPE_BOOLEAN,
    TYPE_WORD,
    TYPE_WORDS,
    TYPE_STRING,
    TYPE_SYMBOLS,
    TYPE_CELL,
    TYPE_INTEGERS,
    TYPE_PAIRS,
    TYPE_COSTS,
    TYPE_DOCUMENT, /* a string or an array, which only a body can carry */
};

struct option_spec {
    const char *name;
    enum option_type type;
    unsigned scope;
    unsigned traits;
    int64_t min; /* of each integer in the value */
    int64_t max;
    const char *const *words; /* ends in NULL. Of pairs, they may stand in place of those */
    const char *example;
    const char *help;
};

extern const struct option_spec option_table[OPTION_ID_COUNT];

struct integers {
    VEC_OF(int64_t);
};

/* The member that fits the type is set, if the option is given; else all are zero. */
struct value {
    bool given;
    int64_t integer; /* also a boolean, or the index of a word */
    struct slice text;
    const struct json *array;
    union {
        struct integers integers; /* also a cell, or the indices of words */
        struct points pairs;
        struct symbol_costs costs;
        double decimal;
    };
};

struct options {
    unsigned scope;
    struct value of[OPTION_ID_COUNT];
};

/* The option of that name in any scope, or NULL. */
const struct option_spec *option_named(struct slice name);

bool option_lists_symbols(struct slice name);

/* Each takes the options of one place. A value that is already given stays. */
bool options_add_fields(struct context *context, const struct fields *fields,
                        struct options *options);
bool options_add_object(struct context *context, const struct json *object,
                        struct options *options);

/* Refuses the options that were given but are not in `scope`. */
bool options_narrow(struct context *context, unsigned scope, struct options *options);

/* The name of the first option that is given, is not just false, and lacks `trait`; else NULL. */
const char *options_find_unfit(const struct options *options, unsigned trait);

/* Lets the deadline_ms option, if it is given, bind the context. It counts from `began`. */
void options_apply_deadline(const struct options *options, int64_t began, struct context *context);

static inline bool options_give_start(const struct options *options)
{
    return options->of[OPTION_START].given || options->of[OPTION_SOURCES].given;
}

static inline bool options_give_goal(const struct options *options)
{
    const struct value *of = options->of;
    return of[OPTION_GOAL].given || of[OPTION_GOALS].given || of[OPTION_ESCAPE].integer;
}

static inline enum task options_task(const struct options *options)
{
    return (enum task)options->of[OPTION_TASK].integer;
}

static inline int64_t options_integer(const struct options *options, enum option_id id,
                                      int64_t otherwise)
{
    return options->of[id].given ? options->of[id].integer : otherwise;
}

#endif
