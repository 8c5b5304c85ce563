#include "base/utf8.h"

#include <unistr.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

uint32_t utf8_take(struct slice *rest)
{
    ucs4_t character = (uint8_t)rest->data[0];
    const int length =
        character < 0x80 ? 1 : u8_mbtoucr(&character, (const uint8_t *)rest->data, rest->size);
    *rest = slice_skip(*rest, length > 0 ? (size_t)length : 1);
    return length > 0 ? character : UTF8_BROKEN;
}

char *utf8_write(char *to, uint32_t character)
{
    return to + u8_uctomb((uint8_t *)to, character, UTF8_MAX_BYTES);
}

struct slice utf8_skip_bom(struct slice text)
{
    return slice_starts(text, "\xef\xbb\xbf") ? slice_skip(text, 3) : text;
}

struct excerpt excerpt(struct slice text)
{
    static const char ellipsis[] = "...";
    struct excerpt result = {{0}};
    const char *const full = result.text + sizeof result.text - sizeof ellipsis - UTF8_MAX_BYTES;
    char *to = result.text;
    while (text.size && to <= full) {
        uint32_t character = utf8_take(&text);
        character = character == '\t' ? ' ' : character;
        to =
            utf8_write(to, is_control(character) || character == UTF8_BROKEN ? REPLACEMENT_CHARACTER
                                                                             : character);
    }
    if (text.size)
        memcpy(to, ellipsis, sizeof ellipsis);
    return result;
}
