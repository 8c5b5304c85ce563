#include "wire/urlencoded.h"

bool fields_add(struct context *context, struct fields *fields, struct field field)
{
    if (fields->count == MAX_FIELDS)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .limit = MAX_FIELDS),
                    "There are more than %d fields. Send long lists in a JSON body.", MAX_FIELDS);
    return VEC_PUSH(&context->arena, fields, field);
}

static int hex_value(char c)
{
    const char lower = to_lower(c);
    return is_digit(c) ? c - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

/* A "%" that starts no escape stands for itself, as it does in browsers. */
static bool decode(struct context *context, char plus, struct slice *text)
{
    if (!slice_has(*text, '%') && (plus == '+' || !slice_has(*text, '+')))
        return true;
    char *const decoded = arena_take(&context->arena, text->size, 1);
    if (!decoded)
        return false;

    size_t size = 0;
    for (size_t i = 0; i < text->size && context_spend(context, 2); i++) {
        const char c = text->data[i];
        const int high = c == '%' && i + 2 < text->size ? hex_value(text->data[i + 1]) : -1;
        const int low = high >= 0 ? hex_value(text->data[i + 2]) : -1;
        decoded[size++] = (char)(low >= 0 ? high * 16 + low : c == '+' ? plus : c);
        i += low >= 0 ? 2 : 0;
    }
    *text = (struct slice){decoded, size};
    return true;
}

static bool parse(struct context *context, struct slice text, name_test *keeps_plus,
                  struct fields *fields)
{
    while (text.size && context_spend(context, 10)) {
        struct slice pair = slice_cut(&text, '&');
        if (!pair.size)
            continue;
        const bool has_value = slice_has(pair, '=');
        struct field field = {.name = slice_cut(&pair, '=')};
        if (has_value)
            field.value = pair;
        if (!decode(context, ' ', &field.name) ||
            !decode(context, keeps_plus && keeps_plus(field.name) ? '+' : ' ', &field.value) ||
            !fields_add(context, fields, field))
            return false;
    }
    return !context->is_late;
}

bool query_parse(struct context *context, struct slice query, name_test *keeps_plus,
                 struct fields *fields)
{
    return parse(context, query, keeps_plus, fields);
}

bool urlencoded_parse(struct context *context, struct slice form, struct fields *fields)
{
    return parse(context, form, NULL, fields);
}
