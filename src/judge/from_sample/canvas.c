#include "judge/from_sample/canvas.h"

struct cell canvas_pick(struct canvas *canvas, struct box box)
{
    const int32_t layer = random_between(&canvas->random, 0, canvas->brief.layers - 1);
    const int32_t row = random_between(&canvas->random, box.first.row, box.last.row);
    return (struct cell){layer * canvas->brief.rows + row,
                         random_between(&canvas->random, box.first.col, box.last.col)};
}

uint8_t canvas_pick_symbol(struct canvas *canvas, enum part part)
{
    for (;;) {
        const int32_t index = random_between(&canvas->random, 0, canvas->form->symbol_count - 1);
        if (canvas->form->symbols[index].part == part)
            return (uint8_t)index;
    }
}

struct ink_query canvas_ink(const struct canvas *canvas, struct cells sources)
{
    return (struct ink_query){.maze = canvas->maze,
                              .sources = sources,
                              .time = NEVER,
                              .diagonal = canvas->form->diagonal,
                              .rules = canvas->moves.count ? &canvas->moves : NULL,
                              .wants_arrivals = true};
}

bool canvas_spread(const struct canvas *canvas, struct cells sources, struct arrivals *arrivals)
{
    /* The floor still changes, so nothing that is prepared from it may be kept. */
    struct maze maze = *canvas->maze;
    struct ink_query ink = canvas_ink(canvas, sources);
    struct ink_result result;
    ink.maze = &maze;
    const bool is_done = ink_solve(canvas->context, &ink, &result);
    *arrivals = result.arrivals;
    return is_done;
}

void canvas_wall_in(struct canvas *canvas, struct cell cell, int32_t thickness)
{
    struct maze *maze = canvas->maze;
    if (maze->unit == UNIT_ROOM) {
        for (enum direction side = UP; side <= RIGHT; side++)
            grid_set(&maze->thin_walls, cell_step(room_centre(cell), side, 1), false);
        return;
    }
    const int32_t height = canvas->brief.rows;
    const struct cell place = {cell.row % height, cell.col};
    const struct box layer = {{0, 0}, {height - 1, canvas->brief.cols - 1}};
    const struct box box = box_overlap(layer, box_grown((struct box){place, place}, thickness));
    for (int32_t level = 0; level < canvas->brief.layers; level++) {
        if (abs(level - cell.row / height) > thickness)
            continue;
        for (int32_t row = box.first.row;
             row <= box.last.row && context_spend(canvas->context, 4 * (size_t)box_width(box));
             row++)
            for (struct cell at = {level * height + row, box.first.col}; at.col <= box.last.col;
                 at.col++)
                grid_set(&maze->grid, at, grid_is_floor(&canvas->spared, at));
    }
}
