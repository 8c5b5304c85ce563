#include <stdio.h>

#include "api/operation.h"
#include "judge/contest_file.h"
#include "judge/testpack.h"
#include "wire/json_write.h"
#include "wire/zip.h"

enum { DEFAULT_COUNT = 20, DEFAULT_SEED = 1 };

struct testpack {
    uint64_t seed;
    int count;
    struct test tests[MAX_TESTS];
};

static bool decode(struct context *context, struct input *input, void *state)
{
    (void)context;
    struct testpack *pack = state;
    pack->count = (int)options_integer(&input->options, OPTION_COUNT, DEFAULT_COUNT);
    pack->seed = (uint64_t)options_integer(&input->options, OPTION_SEED, DEFAULT_SEED);
    return true;
}

static bool run(struct context *context, void *state)
{
    struct testpack *pack = state;
    return testpack_make(context, pack->seed, pack->count, pack->tests);
}

static void put_table(struct buffer *out, const struct testpack *pack)
{
    json_put_open(out, "tests", '[');
    for (int i = 0; i < pack->count; i++) {
        const struct test *test = &pack->tests[i];
        json_put_open(out, NULL, '{');
        json_put_string(out, "name", numeral_of_integer(i + 1).text);
        json_put_integer(out, "n", test->walk.maze->grid.rows);
        json_put_integer(out, "k", test->walk.walker.durations[0]);
        json_put_string(out, "answer", numeral_of_integer(test->answer).text);
        json_put_open(out, "defeats", '[');
        for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
            if (test->defeats >> mistake & 1)
                json_put_string(out, NULL, mistake_table[mistake].code);
        json_put_close(out, ']');
        json_put_close(out, '}');
    }
    json_put_close(out, ']');
}

static bool write_zip(struct context *context, const struct testpack *pack, struct buffer *out)
{
    struct zip_entry files[2 * MAX_TESTS];
    char answers[MAX_TESTS][MAX_INTEGER_TEXT + 2];
    struct zip_entry *file = files;
    for (int i = 0; i < pack->count; i++, file += 2) {
        snprintf(file[0].name, sizeof file->name, "%d.in", i + 1);
        snprintf(file[1].name, sizeof file->name, "%d.out", i + 1);
        snprintf(answers[i], sizeof answers[i], "%lld\n", (long long)pack->tests[i].answer);
        file[1].content = slice_of(answers[i]);
        if (!contest_write(&context->scratch, &pack->tests[i].walk, &file[0].content))
            return false;
    }
    return zip_write(context, files, (size_t)(file - files), out);
}

static bool render(struct context *context, const void *state, enum format format,
                   struct buffer *out)
{
    if (format == FORMAT_ZIP)
        return write_zip(context, state, out);
    put_table(out, state);
    return true;
}

const struct operation pack_operation = {
    .name = "pack",
    .summary = "write a zip of tests on which every known mistake fails",
    .scope = FOR_PACK,
    .formats = 1U << FORMAT_ZIP | 1U << FORMAT_JSON,
    .state_size = sizeof(struct testpack),
    .decode = decode,
    .run = run,
    .render = render,
    .is_reproducible = true,
};
