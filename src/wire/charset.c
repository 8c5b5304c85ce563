#include "wire/charset.h"

#include "base/number.h"

#include <errno.h>
#include <iconv.h>

enum { MAX_GROWTH = 3 /* bytes of UTF-8 for one byte */ };

/* A piece at a time, so that the deadline is seen. */
static bool convert(struct context *context, iconv_t converter, struct slice *bytes,
                    struct slice *text)
{
    char *const start = arena_take(&context->arena, bytes->size, MAX_GROWTH);
    if (!start)
        return false;
    char *to = start;
    for (char *before = NULL; bytes->size && to != before && context_in_time(context);) {
        before = to;
        size_t room = MIN(text->size * MAX_GROWTH - (size_t)(to - start), MIB);
        char *from = (char *)bytes->data;
        iconv(converter, &from, &bytes->size, &to, &room);
        bytes->data = from;
    }
    *text = (struct slice){start, (size_t)(to - start)};
    return !context->is_late;
}

static bool decode(struct context *context, struct slice charset, struct slice *text)
{
    /* iconv would take a name without letters for the locale's, and a slash for its own options. */
    const struct excerpt name = excerpt(charset);
    const bool is_name = charset.size && is_letter(charset.data[0]) && !slice_has(charset, '/');
    iconv_t converter = iconv_open("UTF-8", is_name ? name.text : "unknown");
    if ((intptr_t)converter == -1)
        return FAIL(&context->report, CAUSE(BAD_ENCODING, .option = "charset"),
                    "The charset \"%s\" is not known here. Save the file as UTF-8.", name.text);
    struct slice rest = *text;
    const bool converted = convert(context, converter, &rest, text);
    iconv_close(converter);
    return converted &&
           (!rest.size ||
            FAIL(&context->report,
                 CAUSE(BAD_ENCODING, .place = place_find(context, *text, text->size)),
                 "The input is not valid %s, as which it is marked. Save the file as UTF-8%s.",
                 name.text, binary_advice(&context->report)));
}

bool charset_decode(struct context *context, struct slice charset, struct slice bytes,
                    struct slice *text)
{
    *text = utf8_skip_bom(bytes);
    if (bytes.size >= 4 &&
        (memcmp(bytes.data, "\xff\xfe\0", 4) == 0 || memcmp(bytes.data, "\0\0\xfe\xff", 4) == 0))
        charset = slice_of("UTF-32");
    else if (slice_starts(bytes, "\xfe\xff") || slice_starts(bytes, "\xff\xfe"))
        charset = slice_of("UTF-16");
    if (charset.data && text->size == bytes.size && !slice_is_nocase(charset, "UTF-8") &&
        !slice_is_nocase(charset, "UTF8") && !decode(context, charset, text))
        return false;
    *text = slice_without_final(*text, '\x1a');
    return context_spend(context, bytes.size / 4);
}
