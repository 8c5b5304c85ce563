#include "wire/json_sniff.h"

#include "wire/token.h"

enum { MAX_LANGUAGE_NAME = 20 };

static const char fence[] = "```";

/* "[Level 1]" above some text. An array of rows starts otherwise, and has no text after its end. */
static bool is_bracketed_title(struct slice text)
{
    const struct slice line = slice_trim(slice_skip(slice_cut(&text, '\n'), 1));
    if (!slice_has(line, ']') || strchr("[{\"'(#/", line.data[0]))
        return false;
    return slice_without_final(slice_trim(text), '`').size > 0 &&
           !strchr("[]{\",", slice_trim(text).data[0]);
}

/* Where the first "{" or "[" stands, or NOWHERE. */
static size_t find_opening(struct slice text)
{
    struct slice rest = slice_trim(utf8_skip_bom(text));
    if (slice_starts(rest, fence)) {
        rest = slice_skip_any(rest, fence);
        for (int length = 0; length < MAX_LANGUAGE_NAME && rest.size && is_letter(rest.data[0]);
             length++)
            rest = slice_skip(rest, 1);
        rest = slice_trim(rest);
    }
    const bool is_json =
        slice_starts(rest, "{") || (slice_starts(rest, "[") && !is_bracketed_title(rest));
    return is_json ? (size_t)(rest.data - text.data) : NOWHERE;
}

bool json_sniff(struct slice text)
{
    return find_opening(text) != NOWHERE;
}

/* C writes an array in braces too, but no colon follows its first member. */
bool json_sniff_object(struct slice text)
{
    struct slice rest = slice_skip(text, find_opening(text));
    if (!token_is_sign(token_take(&rest), "{"))
        return false;
    const struct token name = token_take(&rest);
    if (token_is_sign(name, "\"'"))
        slice_cut(&rest, name.text.data[0]);
    return token_is_sign(name, "}") || token_is_sign(token_take(&rest), ":");
}

bool json_parse_sniffed(struct context *context, struct slice text, name_test *holds_rows,
                        const struct json **root)
{
    const bool fenced = slice_starts(slice_trim(text), fence);
    return json_parse(context, fenced ? slice_without_final(text, '`') : text, find_opening(text),
                      holds_rows, root);
}
