#include "wire/array_literal.h"

#include "base/cpu.h"
#include "wire/cell_run.h"
#include "wire/json_string.h"
#include "wire/program_code.h"

struct scanner {
    struct context *context;
    struct slice text;
    struct slice rest;
    bool is_json; /* and nothing that only a program may write */
    struct array_rows *rows;
    struct cell_run *run;
    struct written_values *written; /* NULL, unless each value is to be looked at and listed */
};

/* Absent if an escape is broken, or stands for what is not text. */
static struct slice unquote(struct scanner *scanner, struct slice quoted)
{
    const struct unescaped string =
        json_unescape(scanner->context, (struct slice){quoted.data + 1, quoted.size - 2},
                      !scanner->is_json, scanner->rows->tape.end);
    return string.bad_escape || string.has_non_text ? (struct slice){0} : string.text;
}

/* Consumes the rest of a value that is written as a word, and gives its number; else absent. */
static struct slice take_constant(struct scanner *scanner, struct token first)
{
    static const char *const constants[][2] = {{"true", "1"},
                                               {"false", "0"},
                                               {"infinity", "inf"},
                                               {"inf", "inf"},
                                               {"np.inf", "inf"},
                                               {"math.inf", "inf"},
                                               {"float('inf')", "inf"},
                                               {"float(\"inf\")", "inf"},
                                               {"nan", "nan"},
                                               {"np.nan", "nan"},
                                               {"math.nan", "nan"},
                                               {"float('nan')", "nan"},
                                               {"float(\"nan\")", "nan"},
                                               {"none", "None"},
                                               {"null", "null"}};
    const struct slice text =
        slice_skip(scanner->text, (size_t)(first.text.data - scanner->text.data) +
                                      (token_is_sign(first, "-") ? 1 : 0));
    for (size_t i = 0; i < COUNT_OF(constants); i++) {
        if (slice_starts_nocase(text, constants[i][0])) {
            scanner->rest = slice_skip(text, strlen(constants[i][0]));
            return slice_of(constants[i][1]);
        }
    }
    return (struct slice){0};
}

static bool is_json_value(struct token token)
{
    if (token.kind == TOKEN_NUMBER) {
        const struct slice digits = slice_skip(token.text, token.text.data[0] == '-');
        return is_digit(digits.data[0]) &&
               (digits.data[0] != '0' || digits.size == 1 || !is_digit(digits.data[1]));
    }
    return token.kind == TOKEN_STRING ? token.text.data[0] == '"'
                                      : slice_equal(token.text, slice_of("true")) ||
                                            slice_equal(token.text, slice_of("false")) ||
                                            slice_equal(token.text, slice_of("null"));
}

static inline bool ends_value(struct slice rest)
{
    return !rest.size || is_one_of(rest.data[0], ",]") ||
           is_one_of(rest.data[0], WHITE_SPACE "})#/");
}

/* Consumes a row that is a string, or a cell. False if there is none. */
static bool scan_value(struct scanner *scanner, bool is_row)
{
    struct array_rows *rows = scanner->rows;
    const struct token token = code_take_token(scanner->context, &scanner->rest);
    if (token_is_sign(token, ".") && slice_starts(scanner->rest, ".."))
        array_rows_note(rows, ARRAY_ELIDED, 0);
    if (token.kind == TOKEN_END || (scanner->is_json && !is_json_value(token)))
        return false;
    const struct slice text = token.kind == TOKEN_NUMBER   ? token.text
                              : token.kind == TOKEN_STRING ? unquote(scanner, token.text)
                                                           : take_constant(scanner, token);
    if (!text.data || !ends_value(scanner->rest))
        return false;
    rows->kinds |= 1U << (token.kind == TOKEN_NUMBER   ? JSON_NUMBER
                          : token.kind == TOKEN_STRING ? JSON_STRING
                          : is_digit(text.data[0])     ? JSON_BOOLEAN
                                                       : JSON_NULL);
    const struct slice written = {token.text.data, (size_t)(scanner->rest.data - token.text.data)};
    const size_t quotes = token.kind == TOKEN_STRING;
    if (scanner->written &&
        !VEC_PUSH(&scanner->context->scratch, scanner->written,
                  slice_skip(slice_head(written, written.size - quotes), quotes)))
        return false;
    if (is_row) {
        array_rows_add_string(rows, token.kind == TOKEN_STRING ? text : (struct slice){0});
        return true;
    }
    tape_value value;
    return tape_add(&rows->tape, text, &value) &&
           (scanner->written || cell_run_follow(scanner->run, written, value, &scanner->rest));
}

/* Most cells are plain integers, which need no token. */
static inline bool scan_cell(struct scanner *scanner)
{
    const struct slice text = scanner->rest;
    const bool is_negative = slice_starts(text, "-");
    struct slice rest = slice_skip(text, is_negative);
    int64_t size = 0;
    if ((slice_starts(rest, "0") && !ends_value(slice_skip(rest, 1))) ||
        !slice_take_digits(&rest, &size) || size > TAPE_LARGEST || !ends_value(rest) ||
        !cpu_takes_shortcuts() || scanner->written)
        return scan_value(scanner, false);
    scanner->rest = rest;
    scanner->rows->kinds |= 1U << JSON_NUMBER;
    tape_value value;
    return tape_add_integer(&scanner->rows->tape, is_negative ? -size : size, &value) &&
           cell_run_follow(scanner->run, slice_head(text, text.size - rest.size), value,
                           &scanner->rest);
}

/* All that the grammar tells apart. */
enum part { PART_OPENING, PART_COMMA, PART_CLOSING, PART_VALUE };

/* Consumes what stands before the next part, and that too unless it is a value. */
static inline enum part take_part(struct scanner *scanner)
{
    struct slice rest = slice_skip_any(scanner->rest, WHITE_SPACE);
    if (!scanner->is_json && rest.size && is_one_of(rest.data[0], "#`/nN")) {
        struct slice after = rest;
        const struct token token = code_take(scanner->context, &after);
        rest = slice_skip(rest, token.kind == TOKEN_END ? rest.size
                                                        : (size_t)(token.text.data - rest.data));
    }
    const char c = (char)(rest.size ? rest.data[0] : 0);
    const bool is_program = !scanner->is_json;
    const enum part part = c == ','                                         ? PART_COMMA
                           : c == '[' || (is_program && is_one_of(c, "{(")) ? PART_OPENING
                           : c == ']' || (is_program && is_one_of(c, "})")) ? PART_CLOSING
                                                                            : PART_VALUE;
    scanner->rest = slice_skip(rest, part != PART_VALUE);
    return part;
}

/* A program may leave commas out, or have one after the last member. */
static bool may_follow(const struct scanner *scanner, enum part previous, enum part part)
{
    const bool is_after_member = previous == PART_CLOSING || previous == PART_VALUE;
    if (part == PART_COMMA)
        return is_after_member;
    return !scanner->is_json || (part == PART_CLOSING ? previous != PART_COMMA : !is_after_member);
}

/* Consumes the whole array if `outer` is 0, and one row of it if that is 1. False if it is broken.
 */
static bool scan_array(struct scanner *scanner, int outer)
{
    int depth = outer;
    enum part previous = PART_OPENING;
    do {
        const size_t size = scanner->rest.size;
        const enum part part = take_part(scanner);
        if (!context_spend(scanner->context, 5 + (size - scanner->rest.size) / 4) ||
            !may_follow(scanner, previous, part) ||
            (part == PART_OPENING ? ++depth > 2 : depth == outer) ||
            (part == PART_VALUE && !(depth == 1 ? scan_value(scanner, true) : scan_cell(scanner))))
            return false;
        if (part == PART_CLOSING && --depth == 1) {
            array_rows_end_row(scanner->rows);
            scanner->run->last_end = NULL;
        }
        previous = part;
    } while (depth > outer);
    return true;
}

static void start_scan(struct scanner *scanner, struct tape tape, size_t offset)
{
    *scanner->rows = (struct array_rows){.written = scanner->text, .tape = tape};
    if (scanner->written)
        scanner->written->count = 0;
    scanner->rest = slice_skip(scanner->text, offset);
    cell_run_init(scanner->run, scanner->context, &scanner->rows->tape, scanner->text);
}

/* Consumes what stands before a further row, and is true if one follows. */
static bool finds_next_row(struct scanner *scanner, bool are_assigned)
{
    struct context *context = scanner->context;
    struct slice after = scanner->rest;
    if (!token_is_sign(code_take(context, &after), ",;"))
        after = scanner->rest;
    if (are_assigned && code_take_assignment(context, &after) != (double)scanner->rows->count)
        return false;
    struct slice beyond = after;
    const struct token token = code_take(context, &beyond);
    const bool is_row = token_is_sign(token, "[{(");

    /* What follows an empty line or a comment's line may be another array. */
    struct slice gap = slice_head(scanner->rest, scanner->rest.size - beyond.size);
    slice_cut(&gap, '\n');
    if (is_row && !are_assigned && !scanner->rows->flaw && slice_has(gap, '\n'))
        array_rows_note(
            scanner->rows, ARRAY_PARTED,
            place_find(context, scanner->text, (size_t)(gap.data - scanner->text.data)).line);
    scanner->rest = is_row || token.kind == TOKEN_END ? after : scanner->rest;
    return is_row;
}

/* Rows that were printed or assigned one by one lack the outer brackets. */
static bool scan_rows(struct scanner *scanner, size_t offset, bool are_assigned)
{
    start_scan(scanner, tape_in(&scanner->context->scratch, scanner->rows->tape.start), offset);
    if (are_assigned && code_take_assignment(scanner->context, &scanner->rest) != 0)
        array_rows_note(scanner->rows, ARRAY_TEXT_FOLLOWS, 0);
    while (scan_array(scanner, 1))
        if (!finds_next_row(scanner, are_assigned))
            return true;
    return false;
}

static bool scan_array_or_rows(struct scanner *scanner, size_t offset, bool leaves_pairs)
{
    struct array_rows *rows = scanner->rows;
    scanner->rest = slice_skip_any(scanner->rest, "\n");
    const bool may_be_prose =
        slice_starts(scanner->rest, "(") && !slice_has(slice_head(scanner->text, offset), '=');
    if (!scanner->rest.size || !scan_array(scanner, 0))
        return false;
    if (rows->is_matrix)
        return true;
    if (!rows->count || (may_be_prose && leaves_pairs && rows->count <= 2) ||
        !finds_next_row(scanner, false))
        return !may_be_prose;
    return scan_rows(scanner, offset, false);
}

static bool scan_text(struct context *context, struct slice text, bool leaves_pairs,
                      struct written_values *written, struct array_rows *rows)
{
    *rows = (struct array_rows){0};
    const struct array_place place = code_find_array(context, text);
    const size_t offset = place.offset;
    if (offset == NOWHERE)
        return !context->is_late;
    char *const room = arena_take(&context->scratch, text.size + 1, 1);
    if (!room)
        return false;
    struct cell_run run;
    struct scanner scanner = {
        .context = context, .text = text, .rows = rows, .run = &run, .written = written};
    start_scan(&scanner, tape_in(&context->scratch, room), offset);
    const bool is_whole = place.is_assigned_by_rows
                              ? scan_rows(&scanner, offset, true)
                              : scan_array_or_rows(&scanner, offset, leaves_pairs);
    const bool ends = is_whole && code_ends_statement(context, scanner.rest);
    if (is_whole && !ends && rows->is_matrix &&
        (place.is_assigned_by_rows || slice_has(slice_head(text, offset), '=')))
        array_rows_note(rows, ARRAY_TEXT_FOLLOWS, 0);
    rows->is_found = ends || rows->flaw == ARRAY_ELIDED || rows->flaw == ARRAY_TEXT_FOLLOWS;
    rows->has_title = place.has_title;
    rows->is_found &= !rows->has_title || tape_cells(&rows->tape).size >
                                              (rows->is_matrix ? 1 : 2) * (size_t)rows->count;
    return !context->is_late && !context->scratch.account->refusal;
}

bool array_literal_scan(struct context *context, struct slice text, bool leaves_pairs,
                        struct array_rows *rows)
{
    return scan_text(context, text, leaves_pairs, NULL, rows);
}

bool array_literal_locate(struct context *context, const struct array_rows *found,
                          struct written_values *values)
{
    return scan_text(context, found->written, false, values, &(struct array_rows){0});
}

bool array_literal_scan_json(struct context *context, struct slice *rest, char *room,
                             struct array_rows *rows)
{
    struct cell_run run;
    struct scanner scanner = {
        .context = context, .text = *rest, .is_json = true, .rows = rows, .run = &run};
    start_scan(&scanner, tape_in(&context->arena, room), 0);
    rows->is_found = scan_array(&scanner, 0);
    rows->written.size -= scanner.rest.size;
    *rest = scanner.rest;
    return rows->is_found;
}
