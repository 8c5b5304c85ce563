/* A problem as QingdaoU exports it. Its importer wants every member, even an empty one. */
#include "judge/export/exporters.h"
#include "judge/export/standalone.h"
#include "judge/export/statement.h"
#include "wire/json_write.h"

static const struct {
    const char *name;
    enum section section;
} parts[] = {{"description", SECTION_STORY},
             {"input_description", SECTION_INPUT},
             {"output_description", SECTION_OUTPUT},
             {"hint", SECTION_NOTE}};

/* The draft holds each text on its way into `out`. */
static void put_statement(struct package *package, struct buffer *out)
{
    json_put_slice(out, "title", statement_title(package, package->language));
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        statement_write_section(package, (struct edition){package->language, HTML},
                                parts[i].section, &package->draft);
        json_put_open(out, parts[i].name, '{');
        json_put_string(out, "format", "html");
        json_put_slice(out, "value", slice_trim(package_take_draft(package)));
        json_put_close(out, '}');
    }
    const struct test sample = package->tests[package_sample(package)];
    json_put_open(out, "samples", '[');
    json_put_open(out, NULL, '{');
    json_put_long_text(package->context, out, "input", sample.input);
    json_put_long_text(package->context, out, "output", sample.output);
    json_put_close(out, '}');
    json_put_close(out, ']');
    json_put_string(out, "source", statement_source(package));
}

static void put_judging(struct package *package, struct buffer *out)
{
    json_put_integer(out, "time_limit", package->time_limit_ms);
    json_put_integer(out, "memory_limit", MEMORY_LIMIT_MIB);
    json_put_string(out, "rule_type", "OI");
    json_put_open(out, "test_case_score", '[');
    for (int i = 0; i < package->count; i++) {
        char name[32];
        json_put_open(out, NULL, '{');
        json_put_integer(out, "score", package_points(package, i));
        snprintf(name, sizeof name, "%d.in", i + 1);
        json_put_string(out, "input_name", name);
        snprintf(name, sizeof name, "%d.out", i + 1);
        json_put_string(out, "output_name", name);
        json_put_close(out, '}');
    }
    json_put_close(out, ']');
    if (!package_has_checker(package)) {
        json_put_null(out, "spj");
        return;
    }
    standalone_write_checker(package, &package->draft);
    json_put_open(out, "spj", '{');
    json_put_string(out, "language", "C++");
    json_put_slice(out, "code", package_take_draft(package));
    json_put_close(out, '}');
}

void export_qingdaou(struct package *package)
{
    struct buffer json = {.account = package->draft.account};
    buffer_format(&json, "{\"display_id\":\"%s\",\"tags\":[\"BFS\"],\"template\":{},\"answers\":[]",
                  package->sample ? "maze" : contests[package->task].name);
    put_statement(package, &json);
    put_judging(package, &json);
    json_put_close(&json, '}');
    buffer_release(&package->draft);
    package->draft = json;
    package_add_draft(package, "1/problem.json");

    export_companions(package);

    package->folder = "1/testcase/";
    package_add_tests(package);
    if (package_has_checker(package))
        report_warning(
            &package->context->report, WARNING_JUDGE_SETUP,
            "QingdaoU makes no problem visible before its checker has been compiled. After "
            "the import, open the problem's edit page, and compile the checker there.");
}
