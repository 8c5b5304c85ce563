#include "wire/charset.h"
#include "base/number.h"

#include <iconv.h>

static bool from_utf16(struct context *context, struct slice bytes, struct slice *text)
{
    size_t room = bytes.size / 2 * 3;
    char *const start = arena_take(&context->arena, room, 1);
    if (!start)
        return false;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return FAIL(&context->report, CAUSE(INTERNAL), "The C library cannot convert UTF-16.");
    char *to = start;
    for (char *before = NULL; bytes.size && to != before && context_in_time(context);) {
        before = to;
        size_t part = MIN(room, MIB);
        char *from = (char *)bytes.data;
        iconv(converter, &from, &bytes.size, &to, &part);
        bytes.data = from;
        room -= (size_t)(to - before);
    }
    iconv_close(converter);

    *text = (struct slice){start, (size_t)(to - start)};
    return bytes.size == 0 ||
           FAIL(&context->report,
                CAUSE(BAD_ENCODING, .place = place_find(context, *text, text->size)),
                "The input starts as UTF-16 but is not valid UTF-16. Save the file as UTF-8%s.",
                by_channel(&context->report, ", and send it with curl --data-binary, not -d", ""));
}

bool charset_decode(struct context *context, struct slice bytes, struct slice *text)
{
    *text = utf8_skip_bom(bytes);
    if ((slice_starts(bytes, "\xfe\xff") || slice_starts(bytes, "\xff\xfe")) &&
        !from_utf16(context, bytes, text))
        return false;
    *text = slice_without_final(*text, '\x1a');
    return context_spend(context, bytes.size / 4);
}
