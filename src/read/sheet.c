#include "read/sheet.h"

#include "read/bitpack.h"

struct classifier {
    struct context *context;
    const struct symbol_table *table;
    const struct read_options *options;
    const struct sheet *sheet;
    struct symbols *symbols;
    struct parsed_input *parsed;
    uint8_t first[ROLE_FLOOR + 1]; /* the first wall and floor symbol met; 0 until then */
    bool failed;
};

static bool stop_at(struct classifier *classifier, enum symbol_error error, struct cell cell)
{
    classifier->symbols->error = error;
    classifier->symbols->error_cell = cell;
    return false;
}

static const char *row_of(const struct sheet *sheet, int32_t row)
{
    return sheet->cells + (size_t)row * sheet->pitch;
}

/* Of two rival symbols the rarer is the typo, even if it comes first. */
static struct cell first_of_rarer(const struct sheet *sheet, uint8_t earlier, struct cell later)
{
    const char rival = row_of(sheet, later.row)[later.col];
    struct cell first_earlier = {-1, -1};
    int64_t lead = 0;
    for (int32_t row = 0; row < sheet->rows; row++) {
        for (int32_t col = 0; col < sheet->cols; col++) {
            const char symbol = row_of(sheet, row)[col];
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
    const enum role role = role_in(classifier->table, code);
    if (role == ROLE_NONE)
        return stop_at(classifier, SYMBOL_UNKNOWN, cell);
    if (role == ROLE_WALL || role == ROLE_FLOOR) {
        const uint8_t first = classifier->first[role];
        if (!first)
            classifier->first[role] = code;
        else if (!classifier->table->settled && to_lower((char)first) != to_lower((char)code))
            return stop_at(classifier, role == ROLE_WALL ? SYMBOL_SECOND_WALL : SYMBOL_SECOND_FLOOR,
                           first_of_rarer(classifier->sheet, first, cell));
    }
    classifier->symbols->roles[code] = (uint8_t)role;
    return true;
}

static bool add_marker(struct classifier *classifier, enum role role, struct cell cell)
{
    const struct read_options *options = classifier->options;
    const bool is_goal = role == ROLE_GOAL;
    struct cells *cells = is_goal ? &classifier->parsed->goals : &classifier->parsed->starts;
    classifier->parsed->has_markers = true;
    if (is_goal ? options->has_goal : options->has_start)
        return true;
    if (cells->count && (is_goal || options->for_solve))
        return stop_at(classifier, is_goal ? SYMBOL_SECOND_GOAL : SYMBOL_SECOND_START, cell);
    if (cells->count == MAX_SOURCES)
        return stop_at(classifier, SYMBOL_TOO_MANY_SOURCES, cell);
    classifier->failed = !VEC_PUSH(&classifier->context->arena, cells, cell);
    return !classifier->failed;
}

static bool classify_cell(struct classifier *classifier, uint8_t code, struct cell cell)
{
    if (!classifier->symbols->roles[code] && !meet(classifier, code, cell))
        return false;
    const enum role role = (enum role)classifier->symbols->roles[code];
    grid_set(&classifier->parsed->grid, cell, role != ROLE_WALL);
    return role == ROLE_WALL || role == ROLE_FLOOR || add_marker(classifier, role, cell);
}

/* Chunks that hold only the first wall and floor symbol go in bulk, the rest cell by cell. */
static bool classify_row(struct classifier *classifier, int32_t row)
{
    const struct sheet *sheet = classifier->sheet;
    const struct slice cells = {row_of(sheet, row), (size_t)sheet->cols};
    uint8_t *bits = grid_row(&classifier->parsed->grid, row);
    for (size_t col = 0; col < cells.size;) {
        const char floor = (char)classifier->first[ROLE_FLOOR];
        const char wall = (char)classifier->first[ROLE_WALL];
        if (floor)
            col += bitpack(slice_skip(cells, col), sheet->end, (char)(wall ? wall : floor), floor,
                           bits + col / 8);
        for (const size_t end = MIN(col + BITPACK_CHUNK, cells.size); col < end; col++)
            if (!classify_cell(classifier, (uint8_t)cells.data[col],
                               (struct cell){row, (int32_t)col}))
                return false;
    }
    return true;
}

bool symbols_classify(struct context *context, const struct symbol_table *table,
                      const struct read_options *options, const struct sheet *sheet,
                      struct symbols *symbols, struct parsed_input *parsed)
{
    *symbols = (struct symbols){0};
    *parsed = (struct parsed_input){0};
    struct classifier classifier = {context, table, options, sheet, symbols, parsed, {0}, false};
    if (!grid_create(&context->arena, sheet->rows, sheet->cols, &parsed->grid))
        return false;
    for (int32_t row = 0; row < sheet->rows && classify_row(&classifier, row); row++)
        if (!context_spend(context, (size_t)sheet->cols / 4 + 10))
            return false;

    const uint8_t wall = classifier.first[ROLE_WALL];
    const uint8_t floor = classifier.first[ROLE_FLOOR];
    parsed->in_contest_symbols =
        (wall || floor) && (!wall || wall == '*') && (!floor || floor == '+');
    parsed->in_dots_and_hashes = (!wall || wall == '#') && (!floor || floor == '.');
    parsed->assumes_one_is_wall =
        !table->settled && (wall || floor) && (!wall || wall == '1') && (!floor || floor == '0');
    return !classifier.failed;
}

bool symbols_refuse(struct report *report, const struct symbols *symbols, struct place place,
                    struct excerpt text)
{
    static const char list_them[] =
        "If it is no typo, list the symbols with wall= or floor=, as in wall=%23@";
    static const struct {
        enum error_code code;
        const char *what;
        const char *cure;
    } texts[] = {
        [SYMBOL_UNKNOWN] = {ERROR_BAD_SYMBOL, "is neither wall nor floor nor a marker", list_them},
        [SYMBOL_SECOND_WALL] = {ERROR_BAD_SYMBOL, "is a second kind of wall", list_them},
        [SYMBOL_SECOND_FLOOR] = {ERROR_BAD_SYMBOL, "is a second kind of floor", list_them},
        [SYMBOL_SECOND_START] = {ERROR_AMBIGUOUS, "marks a second start",
                                 "Keep one marker, or choose with start=row,col"},
        [SYMBOL_SECOND_GOAL] = {ERROR_AMBIGUOUS, "marks a second goal",
                                "Keep one marker, or choose with goal=row,col"},
        [SYMBOL_TOO_MANY_SOURCES] = {ERROR_TOO_LARGE, "marks a source past the limit",
                                     "Mark fewer"},
    };
    const enum symbol_error error = symbols->error;
    const struct cause cause = {.code = texts[error].code,
                                .place = place,
                                .limit = error == SYMBOL_TOO_MANY_SOURCES ? MAX_SOURCES : 0};
    return FAIL(report, cause, "The symbol \"%s\" at line %lld, column %lld %s. %s.", text.text,
                (long long)place.line, (long long)place.column, texts[error].what,
                texts[error].cure);
}

bool symbols_conclude(struct report *report, const struct symbol_table *table,
                      const struct read_options *options, const struct symbols *symbols,
                      const struct parsed_input *parsed)
{
    bool has_listed_floor = false;
    bool has_other_letter = false;
    bool has_wall = false;
    bool has_usual_wall = false;
    for (int code = 0; table->settled && code < CODE_COUNT; code++) {
        const enum role role = (enum role)symbols->roles[code];
        has_listed_floor |= role == ROLE_FLOOR && table->listed[code];
        has_wall |= role == ROLE_WALL;
        has_usual_wall |=
            role == ROLE_FLOOR && !table->listed[code] && usual_role((uint8_t)code) == ROLE_WALL;
        has_other_letter |= (role == ROLE_WALL || role == ROLE_FLOOR) && is_letter((char)code) &&
                            to_lower((char)code) != 'x';
    }
    if (options->floor.data && !has_listed_floor)
        return FAIL(report, CAUSE(BAD_OPTION, .option = "floor"),
                    "floor is \"%s\", but no cell of the maze is. In a query string, write # as "
                    "%%23 and a space as %%20.",
                    excerpt(options->floor).text);

    if (has_usual_wall && !has_wall && !slice_is(options->wall, "0"))
        report_warning(report, WARNING_ASSUMED,
                       "No cell is in wall=, so even a symbol that is usually wall was read as "
                       "floor. Listing it in floor= confirms this.");
    if (has_other_letter && parsed->has_markers && !options->marker.data)
        report_warning(
            report, WARNING_ASSUMED,
            "The maze has other letters too, but S and A were read as the start, and E, "
            "G, B and F as the goal. If they are terrain, list them in wall= or floor=.");
    if (parsed->assumes_one_is_wall)
        report_warning(report, WARNING_ASSUMED,
                       "1 was read as wall and 0 as floor. wall=1 confirms this, and wall=0 "
                       "reverses it.");
    return true;
}
