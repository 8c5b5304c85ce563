#include "http/metrics.h"

/* Every status that the server sends. Any other would be counted as the last. */
static const unsigned statuses[METRIC_STATUSES] = {
    200, 204, 400, 401, 404, 405, 413, 415, 422, STATUS_ABANDONED, 503, 504, 500};

/* In microseconds. */
static const int64_t bounds[METRIC_BUCKETS - 1] = {
    100, 250, 500, 1000, 2500, 5000, 10000, 25000, 100000, 250000, 1000000, 2500000, 10000000};

void metrics_count(struct metrics *metrics, enum endpoint_id endpoint, unsigned status,
                   int64_t duration)
{
    const int64_t microseconds = duration / MICROSECOND;
    size_t slot = 0;
    while (slot + 1 < METRIC_STATUSES && statuses[slot] != status)
        slot++;
    size_t bucket = 0;
    while (bucket < COUNT_OF(bounds) && microseconds > bounds[bucket])
        bucket++;

    struct endpoint_metrics *of_endpoint = &metrics->endpoints[endpoint];
    of_endpoint->by_status[slot]++;
    of_endpoint->by_duration[bucket]++;
    of_endpoint->count++;
    of_endpoint->microseconds += microseconds;
}

static void describe(struct buffer *out, const char *name, const char *type, const char *help)
{
    buffer_format(out, "# HELP mazed_%s %s\n# TYPE mazed_%s %s\n", name, help, name, type);
}

static void write_single(struct buffer *out, const char *name, const char *type, const char *help,
                         uint64_t value)
{
    describe(out, name, type, help);
    buffer_format(out, "mazed_%s %llu\n", name, (unsigned long long)value);
}

static void write_requests(const struct metrics *metrics, struct buffer *out)
{
    describe(out, "requests_total", "counter",
             "Finished requests. Code 499 is a client that left.");
    for (int endpoint = 0; endpoint < ENDPOINT_COUNT; endpoint++)
        for (size_t slot = 0; slot < METRIC_STATUSES; slot++)
            if (metrics->endpoints[endpoint].by_status[slot] ||
                (slot == 0 && endpoint_table[endpoint].operation))
                buffer_format(out, "mazed_requests_total{route=\"%s\",code=\"%u\"} %llu\n",
                              endpoint_table[endpoint].path, statuses[slot],
                              (unsigned long long)metrics->endpoints[endpoint].by_status[slot]);
}

static void write_durations(const struct metrics *metrics, struct buffer *out)
{
    static const char name[] = "mazed_request_duration_seconds";
    describe(out, "request_duration_seconds", "histogram",
             "From the request line to the last byte of the reply.");
    for (int endpoint = 0; endpoint < ENDPOINT_COUNT; endpoint++) {
        const struct endpoint_metrics *of_endpoint = &metrics->endpoints[endpoint];
        const char *const path = endpoint_table[endpoint].path;
        if (!of_endpoint->count && endpoint != ENDPOINT_SOLVE)
            continue;
        unsigned long long count = 0;
        for (size_t bucket = 0; bucket < COUNT_OF(bounds); bucket++) {
            count += of_endpoint->by_duration[bucket];
            buffer_format(out, "%s_bucket{route=\"%s\",le=\"%g\"} %llu\n", name, path,
                          (double)bounds[bucket] / 1e6, count);
        }
        count = of_endpoint->count;
        buffer_format(out, "%s_bucket{route=\"%s\",le=\"+Inf\"} %llu\n", name, path, count);
        buffer_format(out, "%s_sum{route=\"%s\"} %.6f\n", name, path,
                      (double)of_endpoint->microseconds / 1e6);
        buffer_format(out, "%s_count{route=\"%s\"} %llu\n", name, path, count);
    }
}

void metrics_write(const struct metrics *metrics, const struct gauges *gauges, struct buffer *out)
{
    describe(out, "build_info", "gauge", "The release, as a label.");
    buffer_add_text(out, "mazed_build_info{version=\"" PACKAGE_VERSION "\"} 1\n");
    write_requests(metrics, out);
    write_durations(metrics, out);
    write_single(out, "queue_depth", "gauge", "Jobs that wait for a worker.", gauges->queue_depth);
    write_single(out, "workers_busy", "gauge", "Workers that run a job.", gauges->workers_busy);
    write_single(out, "workers", "gauge", "All workers.", gauges->workers);
    write_single(out, "memory_bytes", "gauge", "Memory held by requests in progress.",
                 gauges->memory);
    write_single(out, "memory_limit_bytes", "gauge", "The budget for all requests.",
                 gauges->memory_limit);
    write_single(out, "connections", "gauge", "Open connections.", gauges->connections);
    write_single(out, "connections_refused_total", "counter",
                 "Connections turned away at the limit.", metrics->refused_connections);
    write_single(out, "connections_timed_out_total", "counter",
                 "Idle or slow connections that were closed.", metrics->timed_out_connections);
    write_single(out, "log_lines_dropped_total", "counter", "Log lines that could not be written.",
                 gauges->dropped_log_lines);
}
