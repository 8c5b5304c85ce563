#include <stdio.h>

#include "api/operation.h"
#include "judge/contest_file.h"
#include "judge/testpack.h"
#include "wire/json_write.h"
#include "wire/zip.h"

enum { DEFAULT_COUNT = 20, DEFAULT_SEED = 1 };

struct pack {
    uint64_t seed;
    int count;
    struct test tests[MOST_TESTS];
};

static bool decode(struct work *work, struct input *input, void *state)
{
    (void)work;
    struct pack *pack = state;
    pack->count = (int)options_integer(&input->options, OPTION_COUNT, DEFAULT_COUNT);
    pack->seed = (uint64_t)options_integer(&input->options, OPTION_SEED, DEFAULT_SEED);
    return true;
}

static bool run(struct work *work, void *state)
{
    struct pack *pack = state;
    return testset_make(work, pack->seed, pack->count, pack->tests);
}

static void put_table(struct buffer *out, const struct pack *pack)
{
    put_open(out, "tests", '[');
    for (int i = 0; i < pack->count; i++) {
        const struct test *test = &pack->tests[i];
        put_open(out, NULL, '{');
        put_string(out, "name", numeral_of_integer(i + 1).text);
        put_integer(out, "n", test->walk.grid.rows);
        put_integer(out, "k", test->walk.body.durations[0]);
        put_string(out, "answer", numeral_of_integer(test->answer).text);
        put_open(out, "defeats", '[');
        for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++)
            if (test->defeats >> mistake & 1)
                put_string(out, NULL, mistake_table[mistake].code);
        put_close(out, ']');
        put_close(out, '}');
    }
    put_close(out, ']');
}

static bool write_zip(struct work *work, const struct pack *pack, struct buffer *out)
{
    struct archive_file files[2 * MOST_TESTS];
    char answers[MOST_TESTS][INTEGER_TEXT_MAX + 2];
    struct archive_file *file = files;
    for (int i = 0; i < pack->count; i++, file += 2) {
        snprintf(file[0].name, sizeof file->name, "%d.in", i + 1);
        snprintf(file[1].name, sizeof file->name, "%d.out", i + 1);
        snprintf(answers[i], sizeof answers[i], "%lld\n", (long long)pack->tests[i].answer);
        file[1].content = slice_of(answers[i]);
        if (!contest_write(&work->scratch, &pack->tests[i].walk, &file[0].content))
            return false;
    }
    return archive_write(work, files, (size_t)(file - files), out);
}

static bool render(struct work *work, const void *state, enum format format, struct buffer *out)
{
    if (format == FORMAT_ZIP)
        return write_zip(work, state, out);
    put_table(out, state);
    return true;
}

const struct operation pack_operation = {
    .name = "pack",
    .summary = "write a zip of tests on which every known mistake fails",
    .scope = FOR_PACK,
    .formats = 1U << FORMAT_ZIP | 1U << FORMAT_JSON,
    .state_size = sizeof(struct pack),
    .decode = decode,
    .run = run,
    .render = render,
    .is_bare = true,
};
