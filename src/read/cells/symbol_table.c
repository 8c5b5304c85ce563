#include "read/cells/symbol_table.h"

enum { FULL_BLOCK = 0x2588 };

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

uint8_t symbol_code(const struct symbol_table *table, uint32_t character)
{
    if (character < CODE_BLOCK)
        return (uint8_t)character;
    for (size_t i = 0; i < table->wide_count; i++)
        if (table->wide[i] == character)
            return (uint8_t)(CODE_BLOCK + i);
    return character == UTF8_BROKEN ? CODE_BROKEN : CODE_OTHER;
}

uint8_t symbol_table_meet(struct symbol_table *table, uint32_t character)
{
    const uint8_t code = symbol_code(table, character);
    if (code != CODE_OTHER || !(table->others || is_box_drawing(character)) ||
        table->wide_count == COUNT_OF(table->wide))
        return code;
    table->wide[table->wide_count] = character;
    return (uint8_t)(CODE_BLOCK + table->wide_count++);
}

void symbol_write(const struct symbol_table *table, uint8_t code, struct buffer *out)
{
    char bytes[UTF8_MAX_BYTES];
    const uint32_t character = code < CODE_BLOCK   ? code
                               : code < CODE_OTHER ? table->wide[code - CODE_BLOCK]
                                                   : '?';
    buffer_add(out, (struct slice){bytes, (size_t)(utf8_write(bytes, character) - bytes)});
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

static bool list_symbols(struct context *context, struct symbol_table *table, const char *option,
                         struct slice symbols, enum role role)
{
    const struct cause cause = CAUSE(BAD_OPTION, .option = option);
    while (symbols.size) {
        const uint32_t character = fold_character(utf8_take(&symbols));
        if (character == 0)
            continue;
        if (character == UTF8_BROKEN || (character < ' ' && character != '\t'))
            return FAIL(&context->report, cause, "%s must list printable symbols, in UTF-8.",
                        option);
        if (symbol_code(table, character) == CODE_OTHER) {
            if (table->wide_count == COUNT_OF(table->wide))
                return FAIL(&context->report, cause, "%s lists too many different symbols.",
                            option);
            table->wide[table->wide_count++] = character;
        }
        const uint8_t code = symbol_code(table, character);
        if (role == ROLE_FLOOR && table->listed[code] && table->roles[code] == ROLE_WALL)
            return FAIL(&context->report, cause, "A symbol is listed as both wall and floor.");
        if (role == ROLE_GOAL && table->listed[code] && table->roles[code] == ROLE_START)
            return FAIL(&context->report, cause, "A symbol is listed as the marker of both ends.");
        table->listed[code] = true;
        table->roles[code] = (uint8_t)role;
    }
    return true;
}

static bool list_costs(struct context *context, struct symbol_table *table,
                       const struct symbol_costs *costs)
{
    for (size_t i = 0; i < costs->count; i++) {
        char bytes[UTF8_MAX_BYTES];
        const struct slice symbol = {
            bytes, (size_t)(utf8_write(bytes, costs->items[i].character) - bytes)};
        if (!list_symbols(context, table, "costs", symbol, ROLE_FLOOR))
            return false;
        uint32_t *cost =
            &table->costs[symbol_code(table, fold_character(costs->items[i].character))];
        if (*cost)
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "costs"),
                        "costs names \"%s\" twice. Give it one cost.", excerpt(symbol).text);
        *cost = costs->items[i].ticks;
    }
    return true;
}

/* Digits that touch are a cell each, and weigh what they say. */
static void weigh_digits(struct symbol_table *table)
{
    symbol_table_assign(table, "0", ROLE_WALL);
    symbol_table_assign(table, "123456789", ROLE_FLOOR);
    for (uint32_t digit = 1; digit <= 9; digit++)
        table->costs['0' + digit] = table->roles['0' + digit] == ROLE_FLOOR ? digit : 0;
}

bool symbol_table_init(struct context *context, const struct read_options *options,
                       struct symbol_table *table)
{
    const bool lists_wall = options->wall.data;
    const bool lists_floor = options->floor.data;
    *table = (struct symbol_table){
        .settled = lists_wall || lists_floor, .wide_count = 1, .wide = {FULL_BLOCK}};
    if (lists_wall != lists_floor)
        table->others = lists_wall ? ROLE_FLOOR : ROLE_WALL;
    if (!options->marker.data && !options->start_marker.data)
        symbol_table_assign(table, USUAL_START_MARKERS, ROLE_START);
    if (!options->marker.data && !options->goal_marker.data)
        symbol_table_assign(table, USUAL_GOAL_MARKERS, ROLE_GOAL);

    /* In this order, so that a symbol listed as wall or floor is never a marker. */
    const bool listed =
        list_symbols(context, table, "marker", options->marker, ROLE_START) &&
        list_symbols(context, table, "start_marker", options->start_marker, ROLE_START) &&
        list_symbols(context, table, "goal_marker", options->goal_marker, ROLE_GOAL) &&
        list_symbols(context, table, "wall", options->wall, ROLE_WALL) &&
        list_symbols(context, table, "floor", options->floor, ROLE_FLOOR) &&
        list_costs(context, table, &options->costs);
    if (options->weighted)
        weigh_digits(table);
    table->has_costs = options->weighted || options->costs.count;
    table->listed_wide_count = table->wide_count;
    return listed;
}
