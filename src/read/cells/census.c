#include "read/cells/census.h"

#include "base/chunk.h"

enum { CELLS_PER_MARKER = 4 /* at least */ };

/* A maze has few symbols, so it counts all cells of one code at once. */
static void count_chunk(struct census *census, struct slice cells, struct cell first)
{
    const struct chunk chunk = chunk_of(cells);
    for (uint64_t left = chunk_head(cells.size); left;) {
        const int at = lowest_bit(left);
        const uint8_t code = (uint8_t)cells.data[at];
        const uint64_t same = chunk_is(chunk, (char)code) & left;
        if (!census->counts[code]) {
            census->first[code] = (struct cell){first.row, first.col + at};
            census->order[census->kinds++] = code;
        }
        census->counts[code] += count_bits(same);
        left &= ~same;
    }
}

bool census_take(struct context *context, const struct symbol_grid *grid, struct census *census)
{
    *census = (struct census){.size = {.rows = grid->rows, .cols = grid->cols}};
    const size_t cols = (size_t)grid->cols;
    for (int32_t row = 0; row < grid->rows && !context->is_late; row++) {
        const struct slice codes = {(const char *)symbol_grid_row(grid, row), cols};
        for (size_t col = 0; col < cols && context_spend(context, 2 * MIN(cols, CHUNK_SIZE));
             col += CHUNK_SIZE)
            count_chunk(census, slice_skip(codes, col), (struct cell){row, (int32_t)col});
        const size_t step = row == 0 || row == grid->rows - 1 || cols == 1 ? 1 : cols - 1;
        for (size_t col = 0; col < cols && context_spend(context, 2); col += step)
            census->on_edge[(uint8_t)codes.data[col]]++;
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
