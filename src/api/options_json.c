#include "api/options_json.h"

#include "wire/json_write.h"

static void put_list(struct buffer *out, const struct option_spec *option,
                     const struct value *value)
{
    json_put_open(out, option->name, '[');
    for (size_t i = 0; option->type == TYPE_PAIRS && i < value->pairs.count; i++)
        json_put_pair(out, NULL, value->pairs.items[i].x, value->pairs.items[i].y);
    for (size_t i = 0; option->type != TYPE_PAIRS && i < value->integers.count; i++) {
        if (option->words)
            json_put_string(out, NULL, option->words[value->integers.items[i]]);
        else
            json_put_integer(out, NULL, value->integers.items[i]);
    }
    json_put_close(out, ']');
}

/* In the form of a query, as a member's name is not escaped. */
static void put_costs(struct buffer *out, const char *name, const struct symbol_costs *costs)
{
    char storage[UINT8_MAX * sizeof "....:1000000,"];
    struct buffer text = buffer_over(storage, sizeof storage);
    for (size_t i = 0; i < costs->count; i++) {
        char symbol[8] = "";
        utf8_write(symbol, costs->items[i].character);
        buffer_format(&text, "%s%s:%u", i ? "," : "", symbol, costs->items[i].ticks);
    }
    json_put_slice(out, name, buffer_slice(&text));
}

static void put_value(struct buffer *out, const struct option_spec *option,
                      const struct value *value)
{
    if (value->text.data)
        json_put_slice(out, option->name, value->text);
    else if (option->type == TYPE_INTEGER)
        json_put_integer(out, option->name, value->integer);
    else if (option->type == TYPE_DECIMAL)
        json_put_decimal(out, option->name, value->decimal);
    else if (option->type == TYPE_BOOLEAN)
        json_put_boolean(out, option->name, value->integer);
    else if (option->type == TYPE_WORD)
        json_put_string(out, option->name, option->words[value->integer]);
    else if (option->type == TYPE_COSTS)
        put_costs(out, option->name, &value->costs);
    else
        put_list(out, option, value);
}

void json_put_options(struct buffer *out, const struct options *options, unsigned scope)
{
    json_put_open(out, NULL, '{');
    for (size_t id = 0; id < OPTION_ID_COUNT; id++)
        if (options->of[id].given && option_table[id].scope & scope &&
            option_table[id].type != TYPE_DOCUMENT)
            put_value(out, &option_table[id], &options->of[id]);
    json_put_close(out, '}');
}
