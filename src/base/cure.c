#include "base/cure.h"

#include <stdio.h>

#define MARK (CURE("")[0])

/* Punctuation at the end of a value would be taken for that of the sentence. */
static bool is_plain(struct slice value, size_t at, const char *plain_signs)
{
    const char c = value.data[at];
    if (at + 1 == value.size && strchr(".,;:", c))
        return false;
    return is_letter(c) || is_digit(c) || strchr(plain_signs, c);
}

static void spell_for_query(struct slice value, struct buffer *out)
{
    for (size_t at = 0; at < value.size; at++)
        buffer_format(out, is_plain(value, at, "-._~,;:@*") ? "%c" : "%%%02X",
                      (uint8_t)value.data[at]);
}

static void spell_for_shell(struct slice value, struct buffer *out)
{
    bool needs_quotes = false;
    for (size_t at = 0; at < value.size; at++)
        needs_quotes |= !is_plain(value, at, "-._,:+");

    buffer_add_text(out, needs_quotes ? "'" : "");
    for (size_t at = 0; at < value.size; at++)
        buffer_format(out, value.data[at] == '\'' ? "'\\%c'" : "%c", value.data[at]);
    buffer_add_text(out, needs_quotes ? "'" : "");
}

const char *cures_mark(const char *format, char *to, size_t capacity)
{
    snprintf(to, capacity, "%s", format);
    for (char *quote = to; (quote = strchr(quote, '`'));)
        *quote = MARK;
    return to;
}

void cures_spell(enum channel channel, const char *message, struct buffer *out)
{
    for (struct slice rest = slice_of(message); rest.size;) {
        buffer_add(out, slice_cut(&rest, MARK));
        struct slice value = slice_cut(&rest, MARK);
        if (!value.size)
            continue;
        const struct slice name = slice_cut(&value, '=');
        buffer_format(out, "%s%.*s=", channel == CHANNEL_COMMAND ? "--" : "", (int)name.size,
                      name.data);
        if (channel == CHANNEL_COMMAND)
            spell_for_shell(value, out);
        else
            spell_for_query(value, out);
    }
}
