#include "judge/export/checker_settings.h"

#include "judge/export/program_text.h"

/* Users' text stays text: only what cannot end a string or begin a trigraph is written as it is. */
static void write_escaped(struct slice text, struct buffer *out)
{
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.data[i];
        buffer_format(out, byte < ' ' || byte > '~' || strchr("\"\\?", byte) ? "\\%03o" : "%c",
                      byte);
    }
}

static void write_slice(struct slice text, struct buffer *out)
{
    buffer_add_text(out, "{\"");
    write_escaped(text, out);
    buffer_format(out, "\", %zu}", text.size);
}

static void write_pieces(const struct answer_template *pattern, struct buffer *out)
{
    mark_begin(out, "pieces");
    buffer_add_text(out, "{\n");
    for (size_t line = 0; line < pattern->count; line++) {
        for (size_t i = 0; i < pattern->items[line].count; i++) {
            const struct piece *piece = &pattern->items[line].items[i];
            buffer_add_text(out, "    {");
            write_slice(piece->text, out);
            buffer_format(out, ", (enum field_name)%d},\n", piece->field);
        }
    }
    buffer_add_char(out, '}');
}

static void write_form(const struct print_form *form, struct buffer *out)
{
    write_pieces(&form->usual, out);
    mark_begin(out, "lines");
    buffer_add_text(out, "{\n");
    for (size_t i = 0, first = 0; i < form->usual.count; first += form->usual.items[i++].count)
        buffer_format(out, "    {pieces + %zu, %zu, 0, %s},\n", first, form->usual.items[i].count,
                      form->usual.items[i].is_repeated ? "true" : "false");
    buffer_add_char(out, '}');
    mark_begin(out, "fields");
    buffer_format(out, "%u", form->usual.fields);
    mark_begin(out, "no_route");
    write_slice(print_form_no_route(form), out);
    mark_begin(out, "base");
    buffer_format(out, "%d", form->base);
}

static void write_symbols(const struct sample *sample, struct buffer *out)
{
    static const char *const roles[] = {[GLYPH_WALL] = "WALL",
                                        [GLYPH_FLOOR] = "FLOOR",
                                        [GLYPH_START] = "START",
                                        [GLYPH_GOAL] = "GOAL",
                                        [GLYPH_FEATURE] = "FLOOR"};
    const struct source_layout *layout = sample->source_layout;
    mark_begin(out, "symbols");
    buffer_add_text(out, "{\n");
    for (int code = 0; code < GLYPH_COUNT; code++) {
        const struct glyph *glyph = &layout->glyphs[code];
        if (!glyph->kind || (!glyph->occurs && code != source_layout_find(layout, glyph->kind)))
            continue;
        buffer_add_text(out, "    {\"");
        write_escaped(slice_of(glyph->text), out);
        buffer_format(out, "\", %s, ", roles[glyph->kind]);
        if (glyph->kind == GLYPH_FEATURE) {
            const struct feature *feature = &sample_rules(sample)->features->of_code[code];
            buffer_format(out, "&%s_rule, %d},\n", feature->rule->option, feature->kind);
        } else {
            buffer_add_text(out, "NULL, 0},\n");
        }
    }
    buffer_add_char(out, '}');
}

static void write_rules(const struct rule_set *rules, struct buffer *out)
{
    if (!rules)
        return;
    mark_begin(out, "rules");
    buffer_add_char(out, '{');
    for (int i = 0; i < rules->count; i++)
        buffer_format(out, "{&%s_rule, %" PRId64 "}, ", rules->of[i].rule->option,
                      rules->of[i].number);
    buffer_add_text(out, "{NULL, 0}}");
}

static void write_flag(const char *mark, bool is_on, struct buffer *out)
{
    mark_begin(out, mark);
    buffer_add_text(out, is_on ? "true" : "false");
}

static int count_filled_lines(struct slice frame)
{
    int count = 0;
    while (frame.size)
        count += slice_trim(slice_cut(&frame, '\n')).size > 0;
    return count;
}

static void write_layout(const struct sample *sample, struct buffer *out)
{
    static const char letters[NUMBER_NAME_COUNT] = {[NUMBER_START_ROW] = 'r',
                                                    [NUMBER_START_COL] = 'c',
                                                    [NUMBER_GOAL_ROW] = 'R',
                                                    [NUMBER_GOAL_COL] = 'C'};
    mark_begin(out, "numbers");
    buffer_add_char(out, '"');
    for (int i = 0; i < sample->numbers.count; i++)
        buffer_add_char(
            out, (char)(letters[sample->numbers.of[i]] ? letters[sample->numbers.of[i]] : '.'));
    buffer_add_char(out, '"');
    mark_begin(out, "lines_above");
    buffer_format(out, "%d", count_filled_lines(sample->source_layout->above));
    mark_begin(out, "lines_below");
    buffer_format(out, "%d", count_filled_lines(sample->source_layout->below));
}

void checker_settings_write(const struct sample *sample, struct buffer *values)
{
    write_symbols(sample, values);
    write_layout(sample, values);
    write_rules(sample_rules(sample), values);
    write_form(&sample->form, values);
    write_flag("escapes", sample->escapes, values);
    write_flag("start_is_exit", sample->start_is_exit, values);
    write_flag("wants_fewest_turns", sample_preference(sample) == PREFER_STRAIGHT, values);
}
