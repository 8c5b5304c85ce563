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

struct work *fresh_work(void)
{
    static struct work work;
    work_release(&work);
    work_init(&work, shared_account(), NULL);
    return &work;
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

void ask(struct call *call, struct budget *budget, const struct question *question)
{
    call_init(call, budget);
    call->query = slice_of(question->query);
    call->content_type = slice_of(question->content_type);
    buffer_add(&call->body, question->body);
    if (call->body.failed) {
        call_fail(call);
        return;
    }
    call_begin(call, question->operation, clock_now());
    while (!call_step(call, false))
        continue;
}
