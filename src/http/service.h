/* What the parts of the server share. Apart from the pool, the budgets and the log, which have
 * their own locks, all of it belongs to the event loop's thread. So does libmicrohttpd.
 */
#ifndef MAZED_HTTP_SERVICE_H
#define MAZED_HTTP_SERVICE_H

#include "base/random.h"
#include "http/config.h"
#include "http/log.h"
#include "http/metrics.h"
#include "http/pool.h"

enum service_state {
    SERVICE_READY,
    SERVICE_DRAINING, /* it says that it is not ready, but still takes work */
    SERVICE_CLOSING,  /* the port is closed, and accepted work is being finished */
};

struct service {
    const struct config *config;
    enum service_state state;
    int64_t state_since;
    int64_t exit_by; /* NEVER until the port is closed. Then no work or client may outlast it */
    struct budget budget;
    struct budget own_budget; /* for /metrics, which must answer when requests hold all memory */
    struct pool pool;
    bool work_waits_for_clients; /* to give memory back, so an upload must not wait for that work */
    struct log log;
    struct metrics metrics;
    struct random ids;
    struct list clients;
};

#endif
