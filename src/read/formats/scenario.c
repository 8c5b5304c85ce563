#include "read/formats/scenario.h"

#include "wire/token.h"

/* The fields that end a line. A bucket and the name of the map, which may hold spaces, come first.
 */
enum field { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, FIELD_COUNT };

enum { MAX_LINE = 4096 };

static struct slice take_last_field(struct slice *line)
{
    *line = (struct slice){line->data,
                           (size_t)(slice_trim(*line).data - line->data) + slice_trim(*line).size};
    const size_t end = line->size;
    while (line->size && !is_space(line->data[line->size - 1]))
        line->size--;
    return (struct slice){line->data + line->size, end - line->size};
}

static bool refuse(struct context *context, struct place place, const char *fault)
{
    return FAIL(&context->report, CAUSE(BAD_SHAPE, .place = place, .option = "scenario"),
                "Line %lld of the scenario %s. A line has a bucket, the map's name, width and "
                "height, x and y of the start and of the goal, and a length.",
                (long long)place.line, fault);
}

static bool read_line(struct context *context, struct slice line, int64_t number,
                      const struct grid *map, struct scenario *scenario)
{
    double fields[FIELD_COUNT];
    struct place places[FIELD_COUNT];
    if (line.size > MAX_LINE)
        return refuse(context, (struct place){number, MAX_LINE}, "is far too long");
    for (int field = LENGTH; field >= 0; field--) {
        struct slice text = take_last_field(&line);
        places[field] = (struct place){number, (int64_t)line.size + 1};
        const struct token token = token_take(&text);
        fields[field] = token.number;
        if (token.kind != TOKEN_NUMBER || text.size ||
            !(token.number >= 0 && token.number < 1e15) ||
            (field != LENGTH && token.number != (double)(int64_t)token.number))
            return refuse(context, places[field], "lacks a number, or has a wrong one");
    }
    if (!slice_trim(line).size)
        return refuse(context, places[WIDTH], "has too few fields");
    if (fields[WIDTH] != map->cols || fields[HEIGHT] != map->rows)
        return FAIL(&context->report,
                    CAUSE(BAD_SHAPE, .place = places[WIDTH], .option = "scenario"),
                    "Line %lld of the scenario is for a map %.0f wide and %.0f high, but this one "
                    "is %d wide and %d high. Send the map that the scenario names.",
                    (long long)number, fields[WIDTH], fields[HEIGHT], map->cols, map->rows);
    for (int field = START_X; field <= GOAL_Y; field++)
        if (fields[field] >= fields[field % 2])
            return refuse(context, places[field], "has a cell outside the map");

    const struct scenario_query query = {{(int32_t)fields[START_Y], (int32_t)fields[START_X]},
                                         {(int32_t)fields[GOAL_Y], (int32_t)fields[GOAL_X]},
                                         fields[LENGTH]};
    return VEC_PUSH(&context->arena, scenario, query);
}

bool scenario_read(struct context *context, struct slice text, const struct grid *map,
                   struct scenario *scenario)
{
    *scenario = (struct scenario){0};
    const char line_end = slice_has(text, '\n') ? '\n' : '\r';
    for (int64_t number = 1; text.size; number++) {
        const struct slice line = slice_cut(&text, line_end);
        if (!context_spend(context, 20 + 5 * line.size))
            return false;
        const struct slice trimmed = slice_trim(line);
        const bool is_version = !scenario->count && slice_starts_nocase(trimmed, "version");
        if (!is_version && trimmed.size && !read_line(context, line, number, map, scenario))
            return false;
    }
    return true;
}
