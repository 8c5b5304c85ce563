#include "read/text/literal_readings.h"

#include "read/cells/role_readings.h"
#include "read/text/size_header.h"

struct tally {
    size_t characters;
    size_t signs;
};

static struct tally tally_of(struct context *context, struct slice line, char sign)
{
    struct tally tally = {0};
    for (; line.size && context_spend(context, 5); tally.characters++)
        tally.signs += utf8_take(&line) == (uint32_t)sign;
    return tally;
}

/* Rows of one length have as many separators, or quotes, but not as many walls. */
void literal_wall_find(struct context *context, struct slice source, struct symbol_table *table)
{
    struct slice rest = slice_drop_any(source, "\r\n");
    const struct slice last = slice_cut_last(&rest, '\n');
    const struct slice above = slice_drop_any(slice_cut_last(&rest, '\n'), "\r");
    for (const char *sign = "\"',;"; *sign && above.size; sign++) {
        if (above.data[0] != *sign && above.data[above.size - 1] != *sign)
            continue;
        const struct tally wall = tally_of(context, last, *sign);
        const struct tally row = tally_of(context, above, *sign);
        table->listed[(uint8_t)*sign] |= wall.characters == row.characters &&
                                         wall.signs > row.signs &&
                                         4 * wall.signs > 3 * wall.characters;
    }
}

/* The last lines that have one width, or that hang from a solid wall of that width. Only a header
 * or a title may stand above them. Absent if there are none. */
static struct slice find_rows(const struct normalized_text *input, struct grid *size)
{
    struct slice rows = slice_drop_any(input->text, "\r\n");
    for (int skipped = 0; rows.size && skipped <= MAX_HEADER_NUMBERS; skipped++) {
        struct slice rest = rows;
        const struct slice first = text_take_line(input, &rest);
        const struct slice below = rest;
        const bool is_solid = !slice_has(first, ' ');
        size_t count = 1;
        bool fits = first.size > 0;
        for (; fits && rest.size; count++) {
            const struct slice line = text_take_line(input, &rest);
            fits = line.size == first.size ||
                   (is_solid && line.size < first.size && slice_has(below, ' '));
        }
        if (fits && count > 1 && count <= MIN(2 * rows.size, (size_t)MAX_CELLS) / first.size) {
            *size = (struct grid){.rows = (int32_t)count, .cols = (int32_t)first.size};
            return rows;
        }
        rows = below;
    }
    return (struct slice){0};
}

void literal_readings_note(const struct normalized_text *refused, enum standing standing)
{
    struct context *context = refused->context;
    struct symbol_table *table = refused->table;
    if (table->settled || table->options->weighted || table->lists_long_numbers ||
        slice_has(refused->text, '\t'))
        return;

    /* A symbol that is listed is never dropped. */
    struct symbol_table literal = *table;
    struct normalized_text input;
    literal.listed['"'] = literal.listed['\''] = literal.listed['\\'] = literal.listed['`'] = true;
    if (!normalize_text(context, &literal, refused->source, &input))
        return;

    struct grid size;
    struct symbol_grid grid;
    struct slice rows = find_rows(&input, &size);
    char *to =
        rows.size ? symbol_grid_create(context, (size_t)size.rows, (size_t)size.cols, &grid) : NULL;
    for (; to && rows.size; to += size.cols) {
        const struct slice line = text_take_line(&input, &rows);
        memcpy(to, line.data, line.size);
    }
    struct census census;
    if (to && census_take(context, &grid, &census))
        role_readings_note(context, table, &census, standing);
}
