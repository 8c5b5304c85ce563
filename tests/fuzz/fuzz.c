#include "fuzz/fuzz.h"

#include "base/cpu.h"
#include "base/number.h"
#include "support/expect.h"
#include "wire/json_read.h"
#include "wire/json_sniff.h"
#include "wire/json_write.h"

static void check_json(struct slice text)
{
    const struct json *root = NULL;
    EXPECT(utf8_valid(text) && json_parse(fresh_context(), text, 0, NULL, &root), "not JSON: %.*s",
           (int)text.size, text.data);
}

void fuzz_request(struct question question)
{
    struct budget budget;
    struct request request;
    budget_init(&budget, 64 * MIB);
    ask(&request, &budget, &question);
    const struct error *error = &request.context.report.error;
    MUST(error->code != ERROR_INTERNAL && request.context.report.warning_count < MAX_WARNINGS);
    if (error->code) {
        struct buffer text = buffer_over((char[MAX_ERROR_TEXT]){0}, MAX_ERROR_TEXT);
        json_put_error(&text, NULL, &request.context.report);
        check_json(buffer_slice(&text));
    } else if (request.run.format == FORMAT_JSON) {
        check_json(buffer_slice(&request.reply));
    } else if (request.run.format != FORMAT_PNG) {
        MUST(utf8_valid(buffer_slice(&request.reply)));
    }
    request_release(&request);
    budget_destroy(&budget);
}

/* An error's code and place, or a reply without its timings. */
static struct buffer outcome_of(const struct question *question)
{
    struct budget budget;
    struct request request;
    budget_init(&budget, 64 * MIB);
    ask(&request, &budget, question);
    const struct error *error = &request.context.report.error;
    struct buffer outcome = new_buffer();
    buffer_format(&outcome, "%d at %lld:%lld ", error->code, (long long)error->place.line,
                  (long long)error->place.column);
    struct slice reply = error->code ? slice_of("") : buffer_slice(&request.reply);

    /* Without shortcuts, cJSON parses a member's rows, and does not tell where they stood. */
    const size_t spans = slice_find(reply, slice_of("\"separator\":"));
    if (spans != NOWHERE && json_sniff_object(question->body)) {
        buffer_add(&outcome, slice_head(reply, spans));
        reply = slice_skip(reply, slice_find(reply, slice_of("\"colours\":")));
    }
    const size_t timings = slice_find(reply, slice_of("\"timings"));
    buffer_add(&outcome, slice_head(reply, timings));
    reply = slice_skip(reply, timings);
    slice_cut(&reply, '}');
    buffer_add(&outcome, reply);
    request_release(&request);
    budget_destroy(&budget);
    return outcome;
}

int fuzz_shortcuts(struct slice file)
{
    const struct question questions[] = {
        {&diffuse_operation, "sources=0,1&distances&echo", NULL, file},
        {&diffuse_operation, "wall=1,-1,37,%23,█&sources=0,1&distances&echo", NULL, file},
        {&solve_operation, "weighted&start=0,1&closest&echo", NULL, file},
        {&diffuse_operation, "weighted&sources=0,0;0,2&distances", NULL, file},
    };
    int answers = 0;
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        cpu_allow_shortcuts(false);
        struct buffer wanted = outcome_of(&questions[i]);
        cpu_allow_shortcuts(true);
        for (int has_avx2 = 0; has_avx2 <= 1; has_avx2++) {
            cpu_allow_avx2(has_avx2);
            struct buffer got = outcome_of(&questions[i]);
            EXPECT(slice_equal(buffer_slice(&got), buffer_slice(&wanted)),
                   "%s: %.200s, not %.200s, for %.*s", questions[i].query, buffer_string(&got),
                   buffer_string(&wanted), (int)file.size, file.data);
            buffer_release(&got);
        }
        answers += wanted.data[0] == '0';
        buffer_release(&wanted);
    }
    return answers;
}
