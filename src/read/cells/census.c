#include "read/cells/census.h"

bool census_take(struct context *context, const struct symbol_grid *grid, struct census *census)
{
    *census = (struct census){0};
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

bool census_has_one_material(const struct census *census)
{
    int materials = 0;
    for (int code = 0; code < CODE_COUNT; code++)
        materials += code != ' ' && census->counts[code] > 1;
    return materials == 1;
}
