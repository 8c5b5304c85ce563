/* rules [SIDE]: times whole requests under the other rules, in this process, in milliseconds. */
#include <stdio.h>

#include "support/expect.h"
#include "support/fixture.h"
#include "support/shapes.h"

enum shape { OPEN, ROCKS, ROOMS, LABYRINTH, SERPENTINE, NO_WAY, SHAPE_COUNT };

/* The rules of judges' problems run on a third of the side, which is a judge's usual size. */
enum { JUDGES_RULES = 12 };

static const struct variant {
    const struct operation *operation;
    const char *options;
} rules[] = {
    {&solve_operation, ""},
    {&diffuse_operation, ""},
    {&solve_operation, "two goals"},
    {&solve_operation, "closest"},
    {&solve_operation, "diagonal=no_corners"},
    {&solve_operation, "diagonal=always"},
    {&solve_operation, "diagonal=always&k=1000"},
    {&diffuse_operation, "diagonal=no_corners"},
    {&solve_operation, "diagonal=no_corners&diagonal_cost=sqrt2"},
    {&solve_operation, "diagonal=always&diagonal_cost=sqrt2"},
    {&solve_operation, "costs=%2B:3"},
    {&solve_operation, "costs=%2B:3&diagonal=always&diagonal_cost=sqrt2"},
    {&solve_operation, "prefer=DLRU"},
    {&solve_operation, "prefer=straight"},
    {&solve_operation, "fire=F"},
    {&solve_operation, "breaks=10"},
    {&solve_operation, "breaks=1000000"},
    {&diffuse_operation, "regions"},
    {&solve_operation, "steps=knight"},
    {&solve_operation, "layers=10"},
    {&solve_operation, "portals=PQR"},
    {&solve_operation, "arrows=^v<>"},
    {&solve_operation, "keys=hijk&doors=HIJK"},
    {&solve_operation, "breaks=3&diagonal=no_corners"},
};

/* Puts each symbol that the option lists on so many cells of floor. */
static void scatter(struct buffer *text, const char *options, const char *option, int count)
{
    const char *const list = strstr(options, option);
    struct random random = {(uint64_t)option[0]};
    for (const char *symbol = list ? list + strlen(option) : ""; *symbol && *symbol != '&';
         symbol++) {
        for (int placed = 0; placed < count;) {
            char *const cell = &text->data[random_between(&random, 0, (int32_t)text->size - 1)];
            placed += *cell == '+';
            *cell = (char)(*cell == '+' ? *symbol : *cell);
        }
    }
}

static struct buffer draw(enum shape shape, int32_t side, const char *options)
{
    struct canvas canvas = canvas_new(fresh_context(), &(struct random){1}, side, side);
    if (shape == ROOMS)
        canvas_rooms(&canvas, 11);
    else if (shape == LABYRINTH)
        canvas_labyrinth(&canvas, 1);
    else if (shape == SERPENTINE)
        canvas_serpentine(&canvas, 1, false);
    else if (shape != OPEN)
        canvas_sprinkle(&canvas, 250, false);
    for (int32_t col = 0; col < side && shape == NO_WAY; col++)
        grid_set(&canvas.grid, (struct cell){side / 2, col}, false);
    for (int32_t i = 0; i < 25; i++) {
        grid_set(&canvas.grid, (struct cell){i / 5, i % 5}, true);
        grid_set(&canvas.grid, (struct cell){side - 1 - i / 5, side - 1 - i % 5}, true);
    }
    struct buffer text = new_buffer();
    add_rows(&text, &canvas.grid, "\n");
    if (strstr(options, "fire"))
        text.data[0] = 'F';
    scatter(&text, options, "portals=", 2);
    scatter(&text, options, "arrows=", side);
    scatter(&text, options, "keys=", 1);
    scatter(&text, options, "doors=", 1);
    return text;
}

/* The least of three runs. */
static double milliseconds(const struct variant *rule, const struct buffer *text, int32_t side)
{
    char query[200];
    if (rule->operation == &diffuse_operation)
        snprintf(query, sizeof query, "%s%s", rule->options,
                 strstr(rule->options, "regions") ? "" : "&sources=2,2");
    else if (strstr(rule->options, "goals"))
        snprintf(query, sizeof query, "goals=%d,%d;%d,%d&path=moves", side - 1, side - 1, side - 2,
                 side - 1);
    else
        snprintf(query, sizeof query, "%s&path=moves%s", rule->options,
                 strstr(rule->options, "fire") ? "&start=2,2" : "");

    int64_t least = NEVER;
    for (int run = 0; run < 3; run++) {
        struct request request;
        ask(&request, fresh_context()->arena.account->budget,
            &(struct question){rule->operation, query, NULL, buffer_slice(text)});
        MUST(!request.context.report.error.code);
        least = MIN(least, request.run.stage_began - request.run.began);
        request_release(&request);
    }
    return (double)least / MILLISECOND;
}

static void print_table(const struct variant *first, const struct variant *end, int32_t side)
{
    printf("\n%4d x %-4d, in ms %41s open  rocks  rooms labyr. serpe. no way\n", side, side, "");
    for (const struct variant *rule = first; rule < end; rule++) {
        printf("%-8s %-49s", rule->operation->name, rule->options);
        for (enum shape shape = OPEN; shape < SHAPE_COUNT; shape++) {
            struct buffer text = draw(shape, side, rule->options);
            printf(" %6.0f", milliseconds(rule, &text, side));
            buffer_release(&text);
        }
        printf("\n");
    }
}

int main(int count, char **arguments)
{
    const int32_t side = count > 1 ? (int32_t)strtol(arguments[1], NULL, 10) : 3000;
    const struct variant *const of_judges = rules + COUNT_OF(rules) - JUDGES_RULES;
    print_table(rules, of_judges, side);
    print_table(of_judges, of_judges + JUDGES_RULES, side / 30 * 10);
    return 0;
}
