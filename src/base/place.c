#include "base/place.h"

#include "base/context.h"

struct place place_find(struct context *context, struct slice text, size_t offset)
{
    text = slice_head(text, offset);
    struct place place = {1, 1};
    struct slice line = text;
    for (size_t i = 0; context_scans(context, i, text.size); i++) {
        const char c = text.data[i];
        if (c == '\n' || (c == '\r' && !slice_starts(slice_skip(text, i + 1), "\n"))) {
            place.line++;
            line = slice_skip(text, i + 1);
        }
    }
    for (; line.size && context_spend(context, 2); place.column++)
        utf8_take(&line);
    return place;
}
