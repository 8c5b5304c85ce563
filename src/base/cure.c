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

bool cure_take(struct slice *cures, struct slice *name, struct slice *value)
{
    if (!slice_starts(*cures, (const char[]){MARK, '\0'}))
        return false;
    *cures = slice_skip(*cures, 1);
    *value = slice_cut(cures, MARK);
    *name = slice_cut(value, '=');
    return true;
}

struct slice cure_take_prose(struct slice *message)
{
    const struct slice prose =
        slice_head(*message, slice_find(*message, (struct slice){CURE(""), 1}));
    *message = slice_skip(*message, prose.size);
    return prose;
}

void cures_spell(enum channel channel, const char *message, struct buffer *out)
{
    const bool is_command = channel == CHANNEL_COMMAND;
    for (struct slice rest = slice_of(message); rest.size;) {
        buffer_add(out, cure_take_prose(&rest));
        const char *joint = "";
        for (struct slice name, value; cure_take(&rest, &name, &value);
             joint = is_command ? " " : "&") {
            buffer_format(out, "%s%s%.*s=", joint, is_command ? "--" : "", (int)name.size,
                          name.data);
            if (is_command)
                spell_for_shell(value, out);
            else
                spell_for_query(value, out);
        }
    }
}
