/*
 * The form of a judge's answer, such as "YES\n{time}\n{letters}". It is parsed once, and then both
 * writes the answer and reads what a contestant printed.
 */
#ifndef MAZED_RENDER_TEMPLATE_H
#define MAZED_RENDER_TEMPLATE_H

#include "base/context.h"
#include "base/vec.h"

enum { MAX_TEMPLATE = 1000 /* bytes */ };

/* In the order of their names in the table. */
enum field_name {
    FIELD_TIME,
    FIELD_CELLS,
    FIELD_LETTERS,
    FIELD_ROW,
    FIELD_COL,
    FIELD_DISTANCES,
    FIELD_GRID,
    FIELD_REGIONS,
    FIELD_LARGEST,
    FIELD_AREA,
    FIELD_COUNT,
    FIELD_NONE = FIELD_COUNT,
};

extern const char *const field_names[FIELD_COUNT];

/* Sets of fields, with a bit for each. */
enum {
    POSITION_FIELDS = 1 << FIELD_ROW | 1 << FIELD_COL,
    ROUTE_FIELDS = 1 << FIELD_LETTERS | POSITION_FIELDS,
    WALK_FIELDS = 1 << FIELD_TIME | 1 << FIELD_CELLS | ROUTE_FIELDS,
    PLANE_FIELDS = 1 << FIELD_TIME | 1 << FIELD_CELLS,
    TABLE_FIELDS = 1 << FIELD_DISTANCES | 1 << FIELD_GRID,
    REGION_FIELDS = 1 << FIELD_REGIONS | 1 << FIELD_LARGEST | 1 << FIELD_AREA,
    REPEATED_FIELDS = POSITION_FIELDS | 1 << FIELD_AREA,
};

/* Some text, and the field after it if there is one. */
struct piece {
    struct slice text;
    enum field_name field;
};

struct template_line {
    VEC_OF(struct piece);
    bool is_repeated; /* for each position of the route, or each region */
};

/* All zeros is one that is not given. */
struct answer_template {
    VEC_OF(struct template_line);
    unsigned fields;
    struct slice text;
    struct slice stray; /* the first that is written like a field, but is none */
};

/* {case} becomes text, unless the number is 0. The result is in the context's arena, and does not
 * point into `text`. */
bool template_parse(struct context *context, struct slice text, int case_number,
                    struct answer_template *pattern);

/* How an answer is printed. Without templates it is one number, which is -1 if there is no route.
 */
struct print_form {
    struct answer_template usual;
    struct answer_template otherwise; /* if there is no route, or floor stays without ink */
    int base;                         /* of rows and columns */
};

static inline bool print_form_is_given(const struct print_form *form)
{
    return form->usual.count || form->otherwise.count;
}

/* It has no fields. */
static inline struct slice print_form_no_route(const struct print_form *form)
{
    return form->otherwise.count ? form->otherwise.text : slice_of("-1");
}

#endif
