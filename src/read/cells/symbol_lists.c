#include "read/cells/symbol_lists.h"

#include "wire/token.h"

/* A dot is never an end, so that the dots of `.` and `...` stay symbols. */
struct symbol_range symbol_range_take(struct slice *rest)
{
    const uint32_t first = utf8_take(rest);
    if (first == '.' || rest->size <= 2 || !slice_starts(*rest, "..") || rest->data[2] == '.')
        return (struct symbol_range){first, first};
    *rest = slice_skip(*rest, 2);
    return (struct symbol_range){first, utf8_take(rest)};
}

/* Whether the item is one number, or a range such as 50..100. */
static bool is_value_range(struct slice item, struct value_range *range)
{
    item = slice_trim(item);
    const size_t dots = slice_find(item, slice_of(".."));
    const struct slice high = dots == NOWHERE ? item : slice_skip(item, dots + 2);
    return token_is_number(slice_head(item, dots), &range->low) &&
           token_is_number(high, &range->high);
}

/* Whether it is numbers and single symbols, or ranges of them, with commas between. Without any
 * number a comma is a symbol, unless each symbol has a meaning of its own. */
static bool has_items(const struct read_options *options, enum symbol_list list)
{
    bool has_number = false;
    for (struct slice text = options->lists[list]; text.size;) {
        struct slice item = slice_cut(&text, ',');
        if (is_value_range(item, &(struct value_range){0}))
            has_number = true;
        else if (!item.size || (symbol_range_take(&item), item.size))
            return false;
    }
    return has_number || list_is_ordered(options, list);
}

struct lister {
    struct context *context;
    struct symbol_table *table;
    enum symbol_list list;
};

static bool refuse_list(const struct lister *lister, const char *fault)
{
    const char *const option = list_option(lister->table->options, lister->list);
    return FAIL(&lister->context->report, CAUSE(BAD_OPTION, .option = option), "%s %s", option,
                fault);
}

static bool refuse_falling_range(const struct lister *lister)
{
    return refuse_list(lister, "has a range that runs backward. Put its lower end first, as in "
                               "a..f or 50..100. If the dot is a symbol, list it once.");
}

static bool list_character(const struct lister *lister, uint32_t character, bool is_of_range)
{
    const uint8_t code = code_of_character(lister->table, character);
    const char *const option = list_option(lister->table->options, lister->list);
    if (code == CODE_OTHER || code == CODE_BROKEN || (code < ' ' && code != '\t'))
        return FAIL(&lister->context->report, CAUSE(BAD_OPTION, .option = option),
                    "%s must list printable symbols in UTF-8, and at most %d that are not ASCII.",
                    option, MAX_MET_SYMBOLS - 1);
    (is_of_range ? symbol_table_list_among : symbol_table_list)(lister->table, code, lister->list);
    return true;
}

static bool refuse_many_values(const struct lister *lister)
{
    return refuse_list(lister, "has more values or ranges than mazed can tell apart. List fewer.");
}

static bool list_number(const struct lister *lister, double number)
{
    const uint8_t code = code_of_listed_number(lister->table, number);
    if (code == CODE_OTHER || lister->table->merges_values)
        return refuse_many_values(lister);
    symbol_table_list(lister->table, code, lister->list);
    return true;
}

static bool list_characters(const struct lister *lister, struct slice text)
{
    while (text.size) {
        const struct symbol_range range = symbol_range_take(&text);
        if (range.last < range.first)
            return refuse_falling_range(lister);
        for (uint64_t next = range.first; next <= range.last; next++) {
            const uint32_t character = fold_character((uint32_t)next);
            if (character && !list_character(lister, character, range.first < range.last))
                return false;
        }
    }
    return true;
}

/* Where each cell is one character, a number lists its digits, and a range the digits in it. */
static bool list_values(const struct lister *lister, struct slice item, struct value_range range)
{
    struct symbol_table *table = lister->table;
    const bool is_single = slice_find(item, slice_of("..")) == NOWHERE;
    table->lists_long_numbers |= is_single ? item.size > 1 : range.low < 0 || range.high > 9;
    if (is_single)
        return table->has_values ? list_number(lister, range.low) : list_characters(lister, item);
    if (!(range.low <= range.high))
        return refuse_falling_range(lister);
    if (!table->has_values) {
        for (uint8_t digit = 0; digit <= 9; digit++)
            if (digit >= range.low && digit <= range.high)
                symbol_table_list_among(table, '0' + digit, lister->list);
        return true;
    }
    if (!list_is_ordered(table->options, lister->list))
        return symbol_table_add_range(table, range) || refuse_many_values(lister);
    for (int i = 0; i < CODE_COUNT && range.low + i <= range.high; i++)
        if (!list_number(lister, range.low + i))
            return false;
    return true;
}

static bool list_items(struct context *context, struct symbol_table *table, enum symbol_list list)
{
    const struct lister lister = {context, table, list};
    struct slice text = table->options->lists[list];
    if (!text.size || !has_items(table->options, list))
        return list_characters(&lister, text);
    while (text.size) {
        const struct slice item = slice_cut(&text, ',');
        struct value_range range = {.list = list};
        if (is_value_range(item, &range) ? !list_values(&lister, slice_trim(item), range)
                                         : !list_characters(&lister, item))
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
    const bool are_floor = table->others != ROLE_WALL || !has_items(table->options, LIST_FLOOR);
    symbol_table_assign(table, "0", ROLE_WALL);
    symbol_table_assign(table, "123456789", are_floor ? ROLE_FLOOR : ROLE_WALL);
    table->roles[CODE_BARRED] = ROLE_WALL;
    table->roles[CODE_HEAVY] = ROLE_FLOOR;
    table->bars_heavy = !are_floor;
    for (uint32_t digit = 1; digit <= 9; digit++)
        table->costs['0' + digit] =
            table->roles['0' + digit] == ROLE_FLOOR && !table->features['0' + digit] ? digit : 0;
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
    if (table->options->has_sides) {
        symbol_table_assign(table, "0123456789ABCDEFabcdef", ROLE_FLOOR);
        table->settled = table->lists_long_numbers = true;
    }
    if (table->options->weighted)
        weigh_numbers(table);
    return list_costs(context, table);
}

const char *symbols_named_by(const struct read_options *options)
{
    for (enum symbol_list list = 0; list < LIST_COUNT; list++)
        if (options->lists[list].data)
            return list_option(options, list);
    return options->has_sides     ? "sides"
           : options->weighted    ? "weighted"
           : options->costs.count ? "costs"
                                  : NULL;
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
    }
    memset(table->features, 0, sizeof table->features);
    memset(table->list_sizes, 0, sizeof table->list_sizes);
    memset(table->costs, 0, sizeof table->costs);
    table->clash = (struct clash){0};
    table->has_values = true;
    return take_options(context, table);
}

bool symbol_table_check(struct context *context, const struct symbol_table *table)
{
    const struct clash clash = table->clash;
    if (!clash.list)
        return true;
    const char *const option = list_option(table->options, clash.list);
    const struct cause cause = CAUSE(BAD_OPTION, .option = option);
    const struct excerpt symbol = symbol_text(table, clash.code);
    if (clash.earlier_feature == clash.list)
        return FAIL(&context->report, cause, "%s lists \"%s\" twice. List each symbol once.",
                    option, symbol.text);
    if (clash.list >= LIST_FEATURES)
        return FAIL(&context->report, cause,
                    "The symbol \"%s\" is listed as %s, and as %s. Take it out of one of the two.",
                    symbol.text, option,
                    clash.earlier_feature ? list_option(table->options, clash.earlier_feature)
                                          : "wall or a marker");
    return FAIL(&context->report, cause, "A symbol is listed as %s. Take it out of one of the two.",
                clash.list == LIST_GOAL ? "the marker of both ends" : "both wall and floor");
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
