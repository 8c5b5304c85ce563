#include "fuzz/fuzz.h"

#include "base/number.h"
#include "support/expect.h"
#include "wire/json_read.h"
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
