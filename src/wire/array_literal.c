#include "wire/array_literal.h"

#include "wire/token.h"

enum {
    MAX_PREAMBLE = 1024, /* bytes before the array */
    MAX_EPILOGUE = 16,   /* tokens after it */
    TOKEN_EFFORT = 20,
};

/* Makes a string of an opening quote, if that is closed within its line. */
static struct token take_string(struct context *context, struct token quote, struct slice *rest)
{
    bool is_escaped = false;
    for (size_t at = 0; context_scans(context, at, rest->size) && rest->data[at] != '\n'; at++) {
        if (!is_escaped && rest->data[at] == quote.text.data[0]) {
            *rest = slice_skip(*rest, at + 1);
            return (struct token){.kind = TOKEN_STRING, .text = {quote.text.data, at + 2}};
        }
        is_escaped = !is_escaped && rest->data[at] == '\\';
    }
    return quote;
}

/* The next token that is not part of a comment. */
static struct token take_code(struct context *context, struct slice *rest)
{
    while (context_spend(context, TOKEN_EFFORT)) {
        const struct token token = token_take(rest);
        const bool is_slash = token_is_sign(token, "/");
        if (token_is_sign(token, "#`") || (is_slash && slice_starts(*rest, "/")))
            slice_cut(rest, '\n');
        else if (is_slash && slice_starts(*rest, "*"))
            *rest = slice_skip(slice_skip(*rest, slice_find(*rest, slice_of("*/"))), 2);
        else
            return token_is_sign(token, "\"'") ? take_string(context, token, rest) : token;
    }
    return (struct token){.kind = TOKEN_END};
}

/* "[4]" in a declaration, or "[]" after "new int". */
static bool skip_dimension(struct slice *rest)
{
    struct slice after = *rest;
    struct token token = token_take(&after);
    for (int parts = 0; parts < 3 && !token_is_sign(token, "[],\"'"); parts++)
        token = token_take(&after);
    if (!token_is_sign(token, "]"))
        return false;
    *rest = after;
    return true;
}

/* A lone "(" at the start of the text opens a point, as in "(1, 2)". */
static bool opens_tuple(struct token previous, struct token token, struct slice rest)
{
    return token_is_sign(token, "(") &&
           (token_is_sign(previous, "=") ||
            (previous.kind == TOKEN_END && token_is_sign(token_take(&rest), "(")));
}

/* The offset of the bracket that opens the array, after any declaration; else NOWHERE. */
static size_t find_array(struct context *context, struct slice text)
{
    struct slice rest = slice_head(text, MAX_PREAMBLE);
    bool is_declared = false; /* by "=", or by a call such as "array(" */
    struct token previous = {.kind = TOKEN_END};
    for (struct token token; (token = take_code(context, &rest)).kind != TOKEN_END;
         previous = token) {
        const bool follows_name = previous.kind == TOKEN_WORD || token_is_sign(previous, "]>");
        if (token_is_sign(token, "[") && follows_name && skip_dimension(&rest))
            token.text = slice_of("]");
        else if (token_is_sign(token, "{[") || opens_tuple(previous, token, rest))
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

static void put_string(struct context *context, struct slice quoted, struct buffer *out)
{
    buffer_add_char(out, '"');
    for (size_t i = 1; i + 1 < quoted.size && context_spend(context, 10); i++) {
        const bool is_escape = quoted.data[i] == '\\';
        const char c = quoted.data[i += is_escape];
        buffer_add_text(out, c == '"' || (is_escape && c != '\'') ? "\\" : "");
        buffer_add_char(out, c);
    }
    buffer_add_char(out, '"');
}

/* False if the token is neither a value nor the start of one. */
static bool put_value(struct context *context, struct token token, struct buffer *out)
{
    if (out->size && out->data[out->size - 1] != '[')
        buffer_add_char(out, ',');
    if (token.kind == TOKEN_STRING)
        put_string(context, token.text, out);
    else if (token.kind == TOKEN_NUMBER && token.text.size == 1)
        buffer_add(out, token.text);
    else if (token.kind == TOKEN_NUMBER)
        buffer_format(out, "%.17g", token.number);
    else if (slice_is_nocase(token.text, "true") || slice_is_nocase(token.text, "false"))
        buffer_add_char(out, slice_is_nocase(token.text, "true") ? '1' : '0');
    else if (token_is_sign(token, "[{("))
        buffer_add_char(out, '[');
    else
        return false;
    return true;
}

/* Consumes the array. False if it is broken. */
static bool put_array(struct context *context, struct slice *rest, struct buffer *out)
{
    struct token previous = {.kind = TOKEN_END};
    for (int depth = 0; depth || previous.kind == TOKEN_END;) {
        const struct token token = take_code(context, rest);
        const bool touches = depth && previous.kind != TOKEN_SIGN && token.kind != TOKEN_SIGN &&
                             previous.text.data + previous.text.size == token.text.data;
        if (token_is_sign(token, ".") && slice_starts(*rest, ".."))
            return FAIL(&context->report, CAUSE(BAD_SHAPE),
                        "The array has \"...\" where cells were left out in printing. Print it "
                        "whole, with tolist() or numpy.savetxt().");
        if (token_is_sign(token, "]})"))
            buffer_add_char(out, ']');
        else if (token_is_sign(token, ",") ? token_is_sign(previous, ",[{(")
                                           : touches || !put_value(context, token, out))
            return false;
        depth += token_is_sign(token, "[{(") - token_is_sign(token, "]})");
        previous = token;
    }
    return true;
}

/* What follows an empty line or a comment's line may be another maze. */
static bool check_row_is_adjacent(struct context *context, struct slice rest)
{
    struct slice after = rest;
    take_code(context, &after);
    struct slice gap = slice_head(rest, rest.size - after.size);
    slice_cut(&gap, '\n');
    return !slice_has(gap, '\n') ||
           FAIL(&context->report, CAUSE(BAD_JSON),
                "An empty line or a comment stands between two rows that have no outer brackets. "
                "Remove it if they belong together, or else send one maze at a time.");
}

/* Consumes the comma after a row, if another row or nothing follows. True if a row does. */
static bool finds_next_row(struct context *context, struct slice *rest)
{
    struct slice after = *rest;
    struct token token = take_code(context, &after);
    const struct slice past_comma = token_is_sign(token, ",") ? after : *rest;
    if (token_is_sign(token, ","))
        token = take_code(context, &after);
    const bool is_row = token_is_sign(token, "[{");
    if (is_row || token.kind == TOKEN_END)
        *rest = past_comma;
    return is_row;
}

/* Rows that were printed one by one lack the outer brackets. *json lies in `out`. */
static bool put_array_or_rows(struct context *context, struct slice *rest, struct buffer *out,
                              struct slice *json)
{
    buffer_add_char(out, '[');
    if (!put_array(context, rest, out))
        return false;
    *json = slice_skip(buffer_slice(out), 1);
    const bool is_one_row = slice_has(*json, ',') && !slice_has(slice_skip(*json, 1), '[');
    if (!is_one_row || !finds_next_row(context, rest))
        return true;

    do {
        if (!check_row_is_adjacent(context, *rest) || !put_array(context, rest, out))
            return false;
    } while (finds_next_row(context, rest));
    buffer_add_char(out, ']');
    *json = buffer_slice(out);
    return true;
}

/* Only the end of a statement, such as ", dtype=int8);", may follow. */
static bool ends_statement(struct context *context, struct slice rest)
{
    bool has_arguments = false;
    for (int count = 0; count < MAX_EPILOGUE; count++) {
        const struct token token = take_code(context, &rest);
        has_arguments = (has_arguments || token_is_sign(token, ",")) && !token_is_sign(token, ")");
        if (token.kind == TOKEN_END)
            return !has_arguments;
        if (!has_arguments && !token_is_sign(token, ");"))
            return false;
    }
    return false;
}

bool array_literal_to_json(struct context *context, struct slice text, struct slice *json)
{
    *json = (struct slice){0};
    const size_t offset = find_array(context, text);
    const bool is_assigned = offset != NOWHERE && slice_has(slice_head(text, offset), '=');
    struct slice rest = slice_skip(text, offset);
    if (!rest.size)
        return !context->is_late;

    struct buffer out = {.account = context->scratch.account};
    struct slice array = {0};
    const bool is_whole = put_array_or_rows(context, &rest, &out, &array) && !out.failed;
    if (is_whole && ends_statement(context, rest)) {
        char *const copy = arena_take(&context->scratch, array.size, 1);
        *json = (struct slice){copy, array.size};
        out.failed = !copy || !context_copy(context, copy, array.data, array.size);
    } else if (is_whole && is_assigned && !context->is_late && slice_starts(array, "[[")) {
        report_error(&context->report, CAUSE(BAD_SHAPE),
                     "More text follows the array. Send the array alone, and give any start and "
                     "goal as options.");
    }
    const bool failed = out.failed || context->is_late || context->report.error.code;
    buffer_release(&out);
    return !failed;
}
