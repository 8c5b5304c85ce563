#include "read/cells/terrain.h"

#include "base/chunk.h"

struct weighing {
    uint32_t of_code[CODE_COUNT];
    struct tape_reader reader;
    char *weights; /* of the next cell */
};

/* With a count that it knows, the compiler does this in vectors. */
KERNEL void copy_numbers(struct maze *maze, struct tape_reader *reader, char mark)
{
    union {
        int16_t narrow[CHUNK_SIZE];
        int32_t wide[CHUNK_SIZE];
    } values;
    memcpy(&values, reader->values, CHUNK_SIZE * (size_t)mark);
    reader->values += CHUNK_SIZE * (size_t)mark;
    for (size_t i = 0; i < CHUNK_SIZE; i++)
        maze_set_weight(maze, i,
                        (uint32_t)(mark == MARK_SHORT ? values.narrow[i] : values.wide[i]) / 2);
}

/* For cells that all have `mark`, or none. */
KERNEL void weigh_cells(struct weighing *weighing, size_t weight_size, char mark,
                        struct slice codes)
{
    struct maze maze = {.weights = weighing->weights, .weight_size = weight_size};
    weighing->weights += codes.size * weight_size;
    for (; tape_is_mark(mark) && codes.size >= CHUNK_SIZE; codes = slice_skip(codes, CHUNK_SIZE)) {
        if (mark == MARK_SHORT)
            copy_numbers(&maze, &weighing->reader, MARK_SHORT);
        else
            copy_numbers(&maze, &weighing->reader, MARK_LONG);
        for (uint64_t light = ~chunk_is(chunk_at(codes.data), (char)CODE_HEAVY); light;
             light &= light - 1)
            maze_set_weight(&maze, (size_t)lowest_bit(light),
                            weighing->of_code[(uint8_t)codes.data[lowest_bit(light)]]);
        maze.weights = (char *)maze.weights + CHUNK_SIZE * weight_size;
    }
    for (size_t i = 0; tape_is_mark(mark) && i < codes.size; i++) {
        const uint8_t code = (uint8_t)codes.data[i];
        const uint32_t number = (uint32_t)tape_take(&weighing->reader, mark) / 2;
        maze_set_weight(&maze, i, code == CODE_HEAVY ? number : weighing->of_code[code]);
    }
#pragma GCC unroll 8
    for (size_t i = tape_is_mark(mark) ? codes.size : 0; i < codes.size; i++)
        maze_set_weight(&maze, i, weighing->of_code[(uint8_t)codes.data[i]]);
}

static bool weigh(struct context *context, const struct symbol_table *table,
                  const struct packed_grid *packed)
{
    const struct symbol_grid *grid = &packed->grid;
    struct maze *maze = packed->maze;
    struct weighing weighing = {.reader = grid->reader};
    maze->heaviest = MAX(maze->heaviest, grid->heaviest);
    for (int code = 0; code < CODE_COUNT; code++) {
        weighing.of_code[code] = MAX(table->costs[code], 1);
        maze->heaviest = MAX(maze->heaviest, packed->roles[code] ? weighing.of_code[code] : 1);
    }
    if (maze->heaviest == 1)
        return true;
    if (!maze_create_weights(maze, maze->heaviest))
        return false;

    weighing.weights = maze->weights;
    for (struct stretch stretch = {0}; symbol_grid_next_stretch(context, grid, &stretch);) {
        char mark = 0;
        if (grid->heaviest) {
            const char *marks =
                (const char *)symbol_grid_row(grid->marks, stretch.row) + stretch.col;
            stretch.cells.size = tape_count_alike((struct slice){marks, stretch.cells.size});
            mark = *marks;
        }
        if (maze->weight_size == 1)
            weigh_cells(&weighing, 1, mark, stretch.cells);
        else if (maze->weight_size == 2)
            weigh_cells(&weighing, 2, mark, stretch.cells);
        else
            weigh_cells(&weighing, 4, mark, stretch.cells);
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
