/* Counters in Prometheus's text format. Only the event loop touches them, so they need no lock. */
#ifndef MAZED_HTTP_METRICS_H
#define MAZED_HTTP_METRICS_H

#include "http/endpoints.h"

/* What nginx logs for a client that left before its reply was sent. */
enum { STATUS_ABANDONED = 499 };

enum { METRIC_STATUSES = 13, METRIC_BUCKETS = 14 };

struct metrics {
    struct endpoint_metrics {
        uint64_t by_status[METRIC_STATUSES];
        uint64_t by_duration[METRIC_BUCKETS]; /* the last has no upper bound */
        uint64_t count;
        int64_t microseconds;
    } endpoints[ENDPOINT_COUNT];
    uint64_t refused_connections;
    uint64_t timed_out_connections;
};

/* What is read at the time of a scrape. */
struct gauges {
    size_t queue_depth;
    size_t workers_busy;
    size_t workers;
    size_t memory;
    size_t memory_limit;
    size_t connections;
    uint64_t dropped_log_lines;
};

void metrics_count(struct metrics *metrics, enum endpoint_id endpoint, unsigned status,
                   int64_t duration);
void metrics_write(const struct metrics *metrics, const struct gauges *gauges, struct buffer *out);

#endif
