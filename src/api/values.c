#include "api/values.h"

#include "base/buffer.h"
#include "maze/walker.h"
#include "read/cells/symbol_lists.h"
#include "wire/array_rows.h"
#include "wire/token.h"
#include <math.h>

enum { MAX_SYMBOL_BYTES = 4096 };

static void describe(struct buffer *out, const struct option_spec *option)
{
    static const char *const types[] = {
        [TYPE_INTEGER] = "a whole number",
        [TYPE_DECIMAL] = "sqrt2, or a number",
        [TYPE_COSTS] = "a list of single symbols, each with a colon and a cost",
        [TYPE_BOOLEAN] = "true or false",
        [TYPE_WORD] = "one of",
        [TYPE_WORDS] = "a list of at most 16 of",
        [TYPE_STRING] = "a string",
        [TYPE_SYMBOLS] = "a short string of symbols",
        [TYPE_CELL] = "a cell: cells are [row, col], counted from 0 at the top left",
        [TYPE_INTEGERS] = "a list of at most 16 whole numbers",
        [TYPE_PAIRS] = "a list of pairs of whole numbers",

    };
    buffer_add_text(out, types[option->type]);
    if (option->max && option->type != TYPE_CELL)
        buffer_format(out, " from %lld to %lld", (long long)option->min, (long long)option->max);
    for (size_t i = 0; option->words && option->words[i]; i++)
        buffer_format(out, "%s %s",
                      option->type == TYPE_PAIRS ? ", or"
                      : i                        ? ","
                                                 : "",
                      option->words[i]);
}

static bool refuse_with_limit(struct context *context, const struct option_spec *option,
                              int64_t limit)
{
    if (option->type == TYPE_DOCUMENT)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option->name),
                    "%s cannot be given here. %s", option->name,
                    by_channel(&context->report, "Send it once, in the body.",
                               "Name a file that holds it."));

    char storage[DETAIL_SIZE];
    struct buffer wanted = buffer_over(storage, sizeof storage);
    describe(&wanted, option);
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option->name, .limit = limit),
                "%s must be %s, as in `%s=%s`.", option->name, buffer_string(&wanted), option->name,
                option->example);
}

bool value_refuse(struct context *context, const struct option_spec *option)
{
    return refuse_with_limit(context, option, 0);
}

static bool check_range(struct context *context, const struct option_spec *option, int64_t number)
{
    if (number > option->max || number < -option->max)
        return refuse_with_limit(context, option, option->max);
    return number >= option->min || value_refuse(context, option);
}

static bool add_integer(struct context *context, const struct option_spec *option, int64_t number,
                        struct value *value)
{
    if (value->integers.count == MAX_SIZES)
        return refuse_with_limit(context, option, MAX_SIZES);
    return check_range(context, option, number) &&
           VEC_PUSH(&context->arena, &value->integers, number);
}

static bool add_pair(struct context *context, const struct option_spec *option,
                     const int64_t pair[2], struct value *value)
{
    if (value->pairs.count == MAX_SOURCES)
        return FAIL(&context->report,
                    CAUSE(TOO_LARGE, .option = option->name, .limit = MAX_SOURCES),
                    "There are more than %d %s, which is the most.", MAX_SOURCES, option->name);
    return context_spend(context, 50) && check_range(context, option, pair[0]) &&
           check_range(context, option, pair[1]) &&
           VEC_PUSH(&context->arena, &value->pairs,
                    (struct point){(int32_t)pair[0], (int32_t)pair[1]});
}

static bool has_right_count(struct context *context, const struct option_spec *option,
                            const struct value *value)
{
    return option->type != TYPE_CELL || value->integers.count == 2 || value_refuse(context, option);
}

/* Consumes a number and the comma or space after it. */
static bool take_list_item(struct slice *rest, int64_t *number)
{
    if (!slice_take_integer(rest, number))
        return false;
    const size_t size = rest->size;
    *rest = slice_skip_any(*rest, " ");
    *rest = slice_skip_any(slice_skip(*rest, slice_starts(*rest, ",")), " ");
    return rest->size < size || !size || slice_starts(*rest, "]") || slice_starts(*rest, ")");
}

/* "5,3,1", also in brackets. */
static bool integers_from_text(struct context *context, const struct option_spec *option,
                               struct slice text, struct value *value)
{
    for (text = slice_skip_any(text, "[( "); slice_skip_any(text, "])").size;) {
        int64_t number = 0;
        if (!take_list_item(&text, &number))
            return value_refuse(context, option);
        if (!add_integer(context, option, number, value))
            return false;
    }
    return has_right_count(context, option, value);
}

/* "0,0;3,4", also with brackets round the pairs. */
static bool pairs_from_text(struct context *context, const struct option_spec *option,
                            struct slice text, struct value *value)
{
    while ((text = slice_skip_any(text, "[](),; \r\n")).size) {
        int64_t pair[2];
        if (!take_list_item(&text, &pair[0]) || !slice_take_integer(&text, &pair[1]) ||
            (text.size && slice_skip_any(text, "]); \r\n").size == text.size))
            return value_refuse(context, option);
        if (!add_pair(context, option, pair, value))
            return false;
    }
    return true;
}

static bool boolean_from_text(struct slice text, int64_t *truth)
{
    *truth =
        slice_is_nocase(text, "true") || slice_is_nocase(text, "1") || slice_is_nocase(text, "on");
    return *truth || slice_is_nocase(text, "false") || slice_is_nocase(text, "0");
}

static bool word_from_text(const struct option_spec *option, struct slice text, int64_t *index)
{
    int64_t truth = 0;
    if (option == &option_table[OPTION_DIAGONAL] && boolean_from_text(text, &truth)) {
        *index = truth ? DIAGONAL_NO_CORNERS : DIAGONAL_NEVER;
        return true;
    }
    for (*index = 0; option->words[*index]; ++*index)
        if (slice_is_nocase(text, option->words[*index]))
            return true;
    return false;
}

static bool add_word(struct context *context, const struct option_spec *option, struct slice text,
                     struct value *value)
{
    int64_t index = 0;
    if (value->integers.count == MAX_SIZES || !word_from_text(option, slice_trim(text), &index))
        return value_refuse(context, option);
    return VEC_PUSH(&context->arena, &value->integers, index);
}

static bool words_from_text(struct context *context, const struct option_spec *option,
                            struct slice text, struct value *value)
{
    do {
        if (!add_word(context, option, slice_cut(&text, ','), value))
            return false;
    } while (text.size);
    return true;
}

static bool take_decimal(struct context *context, const struct option_spec *option, double number,
                         struct value *value)
{
    value->decimal = number;
    return (number >= (double)option->min && number <= (double)option->max) ||
           value_refuse(context, option);
}

static bool decimal_from_text(struct context *context, const struct option_spec *option,
                              struct slice text, struct value *value)
{
    const struct token token = token_take(&text);
    const bool is_root = slice_is_nocase(token.text, "sqrt2");
    if (text.size || (!is_root && token.kind != TOKEN_NUMBER))
        return value_refuse(context, option);
    return take_decimal(context, option, is_root ? M_SQRT2 : token.number, value);
}

static bool add_cost(struct context *context, const struct option_spec *option,
                     struct symbol_range symbols, int64_t ticks, struct value *value)
{
    if (symbols.last == UTF8_BROKEN || symbols.last < symbols.first ||
        value->costs.count + (symbols.last - symbols.first) >= UINT8_MAX)
        return value_refuse(context, option);
    for (uint32_t character = symbols.first; character <= symbols.last; character++)
        if (!check_range(context, option, ticks) ||
            !VEC_PUSH(&context->arena, &value->costs,
                      (struct symbol_cost){character, (uint32_t)ticks}))
            return false;
    return true;
}

/* "~:5,^:9". A symbol may be a comma, a colon or a space too. */
static bool costs_from_text(struct context *context, const struct option_spec *option,
                            struct slice text, struct value *value)
{
    while (text.size) {
        text = slice_skip(text, slice_starts(text, " ") && text.size > 1 && text.data[1] != ':');
        const struct symbol_range symbols = symbol_range_take(&text);
        struct slice cost = slice_skip(text, 1);
        int64_t ticks = 0;
        if (!slice_starts(text, ":") || !slice_to_integer(slice_cut(&cost, ','), &ticks))
            return value_refuse(context, option);
        if (!add_cost(context, option, symbols, ticks, value))
            return false;
        text = cost;
    }
    return true;
}

static bool costs_from_json(struct context *context, const struct option_spec *option,
                            const struct json *object, struct value *value)
{
    JSON_EACH(member, object) {
        struct slice name = json_name(member);
        if (!name.size)
            return value_refuse(context, option);
        const struct symbol_range symbols = symbol_range_take(&name);
        int64_t ticks = 0;
        if (name.size || !json_integer(member, &ticks))
            return value_refuse(context, option);
        if (!add_cost(context, option, symbols, ticks, value))
            return false;
    }
    return true;
}

bool directions_from_text(struct slice text, const char *letters,
                          enum direction order[DIRECTION_COUNT])
{
    unsigned named = 0;
    text = slice_trim(text);
    for (size_t i = 0; text.size == DIRECTION_COUNT && i < DIRECTION_COUNT; i++) {
        const char *const letter = memchr(letters, to_lower(text.data[i]), DIRECTION_COUNT);
        order[i] = letter ? (enum direction)(letter - letters) : UP;
        named |= letter ? 1U << order[i] : 0;
    }
    return named == ALL_DIRECTIONS;
}

bool value_is_list(const struct option_spec *option)
{
    return option->type == TYPE_CELL || option->type == TYPE_INTEGERS ||
           option->type == TYPE_PAIRS || option->type == TYPE_WORDS;
}

bool value_from_text(struct context *context, const struct option_spec *option, struct slice text,
                     struct value *value)
{
    if (!text.data) {
        value->integer = true;
        return option->type == TYPE_BOOLEAN || value_refuse(context, option);
    }
    const struct slice trimmed = slice_trim(text);
    if (!context_spend(context, text.size))
        return false;
    switch (option->type) {
    case TYPE_INTEGER:
        return slice_to_integer(trimmed, &value->integer)
                   ? check_range(context, option, value->integer)
                   : value_refuse(context, option);
    case TYPE_DECIMAL:
        return decimal_from_text(context, option, trimmed, value);
    case TYPE_COSTS:
        return costs_from_text(context, option, text, value);
    case TYPE_BOOLEAN:
        return boolean_from_text(trimmed, &value->integer) || value_refuse(context, option);
    case TYPE_WORD:
        return word_from_text(option, trimmed, &value->integer) || value_refuse(context, option);
    case TYPE_WORDS:
        return words_from_text(context, option, trimmed, value);
    case TYPE_STRING:
    case TYPE_SYMBOLS:
        value->text = text;
        return option->type == TYPE_STRING || text.size <= MAX_SYMBOL_BYTES ||
               refuse_with_limit(context, option, MAX_SYMBOL_BYTES);
    case TYPE_CELL:
    case TYPE_INTEGERS:
        return integers_from_text(context, option, trimmed, value);
    case TYPE_PAIRS:
        if (option->words && word_from_text(option, trimmed, &value->integer)) {
            value->text = slice_of(option->words[value->integer]);
            return true;
        }
        return pairs_from_text(context, option, trimmed, value);
    case TYPE_DOCUMENT:
        break;
    }
    return value_refuse(context, option);
}

static bool pairs_from_json(struct context *context, const struct option_spec *option,
                            const struct json *array, struct value *value)
{
    struct array_rows rows;
    if (!array_rows_of_json(context, array, &rows))
        return false;
    if (rows.flaw || (rows.count && !rows.is_matrix) || rows.kinds & 1U << JSON_BOOLEAN)
        return value_refuse(context, option);
    struct tape_reader reader = tape_read(&rows.tape);
    for (struct slice rest = tape_cells(&rows.tape); rest.size;) {
        const struct slice row = slice_cut(&rest, '\n');
        int64_t pair[2];
        if (row.size != 2 || !tape_take_whole(&reader, row.data[0], &pair[0]) ||
            !tape_take_whole(&reader, row.data[1], &pair[1]))
            return value_refuse(context, option);
        if (!add_pair(context, option, pair, value))
            return false;
    }
    return true;
}

static bool item_from_json(struct context *context, const struct option_spec *option,
                           const struct json *item, struct value *value)
{
    int64_t number = 0;
    if (option->type == TYPE_WORDS)
        return add_word(context, option, json_string(item), value);
    return json_integer(item, &number) ? add_integer(context, option, number, value)
                                       : value_refuse(context, option);
}

static bool list_from_json(struct context *context, const struct option_spec *option,
                           const struct json *array, struct value *value)
{
    if (option->type == TYPE_PAIRS)
        return pairs_from_json(context, option, array, value);
    JSON_EACH(item, array)
        if (!item_from_json(context, option, item, value))
            return false;
    return has_right_count(context, option, value);
}

/* A number or a boolean means what its text would in a query. */
static bool scalar_from_json(struct context *context, const struct option_spec *option,
                             const struct json *json, struct value *value)
{
    if (json_kind(json) == JSON_BOOLEAN && option->type != TYPE_STRING &&
        option->type != TYPE_SYMBOLS)
        return value_from_text(context, option, slice_of(json_is_true(json) ? "true" : "false"),
                               value);
    double decimal = 0;
    if (option->type == TYPE_COSTS && json_kind(json) == JSON_OBJECT)
        return costs_from_json(context, option, json, value);
    if (option->type == TYPE_DECIMAL && json_number(json, &decimal))
        return take_decimal(context, option, decimal, value);

    int64_t number = 0;
    if (!json_integer(json, &number))
        return value_refuse(context, option);
    struct numeral *numeral = arena_take(&context->arena, 1, sizeof *numeral);
    if (!numeral)
        return false;
    *numeral = numeral_of_integer(number);
    return value_from_text(context, option, slice_of(numeral->text), value);
}

bool value_from_json(struct context *context, const struct option_spec *option,
                     const struct json *json, struct value *value)
{
    const struct slice text = json_string(json);
    const bool is_array = json_kind(json) == JSON_ARRAY;
    if (option->type == TYPE_DOCUMENT) {
        *value = (struct value){.text = text, .array = is_array ? json : NULL};
        const bool fits = is_array ? option != &option_table[OPTION_TEXT]
                                   : text.data && option != &option_table[OPTION_ITEMS];
        return fits || FAIL(&context->report, CAUSE(BAD_OPTION, .option = option->name),
                            "%s has the wrong type. It should look like %s.", option->name,
                            option->example);
    }
    if (text.data)
        return value_from_text(context, option, text, value);
    if (!is_array)
        return scalar_from_json(context, option, json, value);
    return value_is_list(option) ? list_from_json(context, option, json, value)
                                 : value_refuse(context, option);
}
