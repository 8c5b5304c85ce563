#include "base/utf8.h"

#include "base/number.h"

enum { REPLACEMENT_CHARACTER = 0xfffd, LAST_CHARACTER = 0x10ffff };

/* The number of bytes in a character that starts with `lead`, or 0 if none does. */
static size_t sequence_length(uint8_t lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xc2 || lead > 0xf4)
        return 0;
    return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

uint32_t utf8_take(struct slice *rest)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)rest->data;
    const size_t length = sequence_length(bytes[0]);
    uint32_t character = length == 1 ? bytes[0] : bytes[0] & (0x7fU >> length);
    bool valid = length > 0 && length <= rest->size;
    for (size_t i = 1; valid && i < length; i++) {
        valid = (bytes[i] & 0xc0) == 0x80;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    valid = valid && character >= smallest[length] && character <= LAST_CHARACTER && !surrogate;
    *rest = slice_skip(*rest, valid ? length : 1);
    return valid ? character : UTF8_BROKEN;
}

char *utf8_write(char *to, uint32_t character)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    const int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *to++ = (char)(leads[extra] | character >> 6 * extra);
    for (int i = extra - 1; i >= 0; i--)
        *to++ = (char)(0x80 | (character >> 6 * i & 0x3f));
    return to;
}

struct slice utf8_skip_bom(struct slice text)
{
    return slice_starts(text, "\xef\xbb\xbf") ? slice_skip(text, 3) : text;
}

struct place utf8_place(struct slice text, size_t offset)
{
    struct place place = {1, 1};
    for (struct slice rest = slice_head(text, offset); rest.size;) {
        const uint32_t character = utf8_take(&rest);
        if (character == '\n' || (character == '\r' && !slice_starts(rest, "\n")))
            place = (struct place){place.line + 1, 1};
        else
            place.column++;
    }
    return place;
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
        const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
        to =
            utf8_write(to, control || character == UTF8_BROKEN ? REPLACEMENT_CHARACTER : character);
    }
    if (text.size)
        memcpy(to, ellipsis, sizeof ellipsis);
    return result;
}
