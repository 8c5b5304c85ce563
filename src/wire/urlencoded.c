#include "wire/urlencoded.h"

#include "base/number.h"

#include <microhttpd.h>

bool fields_add(struct context *context, struct fields *fields, struct field field)
{
    if (fields->count == MAX_FIELDS)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .limit = MAX_FIELDS),
                    "There are more than %d fields. Send long lists in a JSON body.", MAX_FIELDS);
    return VEC_PUSH(&context->arena, fields, field);
}

/* The library takes a string, and gets short ones so that the deadline is seen. */
static size_t piece_size(struct slice text)
{
    enum { PIECE = 4096 };
    const size_t size = strnlen(text.data, MIN(text.size, PIECE));
    const char *const cut_escape = size == PIECE ? memrchr(text.data + size - 2, '%', 2) : NULL;
    return cut_escape ? (size_t)(cut_escape - text.data) : size;
}

/* A "%" that starts no escape stands for itself, as it does in browsers. */
static bool decode(struct context *context, char plus, struct slice *text)
{
    if (!slice_has(*text, '%') && (plus == '+' || !slice_has(*text, '+')))
        return true;
    char *const decoded = arena_take(&context->arena, text->size + 1, 1);
    if (!decoded)
        return false;

    char *to = decoded;
    for (struct slice rest = *text; rest.size && context_spend(context, 10);) {
        const size_t size = piece_size(rest);
        memcpy(to, rest.data, size);
        for (size_t i = slice_has(slice_head(rest, size), '+') ? 0 : size; i < size; i++)
            to[i] = (char)(to[i] == '+' ? plus : to[i]);
        to[size] = '\0';
        to += size ? MHD_http_unescape(to) : 1;
        rest = slice_skip(rest, MAX(size, 1));
        context_spend(context, 2 * size);
    }
    *text = (struct slice){decoded, (size_t)(to - decoded)};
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
