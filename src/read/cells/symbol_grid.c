#include "read/cells/symbol_grid.h"

#include "read/cells/bad_symbol.h"
#include "read/cells/bitpack.h"
#include "read/cells/doubts.h"

struct classifier {
    const struct source *source;
    const struct symbol_grid *sheet;
    struct parsed_input *parsed;
    uint8_t roles[CODE_COUNT];     /* of the codes that occur */
    uint8_t first[ROLE_FLOOR + 1]; /* the first wall and floor symbol met; 0 until then */
    enum symbol_error error;       /* classifying stops at the first */
    struct cell error_cell;
};

bool check_maze_size(struct context *context, size_t rows, size_t cols)
{
    if (rows == 0 || cols == 0)
        return FAIL(&context->report, CAUSE(BAD_SHAPE), "The maze has no cells. Send its rows.");
    return cols <= MAX_CELLS / rows ||
           FAIL(&context->report, CAUSE(TOO_LARGE, .limit = MAX_CELLS),
                "The maze has %zu rows of %zu cells, but %d cells is the most.", rows, cols,
                MAX_CELLS);
}

bool check_padding(const struct source *source, size_t cells)
{
    enum { CELLS_ON_TRUST = 1 << 22, CELLS_PER_BYTE = 16 };
    const size_t written = source->normalized.text.size;
    return cells <= CELLS_ON_TRUST + CELLS_PER_BYTE * written ||
           FAIL(&source->context->report, CAUSE(BAD_SHAPE),
                "Most lines are far shorter than the maze is wide: %zu characters would stand for "
                "%zu cells. Look for a line that is too long, or a wrong size in the header. If "
                "the floor is blank, keep the blanks at the ends of the lines.",
                written, cells);
}

char *symbol_grid_create(struct context *context, size_t rows, size_t cols,
                         struct symbol_grid *sheet)
{
    char *cells =
        check_maze_size(context, rows, cols) ? arena_take(&context->scratch, rows, cols) : NULL;
    if (cells)
        *sheet = (struct symbol_grid){
            cells, cells + rows * cols, cols, (int32_t)rows, (int32_t)cols, NULL, NULL};
    return cells;
}

bool symbol_grid_view(struct context *context, struct slice text, struct symbol_grid *sheet)
{
    enum { MAX_NUMBERS_LENGTH = 40 };
    struct slice rest = text;
    const struct slice line = slice_cut(&rest, '\n');
    if (line.size == 0 || line.size == text.size || !context_spend(context, line.size / 16))
        return false;
    const bool crlf = line.data[line.size - 1] == '\r';
    const size_t pitch = line.size + 1;
    const size_t cols = line.size - crlf;

    /* The last row may lack its line end, or have empty lines after it. */
    const size_t size = slice_drop_any(text, "\r\n").size;
    const size_t rows = size / pitch + 1;
    if (cols == 0 || size % pitch != cols || cols > MAX_CELLS / rows)
        return false;
    for (size_t end = pitch; end < size; end += pitch)
        if (!context_spend(context, 2) || text.data[end - 1] != '\n' ||
            (crlf && text.data[end - 2] != '\r'))
            return false;

    /* Two short lines of digits may as well be a count and a time. */
    if (rows < 3 && cols <= MAX_NUMBERS_LENGTH)
        return false;
    *sheet = (struct symbol_grid){
        text.data, text.data + text.size, pitch, (int32_t)rows, (int32_t)cols, NULL, NULL};
    return true;
}

static bool stop_at(struct classifier *classifier, enum symbol_error error, struct cell cell)
{
    classifier->error = error;
    classifier->error_cell = cell;
    return false;
}

/* Of two rival symbols the rarer is the typo, even if it comes first. */
static struct cell first_of_rarer(struct context *context, const struct symbol_grid *sheet,
                                  uint8_t earlier, struct cell later)
{
    const char rival = symbol_grid_row(sheet, later.row)[later.col];
    struct cell first_earlier = {-1, -1};
    int64_t lead = 0;
    for (int32_t row = 0; row < sheet->rows && !context->is_late; row++) {
        for (int32_t col = 0; col < sheet->cols && context_spend(context, 2); col++) {
            const char symbol = symbol_grid_row(sheet, row)[col];
            const bool is_earlier = to_lower(symbol) == to_lower((char)earlier);
            if (is_earlier && first_earlier.row < 0)
                first_earlier = (struct cell){row, col};
            lead += is_earlier - (to_lower(symbol) == to_lower(rival));
        }
    }
    return lead < 0 ? first_earlier : later;
}

static enum role role_in(const struct symbol_table *table, uint8_t code)
{
    if (table->roles[code])
        return (enum role)table->roles[code];
    if (code == CODE_BROKEN || code < ' ')
        return ROLE_NONE;
    return table->settled ? table->others : usual_role(code);
}

/* Gives a role to a symbol that is met for the first time. */
static bool meet(struct classifier *classifier, uint8_t code, struct cell cell)
{
    const struct symbol_table *table = &classifier->source->symbols;
    const enum role role = role_in(table, code);
    if (role == ROLE_NONE)
        return stop_at(classifier, SYMBOL_UNKNOWN, cell);
    const bool has_cost =
        table->costs[code] || (classifier->source->options->weighted && code == '0');
    if ((role == ROLE_WALL || role == ROLE_FLOOR) && !has_cost) {
        const uint8_t first = classifier->first[role];
        if (!first)
            classifier->first[role] = code;
        else if (!table->settled && to_lower((char)first) != to_lower((char)code))
            return stop_at(
                classifier, role == ROLE_WALL ? SYMBOL_SECOND_WALL : SYMBOL_SECOND_FLOOR,
                first_of_rarer(classifier->source->context, classifier->sheet, first, cell));
    }
    classifier->roles[code] = (uint8_t)role;
    return true;
}

static bool classify_cell(struct classifier *classifier, uint8_t code, struct cell cell)
{
    if (!classifier->roles[code] && !meet(classifier, code, cell))
        return false;
    struct parsed_input *parsed = classifier->parsed;
    const enum role role = (enum role)classifier->roles[code];
    grid_set(&parsed->maze->grid, cell, role != ROLE_WALL);
    if (role == ROLE_WALL || role == ROLE_FLOOR)
        return true;
    struct cells *marked = role == ROLE_GOAL ? &parsed->goals.cells : &parsed->starts.cells;
    return marked->count > MAX_SOURCES || VEC_PUSH(parsed->maze->arena, marked, cell);
}

/* For chunks of several symbols that have all been met, and are no markers. As bitpack does. */
static size_t pack_by_role(const uint8_t roles[CODE_COUNT], struct slice cells, uint8_t *bits)
{
    size_t done = 0;
    for (; cells.size - done >= BITPACK_CHUNK; done += BITPACK_CHUNK) {
        uint32_t floors = 0;
        unsigned strangers = 0;
        for (unsigned i = 0; i < BITPACK_CHUNK; i++) {
            const unsigned is_floor = roles[(uint8_t)cells.data[done + i]] - (unsigned)ROLE_WALL;
            floors |= is_floor << i;
            strangers |= is_floor;
        }
        if (strangers > 1)
            break;
        memcpy(bits + done / 8, &floors, sizeof floors);
    }
    return done;
}

/* Chunks that hold only the first wall and floor symbol go in bulk, the rest cell by cell. */
static bool classify_row(struct classifier *classifier, int32_t row)
{
    const struct symbol_grid *sheet = classifier->sheet;
    const struct slice cells = {symbol_grid_row(sheet, row), (size_t)sheet->cols};
    uint8_t *bits = grid_row(&classifier->parsed->maze->grid, row);
    for (size_t col = 0; col < cells.size;) {
        const char floor = (char)classifier->first[ROLE_FLOOR];
        const char wall = (char)classifier->first[ROLE_WALL];
        const size_t from = col;
        if (floor)
            col += bitpack(slice_head(slice_skip(cells, col), MIB), sheet->end,
                           (char)(wall ? wall : floor), floor, bits + col / 8);
        col += pack_by_role(classifier->roles, slice_head(slice_skip(cells, col), 4 * KIB),
                            bits + col / 8);
        if (!context_spend(classifier->source->context, (col - from) / 4 + BITPACK_CHUNK))
            return false;
        for (const size_t end = MIN(col + BITPACK_CHUNK, cells.size); col < end; col++)
            if (!classify_cell(classifier, (uint8_t)cells.data[col],
                               (struct cell){row, (int32_t)col}))
                return false;
    }
    return true;
}

/* False at a symbol error too, which it leaves for the caller to report. */
static bool classify(struct classifier *classifier)
{
    struct context *context = classifier->source->context;
    const struct symbol_grid *sheet = classifier->sheet;
    classifier->parsed->maze = maze_create(&context->arena, sheet->rows, sheet->cols);
    if (!classifier->parsed->maze)
        return false;
    for (int32_t row = 0; row < sheet->rows; row++)
        if (!classify_row(classifier, row) || !context_spend(context, 10))
            return false;
    return true;
}

static void locate_second(const struct symbol_grid *sheet, struct markers *markers)
{
    if (markers->cells.count > 1)
        markers->second = sheet->locate(sheet->origin, markers->cells.items[1]);
}

static bool weigh(const struct classifier *classifier)
{
    struct context *context = classifier->source->context;
    const struct symbol_grid *sheet = classifier->sheet;
    struct maze *maze = classifier->parsed->maze;
    uint32_t weights[CODE_COUNT];
    for (int code = 0; code < CODE_COUNT; code++) {
        weights[code] = MAX(classifier->source->symbols.costs[code], 1);
        maze->heaviest = MAX(maze->heaviest, classifier->roles[code] ? weights[code] : 1);
    }
    if (maze->heaviest == 1)
        return true;

    if (!maze_create_weights(maze, maze->heaviest))
        return false;
    struct maze copy = *maze; /* so that the compiler need not read it again after each byte */
    size_t index = 0;
    for (int32_t row = 0; row < sheet->rows && context_spend(context, (size_t)sheet->cols); row++) {
        const struct slice cells = {symbol_grid_row(sheet, row), (size_t)sheet->cols};
        for (size_t col = 0; context_scans(context, col, cells.size); col++)
            maze_set_weight(&copy, index++, weights[(uint8_t)cells.data[col]]);
    }
    return !context->is_late;
}

static bool mark_water(const struct classifier *classifier, uint8_t water)
{
    const struct symbol_grid *sheet = classifier->sheet;
    struct maze *maze = classifier->parsed->maze;
    if (!grid_create(maze->arena, sheet->rows, sheet->cols, &maze->water))
        return false;
    for (struct cell cell = {0}; cell.row < sheet->rows; cell.row++)
        for (cell.col = 0; cell.col < sheet->cols && context_spend(classifier->source->context, 1);
             cell.col++)
            grid_set(&maze->water, cell,
                     (uint8_t)symbol_grid_row(sheet, cell.row)[cell.col] == water);
    return true;
}

static bool conclude(const struct classifier *classifier)
{
    const struct symbol_table *table = &classifier->source->symbols;
    if ((table->has_costs && !weigh(classifier)) ||
        (classifier->roles[table->water] == ROLE_WALL && !mark_water(classifier, table->water)))
        return false;
    struct parsed_input *parsed = classifier->parsed;
    const uint8_t wall = classifier->first[ROLE_WALL];
    const uint8_t floor = classifier->first[ROLE_FLOOR];
    parsed->in_contest_symbols =
        (wall || floor) && (!wall || wall == '*') && (!floor || floor == '+');
    parsed->in_dots_and_hashes = !classifier->source->options->weighted && (!wall || wall == '#') &&
                                 (!floor || floor == '.');
    parsed->assumed_wall.value = 1;
    parsed->assumed_wall.is_set = !table->settled && !classifier->source->options->weighted &&
                                  (wall || floor) && (!wall || wall == '1') &&
                                  (!floor || floor == '0');
    parsed->has_plus = classifier->roles['+'];
    locate_second(classifier->sheet, &parsed->starts);
    locate_second(classifier->sheet, &parsed->goals);
    return symbol_doubts_report(classifier->source, classifier->roles, parsed);
}

bool symbol_grid_read(const struct source *source, const struct symbol_grid *sheet,
                      struct parsed_input *parsed)
{
    struct classifier classifier = {.source = source, .sheet = sheet, .parsed = parsed};
    if (classify(&classifier))
        return conclude(&classifier);
    return classifier.error &&
           refuse_symbol(source, sheet, classifier.error, classifier.error_cell);
}

enum read_status symbol_grid_read_if_clean(const struct source *source,
                                           const struct symbol_grid *sheet,
                                           struct parsed_input *parsed)
{
    struct classifier classifier = {.source = source, .sheet = sheet, .parsed = parsed};
    const bool classified = classify(&classifier);
    if (classifier.error || classifier.roles[' '] || classifier.roles[CODE_BLOCK])
        return READ_DECLINED;
    return read_done_if(classified && conclude(&classifier));
}
