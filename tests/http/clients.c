/* Clients that are slow, silent or gone. None of them keeps memory or a descriptor. */
#include <sys/socket.h>
#include <unistd.h>

#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/raw_socket.h"

#define HEAD "POST /solve HTTP/1.1\r\nHost: test\r\n"
#define GET_HUGE_REPLY "GET " HUGE_REPLY_TARGET " HTTP/1.1\r\nHost: test\r\n\r\n"

/* A time-out that no test outlasts, so that only the server's own notice can free anything. */
#define ENDLESS "--client-timeout-ms=9000000"

static void expect_nothing_held(struct server *server)
{
    await_metric(server, "mazed_connections", 1, 1);
    await_metric(server, "mazed_memory_bytes", 0, 0);
    expect_service(server);
    server_stop(server);
}

TEST(silent_clients_are_dropped)
{
    struct server server = server_start("--client-timeout-ms=1000");
    const int peers[] = {raw_open(&server, ""), raw_open(&server, HEAD),
                         raw_open(&server, HEAD "Content-Length: 9\r\n\r\nS.")};
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        raw_drain(peers[i]);
    await_metric(&server, "mazed_connections_timed_out_total", 3, INT64_MAX);
    expect_nothing_held(&server);
}

TEST(dripping_clients_are_dropped)
{
    static const char *const starts[] = {HEAD "X-Slow: ", HEAD "Content-Length: 999999\r\n\r\n"};
    struct server server = server_start("--client-timeout-ms=1000");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const int peer = raw_open(&server, starts[i]);
        for (int waited = 0; raw_send(peer, slice_of(".")); waited += 20, sleep_ms(20))
            MUST(waited < PATIENCE_MS);
        close(peer);
    }
    expect_nothing_held(&server);
}

TEST(a_slow_but_steady_upload_is_served)
{
    static char row[40 * KIB];
    const struct slice body = {memset(row, '.', sizeof row), sizeof row};
    struct server server = server_start("--client-timeout-ms=1500");
    const int peer = raw_post(&server, "/solve?format=text", body, 0);
    for (size_t sent = 0; sent < body.size; sent += 2 * KIB, sleep_ms(100))
        MUST(raw_send(peer, slice_head(body, 2 * KIB)));
    expect_reply(raw_reply(peer), 200, "40959\n");
    close(peer);
    server_stop(&server);
}

TEST(a_client_that_does_not_read_is_dropped)
{
    struct server server = server_start("--client-timeout-ms=300");
    const int peer = raw_open(&server, GET_HUGE_REPLY);
    await_metric(&server, "mazed_requests_total{route=\"/generate\",code=\"499\"}", 1, 1);
    expect_nothing_held(&server);
    close(peer);
}

TEST(a_slow_reader_pins_only_its_reply)
{
    struct server server = server_start(ENDLESS);
    const int peer = raw_open(&server, GET_HUGE_REPLY);
    MUST(read(peer, &(char){0}, 1) == 1);
    await_metric(&server, "mazed_memory_bytes", 13 * MIB, 17 * MIB);
    close(peer);
    expect_nothing_held(&server);
}

TEST(a_client_may_leave_before_its_request_is_whole)
{
    static const char *const parts[] = {"",
                                        "POS",
                                        HEAD,
                                        HEAD "Content-Length: 9\r\n\r\n",
                                        HEAD "Content-Length: 9\r\n\r\nS.",
                                        HEAD "Transfer-Encoding: chunked\r\n\r\n2\r\nS.\r\n"};
    struct server server = server_start(ENDLESS);
    for (size_t round = 0; round < 10 * COUNT_OF(parts); round++)
        close(raw_open(&server, parts[round % COUNT_OF(parts)]));
    await_metric(&server, "mazed_requests_total{route=\"/solve\",code=\"499\"}", 40, 40);
    expect_nothing_held(&server);
}

TEST(a_client_that_leaves_stops_its_work)
{
    struct server server = server_start("--workers=1 " ENDLESS);
    struct buffer batch = slow_batch(1000);
    const int peers[] = {raw_post(&server, "/batch", buffer_slice(&batch), batch.size),
                         raw_post(&server, "/batch", buffer_slice(&batch), batch.size)};
    await_metric(&server, "mazed_queue_depth", 1, 2);
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        shutdown(peers[i], SHUT_WR);
        MUST(strstr(raw_reply(peers[i]).body, "deadline_exceeded"));
        close(peers[i]);
    }
    close(raw_post(&server, "/batch", buffer_slice(&batch), batch.size));
    buffer_release(&batch);
    expect_nothing_held(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(silent_clients_are_dropped),
        cmocka_unit_test(dripping_clients_are_dropped),
        cmocka_unit_test(a_slow_but_steady_upload_is_served),
        cmocka_unit_test(a_client_that_does_not_read_is_dropped),
        cmocka_unit_test(a_slow_reader_pins_only_its_reply),
        cmocka_unit_test(a_client_may_leave_before_its_request_is_whole),
        cmocka_unit_test(a_client_that_leaves_stops_its_work),
    };
    return RUN_TESTS(tests);
}
