#include "wire/json_sniff.h"
#include "wire/array_literal.h"

enum { MAX_LANGUAGE_NAME = 20 };

static const char fence[] = "```";

/* "[Level 1]" above a maze. An array of rows starts otherwise, and has no text after its end. */
static bool is_bracketed_title(struct slice text)
{
    const struct slice line = slice_trim(slice_skip(slice_cut(&text, '\n'), 1));
    if (!slice_has(line, ']') || strchr("[{\"'(#/", line.data[0]))
        return false;
    return slice_without_final(slice_trim(text), '`').size > 0 &&
           !strchr("[]{\",", slice_trim(text).data[0]);
}

size_t json_sniff_offset(struct slice text)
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

bool json_sniff(struct context *context, struct slice text, const struct json **root)
{
    *root = NULL;
    const size_t offset = json_sniff_offset(text);
    const bool fenced = offset != NOWHERE && slice_starts(slice_trim(text), fence);
    if (offset != NOWHERE &&
        json_parse(context, fenced ? slice_without_final(text, '`') : text, offset, root))
        return true;
    if (offset != NOWHERE && context->report.error.code != ERROR_BAD_JSON)
        return false;

    /* If it is no array from a program either, the error of the JSON stands. */
    struct slice json;
    context->report.error.code = ERROR_NONE;
    if (!array_literal_to_json(context, text, &json))
        return false;
    if (json.data)
        return json_parse(context, json, 0, root);
    context->report.error.code = offset == NOWHERE ? ERROR_NONE : ERROR_BAD_JSON;
    return offset == NOWHERE;
}
