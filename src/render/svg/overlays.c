#include "render/svg/overlays.h"

#include "render/svg/maze.h"

/* Of a symbol that has more cells, each just gets its colour. */
enum { MOST_FIGURES = 2500 };

static enum swatch swatch_of(const struct overlay *overlay)
{
    static const enum swatch swatches[] = {[FIGURE_CELL] = SWATCH_FILL,
                                           [FIGURE_DIAMOND] = SWATCH_DIAMOND,
                                           [FIGURE_RING] = SWATCH_HOOP};
    return overlay->figure == FIGURE_ARROW
               ? (enum swatch)(SWATCH_ARROW + overlay->feature->position)
               : swatches[overlay->figure];
}

void add_overlay_keys(struct page *page)
{
    for (struct overlay overlay = {0}; overlays_next(page->picture, &overlay);)
        page_add_key(page, swatch_of(&overlay), overlay.colour, "%s%s", overlay.legend,
                     overlay_when(&overlay));
}

static bool is_in_grid(const void *grid, struct cell cell)
{
    return grid_is_floor(grid, cell);
}

static void fill_overlay(const struct page *page, struct overlay_iter iter)
{
    const struct grid *grid = &page->picture->summary.maze->grid;
    const struct arena outer = scratch_begin(page->context);
    struct grid cells;
    if (grid_create(&page->context->scratch, grid->rows, grid->cols, &cells)) {
        for (struct overlay_cell shown; overlay_next(&iter, &shown);)
            grid_set(&cells, shown.cell, true);
        units_begin(page);
        fill_cells(page, iter.overlay->colour, is_in_grid, &cells);
        units_end(page);
    } else {
        page->out->failed = true;
    }
    scratch_end(page->context, outer);
}

static void draw_figures(const struct page *page, struct overlay_iter iter)
{
    const struct overlay *overlay = iter.overlay;
    const double radius = MAX(0.46 * page->unit, overlay->figure == FIGURE_ARROW ? 0 : 5);
    struct cell before = {-1, -1};
    for (struct overlay_cell shown; overlay_next(&iter, &shown); before = shown.cell) {
        draw_swatch(page, swatch_of(overlay), overlay->colour, page_pixel(page, shown.cell.col),
                    page_pixel(page, shown.cell.row), radius);
        if (overlay_has_twins(overlay) && before.row >= 0) {
            units_begin(page);
            draw_dashes(page, overlay->colour, before, shown.cell);
            units_end(page);
        }
    }
}

void draw_overlays(const struct page *page, int index)
{
    for (enum overlay_kind kind = OVERLAY_SPREADING; kind <= OVERLAY_ON_ROUTE; kind++) {
        for (struct overlay overlay = {0}; overlays_next(page->picture, &overlay);) {
            const bool has_figures =
                overlay.figure != FIGURE_CELL && overlay.feature->cell_count <= MOST_FIGURES;
            if (overlay.kind == kind)
                (has_figures ? draw_figures : fill_overlay)(
                    page, overlay_begin(page->context, page->picture, index, &overlay));
        }
    }
}

void draw_overlay_symbols(const struct page *page, int index)
{
    for (struct overlay overlay = {0}; overlays_next(page->picture, &overlay);) {
        struct overlay_iter iter = overlay_begin(page->context, page->picture, index, &overlay);
        for (struct overlay_cell shown;
             overlay.feature && overlay.figure != FIGURE_ARROW && overlay_next(&iter, &shown);)
            draw_symbol(page, shown.cell, overlay.feature->symbol);
    }
}
