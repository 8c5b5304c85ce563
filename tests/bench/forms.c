/* forms: times one maze in each form that it can be sent in, as whole requests in this process. */
#include <stdio.h>

#include "support/expect.h"
#include "support/fixture.h"
#include "support/shapes.h"

#define COSTS "weighted&goal=0,1&"

/* A form without a wall has costs from 1 to 999. */
static const struct form {
    const char *name;
    const char *query;
    const char *head;
    const char *wall;
    const char *floor;
    const char *gap;
    const char *row_gap;
    const char *tail;
} forms[] = {
    {"clean text", "", "", "#", ".", "", "\n", "\n"},
    {"text under a title", "", "Level 1\n", "#", ".", "", "\n", "\n"},
    {"symbols with spaces", "", "", "#", ".", " ", "\n", "\n"},
    {"CSV", "", "", "1", "0", ",", "\r\n", "\r\n"},
    {"wide symbols", "wall=■&", "", "■", "□", "", "\n", "\n"},
    {"text in JSON", "", "{\"text\": \"", "#", ".", "", "\\n", "\"}"},
    {"rows in JSON", "", "{\"maze\": [\"", "#", ".", "", "\", \"", "\"]}"},
    {"a matrix in JSON", "", "{\"maze\": [[", "1", "0", ", ", "], [", "]]}"},
    {"the same without spaces", "", "{\"maze\":[[", "1", "0", ",", "],[", "]]}"},
    {"true and false in JSON", "", "{\"maze\": [[", "true", "false", ", ", "], [", "]]}"},
    {"costs as CSV", COSTS, "", NULL, NULL, ",", "\n", "\n"},
    {"costs in JSON", COSTS, "{\"maze\": [[", NULL, NULL, ", ", "], [", "]]}"},
};

static struct buffer write_maze(const struct form *form, int32_t side)
{
    struct random random = {1};
    struct canvas canvas = canvas_new(fresh_context(), &random, side, side);
    canvas_sprinkle(&canvas, 100, false);
    struct buffer body = new_buffer();
    for (struct cell cell = {0}; cell.row < side; cell.row++) {
        buffer_add_text(&body, cell.row ? form->row_gap : form->head);
        for (cell.col = 0; cell.col < side; cell.col++) {
            const bool is_floor = cell.row == cell.col || grid_is_floor(&canvas.grid, cell);
            buffer_add_text(&body, cell.col ? form->gap : "");
            if (form->wall)
                buffer_add_text(&body, is_floor ? form->floor : form->wall);
            else
                buffer_format(&body, "%d", random_between(&random, 1, 999));
        }
    }
    buffer_add_text(&body, form->tail);
    return body;
}

/* Prints the least of ten runs. */
static void time_form(const struct form *form, int32_t side)
{
    char query[100];
    snprintf(query, sizeof query, "%spath=none", form->query);
    struct buffer body = write_maze(form, side);
    int64_t least = NEVER;
    for (int run = 0; run < 10; run++) {
        struct request request;
        ask(&request, fresh_context()->arena.account->budget,
            &(struct question){&solve_operation, query, NULL, buffer_slice(&body)});
        MUST(!request.context.report.error.code);
        least = MIN(least, request.run.stage_began - request.run.began);
        request_release(&request);
    }
    printf(" %9.2f %9.2f", (double)least / MILLISECOND, (double)least / (double)body.size);
    buffer_release(&body);
}

int main(void)
{
    printf("\n%-24s %9s %9s %9s %9s\n", "", "300, ms", "ns a byte", "3000, ms", "ns a byte");
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        printf("%-24s", forms[i].name);
        time_form(&forms[i], 300);
        time_form(&forms[i], 3000);
        printf("\n");
    }
    return 0;
}
