#include "judge/export/standalone.h"

#include <assert.h>
#include <stdio.h>

#include "base/assets.h"
#include "judge/export/checker_settings.h"
#include "judge/export/exporters.h"

struct edit {
    const char *from; /* NULL for no edit */
    const char *to;
};

struct slice standalone_file(const char *name)
{
    const struct asset *asset = standalone_assets;
    while (strcmp(asset->name, name) != 0)
        asset++;
    return (struct slice){(const char *)asset->bytes, asset->size};
}

/* Copies *rest up to the next `mark`, and consumes both. */
static void write_up_to(struct slice *rest, const char *mark, struct buffer *out)
{
    const size_t at = slice_find(*rest, slice_of(mark));
    assert(at != NOWHERE);
    buffer_add(out, slice_head(*rest, at));
    *rest = slice_skip(*rest, at + strlen(mark));
}

/* The edits must be in the order of the file. */
static void write_edited(const char *name, const struct edit *edits, size_t count,
                         struct buffer *out)
{
    struct slice rest = standalone_file(name);
    for (const struct edit *edit = edits; edit < edits + count; edit++) {
        if (!edit->from)
            continue;
        write_up_to(&rest, edit->from, out);
        buffer_add_text(out, edit->to);
    }
    buffer_add(out, rest);
}

static struct edit route_setting(const struct package *package)
{
    return (struct edit){package->needs_route ? "needs_route = false" : NULL, "needs_route = true"};
}

/* Those that the source names. */
static void write_sentences(struct slice source, enum language language, struct buffer *out)
{
    buffer_add_text(out, "\n/* What the contestant is told. */\n");
    for (const struct sentence_row *row = sentence_table + 1; row < sentence_table + SENTENCE_COUNT;
         row++)
        if (slice_find(source, slice_of(row->name)) != NOWHERE)
            buffer_format(out, "#define %s \"%s\"\n", row->name, row->in[language]);
}

/* A judge takes one file, so the headers go into it. */
void standalone_write_checker(const struct package *package, struct buffer *out)
{
    char judge[32];
    snprintf(judge, sizeof judge, "judge = %s;", package->exporter->convention);
    struct slice rest = standalone_file(package->sample ? "sample_checker.c" : "checker.c");
    write_up_to(&rest, "#include \"conventions.h\"\n", out);
    write_edited("conventions.h", &(struct edit){"judge = TESTLIB;", judge}, 1, out);
    write_up_to(&rest, "#include \"english.h\"\n", out);
    write_sentences(rest, package->language, out);
    if (package->sample) {
        write_up_to(&rest, "/* The problem. */\n", out);
        checker_settings_write(package->sample, out);
        rest = slice_skip(rest, slice_find(rest, slice_of("\n\n")) + 1);
    } else if (package->needs_route) {
        write_up_to(&rest, route_setting(package).from, out);
        buffer_add_text(out, route_setting(package).to);
    }
    buffer_add(out, rest);
}

void standalone_write_validator(const struct package *package, struct buffer *out)
{
    const struct edit statuses = {
        package->exporter->export == export_icpc ? "VALID = 0, INVALID = 3" : NULL,
        "VALID = 42, INVALID = 43"};
    write_edited(package->is_ink ? "ink_validator.c" : "validator.c", &statuses, 1, out);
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
    if (package->sample)
        return;
    standalone_write_validator(package, &package->draft);
    package_add_draft(package, "%s", name);
}

/* A wrong solution is the right one with one mistake put in. */
static const struct {
    enum mistake mistake;
    struct edit edit;
} wrong_solutions[] = {
    {MISTAKE_SIZE_ON_ARRIVAL,
     {"(time >= k) - 2 * (time >= 2 * k);\n        head = time == k || time == 2 * k",
      "(time + 1 >= k) - 2 * (time + 1 >= 2 * k);\n        head = time + 1 == k || time + 1 == 2 * "
      "k"}},
    {MISTAKE_IGNORES_SIZE, {"next.col, size)", "next.col, size > 1 ? 1 : size)"}},
    {MISTAKE_NEVER_WAITS, {"        head = time == k || time == 2 * k ? 0 : head;\n", ""}},
    {MISTAKE_CLIPS_NEGATIVE, {"LOWEST = -4040", "LOWEST = 0"}},
    {MISTAKE_ONE_TICK_SHORT, {"time - labs", "time - 1 - labs"}},
};

static void add_usual_solution(struct package *package, const char *prefix)
{
    const struct edit edits[] = {
        {"A right solution of \"The shrinking walker\", in O(n^2).",
         "The usual solution of \"The shrinking walker\". It is right, but may take O(n^4)."},
        {"whenever the body shrinks,", "at each tick"},
        route_setting(package),
        {"head = time == k || time == 2 * k ? 0 : head;", "head = 0;"},
    };
    write_edited("walker.c", edits, COUNT_OF(edits), &package->draft);
    package_add_draft(package, "%susual.cpp", prefix);
}

void standalone_add_solutions(struct package *package, struct solution_prefixes prefixes)
{
    if (package->sample)
        return;
    const char *const source = package->is_ink ? "ink.c" : "walker.c";
    const struct edit route = route_setting(package);
    write_edited(source, &route, 1, &package->draft);
    package_add_draft(package, "%ssolution.cpp", prefixes.right);
    write_edited(package->is_ink ? "ink.py" : "walker.py",
                 &(struct edit){route.from ? "NEEDS_ROUTE = False" : NULL, "NEEDS_ROUTE = True"}, 1,
                 &package->draft);
    package_add_draft(package, "%ssolution.py", prefixes.right);
    if (!package->is_ink)
        add_usual_solution(package, package->is_hard ? prefixes.slow : prefixes.right);

    for (size_t i = 0; i < COUNT_OF(wrong_solutions); i++) {
        const enum mistake mistake = wrong_solutions[i].mistake;
        if ((mistake >= WALK_MISTAKE_COUNT) != package->is_ink)
            continue;
        char title[96];
        snprintf(title, sizeof title, "This has the mistake %s.\n * Apart from that, it is a right",
                 mistake_table[mistake].code);
        write_edited(source,
                     (const struct edit[]){{"A right", title}, route, wrong_solutions[i].edit}, 3,
                     &package->draft);
        package_add_draft(package, "%s%s.cpp", prefixes.wrong, mistake_table[mistake].code);
    }
}
