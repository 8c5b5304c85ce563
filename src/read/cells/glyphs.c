#include "read/cells/glyphs.h"

#include <stdio.h>

static struct glyph glyph_of(const struct symbol_table *table, uint8_t code, bool occurs)
{
    static const enum glyph_kind kinds[] = {[ROLE_WALL] = GLYPH_WALL,
                                            [ROLE_FLOOR] = GLYPH_FLOOR,
                                            [ROLE_START] = GLYPH_START,
                                            [ROLE_GOAL] = GLYPH_GOAL};
    struct glyph glyph = {.kind = table->features[code] ? GLYPH_FEATURE
                                                        : kinds[symbol_role(table, code)],
                          .occurs = occurs,
                          .ticks = MAX(table->costs[code], 1)};
    if (code < (table->merges_values ? CODE_BLOCK : CODE_BARRED))
        snprintf(glyph.text, sizeof glyph.text, "%.26s", symbol_text(table, code).text);
    return glyph;
}

/* Of the usual symbols, those come first that go with what the maze has. */
static void add_usual_glyphs(const struct symbol_table *table, const uint8_t roles[CODE_COUNT],
                             struct source_layout *layout)
{
    const char *const own =
        table->has_values || table->options->weighted || roles['0'] || roles['1'] ? "10"
        : roles['+'] || roles['*']                                                ? "*+"
                                                                                  : "";
    char usual[32];
    snprintf(usual, sizeof usual, "%s#.10%s%s", own, USUAL_START_MARKERS, USUAL_GOAL_MARKERS);
    for (const char *code = usual; *code; code++) {
        const struct glyph glyph = glyph_of(table, (uint8_t)*code, false);
        if (source_layout_find(layout, glyph.kind) < 0)
            layout->glyphs[(uint8_t)*code] = glyph;
    }
}

static bool add_spans(struct context *context, size_t count, struct source_layout *layout)
{
    layout->spans = arena_take(&context->arena, count, sizeof *layout->spans);
    return layout->spans && context_fill(context, layout->spans, -1, count * sizeof *layout->spans);
}

bool glyphs_keep(struct context *context, const struct symbol_table *table,
                 const struct packed_grid *packed)
{
    const struct symbol_grid *grid = &packed->grid;
    const size_t cols = (size_t)grid->cols;
    struct source_layout *layout = arena_take_zeroed(&context->arena, 1, sizeof *layout);
    uint8_t *const cells = arena_take(&context->arena, (size_t)grid->rows, cols);
    if (!layout || !cells)
        return false;
    for (int32_t row = 0; row < grid->rows; row++)
        if (!context_spend(context, 5) ||
            !context_copy(context, cells + (size_t)row * cols, symbol_grid_row(grid, row), cols))
            return false;
    for (int code = 0; code < CODE_COUNT; code++)
        if (packed->roles[code] || table->listed[code])
            layout->glyphs[code] = glyph_of(table, (uint8_t)code, packed->roles[code]);
    layout->cells = cells;
    layout->separator[0] = table->has_values ? ' ' : '\0';
    packed->maze->source_layout = layout;
    if (packed->maze->water)
        packed->maze->water->source_layout = layout;
    const size_t count = (size_t)grid->rows * cols;
    if (!table->options->keeps_spans || count > MAX_DETAILED_CELLS)
        return true;
    add_usual_glyphs(table, packed->roles, layout);
    return add_spans(context, count, layout);
}

void glyphs_note_separator(struct source_layout *layout, struct slice cell, struct slice next)
{
    const char *const from = cell.data + cell.size;
    const struct slice gap = slice_skip_any((struct slice){from, (size_t)(next.data - from)}, " ");
    if (gap.size)
        snprintf(layout->separator, sizeof layout->separator, "%c%s", gap.data[0],
                 gap.size > 1 && gap.data[1] == ' ' ? " " : "");
}

bool glyphs_note_frame(struct context *context, struct source_layout *layout, struct slice text,
                       struct slice rows)
{
    const size_t first = (size_t)(rows.data - text.data);
    struct slice below = slice_skip(text, first + slice_drop_any(rows, "\r\n").size);
    slice_cut(&below, '\n');
    return context_keep(context, slice_drop_any(slice_head(text, first), " \t"), &layout->above) &&
           context_keep(context, slice_drop_any(below, WHITE_SPACE), &layout->below);
}
