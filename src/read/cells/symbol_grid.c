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

/* Codes are remembered by the cell's byte, or by an integer that is not too large. */
enum { LEAST_KNOWN = -UINT8_MAX, KNOWN_COUNT = 1 << 14 };

struct decoder {
    struct context *context;
    struct symbol_table *table;
    struct tape_reader reader;
    uint32_t heaviest;
    uint8_t known[KNOWN_COUNT + 1]; /* 0 until it is met; the last stays so */
};

static void decode_cells(struct decoder *decoder, struct slice cells, char *to)
{
    struct tape_reader reader = decoder->reader;
    uint32_t heaviest = decoder->heaviest;
    for (size_t i = 0; i < cells.size; i++) {
        const uint8_t cell = (uint8_t)cells.data[i];
        const int32_t integer = tape_take_integer(&reader, cell);
        const uint32_t number =
            MIN((uint32_t)integer - (uint32_t)LEAST_KNOWN, KNOWN_COUNT - CODE_COUNT) + CODE_COUNT;
        const uint32_t slot = cell ^ ((cell ^ number) & -(uint32_t)marks_integer(cell));
        uint8_t code = decoder->known[slot];
        if (!code) {
            code =
                marks_integer(cell) ? code_of_number(decoder->table, integer)
                : marks_spelling(cell)
                    ? code_of_spelling(decoder->table, tape_take_spelling(&reader, &cells.data[i]))
                    : cell;
            heaviest = code == CODE_HEAVY ? MAX(heaviest, (uint32_t)integer) : heaviest;
            decoder->known[slot] = slot == KNOWN_COUNT || slot == MARK_RARE_SPELLING ? 0 : code;
            context_spend(decoder->context, marks_integer(cell) ? decoder->table->wide_count : 100);
        }
        to[i] = (char)code;
    }
    decoder->reader = reader;
    decoder->heaviest = heaviest;
}

bool symbol_grid_decode(struct context *context, struct symbol_table *table,
                        const struct symbol_grid *marks, struct tape_reader reader,
                        struct symbol_grid *grid)
{
    *grid = *marks;
    if (!tape_has_marks(reader.tape))
        return true;
    char *to = take_cells(context, (size_t)marks->rows, (size_t)marks->cols, grid);
    struct decoder decoder = {.context = context, .table = table, .reader = reader};
    for (struct stretch stretch = {0}; to && symbol_grid_next_stretch(context, marks, &stretch);
         to += stretch.cells.size)
        decode_cells(&decoder, stretch.cells, to);
    grid->marks = marks;
    grid->reader = reader;
    grid->heaviest = decoder.heaviest;
    return to && !context->is_late;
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
