#include "read/drawing/lattice.h"

/* A pitch of 1 is doubted unless more than one gap in this many is a single character. */
enum { GAPS_PER_UNIT_GAP = 3 };

/* What the strokes seen so far say of the lattice along one axis. */
struct axis {
    size_t origin;
    size_t pitch;
    size_t firm_pitch; /* without the strokes that touch no other */
    const char *narrowed_by;
    size_t previous;
    size_t gaps;      /* between a stroke and the previous one */
    size_t unit_gaps; /* those of one character */
};

static size_t common_divisor(size_t a, size_t b)
{
    while (b) {
        const size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Whether a line could be the top or the bottom: level strokes, and little else. One stray symbol
 * is a slip of the hand, unless the line is but a rule with a word in it. */
static bool is_wall_line(const struct drawing *drawing, struct slice line)
{
    size_t level = 0;
    size_t markers = 0;
    size_t strays = 0;
    size_t dashes = 0;
    for (size_t i = 0; strays <= 1 && context_scans(drawing->input->context, i, line.size); i++) {
        const uint8_t code = (uint8_t)line.data[i];
        level += drawing->arms[code] & ARMS_LEVEL && code != '+' && code != 'o';
        markers += drawing_is_marker(drawing, code);
        strays += drawing_is_foreign(drawing, code) && code != '.';
        dashes += code == '-' || code == ' ';
    }
    if (strays)
        return strays == 1 && level > markers && dashes + 1 < line.size;
    return level > 0 && level >= markers;
}

/* Collects the lines from the first wall line to the last, without a rule under a title. */
static bool find_lines(struct drawing *drawing)
{
    const struct normalized_text *input = drawing->input;
    size_t kept = 0;
    for (struct slice rest = input->text; rest.size;) {
        const struct slice line = text_take_line(input, &rest);
        const bool is_wall = is_wall_line(drawing, line);
        if (!kept && (!is_wall || !slice_skip_any(line, "- ").size)) {
            drawing->first_title =
                drawing->first_title || !slice_trim(line).size ? drawing->first_title : line.data;
            continue;
        }
        if (!VEC_PUSH(&input->context->scratch, &drawing->lines, line))
            return false;
        kept = is_wall ? drawing->lines.count : kept;
    }
    for (size_t i = drawing->lines.count; i-- > kept && context_spend(input->context, 5);)
        if (slice_trim(drawing->lines.items[i]).size)
            drawing->text_below = drawing->lines.items[i].data;
    drawing->lines.count = kept;
    drawing->is_underscored = kept && slice_has(drawing->lines.items[0], '_');
    return true;
}

static bool is_dash(const struct drawing *drawing, uint8_t code)
{
    return drawing->arms[code] == ARMS_LEVEL && code != '_';
}

/* A symbol that no wall meets is no post. It stands in a room, and must not halve the pitch. */
static void confirm_post(struct drawing *drawing, uint8_t post)
{
    for (size_t y = 0; y < drawing->lines.count && context_spend(drawing->input->context, 10); y++)
        for (size_t x = 0; context_scans(drawing->input->context, x, drawing->lines.items[y].size);
             x++)
            if (drawing_code(drawing, y, x) == post &&
                (y == 0 || is_dash(drawing, drawing_code(drawing, y, x + 1)) ||
                 (x > 0 && is_dash(drawing, drawing_code(drawing, y, x - 1)))))
                return;
    drawing->arms[post] = 0;
}

static bool touches_another(const struct drawing *drawing, size_t y, size_t x)
{
    const uint8_t *arms = drawing->arms;
    const uint8_t own = arms[drawing_code(drawing, y, x)];
    return (own & ARM_LEFT && x > 0 && arms[drawing_code(drawing, y, x - 1)] & ARM_RIGHT) ||
           (own & ARM_RIGHT && arms[drawing_code(drawing, y, x + 1)] & ARM_LEFT) ||
           (own & ARM_UP && y > 0 && arms[drawing_code(drawing, y - 1, x)] & ARM_DOWN) ||
           (own & ARM_DOWN && y + 1 < drawing->lines.count &&
            arms[drawing_code(drawing, y + 1, x)] & ARM_UP);
}

/* Narrows the pitch until `position` lies on the lattice. */
static void fit_axis(struct axis *axis, size_t position, const char *stroke, bool is_firm)
{
    if (axis->origin == NOWHERE)
        axis->origin = axis->previous = position;
    const size_t distance = MAX(position, axis->origin) - MIN(position, axis->origin);
    const size_t pitch = common_divisor(axis->pitch, distance);
    if (pitch != axis->pitch)
        axis->narrowed_by = stroke;
    axis->pitch = pitch;
    if (is_firm)
        axis->firm_pitch = common_divisor(axis->firm_pitch, distance);
    axis->gaps += position > axis->previous;
    axis->unit_gaps += position == axis->previous + 1;
    axis->previous = position;
}

/* One slip of the hand brings any pitch down to 1, but leaves few strokes side by side. */
static const char *find_misfit(const struct axis *axis)
{
    const bool rests_on_loose_strokes = axis->firm_pitch > axis->pitch;
    const bool has_collapsed =
        axis->pitch == 1 && GAPS_PER_UNIT_GAP * axis->unit_gaps <= axis->gaps;
    return rests_on_loose_strokes || has_collapsed ? axis->narrowed_by : NULL;
}

static void fit_line(struct drawing *drawing, size_t y, struct axis *rows, struct axis *cols)
{
    const struct slice line = drawing->lines.items[y];
    for (size_t x = 0; x < line.size && context_spend(drawing->input->context, 10); x++) {
        const uint8_t code = (uint8_t)line.data[x];
        const uint8_t arms = drawing->arms[code];
        if (!arms) {
            if (!drawing->foreign && drawing_is_foreign(drawing, code))
                drawing->foreign = &line.data[x];
            continue;
        }
        const bool is_firm =
            drawing->is_underscored || arms == ARMS_LEVEL || touches_another(drawing, y, x);
        if (arms != ARMS_UPRIGHT)
            fit_axis(rows, y, &line.data[x], is_firm);
        if (arms != ARMS_LEVEL) {
            fit_axis(cols, x, &line.data[x], is_firm);
            drawing->left = MIN(drawing->left, x);
            drawing->right = MAX(drawing->right, x);
        }
    }
}

static void find_lattice(struct drawing *drawing)
{
    struct axis rows = {.origin = 0};
    struct axis cols = {.origin = NOWHERE};
    drawing->left = NOWHERE;
    for (size_t y = 0; y < drawing->lines.count && context_spend(drawing->input->context, 5); y++)
        fit_line(drawing, y, &rows, &cols);
    drawing->row_pitch = rows.pitch;
    drawing->col_pitch = cols.pitch;
    drawing->misfit = find_misfit(&cols);
    if (!drawing->misfit && !drawing->is_underscored)
        drawing->misfit = find_misfit(&rows);
}

static bool is_upright_at(const struct drawing *drawing, size_t y, size_t x)
{
    return y < drawing->lines.count && drawing->arms[drawing_code(drawing, y, x)] & ARMS_UPRIGHT;
}

/* A line that has lost or gained a character ends in a stroke that stands under and over no other,
 * while its neighbours end together. */
static void find_uneven_line(struct drawing *drawing)
{
    const struct slice *lines = drawing->lines.items;
    for (size_t y = 1; y + 1 < drawing->lines.count && context_spend(drawing->input->context, 30);
         y++) {
        const size_t x = slice_drop_any(lines[y], " ").size - 1;
        const size_t usual = slice_drop_any(lines[y - 1], " ").size - 1;
        const bool is_gap = drawing->is_underscored && x < usual && (usual - x) % 2 == 0;
        if (is_upright_at(drawing, y, x) && !is_gap && !is_upright_at(drawing, y - 1, x) &&
            !is_upright_at(drawing, y + 1, x) && is_upright_at(drawing, y - 1, usual) &&
            slice_drop_any(lines[y + 1], " ").size - 1 == usual) {
            drawing->misfit = &lines[y].data[x];
            drawing->misfit_length = x < usual ? "shorter" : "longer";
            return;
        }
    }
}

bool drawing_find(const struct normalized_text *input, struct drawing *drawing)
{
    const struct symbol_table *table = input->table;
    *drawing = (struct drawing){.input = input};
    enum { LONGEST_TITLE = 1 << 20 /* bytes above the first wall */ };
    const struct slice top = slice_head(input->text, LONGEST_TITLE);
    if (!slice_has(top, '|') && !slice_has(top, '-') &&
        table->wide_count == table->listed_wide_count)
        return true;
    strokes_find(table, drawing->arms);
    for (int code = 0; code < CODE_COUNT; code++)
        drawing->arms[code] = table->listed[code] ? 0 : drawing->arms[code];
    if (!find_lines(drawing))
        return false;
    confirm_post(drawing, '+');
    confirm_post(drawing, 'o');
    find_lattice(drawing);
    find_uneven_line(drawing);
    return true;
}
