#include "wire/program_code.h"

#include "wire/json_string.h"

enum {
    MAX_PREAMBLE = 1024, /* bytes before the array */
    MAX_EPILOGUE = 16,   /* tokens after it */
    TOKEN_EFFORT = 20,
};

/* Makes a string of an opening quote, if that is closed within its line. */
static struct token take_string(struct context *context, struct token quote, struct slice *rest)
{
    const struct slice text = {quote.text.data, rest->size + 1};
    const struct slice inside = json_string_inside(context, text);
    if (inside.size == rest->size || slice_has(inside, '\n'))
        return quote;
    *rest = slice_skip(*rest, inside.size + 1);
    return (struct token){.kind = TOKEN_STRING, .text = slice_head(text, inside.size + 2)};
}

/* Takes "new int[] {" as the brace alone. */
static struct token skip_constructor(struct token first, struct slice *rest)
{
    enum { MAX_PARTS = 12 };
    struct slice after = *rest;
    struct token token = first;
    for (int i = 0; i < MAX_PARTS && token.kind != TOKEN_END &&
                    (token.kind != TOKEN_SIGN || token_is_sign(token, "[],"));
         i++)
        token = token_take(&after);
    *rest = token_is_sign(token, "{") ? after : *rest;
    return token_is_sign(token, "{") ? token : first;
}

struct token code_take_token(struct context *context, struct slice *rest)
{
    const struct token token =
        context_spend(context, TOKEN_EFFORT) ? token_take(rest) : (struct token){.kind = TOKEN_END};
    return token_is_sign(token, "\"'") ? take_string(context, token, rest) : token;
}

struct token code_take(struct context *context, struct slice *rest)
{
    for (;;) {
        const struct token token = code_take_token(context, rest);
        const bool is_slash = token_is_sign(token, "/");
        if (token_is_sign(token, "#`") || (is_slash && slice_starts(*rest, "/")))
            slice_cut(rest, '\n');
        else if (is_slash && slice_starts(*rest, "*"))
            *rest = slice_skip(slice_skip(*rest, slice_find(*rest, slice_of("*/"))), 2);
        else if (token.kind == TOKEN_WORD && slice_is_nocase(token.text, "new"))
            return skip_constructor(token, rest);
        else
            return token;
    }
}

/* "[4]" or "[,]" in a declaration, or "[]" after "new int". */
static bool skip_dimension(struct slice *rest)
{
    struct slice after = *rest;
    struct token token = token_take(&after);
    for (int parts = 0; parts < 3 && !token_is_sign(token, "[]\"'"); parts++)
        token = token_take(&after);
    struct slice beyond = after;
    const struct token next = token_take(&beyond);
    const bool has_comma = slice_has(slice_head(*rest, rest->size - after.size), ',');
    if (!token_is_sign(token, "]") ||
        (has_comma && next.kind != TOKEN_WORD && !token_is_sign(next, "{")))
        return false;
    *rest = after;
    return true;
}

/* The offset of the bracket that opens the array, after any declaration; else NOWHERE. */
static size_t find_array(struct context *context, struct slice text)
{
    struct slice rest = slice_head(text, MAX_PREAMBLE);
    bool is_declared = false; /* by "=", or by a call such as "array(" */
    struct token previous = {.kind = TOKEN_END};
    for (struct token token; (token = code_take(context, &rest)).kind != TOKEN_END;
         previous = token) {
        const bool follows_name = previous.kind == TOKEN_WORD || token_is_sign(previous, "]>");
        if (token_is_sign(token, "[") && follows_name && skip_dimension(&rest))
            token.text = slice_of("]");
        else if (token_is_sign(token, "{[") ||
                 (token_is_sign(token, "(") &&
                  (token_is_sign(previous, "=") || previous.kind == TOKEN_END)))
            return is_declared || previous.kind == TOKEN_END ||
                           (follows_name && token_is_sign(token, "{"))
                       ? (size_t)(token.text.data - text.data)
                       : NOWHERE;
        else if (token_is_sign(token, "=") || (token_is_sign(token, "(") && follows_name))
            is_declared = true;
        else if (token.kind != TOKEN_WORD &&
                 !(previous.kind != TOKEN_END && token_is_sign(token, ".:<>*&")))
            return NOWHERE;
    }
    return NOWHERE;
}

double code_take_assignment(struct context *context, struct slice *rest)
{
    struct slice after = *rest;
    if (code_take(context, &after).kind != TOKEN_WORD || !token_is_sign(token_take(&after), "["))
        return -1;
    const struct token index = token_take(&after);
    if (index.kind != TOKEN_NUMBER || !token_is_sign(token_take(&after), "]") ||
        !token_is_sign(token_take(&after), "="))
        return -1;
    *rest = after;
    return index.number;
}

/* The offset of the first line such as "m[0] = ...", if no rows stand above it; else NOWHERE. */
static size_t find_first_assignment(struct context *context, struct slice text)
{
    for (struct slice rest = slice_head(text, MAX_PREAMBLE); slice_has(rest, '=');) {
        const struct slice line = slice_cut(&rest, '\n');
        if (code_take_assignment(context, &(struct slice){line.data, line.size}) >= 0)
            return (size_t)(line.data - text.data);
        if (slice_find(line, slice_of("],")) != NOWHERE ||
            slice_find(line, slice_of("},")) != NOWHERE)
            break;
    }
    return NOWHERE;
}

/* The offset of the first line below a title that starts with a bracket; else NOWHERE. */
static size_t find_below_title(struct slice text)
{
    const struct slice head = slice_head(text, MAX_PREAMBLE);
    const size_t square = slice_has(head, '[') ? slice_find(head, slice_of("\n[")) : NOWHERE;
    return square == NOWHERE && slice_has(head, '(') ? slice_find(head, slice_of("\n(")) : square;
}

bool code_ends_statement(struct context *context, struct slice rest)
{
    bool has_arguments = false;
    for (int count = 0; count < MAX_EPILOGUE; count++) {
        const struct token token = code_take(context, &rest);
        has_arguments = (has_arguments || token_is_sign(token, ",")) && !token_is_sign(token, ")");
        if (token.kind == TOKEN_END)
            return !has_arguments;
        if (!has_arguments && !token_is_sign(token, ");"))
            return false;
    }
    return false;
}

struct array_place code_find_array(struct context *context, struct slice text)
{
    const size_t assigned = find_first_assignment(context, text);
    const size_t declared = assigned == NOWHERE ? find_array(context, text) : assigned;
    return (struct array_place){.offset = declared == NOWHERE ? find_below_title(text) : declared,
                                .is_assigned_by_rows = assigned != NOWHERE,
                                .has_title = declared == NOWHERE};
}
