#include "render/template.h"

const char *const field_names[FIELD_COUNT] = {"time",      "cells", "letters", "row",    "col",
                                              "distances", "grid",  "regions", "largest"};

/* It is skipped in an output, so an answer that began with one could not be read back. */
enum { BYTE_ORDER_MARK = 0xfeff };

struct parser {
    struct context *context;
    const char *option;
    unsigned allowed;
};

static bool refuse_field(const struct parser *parser, struct slice name)
{
    char storage[DETAIL_SIZE];
    struct buffer names = buffer_over(storage, sizeof storage);
    for (int field = 0; field < FIELD_COUNT; field++)
        if (parser->allowed >> field & 1)
            buffer_format(&names, "%s{%s}", names.size ? ", " : "", field_names[field]);
    return FAIL(&parser->context->report, CAUSE(BAD_OPTION, .option = parser->option),
                "%s has \"%s\", which is no field here. %s%s.", parser->option, excerpt(name).text,
                parser->allowed ? "The fields for this problem are "
                                : "Without a route there is only text to print",
                buffer_string(&names));
}

/* A brace before anything but a letter is text. */
static size_t find_field(struct slice text)
{
    size_t at = 0;
    while (at < text.size &&
           !(text.data[at] == '{' && at + 1 < text.size && is_letter(text.data[at + 1])))
        at++;
    return at;
}

static bool take_field(const struct parser *parser, struct slice *rest, enum field_name *field)
{
    const size_t end = slice_find(*rest, slice_of("}"));
    for (*field = 0; end != NOWHERE && *field < FIELD_COUNT; ++*field) {
        if (parser->allowed >> *field & 1 &&
            slice_is_nocase(slice_skip(slice_head(*rest, end), 1), field_names[*field])) {
            *rest = slice_skip(*rest, end + 1);
            return true;
        }
    }
    return refuse_field(parser, end == NOWHERE ? *rest : slice_head(*rest, end + 1));
}

static bool add_line(const struct parser *parser, struct slice rest,
                     struct answer_template *pattern)
{
    struct arena *arena = &parser->context->arena;
    struct template_line line = {0};
    while (rest.size) {
        struct piece piece = {slice_head(rest, find_field(rest)), FIELD_NONE};
        rest = slice_skip(rest, piece.text.size);
        if ((rest.size && !take_field(parser, &rest, &piece.field)) ||
            !VEC_PUSH(arena, &line, piece))
            return false;
        pattern->fields |= piece.field == FIELD_NONE ? 0 : 1U << piece.field;
        line.is_repeated |= POSITION_FIELDS >> piece.field & 1;
    }
    return VEC_PUSH(arena, pattern, line);
}

bool template_parse(struct context *context, const char *option, struct slice text,
                    unsigned allowed, struct answer_template *pattern)
{
    *pattern = (struct answer_template){0};
    if (text.size > MAX_TEMPLATE)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option, .limit = MAX_TEMPLATE),
                    "%s has more than %d bytes. Shorten it.", option, MAX_TEMPLATE);
    for (struct slice rest = text; rest.size;) {
        const uint32_t character = utf8_take(&rest);
        if (character == UTF8_BROKEN || character == BYTE_ORDER_MARK ||
            (is_control(character) && !is_space((char)character)))
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                        "%s must be printable text in UTF-8.", option);
    }

    char *const copy = arena_take(&context->arena, text.size, 1);
    if (!copy)
        return false;
    struct slice rest = {copy, 0};
    for (size_t i = 0; i < text.size; i++) {
        const bool is_break = slice_starts(slice_skip(text, i), "\\n");
        copy[rest.size++] = (char)(is_break ? '\n' : text.data[i]);
        i += is_break;
    }
    pattern->text = rest;
    const struct parser parser = {context, option, allowed};
    do {
        if (!add_line(&parser, slice_cut(&rest, '\n'), pattern))
            return false;
    } while (rest.size);
    return true;
}
