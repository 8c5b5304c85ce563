/* A problem as Hydro exports it, which Hydro and HUSTOJ both import. */
#include "judge/export/exporters.h"
#include "judge/export/standalone.h"
#include "judge/export/statement.h"

/* What Hydro allows unless its administrator says otherwise. */
enum { HYDRO_TOTAL_MS = 60000, HYDRO_JAVA_RATE = 2, HYDRO_FILES = 99, HYDRO_MIB = 256 };

/* Further files go into testdata. HUSTOJ needs problem.yaml to be the first. */
static void begin_problem(struct package *package)
{
    const struct slice chinese = statement_title(package, LANGUAGE_CHINESE);
    const struct slice english = statement_title(package, LANGUAGE_ENGLISH);
    buffer_format(&package->draft, "title: %.*s (%.*s)\ntag:\n  - BFS\n", (int)chinese.size,
                  chinese.data, (int)english.size, english.data);
    if (!package->sample)
        buffer_add_text(&package->draft, "  - 蓝桥杯\n");
    package->folder = "maze/";
    package_add_draft(package, "problem.yaml");
    statement_add_all(package, MARKDOWN, "problem_");
    package->folder = "maze/testdata/";
    package_add_tests(package);
    package_add_options(package);
}

static void begin_config(struct package *package)
{
    buffer_format(&package->draft, "type: default\ntime: %dms\nmemory: %dm\n",
                  package->time_limit_ms, MEMORY_LIMIT_MIB);
}

static void write_subtask(const struct package *package, int subtask, struct buffer *out)
{
    int score = 0;
    for (int i = 0; i < package->count; i++)
        score += package->tests[i].subtask == subtask ? package_points(package, i) : 0;
    if (score)
        buffer_format(out, "  - id: %d\n    score: %d\n    type: sum\n    cases:\n", subtask,
                      score);
    for (int i = 0; i < package->count; i++)
        if (package->tests[i].subtask == subtask)
            buffer_format(out, "      - {input: %d.in, output: %d.out}\n", i + 1, i + 1);
}

/* Past the total, Hydro judges nothing. So Java gets only as much extra time as fits into it. */
static void fit_total_time(struct package *package)
{
    const int total = package->count * package->time_limit_ms;
    if (total > HYDRO_TOTAL_MS)
        report_warning(
            &package->context->report, WARNING_JUDGE_SETUP,
            "The tests may take %g s together, but by default Hydro judges nothing past %d s. "
            "Raise its total_time_limit to %g, which leaves room for Java, or lower `count=` or "
            "`time_limit_ms=`.",
            total / 1000.0, HYDRO_TOTAL_MS / 1000, HYDRO_JAVA_RATE * total / 1000.0);
    else if (HYDRO_JAVA_RATE * total > HYDRO_TOTAL_MS)
        buffer_format(&package->draft,
                      "# At their usual rate, all tests together would pass Hydro's %d s.\n"
                      "time_limit_rate: {java: 1, kt: 1, kt.jvm: 1}\n",
                      HYDRO_TOTAL_MS / 1000);
}

static void check_files(const struct package *package)
{
    size_t count = 0;
    size_t bytes = 0;
    for (const struct zip_entry *file = package->files.items;
         file < package->files.items + package->files.count; file++) {
        count += slice_starts(slice_of(file->name), package->folder);
        bytes += file->content.size;
    }
    if (count > HYDRO_FILES || bytes >= HYDRO_MIB * MIB)
        report_warning(&package->context->report, WARNING_JUDGE_SETUP,
                       "The test data are %zu files of %zu MiB together. By default Hydro allows "
                       "%d files and %d MiB "
                       "to a user who is no administrator. Import it as one, or lower `count=`.",
                       count, (bytes + MIB - 1) / MIB, HYDRO_FILES, HYDRO_MIB);
}

void export_hydro(struct package *package)
{
    struct buffer *out = &package->draft;
    begin_problem(package);
    begin_config(package);
    fit_total_time(package);
    buffer_add_text(out, "validator: validator.cpp\n");
    if (package_has_checker(package))
        buffer_add_text(out, "checker_type: testlib\nchecker: checker.cpp\n");
    buffer_add_text(out, "subtasks:\n");
    for (int subtask = 1; subtask <= SUBTASKS; subtask++)
        write_subtask(package, subtask, out);
    package_add_draft(package, "config.yaml");

    standalone_add_checker(package, "checker.cpp");
    standalone_add_validator(package, "validator.cpp");
    standalone_add_solutions(package, (struct solution_prefixes){"", "wrong_", "slow_"});
    check_files(package);
}

void export_hustoj(struct package *package)
{
    begin_problem(package);
    begin_config(package);
    package_add_draft(package, "config.yaml");
    package_add_test(package, package_sample(package), "sample", "out");
    standalone_add_checker(package, "spj.cc");
    if (package->sample)
        standalone_add_validator(package, "validator.cpp");
    if (package_has_checker(package))
        report_warning(
            &package->context->report, WARNING_JUDGE_SETUP,
            "HUSTOJ imports no checker, and without one it rejects most right routes. After the "
            "import, "
            "run g++ -O2 spj.cc -o spj in the problem's data folder, and turn on special judging.");
}
