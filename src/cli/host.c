#include "cli/host.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>

#include "base/number.h"
#include "base/slice.h"

enum { SMALL_FILE = 4096 };

/* Empty if the file is missing. */
static struct slice read_small(const char *directory, const char *name, char storage[SMALL_FILE])
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "re");
    const size_t size = file ? fread(storage, 1, SMALL_FILE, file) : 0;
    if (file)
        fclose(file);
    return (struct slice){storage, size};
}

/* The positive number that is word `index` of the file, else 0: "max" and -1 mean no limit. */
static int64_t read_limit(const char *directory, const char *name, int index)
{
    char storage[SMALL_FILE];
    struct slice text = read_small(directory, name, storage);
    while (index-- > 0)
        slice_cut(&text, ' ');
    int64_t limit = 0;
    slice_take_digits(&text, &limit);
    return limit;
}

static void lower(struct host_limits *limits, int64_t memory, int64_t quota, int64_t period)
{
    if (memory)
        limits->memory = MIN(limits->memory, memory);
    if (quota && period)
        limits->cpus = MIN(limits->cpus, (quota - 1) / period + 1);
}

static void apply_group(const char *directory, struct host_limits *limits)
{
    lower(limits, read_limit(directory, "memory.max", 0), read_limit(directory, "cpu.max", 0),
          read_limit(directory, "cpu.max", 1));

    /* The names of version 1. */
    lower(limits, read_limit(directory, "memory.limit_in_bytes", 0),
          read_limit(directory, "cpu.cfs_quota_us", 0),
          read_limit(directory, "cpu.cfs_period_us", 0));
}

/* The process's own group and each one above it may set a limit. Version 2 has one tree, whose
 * controller is "". Version 1 has one for each controller. */
static void apply_tree(const char *root, const char *controller, struct host_limits *limits)
{
    char storage[SMALL_FILE];
    struct slice group = slice_of("");
    for (struct slice lines = read_small(root, "proc/self/cgroup", storage); lines.size;) {
        struct slice line = slice_cut(&lines, '\n');
        slice_cut(&line, ':');
        struct slice controllers = slice_cut(&line, ':');
        do {
            if (slice_is_nocase(slice_cut(&controllers, ','), controller))
                group = line;
        } while (controllers.size);
    }

    for (bool more = true; more;) {
        char directory[PATH_MAX];
        snprintf(directory, sizeof directory, "%s/sys/fs/cgroup/%s%.*s", root, controller,
                 (int)group.size, group.data);
        apply_group(directory, limits);
        more = group.size > 0;
        while (group.size && group.data[--group.size] != '/')
            continue;
    }
}

struct host_limits host_limits(const char *root)
{
    cpu_set_t usable;
    struct host_limits limits = {
        sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1, INT64_MAX};
    apply_tree(root, "", &limits);
    apply_tree(root, "memory", &limits);
    apply_tree(root, "cpu", &limits);
    return limits;
}
