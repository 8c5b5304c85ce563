#include "judge/export/package.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/numeral.h"

enum { MAX_NAME = 60 };

const struct contest contests[] = {
    [TASK_WALK] = {"walker", "大胖子走迷宫", "Da pangzi zou migong", "Lanqiao Cup 2019, final",
                   testpack_for_walker},
    [TASK_INK] = {"ink", "扩散", "Kuosan", "Lanqiao Cup 2020, final", testpack_for_plane},
};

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

void package_add_test(struct package *package, int index, const char *stem, const char *ending)
{
    const struct test *test = &package->tests[index];
    char name[MAX_NAME];
    snprintf(name, sizeof name, "%s.in", stem);
    add_file(package, name, test->input);
    snprintf(name, sizeof name, "%s.%s", stem, ending);
    add_file(package, name, test->output);
}

void package_add_tests(struct package *package)
{
    for (int i = 0; i < package->count; i++)
        package_add_test(package, i, numeral_of_integer(i + 1).text, "out");
}

void package_add_options(struct package *package)
{
    if (package->sample)
        add_file(package, "options.json", package->sample->options);
}

void package_fold(struct package *package, const char *name)
{
    package->failed = package->failed || !zip_write(package->context, package->files.items,
                                                    package->files.count, "", &package->draft);
    package->files.count = 0;
    package_add_draft(package, "%s", name);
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
