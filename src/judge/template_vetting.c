#include "judge/template_vetting.h"

#include "judge/contestant_output.h"
#include "maze/source_layout.h"

/* Whether what follows a field could be taken for a part of it. */
static bool runs_on(const struct template_line *line, size_t index)
{
    const struct piece piece = line->items[index];
    const struct piece next =
        index + 1 < line->count ? line->items[index + 1] : (struct piece){{" ", 1}, FIELD_NONE};
    const char after = (char)(next.text.size                ? next.text.data[0]
                              : next.field == FIELD_LETTERS ? 'U'
                                                            : '0');
    if (TABLE_FIELDS >> piece.field & 1)
        return !is_space(after) ||
               (piece.text.size ? !is_space(piece.text.data[piece.text.size - 1]) : index > 0);
    if (piece.field == FIELD_LETTERS) /* they may be none, and then the fields round them meet */
        return leg_of_letter(after, &(struct leg){0}) ||
               (is_digit(after) && !piece.text.size && index > 0);
    return piece.field != FIELD_NONE && is_digit(after);
}

static bool check_fields_apart(struct context *context, const char *option,
                               const struct answer_template *pattern)
{
    for (size_t line = 0; line < pattern->count; line++)
        for (size_t i = 0; i < pattern->items[line].count; i++)
            if (runs_on(&pattern->items[line], i))
                return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                            "In %s, {%s} runs into what stands beside it, so no output can be read "
                            "by it. Put a space between them.",
                            option, field_names[pattern->items[line].items[i].field]);
    return true;
}

static const char *find_doubt_of_ink(unsigned fields, const struct ink_query *ink)
{
    if (fields >> FIELD_GRID & 1 && ink->maze->source_layout->glyphs[' '].occurs)
        return "White space in an output is free, so {grid} cannot be checked where a space "
               "is a cell. Check {distances}.";
    return NULL;
}

static bool has_half_a_position(const struct template_line *line)
{
    unsigned fields = 0;
    for (size_t i = 0; i < line->count; i++)
        fields |= 1U << line->items[i].field;
    return line->is_repeated && (fields & POSITION_FIELDS) != POSITION_FIELDS;
}

static const char *find_doubt_of_walk(const struct judging *judging, const struct walk_query *walk)
{
    const struct answer_template *usual = &judging->form.usual;
    const unsigned fields = usual->fields;
    for (size_t i = 0; judging->case_number && i < usual->count; i++)
        if (has_half_a_position(&usual->items[i]))
            return "With cases, the end of a route must be seen. Put {row} and {col} on one line.";
    const bool tells_route =
        fields >> FIELD_LETTERS & 1 || (fields & POSITION_FIELDS) == POSITION_FIELDS;
    if (!tells_route && fields & POSITION_FIELDS)
        return "Rows or columns alone do not tell a route. Put both {row} and {col} in print.";
    const bool steps_vary = (walk->maze->weights || walk->walker.count > 1 ||
                             rule_set_find(walk->rules, RULE_TRANSPORTS)) &&
                            walk->preference.kind != PREFER_ORDER;
    if (!tells_route && fields >> FIELD_CELLS & 1 && steps_vary)
        return "Under these rules fastest routes differ in their {cells}. Print {time} in its "
               "place, or "
               "the route too.";
    return NULL;
}

bool judging_check_form(struct context *context, const struct judging *judging,
                        const struct problem *problem)
{
    const struct print_form *form = &judging->form;
    const unsigned fields = form->usual.fields | form->otherwise.fields;
    const char *const doubt = problem->task == TASK_INK
                                  ? find_doubt_of_ink(fields, &problem->ink)
                                  : find_doubt_of_walk(judging, &problem->walk);
    return check_fields_apart(context, "print", &form->usual) &&
           check_fields_apart(context, "print_else", &form->otherwise) &&
           (!doubt || FAIL(&context->report, CAUSE(BAD_OPTION, .option = "print"), "%s", doubt));
}
