#include "judge/export/package.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/numeral.h"
#include "judge/contest_file.h"

enum { MAX_NAME = 60 };

struct slice package_take_draft(struct package *package)
{
    struct slice copy = {0};
    package->failed = package->failed || package->draft.failed ||
                      !context_keep(package->context, buffer_slice(&package->draft), &copy);
    buffer_truncate(&package->draft, 0);
    return copy;
}

static void add_file(struct package *package, const char *name, struct slice content)
{
    struct zip_entry file = {.content = content};
    snprintf(file.name, sizeof file.name, "%s%s", package->folder, name);
    package->failed |= !VEC_PUSH(&package->context->scratch, &package->files, file);
}

void package_add_draft(struct package *package, const char *name, ...)
{
    char text[MAX_NAME];
    va_list arguments;
    va_start(arguments, name);
    vsnprintf(text, sizeof text, name, arguments);
    va_end(arguments);
    add_file(package, text, package_take_draft(package));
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

struct test_files package_test_files(struct package *package, int index)
{
    const struct test *test = &package->tests[index];
    if (package->sample)
        return (struct test_files){test->input, test->output};
    struct arena *scratch = &package->context->scratch;
    struct slice input = {0};
    package->failed |= package->is_ink ? !contest_write_plane(scratch, &test->ink, &input)
                                       : !contest_write(scratch, &test->walk, &input);
    buffer_format(&package->draft, "%" PRId64 "\n", test->answer);
    if (package->needs_route)
        write_route(package, test->walk);
    return (struct test_files){input, package_take_draft(package)};
}

void package_add_test(struct package *package, int index, const char *stem, const char *ending)
{
    const struct test_files files = package_test_files(package, index);
    char name[MAX_NAME];
    snprintf(name, sizeof name, "%s.in", stem);
    add_file(package, name, files.input);
    snprintf(name, sizeof name, "%s.%s", stem, ending);
    add_file(package, name, files.output);
}

void package_add_tests(struct package *package)
{
    for (int i = 0; i < package->count; i++)
        package_add_test(package, i, numeral_of_integer(i + 1).text, "out");
}

void package_fold(struct package *package, const char *name)
{
    package->failed = package->failed || !zip_write(package->context, package->files.items,
                                                    package->files.count, "", &package->draft);
    package->files.count = 0;
    package_add_draft(package, "%s", name);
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
