#include "read/cells/symbol_table.h"

#include <math.h>
#include <stdio.h>

#include "wire/token.h"

const char *list_option(const struct read_options *options, enum symbol_list list)
{
    static const char *const names[LIST_FEATURES] = {"marker", "start_marker", "goal_marker",
                                                     "wall", "floor"};
    if (list < LIST_FEATURES)
        return names[list];
    return kind_of_feature(&options->features[list - LIST_FEATURES])->option;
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

static bool is_in_range(const struct value_range *range, double number)
{
    return number >= range->low && number <= range->high;
}

uint8_t code_of_listed_number(struct symbol_table *table, double number)
{
    const uint8_t code = own_code(table, number, COUNT_OF(table->wide));
    const bool is_new = !table->listed[code];
    uint8_t spare_code = CODE_OTHER;
    for (int i = 0; is_new && i < table->range_count; i++) {
        if (!is_in_range(&table->ranges[i], number))
            continue;
        spare_code = table->ranges[i].spare_code;
        if (code != CODE_OTHER)
            symbol_table_list_among(table, code, table->ranges[i].list);
    }
    table->merges_values |= code == CODE_OTHER && spare_code != CODE_OTHER;
    return code == CODE_OTHER ? spare_code : code;
}

/* Its ends get their codes at once. Two ranges that overlap share one, and so are seen to clash. */
bool symbol_table_add_range(struct symbol_table *table, struct value_range range)
{
    if (code_of_listed_number(table, range.low) == CODE_OTHER ||
        code_of_listed_number(table, range.high) == CODE_OTHER ||
        table->wide_count == COUNT_OF(table->wide) || table->range_count == MAX_VALUE_RANGES)
        return false;
    range.spare_code = (uint8_t)(CODE_BLOCK + table->wide_count);
    table->numbers[table->wide_count++] = range.low;
    table->ranges[table->range_count++] = range;
    for (int code = 0; code < CODE_BARRED; code++)
        if (is_number_code(table, code) &&
            is_in_range(&range, code < CODE_BLOCK ? code - '0' : table->numbers[code - CODE_BLOCK]))
            symbol_table_list_among(table, (uint8_t)code, range.list);
    return true;
}

/* CODE_OTHER if it is not listed, and has not been met. */
static uint8_t known_code(struct symbol_table *table, double number)
{
    for (int i = 0; i < table->range_count; i++)
        if (is_in_range(&table->ranges[i], number))
            return code_of_listed_number(table, number);
    return own_code(table, number, 0);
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
    const uint8_t known = known_code(table, number);
    const bool is_cost = table->options->weighted && number > 9 &&
                         table->roles[known] <= ROLE_FLOOR && table->roles[known] != ROLE_WALL &&
                         !table->features[known];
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

static bool clashes(const struct symbol_table *table, uint8_t code, enum symbol_list list)
{
    if (!table->listed[code])
        return false;
    if (list < LIST_FEATURES)
        return (list == LIST_FLOOR || list == LIST_GOAL) &&
               table->roles[code] == list_role(list - 1);
    return table->roles[code] != ROLE_FLOOR ||
           (table->features[code] &&
            (table->features[code] != list || list_is_ordered(table->options, list)));
}

void symbol_table_list(struct symbol_table *table, uint8_t code, enum symbol_list list)
{
    if (clashes(table, code, list))
        table->clash = (struct clash){list, code, table->features[code]};
    if (list >= LIST_FEATURES) {
        table->features[code] = (uint8_t)list;
        table->positions[code] = (uint8_t)table->list_sizes[list];
    }
    table->list_sizes[list]++;
    table->listed[code] = true;
    table->roles[code] = (uint8_t)list_role(list);
}

void symbol_table_list_among(struct symbol_table *table, uint8_t code, enum symbol_list list)
{
    const bool is_marker = table->listed[code] && table->roles[code] > ROLE_FLOOR;
    if (!is_marker || (list != LIST_WALL && list != LIST_FLOOR))
        symbol_table_list(table, code, list);
}
