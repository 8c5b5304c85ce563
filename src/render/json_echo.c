#include "render/json_echo.h"

#include "maze/source_layout.h"
#include "render/colours.h"
#include "render/digits.h"
#include "render/json_result.h"
#include "render/overlays.h"
#include "wire/json_write.h"

enum { CELL_EFFORT = 20, PAIR_EFFORT = 200 /* nanoseconds */ };

static void put_maze(struct context *context, struct buffer *out, const struct maze *maze)
{
    json_put_grid(context, out, "maze", maze->unit == UNIT_ROOM ? &maze->thin_walls : &maze->grid);
    if (!maze->weights)
        return;
    json_put_open(out, "weights", '[');
    for (struct cell cell = {0}; cell.row < maze->grid.rows && !context->is_late; cell.row++) {
        json_put_open(out, NULL, '[');
        for (cell.col = 0; cell.col < maze->grid.cols && context_spend(context, CELL_EFFORT);
             cell.col++) {
            buffer_add_text(out, cell.col ? "," : "");
            digits_add(out, grid_is_floor(&maze->grid, cell) ? maze_weight(maze, cell) : 0);
        }
        json_put_close(out, ']');
    }
    json_put_close(out, ']');
}

static void put_overlay_cells(struct context *context, struct buffer *out, const char *name,
                              const struct picture *picture, const struct overlay *overlay,
                              bool with_times)
{
    json_put_open(out, name, '[');
    struct overlay_iter iter = overlay_begin(context, picture, 0, overlay);
    for (struct overlay_cell shown;
         overlay_next(&iter, &shown) && context_spend(context, PAIR_EFFORT);) {
        json_put_open(out, NULL, '[');
        json_put_integer(out, NULL, shown.cell.row);
        json_put_integer(out, NULL, shown.cell.col);
        if (with_times)
            json_put_integer(out, NULL, shown.since);
        json_put_close(out, ']');
    }
    json_put_close(out, ']');
}

static void put_overlays(struct context *context, struct buffer *out, const struct problem *problem)
{
    const struct picture picture = picture_of(problem);
    for (struct overlay overlay = {0}; overlays_next(&picture, &overlay);)
        if (overlay.features && overlay.features->plural)
            put_overlay_cells(context, out, overlay.features->plural, &picture, &overlay, false);

    json_put_open(out, "overlays", '[');
    for (struct overlay overlay = {0}; overlays_next(&picture, &overlay);) {
        json_put_open(out, NULL, '{');
        json_put_string(out, "legend", overlay.legend);
        json_put_string(out, "colour", overlay.colour);
        if (overlay.features)
            json_put_string(out, "option", overlay.features->option);
        if (overlay.setting->rule->hindrance)
            json_put_string(out, "hindrance", overlay.setting->rule->hindrance);
        put_overlay_cells(context, out, "cells", &picture, &overlay, true);
        json_put_close(out, '}');
    }
    json_put_close(out, ']');
}

static void put_feature(struct buffer *out, const struct feature *feature)
{
    static const char *const figures[] = {[FIGURE_CELL] = "cell",
                                          [FIGURE_DIAMOND] = "diamond",
                                          [FIGURE_RING] = "ring",
                                          [FIGURE_ARROW] = "arrow"};
    const struct feature_kind *kind = kind_of_feature(feature);
    json_put_string(out, "role", kind->look.legend);
    json_put_string(out, "option", kind->option);
    json_put_integer(out, "position", feature->position);
    json_put_string(out, "colour", feature_colour(feature));
    json_put_string(out, "figure", figures[kind->look.figure]);
    json_put_boolean(out, "has_twins", kind->order.has_twins);
}

static void put_glyph_cells(struct context *context, struct buffer *out, const struct maze *maze,
                            int code)
{
    const struct source_layout *layout = maze->source_layout;
    const size_t count = layout->glyphs[code].occurs ? (size_t)grid_area(&maze->grid) : 0;
    json_put_open(out, "cells", '[');
    for (size_t index = 0; context_scans(context, index, count); index++)
        if (layout->cells[index] == code && context_spend(context, PAIR_EFFORT))
            json_put_cell(out, NULL, grid_cell(&maze->grid, index));
    json_put_close(out, ']');
}

static void put_legend(struct context *context, struct buffer *out, const struct problem *problem)
{
    static const char *const roles[] = {[GLYPH_WALL] = "wall",
                                        [GLYPH_FLOOR] = "floor",
                                        [GLYPH_START] = "start",
                                        [GLYPH_GOAL] = "goal"};
    const struct maze *maze = problem_maze(problem);
    json_put_open(out, "legend", '[');
    for (int code = 0; code < GLYPH_COUNT; code++) {
        const struct glyph *glyph = &maze->source_layout->glyphs[code];
        if (!glyph->kind || !glyph->text[0])
            continue;
        json_put_open(out, NULL, '{');
        json_put_string(out, "symbol", glyph->text);
        json_put_integer(out, "cost", glyph->kind == GLYPH_WALL ? 0 : glyph->ticks);
        if (glyph->kind == GLYPH_FEATURE)
            put_feature(out, &problem_rules(problem)->features->of_code[code]);
        else
            json_put_string(out, "role", roles[glyph->kind]);
        if (glyph->kind > GLYPH_FLOOR)
            put_glyph_cells(context, out, maze, code);
        json_put_close(out, '}');
    }
    json_put_close(out, ']');
}

/* In runs of cells that have one size and one stride. */
static void put_spans(struct context *context, struct buffer *out, const struct file_span *span,
                      const struct file_span *end)
{
    json_put_open(out, "spans", '[');
    for (int32_t count = 0; span < end && context_spend(context, PAIR_EFFORT + (size_t)count);
         span += count) {
        const int32_t stride = span + 1 < end ? span[1].first - span->first : 0;
        for (count = 1; span + count < end && span[count].size == span->size &&
                        span[count].first - span[count - 1].first == stride;)
            count++;
        json_put_open(out, NULL, '[');
        json_put_integer(out, NULL, span->first);
        json_put_integer(out, NULL, MAX(span->size, 0));
        json_put_integer(out, NULL, count > 1 ? stride : 0);
        json_put_integer(out, NULL, count);
        json_put_close(out, ']');
    }
    json_put_close(out, ']');
}

static void put_strings(struct buffer *out, const char *name, const char *const *strings)
{
    json_put_open(out, name, '[');
    while (*strings)
        json_put_string(out, NULL, *strings++);
    json_put_close(out, ']');
}

static void put_colours(struct buffer *out)
{
    json_put_open(out, "colours", '{');
    put_strings(out, "sizes", (const char *const[]){COLOURS_OF_SIZES, NULL});
    put_strings(out, "ink", (const char *const[]){COLOURS_OF_INK, NULL});
    json_put_string(out, "wait", COLOUR_WAIT);
    json_put_string(out, "heavy", COLOUR_HEAVY);
    json_put_string(out, "striking", COLOUR_STRIKING);
    json_put_string(out, "layer_end", COLOUR_LAYER_END);
    json_put_close(out, '}');
}

void json_put_echo(struct context *context, struct buffer *out, const struct problem *problem)
{
    const struct maze *maze = problem_maze(problem);
    if (problem->task == TASK_WALK && problem->walk.rules)
        put_overlays(context, out, problem);
    if (maze)
        put_maze(context, out, maze);
    const struct source_layout *layout =
        maze && maze->unit == UNIT_CELL ? maze->source_layout : NULL;
    if (layout)
        put_legend(context, out, problem);
    if (layout && layout->spans) {
        json_put_string(out, "separator", layout->separator);
        put_spans(context, out, layout->spans, layout->spans + grid_area(&maze->grid));
    }
    put_colours(out);
}
