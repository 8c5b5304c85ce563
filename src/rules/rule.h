/*
 * A rule is what a problem adds to walls and floor, and this is all that others know of one. The
 * search, the replay, the reader, the pictures and the maker of tests ask its row.
 *
 * This folder goes into stand-alone checkers as it is. So it keeps to what C11 and C++14 share, and
 * takes memory and time only from the context that it is given.
 */
#ifndef MAZED_RULES_RULE_H
#define MAZED_RULES_RULE_H

#include "maze/grid.h"

enum { MAX_RULES = 8, MAX_FEATURE_KINDS = 2, FEATURE_CODES = 256 };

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

struct step {
    struct position from;
    struct cell landing;
    struct position to; /* on that cell, unless a rule moves the walker on */
    bool hits_wall;
    const struct rule *refused_by; /* NULL if walls or the edge make it illegal */
};

struct move {
    struct cell offset;
    bool changes_layer;
};

/* How pictures show something. */
struct look {
    const char *legend; /* NULL if there is no such thing */
    char glyph;
    const char *colour; /* as #rrggbb */
};

/* Cells that mean something to a rule. An option lists their symbols. */
struct feature_kind {
    const char *option;
    const char *plural; /* under which `echo` lists the cells */
    struct look look;
};

#define NO_FEATURES                                                                                \
    {                                                                                              \
        NULL, NULL,                                                                                \
        {                                                                                          \
            NULL, 0, NULL                                                                          \
        }                                                                                          \
    }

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

    /* Changes or refuses a step onto a feature or a wall. It may be asked about others too. */
    bool (*enter)(const struct board *board, const struct rule_setting *setting, struct step *step);

    /* Whether a walker may arrive on a cell then. If not, it may not at any later time. */
    bool (*admits)(const struct rule_setting *setting, size_t index, int64_t time);
};

enum rule_trait {
    RULE_OPENS_WALLS = 1 << 0, /* a route may pass through as many wall cells as its number says */
    RULE_PURSUES = 1 << 1,     /* its features cut off a walker who is not nearer to the goal */
    RULE_HAS_SLIP = 1 << 2,    /* it knows the usual way to get it wrong, which tests must defeat */
};

struct rule {
    const char *option;
    unsigned traits;
    struct behaviour does;
    struct feature_kind features[MAX_FEATURE_KINDS];
    struct effect effect;
    const char *refusal[2]; /* why it makes a step illegal, in English and Chinese */
    const char *hindrance;  /* why it can leave no route where the walls leave one, or NULL */
};

/* A rule that is in force. */
struct rule_setting {
    const struct rule *rule;
    int64_t number; /* of its option, if that is one */
    bool slips;     /* it is to be got wrong */
    void *prepared; /* the rule's own */
};

/* What a symbol stands for. */
struct feature {
    const struct rule *rule; /* NULL if it is none */
    int kind;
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

/* The first with that trait, or NULL. The set may be NULL too. */
static inline const struct rule_setting *rule_set_find(const struct rule_set *rules,
                                                       enum rule_trait trait)
{
    for (int i = 0; rules && i < rules->count; i++)
        if (rules->of[i].rule->traits & (unsigned)trait)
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
