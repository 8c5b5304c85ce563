#include "read/cells/symbol_table.h"

#include <math.h>
#include <stdio.h>

#include "wire/token.h"

/* A long title must leave codes for the strokes of a drawing, and for numbers. */
enum { FULL_BLOCK = 0x2588, MAX_MET_SYMBOLS = 80 };

const char *list_option(const struct read_options *options, enum symbol_list list)
{
    static const char *const names[LIST_FEATURES] = {"marker", "start_marker", "goal_marker",
                                                     "wall", "floor"};
    if (list < LIST_FEATURES)
        return names[list];
    const struct feature *feature = &options->features[list - LIST_FEATURES];
    return feature->rule->features[feature->kind].option;
}

enum role list_role(enum symbol_list list)
{
    static const enum role roles[] = {ROLE_START, ROLE_START, ROLE_GOAL, ROLE_WALL, ROLE_FLOOR};
    return roles[MIN(list, LIST_FLOOR)];
}

uint32_t fold_character(uint32_t character)
{
    if (character >= 0xff01 && character <= 0xff5e)
        return character - 0xff01 + '!';
    if (character >= 0x2000 && character <= 0x200a)
        return ' ';
    if (character >= 0x200b && character <= 0x200f)
        return 0;
    switch (character) {
    case 0x00a0: /* no-break space */
    case 0x202f: /* narrow no-break space */
    case 0x3000: /* ideographic space */
        return ' ';
    case 0x2060: /* word joiner */
    case 0xfe0e: /* the two variation selectors that follow emoji */
    case 0xfe0f:
    case 0xfeff: /* byte order mark */
        return 0;
    case 0x2013: /* en dash */
    case 0x2212: /* minus sign */
        return '-';
    case 0x2018: /* curly quotes */
    case 0x2019:
        return '\'';
    case 0x201c:
    case 0x201d:
        return '"';
    case 0x2217: /* asterisk operator */
        return '*';
    case 0x3001: /* ideographic comma */
        return ',';
    case 0x3002: /* ideographic full stop */
        return '.';
    default:
        return character;
    }
}

/* One of the two is 0. It gets a new code if fewer than `most` are in use. */
static uint8_t wide_code(struct symbol_table *table, uint32_t character, double number, size_t most)
{
    size_t i = 0;
    while (i < table->wide_count &&
           !(table->wide[i] == character &&
             (table->numbers[i] == number || (isnan(number) && isnan(table->numbers[i])))))
        i++;
    if (i == table->wide_count) {
        if (i >= most)
            return CODE_OTHER;
        table->wide[table->wide_count] = character;
        table->numbers[table->wide_count++] = number;
    }
    return (uint8_t)(CODE_BLOCK + i);
}

uint8_t code_of_character(struct symbol_table *table, uint32_t character)
{
    if (character < CODE_BLOCK || character == UTF8_BROKEN)
        return (uint8_t)character;
    return wide_code(table, character, 0,
                     is_box_drawing(character) ? COUNT_OF(table->wide) : MAX_MET_SYMBOLS);
}

static bool is_whole(double number)
{
    return fabs(number) < 0x1p53 && number == (double)(int64_t)number;
}

static uint8_t own_code(struct symbol_table *table, double number, size_t most)
{
    return number >= 0 && number <= 9 && is_whole(number) ? (uint8_t)('0' + number)
                                                          : wide_code(table, 0, number, most);
}

bool cell_is_number(const struct symbol_table *table, struct slice cell, double *number)
{
    if (token_is_number(cell, number))
        return true;
    *number = NAN;
    return table->options->weighted && token_is_missing(cell);
}

uint8_t code_of_number(struct symbol_table *table, double number)
{
    const uint8_t known = own_code(table, number, 0);
    const bool is_cost = table->options->weighted && number > 9 &&
                         table->roles[known] <= ROLE_FLOOR && table->roles[known] != ROLE_WALL;
    if (known != CODE_OTHER && !is_cost)
        return known;
    if (isfinite(number) && !is_whole(number))
        return CODE_BROKEN;
    if (!table->options->weighted)
        return own_code(table, number, COUNT_OF(table->wide));
    if (!is_cost || !isfinite(number) || (known == CODE_OTHER && table->bars_heavy))
        return CODE_BARRED;
    return number > MAX_WEIGHT ? CODE_BROKEN : CODE_HEAVY;
}

uint8_t code_of_spelling(struct symbol_table *table, struct slice text)
{
    double number = 0;
    if (cell_is_number(table, text, &number))
        return code_of_number(table, number);
    const uint32_t character = text.size ? fold_character(utf8_take(&text)) : 0;
    if (character < ' ' || (text.size && (fold_character(utf8_take(&text)) || text.size)))
        return CODE_BROKEN;
    return code_of_character(table, character);
}

struct excerpt symbol_text(const struct symbol_table *table, int code)
{
    struct excerpt symbol = {"?"};
    if (code < CODE_BLOCK)
        symbol.text[0] = (char)code;
    else if (is_number_code(table, code))
        snprintf(symbol.text, sizeof symbol.text, "%.16g", table->numbers[code - CODE_BLOCK]);
    else if (code < CODE_BARRED)
        utf8_write(symbol.text, table->wide[code - CODE_BLOCK]);
    return code == '\t' ? symbol : excerpt(slice_of(symbol.text));
}

bool symbol_is_printable(const struct symbol_table *table, uint8_t code)
{
    if (code >= CODE_BARRED || is_number_code(table, code))
        return code != CODE_BROKEN;
    return !is_control(code < CODE_BLOCK ? code : table->wide[code - CODE_BLOCK]);
}

enum role usual_role(uint8_t code)
{
    static const uint8_t roles[CODE_COUNT] = {
        ['*'] = ROLE_WALL,  ['#'] = ROLE_WALL,  ['@'] = ROLE_WALL,        ['X'] = ROLE_WALL,
        ['x'] = ROLE_WALL,  ['1'] = ROLE_WALL,  [CODE_BLOCK] = ROLE_WALL, ['+'] = ROLE_FLOOR,
        ['.'] = ROLE_FLOOR, ['0'] = ROLE_FLOOR, [' '] = ROLE_FLOOR,
    };
    return (enum role)roles[code];
}

void symbol_table_assign(struct symbol_table *table, const char *symbols, enum role role)
{
    for (; *symbols; symbols++)
        if (!table->listed[(uint8_t)*symbols])
            table->roles[(uint8_t)*symbols] = (uint8_t)role;
}

enum role symbol_role(const struct symbol_table *table, uint8_t code)
{
    if (table->roles[code])
        return (enum role)table->roles[code];
    if (code == CODE_BROKEN || code < ' ')
        return ROLE_NONE;
    return table->settled ? table->others : usual_role(code);
}

void symbol_table_list(struct symbol_table *table, uint8_t code, enum symbol_list list)
{
    const bool has_opposite = list == LIST_FLOOR || list == LIST_GOAL;
    if (has_opposite && table->listed[code] && table->roles[code] == list_role(list - 1))
        table->clash = list;
    if (list >= LIST_FEATURES && table->listed[code] && table->roles[code] != ROLE_FLOOR)
        table->clash = list;
    if (list >= LIST_FEATURES)
        table->features[code] = (uint8_t)list;
    table->listed[code] = true;
    table->roles[code] = (uint8_t)list_role(list);
}

static bool list_code(struct context *context, struct symbol_table *table, uint8_t code,
                      enum symbol_list list)
{
    if (code == CODE_OTHER || code == CODE_BROKEN || (code < ' ' && code != '\t'))
        return FAIL(&context->report,
                    CAUSE(BAD_OPTION, .option = list_option(table->options, list)),
                    "%s must list printable symbols in UTF-8, and at most %d that are not ASCII.",
                    list_option(table->options, list), MAX_MET_SYMBOLS - 1);
    symbol_table_list(table, code, list);
    return true;
}

/* Whether it is numbers, and perhaps single symbols, with commas between them. */
static bool lists_values(struct slice text)
{
    bool has_number = false;
    while (text.size) {
        struct slice item = slice_cut(&text, ',');
        if (token_is_number(slice_trim(item), &(double){0}))
            has_number = true;
        else if (!item.size || (utf8_take(&item), item.size))
            return false;
    }
    return has_number;
}

static bool list_items(struct context *context, struct symbol_table *table, enum symbol_list list)
{
    struct slice text = table->options->lists[list];
    const bool has_items = lists_values(text);
    while (text.size) {
        struct slice item = has_items ? slice_cut(&text, ',') : text;
        double number = 0;
        text.size = has_items ? text.size : 0;
        if (has_items && token_is_number(slice_trim(item), &number)) {
            table->lists_long_numbers |= slice_trim(item).size > 1;
            item = table->has_values ? (struct slice){0} : slice_trim(item);
            if (table->has_values &&
                !list_code(context, table, own_code(table, number, COUNT_OF(table->wide)), list))
                return false;
        }
        for (uint32_t character; item.size;)
            if ((character = fold_character(utf8_take(&item))) &&
                !list_code(context, table, code_of_character(table, character), list))
                return false;
    }
    return true;
}

static bool list_costs(struct context *context, struct symbol_table *table)
{
    const struct symbol_costs *costs = &table->options->costs;
    for (size_t i = 0; i < costs->count; i++) {
        const uint8_t code = code_of_character(table, fold_character(costs->items[i].character));
        if (code < ' ' || code >= CODE_OTHER || table->costs[code])
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "costs"),
                        "costs must name printable symbols, and give each one cost.");
        symbol_table_list(table, code, LIST_FLOOR);
        table->costs[code] = costs->items[i].ticks;
    }
    return true;
}

/* Each number weighs what it says, unless only some numbers are listed as floor. */
static void weigh_numbers(struct symbol_table *table)
{
    const bool are_floor =
        table->others != ROLE_WALL || !lists_values(table->options->lists[LIST_FLOOR]);
    symbol_table_assign(table, "0", ROLE_WALL);
    symbol_table_assign(table, "123456789", are_floor ? ROLE_FLOOR : ROLE_WALL);
    table->roles[CODE_BARRED] = ROLE_WALL;
    table->roles[CODE_HEAVY] = ROLE_FLOOR;
    table->bars_heavy = !are_floor;
    for (uint32_t digit = 1; digit <= 9; digit++)
        table->costs['0' + digit] = table->roles['0' + digit] == ROLE_FLOOR ? digit : 0;
}

static bool take_options(struct context *context, struct symbol_table *table)
{
    const struct slice *lists = table->options->lists;
    const bool has_usual_markers = !lists[LIST_MARKER].data && !table->options->has_no_markers;
    if (has_usual_markers && !lists[LIST_START].data)
        symbol_table_assign(table, USUAL_START_MARKERS, ROLE_START);
    if (has_usual_markers && !lists[LIST_GOAL].data)
        symbol_table_assign(table, USUAL_GOAL_MARKERS, ROLE_GOAL);
    for (enum symbol_list list = 0; list < LIST_COUNT; list++)
        if (!list_items(context, table, list))
            return false;
    if (table->options->weighted)
        weigh_numbers(table);
    return list_costs(context, table);
}

bool symbol_table_init(struct context *context, const struct read_options *options,
                       struct symbol_table *table)
{
    const bool lists_wall = options->lists[LIST_WALL].data;
    const bool lists_floor = options->lists[LIST_FLOOR].data;
    *table = (struct symbol_table){.options = options,
                                   .settled = lists_wall || lists_floor,
                                   .wide_count = 1,
                                   .wide = {FULL_BLOCK}};
    if (lists_wall != lists_floor)
        table->others = lists_wall ? ROLE_FLOOR : ROLE_WALL;
    const bool taken = take_options(context, table);
    table->listed_wide_count = table->wide_count;
    return taken;
}

bool symbol_table_list_values(struct context *context, struct symbol_table *table)
{
    if (table->has_values)
        return true;

    /* These are all the characters that a number in a list can have brought in. */
    for (const char *c = "0123456789+-.eEinfatyINFATY"; *c; c++) {
        table->roles[(uint8_t)*c] =
            table->listed[(uint8_t)*c] ? ROLE_NONE : table->roles[(uint8_t)*c];
        table->listed[(uint8_t)*c] = false;
        table->features[(uint8_t)*c] = 0;
    }
    memset(table->costs, 0, sizeof table->costs);
    table->clash = 0;
    table->has_values = true;
    return take_options(context, table);
}

bool symbol_table_check(struct context *context, const struct symbol_table *table)
{
    if (!table->clash)
        return true;
    const char *const option = list_option(table->options, table->clash);
    const struct cause cause = CAUSE(BAD_OPTION, .option = option);
    if (table->clash >= LIST_FEATURES)
        return FAIL(
            &context->report, cause,
            "A symbol is listed as %s, and as wall or a marker. Take it out of one of the two.",
            option);
    return FAIL(&context->report, cause, "A symbol is listed as %s. Take it out of one of the two.",
                table->clash == LIST_GOAL ? "the marker of both ends" : "both wall and floor");
}

bool symbol_table_settle_plus(struct symbol_table *table, struct slice cells)
{
    const bool is_space = table->options->plus_may_be_space &&
                          slice_has(table->options->lists[LIST_FLOOR], '+') &&
                          !slice_has(cells, '+');
    if (is_space)
        symbol_table_list(table, ' ', LIST_FLOOR);
    return is_space;
}
