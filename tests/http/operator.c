/* What an operator relies on: shutdown, the token, CORS, request ids, the log and the metrics. */
#include <cJSON.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "support/expect.h"
#include "support/fixture.h"
#include "support/raw_socket.h"

static void await_closed_port(const struct server *server)
{
    for (int waited = 0, peer; (peer = raw_connect(server)) >= 0; waited += 5, sleep_ms(5)) {
        close(peer);
        MUST(waited < PATIENCE_MS);
    }
}

TEST(sigterm_closes_the_port_and_finishes_accepted_work)
{
    struct server server = server_start("");
    struct buffer batch = slow_batch(3);
    const int idle = raw_open(&server, "");
    const int uploading = raw_post(&server, "/solve?format=text", slice_of("S.E"), 2);
    const int working = raw_post(&server, "/batch", buffer_slice(&batch), batch.size);
    kill(server.pid, SIGTERM);
    await_closed_port(&server);

    MUST(raw_send(uploading, slice_of("E")));
    expect_reply(raw_reply(uploading), 200, "2\n");
    const struct reply reply = raw_reply(working);
    expect_reply(reply, 200, "wrong_answer");
    MUST(!strstr(reply.body, "\"error\""));
    raw_drain(idle);
    raw_drain(uploading);
    raw_drain(working);
    buffer_release(&batch);
    server_stop(&server);
}

TEST(a_draining_server_is_not_ready_but_works)
{
    struct server server = server_start("--drain-ms=9000000");
    expect_reply(SEND(&server, "/readyz"), 200, "ok");
    kill(server.pid, SIGTERM);
    for (int waited = 0; SEND(&server, "/readyz").status != 503; waited += 5, sleep_ms(5))
        MUST(waited < PATIENCE_MS);
    assert_string_equal(reply_header(SEND(&server, "/livez"), "Connection"), "close");
    expect_service(&server);
    server_stop(&server); /* the second signal cuts the drain short */
}

TEST(the_token_guards_all_but_the_public_routes)
{
    static const char *const open[] = {"/", "/openapi.yaml", "/livez", "/healthz", "/readyz"};
    static const char *const guarded[] = {"/metrics", "/generate", "/pack", "/solve", "/nowhere"};
    static const char *const wrong[] = {"Authorization: Bearer sesam", "Authorization: sesame",
                                        "Authorization: Bearer sesamesesame",
                                        "Authorization: Bearer SESAME", "Authorization: Bearer "};
    struct server server = server_start("MAZED_TOKEN=sesame");
    for (size_t i = 0; i < COUNT_OF(open); i++)
        expect_reply(SEND(&server, open[i]), 200, "");
    for (size_t i = 0; i < COUNT_OF(guarded); i++)
        assert_string_equal(reply_header(SEND(&server, guarded[i]), "WWW-Authenticate"), "Bearer");
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        expect_reply(SEND(&server, "/generate", .headers = {wrong[i]}), 401, "unauthorized");
    expect_reply(SEND(&server, "/generate", .headers = {"Authorization: bearer sesame"}), 200,
                 "text");
    server_stop(&server);
}

TEST(only_the_named_origin_may_call)
{
    const char *const allowed = "Access-Control-Allow-Origin";
    struct server server = server_start("--cors-origin=https://judge.example MAZED_TOKEN=sesame");
    struct reply reply =
        SEND(&server, "/solve", .method = "OPTIONS",
             .headers = {"Origin: https://judge.example", "Access-Control-Request-Method: POST"});
    expect_reply(reply, 204, "");
    assert_string_equal(reply_header(reply, allowed), "https://judge.example");
    MUST(strstr(reply_header(reply, "Access-Control-Allow-Headers"), "Authorization"));
    MUST(strstr(reply_header(reply, "Access-Control-Allow-Headers"), "Prefer"));
    reply = SEND(&server, "/livez", .headers = {"Origin: https://other.example"});
    assert_string_equal(reply_header(reply, allowed), "");
    server_stop(&server);
}

TEST(a_preflight_without_the_token_holds_no_memory)
{
    static char zeros[1 << 25];
    struct server server = server_start("--cors-origin=* MAZED_TOKEN=sesame");
    const int peer =
        raw_open(&server, "OPTIONS /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 99999999\r\n"
                          "Access-Control-Request-Method: POST\r\n\r\n");
    MUST(raw_send(peer, (struct slice){zeros, sizeof zeros}));
    expect_reply(SEND(&server, "/metrics", .headers = {"Authorization: Bearer sesame"}), 200,
                 "mazed_memory_bytes 0\n");
    close(peer);
    server_stop(&server);
}

static void expect_member(const cJSON *object, const char *name, const char *value)
{
    const char *found = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    EXPECT(found && strcmp(found, value) == 0, "%s is %s", name, found);
}

TEST(the_log_has_a_json_line_without_secrets)
{
    struct server server = server_start("--log=json MAZED_TOKEN=sesame");
    struct buffer line = buffer_over((char[BUFSIZ]){0}, BUFSIZ);
    const int peer = raw_open(&server, "POST /a\"b\xff?output=sesame HTTP/1.1\r\nHost: test\r\n"
                                       "X-Request-Id: job-7\r\nAuthorization: Bearer sesame\r\n"
                                       "Content-Length: 6\r\n\r\nsesame");
    expect_reply(raw_reply(peer), 404, "not_found");
    close(peer);
    cJSON *entry = cJSON_Parse(read_line(server.log, &line));
    MUST(utf8_valid(buffer_slice(&line)) && !strstr(line.data, "sesame"));
    expect_member(entry, "id", "job-7");
    expect_member(entry, "code", "not_found");
    expect_member(entry, "method", "POST");
    cJSON_Delete(entry);
    server_stop(&server);
}

TEST(a_log_that_nobody_reads_stops_nothing)
{
    struct server server = server_start("--log=json");
    struct buffer burst = new_buffer();
    for (int i = 0; i < 200; i++)
        buffer_format(&burst, "GET /%060d HTTP/1.1\r\nHost: test\r\nX-Request-Id: %060d\r\n%s\r\n",
                      i, i, i == 199 ? "Connection: close\r\n" : "");
    for (int round = 0; !read_metric(&server, "mazed_log_lines_dropped_total"); round++) {
        MUST(round < 500);
        raw_drain(raw_open(&server, buffer_string(&burst)));
    }
    buffer_release(&burst);
    expect_service(&server);
    server_stop(&server);
}

TEST(lines_for_a_closed_log_are_counted)
{
    struct server server = server_start("--log=json");
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    MUST(dup2(nothing, server.log) == server.log && close(nothing) == 0);
    expect_service(&server);
    await_metric(&server, "mazed_log_lines_dropped_total", 1, INT64_MAX);
    server_stop(&server);
}

TEST(a_page_gets_its_own_spelling_of_the_origin_back)
{
    struct server server = server_start("--cors-origin=http://LocalHost:3000");
    const struct reply reply =
        SEND(&server, "/solve", .method = "OPTIONS",
             .headers = {"Origin: http://localhost:3000", "Access-Control-Request-Method: POST"});
    assert_string_equal(reply_header(reply, "Access-Control-Allow-Origin"),
                        "http://localhost:3000");
    assert_string_equal(reply_header(reply, "Timing-Allow-Origin"), "http://localhost:3000");
    MUST(strstr(reply_header(reply, "Access-Control-Allow-Headers"), "traceparent"));
    server_stop(&server);
}

TEST(metrics_count_by_route_and_status)
{
    struct server server = server_start("MAZED_WORKERS=5 --workers=3 MAZED_MAX_MEMORY=1Gi");
    expect_service(&server);
    expect_service(&server);
    expect_reply(SEND(&server, "/some/path"), 404, "not_found");
    await_metric(&server, "mazed_requests_total{route=\"/solve\",code=\"200\"}", 2, 2);
    await_metric(&server, "mazed_requests_total{route=\"other\",code=\"404\"}", 1, 1);
    assert_int_equal(read_metric(&server, "mazed_request_duration_seconds_count{route=\"/solve\"}"),
                     2);
    raw_drain(raw_open(
        &server, "POST /check HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"));
    await_metric(&server, "mazed_requests_total{route=\"/check\",code=\"400\"}", 1, 1);
    assert_int_equal(read_metric(&server, "mazed_workers"), 3);
    assert_int_equal(read_metric(&server, "mazed_memory_limit_bytes"), 1 << 30);
    server_stop(&server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sigterm_closes_the_port_and_finishes_accepted_work),
        cmocka_unit_test(a_draining_server_is_not_ready_but_works),
        cmocka_unit_test(the_token_guards_all_but_the_public_routes),
        cmocka_unit_test(only_the_named_origin_may_call),
        cmocka_unit_test(a_preflight_without_the_token_holds_no_memory),
        cmocka_unit_test(the_log_has_a_json_line_without_secrets),
        cmocka_unit_test(a_log_that_nobody_reads_stops_nothing),
        cmocka_unit_test(lines_for_a_closed_log_are_counted),
        cmocka_unit_test(a_page_gets_its_own_spelling_of_the_origin_back),
        cmocka_unit_test(metrics_count_by_route_and_status),
    };
    return RUN_TESTS(tests);
}
