/* The symbols and numbers of a maze: each has a one-byte code, and options give codes a role. */
#ifndef MAZED_READ_CELLS_SYMBOL_TABLE_H
#define MAZED_READ_CELLS_SYMBOL_TABLE_H

#include "read/read.h"

#define USUAL_START_MARKERS "SAsa"
#define USUAL_GOAL_MARKERS "EGBFegbf"

/* In a smaller maze nearly all cells are on the edge, so that it tells nothing. */
enum { LEAST_WALLED_SIDE = 4 };

enum role { ROLE_NONE, ROLE_WALL, ROLE_FLOOR, ROLE_START, ROLE_GOAL };

/* ASCII is its own code. Wider symbols, and numbers that are no digit, get theirs as they are met.
 */
enum {
    CODE_BLOCK = 0x80,
    CODE_BARRED = 0xfc, /* a weight below 0, or one that is not finite */
    CODE_HEAVY,         /* a weight above 9 */
    CODE_OTHER,         /* a symbol or number for which no code was left */
    CODE_BROKEN,
    CODE_COUNT,
};

const char *list_option(const struct read_options *options, enum symbol_list list);
enum role list_role(enum symbol_list list);

/* A long title must leave codes for the strokes of a drawing, and for numbers. */
enum { FULL_BLOCK = 0x2588, MAX_MET_SYMBOLS = 80, MAX_VALUE_RANGES = 16 };

/* It may hold more numbers than there are codes, so each is listed when it is met. */
struct value_range {
    double low;
    double high;
    enum symbol_list list;
    uint8_t spare_code; /* for all those that find no code left */
};

struct symbol_table {
    const struct read_options *options;
    uint8_t roles[CODE_COUNT];     /* of the markers, and of what options or the format settle */
    bool listed[CODE_COUNT];       /* named by an option, or seen to be a wall; never a separator */
    uint8_t features[CODE_COUNT];  /* the list that makes it one, or 0 */
    uint8_t positions[CODE_COUNT]; /* in that list */
    int list_sizes[LIST_COUNT];
    uint32_t costs[CODE_COUNT]; /* in ticks; 0 for a symbol that costs as usual */
    uint8_t water;              /* the code of a wall that is water on its map, or 0 */
    bool settled;               /* the usual wall and floor symbols do not apply */
    bool has_values;            /* the lists name numbers, and not their characters */
    bool lists_long_numbers;    /* a list has a number of more than one character */
    bool bars_heavy;            /* a weight above 9 is wall unless it is listed */
    enum role others;           /* the role of all else, if only walls or only floor are listed */
    bool merges_values;         /* several share a spare code */
    struct clash {
        enum symbol_list list; /* that contradicts an earlier one or itself, or 0 */
        uint8_t code;
        uint8_t earlier_feature; /* its list, or 0 */
    } clash;
    int range_count;
    struct value_range ranges[MAX_VALUE_RANGES];
    size_t listed_wide_count; /* the block, and those of options. Others follow as they are met */
    size_t wide_count;
    uint32_t wide[CODE_BARRED - CODE_BLOCK]; /* 0 for a number */
    double numbers[CODE_BARRED - CODE_BLOCK];
};

/* Gives `code` the role of a list, and the next position in it. */
void symbol_table_list(struct symbol_table *table, uint8_t code, enum symbol_list list);

/* The same for one of a range. A range of wall or floor leaves out the markers that are listed. */
void symbol_table_list_among(struct symbol_table *table, uint8_t code, enum symbol_list list);

/* Gives `role` to those of the ASCII `symbols` that no option lists. */
void symbol_table_assign(struct symbol_table *table, const char *symbols, enum role role);

/* Maps full-width forms and special spaces to ASCII, and invisible characters to 0. */
uint32_t fold_character(uint32_t character);

static inline bool is_box_drawing(uint32_t character)
{
    return character >= 0x2500 && character <= 0x257f;
}

/* Whether a cell is a number. Among costs, one that is missing is nan. */
bool cell_is_number(const struct symbol_table *table, struct slice cell, double *number);

/* The code of a folded character, of a number, and of a cell in UTF-8 that should be either. */
uint8_t code_of_character(struct symbol_table *table, uint32_t character);
uint8_t code_of_number(struct symbol_table *table, double number);
uint8_t code_of_spelling(struct symbol_table *table, struct slice text);

/* For a number in a list. CODE_OTHER if no code is left. */
uint8_t code_of_listed_number(struct symbol_table *table, double number);

/* False if there is no room for it. Its spare code is filled in. */
bool symbol_table_add_range(struct symbol_table *table, struct value_range range);

static inline bool is_number_code(const struct symbol_table *table, int code)
{
    return is_digit((char)code) ||
           (code >= CODE_BLOCK && code < CODE_BLOCK + (int)table->wide_count &&
            !table->wide[code - CODE_BLOCK]);
}

/* CODE_OTHER for all wide symbols that are not listed. */
static inline uint8_t coarse_code(const struct symbol_table *table, char code)
{
    const bool is_met =
        (uint8_t)code >= CODE_BLOCK + table->listed_wide_count && (uint8_t)code != CODE_BROKEN;
    return is_met ? CODE_OTHER : (uint8_t)code;
}

/* The character or the number that a code stands for. */
struct excerpt symbol_text(const struct symbol_table *table, int code);

bool symbol_is_printable(const struct symbol_table *table, uint8_t code);

/* Wall or floor, for the symbols that are one of them when no option says otherwise. */
enum role usual_role(uint8_t code);

/* By the options, else by custom. */
enum role symbol_role(const struct symbol_table *table, uint8_t code);

static inline bool is_listed_marker(const struct symbol_table *table, char code)
{
    return table->listed[(uint8_t)code] &&
           (table->roles[(uint8_t)code] > ROLE_FLOOR || table->features[(uint8_t)code]);
}

/* Whether each of its symbols has a meaning of its own. */
static inline bool list_is_ordered(const struct read_options *options, enum symbol_list list)
{
    return list >= LIST_FEATURES &&
           kind_of_feature(&options->features[list - LIST_FEATURES])->order.most;
}

static inline bool is_separator(const struct symbol_table *table, char c)
{
    return (c == ' ' || c == '\t' || c == ',' || c == ';') && !table->listed[(uint8_t)c];
}

#endif
