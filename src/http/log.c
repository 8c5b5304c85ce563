#include "http/log.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/number.h"

/* Some 5,000 lines each: 100 ms of the highest request rate. */
#define BUFFER_SIZE MIB

enum {
    GATHER_MS = 10,        /* between writes, so that a busy server makes few */
    PATIENCE_MS = 25,      /* with a stalled reader, between looks at the time */
    LAST_WRITES_MS = 1000, /* for what is left at the exit */
};

static bool must_stop(struct log *log)
{
    pthread_mutex_lock(&log->lock);
    const bool must = log->stopping && clock_now() >= log->stop_by;
    pthread_mutex_unlock(&log->lock);
    return must;
}

/* Returns the lines that could not be written. A pipe that polls writable takes PIPE_BUF bytes
 * without blocking, and keeps them together. */
static struct slice write_lines(struct log *log, struct slice lines)
{
    while (lines.size && !must_stop(log)) {
        if (poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, PATIENCE_MS) == 0)
            continue;
        const char *const last = memrchr(lines.data, '\n', MIN(lines.size, PIPE_BUF));
        const ssize_t written = write(STDOUT_FILENO, lines.data, (size_t)(last - lines.data) + 1);
        if (written < 0 && errno != EINTR && errno != EAGAIN)
            break;
        lines = slice_skip(lines, (size_t)MAX(written, 0));
    }
    return lines;
}

static void count_dropped(struct log *log, struct slice lines)
{
    pthread_mutex_lock(&log->lock);
    for (; lines.size; log->dropped++)
        slice_cut(&lines, '\n');
    pthread_mutex_unlock(&log->lock);
}

static void *drain(void *argument)
{
    struct log *log = argument;
    for (bool stopping = false; !stopping;) {
        pthread_mutex_lock(&log->lock);
        while (!log->filled && !log->stopping)
            pthread_cond_wait(&log->has_lines, &log->lock);
        char *const full = log->filling;
        const struct slice lines = {full, log->filled};
        log->filling = log->draining;
        log->draining = full;
        log->filled = 0;
        stopping = log->stopping;
        pthread_mutex_unlock(&log->lock);

        count_dropped(log, write_lines(log, lines));
        poll(NULL, 0, stopping ? 0 : GATHER_MS);
    }
    return NULL;
}

bool log_start(struct log *log)
{
    *log = (struct log){.lock = PTHREAD_MUTEX_INITIALIZER,
                        .has_lines = PTHREAD_COND_INITIALIZER,
                        .filling = malloc(BUFFER_SIZE),
                        .draining = malloc(BUFFER_SIZE)};
    if (!log->filling || !log->draining)
        return false;
    errno = pthread_create(&log->thread, NULL, drain, log);
    log->running = errno == 0;
    return log->running;
}

void log_stop(struct log *log, int64_t by)
{
    if (log->running) {
        pthread_mutex_lock(&log->lock);
        const int64_t now = clock_now();
        log->stopping = true;
        log->stop_by =
            MIN(MAX(by, now + 2 * MILLISECOND * PATIENCE_MS), now + LAST_WRITES_MS * MILLISECOND);
        pthread_cond_signal(&log->has_lines);
        pthread_mutex_unlock(&log->lock);
        pthread_join(log->thread, NULL);
    }
    free(log->filling);
    free(log->draining);
}

void log_add(struct log *log, struct slice line)
{
    pthread_mutex_lock(&log->lock);
    if (line.size <= BUFFER_SIZE - log->filled) {
        memcpy(log->filling + log->filled, line.data, line.size);
        log->filled += line.size;
        pthread_cond_signal(&log->has_lines);
    } else {
        log->dropped++;
    }
    pthread_mutex_unlock(&log->lock);
}

uint64_t log_dropped(struct log *log)
{
    if (!log->running)
        return 0;
    pthread_mutex_lock(&log->lock);
    const uint64_t dropped = log->dropped;
    pthread_mutex_unlock(&log->lock);
    return dropped;
}
