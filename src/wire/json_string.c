#include "wire/json_string.h"

#include "base/number.h"

enum { UNIT_SIZE = sizeof "\\u0000" - 1, NO_ESCAPE = -1 };

/* Never valid in UTF-8. */
#define NOT_TEXT '\xff'

struct slice json_string_inside(struct context *context, struct slice text)
{
    const struct slice inside = slice_skip(text, 1);
    for (struct slice rest = inside; rest.size;) {
        const struct slice piece = slice_cut(&rest, text.data[0]);
        const size_t backslashes = piece.size - slice_drop_any(piece, "\\").size;
        if (!context_spend(context, 10 + piece.size / 16) || backslashes % 2 == 0)
            return slice_head(inside, (size_t)(piece.data - inside.data) + piece.size);
    }
    return inside;
}

/* The value of the \uXXXX at the start of `text`, or NO_ESCAPE. */
static inline int32_t escaped_unit(struct slice text)
{
    /* Each is one more than its value. */
    static const uint8_t digits[UINT8_MAX + 1] = {
        ['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
        12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16};
    if (text.size < UNIT_SIZE || text.data[0] != '\\' || text.data[1] != 'u')
        return NO_ESCAPE;
    uint32_t unit = 0;
#pragma GCC unroll 4
    for (size_t i = 2; i < UNIT_SIZE; i++)
        unit = unit << 4 | (digits[(uint8_t)text.data[i]] - 1U);
    return unit > UINT16_MAX ? NO_ESCAPE : (int32_t)unit;
}

/* Consumes the escape that *rest starts with, and gives its character or NO_ESCAPE. */
static inline int32_t take_escape(struct slice *rest, bool is_program)
{
    static const char letters[UINT8_MAX + 1] = {
        ['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b', ['f'] = '\f',
        ['n'] = '\n', ['r'] = '\r',  ['t'] = '\t', ['\''] = '\''};
    const int32_t unit = escaped_unit(*rest);
    if (unit == NO_ESCAPE) {
        const int32_t character = rest->size > 1 ? (uint8_t)letters[(uint8_t)rest->data[1]] : 0;
        *rest = slice_skip(*rest, 2);
        return character && (character != '\'' || is_program) ? character : NO_ESCAPE;
    }
    *rest = slice_skip(*rest, UNIT_SIZE);
    const int32_t low = unit >> 10 == 0xd800 >> 10 ? escaped_unit(*rest) : NO_ESCAPE;
    if (low < 0xdc00 || low > 0xdfff)
        return unit;
    *rest = slice_skip(*rest, UNIT_SIZE);
    return 0x10000 + ((unit & 0x3ff) << 10) + (low & 0x3ff);
}

struct unescaped json_unescape(struct context *context, struct slice inside, bool is_program,
                               char *to)
{
    struct unescaped result = {.text.data = to};
    for (struct slice rest = inside; rest.size && context_spend(context, 5);) {
        const char *const at = rest.data;
        if (*at && *at != '\\') {
            struct slice piece = slice_head(rest, 16 * KIB);
            const size_t size = strnlen(at, slice_cut(&piece, '\\').size);
            to = mempcpy(to, at, size);
            rest = slice_skip(rest, size);
            context_spend(context, size / 4);
            continue;
        }
        const int32_t character = *at ? take_escape(&rest, is_program) : 0;
        if (character == NO_ESCAPE) {
            result.bad_escape = at;
            break;
        }
        if (character && (character < 0xd800 || character > 0xdfff)) {
            to = utf8_write(to, (uint32_t)character);
        } else {
            *to++ = NOT_TEXT;
            result.has_non_text = true;
            rest = slice_skip(rest, !*at);
        }
    }
    result.text.size = (size_t)(to - result.text.data);
    return result;
}
