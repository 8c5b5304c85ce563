#include "maze/lettering.h"

int lettering_find(const struct lettering *lettering, enum glyph_kind kind)
{
    int found = -1;
    for (int index = 0; index < GLYPH_COUNT; index++) {
        const struct glyph *glyph = &lettering->glyphs[index];
        if (glyph->kind == kind && glyph->occurs)
            return index;
        if (glyph->kind == kind && found < 0)
            found = index;
    }
    return found;
}

static char *copy_text(char *to, const char *text)
{
    while (*text)
        *to++ = *text++;
    return to;
}

void lettering_write_row(struct context *context, const struct lettering *lettering,
                         const uint8_t *cells, int32_t count, struct buffer *out)
{
    enum {
        STRETCH = 256,
        MOST_BYTES = sizeof lettering->glyphs->text + sizeof lettering->separator
    };
    for (int32_t col = 0; col < count && context_spend(context, (size_t)4 * STRETCH);) {
        char *to = buffer_reserve(out, (size_t)STRETCH * MOST_BYTES);
        if (!to)
            return;
        for (const int32_t end = MIN(count, col + STRETCH); col < end; col++)
            to = copy_text(copy_text(to, col ? lettering->separator : ""),
                           lettering->glyphs[cells[col]].text);
        buffer_commit(out, to);
    }
}
