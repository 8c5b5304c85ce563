#include "judge/export/standalone.h"

#include <stdio.h>

#include "judge/export/exporters.h"
#include "judge/export/form_source.h"
#include "judge/export/program_text.h"
#include "judge/mistakes.h"

/* What a variant of a program assigns at a mark. */
struct change {
    const char *mark;
    const char *value;
};

static void mark_set(struct buffer *values, const char *mark, const char *value)
{
    mark_begin(values, mark);
    buffer_add_text(values, value);
}

static struct buffer values_of(const struct package *package)
{
    struct buffer values = {.account = package->draft.account};
    mark_set(&values, "judge", package->exporter->convention);
    if (package->language == LANGUAGE_CHINESE)
        mark_set(&values, "in_chinese", "true");
    if (package->needs_route) {
        mark_set(&values, "needs_route", "true");
        mark_set(&values, "NEEDS_ROUTE", "True");
    }
    if (package->exporter->export == export_icpc) {
        mark_set(&values, "valid", "42");
        mark_set(&values, "invalid", "43");
    }
    return values;
}

/* `ending` follows the name of the contest's problem. */
static void write_program(const struct package *package, const char *ending,
                          const struct change *change, struct buffer *out)
{
    char name[32];
    snprintf(name, sizeof name, "%s%s", contests[package->task].name, ending);
    struct buffer values = values_of(package);
    if (change)
        mark_set(&values, change->mark, change->value);
    program_write((const char *const[]){name, NULL}, &values, out);
    buffer_release(&values);
}

static void write_sample_program(const struct package *package, const char *name,
                                 struct buffer *out)
{
    const struct test_form *form = &package->sample->form;
    const char *names[MAX_RULES + 2] = {name};
    char rule_files[MAX_RULES][32];
    for (int i = 0; i < form->rule_count; i++) {
        snprintf(rule_files[i], sizeof rule_files[i], "%s.c", form->rules[i].rule->option);
        names[i + 1] = rule_files[i];
    }
    struct buffer values = values_of(package);
    mark_begin(&values, "problem");
    form_source_write(form, &values);
    program_write(names, &values, out);
    buffer_release(&values);
}

void standalone_write_checker(const struct package *package, struct buffer *out)
{
    if (package->sample)
        write_sample_program(package, "sample_checker.c", out);
    else
        write_program(package, "_checker.c", NULL, out);
}

void standalone_write_validator(const struct package *package, struct buffer *out)
{
    if (package->sample)
        write_sample_program(package, "sample_validator.c", out);
    else
        write_program(package, "_validator.c", NULL, out);
}

void standalone_add_checker(struct package *package, const char *name)
{
    if (!package_has_checker(package))
        return;
    standalone_write_checker(package, &package->draft);
    package_add_draft(package, "%s", name);
}

void standalone_add_validator(struct package *package, const char *name)
{
    standalone_write_validator(package, &package->draft);
    package_add_draft(package, "%s", name);
}

/* A wrong solution is the right one with one mistake put in. */
static const struct {
    enum task task;
    enum mistake mistake;
    struct change change;
} wrong_solutions[] = {
    {TASK_WALK, MISTAKE_SIZE_ON_ARRIVAL, {"age", "time + 1"}},
    {TASK_WALK, MISTAKE_IGNORES_SIZE, {"size", "1"}},
    {TASK_WALK, MISTAKE_NEVER_WAITS, {"all_go_on", "false"}},
    {TASK_INK, MISTAKE_CLIPS_NEGATIVE, {"lowest", "0"}},
    {TASK_INK, MISTAKE_ONE_TICK_SHORT, {"ticks", "time - 1"}},
};

static void add_usual_solution(struct package *package, const char *prefix)
{
    buffer_add_text(&package->draft, "/* The usual solution, in which all cells go on at each "
                                     "tick. It is right, but may take O(n^4). */\n");
    write_program(package, ".c", &(struct change){"all_go_on", "true"}, &package->draft);
    package_add_draft(package, "%susual.cpp", prefix);
}

void standalone_add_solutions(struct package *package, struct solution_prefixes prefixes)
{
    if (package->sample)
        return;
    buffer_add_text(&package->draft, "/* A right solution. */\n");
    write_program(package, ".c", NULL, &package->draft);
    package_add_draft(package, "%ssolution.cpp", prefixes.right);
    write_program(package, ".py", NULL, &package->draft);
    package_add_draft(package, "%ssolution.py", prefixes.right);
    if (package->task == TASK_WALK)
        add_usual_solution(package, package->is_hard ? prefixes.slow : prefixes.right);

    for (size_t i = 0; i < COUNT_OF(wrong_solutions); i++) {
        if (wrong_solutions[i].task != package->task)
            continue;
        const char *const code = mistake_table[wrong_solutions[i].mistake].code;
        buffer_format(&package->draft, "/* A solution that is right but for the mistake %s. */\n",
                      code);
        write_program(package, ".c", &wrong_solutions[i].change, &package->draft);
        package_add_draft(package, "%s%s.cpp", prefixes.wrong, code);
    }
}
