#include "api/print_options.h"

#include "maze/source_layout.h"

bool print_options_have(const struct options *options, enum field_name field)
{
    for (enum option_id id = OPTION_PRINT; id <= OPTION_PRINT_ELSE; id++) {
        for (struct slice rest = slice_head(options->of[id].text, MAX_TEMPLATE); rest.size;) {
            slice_cut(&rest, '{');
            if (slice_starts_nocase(rest, field_names[field]))
                return true;
        }
    }
    return false;
}

static unsigned fields_of_ink(const struct problem *problem)
{
    const struct maze *maze = problem->ink.maze;
    if (!maze)
        return PLANE_FIELDS;
    return PLANE_FIELDS | (maze->unit == UNIT_CELL ? TABLE_FIELDS : 1U << FIELD_DISTANCES) |
           (problem->ink.counts_regions ? REGION_FIELDS : 0);
}

static bool check_fillable(struct context *context, const struct problem *problem, unsigned fields)
{
    if (fields >> FIELD_LETTERS & 1 && problem->walk.movement.diagonal)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "print"),
                    "With diagonal steps, UL in {letters} could be one step or two. Print {row} "
                    "and {col} instead.");
    const struct rule_setting *jumper = rule_set_find(problem_rules(problem), RULE_JUMPS);
    if (fields >> FIELD_LETTERS & 1 && jumper)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "print"),
                    "With %s, {letters} cannot spell every step. Print {row} and {col} instead.",
                    jumper->rule->option);
    if (fields >> FIELD_GRID & 1 && !problem->ink.maze->source_layout)
        return FAIL(
            &context->report, CAUSE(BAD_OPTION, .option = "print"),
            "The file has no rows, so {grid} has no symbols to write. Print {distances} instead.");
    for (int index = 0; fields >> FIELD_GRID & 1 && index < GLYPH_COUNT; index++) {
        const struct glyph *glyph = &problem->ink.maze->source_layout->glyphs[index];
        if (glyph->occurs && !glyph->text[0])
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "print"),
                        "{grid} cannot write this maze, which has costs beyond 0 to 9 or very many "
                        "symbols. Print {distances} instead.");
    }
    return true;
}

static bool check_printable(struct context *context, const char *option, struct slice text)
{
    /* It is skipped in an output, so an answer that began with one could not be read back. */
    enum { BYTE_ORDER_MARK = 0xfeff };
    if (text.size > MAX_TEMPLATE)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option, .limit = MAX_TEMPLATE),
                    "%s has more than %d bytes. Shorten it.", option, MAX_TEMPLATE);
    while (text.size) {
        const uint32_t character = utf8_take(&text);
        if (character == UTF8_BROKEN || character == BYTE_ORDER_MARK ||
            (is_control(character) && !is_space((char)character)))
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                        "%s must be printable text in UTF-8.", option);
    }
    return true;
}

static bool refuse_field(struct context *context, const char *option, unsigned allowed,
                         const struct answer_template *pattern)
{
    char storage[DETAIL_SIZE];
    struct buffer names = buffer_over(storage, sizeof storage);
    for (int field = 0; field < FIELD_COUNT; field++)
        if (allowed >> field & 1)
            buffer_format(&names, "%s{%s}", names.size ? ", " : "", field_names[field]);
    struct excerpt name = excerpt(pattern->stray);
    if (!pattern->stray.size)
        snprintf(name.text, sizeof name.text, "{%s}",
                 field_names[lowest_bit(pattern->fields & ~allowed)]);
    return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                "%s has \"%s\", which is no field here. %s%s, and {case} with `cases=`.", option,
                name.text,
                allowed ? "The fields for this problem are "
                        : "Without a route there is only text to print",
                buffer_string(&names));
}

static bool decode_template(struct context *context, const struct input *input, enum option_id id,
                            unsigned allowed, struct answer_template *pattern)
{
    const struct value *value = &input->options.of[id];
    const char *const option = option_table[id].name;
    if (!value->given)
        return true;
    return check_printable(context, option, value->text) &&
           template_parse(context, value->text, input->case_number, pattern) &&
           (!(pattern->stray.size || pattern->fields & ~allowed) ||
            refuse_field(context, option, allowed, pattern));
}

bool print_options_decode(struct context *context, const struct input *input,
                          const struct problem *problem, struct print_form *form)
{
    const unsigned else_fields = problem->task == TASK_INK ? fields_of_ink(problem) : 0;
    const unsigned fields = else_fields ? else_fields : WALK_FIELDS;
    *form = (struct print_form){.base = (int)input->options.of[OPTION_BASE].integer};
    return decode_template(context, input, OPTION_PRINT, fields, &form->usual) &&
           decode_template(context, input, OPTION_PRINT_ELSE, else_fields, &form->otherwise) &&
           check_fillable(context, problem, form->usual.fields | form->otherwise.fields);
}
