/* The event loop. libmicrohttpd runs without threads of its own: its epoll descriptor is polled
 * here, beside the listener, the pool's eventfd and the signals. Its own threads stall when exactly
 * 128 events are ready, and cannot close the port while work goes on.
 */
#include "http/server.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "http/handler.h"
#include "http/listener.h"
#include "http/overflow.h"
#include "http/sweep.h"

#define SWEEP_PERIOD (25 * MILLISECOND)

/* libmicrohttpd's buffer for each connection. Larger reads large bodies in fewer calls, but it is
 * zeroed after every request. */
#define CONNECTION_MEMORY (64 * KIB)
#define CONNECTION_COST (CONNECTION_MEMORY + sizeof(struct exchange))

/* Memory is mapped in whole pages. */
#define ROUNDING_COST (4 * KIB)

/* The program, its libraries, the threads' stacks and the log. */
#define FIXED_COST (16 * MIB)

/* For the last work to notice its deadline, and for its reply to leave. */
#define TIME_TO_EXIT (300 * MILLISECOND)

enum {
    MIN_CONNECTIONS = 1024,
    SPARE_DESCRIPTORS = 16 + MAX_OVERFLOW,
    ACCEPTS_A_TURN = 64,
};

struct server {
    struct service service;
    struct MHD_Daemon *daemon;
    int listener;
    int signals;
    size_t max_clients;
    struct overflow overflow;
    size_t charged; /* to the budget, for connections */
    bool accepts;   /* false from running out of descriptors until the next sweep */
    int64_t next_sweep;
};

/* What the process may take beside its budget. */
static size_t allowance(const struct config *config)
{
    return MAX((size_t)config->max_memory / 2, 64 * MIB);
}

/* Connections take the allowance first, and at most half of the budget after that. */
static size_t connection_limit(const struct config *config)
{
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max}) == 0)
        files.rlim_cur = files.rlim_max;
    const size_t by_memory =
        MAX((size_t)config->max_memory / 2 / CONNECTION_MEMORY, MIN_CONNECTIONS);
    const size_t affordable =
        (allowance(config) + (size_t)config->max_memory / 2 - FIXED_COST) / CONNECTION_COST;
    const size_t most = MIN(by_memory, affordable);
    return MIN(most, MAX(files.rlim_cur, SPARE_DESCRIPTORS + 1) - SPARE_DESCRIPTORS);
}

/* Blocked before any thread starts, so that all inherit it and only the descriptor sees them. */
static int take_over_signals(void)
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &stops, SFD_CLOEXEC | SFD_NONBLOCK);
}

static struct MHD_Daemon *start_daemon(struct server *server)
{
    struct service *service = &server->service;
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        handler_advance, service,
        MHD_OPTION_URI_LOG_CALLBACK, handler_begin, service,
        MHD_OPTION_NOTIFY_COMPLETED, handler_complete, service,
        MHD_OPTION_NOTIFY_CONNECTION, handler_connect, service,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(server->max_clients + ACCEPTS_A_TURN),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_MEMORY,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_END);
    /* clang-format on */
}

/* Returns whether more connections may be waiting. */
static bool accept_clients(struct server *server)
{
    /* Counted here, as version 1.0 tells of a new connection only when it next runs. */
    size_t clients = server->service.clients.count;
    for (int turn = 0; turn < ACCEPTS_A_TURN; turn++) {
        struct sockaddr_storage peer;
        socklen_t size = sizeof peer;
        const int socket = accept4(server->listener, (struct sockaddr *)&peer, &size,
                                   SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            server->accepts = errno == EAGAIN || errno == ECONNABORTED;
            return false;
        }
        if (clients++ < server->max_clients)
            MHD_add_connection(server->daemon, socket, (struct sockaddr *)&peer, size);
        else
            overflow_add(&server->overflow, &server->service, socket);
    }
    return true;
}

static void enter(struct service *service, enum service_state state, int64_t now)
{
    service->state = state;
    service->state_since = now;
}

/* Clients in the backlog believe that they are connected, so they are served too. */
static void close_port(struct server *server, int64_t now)
{
    for (size_t turns = server->max_clients / ACCEPTS_A_TURN; accept_clients(server) && turns;
         turns--)
        MHD_run(server->daemon);
    close(server->listener);
    server->listener = -1;
    enter(&server->service, SERVICE_CLOSING, now);

    const struct config *config = server->service.config;
    const int64_t allowed = (config->client_timeout_ms + config->deadline_ms) * MILLISECOND;
    server->service.exit_by = now + allowed - MIN(TIME_TO_EXIT, allowed / 4);
}

/* A second signal cuts the drain time short. */
static void take_signal(struct server *server, int64_t now)
{
    struct signalfd_siginfo information;
    if (read(server->signals, &information, sizeof information) <= 0)
        return;
    if (server->service.state == SERVICE_READY)
        enter(&server->service, SERVICE_DRAINING, now);
    else if (server->service.state == SERVICE_DRAINING)
        close_port(server, now);
}

static void resume_finished(struct server *server)
{
    for (struct job *job = pool_collect(&server->service.pool); job; job = job->next_finished)
        handler_resume(job);
}

static void keep_time(struct server *server, int64_t now)
{
    struct service *service = &server->service;
    if (service->state == SERVICE_DRAINING &&
        now - service->state_since >= service->config->drain_ms * MILLISECOND)
        close_port(server, now);
    if (now >= server->next_sweep) {
        service->work_waits_for_clients = pool_review_memory(&service->pool);
        sweep_clients(service, now);
        overflow_sweep(&server->overflow, service, now);
        server->accepts = true;
        server->next_sweep = now + SWEEP_PERIOD;
    }
}

static void charge_connections(struct server *server)
{
    struct service *service = &server->service;
    const size_t cost = FIXED_COST + service->clients.count * (CONNECTION_COST + ROUNDING_COST);
    const size_t excess = cost - MIN(cost, allowance(service->config));
    if (excess != server->charged)
        budget_withhold(&service->budget, excess);
    server->charged = excess;
}

/* In milliseconds, for poll. */
static int poll_timeout_ms(const struct server *server)
{
    MHD_UNSIGNED_LONG_LONG pending = 0;
    if (MHD_get_timeout(server->daemon, &pending) == MHD_YES && pending == 0)
        return 0;
    const bool at_rest = !server->service.clients.count && !server->overflow.count &&
                         server->accepts && server->service.state == SERVICE_READY;
    return at_rest ? -1 : (int)(SWEEP_PERIOD / MILLISECOND);
}

static void serve(struct server *server)
{
    enum { LIBRARY, WAKE_FD, LISTENER, SIGNALS, WATCHED };
    struct service *service = &server->service;
    const int library = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    do {
        struct pollfd watched[WATCHED] = {
            [LIBRARY] = {.fd = library, .events = POLLIN},
            [WAKE_FD] = {.fd = service->pool.wake_fd, .events = POLLIN},
            [LISTENER] = {.fd = server->accepts ? server->listener : -1, .events = POLLIN},
            [SIGNALS] = {.fd = server->signals, .events = POLLIN},
        };
        poll(watched, WATCHED, poll_timeout_ms(server));
        const int64_t now = clock_now();
        if (watched[LISTENER].revents)
            accept_clients(server);
        if (watched[WAKE_FD].revents)
            resume_finished(server);
        if (watched[SIGNALS].revents)
            take_signal(server, now);
        keep_time(server, now);
        charge_connections(server);
        MHD_run(server->daemon);
    } while (service->state != SERVICE_CLOSING || service->clients.count);
}

static bool start(struct server *server)
{
    struct service *service = &server->service;
    const struct config *config = service->config;
    if (getrandom(&service->ids, sizeof service->ids, GRND_NONBLOCK) < 0)
        service->ids.state = (uint64_t)clock_now();
    server->max_clients = connection_limit(config);
    server->signals = take_over_signals();
    return pool_start(&service->pool, (size_t)config->workers, (size_t)config->queue) &&
           server->signals >= 0 && (!config->logs || log_start(&service->log)) &&
           (server->daemon = start_daemon(server));
}

bool server_run(const struct config *config)
{
    struct server server = {.service = {.config = config, .exit_by = NEVER}, .accepts = true};
    struct service *service = &server.service;
    server.listener = listener_open(config->host, config->port);
    if (server.listener < 0)
        return false;
    list_init(&service->clients);
    budget_init(&service->budget, (size_t)config->max_memory);
    budget_init(&service->own_budget, 4 * MIB);

    const bool started = start(&server);
    if (started) {
        listener_announce(server.listener);
        serve(&server);
        MHD_stop_daemon(server.daemon);
    } else {
        fprintf(stderr, "mazed: cannot start: %s\n", strerror(errno));
        close(server.listener);
    }
    pool_stop(&service->pool);
    overflow_sweep(&server.overflow, service, NEVER);
    log_stop(&service->log, service->exit_by);
    close(server.signals);
    budget_destroy(&service->own_budget);
    budget_destroy(&service->budget);
    return started;
}
