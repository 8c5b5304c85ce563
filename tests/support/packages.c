#include "support/packages.h"

#include <stdio.h>
#include <zip.h>

#include "support/expect.h"
#include "support/program.h"

struct slice reply_to(struct context *context, const struct operation *operation, const char *query,
                      struct slice body)
{
    struct request request;
    ask(&request, context->arena.account->budget, &(struct question){operation, query, NULL, body});
    EXPECT(!request.context.report.error.code, "%s: %s", query,
           request.context.report.error.detail);
    char *const bytes = arena_take_zeroed(&context->arena, request.reply.size + 1, 1);
    MUST(bytes);
    const struct slice reply = {
        memcpy(bytes, buffer_slice(&request.reply).data, request.reply.size), request.reply.size};
    request_release(&request);
    return reply;
}

struct slice unzipped(struct context *context, struct slice archive, const char *format, ...)
{
    char name[100];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);

    zip_t *zip = zip_open_from_source(zip_source_buffer_create(archive.data, archive.size, 0, NULL),
                                      ZIP_RDONLY, NULL);
    zip_stat_t status;
    struct slice content = {0};
    MUST(zip);
    if (zip_stat(zip, name, 0, &status) == 0) {
        char *const bytes = arena_take_zeroed(&context->arena, status.size + 1, 1);
        zip_file_t *file = zip_fopen(zip, name, 0);
        MUST(bytes && file && zip_fread(file, bytes, status.size) == (zip_int64_t)status.size);
        zip_fclose(file);
        content = (struct slice){bytes, status.size};
    }
    zip_discard(zip);
    return content;
}

static struct slice ruling_of_check(struct context *context, const char *options,
                                    struct slice input, struct slice output)
{
    struct buffer query = new_buffer();
    buffer_format(&query, "%s&hide_answer=true&output=", options);
    add_percent_encoded(&query, output);
    const struct slice ruling = reply_to(context, &check_operation, buffer_string(&query), input);
    buffer_release(&query);
    return ruling;
}

static int status_in(struct slice ruling)
{
    if (slice_starts(ruling, "{\"verdict\":\"accepted"))
        return 0;
    return slice_starts(ruling, "{\"verdict\":\"wrong_answer") ? 1 : 2;
}

int verdict_of_check(struct context *context, const char *options, struct slice input,
                     struct slice output)
{
    return status_in(ruling_of_check(context, options, input, output));
}

int expect_as_check(struct context *context, const char *checker, const char *options,
                    struct slice input, struct slice output)
{
    static const char *const prefixes[] = {"ok ", "wrong answer ", "wrong output format "};
    const struct slice ruling = ruling_of_check(context, options, input, output);
    const int verdict = status_in(ruling);
    const struct exit exit = run_program(checker, input, output, (struct slice){0});
    const struct slice reason =
        slice_trim(slice_skip(slice_of(exit.said), strlen(prefixes[verdict])));
    EXPECT(exit.status == verdict && slice_starts(slice_of(exit.said), prefixes[verdict]) &&
               reason.size > 8 && slice_find(ruling, reason) != NOWHERE,
           "%.*s\n%.*s\n%s%s", (int)input.size, input.data, (int)output.size, output.data,
           exit.said, ruling.data);
    return verdict;
}
