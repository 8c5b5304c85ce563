#include "read/cells/census.h"

enum { CELLS_PER_MARKER = 4 /* at least */ };

bool census_take(struct context *context, const struct symbol_grid *grid, struct census *census)
{
    *census = (struct census){.size = {.rows = grid->rows, .cols = grid->cols}};
    for (int32_t row = 0; row < grid->rows && context_spend(context, 2 * (size_t)grid->cols);
         row++) {
        const uint8_t *const codes = symbol_grid_row(grid, row);
        const bool is_end = row == 0 || row == grid->rows - 1;
        for (size_t col = 0; context_scans(context, col, (size_t)grid->cols); col++) {
            const uint8_t code = codes[col];
            if (census->counts[code]++ == 0) {
                census->first[code] = (struct cell){row, (int32_t)col};
                census->order[census->kinds++] = code;
            }
            if (is_end || col == 0 || col + 1 == (size_t)grid->cols)
                census->on_edge[code]++;
        }
    }
    return !context->is_late;
}

/* B may be a block, F floor, and G grass. */
static bool is_too_common_to_mark(const struct census *census, const struct symbol_table *table,
                                  uint8_t code)
{
    const bool may_be_sources =
        table->roles[code] == ROLE_START && table->options->start_list == LIST_MARKER;
    if (table->settled || table->listed[code] || table->roles[code] < ROLE_START ||
        may_be_sources || census->counts[code] <= FEW_MARKERS)
        return false;
    bool has_lone_rival = false;
    for (int other = 0; other < CODE_COUNT; other++)
        has_lone_rival |= table->roles[other] == table->roles[code] && census->counts[other] == 1;
    return has_lone_rival || census->counts[code] * CELLS_PER_MARKER > grid_area(&census->size);
}

bool census_has_crowded_marker(const struct census *census, const struct symbol_table *table)
{
    for (int i = 0; i < census->kinds; i++)
        if (is_too_common_to_mark(census, table, census->order[i]))
            return true;
    return false;
}

enum role census_role(const struct census *census, const struct symbol_table *table, uint8_t code)
{
    bool is_earlier = true;
    for (int i = 0; i < census->kinds; i++) {
        const uint8_t other = census->order[i];
        is_earlier &= other != code;
        if (are_rivals(table, code, other) &&
            census->counts[other] + is_earlier > census->counts[code])
            return ROLE_NONE;
    }
    return is_too_common_to_mark(census, table, code) ? ROLE_NONE : symbol_role(table, code);
}
