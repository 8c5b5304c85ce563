#include "read/cells/symbol_grid.h"

#include "read/cells/bitpack.h"

bool check_maze_size(struct context *context, size_t rows, size_t cols)
{
    if (rows == 0 || cols == 0)
        return FAIL(&context->report, CAUSE(BAD_SHAPE), "The maze has no cells. Send its rows.");
    return cols <= MAX_CELLS / rows ||
           FAIL(&context->report, CAUSE(TOO_LARGE, .limit = MAX_CELLS),
                "The maze has %zu rows of %zu cells, but %d cells is the most.", rows, cols,
                MAX_CELLS);
}

char *symbol_grid_create(struct context *context, size_t rows, size_t cols,
                         struct symbol_grid *grid)
{
    char *cells =
        check_maze_size(context, rows, cols) ? arena_take(&context->scratch, rows, cols) : NULL;
    if (!cells || !context_fill(context, cells, ' ', rows * cols))
        return NULL;
    *grid = (struct symbol_grid){.cells = cells,
                                 .end = cells + rows * cols,
                                 .pitch = cols,
                                 .rows = (int32_t)rows,
                                 .cols = (int32_t)cols};
    return cells;
}

bool symbol_grid_put_number(struct context *context, struct symbol_table *table, double number,
                            struct symbol_grid *grid, char *to)
{
    const uint8_t code = code_of_number(table, number);
    *to = (char)code;
    return code != CODE_HEAVY || VEC_PUSH(&context->scratch, &grid->heavy, (uint32_t)number);
}

struct packer {
    struct context *context;
    const struct symbol_table *table;
    struct packed_grid *packed;
    uint8_t first[ROLE_FLOOR + 1]; /* the first wall and floor symbol met; 0 until then */
};

/* Gives a role to a symbol that is met for the first time, if it has one. */
static bool meet(struct packer *packer, uint8_t code)
{
    const enum role role = symbol_role(packer->table, code);
    if (role == ROLE_WALL || role == ROLE_FLOOR) {
        uint8_t *first = &packer->first[role];
        packer->packed->is_whole = !are_rivals(packer->table, code, *first);
        if (!*first || (packer->table->roles[*first] && !packer->table->roles[code]))
            *first = code;
        char *const told = packer->packed->first[role];
        const struct symbol_table *table = packer->table;
        if (!(table->costs[code] && table->listed[code]) && !table->burns[code] && !told[1])
            told[told[0] != '\0'] = (char)code;
    }
    packer->packed->roles[code] = (uint8_t)role;
    return packer->packed->is_whole &= role != ROLE_NONE;
}

static bool pack_cell(struct packer *packer, uint8_t code, struct cell cell)
{
    struct packed_grid *packed = packer->packed;
    if (!packed->roles[code] && !meet(packer, code))
        return false;
    const enum role role = (enum role)packed->roles[code];
    grid_set(&packed->maze->grid, cell, role != ROLE_WALL);
    return role < ROLE_START ||
           marked_add(packed->maze->arena, &packed->marked[role - ROLE_START], cell);
}

/* For chunks of several symbols that have all been met, and are no markers. As bitpack does. */
static size_t pack_by_role(const uint8_t roles[CODE_COUNT], struct slice cells, uint8_t *bits)
{
    size_t done = 0;
    for (; cells.size - done >= BITPACK_CHUNK; done += BITPACK_CHUNK) {
        uint32_t floors = 0;
        unsigned all_roles = 0;
        for (unsigned i = 0; i < BITPACK_CHUNK; i++) {
            const unsigned is_floor = roles[(uint8_t)cells.data[done + i]] - (unsigned)ROLE_WALL;
            floors |= is_floor << i;
            all_roles |= is_floor;
        }
        if (all_roles > 1)
            break;
        memcpy(bits + done / 8, &floors, sizeof floors);
    }
    return done;
}

/* Chunks that hold only the first wall and floor symbol go in bulk, the rest cell by cell. */
static bool pack_row(struct packer *packer, int32_t row)
{
    const struct symbol_grid *grid = &packer->packed->grid;
    const struct slice cells = {(const char *)symbol_grid_row(grid, row), (size_t)grid->cols};
    uint8_t *bits = grid_row(&packer->packed->maze->grid, row);
    for (size_t col = 0; col < cells.size;) {
        const char floor = (char)packer->first[ROLE_FLOOR];
        const char wall = (char)packer->first[ROLE_WALL];
        const size_t from = col;
        if (floor)
            col += bitpack(slice_head(slice_skip(cells, col), MIB), grid->end,
                           (char)(wall ? wall : floor), floor, bits + col / 8);
        col += pack_by_role(packer->packed->roles, slice_head(slice_skip(cells, col), 4 * KIB),
                            bits + col / 8);
        if (!context_spend(packer->context, (col - from) / 4 + BITPACK_CHUNK))
            return false;
        for (const size_t end = MIN(col + BITPACK_CHUNK, cells.size); col < end; col++)
            if (!pack_cell(packer, (uint8_t)cells.data[col], (struct cell){row, (int32_t)col}))
                return false;
    }
    return true;
}

bool symbol_grid_pack(struct context *context, const struct symbol_table *table,
                      struct packed_grid *packed)
{
    struct packer packer = {.context = context, .table = table, .packed = packed};
    packed->is_whole = true;
    packed->maze = maze_create(&context->arena, packed->grid.rows, packed->grid.cols);
    for (int32_t row = 0; packed->maze && row < packed->grid.rows; row++)
        if (!pack_row(&packer, row))
            return !packed->is_whole;
    return packed->maze;
}

static bool weigh(struct context *context, const struct symbol_table *table,
                  const struct packed_grid *packed)
{
    const struct symbol_grid *grid = &packed->grid;
    struct maze *maze = packed->maze;
    uint32_t weights[CODE_COUNT];
    for (int code = 0; code < CODE_COUNT; code++) {
        weights[code] = MAX(table->costs[code], 1);
        maze->heaviest = MAX(maze->heaviest, packed->roles[code] ? weights[code] : 1);
    }
    for (size_t i = 0; context_scans(context, i, grid->heavy.count); i++)
        maze->heaviest = MAX(maze->heaviest, grid->heavy.items[i]);
    if (maze->heaviest == 1)
        return true;
    if (!maze_create_weights(maze, maze->heaviest))
        return false;

    struct maze copy = *maze; /* so that the compiler need not read it again after each byte */
    const size_t cols = (size_t)grid->cols;
    const uint32_t *heavy = grid->heavy.items;
    size_t index = 0;
    for (int32_t row = 0; row < grid->rows && context_spend(context, cols); row++) {
        const uint8_t *const codes = symbol_grid_row(grid, row);
        for (size_t col = 0; context_scans(context, col, cols); col++)
            maze_set_weight(&copy, index++,
                            heavy && codes[col] == CODE_HEAVY ? *heavy++ : weights[codes[col]]);
    }
    return !context->is_late;
}

bool symbol_grid_add_terrain(struct context *context, const struct symbol_table *table,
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

bool symbol_grid_find_fires(struct context *context, const struct symbol_table *table,
                            const struct symbol_grid *grid, struct cells *fires)
{
    for (int32_t row = 0; row < grid->rows && context_spend(context, (size_t)grid->cols); row++) {
        const uint8_t *const codes = symbol_grid_row(grid, row);
        for (size_t col = 0; context_scans(context, col, (size_t)grid->cols); col++)
            if (table->burns[codes[col]] &&
                !VEC_PUSH(&context->arena, fires, (struct cell){row, (int32_t)col}))
                return false;
    }
    return !context->is_late;
}
