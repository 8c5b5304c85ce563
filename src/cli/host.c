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

/* In version 2, the process's own group and each one above it may set a limit. */
static void apply_groups(const char *root, struct host_limits *limits)
{
    char storage[SMALL_FILE];
    struct slice lines = read_small(root, "proc/self/cgroup", storage);
    struct slice group = {0};
    while (lines.size && !slice_starts(group, "0::"))
        group = slice_cut(&lines, '\n');
    group = slice_starts(group, "0::") ? slice_skip(group, 3) : slice_of("");

    for (bool more = true; more;) {
        char directory[PATH_MAX];
        snprintf(directory, sizeof directory, "%s/sys/fs/cgroup%.*s", root, (int)group.size,
                 group.data);
        lower(limits, read_limit(directory, "memory.max", 0), read_limit(directory, "cpu.max", 0),
              read_limit(directory, "cpu.max", 1));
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
    apply_groups(root, &limits);

    /* In version 1, a container sees its own groups at the top. */
    lower(&limits, read_limit(root, "sys/fs/cgroup/memory/memory.limit_in_bytes", 0),
          read_limit(root, "sys/fs/cgroup/cpu/cpu.cfs_quota_us", 0),
          read_limit(root, "sys/fs/cgroup/cpu/cpu.cfs_period_us", 0));
    return limits;
}
