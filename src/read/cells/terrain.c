#include "read/cells/terrain.h"

#include "base/cpu.h"

struct weighing {
    uint32_t of_code[CODE_COUNT];
    struct tape_reader reader;
    void *weights;
    size_t count;
};

/* `marks` is NULL unless a cell is heavy. */
KERNEL void weigh_cells(struct weighing *weighing, size_t weight_size, struct slice codes,
                        const uint8_t *marks)
{
    struct maze maze = {.weights = weighing->weights, .weight_size = weight_size};
    struct tape_reader reader = weighing->reader;
    const size_t first = weighing->count;
    for (size_t i = 0; !marks && i < codes.size; i++)
        maze_set_weight(&maze, first + i, weighing->of_code[(uint8_t)codes.data[i]]);
    for (size_t i = 0; marks && i < codes.size; i++) {
        const uint32_t usual = weighing->of_code[(uint8_t)codes.data[i]];
        const uint32_t own = (uint32_t)tape_take_integer(&reader, marks[i]);
        maze_set_weight(&maze, first + i, usual | (own & -(uint32_t)!usual));
    }
    weighing->reader = reader;
    weighing->count += codes.size;
}

static bool weigh(struct context *context, const struct symbol_table *table,
                  const struct packed_grid *packed)
{
    const struct symbol_grid *grid = &packed->grid;
    struct maze *maze = packed->maze;
    struct weighing weighing = {.reader = grid->reader};
    maze->heaviest = MAX(maze->heaviest, grid->heaviest);
    for (int code = 0; code < CODE_COUNT; code++) {
        weighing.of_code[code] = code == CODE_HEAVY ? 0 : MAX(table->costs[code], 1);
        maze->heaviest = MAX(maze->heaviest, packed->roles[code] ? weighing.of_code[code] : 1);
    }
    if (maze->heaviest == 1)
        return true;
    if (!maze_create_weights(maze, maze->heaviest))
        return false;

    weighing.weights = maze->weights;
    for (struct stretch stretch = {0}; symbol_grid_next_stretch(context, grid, &stretch);) {
        const uint8_t *marks =
            grid->heaviest ? symbol_grid_row(grid->marks, stretch.row) + stretch.col : NULL;
        if (maze->weight_size == 1)
            weigh_cells(&weighing, 1, stretch.cells, marks);
        else if (maze->weight_size == 2)
            weigh_cells(&weighing, 2, stretch.cells, marks);
        else
            weigh_cells(&weighing, 4, stretch.cells, marks);
    }
    return !context->is_late;
}

bool terrain_add(struct context *context, const struct symbol_table *table,
                 const struct packed_grid *packed)
{
    const struct symbol_grid *grid = &packed->grid;
    if ((table->options->weighted || table->options->costs.count) && !weigh(context, table, packed))
        return false;
    if (packed->roles[table->water] != ROLE_WALL)
        return true;
    struct maze *water = packed->maze->water = maze_create(&context->arena, grid->rows, grid->cols);
    if (!water)
        return false;
    water->is_water = true;
    for (struct cell cell = {0}; cell.row < grid->rows && !context->is_late; cell.row++)
        for (cell.col = 0; cell.col < grid->cols && context_spend(context, 1); cell.col++)
            grid_set(&water->grid, cell, symbol_grid_row(grid, cell.row)[cell.col] == table->water);
    return !context->is_late;
}

bool terrain_find_fires(struct context *context, const struct symbol_table *table,
                        const struct symbol_grid *grid, struct cells *fires)
{
    for (struct stretch stretch = {0}; symbol_grid_next_stretch(context, grid, &stretch);)
        for (size_t i = 0; i < stretch.cells.size; i++)
            if (table->burns[(uint8_t)stretch.cells.data[i]] &&
                !VEC_PUSH(&context->arena, fires,
                          (struct cell){stretch.row, stretch.col + (int32_t)i}))
                return false;
    return !context->is_late;
}
