#include "fuzz/fuzz.h"

#include "base/number.h"
#include "support/expect.h"
#include "wire/json_read.h"
#include "wire/json_write.h"

static void check_json(struct slice text)
{
    const struct json *root = NULL;
    EXPECT(utf8_valid(text) && json_parse(fresh_work(), text, 0, &root), "not JSON: %.*s",
           (int)text.size, text.data);
}

void fuzz_call(struct question question)
{
    struct budget budget;
    struct call call;
    budget_init(&budget, 64 * MIB);
    ask(&call, &budget, &question);
    const struct error *error = &call.work.report.error;
    MUST(error->code != ERROR_INTERNAL && call.work.report.warning_count < MAX_WARNINGS);
    if (error->code) {
        struct buffer text = buffer_over((char[PROBLEM_TEXT_MAX]){0}, PROBLEM_TEXT_MAX);
        put_problem(&text, NULL, error);
        check_json(buffer_slice(&text));
    } else if (call.task.format == FORMAT_JSON) {
        check_json(buffer_slice(&call.reply));
    } else {
        MUST(utf8_valid(buffer_slice(&call.reply)));
    }
    call_release(&call);
    budget_destroy(&budget);
}
