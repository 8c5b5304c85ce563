#include "render/template.h"

#include "base/numeral.h"

const char *const field_names[FIELD_COUNT] = {"time",      "cells", "letters", "row",     "col",
                                              "distances", "grid",  "regions", "largest", "area"};

/* Consumes the name and its braces, in any letter case. */
static bool take_braced(struct slice *rest, const char *name)
{
    const size_t size = strlen(name);
    bool is_there = rest->size >= size + 2 && rest->data[0] == '{' && rest->data[size + 1] == '}';
    for (size_t i = 0; is_there && i < size; i++)
        is_there = to_lower(rest->data[i + 1]) == name[i];
    *rest = slice_skip(*rest, is_there ? size + 2 : 0);
    return is_there;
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

static enum field_name take_field_name(struct slice *rest, struct answer_template *pattern)
{
    for (int field = 0; field < FIELD_COUNT; field++)
        if (take_braced(rest, field_names[field]))
            return (enum field_name)field;
    const struct slice stray = *rest;
    if (stray.size && !pattern->stray.size)
        pattern->stray = slice_head(stray, slice_cut(rest, '}').size + 1);
    rest->size = 0;
    return FIELD_NONE;
}

static bool add_template_line(struct context *context, struct slice rest,
                              struct answer_template *pattern)
{
    struct template_line line = {NULL, 0, 0, false};
    while (rest.size) {
        struct piece piece = {slice_head(rest, find_field(rest)), FIELD_NONE};
        rest = slice_skip(rest, piece.text.size);
        piece.field = take_field_name(&rest, pattern);
        if (!VEC_PUSH(&context->arena, &line, piece))
            return false;
        pattern->fields |= piece.field == FIELD_NONE ? 0 : 1U << piece.field;
        line.is_repeated |= REPEATED_FIELDS >> piece.field & 1;
    }
    return VEC_PUSH(&context->arena, pattern, line);
}

bool template_parse(struct context *context, struct slice text, int case_number,
                    struct answer_template *pattern)
{
    /* No case has a number that is longer than its field. */
    memset(pattern, 0, sizeof *pattern);
    char *const copy = (char *)arena_take(&context->arena, text.size + MAX_INTEGER_TEXT, 1);
    if (!copy)
        return false;
    size_t size = 0;
    while (text.size) {
        if (case_number && take_braced(&text, "case")) {
            size += (size_t)snprintf(copy + size, MAX_INTEGER_TEXT, "%d", case_number);
        } else {
            const bool is_break = slice_starts(text, "\\n");
            copy[size++] = (char)(is_break ? '\n' : text.data[0]);
            text = slice_skip(text, is_break ? 2 : 1);
        }
    }
    struct slice rest = pattern->text = make_slice(copy, size);
    do {
        if (!add_template_line(context, slice_cut(&rest, '\n'), pattern))
            return false;
    } while (rest.size);
    return true;
}
