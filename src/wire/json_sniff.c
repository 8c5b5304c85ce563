#include "wire/json_sniff.h"

static const char fence[] = "```";

size_t json_sniff_offset(struct slice text)
{
    struct slice rest = slice_trim(utf8_skip_bom(text));
    if (slice_starts(rest, fence)) {
        while (rest.size && (rest.data[0] == '`' || is_letter(rest.data[0])))
            rest = slice_skip(rest, 1);
        rest = slice_trim(rest);
    }
    const bool is_json = slice_starts(rest, "{") || slice_starts(rest, "[");
    return is_json ? (size_t)(rest.data - text.data) : NOWHERE;
}

bool json_sniff(struct context *context, struct slice text, const struct json **root)
{
    *root = NULL;
    const size_t offset = json_sniff_offset(text);
    if (offset == NOWHERE)
        return true;
    const bool fenced = slice_starts(slice_trim(text), fence);
    return json_parse(context, fenced ? slice_without_final(text, '`') : text, offset, root);
}
