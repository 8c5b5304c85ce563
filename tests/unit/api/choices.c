/* Every choice works when it is sent back, through every channel, and gives what it claimed. */
#include "base/number.h"
#include "support/expect.h"
#include "support/fixture.h"
#include "support/shapes.h"
#include "wire/json_write.h"

enum way { AS_QUERY, AS_FLAGS, AS_JSON, AS_FORM, AS_UPLOAD, AS_ITEM, AS_SHARED_MAZE, WAY_COUNT };

enum { WALL, FLOOR, START, GOAL, STRAY, PART_COUNT };

#define PICK(random, array) (array)[random_between(random, 0, (int32_t)COUNT_OF(array) - 1)]

static struct budget budget;

/* The members of the object that the reply had for a choice's options, or NULL for none. */
static void add_members(const struct json *options, struct buffer *out)
{
    for (const struct json *member = options ? json_first(options) : NULL; member;
         member = json_next(member)) {
        if (json_is_true(member))
            json_put_boolean(out, json_name(member).data, true);
        else
            json_put_slice(out, json_name(member).data, json_string(member));
    }
}

static void add_field(enum way way, struct slice name, struct slice value, struct buffer *out)
{
    if (way == AS_UPLOAD) {
        buffer_format(out, "--cut\r\nContent-Disposition: form-data; name=%s\r\n\r\n%.*s\r\n",
                      name.data, (int)value.size, value.data);
        return;
    }
    buffer_format(out, "%s%s=", out->size ? "&" : "", name.data);
    add_percent_encoded(out, value);
}

static void write_json(enum way way, struct slice file, const struct json *options,
                       struct buffer *body)
{
    json_put_open(body, NULL, '{');
    if (way != AS_ITEM)
        json_put_slice(body, "text", file);
    if (way != AS_ITEM)
        add_members(options, body);
    if (way != AS_JSON) {
        json_put_open(body, "items", '[');
        json_put_open(body, NULL, '{');
        if (way == AS_ITEM) {
            json_put_slice(body, "text", file);
            add_members(options, body);
        }
        buffer_add_text(body, "}]");
    }
    json_put_close(body, '}');
}

static const struct json *member_of(const struct json *object, const char *name)
{
    for (const struct json *member = object ? json_first(object) : NULL; member;
         member = json_next(member))
        if (slice_is_nocase(json_name(member), name))
            return member;
    return NULL;
}

/* The result or the error, as JSON in the context. */
static const struct json *send_file(struct context *context, enum way way, struct slice file,
                                    const struct json *options)
{
    static const char *const types[WAY_COUNT] = {[AS_FORM] = "application/x-www-form-urlencoded",
                                                 [AS_UPLOAD] = "multipart/form-data; boundary=cut"};
    struct request request;
    struct buffer query = new_buffer();
    prepare_question(&request, &budget, &(struct question){.content_type = types[way]});
    struct buffer *body = &request.body;
    if (way <= AS_FLAGS)
        buffer_add(body, file);
    else if (types[way])
        add_field(way, slice_of("text"), file, body);
    else
        write_json(way, file, options, body);
    for (const struct json *member = options ? json_first(options) : NULL; member;
         member = json_next(member)) {
        const struct field field = {.name = json_name(member),
                                    .value = json_is_true(member) ? slice_of("true")
                                                                  : json_string(member)};
        if (way == AS_FLAGS)
            MUST(fields_add(&request.context, &request.flags, field));
        else if (way == AS_QUERY || types[way])
            add_field(way, field.name, field.value, way == AS_QUERY ? &query : body);
    }
    buffer_add_text(body, way == AS_UPLOAD ? "--cut--\r\n" : "");
    request.query = buffer_slice(&query);
    request_begin(&request, way >= AS_ITEM ? &batch_operation : &solve_operation, clock_now());
    request_run(&request);

    if (request.context.report.error.code)
        json_put_error(&request.reply, NULL, &request.context.report);
    const struct json *reply = NULL;
    MUST(json_parse(context, buffer_slice(&request.reply), 0, NULL, &reply));
    request_release(&request);
    buffer_release(&query);
    if (!member_of(reply, "results"))
        return reply;
    const struct json *item = json_first(member_of(reply, "results"));
    return member_of(item, member_of(item, "error") ? "error" : "solve");
}

static struct slice answer_of(const struct json *reply)
{
    return member_of(reply, "answer") ? json_string(member_of(reply, "answer")) : slice_of("none");
}

static const struct json *choices_of(const struct json *reply)
{
    const struct json *warnings = member_of(reply, "warnings");
    for (const struct json *warning = warnings ? json_first(warnings) : NULL; warning;
         warning = json_next(warning))
        if (member_of(warning, "choices"))
            return member_of(warning, "choices");
    return member_of(reply, "choices");
}

/* Returns how many there were. */
static size_t follow_choices(struct context *context, enum way way, struct buffer *file,
                             const struct json *reply)
{
    const struct json *choices = choices_of(reply);
    for (const struct json *choice = choices ? json_first(choices) : NULL; choice;
         choice = json_next(choice)) {
        const struct json *again =
            send_file(context, way, buffer_slice(file), member_of(choice, "options"));
        EXPECT(slice_equal(answer_of(again), answer_of(choice)), "way %d: %s, not %s, for\n%s", way,
               answer_of(again).data, answer_of(choice).data, buffer_string(file));
    }
    if (member_of(reply, "suggestion"))
        MUST(slice_equal(answer_of(json_first(choices)),
                         answer_of(send_file(context, way, buffer_slice(file),
                                             member_of(reply, "suggestion")))));
    return choices ? json_count(choices) : 0;
}

static void pick_symbols(struct random *random, const char *const *pool, int32_t count,
                         const char *symbols[PART_COUNT])
{
    for (int part = 0; part < PART_COUNT;) {
        symbols[part] = pool[random_between(random, 0, count - 1)];
        int same = 0;
        while (symbols[same] != symbols[part])
            same++;
        part += same == part;
    }
}

static struct buffer random_file(struct random *random)
{
    static const char *const pool[] = {"0", "1",  "*", " ",  "#", ".", "S",  "E", "2", "3",
                                       "X", "+",  "B", "o",  "%", "&", "=",  "-", "|", ",",
                                       ";", "\"", "'", "\\", "■", "□", "17", "-1"};
    static const char *const gaps[] = {"", "", "", " ", ","};
    const char *symbols[PART_COUNT];
    pick_symbols(random, pool, random_chance(random, 50) ? COUNT_OF(pool) : 8, symbols);
    const char *const gap = PICK(random, gaps);
    const int32_t rows = random_between(random, 2, 7);
    const int32_t cols = random_between(random, 2, 7);
    int32_t places[PART_COUNT];
    for (int part = START; part < PART_COUNT; part++)
        places[part] = random_between(random, 0, rows * cols * (part == STRAY ? 8 : 3) / 2);

    struct buffer file = new_buffer();
    if (random_chance(random, 15))
        buffer_format(&file, "%d %d 1\n", rows, cols);
    for (int32_t at = 0; at < rows * cols; at++) {
        int part = random_chance(random, 30) ? WALL : FLOOR;
        for (int mark = START; mark < PART_COUNT; mark++)
            part = places[mark] == at ? mark : part;
        buffer_format(&file, "%s%s", symbols[part], (at + 1) % cols ? gap : "\n");
    }
    return file;
}

TEST(any_file_in_any_symbols)
{
    size_t followed = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        struct context *context = fresh_context();
        struct buffer file = random_file(&(struct random){seed});
        const enum way way = (enum way)(seed % WAY_COUNT);
        followed +=
            follow_choices(context, way, &file, send_file(context, way, buffer_slice(&file), NULL));
        buffer_release(&file);
    }
    MUST(followed > 3000);
}

static void write_labyrinth(const struct grid *grid, const char *const symbols[PART_COUNT],
                            struct buffer *file)
{
    const struct box inside = grid_box(grid);
    for (struct cell at = {-1, -1}; at.row <= grid->rows; at.row++) {
        for (at.col = -1; at.col <= grid->cols; at.col++) {
            const int part = cell_equal(at, inside.first)  ? START
                             : cell_equal(at, inside.last) ? GOAL
                                                           : grid_is_floor(grid, at);
            buffer_add_text(file, symbols[part]);
        }
        buffer_add_char(file, '\n');
    }
}

TEST(a_walled_labyrinth_is_suggested_rightly)
{
    static const char *const pool[] = {"%", "&", "=", "W", "O", "o", "m",  "~", "_",
                                       ":", "0", "2", "7", "▒", "░", "\"", ",", ";"};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct random random = {seed};
        struct context *context = fresh_context();
        const int32_t rows = 2 * random_between(&random, 2, 6) + 1;
        struct canvas canvas =
            canvas_new(context, &random, rows, 2 * random_between(&random, 2, 6) + 1);
        canvas_labyrinth(&canvas, 1);
        const char *symbols[PART_COUNT];
        pick_symbols(&random, pool, COUNT_OF(pool) - 3, symbols);
        symbols[WALL] = seed % 4 ? symbols[WALL] : pool[COUNT_OF(pool) - 1 - seed % 3];

        struct buffer plain = new_buffer();
        struct buffer file = new_buffer();
        write_labyrinth(&canvas.grid, (const char *const[PART_COUNT]){"#", ".", "S", "E"}, &plain);
        write_labyrinth(&canvas.grid, symbols, &file);
        const enum way way = (enum way)(seed % WAY_COUNT);
        const struct json *suggestion =
            member_of(send_file(context, way, buffer_slice(&file), NULL), "suggestion");
        EXPECT(suggestion &&
                   slice_equal(answer_of(send_file(context, way, buffer_slice(&file), suggestion)),
                               answer_of(send_file(context, way, buffer_slice(&plain), NULL))),
               "way %d\n%s", way, buffer_string(&file));
        buffer_release(&plain);
        buffer_release(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_file_in_any_symbols),
        cmocka_unit_test(a_walled_labyrinth_is_suggested_rightly),
    };
    budget_init(&budget, 64 * MIB);
    return RUN_TESTS(tests);
}
