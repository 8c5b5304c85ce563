#include "maze/source_layout.h"

int source_layout_find(const struct source_layout *layout, enum glyph_kind kind)
{
    int found = -1;
    for (int index = 0; index < GLYPH_COUNT; index++) {
        const struct glyph *glyph = &layout->glyphs[index];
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

void source_layout_write_row(struct context *context, const struct source_layout *layout,
                             const uint8_t *cells, int32_t count, struct buffer *out)
{
    enum { STRETCH = 256, MOST_BYTES = sizeof layout->glyphs->text + sizeof layout->separator };
    for (int32_t col = 0; col < count && context_spend(context, (size_t)4 * STRETCH);) {
        char *to = buffer_reserve(out, (size_t)STRETCH * MOST_BYTES);
        if (!to)
            return;
        for (const int32_t end = MIN(count, col + STRETCH); col < end; col++)
            to = copy_text(copy_text(to, col ? layout->separator : ""),
                           layout->glyphs[cells[col]].text);
        buffer_commit(out, to);
    }
}
