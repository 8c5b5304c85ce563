/* Any bytes as a template, with a contestant's output after a NUL. What a template writes, it
 * accepts. */
#include "base/number.h"
#include "fuzz/fuzz.h"
#include "support/expect.h"

static const struct {
    const char *options;
    const char *maze;
    bool is_ink;
} problems[] = {
    {"base=1&print_else=NO", "S...\n.#.#\n##E#\n", false},
    {"sizes=2,1&k=3", "S...\n...#\n##E#\n", false},
    {"goal=0,0&print_else=", "S.\n..\n", false},
    {"diagonal=always&diagonal_cost=1.5&costs=~:2", "S~..\n.#.~\n##.E\n", false},
    {"print_else={cells}", "S.#\n.#.\n", true},
    {"regions&wall=-1", "0,-1\n-1,0\n", true},
};

/* False if it is refused. */
static bool reply_to(const struct operation *operation, struct buffer *query, const char *maze,
                     struct buffer *reply)
{
    struct budget budget;
    struct request request;
    budget_init(&budget, 64 * MIB);
    ask(&request, &budget,
        &(struct question){operation, buffer_string(query), NULL, slice_of(maze)});
    const enum error_code error = request.context.report.error.code;
    MUST(error == ERROR_NONE || error == ERROR_BAD_OPTION);
    buffer_truncate(reply, 0);
    buffer_add(reply, buffer_slice(&request.reply));
    request_release(&request);
    budget_destroy(&budget);
    return error == ERROR_NONE;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice output = {(const char *)data, size};
    const struct slice template = slice_cut(&output, '\0');
    struct buffer query = new_buffer();
    struct buffer reply = new_buffer();
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        buffer_truncate(&query, 0);
        buffer_format(&query, "%s&format=text&print=", problems[i].options);
        add_percent_encoded(&query, template);
        if (!reply_to(problems[i].is_ink ? &diffuse_operation : &solve_operation, &query,
                      problems[i].maze, &reply))
            continue;
        MUST(utf8_valid(buffer_slice(&reply)));

        buffer_format(&query, "&task=%s&output=", problems[i].is_ink ? "diffuse" : "solve");
        const size_t without_output = query.size;
        add_percent_encoded(&query, buffer_slice(&reply));
        if (!reply_to(&check_operation, &query, problems[i].maze, &reply))
            continue;
        MUST(slice_starts(buffer_slice(&reply), "accepted"));

        buffer_truncate(&query, without_output);
        add_percent_encoded(&query, output);
        MUST(reply_to(&check_operation, &query, problems[i].maze, &reply));
    }
    buffer_release(&query);
    buffer_release(&reply);
    return 0;
}
