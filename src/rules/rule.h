/*
 * A rule is what a problem adds to walls and floor, and this is all that others know of one. The
 * search, the replay, the reader, the pictures and the maker of tests ask its row.
 *
 * This folder goes into stand-alone checkers as it is. So it keeps to what C11 and C++14 share, and
 * takes memory and time only from the context that it is given.
 */
#ifndef MAZED_RULES_RULE_H
#define MAZED_RULES_RULE_H

#include "base/slice.h"
#include "maze/grid.h"

enum { MAX_RULES = 8, MAX_FEATURE_KINDS = 2, FEATURE_CODES = 256, MAX_RULE_PAIRS = 16 };

struct board;
struct rule_setting;

/* What a walker has gathered and used up. It begins as zeros. */
struct load {
    uint32_t carried; /* walkers that differ in this are searched apart */
    uint32_t spent;   /* having spent more, no sooner, is never better */
};

struct position {
    struct cell cell;
    int64_t time;
    struct load load;
};

struct move {
    struct cell offset;
    bool changes_layer;
};

struct step {
    struct position from;
    struct move move;
    struct cell landing;
    struct position to; /* on that cell, unless a rule moves the walker on */
    bool hits_wall;
    const struct rule *refused_by; /* NULL if walls or the edge make it illegal */
};

/* An arrow's direction is the position of its symbol. */
enum figure { FIGURE_CELL, FIGURE_DIAMOND, FIGURE_RING, FIGURE_ARROW };

/* How pictures show something. */
struct look {
    const char *legend; /* NULL if there is no such thing */
    const char *glyphs; /* one for each position, unless the symbol itself will do */
    const char *colour; /* as #rrggbb; NULL if each position has its own */
    enum figure figure;
};

/* What a list of symbols must be like if each has a meaning of its own. Else it is all zeros. */
struct symbol_order {
    int least;
    int most;
    bool has_twins;       /* each symbol stands on two cells, or on none */
    const char *relation; /* to the next kind's symbol at the same position, or NULL */
};

/* Cells that mean something to a rule. An option lists their symbols. */
struct feature_kind {
    const char *option;
    const char *plural; /* under which `echo` lists the cells, or NULL */
    struct symbol_order order;
    struct look look;
};

/* What a symbol stands for. */
struct feature {
    const struct rule *rule; /* NULL if it is none */
    int kind;
    int position; /* in its list */
    const char *symbol;
    size_t cell_count;
};

/* clang-format off */
#define NO_LOOK {NULL, NULL, NULL, FIGURE_CELL}
#define NO_FEATURES {NULL, NULL, {0, 0, false, NULL}, NO_LOOK}
#define NO_EFFECT {NO_LOOK, false, NULL}
/* clang-format on */

/* What a rule does to the maze in the course of a walk. */
struct effect {
    struct look look;
    bool follows_route; /* then a cell shows it only once the route is there */

    /* From when a cell shows it, or NEVER. */
    int64_t (*since)(const struct board *board, const struct rule_setting *setting, size_t index);
};

/* Each may be NULL. */
struct behaviour {
    /* Once for a board, in the order of the table. */
    bool (*prepare)(struct context *context, struct board *board, struct rule_setting *setting);

    /* The only move from one of its features. */
    struct move (*leave)(const struct feature *feature);

    /* Changes or refuses a step onto one of its features, onto a wall, or near the rim of a layer.
     * It may be asked about others too. */
    bool (*enter)(const struct board *board, const struct rule_setting *setting, struct step *step);

    /* Whether a walker may arrive on a cell then. If not, it may not at any later time. */
    bool (*admits)(const struct rule_setting *setting, size_t index, int64_t time);
};

enum rule_trait {
    RULE_OPENS_WALLS = 1 << 0, /* a route may pass through as many wall cells as its number says */
    RULE_PURSUES = 1 << 1,     /* its features cut off a walker who is not nearer to the goal */
    RULE_SETS_MOVES = 1 << 2,  /* in place of the four or eight */
    RULE_STACKS_ROWS = 1 << 3, /* it changes which cells are neighbours, for other rules too */
    RULE_TRANSPORTS = 1 << 4,  /* a step may end far from where it lands */
    RULE_JUMPS = RULE_SETS_MOVES | RULE_STACKS_ROWS, /* either has steps that no letters spell */
};

struct rule {
    const char *option;
    unsigned traits;
    struct behaviour does;
    struct feature_kind features[MAX_FEATURE_KINDS];
    struct effect effect;
    const char *refusal[2]; /* why it makes a step illegal, in English and Chinese */
    const char *hindrance;  /* why it can leave no route where the walls leave one, or NULL */
    const char *slip;       /* the name of a usual way to get it wrong, which tests must defeat */

    /* For a statement, in both languages. An option's name in braces stands for its value. */
    const char *statement[2];
};

/* A rule that is in force. */
struct rule_setting {
    const struct rule *rule;

    /* What its options give: a number, pairs, or texts. */
    int64_t number;
    struct cells pairs;
    struct slice texts[MAX_FEATURE_KINDS];

    bool slips;     /* it is to be got wrong in that way */
    void *prepared; /* the rule's own */
};

struct feature_map {
    uint8_t *codes; /* of each cell, row by row; 0 for all but features */
    size_t count;   /* of those */
    struct feature of_code[FEATURE_CODES];
};

struct rule_set {
    const struct feature_map *features; /* NULL if no rule has any */
    int count;
    struct rule_setting of[MAX_RULES]; /* in the order of the table */
};

/* A rule's options are those of its features, or else the one with its name. Then comes NULL. */
static inline const char *rule_option(const struct rule *rule, int kind)
{
    if (kind == 0)
        return rule->option;
    return kind < MAX_FEATURE_KINDS ? rule->features[kind].option : NULL;
}

static inline const struct feature_kind *kind_of_feature(const struct feature *feature)
{
    return &feature->rule->features[feature->kind];
}

/* The first with one of those traits, or NULL. The set may be NULL too. */
static inline const struct rule_setting *rule_set_find(const struct rule_set *rules,
                                                       unsigned traits)
{
    for (int i = 0; rules && i < rules->count; i++)
        if (rules->of[i].rule->traits & traits)
            return &rules->of[i];
    return NULL;
}

/* How many wall cells a route may pass through. */
static inline int64_t rule_set_wall_allowance(const struct rule_set *rules)
{
    const struct rule_setting *setting = rule_set_find(rules, RULE_OPENS_WALLS);
    return setting ? setting->number : 0;
}

#endif
