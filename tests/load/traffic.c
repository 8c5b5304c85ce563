/* traffic PORT CONNECTIONS REQUESTS SIDE: mixed requests to a loopback port, each reply verified.
 *
 * Most are random mazes, with answers from the naive simulation. Some are bad, some are SIDE x SIDE
 * cells large, and some are abandoned. It stops early on SIGTERM, and fails if any reply was wrong.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/expect.h"
#include "support/fixture.h"
#include "support/naive.h"
#include "support/raw_socket.h"
#include "support/shapes.h"

enum { SPECIMENS = 1000, BAD_ONE_IN = 10, ABANDONED_ONE_IN = 100, MAX_CONNECTIONS = 4000 };

static struct specimen {
    char target[64];
    struct buffer body;
    long status;
    char answer[64];
} specimens[SPECIMENS];

static struct lane {
    const struct specimen *specimen;
    struct buffer reply;
} lanes[MAX_CONNECTIONS];

static struct traffic {
    struct server server;
    CURLM *multi;
    struct random random;
    long sent;
    long abandoned;
    long verified;
    long wrong;
} traffic;

static volatile sig_atomic_t stopping;

static void stop(int signal_number)
{
    stopping = signal_number;
}

static void make_specimen(struct specimen *specimen, int32_t index, int32_t side)
{
    struct context *context = fresh_context();
    struct walk_query walk = random_walk(context, &traffic.random, 40);
    if (index == 0) {
        struct canvas canvas = canvas_new(context, &traffic.random, side, side);
        canvas_rooms(&canvas, 9);
        walk = walk_of_contest(canvas.maze, 0);
    }
    const int64_t k = random_between(&traffic.random, 0, 30);
    walk.walker = walker_of_contest(k);
    snprintf(specimen->target, sizeof specimen->target, "/solve?k=%jd&start=%d,%d&goal=%d,%d", k,
             walk.start.row, walk.start.col, walk.goal.row, walk.goal.col);
    specimen->body = new_buffer();
    add_rows(&specimen->body, &walk.maze->grid, "\n");
    if (index % BAD_ONE_IN == 1) {
        specimen->body.data[0] = '{';
        specimen->status = 400;
        snprintf(specimen->answer, sizeof specimen->answer, "\"code\":\"bad_json\"");
    } else {
        specimen->status = 200;
        snprintf(specimen->answer, sizeof specimen->answer, "{\"answer\":\"%jd\"",
                 naive_walk(context, &walk, NO_MISTAKE));
    }
}

static const struct specimen *any_specimen(void)
{
    return &specimens[random_between(&traffic.random, 0, SPECIMENS - 1)];
}

static void launch(struct lane *lane)
{
    if (++traffic.sent % ABANDONED_ONE_IN == 0) {
        const struct specimen *specimen = any_specimen();
        const size_t sent = specimen->body.size / (size_t)(1 + traffic.abandoned++ % 2);
        close(raw_post(&traffic.server, specimen->target, buffer_slice(&specimen->body), sent));
    }
    lane->specimen = any_specimen();
    buffer_truncate(&lane->reply, 0);
    const struct http_request request = {lane->specimen->target,
                                         .body = buffer_slice(&lane->specimen->body)};
    CURL *curl = http_handle(&traffic.server, &request, &lane->reply);
    curl_easy_setopt(curl, CURLOPT_PRIVATE, lane);
    curl_multi_add_handle(traffic.multi, curl);
}

static struct lane *verify(const CURLMsg *message)
{
    CURL *curl = message->easy_handle;
    struct lane *lane = NULL;
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_PRIVATE, &lane);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    MUST(lane);
    const char *reply = buffer_string(&lane->reply);
    if (message->data.result == CURLE_OK && status == lane->specimen->status &&
        strstr(reply, lane->specimen->answer))
        traffic.verified++;
    else if (traffic.wrong++ < 10)
        fprintf(stderr, "%s: %s, status %ld, %.200s\n", lane->specimen->target,
                curl_easy_strerror(message->data.result), status, reply);
    curl_multi_remove_handle(traffic.multi, curl);
    curl_easy_cleanup(curl);
    return lane;
}

int main(int count, char **arguments)
{
    EXPECT(count == 5, "usage: traffic PORT CONNECTIONS REQUESTS SIDE");
    const long connections = strtol(arguments[2], NULL, 10);
    const long requests = strtol(arguments[3], NULL, 10);
    MUST(connections <= MAX_CONNECTIONS);
    signal(SIGTERM, stop);
    traffic.server.port = (int)strtol(arguments[1], NULL, 10);
    traffic.multi = curl_multi_init();
    curl_multi_setopt(traffic.multi, CURLMOPT_MAXCONNECTS, connections);
    for (int32_t i = 0; i < SPECIMENS; i++)
        make_specimen(&specimens[i], i, (int32_t)strtol(arguments[4], NULL, 10));

    for (long i = 0; i < connections; i++) {
        lanes[i].reply = new_buffer();
        launch(&lanes[i]);
    }
    while (traffic.verified + traffic.wrong < traffic.sent) {
        int left = 0;
        curl_multi_poll(traffic.multi, NULL, 0, 100, NULL);
        curl_multi_perform(traffic.multi, &left);
        for (const CURLMsg *message; (message = curl_multi_info_read(traffic.multi, &left));) {
            struct lane *lane = verify(message);
            if (traffic.sent < requests && !stopping)
                launch(lane);
        }
    }
    curl_multi_cleanup(traffic.multi);
    printf("# %ld verified, %ld wrong or lost, %ld more abandoned\n", traffic.verified,
           traffic.wrong, traffic.abandoned);
    return traffic.wrong != 0;
}
