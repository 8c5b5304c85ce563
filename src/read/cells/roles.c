#include "read/cells/roles.h"

#include "read/cells/doubts.h"
#include "read/cells/features.h"
#include "read/cells/glyphs.h"
#include "read/cells/refusal.h"
#include "read/cells/room_list.h"
#include "read/cells/symbol_lists.h"
#include "read/cells/terrain.h"

/* Digits that all differ, as in 12. With a 0 among them they are a round number, unless they are
 * the floor, which some cell must be. */
static bool may_list_digits(struct slice word, enum symbol_list list)
{
    for (size_t i = 0; i < word.size; i++)
        if (!is_digit(word.data[i]) || slice_has(slice_head(word, i), word.data[i]))
            return false;
    return word.size > 1 && word.data[0] != '0' && (list == LIST_FLOOR || !slice_has(word, '0'));
}

static bool has_all(const struct census *census, struct slice digits)
{
    for (size_t i = 0; i < digits.size; i++)
        if (!census->counts[(uint8_t)digits.data[i]])
            return false;
    return true;
}

/* In a table that has only digits, wall=12 lists two of them, unless another option has one. */
static void list_digits(struct context *context, struct symbol_table *table,
                        const struct census *census, enum symbol_list list)
{
    const struct slice word = table->options->lists[list];
    if (!may_list_digits(word, list) || (table->options->weighted && !has_all(census, word)))
        return;
    size_t occurring = 0;
    for (size_t i = 0; i < word.size; i++) {
        if (table->listed[(uint8_t)word.data[i]])
            return;
        occurring += census->counts[(uint8_t)word.data[i]] > 0;
    }
    table->list_sizes[list] = 0;
    for (size_t i = 0; i < word.size; i++) {
        symbol_table_list(table, (uint8_t)word.data[i], list);
        table->costs[(uint8_t)word.data[i]] =
            table->options->weighted && list == LIST_FLOOR ? (uint32_t)(word.data[i] - '0') : 0;
    }
    if (occurring && (occurring < word.size || table->options->weighted))
        report_warning(&context->report, WARNING_ASSUMED,
                       "No cell is %.*s, so %s was read as a list of digits. Commas between them "
                       "confirm this. If it is one number, give `%s=%.*s.0`.",
                       (int)word.size, word.data, list_option(table->options, list),
                       list_option(table->options, list), (int)word.size, word.data);
}

/* Without options, the number that a table has beside 0 is its wall. Of several, one is taken, so
 * that the others are refused. */
static bool assume_wall(struct symbol_table *table, const struct census *census)
{
    if (!table->has_values || table->settled || table->options->weighted)
        return false;
    uint8_t commonest = 0;
    int numbers = 0;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t code = census->order[i];
        const bool is_foreign = !symbol_role(table, code) && !is_number_code(table, code);
        if (symbol_role(table, code) == ROLE_WALL || (is_foreign && !census->counts['0']))
            return false;
        if (!symbol_role(table, code) && is_number_code(table, code) &&
            (numbers++ == 0 || census->counts[code] > census->counts[commonest]))
            commonest = code;
    }
    if (numbers == 1 || (numbers && census->counts['0'] && census->counts[commonest] > 1))
        table->roles[commonest] = ROLE_WALL;
    return table->roles[commonest];
}

static void list_all_digits(struct context *context, struct symbol_table *table,
                            const struct census *census)
{
    bool has_only_digits = !census->counts[CODE_HEAVY] && !census->counts[CODE_BARRED];
    for (int code = CODE_BLOCK; code < CODE_COUNT; code++)
        has_only_digits &= !census->counts[code] || !is_number_code(table, code);
    for (enum symbol_list list = 0; has_only_digits && list < LIST_COUNT; list++)
        list_digits(context, table, census, list);
}

/* Most grids need none, and none needs two. */
static bool has_census(struct context *context, const struct symbol_grid *grid,
                       struct census *census)
{
    return census->kinds || census_take(context, grid, census);
}

bool roles_read(struct context *context, struct symbol_table *table, const struct symbol_grid *grid,
                struct parsed_input *parsed)
{
    if (table->options->has_sides)
        return room_list_read_sides(context, table, grid, parsed);
    struct census census;
    census.kinds = 0;
    bool may_have_digits = false;
    for (enum symbol_list list = 0; table->has_values && list < LIST_COUNT; list++)
        may_have_digits |= may_list_digits(table->options->lists[list], list);
    if (may_have_digits) {
        if (!has_census(context, grid, &census))
            return false;
        list_all_digits(context, table, &census);
    }

    struct packed_grid packed = {.grid = *grid};
    if (!symbol_table_check(context, table) || !features_check_lists(context, table) ||
        !symbol_grid_pack(context, table, &packed))
        return false;
    if (packed.is_whole && !has_many_markers(&packed))
        return roles_conclude(context, table, &packed, parsed);
    if (!has_census(context, grid, &census))
        return false;
    if (!packed.is_whole && assume_wall(table, &census)) {
        packed = (struct packed_grid){.grid = *grid};
        if (!symbol_grid_pack(context, table, &packed))
            return false;
    }
    return !packed.is_whole || census_has_crowded_marker(&census, table)
               ? refuse_symbols(context, table, grid, &census)
               : roles_conclude(context, table, &packed, parsed);
}

bool roles_conclude(struct context *context, const struct symbol_table *table,
                    const struct packed_grid *packed, struct parsed_input *parsed)
{
    parsed->maze = packed->maze;
    parsed->features = packed->features;
    struct markers *const markers[] = {&parsed->starts, &parsed->goals};
    for (size_t i = 0; i < COUNT_OF(markers); i++) {
        markers[i]->cells = packed->marked[i];
        if (packed->marked[i].count > 1)
            markers[i]->second =
                packed->grid.locate(packed->grid.origin, packed->marked[i].items[1]);
    }
    memcpy(parsed->walls, packed->first[ROLE_WALL], sizeof parsed->walls);
    memcpy(parsed->floors, packed->first[ROLE_FLOOR], sizeof parsed->floors);
    const struct read_options *options = table->options;
    return features_describe(context, table, packed) && terrain_add(context, table, packed) &&
           (!options->keeps_source_layout || glyphs_keep(context, table, packed)) &&
           doubts_report(context, table, packed->roles, parsed);
}
