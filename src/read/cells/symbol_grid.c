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

static char *take_cells(struct context *context, size_t rows, size_t cols, struct symbol_grid *grid)
{
    char *cells =
        check_maze_size(context, rows, cols) ? arena_take(&context->scratch, rows, cols) : NULL;
    if (cells)
        *grid = (struct symbol_grid){.cells = cells,
                                     .end = cells + rows * cols,
                                     .pitch = cols,
                                     .rows = (int32_t)rows,
                                     .cols = (int32_t)cols};
    return cells;
}

char *symbol_grid_create(struct context *context, size_t rows, size_t cols,
                         struct symbol_grid *grid)
{
    char *cells = take_cells(context, rows, cols, grid);
    return cells && context_fill(context, cells, ' ', rows * cols) ? cells : NULL;
}

bool symbol_grid_view(struct context *context, struct slice text, size_t rows, size_t cols,
                      struct symbol_grid *grid)
{
    *grid = (struct symbol_grid){.cells = text.data,
                                 .end = text.data + text.size,
                                 .pitch = cols + 1,
                                 .rows = (int32_t)rows,
                                 .cols = (int32_t)cols};
    return check_maze_size(context, rows, cols);
}

struct decoder {
    struct context *context;
    struct symbol_table *table;
    struct tape_reader reader;
    uint32_t heaviest;
    uint8_t *known; /* the code of each short value; 0 until it is met */
};

/* Whether it lies between two numbers that are heavy, and no option can have singled it out. */
static bool is_surely_heavy(const struct decoder *decoder, tape_value value)
{
    return !(value & 1) && value > 2 * 9 && value <= 2 * (int32_t)decoder->heaviest &&
           !decoder->table->lists_long_numbers;
}

static uint8_t code_of_value(struct decoder *decoder, tape_value value)
{
    if (tape_is_symbol(value))
        return (uint8_t)(value / 2);
    context_spend(decoder->context, decoder->table->wide_count + (value & 1 ? 100 : 5));
    if (value & 1)
        return code_of_spelling(decoder->table, tape_spelling(decoder->reader.tape, value));
    const int32_t number = value / 2;
    const uint8_t code = code_of_number(decoder->table, number);
    decoder->heaviest =
        code == CODE_HEAVY ? MAX(decoder->heaviest, (uint32_t)number) : decoder->heaviest;
    return code;
}

/* For cells that are alike. */
static void decode_cells(struct decoder *decoder, struct slice cells, char *to)
{
    struct tape_reader reader = decoder->reader;
    uint8_t *const known = decoder->known;
    if (cells.data[0] == MARK_SHORT) {
#pragma GCC unroll 4
        for (size_t i = 0; i < cells.size; i++) {
            const tape_value value = tape_take(&reader, MARK_SHORT);
            if (!known[value])
                known[value] = code_of_value(decoder, value);
            to[i] = (char)known[value];
        }
    } else if (cells.data[0] == MARK_LONG) {
        for (size_t i = 0; i < cells.size; i++) {
            const tape_value value = tape_take(&reader, MARK_LONG);
            to[i] = (char)(is_surely_heavy(decoder, value) ? CODE_HEAVY
                                                           : code_of_value(decoder, value));
        }
    } else {
        memcpy(to, cells.data, cells.size);
    }
    decoder->reader = reader;
}

bool symbol_grid_decode(struct context *context, struct symbol_table *table,
                        const struct symbol_grid *marks, struct tape_reader reader,
                        struct symbol_grid *grid)
{
    *grid = *marks;
    if (!reader.tape->values.count)
        return true;
    char *to = take_cells(context, (size_t)marks->rows, (size_t)marks->cols, grid);
    uint8_t *const known = to ? arena_take_zeroed(&context->scratch, UINT16_MAX + 1, 1) : NULL;
    if (!known)
        return false;
    struct decoder decoder = {context, table, reader, .known = known - INT16_MIN};
    for (struct stretch stretch = {0}; symbol_grid_next_stretch(context, marks, &stretch);
         to += stretch.cells.size) {
        stretch.cells.size = tape_count_alike(stretch.cells);
        decode_cells(&decoder, stretch.cells, to);
    }
    grid->marks = marks;
    grid->reader = reader;
    grid->heaviest = decoder.heaviest;
    return !context->is_late;
}

struct packer {
    struct context *context;
    const struct symbol_table *table;
    struct packed_grid *packed;
    uint8_t first[ROLE_FLOOR + 1]; /* the first wall and floor symbol met; 0 until then */
    uint64_t plain[CODE_COUNT];    /* bit 32 for wall or floor that was met, and bit 0 for floor */
};

/* Gives a role to a symbol that is met for the first time, if it has one. */
static bool meet(struct packer *packer, uint8_t code)
{
    const enum role role = symbol_role(packer->table, code);
    if ((role == ROLE_WALL || role == ROLE_FLOOR) && !packer->table->features[code]) {
        packer->plain[code] = UINT64_C(1) << BITPACK_CHUNK | (role == ROLE_FLOOR);
        uint8_t *first = &packer->first[role];
        packer->packed->is_whole = !are_rivals(packer->table, code, *first);
        if (!*first || (packer->table->roles[*first] && !packer->table->roles[code]))
            *first = code;
        char *const told = packer->packed->first[role];
        const struct symbol_table *table = packer->table;
        if (!(table->costs[code] && table->listed[code]) && !told[1])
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
    if (packer->table->features[code]) {
        packed->features->codes[grid_index(&packed->maze->grid, cell)] = code;
        packed->features->of_code[code].cell_count++;
        packed->features->count++;
    }
    return role < ROLE_START ||
           marked_add(packed->maze->arena, &packed->marked[role - ROLE_START], cell);
}

/* For chunks of several symbols that have all been met, and are no markers or features. As bitpack
 * does. */
static size_t pack_by_role(const struct packer *packer, struct slice cells, uint8_t *bits)
{
    size_t done = 0;
    for (; cells.size - done >= BITPACK_CHUNK; done += BITPACK_CHUNK) {
        uint64_t both = 0;
#pragma GCC unroll 32
        for (size_t i = BITPACK_CHUNK; i > 0; i--)
            both = 2 * both + packer->plain[(uint8_t)cells.data[done + i - 1]];
        if (both >> BITPACK_CHUNK != UINT32_MAX)
            break;
        memcpy(bits + done / 8, &both, BITPACK_CHUNK / 8);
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
        col += pack_by_role(packer, slice_head(slice_skip(cells, col), 4 * KIB), bits + col / 8);
        if (!context_spend(packer->context, (col - from) / 4 + BITPACK_CHUNK))
            return false;
        for (const size_t end = MIN(col + BITPACK_CHUNK, cells.size); col < end; col++)
            if (!pack_cell(packer, (uint8_t)cells.data[col], (struct cell){row, (int32_t)col}))
                return false;
    }
    return true;
}

/* One without a feature in any cell, or NULL. */
static struct feature_map *feature_map_create(struct arena *arena, const struct symbol_grid *grid)
{
    struct feature_map *map = arena_take_zeroed(arena, 1, sizeof *map);
    return map && (map->codes = arena_take_zeroed(arena, (size_t)grid->rows, (size_t)grid->cols))
               ? map
               : NULL;
}

bool symbol_grid_pack(struct context *context, const struct symbol_table *table,
                      struct packed_grid *packed)
{
    struct packer packer = {.context = context, .table = table, .packed = packed};
    packed->is_whole = true;
    if (table->options->feature_list_count &&
        !(packed->features = feature_map_create(&context->arena, &packed->grid)))
        return false;
    packed->maze = maze_create(&context->arena, packed->grid.rows, packed->grid.cols);
    for (int32_t row = 0; packed->maze && row < packed->grid.rows; row++)
        if (!pack_row(&packer, row))
            return !packed->is_whole;
    return packed->maze;
}
