/*
 * White space in a template stands for any run of it, and a field takes all that it can. How often
 * a line is repeated follows from the number of words, so what comes after it may look just like
 * it.
 */
#include "judge/template_read.h"

#include "judge/words.h"
#include "maze/source_layout.h"

struct coordinates {
    VEC_OF(int32_t);
};

struct reader {
    struct context *context;
    const struct problem *problem;
    int base;
    struct slice rest;
    bool is_after_space; /* or at the start */
    char *legs;          /* room for as many as the output has bytes */
    bool has_no_letters;
    struct coordinates rows;
    struct coordinates cols;
    struct contestant_output *printed;
    bool failed;
};

static bool match_space(struct reader *reader)
{
    reader->is_after_space |= take_spaces(reader->context, &reader->rest);
    return reader->is_after_space || !reader->rest.size;
}

static bool match_text(struct reader *reader, struct slice text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (is_space(text.data[i]) ? !match_space(reader)
                                   : !reader->rest.size || reader->rest.data[0] != text.data[i])
            return false;
        reader->is_after_space = is_space(text.data[i]);
        reader->rest = slice_skip(reader->rest, !reader->is_after_space);
    }
    return context_spend(reader->context, 20 + 2 * text.size);
}

/* It always matches, as an empty route is no word at all. */
static void match_letters(struct reader *reader)
{
    struct leg_writer writer = {.end = reader->legs};
    size_t size = 0;
    for (struct leg leg;
         !reader->has_no_letters && context_scans(reader->context, size, reader->rest.size) &&
         leg_of_letter(reader->rest.data[size], &leg);
         size++)
        leg_writer_add(&writer, leg);
    reader->printed->legs = leg_writer_finish(writer, reader->legs);
    reader->rest = slice_skip(reader->rest, size);
    reader->is_after_space &= size == 0;
}

/* Only its size is matched. */
static bool match_table(struct reader *reader, enum field_name field)
{
    const struct maze *maze = reader->problem->ink.maze;
    const bool has_word_cells =
        field == FIELD_DISTANCES || strpbrk(maze->source_layout->separator, WHITE_SPACE);
    const int64_t count = has_word_cells ? grid_area(&maze->grid) : maze->grid.rows;
    for (int64_t i = 0; i < count; i++) {
        struct slice word;
        if (!take_word(reader->context, &reader->rest, &word) ||
            (field == FIELD_DISTANCES && (!take_whole_number(&word).size || word.size)))
            return false;
    }
    return true;
}

static void note_coordinate(struct reader *reader, struct slice number, struct coordinates *list)
{
    int64_t value = -1;
    slice_to_integer(number, &value);
    const int32_t coordinate =
        value < 0 || value > MAX_CELLS ? -MAX_CELLS : (int32_t)value - reader->base;
    reader->failed |= !VEC_PUSH(&reader->context->scratch, list, coordinate);
}

/* Of a field that stands twice, one is kept. Whoever judges the output compares the others. */
static bool match_field(struct reader *reader, enum field_name field, unsigned *seen)
{
    const bool is_new = !(*seen >> field & 1);
    *seen |= 1U << field;
    if (field == FIELD_LETTERS)
        match_letters(reader);
    if (field == FIELD_LETTERS || field == FIELD_NONE)
        return true;
    reader->is_after_space = false;
    if (TABLE_FIELDS >> field & 1)
        return match_table(reader, field);

    const struct slice number = take_whole_number(&reader->rest);
    if (field == FIELD_TIME)
        reader->printed->number = number;
    else if (field == FIELD_CELLS)
        reader->printed->cells = number;
    else if (POSITION_FIELDS >> field & 1 && is_new)
        note_coordinate(reader, number, field == FIELD_ROW ? &reader->rows : &reader->cols);
    return number.size && !reader->failed;
}

static size_t words_in_line(const struct template_line *line)
{
    size_t count = 0;
    bool is_in_word = false;
    for (size_t i = 0; i < line->count; i++) {
        const struct piece piece = line->items[i];
        for (size_t at = 0; at < piece.text.size + (piece.field != FIELD_NONE); at++) {
            const bool is_word = at == piece.text.size || !is_space(piece.text.data[at]);
            count += is_word && !is_in_word;
            is_in_word = is_word;
        }
    }
    return count;
}

/* 1 if the words fit no count. */
static size_t count_positions(const struct reader *reader, const struct template *template)
{
    size_t once = 0;
    size_t repeated = 0;
    for (size_t i = 0; i < template->count; i++)
        *(template->items[i].is_repeated ? &repeated : &once) += words_in_line(&template->items[i]);
    const size_t words = repeated ? words_count(reader->context, reader->rest) : 0;
    return repeated && words > once && (words - once) % repeated == 0 ? (words - once) / repeated
                                                                      : 1;
}

static bool match_template(struct reader *reader, const struct template *template, size_t positions)
{
    unsigned seen_above = 0;
    for (const struct template_line *line = template->items;
         line < template->items + template->count; line++) {
        unsigned seen = seen_above;
        for (size_t copy = 0; copy < (line->is_repeated ? positions : 1); copy++) {
            seen = seen_above;
            if (!match_space(reader))
                return false;
            for (size_t i = 0; i < line->count; i++)
                if (!match_text(reader, line->items[i].text) ||
                    !match_field(reader, line->items[i].field, &seen))
                    return false;
        }
        seen_above = seen;
    }
    return match_space(reader) && !reader->rest.size;
}

/* Makes the legs from the positions, as far as they are a route. */
static void join_positions(const struct reader *reader)
{
    struct contestant_output *printed = reader->printed;
    struct leg_writer writer = {.end = reader->legs};
    struct cell cell = reader->problem->walk.start;
    printed->omits_waits = true;
    if (!cell_equal(cell, (struct cell){reader->rows.items[0], reader->cols.items[0]}))
        printed->misstep = SAY_NOT_FROM_START;
    for (size_t i = 1;
         !printed->misstep && i < reader->rows.count && context_spend(reader->context, 10); i++) {
        const struct cell next = {reader->rows.items[i], reader->cols.items[i]};
        enum direction direction = UP;
        while (direction < DOWN_RIGHT && !cell_equal(cell_move(cell, direction, 1), next))
            direction++;
        if (cell_equal(cell_move(cell, direction, 1), next))
            leg_writer_add(&writer, (struct leg){.direction = direction, .count = 1});
        else
            printed->misstep = SAY_NOT_NEIGHBOURS;
        cell = next;
    }
    printed->legs = leg_writer_finish(writer, reader->legs);
}

bool template_read(struct context *context, const struct template *template, int base,
                   const struct problem *problem, struct slice output,
                   struct contestant_output *printed)
{
    *printed = (struct contestant_output){0};
    struct reader reader = {context,           problem, base, output, .is_after_space = true,
                            .printed = printed};
    if (template->fields & ROUTE_FIELDS &&
        !(reader.legs = arena_take(&context->arena, output.size, 1)))
        return false;

    /* The word after an empty route may begin with one of its letters. */
    const struct reader at_start = reader;
    bool fits = match_template(&reader, template, count_positions(&reader, template));
    if (!fits && !reader.failed && template->fields >> FIELD_LETTERS & 1) {
        reader = at_start;
        reader.has_no_letters = true;
        fits = match_template(&reader, template, 1);
    }
    if (!fits)
        printed->flaw = output.size ? SAY_OTHER_FORM : SAY_EMPTY;
    else if (template->fields & POSITION_FIELDS && !(template->fields >> FIELD_LETTERS & 1))
        join_positions(&reader);
    return !reader.failed && !context->is_late;
}

/* Whether what follows a field could be taken for a part of it. */
static bool runs_on(const struct template_line *line, size_t index)
{
    const struct piece piece = line->items[index];
    const struct piece next =
        index + 1 < line->count ? line->items[index + 1] : (struct piece){{" ", 1}, FIELD_NONE};
    const char after = (char)(next.text.size                ? next.text.data[0]
                              : next.field == FIELD_LETTERS ? 'U'
                                                            : '0');
    if (TABLE_FIELDS >> piece.field & 1)
        return !is_space(after) ||
               (piece.text.size ? !is_space(piece.text.data[piece.text.size - 1]) : index > 0);
    if (piece.field == FIELD_LETTERS) /* they may be none, and then the fields round them meet */
        return leg_of_letter(after, &(struct leg){0}) ||
               (is_digit(after) && !piece.text.size && index > 0);
    return piece.field != FIELD_NONE && is_digit(after);
}

static bool check_fields_apart(struct context *context, const char *option,
                               const struct template *template)
{
    for (size_t line = 0; line < template->count; line++)
        for (size_t i = 0; i < template->items[line].count; i++)
            if (runs_on(&template->items[line], i))
                return FAIL(&context->report, CAUSE(BAD_OPTION, .option = option),
                            "In %s, {%s} runs into what stands beside it, so no output can be read "
                            "by it. Put a space between them.",
                            option, field_names[template->items[line].items[i].field]);
    return true;
}

static const char *find_doubt(const struct print_form *form, const struct problem *problem)
{
    const unsigned fields = form->usual.fields | form->otherwise.fields;
    if (problem->is_ink)
        return fields >> FIELD_GRID & 1 && problem->ink.maze->source_layout->glyphs[' '].occurs
                   ? "White space in an output is free, so {grid} cannot be checked where a space "
                     "is a cell. Check {distances}."
                   : NULL;

    const struct walk_query *walk = &problem->walk;
    const bool tells_route =
        fields >> FIELD_LETTERS & 1 || (fields & POSITION_FIELDS) == POSITION_FIELDS;
    if (!tells_route && fields & POSITION_FIELDS)
        return "Rows or columns alone do not tell a route. Put both {row} and {col} in print.";
    const bool steps_vary =
        (walk->maze->weights || walk->walker.count > 1) && walk->twist.kind != TWIST_ORDER;
    if (!tells_route && fields >> FIELD_CELLS & 1 && steps_vary)
        return "Under these rules fastest routes differ in their {cells}. Put {time} in print, or "
               "the route too.";
    return NULL;
}

bool print_form_check_readable(struct context *context, const struct print_form *form,
                               const struct problem *problem)
{
    const char *const doubt = find_doubt(form, problem);
    return check_fields_apart(context, "print", &form->usual) &&
           check_fields_apart(context, "print_else", &form->otherwise) &&
           (!doubt || FAIL(&context->report, CAUSE(BAD_OPTION, .option = "print"), "%s", doubt));
}
