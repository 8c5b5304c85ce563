/* Running out of workers, time, memory and descriptors, and the limits on a request's size. */
#include <poll.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/raw_socket.h"

static struct buffer repeated(const char *head, const char *part, size_t count, const char *tail)
{
    struct buffer text = new_buffer();
    buffer_add_text(&text, head);
    for (size_t i = 0; i < count; i++)
        buffer_add_text(&text, part);
    buffer_add_text(&text, tail);
    return text;
}

/* Posts `body`, and releases it. */
static struct reply post(const struct server *server, const char *target, struct buffer body)
{
    const struct reply reply = SEND(server, target, .body = buffer_slice(&body));
    buffer_release(&body);
    return reply;
}

static int occupy_worker(const struct server *server)
{
    struct buffer batch = slow_batch(1000);
    const int peer = raw_post(server, "/batch", buffer_slice(&batch), batch.size);
    buffer_release(&batch);
    await_metric(server, "mazed_workers_busy", 1, 1);
    return peer;
}

TEST(a_full_queue_sheds_work_but_probes_answer)
{
    struct server server = server_start("--workers=1 --queue=0");
    const int peer = occupy_worker(&server);
    const struct reply reply = SEND(&server, "/solve", .body = slice_of("SE"));
    expect_reply(reply, 503, "overloaded");
    assert_string_equal(reply_header(reply, "Retry-After"), "1");
    expect_reply(SEND(&server, "/livez"), 200, "ok");
    expect_reply(SEND(&server, "/readyz"), 200, "ok");
    close(peer);
    await_metric(&server, "mazed_connections", 1, 1);
    expect_service(&server);
    server_stop(&server);
}

TEST(a_long_batch_gives_way_on_one_worker)
{
    struct server server = server_start("--workers=1");
    const int peer = occupy_worker(&server);
    expect_service(&server);
    await_metric(&server, "mazed_workers_busy", 1, 1);
    close(peer);
    server_stop(&server);
}

TEST(deadlines_end_running_and_waiting_work)
{
    struct server server = server_start("--workers=1 --deadline-ms=1");
    int peers[8];
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        peers[i] = raw_open(&server, "GET " HUGE_REPLY_TARGET " HTTP/1.1\r\nHost: test\r\n\r\n");
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        expect_reply(raw_reply(peers[i]), 504, "deadline_exceeded");
        close(peers[i]);
    }
    server_stop(&server);

    server = server_start("");
    expect_reply(post(&server, "/solve?deadline_ms=1", repeated("", "..\n", 2000000, "")), 504,
                 "deadline_exceeded");
    server_stop(&server);
}

TEST(a_late_batch_keeps_its_finished_results)
{
    struct server server = server_start("");
    struct reply reply = {.body = ""};
    for (int ms = 100; !strstr(reply.body, "verdict"); ms *= 2) {
        char target[64];
        snprintf(target, sizeof target, "/batch?deadline_ms=%d", ms);
        MUST(ms < PATIENCE_MS);
        reply = post(&server, target, slow_batch(400));
    }
    expect_reply(reply, 200, "\"status\":504");
    server_stop(&server);
}

TEST(a_batch_that_outgrows_the_budget_keeps_its_finished_results)
{
    struct server server = server_start("--max-memory=8M");
    struct buffer item = repeated("{\"text\":\"", ".", 2000, "\"},");
    const struct reply reply =
        post(&server, "/batch", repeated("[", buffer_string(&item), 400, "{}]"));
    expect_reply(reply, 200, "[0,1999,1999]]");
    expect_reply(reply, 200, "path=none");
    MUST(!strstr(strstr(reply.body, "too_large"), "\"status\":200"));
    buffer_release(&item);
    server_stop(&server);
}

TEST(a_long_query_is_charged_to_its_request)
{
    struct server server = server_start("");
    struct buffer line = repeated("POST /check?output=", "1", 50000, " HTTP/1.1\r\n");
    const int peer = raw_open(&server, buffer_string(&line));
    await_metric(&server, "mazed_memory_bytes", 50000, MIB);
    close(peer);
    buffer_release(&line);
    server_stop(&server);
}

TEST(a_half_closed_client_is_told_why_it_is_late)
{
    struct server server = server_start("");
    const int peer = occupy_worker(&server);
    shutdown(peer, SHUT_WR);
    /* The reason stands in the late items, or in a 504 if the batch had not been read by then. */
    const struct reply reply = raw_reply(peer);
    expect_reply(reply, reply.status == 504 ? 504 : 200, "the client closed its side");
    close(peer);
    server_stop(&server);
}

TEST(memory_is_charged_as_bytes_arrive)
{
    struct server server = server_start("--max-memory=12M");
    struct buffer body = repeated("", "................................\n", 160000, "");
    const int peer = raw_post(&server, "/solve?format=text", buffer_slice(&body), 33);
    await_metric(&server, "mazed_memory_bytes", 1, MIB);

    MUST(raw_send(peer, slice_head(buffer_slice(&body), body.size - 66)));
    await_metric(&server, "mazed_memory_bytes", (int64_t)body.size - 66, 12 * MIB);
    expect_reply(SEND(&server, "/solve", .body = buffer_slice(&body)), 503, "overloaded");
    expect_service(&server);
    MUST(raw_send(peer, slice_head(buffer_slice(&body), 33)));
    expect_reply(raw_reply(peer), 200, "160030\n");
    close(peer);
    buffer_release(&body);
    server_stop(&server);
}

/* Sends until the server has taken all, or has stopped reading. Returns the rest. */
static struct slice send_while_taken(int peer, struct slice bytes)
{
    while (bytes.size && poll(&(struct pollfd){.fd = peer, .events = POLLOUT}, 1, 200) == 1) {
        const ssize_t sent = send(peer, bytes.data, bytes.size, MSG_DONTWAIT | MSG_NOSIGNAL);
        MUST(sent > 0);
        bytes = slice_skip(bytes, (size_t)sent);
    }
    return bytes;
}

TEST(an_upload_waits_for_memory_that_running_work_holds)
{
    static const char *const framings[][2] = {
        {"Content-Length: 16000000\r\n\r\n", ""},
        {"Transfer-Encoding: chunked\r\n\r\nf42400\r\n", "\r\n0\r\n\r\n"}};
    for (size_t i = 0; i < COUNT_OF(framings); i++) {
        struct server server = server_start("--max-memory=32M");
        const int holder = occupy_worker(&server);
        await_metric(&server, "mazed_memory_bytes", 18000000, 32 * MIB);
        struct buffer rest =
            repeated(framings[i][0], "...............................\n", 500000, framings[i][1]);
        const int peer = raw_open(&server, "POST /solve?format=text HTTP/1.1\r\nHost: test\r\n");
        const struct slice unsent = send_while_taken(peer, buffer_slice(&rest));
        expect_service(&server);
        close(holder);
        MUST(raw_send(peer, unsent));
        expect_reply(raw_reply(peer), 200, "500029\n");
        close(peer);
        buffer_release(&rest);
        server_stop(&server);
    }
}

TEST(requests_that_fit_one_by_one_are_all_answered)
{
    struct server server = server_start("--workers=2 --max-memory=24M");
    struct buffer row = repeated("", ".", 700, "\n");
    struct buffer body = repeated("", buffer_string(&row), 700, "");
    int peers[16];
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        peers[i] = raw_post(&server, "/diffuse?format=png&diagonal=always", buffer_slice(&body),
                            body.size);
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        expect_reply(raw_reply(peers[i]), 200, "PNG");
        close(peers[i]);
    }
    buffer_release(&body);
    buffer_release(&row);
    server_stop(&server);
}

TEST(what_could_never_fit_is_too_large)
{
    struct server server = server_start("--max-memory=4M");
    expect_reply(post(&server, "/solve", repeated("", "..\n", 2000000, "")), 413, "--max-memory");
    expect_reply(SEND(&server, HUGE_REPLY_TARGET), 413, "--max-memory");

    /* cJSON takes 40 times this body, and would call running out a syntax error. */
    expect_reply(post(&server, "/solve", repeated("[[", "0,", 200000, "0]]")), 413, "too_large");
    expect_service(&server);
    server_stop(&server);
}

TEST(each_limit_on_size_is_told)
{
    struct server server = server_start("");
    expect_reply(post(&server, "/batch", repeated("[", "{},", 10000, "{}]")), 413,
                 "\"limit\":10000");
    expect_reply(post(&server, "/diffuse?time=1", repeated("", "2 3\n", 1000001, "")), 413,
                 "\"limit\":1000000");
    expect_reply(post(&server, "/diffuse?time=1&format=svg", repeated("", "2 3\n", 10001, "")), 413,
                 "\"limit\":10000");
    expect_reply(post(&server, "/diffuse?distances", repeated("S", ".", MIB, "\n")), 413,
                 "\"limit\":1048576");
    expect_reply(post(&server, "/solve", repeated("", ".", 1000000, "\n")), 200,
                 "[0,999999,999999]]");
    const struct reply reply = post(&server, "/solve", repeated("", ".", 1000001, "\n"));
    expect_reply(reply, 200, "\"moves\":\"R1000000\",\"problem\"");
    assert_string_equal(reply_header(reply, "Mazed-Warnings"), "path_omitted");
    server_stop(&server);
}

TEST(without_descriptors_clients_wait_their_turn)
{
    struct server server = server_start("");
    const rlim_t limit = (rlim_t)server_descriptors(&server) + 4;
    MUST(prlimit(server.pid, RLIMIT_NOFILE, &(struct rlimit){limit, limit}, NULL) == 0);
    int peers[20];
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        peers[i] = raw_post(&server, "/solve?format=text", slice_of("S.E"), 3);
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        expect_reply(raw_reply(peers[i]), 200, "2\n");
        close(peers[i]);
    }
    await_metric(&server, "mazed_connections", 1, 1);
    server_stop(&server);
}

TEST(connections_past_the_limit_are_told)
{
    struct server server = server_start("--max-memory=8M");
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    int peers[1025] = {0};
    const size_t count = MIN(COUNT_OF(peers), files.rlim_max - 15);
    for (size_t i = 0; i < count; i++)
        peers[i] = raw_open(&server, "");
    expect_reply(raw_reply(peers[count - 1]), 503, "overloaded");
    expect_reply(SEND(&server, "/readyz"), 503, "overloaded");
    expect_reply(SEND(&server, "/livez"), 200, "ok");
    for (size_t i = 0; i < count; i++)
        close(peers[i]);
    server_stop(&server);
}

TEST(each_malloc_of_the_server_may_fail)
{
    int disturbed = 0;
    for (long status = 0; status != 200; disturbed++) {
        char setting[32];
        snprintf(setting, sizeof setting, "FAIL_ALLOCATION=%d", disturbed + 1);
        struct server server = server_start_variant("-scarce", setting);
        const struct reply reply = SEND(&server, "/solve?k=1", .body = slice_of("S....\n....E\n"));
        status = reply.status;
        if (status)
            expect_reply(reply, status == 200 ? 200 : 503, status == 200 ? "\"7\"" : "overloaded");
        if (status != 200)
            expect_service(&server);
        server_stop(&server);
    }
    MUST(disturbed > 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_queue_sheds_work_but_probes_answer),
        cmocka_unit_test(a_long_batch_gives_way_on_one_worker),
        cmocka_unit_test(deadlines_end_running_and_waiting_work),
        cmocka_unit_test(a_late_batch_keeps_its_finished_results),
        cmocka_unit_test(a_batch_that_outgrows_the_budget_keeps_its_finished_results),
        cmocka_unit_test(a_long_query_is_charged_to_its_request),
        cmocka_unit_test(a_half_closed_client_is_told_why_it_is_late),
        cmocka_unit_test(memory_is_charged_as_bytes_arrive),
        cmocka_unit_test(an_upload_waits_for_memory_that_running_work_holds),
        cmocka_unit_test(requests_that_fit_one_by_one_are_all_answered),
        cmocka_unit_test(what_could_never_fit_is_too_large),
        cmocka_unit_test(each_limit_on_size_is_told),
        cmocka_unit_test(without_descriptors_clients_wait_their_turn),
        cmocka_unit_test(connections_past_the_limit_are_told),
        cmocka_unit_test(each_malloc_of_the_server_may_fail),
    };
    return RUN_TESTS(tests);
}
