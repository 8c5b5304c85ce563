/* Lines to standard output, written by a thread of their own.
 *
 * A reader that stops must not stop the service. So lines wait in a buffer of fixed size, and are
 * dropped and counted when it is full, or when the output fails.
 */
#ifndef MAZED_HTTP_LOG_H
#define MAZED_HTTP_LOG_H

#include <pthread.h>

#include "base/slice.h"

struct log {
    pthread_mutex_t lock; /* guards the next five */
    char *filling;
    size_t filled;
    uint64_t dropped;
    bool stopping;
    int64_t stop_by;
    char *draining;
    pthread_cond_t has_lines;
    pthread_t thread;
    bool running;
};

/* Sets errno and returns false on failure; log_stop is needed either way. */
bool log_start(struct log *log);

/* Writes what is left, for a second at most, and hardly past `by`. Harmless on an all-zero log. */
void log_stop(struct log *log, int64_t by);

/* `line` ends in a line feed and is shorter than PIPE_BUF. */
void log_add(struct log *log, struct slice line);

uint64_t log_dropped(struct log *log);

#endif
