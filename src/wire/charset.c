#include "wire/charset.h"

static const char fence[] = "```";

static uint32_t unit_at(struct slice bytes, size_t at, bool big_endian)
{
    return (uint32_t)(uint8_t)bytes.data[at + !big_endian] << 8 |
           (uint8_t)bytes.data[at + big_endian];
}

static bool from_utf16(struct context *context, struct slice bytes, bool big_endian,
                       struct slice *text)
{
    char *const start = arena_take(&context->arena, bytes.size / 2, 3);
    if (!start)
        return false;
    char *to = start;
    for (size_t at = 2; at < bytes.size; at += 2) {
        uint32_t character = at + 1 < bytes.size ? unit_at(bytes, at, big_endian) : 0xdc00;
        const uint32_t next = at + 3 < bytes.size ? unit_at(bytes, at + 2, big_endian) : 0;
        if (character >> 10 == 0xd800 >> 10 && next >> 10 == 0xdc00 >> 10) {
            character = 0x10000 + ((character & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        } else if (character >= 0xd800 && character <= 0xdfff) {
            const struct slice done = {start, (size_t)(to - start)};
            return FAIL(&context->report, CAUSE(BAD_ENCODING, .place = utf8_place(done, done.size)),
                        "The body starts as UTF-16 but is not valid UTF-16. Save the file as "
                        "UTF-8, and send it with curl --data-binary, not -d.");
        }
        to = utf8_write(to, character);
    }
    *text = (struct slice){start, (size_t)(to - start)};
    return true;
}

size_t document_json_offset(struct slice text)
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

/* `text` up to a final run of `byte`, which white space may follow. */
static struct slice without_final(struct slice text, char byte)
{
    size_t size = text.size;
    while (size && is_space(text.data[size - 1]))
        size--;
    while (size && text.data[size - 1] == byte)
        text.size = --size;
    return text;
}

bool document_open(struct context *context, struct slice bytes, struct document *document)
{
    struct slice text = utf8_skip_bom(bytes);
    const bool big_endian = slice_starts(bytes, "\xfe\xff");
    if ((big_endian || slice_starts(bytes, "\xff\xfe")) &&
        !from_utf16(context, bytes, big_endian, &text))
        return false;
    text = without_final(text, '\x1a');
    *document = (struct document){.text = text};

    const size_t offset = document_json_offset(text);
    if (offset == NOWHERE)
        return true;
    const bool fenced = slice_starts(slice_trim(text), fence);
    return json_parse(context, fenced ? without_final(text, '`') : text, offset, &document->json);
}
