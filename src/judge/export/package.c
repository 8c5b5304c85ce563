#include "judge/export/package.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/numeral.h"
#include "judge/contest_file.h"

void package_add_draft(struct package *package, const char *name, ...)
{
    struct arena *scratch = &package->context->scratch;
    const struct slice draft = buffer_slice(&package->draft);
    char *const copy =
        package->failed || package->draft.failed ? NULL : arena_take(scratch, draft.size, 1);
    struct zip_entry file = {
        .content = {copy ? memcpy(copy, draft.data, draft.size) : NULL, draft.size}};
    va_list arguments;
    va_start(arguments, name);
    vsnprintf(file.name, sizeof file.name, name, arguments);
    va_end(arguments);
    package->failed = !copy || !VEC_PUSH(scratch, &package->files, file);
    buffer_truncate(&package->draft, 0);
}

static void write_route(struct package *package, struct walk_query walk)
{
    struct walk_result result = {0};
    walk.wants_route = true;
    package->failed |= !walk_solve(package->context, &walk, &result);
    for (struct leg leg; !package->failed && leg_take(&result.route.legs, &leg);)
        buffer_format(&package->draft, "%s%" PRId64 "%s", leg_letters(leg), leg.count,
                      result.route.legs.size ? "" : "\n");
}

static void add_file(struct package *package, const char *stem, const char *ending,
                     struct slice content)
{
    struct zip_entry file = {.content = content};
    snprintf(file.name, sizeof file.name, "%s.%s", stem, ending);
    package->failed |= !VEC_PUSH(&package->context->scratch, &package->files, file);
}

void package_add_test(struct package *package, int index, const char *stem, const char *ending)
{
    const struct test *test = &package->tests[index];
    if (package->sample) {
        add_file(package, stem, "in", test->input);
        add_file(package, stem, ending, test->output);
        return;
    }
    struct arena *scratch = &package->context->scratch;
    struct slice input = {0};
    package->failed |= package->is_ink ? !contest_write_plane(scratch, &test->ink, &input)
                                       : !contest_write(scratch, &test->walk, &input);
    add_file(package, stem, "in", input);

    buffer_format(&package->draft, "%" PRId64 "\n", test->answer);
    if (package->needs_route)
        write_route(package, test->walk);
    package_add_draft(package, "%s.%s", stem, ending);
}

void package_add_tests(struct package *package)
{
    for (int i = 0; i < package->count; i++)
        package_add_test(package, i, numeral_of_integer(i + 1).text, "out");
}

void package_fold(struct package *package, const char *name)
{
    package->failed = package->failed || !zip_write(package->context, package->files.items,
                                                    package->files.count, &package->draft);
    package->files.count = 0;
    package_add_draft(package, "%s", name);
}

bool package_finish(struct package *package, struct buffer *out)
{
    buffer_release(&package->draft);
    return !package->failed &&
           zip_write(package->context, package->files.items, package->files.count, out);
}

int package_subtask(const struct package *package, int index)
{
    const struct test *test = &package->tests[index];
    if (package->sample) {
        const int32_t side = MAX(test->rows, test->cols);
        return 1 + (side > package->side / 6) + (side > package->side / 3);
    }
    const int64_t size = package->is_ink ? test->ink.time / 5 : test->walk.maze->grid.rows;
    return 1 + (size > 50) + (size > 100);
}

int package_points(const struct package *package, int index)
{
    return 100 * (index + 1) / package->count - 100 * index / package->count;
}

int package_sample(const struct package *package)
{
    int index = 0;
    while (!package->tests[index].is_sample)
        index++;
    return index;
}
