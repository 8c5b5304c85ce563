#include "api/cases.h"

#include "api/op_run.h"

bool case_file_open(struct context *context, const struct input *input, struct case_file *file)
{
    *file = (struct case_file){.input = *input};
    file->input.options.of[OPTION_FORMAT] = (struct value){0};
    return document_split(context, input, &file->cases);
}

void input_take_case(struct input *input, const struct file_cases *cases, size_t index)
{
    struct value *of = input->options.of;
    of[OPTION_TEXT] = (struct value){.given = true, .text = cases->items[index].text};
    of[OPTION_CASES] = (struct value){0};
    of[OPTION_NUMBERS].given = true; /* if none is named, a case has none */
    input->case_number = (int)index + 1;
    input->lines_above = cases->items[index].lines_above;
    input->file_has_markers = cases->have_markers;
    input->may_have_lost_breaks = input->uses_shared_maze = false;
}

void warnings_pass_on(const struct report *report, const char *part, size_t number,
                      struct report *whole)
{
    for (const struct warning *warning = report->warnings;
         warning < report->warnings + report->warning_count; warning++) {
        bool is_new = true;
        for (size_t i = 0; i < whole->warning_count; i++)
            is_new &= whole->warnings[i].code != warning->code;
        if (is_new)
            report_warning(whole, warning->code, "First for %s %zu: %s", part, number,
                           warning->detail);
    }
}

/* Its choices stay behind, as they were not tried on the other cases. */
static void pass_on_error(const struct error *error, size_t number, struct error *whole)
{
    enum { ROOM_FOR_NUMBER = 32 };
    *whole = *error;
    snprintf(whole->detail, sizeof whole->detail, "In case %zu: %.*s", number,
             ERROR_DETAIL_SIZE - ROOM_FOR_NUMBER, error->detail);
}

bool case_file_visit(struct context *context, const struct case_file *file,
                     const struct operation *operation, case_visitor *visit, void *visitor)
{
    report_clear(&context->report); /* the cases bring all warnings again */
    for (size_t index = 0; index < file->cases.count; index++) {
        struct input input = file->input;
        input_take_case(&input, &file->cases, index);
        struct context part;
        context_init_within(&part, context);
        struct op_run run = op_run_begin(operation, context->turn, clock_now());
        const bool is_done = op_run_work(&run, &part, &input, NULL) &&
                             visit(&part, run.state, index + 1 == file->cases.count, visitor) &&
                             !part.is_late;
        context_release(&part);
        context->memory_cure = part.memory_cure;
        if (part.report.error.code)
            pass_on_error(&part.report.error, index + 1, &context->report.error);
        if (!context_in_time(context) || !is_done)
            return false;
        warnings_pass_on(&part.report, "case", index + 1, &context->report);
    }
    return true;
}
