#include "judge/export/kit.h"

#include <assert.h>
#include <stdio.h>

#include "base/assets.h"
#include "judge/export/checker_settings.h"
#include "judge/export/exporters.h"

struct edit {
    const char *from; /* NULL for no edit */
    const char *to;
};

static struct slice kit_file(const char *name)
{
    const struct asset *asset = kit_assets;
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
    struct slice rest = kit_file(name);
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

/* A judge takes one file, so the header goes into it. */
void kit_write_checker(const struct package *package, struct buffer *out)
{
    char judge[32];
    snprintf(judge, sizeof judge, "judge = %s;", package->exporter->convention);
    struct slice rest = kit_file(package->sample ? "own_checker.c" : "checker.c");
    write_up_to(&rest, "#include \"conventions.h\"\n", out);
    write_edited("conventions.h", &(struct edit){"judge = TESTLIB;", judge}, 1, out);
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

void kit_write_validator(const struct package *package, struct buffer *out)
{
    const struct edit statuses = {
        package->exporter->export == export_icpc ? "VALID = 0, INVALID = 3" : NULL,
        "VALID = 42, INVALID = 43"};
    write_edited(package->is_ink ? "ink_validator.c" : "validator.c", &statuses, 1, out);
}

void kit_add_checker(struct package *package, const char *name)
{
    if (!package_has_checker(package))
        return;
    kit_write_checker(package, &package->draft);
    package_add_draft(package, "%s", name);
}

void kit_add_validator(struct package *package, const char *name)
{
    if (package->sample)
        return;
    kit_write_validator(package, &package->draft);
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
    {MISTAKE_IGNORES_SIZE,
     {"fits(next.row, next.col, size)", "fits(next.row, next.col, size > 1 ? 1 : size)"}},
    {MISTAKE_NEVER_WAITS, {"        head = time == k || time == 2 * k ? 0 : head;\n", ""}},
    {MISTAKE_CLIPS_NEGATIVE, {"LOWEST = -4040", "LOWEST = 0"}},
    {MISTAKE_ONE_TICK_SHORT, {"time - labs", "time - 1 - labs"}},
};

void kit_add_solutions(struct package *package, const char *right_prefix, const char *wrong_prefix)
{
    if (package->sample)
        return;
    const char *const source = package->is_ink ? "ink.c" : "walker.c";
    const struct edit route = route_setting(package);
    write_edited(source, &route, 1, &package->draft);
    package_add_draft(package, "%ssolution.cpp", right_prefix);
    write_edited(package->is_ink ? "ink.py" : "walker.py",
                 &(struct edit){route.from ? "NEEDS_ROUTE = False" : NULL, "NEEDS_ROUTE = True"}, 1,
                 &package->draft);
    package_add_draft(package, "%ssolution.py", right_prefix);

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
        package_add_draft(package, "%s%s.cpp", wrong_prefix, mistake_table[mistake].code);
    }
}

/* The statements use only what both know: paragraphs and $maths$, besides headings and `code`. */
static void write_as_tex(struct slice line, struct buffer *out)
{
    const size_t level = line.size - slice_skip_any(line, "#").size;
    buffer_add_text(out, level == 0 ? "" : level == 1 ? "\\problemname{" : "\\section*{");
    line = slice_skip_any(line, "# ");
    for (bool is_code = false; line.size; is_code = !is_code) {
        const struct slice piece = slice_cut(&line, '`');
        buffer_format(out, is_code ? "\\texttt{%.*s}" : "%.*s", (int)piece.size, piece.data);
    }
    buffer_add_text(out, level ? "}" : "");
}

void kit_add_statements(struct package *package, enum markup markup, const char *prefix)
{
    static const char *const languages[] = {"en", "zh"};
    static const char only_with_route[] = "ROUTE: ";
    for (size_t i = 0; !package->sample && i < COUNT_OF(languages); i++) {
        char name[32];
        snprintf(name, sizeof name, "%s.%s.md", package->is_ink ? "ink" : "walker", languages[i]);
        for (struct slice rest = kit_file(name); rest.size;) {
            struct slice line = slice_cut(&rest, '\n');
            if (slice_starts_nocase(line, only_with_route) && !package->needs_route)
                continue;
            line = slice_skip(
                line, slice_starts_nocase(line, only_with_route) ? strlen(only_with_route) : 0);
            if (markup == TEX)
                write_as_tex(line, &package->draft);
            else
                buffer_add(&package->draft, line);
            buffer_add_char(&package->draft, '\n');
        }
        package_add_draft(package, "%s.%s.%s", prefix, languages[i], markup == TEX ? "tex" : "md");
    }
}
