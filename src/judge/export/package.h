/* The files of a package, as an exporter collects them. What fails is remembered. */
#ifndef MAZED_JUDGE_EXPORT_PACKAGE_H
#define MAZED_JUDGE_EXPORT_PACKAGE_H

#include "judge/from_sample/sample.h"
#include "judge/sentences.h"
#include "judge/testpack.h"
#include "wire/zip.h"

enum { MEMORY_LIMIT_MIB = 256 };

/* Of each task. */
extern const struct contest {
    const char *name; /* with which its files in judge/standalone begin */
    const char *title;
    const char *title_in_pinyin;
    const char *source;
    bool (*make_tests)(struct contest_order order, struct test_set *set);
} contests[];

struct package {
    struct context *context;
    const struct exporter *exporter;
    enum task task;
    bool needs_route;
    bool is_hard;
    enum language language;
    int time_limit_ms;
    const struct sample *sample; /* of a setter's own problem; NULL for the contest's */
    uint64_t seed;
    int count;
    const struct test *tests;

    struct {
        VEC_OF(struct zip_entry);
    } files;
    const char *folder;  /* in which the next files go, with its slash */
    struct buffer draft; /* the text of the file that is being written */
    bool failed;
};

static inline bool package_has_checker(const struct package *package)
{
    return package->sample ? sample_needs_checker(package->sample) : package->needs_route;
}

/* Each empties the draft. The first returns a copy of it, and the second makes it a file. */
struct slice package_take_draft(struct package *package);
void package_add_draft(struct package *package, const char *name, ...)
    __attribute__((format(printf, 2, 3)));

/* Adds STEM.in and STEM.ENDING for one test. */
void package_add_test(struct package *package, int index, const char *stem, const char *ending);

/* Adds 1.in, 1.out, 2.in and so on. */
void package_add_tests(struct package *package);

/* For a setter's own problem, adds options.json. */
void package_add_options(struct package *package);

/* Replaces all files so far by one zip of them. */
void package_fold(struct package *package, const char *name);

/* They add up to 100. */
int package_points(const struct package *package, int index);

int package_sample(const struct package *package);

#endif
