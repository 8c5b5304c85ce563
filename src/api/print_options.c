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
    for (int index = 0; fields >> FIELD_GRID & 1 && index < GLYPH_COUNT; index++) {
        const struct glyph *glyph = &problem->ink.maze->source_layout->glyphs[index];
        if (glyph->occurs && !glyph->text[0])
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "print"),
                        "{grid} cannot write this maze, which has costs beyond 0 to 9 or very many "
                        "symbols. Print {distances} instead.");
    }
    return true;
}

bool print_options_decode(struct context *context, const struct options *options,
                          const struct problem *problem, struct print_form *form)
{
    const struct value *usual = &options->of[OPTION_PRINT];
    const struct value *otherwise = &options->of[OPTION_PRINT_ELSE];
    const unsigned else_fields = problem->task == TASK_INK ? fields_of_ink(problem) : 0;
    const unsigned fields = else_fields ? else_fields : WALK_FIELDS;
    *form = (struct print_form){.base = (int)options->of[OPTION_BASE].integer};
    return (!usual->given || template_parse(context, "print", usual->text, fields, &form->usual)) &&
           (!otherwise->given || template_parse(context, "print_else", otherwise->text, else_fields,
                                                &form->otherwise)) &&
           check_fillable(context, problem, form->usual.fields | form->otherwise.fields);
}
