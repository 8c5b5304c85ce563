#include "render/answer_text.h"

#include "maze/source_layout.h"
#include "render/digits.h"

enum { NUMBER_EFFORT = 20 /* nanoseconds */ };

/* An answer's length follows the maze, and not a number such as k. */
enum { BYTES_FOR_ANY_ANSWER = 1 << 20, BYTES_PER_CELL = 32 };

struct writer {
    struct context *context;
    const struct problem *problem;
    struct summary summary;
    int base;
    struct cell position; /* these two for a line that is repeated */
    uint32_t area;
    bool has_line;
    struct buffer *out;
    size_t began; /* the size of `out` before the answer */
    size_t limit;
};

static bool has_room(const struct writer *writer, size_t size)
{
    return writer->out->size - writer->began + size <= writer->limit ||
           FAIL(&writer->context->report,
                CAUSE(TOO_LARGE, .option = "print", .limit = (int64_t)writer->limit),
                "The answer by this template has more than %zu bytes, which is the most for a maze "
                "of this size. Print less, or take the route from moves in the JSON.",
                writer->limit);
}

static bool goes_on(const struct writer *writer, size_t effort)
{
    return context_spend(writer->context, effort) && !writer->out->failed &&
           !writer->context->report.error.code && has_room(writer, 0);
}

static void write_letters(const struct writer *writer)
{
    struct leg leg;
    for (struct slice legs = writer->summary.route.legs;
         goes_on(writer, 10) && leg_take(&legs, &leg) && has_room(writer, (size_t)leg.count);) {
        if (leg.kind == LEG_TRANSPORT)
            continue;
        char *const to = buffer_reserve(writer->out, (size_t)leg.count);
        if (to && context_fill(writer->context, to, *leg_letters(leg), (size_t)leg.count))
            buffer_commit(writer->out, to + leg.count);
    }
}

static void write_distances(const struct writer *writer)
{
    const struct grid *grid = &writer->problem->ink.maze->grid;
    for (size_t index = 0; index < (size_t)grid_area(grid) && goes_on(writer, NUMBER_EFFORT);
         index++) {
        if (index)
            buffer_add_char(writer->out, index % (size_t)grid->cols ? ' ' : '\n');
        digits_add(writer->out, arrival_at(&writer->problem->inked.arrivals, index));
    }
}

/* A source keeps its own symbol. If the maze has none for a source, it is S. */
static void write_grid(const struct writer *writer)
{
    const struct grid *grid = &writer->problem->ink.maze->grid;
    struct source_layout layout = *writer->problem->ink.maze->source_layout;
    int source = source_layout_find(&layout, GLYPH_START);
    if (source < 0)
        layout.glyphs[source = 'S'] = (struct glyph){.text = "S"};

    uint8_t *const cells = arena_take(&writer->context->scratch, (size_t)grid->cols, 1);
    writer->out->failed |= !cells;
    for (int32_t row = 0; cells && row < grid->rows && goes_on(writer, 10); row++) {
        const size_t first = grid_index(grid, (struct cell){row, 0});
        for (size_t col = 0; context_scans(writer->context, col, (size_t)grid->cols); col++) {
            const uint8_t own = layout.cells[first + col];
            const bool stays = arrival_at(&writer->problem->inked.arrivals, first + col) < 0 ||
                               layout.glyphs[own].kind == GLYPH_START;
            cells[col] = stays ? own : (uint8_t)source;
        }
        buffer_add_text(writer->out, row ? "\n" : "");
        if (!writer->context->is_late)
            source_layout_write_row(writer->context, &layout, cells, grid->cols, writer->out);
    }
}

static void write_field(const struct writer *writer, enum field_name field)
{
    const struct problem *problem = writer->problem;
    switch (field) {
    case FIELD_TIME:
        digits_add(writer->out, writer->summary.time);
        break;
    case FIELD_CELLS:
        buffer_format(writer->out, "%" PRIu64, writer->summary.cells);
        break;
    case FIELD_LETTERS:
        write_letters(writer);
        break;
    case FIELD_ROW:
    case FIELD_COL:
        digits_add(writer->out, writer->base + (field == FIELD_ROW ? writer->position.row
                                                                   : writer->position.col));
        break;
    case FIELD_DISTANCES:
        write_distances(writer);
        break;
    case FIELD_GRID:
        write_grid(writer);
        break;
    case FIELD_REGIONS:
        digits_add(writer->out, (int64_t)problem->ink.sources.count);
        break;
    case FIELD_LARGEST:
        digits_add(writer->out, problem->inked.largest_region);
        break;
    case FIELD_AREA:
        digits_add(writer->out, writer->area);
        break;
    default:
        break;
    }
}

static void write_line(struct writer *writer, const struct template_line *line)
{
    if (writer->has_line)
        buffer_add_char(writer->out, '\n');
    writer->has_line = true;
    for (size_t i = 0; i < line->count && goes_on(writer, NUMBER_EFFORT + line->items[i].text.size);
         i++) {
        buffer_add(writer->out, line->items[i].text);
        write_field(writer, line->items[i].field);
    }
}

static void repeat_for_areas(struct writer *writer, const struct template_line *line)
{
    const struct areas *areas = &writer->problem->inked.areas;
    for (size_t i = 0; i < areas->count && goes_on(writer, 5); i++) {
        writer->area = areas->items[i];
        write_line(writer, line);
    }
}

static void repeat_for_positions(struct writer *writer, const struct template_line *line)
{
    struct leg leg;
    writer->position = writer->summary.route.start;
    write_line(writer, line);
    for (struct slice legs = writer->summary.route.legs;
         goes_on(writer, 5) && leg_take(&legs, &leg);) {
        for (int64_t step = 0; leg.kind != LEG_WAIT && step < leg.count && goes_on(writer, 5);
             step++) {
            writer->position = cell_plus(writer->position, leg_offset(leg));
            write_line(writer, line);
        }
    }
}

static size_t longest_answer(const struct maze *maze)
{
    return BYTES_FOR_ANY_ANSWER + (maze ? BYTES_PER_CELL * (size_t)grid_area(&maze->grid) : 0);
}

void answer_text_prepare(const struct print_form *form, struct problem *problem)
{
    const unsigned fields = form->usual.fields | form->otherwise.fields;
    const bool counts_steps = problem->task == TASK_WALK && fields >> FIELD_CELLS & 1;
    problem_want(problem, fields & ROUTE_FIELDS || counts_steps, fields & TABLE_FIELDS);
    if (problem->task == TASK_INK)
        problem->ink.wants_areas = fields >> FIELD_AREA & 1;
}

bool answer_text_write(struct context *context, const struct print_form *form,
                       const struct problem *problem, struct buffer *out)
{
    const bool is_otherwise = (form->otherwise.count || problem->task == TASK_WALK) &&
                              problem_falls_short(context, problem);
    const struct answer_template *pattern = is_otherwise ? &form->otherwise : &form->usual;
    if (!pattern->count)
        buffer_add_text(out, problem->answer);
    const struct summary summary = problem_summary(problem);
    struct writer writer = {.context = context,
                            .problem = problem,
                            .summary = summary,
                            .base = form->base,
                            .out = out,
                            .began = out->size,
                            .limit = longest_answer(problem_maze(problem))};
    for (size_t i = 0; i < pattern->count; i++) {
        if (!pattern->items[i].is_repeated)
            write_line(&writer, &pattern->items[i]);
        else if (problem->task == TASK_INK)
            repeat_for_areas(&writer, &pattern->items[i]);
        else
            repeat_for_positions(&writer, &pattern->items[i]);
    }
    return goes_on(&writer, 0) && !context->is_late;
}

bool answer_text_make(struct context *context, const struct print_form *form,
                      const struct problem *problem, struct slice *text)
{
    if (!print_form_is_given(form)) {
        *text = slice_of(problem->answer);
        return true;
    }
    struct buffer draft = {.account = context->arena.account};
    const bool made = answer_text_write(context, form, problem, &draft) &&
                      context_keep(context, buffer_slice(&draft), text);
    buffer_release(&draft);
    return made;
}
