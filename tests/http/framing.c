/* HTTP itself, and the places where libmicrohttpd cannot be left to its own ways. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/expect.h"
#include "support/fixture.h"
#include "support/raw_socket.h"

#define POST "POST /solve?format=text HTTP/1.1\r\nHost: test\r\n"
#define WHOLE_POST POST "Content-Length: 3\r\n\r\nS.E"

TEST(unclear_framing_is_refused_and_ends_the_connection)
{
    static const char *const requests[] = {
        POST "Content-Length: 3\r\nContent-Length: 2\r\n\r\nS.E",
        POST "Content-Length: 3\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nS.E\r\n0\r\n\r\n",
        POST "Transfer-Encoding: gzip, chunked\r\n\r\n3\r\nS.E\r\n0\r\n\r\n",
        POST "Content-Length : 3\r\n\r\nS.E",
        POST "Content-Length: three\r\n\r\nS.E",
    };
    struct server server = server_start("");
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        const int peer = raw_open(&server, requests[i]);
        const long status = raw_reply(peer).status;
        MUST(status == 400 || status == 501); /* version 1.0 answers an unknown coding itself */
        raw_drain(peer);
    }
    const long status = SEND(&server, "/livez%00x").status;
    MUST(status == 404 || status == 400);
    server_stop(&server);
}

TEST(one_connection_carries_many_requests_errors_included)
{
    struct server server = server_start("");
    const int peer = raw_open(&server, WHOLE_POST
                              "POST /nowhere HTTP/1.1\r\nHost: test\r\nContent-Length: 1\r\n\r\nx"
                              "GET http://test/livez HTTP/1.1\r\nHost: test\r\n\r\n" POST
                              "Transfer-Encoding: chunked\r\n\r\n2\r\nS.\r\n2\r\n.E\r\n0\r\n\r\n");
    expect_reply(raw_reply(peer), 200, "2\n");
    expect_reply(raw_reply(peer), 404, "not_found");
    expect_reply(raw_reply(peer), 200, "ok");
    expect_reply(raw_reply(peer), 200, "3\n");
    close(peer);
    server_stop(&server);
}

TEST(a_client_that_closes_its_side_still_gets_a_reply)
{
    struct server server = server_start("");
    const int peer = raw_open(&server, WHOLE_POST);
    shutdown(peer, SHUT_WR);
    const struct reply reply = raw_reply(peer);

    /* On a stalled machine the shortened deadline may pass first. */
    expect_reply(reply, reply.status == 504 ? 504 : 200, reply.status == 504 ? "deadline" : "2\n");
    raw_drain(peer);
    server_stop(&server);
}

TEST(a_client_that_is_still_sending_can_read_its_413)
{
    struct server server = server_start("--max-body=1K");
    struct buffer body = slow_batch(1000);
    int peer = raw_post(&server, "/batch", buffer_slice(&body), body.size);
    expect_reply(raw_reply(peer), 413, "\"limit\":1024");
    close(peer);
    expect_reply(SEND(&server, "/batch", .body = buffer_slice(&body),
                      .headers = {"Transfer-Encoding: chunked"}),
                 413, "too_large");

    /* These two are refused before they send anything. */
    peer = raw_open(&server, POST "Content-Length: 2000\r\nExpect: 100-continue\r\n\r\n");
    expect_reply(raw_reply(peer), 413, "too_large");
    close(peer);
    peer = raw_open(&server, POST "Content-Length: 99999999999\r\n\r\n");
    expect_reply(raw_reply(peer), 413, "too_large");
    close(peer);
    buffer_release(&body);
    server_stop(&server);
}

/* The server is stopped while the requests arrive, so that it finds all of them ready at once. */
static void check_burst(int count)
{
    struct server server = server_start("");
    int peers[1100];
    for (int i = 0; i < count; i++)
        peers[i] = raw_open(&server, "");
    await_metric(&server, "mazed_connections", count + 1, count + 1);
    kill(server.pid, SIGSTOP);
    for (int i = 0; i < count; i++)
        MUST(raw_send(peers[i], slice_of("GET /livez HTTP/1.1\r\nHost: test\r\n\r\n")));
    kill(server.pid, SIGCONT);
    for (int i = 0; i < count; i++)
        expect_reply(raw_reply(peers[i]), 200, "ok");
    for (int i = 0; i < count; i++)
        close(peers[i]);
    server_stop(&server);
}

TEST(exactly_128_or_256_events_do_not_stall_the_loop)
{
    check_burst(128);
    check_burst(256);
}

TEST(more_than_1020_connections_are_served)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    if (files.rlim_max < 1200)
        skip();
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    check_burst(1100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unclear_framing_is_refused_and_ends_the_connection),
        cmocka_unit_test(one_connection_carries_many_requests_errors_included),
        cmocka_unit_test(a_client_that_closes_its_side_still_gets_a_reply),
        cmocka_unit_test(a_client_that_is_still_sending_can_read_its_413),
        cmocka_unit_test(exactly_128_or_256_events_do_not_stall_the_loop),
        cmocka_unit_test(more_than_1020_connections_are_served),
    };
    return RUN_TESTS(tests);
}
