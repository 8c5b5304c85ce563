#include "read/cells/table.h"

#include "read/cells/doubts.h"
#include "read/cells/symbol_grid.h"
#include "wire/token.h"

enum { MAX_LISTED = 64, CELL_EFFORT = 5 };

struct value_list {
    size_t count;
    int32_t items[MAX_LISTED];
};

static bool list_values(struct slice text, struct value_list *list)
{
    list->count = 0;
    while (text.size) {
        struct slice item = slice_cut(&text, ',');
        const struct token token = token_take(&item);
        if (token.kind != TOKEN_NUMBER || slice_trim(item).size || list->count == MAX_LISTED)
            return false;
        list->items[list->count++] = table_cell_of(token.number);
    }
    return true;
}

static bool is_listed(const struct value_list *list, int32_t value)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == value)
            return true;
    return false;
}

bool options_list_values(const struct read_options *options)
{
    struct value_list list;
    return (list_values(options->wall, &list) && list.count > 1) ||
           (list_values(options->floor, &list) && list.count > 1);
}

static int32_t cell_at(const struct table *table, struct cell cell)
{
    return table->cells[(size_t)cell.row * table->pitch + (size_t)cell.col];
}

/* CODE_OTHER for a number that is no digit. */
static uint8_t code_of(int32_t value)
{
    if (value < -TABLE_LIMIT)
        return (uint8_t)(value - TABLE_SYMBOL);
    return value >= 0 && value <= 9 ? (uint8_t)('0' + value) : CODE_OTHER;
}

bool table_is_sheet(const struct source *source, const struct table *table)
{
    const struct symbol_table *symbols = &source->symbols;
    unsigned digits = 0;
    for (struct cell cell = {0}; cell.row < table->rows; cell.row++) {
        for (cell.col = 0; cell.col < table->cols && context_spend(source->context, 1);
             cell.col++) {
            const int32_t value = cell_at(table, cell);
            if (value >= -TABLE_LIMIT && code_of(value) == CODE_OTHER)
                return false;
            digits |= value >= 0 && symbols->roles['0' + value] <= ROLE_FLOOR ? 1U << value : 0;
        }
    }
    if (symbols->settled)
        return !table->is_spelled_out && !(digits && options_list_values(source->options));

    /* 0 and one other digit but 1 is a table's own rule. */
    return symbols->has_costs || count_bits(digits) != 2 || (digits & 3) != 1;
}

static bool read_as_sheet(const struct source *source, const struct table *table,
                          struct parsed_input *parsed)
{
    struct symbol_grid sheet;
    char *to =
        symbol_grid_create(source->context, (size_t)table->rows, (size_t)table->cols, &sheet);
    if (!to)
        return false;
    for (struct cell cell = {0}; cell.row < table->rows; cell.row++)
        for (cell.col = 0; cell.col < table->cols && context_spend(source->context, 1); cell.col++)
            *to++ = (char)code_of(cell_at(table, cell));
    sheet.locate = table->locate;
    sheet.origin = table->origin;
    return !source->context->is_late && symbol_grid_read(source, &sheet, parsed);
}

struct valuation {
    const struct source *source;
    const struct table *table;
    struct parsed_input *parsed;
    struct value_list walls;
    struct value_list floors;
    struct value_list unlisted; /* the first two that are met */
    bool has_listed_floor;
    uint8_t marker_roles[CODE_COUNT];
};

static enum role refuse(const struct valuation *valuation, struct cell cell, const char *fault,
                        int64_t limit)
{
    const struct located_symbol symbol = valuation->table->locate(valuation->table->origin, cell);
    report_error(&valuation->source->context->report,
                 CAUSE(BAD_SYMBOL, .place = symbol.place, .limit = limit),
                 "The cell \"%s\" at line %lld, column %lld %s", symbol.text.text,
                 (long long)symbol.place.line, (long long)symbol.place.column, fault);
    return ROLE_NONE;
}

static enum role role_of_unlisted(struct valuation *valuation, int32_t value, struct cell cell)
{
    const struct symbol_table *symbols = &valuation->source->symbols;
    struct optional_int *assumed = &valuation->parsed->assumed_wall;
    if (valuation->source->options->weighted && symbols->others != ROLE_WALL)
        return value > 0 ? ROLE_FLOOR : ROLE_WALL;
    if (symbols->others) {
        if (valuation->unlisted.count < 2 && !is_listed(&valuation->unlisted, value))
            valuation->unlisted.items[valuation->unlisted.count++] = value;
        return symbols->others;
    }
    if (symbols->settled)
        return refuse(
            valuation, cell,
            "is in neither " CURE("wall=") " nor " CURE("floor=") " yet. Add it to one of them.",
            0);
    if (value == 0)
        return ROLE_FLOOR;
    if (assumed->is_set && assumed->value != value)
        return refuse(
            valuation, cell,
            "is a second value beside 0. If the numbers are the costs of the cells, "
            "give " CURE("weighted=true") ". Else list the values "
                                          "of " CURE("wall=") " or " CURE("floor=") " with commas.",
            0);
    *assumed = (struct optional_int){true, value};
    return ROLE_WALL;
}

static enum role role_of(struct valuation *valuation, struct cell cell)
{
    const int32_t value = cell_at(valuation->table, cell);
    const uint8_t code = code_of(value);
    const enum role marker = (enum role)valuation->source->symbols.roles[code];
    if (marker > ROLE_FLOOR && !is_listed(&valuation->walls, value))
        return (enum role)(valuation->marker_roles[code] = (uint8_t)marker);
    if (value < -TABLE_LIMIT)
        return usual_role(code) == ROLE_WALL
                   ? ROLE_WALL
                   : refuse(valuation, cell,
                            "is neither a marker nor a whole number of up to 9 digits.", 0);
    if (is_listed(&valuation->walls, value))
        return ROLE_WALL;
    if (valuation->source->options->weighted && value > MAX_WEIGHT)
        return refuse(valuation, cell,
                      "weighs more than 1000000. If it stands for a wall, list it "
                      "in " CURE("wall=") " or write 0.",
                      MAX_WEIGHT);
    if (!is_listed(&valuation->floors, value))
        return role_of_unlisted(valuation, value, cell);
    valuation->has_listed_floor = true;
    return ROLE_FLOOR;
}

static bool value_cell(struct valuation *valuation, struct cell cell)
{
    struct parsed_input *parsed = valuation->parsed;
    struct maze *maze = parsed->maze;
    const enum role role = role_of(valuation, cell);
    grid_set(&maze->grid, cell, role != ROLE_WALL);
    if (maze->weights) {
        const uint32_t weight =
            role == ROLE_FLOOR ? (uint32_t)MAX(cell_at(valuation->table, cell), 1) : 1;
        maze_set_weight(maze, grid_index(&maze->grid, cell), weight);
        maze->heaviest = MAX(maze->heaviest, weight);
    }
    if (role <= ROLE_FLOOR)
        return role != ROLE_NONE;

    struct markers *markers = role == ROLE_GOAL ? &parsed->goals : &parsed->starts;
    if (markers->cells.count == 1)
        markers->second = valuation->table->locate(valuation->table->origin, cell);
    return markers->cells.count > MAX_SOURCES || VEC_PUSH(maze->arena, &markers->cells, cell);
}

static bool report_doubts(const struct valuation *valuation)
{
    const struct source *source = valuation->source;
    struct report *report = &source->context->report;
    if (source->options->floor.data && !valuation->has_listed_floor)
        return FAIL(report, CAUSE(BAD_OPTION, .option = "floor"),
                    "floor is \"%s\", but no cell of the table is.",
                    excerpt(source->options->floor).text);

    const char *const others = source->symbols.others == ROLE_WALL ? "wall" : "floor";
    const long long assumed = valuation->parsed->assumed_wall.value;
    if (valuation->unlisted.count > 1)
        report_warning(report, WARNING_ASSUMED,
                       "Both %d and %d became %s, as all values do that are not listed. Listing "
                       "them in `%s=` confirms this.",
                       valuation->unlisted.items[0], valuation->unlisted.items[1], others, others);
    if (valuation->parsed->assumed_wall.is_set)
        report_warning(report, WARNING_ASSUMED,
                       "%lld was read as wall and 0 as floor. `wall=%lld` confirms this, and "
                       "`wall=0` reverses it.",
                       assumed, assumed);
    return symbol_check_markers(source, valuation->marker_roles);
}

bool table_read(const struct source *source, const struct table *table, struct parsed_input *parsed)
{
    if (table_is_sheet(source, table))
        return read_as_sheet(source, table, parsed);

    struct context *context = source->context;
    const struct read_options *options = source->options;
    struct valuation valuation = {.source = source, .table = table, .parsed = parsed};
    const char *const unfit = !list_values(options->wall, &valuation.walls)     ? "wall"
                              : !list_values(options->floor, &valuation.floors) ? "floor"
                                                                                : NULL;
    if (unfit)
        return FAIL(
            &context->report, CAUSE(BAD_OPTION, .option = unfit),
            "The cells are numbers, so %s must list up to %d numbers, with commas between them.",
            unfit, MAX_LISTED);
    if (options->costs.count)
        return FAIL(
            &context->report, CAUSE(BAD_OPTION, .option = "costs"),
            "costs is for symbols, and the cells are numbers. Give `weighted=true` instead.");

    struct maze *maze = parsed->maze = maze_create(&context->arena, table->rows, table->cols);
    if (!maze || (options->weighted && !maze_create_weights(maze, MAX_WEIGHT)))
        return false;
    for (struct cell cell = {0}; cell.row < table->rows; cell.row++)
        for (cell.col = 0; cell.col < table->cols; cell.col++)
            if (!value_cell(&valuation, cell) || !context_spend(context, CELL_EFFORT))
                return false;
    return report_doubts(&valuation);
}
