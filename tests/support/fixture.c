#include "support/fixture.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "support/expect.h"

static struct account *shared_account(void)
{
    static struct budget budget;
    static struct account account;
    if (!account.budget) {
        budget_init(&budget, 2 * GIB);
        account.budget = &budget;
    }
    return &account;
}

struct context *fresh_context(void)
{
    static struct context context;
    context_release(&context);
    context_init(&context, shared_account());
    return &context;
}

struct buffer new_buffer(void)
{
    return (struct buffer){.account = shared_account()};
}

struct buffer read_file(const char *path)
{
    struct buffer content = new_buffer();
    FILE *file = fopen(path, "rbe");
    EXPECT(file, "cannot read %s", path);
    char chunk[BUFSIZ];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file));)
        buffer_add(&content, (struct slice){chunk, size});
    fclose(file);
    return content;
}

const char *source_path(const char *relative)
{
    static char path[PATH_MAX];
    const char *top = getenv("srcdir");
    snprintf(path, sizeof path, "%s/%s", top ? top : ".", relative);
    return path;
}

bool utf8_valid(struct slice text)
{
    while (text.size)
        if (utf8_take(&text) == UTF8_BROKEN)
            return false;
    return true;
}

void add_rows(struct buffer *out, const struct grid *grid, const char *line_end)
{
    for (struct cell cell = {0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            buffer_add_char(out, grid_is_floor(grid, cell) ? '+' : '*');
        buffer_add_text(out, line_end);
    }
}

void add_percent_encoded(struct buffer *out, struct slice bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        buffer_format(out, "%%%02X", (uint8_t)bytes.data[i]);
}

void prepare_question(struct request *request, struct budget *budget,
                      const struct question *question)
{
    request_init(request, budget);
    request->has_body = question->body.size > 0;
    request->query = slice_of(question->query);
    request->content_type = slice_of(question->content_type);
    buffer_add(&request->body, question->body);
}

void ask(struct request *request, struct budget *budget, const struct question *question)
{
    prepare_question(request, budget, question);
    if (request->body.failed) {
        request_fail(request);
        return;
    }
    request_begin(request, question->operation, clock_now());
    request_run(request);
}
