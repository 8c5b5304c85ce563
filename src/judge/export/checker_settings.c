#include "judge/export/checker_settings.h"

/* Users' text stays text: only what cannot end a string or begin a trigraph is written as it is. */
static void write_escaped(struct slice text, struct buffer *out)
{
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        buffer_format(out, byte < ' ' || byte > '~' || strchr("\"\\?", byte) ? "\\%03o" : "%c",
                      byte);
    }
}

static void write_template(const char *name, const struct template *template, const char *otherwise,
                           struct buffer *out)
{
    buffer_format(out, "static const char *const %s = \"%s", name,
                  template->count ? "" : otherwise);
    for (const struct template_line *line = template->items;
         line && line < template->items + template->count; line++) {
        buffer_add_text(out, line > template->items ? "\\n" : "");
        for (size_t i = 0; i < line->count; i++) {
            write_escaped(line->items[i].text, out);
            if (line->items[i].field != FIELD_NONE)
                buffer_format(out, "{%s}", field_names[line->items[i].field]);
        }
    }
    buffer_add_text(out, "\";\n");
}

static void write_symbols(const struct source_layout *layout, struct buffer *out)
{
    static const char *const roles[] = {[GLYPH_WALL] = "WALL",
                                        [GLYPH_FLOOR] = "FLOOR",
                                        [GLYPH_START] = "START",
                                        [GLYPH_GOAL] = "GOAL",
                                        [GLYPH_FIRE] = "FIRE"};
    buffer_add_text(out, "static const struct symbol symbols[] = {\n");
    for (int index = 0; index < GLYPH_COUNT; index++) {
        const struct glyph *glyph = &layout->glyphs[index];
        if (glyph->kind && (glyph->occurs || index == source_layout_find(layout, glyph->kind))) {
            buffer_add_text(out, "    {\"");
            write_escaped(slice_of(glyph->text), out);
            buffer_format(out, "\", %s},\n", roles[glyph->kind]);
        }
    }
    buffer_add_text(out, "};\n");
}

static int count_filled_lines(struct slice frame)
{
    int count = 0;
    while (frame.size)
        count += slice_trim(slice_cut(&frame, '\n')).size > 0;
    return count;
}

void checker_settings_write(const struct sample *sample, struct buffer *out)
{
    static const char letters[NUMBER_NAME_COUNT] = {[NUMBER_START_ROW] = 'r',
                                                    [NUMBER_START_COL] = 'c',
                                                    [NUMBER_GOAL_ROW] = 'R',
                                                    [NUMBER_GOAL_COL] = 'C'};
    const struct twist *twist = &sample->problem.walk.twist;
    write_symbols(sample->source_layout, out);
    buffer_add_text(out, "static const char numbers[] = \"");
    for (int i = 0; i < sample->numbers.count; i++)
        buffer_add_char(
            out, (char)(letters[sample->numbers.of[i]] ? letters[sample->numbers.of[i]] : '.'));
    buffer_format(out,
                  "\";\nstatic const int lines_above = %d;\nstatic const int lines_below = %d;\n"
                  "static const int base = %d;\nstatic const int breaks = %" PRIu32 ";\n"
                  "static const bool escapes = %s;\nstatic const bool start_is_exit = %s;\n"
                  "static const bool wants_fewest_turns = %s;\n",
                  count_filled_lines(sample->source_layout->above),
                  count_filled_lines(sample->source_layout->below), sample->form.base,
                  twist->breaks, sample->escapes ? "true" : "false",
                  sample->start_is_exit ? "true" : "false",
                  twist->kind == TWIST_STRAIGHT ? "true" : "false");
    write_template("with_route", &sample->form.usual, "", out);
    write_template("without_route", &sample->form.otherwise, "-1", out);
}
