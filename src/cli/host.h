/* What the machine, or the container, gives this process. */
#ifndef MAZED_CLI_HOST_H
#define MAZED_CLI_HOST_H

#include <stdint.h>

struct host_limits {
    int64_t cpus;
    int64_t memory; /* INT64_MAX if no cgroup limits it */
};

/* `root` is put before /proc and /sys: "" but in tests. */
struct host_limits host_limits(const char *root);

#endif
