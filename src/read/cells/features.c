#include "read/cells/features.h"

static bool check_list(struct report *report, const struct symbol_table *table,
                       enum symbol_list list)
{
    const struct feature_kind *kind =
        kind_of_feature(&table->options->features[list - LIST_FEATURES]);
    const struct symbol_order order = kind->order;
    const struct cause cause = CAUSE(BAD_OPTION, .option = kind->option);
    const int size = table->list_sizes[list];
    if (order.most && (size < order.least || size > order.most))
        return FAIL(report, cause, "%s takes %s%d symbols, but lists %d.", kind->option,
                    order.least < order.most ? "at most " : "", order.most, size);
    if (!order.relation || size == table->list_sizes[list + 1])
        return true;
    return FAIL(report, cause,
                "%s and %s are paired in order, but list %d and %d symbols. Give both one length.",
                kind[0].option, kind[1].option, size, table->list_sizes[list + 1]);
}

bool features_check_lists(struct context *context, const struct symbol_table *table)
{
    for (int i = 0; i < table->options->feature_list_count; i++)
        if (!check_list(&context->report, table, (enum symbol_list)(LIST_FEATURES + i)))
            return false;
    return true;
}

/* It names the cell that is alone, or the third. */
static bool refuse_twins(struct context *context, const struct packed_grid *packed, uint8_t code)
{
    const struct feature *feature = &packed->features->of_code[code];
    const struct grid *grid = &packed->maze->grid;
    size_t left = MIN(feature->cell_count, 3);
    size_t index = 0;
    for (; context_scans(context, index, (size_t)grid_area(grid)); index++)
        if (packed->features->codes[index] == code && --left == 0)
            break;
    if (left)
        return false;
    const struct place place =
        packed->grid.locate(packed->grid.origin, grid_cell(grid, index)).place;
    const struct feature_kind *kind = kind_of_feature(feature);
    return FAIL(&context->report, CAUSE(BAD_SYMBOL, .place = place, .option = kind->option),
                "The %s \"%s\" at line %lld, column %lld %s. Put each symbol of %s on just two "
                "cells, or on none.",
                kind->look.legend, feature->symbol, (long long)place.line, (long long)place.column,
                feature->cell_count == 1 ? "has no twin" : "is the third with that symbol",
                kind->option);
}

bool features_describe(struct context *context, const struct symbol_table *table,
                       const struct packed_grid *packed)
{
    for (int code = 0; packed->features && code < CODE_COUNT; code++) {
        if (!table->features[code])
            continue;
        struct excerpt *symbol = arena_take(&context->arena, 1, sizeof *symbol);
        if (!symbol)
            return false;
        *symbol = symbol_text(table, code);
        const struct feature *listed =
            &table->options->features[table->features[code] - LIST_FEATURES];
        struct feature *feature = &packed->features->of_code[code];
        *feature = (struct feature){listed->rule, listed->kind, table->positions[code],
                                    symbol->text, feature->cell_count};
        if (kind_of_feature(feature)->order.has_twins && feature->cell_count &&
            feature->cell_count != 2)
            return refuse_twins(context, packed, (uint8_t)code);
    }
    return true;
}
