/* What the numbers in a file are, if the request says so. */
#ifndef MAZED_READ_TEXT_NUMBER_NAMES_H
#define MAZED_READ_TEXT_NUMBER_NAMES_H

#include "base/context.h"

enum number_name {
    NUMBER_N,
    NUMBER_ROWS,
    NUMBER_COLS,
    NUMBER_LAYERS,
    NUMBER_K,
    NUMBER_BREAKS,
    NUMBER_START_ROW,
    NUMBER_START_COL,
    NUMBER_GOAL_ROW,
    NUMBER_GOAL_COL,
    NUMBER_TIME, /* from here on, a list of points may have them too */
    NUMBER_COUNT,
    NUMBER_SKIP,
    NUMBER_NONE,
    NUMBER_NAME_COUNT,
};

/* Ends in NULL. */
extern const char *const number_words[NUMBER_NAME_COUNT + 1];

enum { MAX_NAMED_NUMBERS = 16 };

struct number_names {
    bool are_given;
    int count;
    enum number_name of[MAX_NAMED_NUMBERS];
    unsigned set; /* a bit for each name */
    int base;     /* of the coordinates */
};

/* From the indices of at most MAX_NAMED_NUMBERS words. Refuses a list that contradicts itself. */
bool number_names_init(struct context *context, const int64_t *words, size_t count,
                       struct number_names *names);

static inline bool number_is_named(const struct number_names *names, enum number_name name)
{
    return names->set >> name & 1;
}

/* Where a name stands, or -1. */
static inline int number_position(const struct number_names *names, enum number_name name)
{
    int position = names->count - 1;
    while (position >= 0 && names->of[position] != name)
        position--;
    return position;
}

/* Listed pairs then have the column first too. */
static inline bool number_names_have_cols_first(const struct number_names *names)
{
    return number_is_named(names, NUMBER_COLS) &&
           number_position(names, NUMBER_COLS) < number_position(names, NUMBER_ROWS);
}

static inline bool number_names_need_maze(const struct number_names *names)
{
    return names->set & ((1U << NUMBER_TIME) - 1);
}

#endif
