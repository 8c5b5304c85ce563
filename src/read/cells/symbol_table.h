/* The symbols of a maze: each has a one-byte code, and each code a role. */
#ifndef MAZED_READ_CELLS_SYMBOL_TABLE_H
#define MAZED_READ_CELLS_SYMBOL_TABLE_H

#include "base/context.h"
#include "read/read.h"

#define USUAL_START_MARKERS "SAsa"
#define USUAL_GOAL_MARKERS "EGBFegbf"

enum role { ROLE_NONE, ROLE_WALL, ROLE_FLOOR, ROLE_START, ROLE_GOAL };

/* ASCII is its own code. The codes from CODE_BLOCK on stand for the wide symbols that matter. */
enum { CODE_BLOCK = 0x80, CODE_OTHER = 0xfe, CODE_BROKEN = 0xff, CODE_COUNT = 256 };

struct symbol_table {
    uint8_t roles[CODE_COUNT]; /* of the markers, and of what options or the format settle */
    bool listed[CODE_COUNT];   /* named by an option or the format, and so never a separator */
    uint8_t water;             /* the code of a wall that is water on its map, or 0 */
    bool has_costs;
    uint32_t costs[CODE_COUNT]; /* in ticks; 0 for a symbol that costs as usual */
    bool settled;               /* the usual wall and floor symbols do not apply */
    enum role others;           /* the role of all else, if only walls or only floor are listed */
    size_t listed_wide_count;   /* the block, and those of options. Others follow as they are met */
    size_t wide_count;
    uint32_t wide[CODE_OTHER - CODE_BLOCK];
};

bool symbol_table_init(struct context *context, const struct read_options *options,
                       struct symbol_table *table);

/* Gives `role` to those of the ASCII `symbols` that no option lists. */
void symbol_table_assign(struct symbol_table *table, const char *symbols, enum role role);

/* Maps full-width forms and special spaces to ASCII, and invisible characters to 0. */
uint32_t fold_character(uint32_t character);

static inline bool is_box_drawing(uint32_t character)
{
    return character >= 0x2500 && character <= 0x257f;
}

/* The code of a folded character. */
uint8_t symbol_code(const struct symbol_table *table, uint32_t character);

/* The same. A new wide symbol gets a code if it matters: one that draws boxes, or any if unlisted
 * symbols have a role. */
uint8_t symbol_table_meet(struct symbol_table *table, uint32_t character);

/* CODE_OTHER for all wide symbols that are not listed. */
static inline uint8_t coarse_code(const struct symbol_table *table, char code)
{
    const bool is_met =
        (uint8_t)code >= CODE_BLOCK + table->listed_wide_count && (uint8_t)code != CODE_BROKEN;
    return is_met ? CODE_OTHER : (uint8_t)code;
}

/* Writes the character that a code stands for. */
void symbol_write(const struct symbol_table *table, uint8_t code, struct buffer *out);

/* Wall or floor, for the symbols that are one of them when no option says otherwise. */
enum role usual_role(uint8_t code);

static inline bool is_separator(const struct symbol_table *table, char c)
{
    return (c == ' ' || c == '\t' || c == ',' || c == ';') && !table->listed[(uint8_t)c];
}

#endif
