/* Sends the cases in tests/cases to the real server. The README there gives their format. */
#include <cJSON.h>
#include <glob.h>
#include <stdlib.h>

#include "support/expect.h"
#include "support/fixture.h"
#include "support/http_client.h"

static struct server server;

static const char *string_of(struct context *context, struct slice text)
{
    char *copy = arena_take_zeroed(&context->arena, text.size + 1, 1);
    MUST(copy);
    return text.data ? memcpy(copy, text.data, text.size) : copy;
}

/* An object may have more members than its pattern. */
static bool matches(const cJSON *pattern, const cJSON *value) /* NOLINT(misc-no-recursion) */
{
    if (!value || pattern->type != value->type)
        return false;
    if (!cJSON_IsObject(pattern) && !cJSON_IsArray(pattern))
        return cJSON_Compare(pattern, value, true);
    if (cJSON_IsArray(pattern) && cJSON_GetArraySize(pattern) != cJSON_GetArraySize(value))
        return false;
    int index = 0;
    for (const cJSON *part = pattern->child; part; part = part->next, index++)
        if (!matches(part, part->string ? cJSON_GetObjectItemCaseSensitive(value, part->string)
                                        : cJSON_GetArrayItem(value, index)))
            return false;
    return true;
}

static void expect_result(struct reply reply, struct slice wanted)
{
    int64_t status = 0;
    MUST(slice_take_digits(&wanted, &status));
    expect_reply(reply, status, "");
    MUST(reply_header(reply, "X-Request-Id")[0]);
    if (status >= 400)
        assert_string_equal(reply_header(reply, "Content-Type"), "application/problem+json");
    if (!wanted.size)
        return;
    cJSON *pattern = cJSON_ParseWithLength(wanted.data, wanted.size);
    cJSON *value = cJSON_Parse(reply.body);
    const bool matched = pattern && matches(pattern, value);
    cJSON_Delete(pattern);
    cJSON_Delete(value);
    EXPECT(matched, "wanted%.*s, got %.900s", (int)wanted.size, wanted.data, reply.body);
}

static void add_to_body(char mark, const char *text, struct buffer *body)
{
    if (mark == '|') {
        buffer_format(body, "%s\n", text);
    } else if (mark == '<') {
        struct buffer file = read_file(source_path(text));
        buffer_add(body, buffer_slice(&file));
        buffer_release(&file);
    } else {
        char byte[3] = {0};
        for (; *text; text += *text == '%' ? 3 : 1)
            buffer_add_char(
                body, (char)(*text == '%' ? strtol(memcpy(byte, text + 1, 2), NULL, 16) : *text));
    }
}

/* Consumes the lines up to the one with the status. */
static struct reply send_case(struct context *context, struct slice *lines)
{
    struct slice target = slice_cut(lines, '\n');
    struct http_request request = {.method = string_of(context, slice_cut(&target, ' '))};
    request.target = string_of(context, target);
    struct buffer body = new_buffer();
    for (size_t headers = 0; lines->size && lines->data[0] != '=';) {
        const struct slice line = slice_cut(lines, '\n');
        const char *text = string_of(context, slice_skip(line, 2));
        if (line.data[0] == '>')
            request.headers[headers++] = text;
        else
            add_to_body(line.data[0], text, &body);
    }
    if (request.method[0] == 'P')
        request.body = buffer_slice(&body);
    const struct reply reply = send_request(&server, &request);
    buffer_release(&body);
    return reply;
}

static void run_case(void **state)
{
    struct context *context = fresh_context();
    struct slice lines = slice_of(*state);
    const struct reply reply = send_case(context, &lines);
    expect_result(reply, slice_skip(slice_cut(&lines, '\n'), 2));
    const char *warnings = "";
    while (lines.size) {
        const struct slice line = slice_cut(&lines, '\n');
        const char *text = string_of(context, slice_skip(line, 2));
        if (line.data[0] == '!')
            warnings = text;
        else
            EXPECT(strstr(line.data[0] == '>' ? reply.head : reply.body, text),
                   "no %s in\n%s%.2000s", text, reply.head, reply.body);
    }
    assert_string_equal(reply_header(reply, "Mazed-Warnings"), warnings);
}

TEST(the_server_starts)
{
    server = server_start("");
}

TEST(the_server_has_kept_nothing)
{
    await_metric(&server, "mazed_memory_bytes", 0, 0);
    server_stop(&server);
}

int main(void)
{
    static struct CMUnitTest tests[1000] = {cmocka_unit_test(the_server_starts)};
    static struct context context;
    size_t count = 1;
    context_init(&context, new_buffer().account);

    glob_t files;
    MUST(glob(source_path("tests/cases/*.cases"), 0, NULL, &files) == 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct buffer file = read_file(files.gl_pathv[i]);
        for (struct slice rest = buffer_slice(&file); rest.size; count++) {
            struct slice lines = slice_head(rest, slice_find(rest, slice_of("\n\n")));
            rest = slice_skip(rest, lines.size + 2);
            MUST(slice_starts(lines, "# ") && count + 1 < COUNT_OF(tests));
            tests[count].name = string_of(&context, slice_skip(slice_cut(&lines, '\n'), 2));
            tests[count].test_func = run_case;
            tests[count].initial_state = (void *)string_of(&context, lines);
        }
        buffer_release(&file);
    }
    globfree(&files);
    tests[count++] = (struct CMUnitTest)cmocka_unit_test(the_server_has_kept_nothing);
    cmocka_set_message_output(CM_OUTPUT_TAP);
    return _cmocka_run_group_tests("cases", tests, count, NULL, NULL) != 0;
}
