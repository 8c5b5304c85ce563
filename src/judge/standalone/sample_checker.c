/*
 * The checker of a maze problem in which any fastest route is right. It compiles as C11 and as
 * C++14, and needs no library. It solves each test itself, and no message gives the answer away.
 *
 * The constants below say what the problem is. `numbers` has a letter for each number above and
 * below the rows: r and c for the start, R and C for the goal. In the two templates white space
 * stands for any run of it, and a line with {row} or {col} is there for each position.
 */
#include "conventions.h"
#include "english.h"

enum role { WALL, FLOOR, START, GOAL, FIRE };

struct symbol {
    const char *text;
    enum role role;
};

/* The problem. */
static const struct symbol symbols[] = {{"#", WALL}, {".", FLOOR}, {"A", START}, {"B", GOAL}};
static const char numbers[] = "..";
static const int lines_above = 1;
static const int lines_below = 0;
static const int base = 0;
static const int breaks = 0;
static const bool escapes = false;
static const bool start_is_exit = false;
static const bool wants_fewest_turns = false;
static const char *const with_route = "YES\n{time}\n{letters}";
static const char *const without_route = "NO";

enum { MAX_SIDE = 2000, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_DIGITS = 1000, NEVER = 2000000000 };

static const char letters[] = "UDLRW";
static const int down[] = {-1, 1, 0, 0, 0};
static const int across[] = {0, 0, -1, 1, 0};

static int rows;
static int cols;
static char roles[MAX_CELLS];
static bool is_goal[MAX_CELLS];
static int start;
static int burns_at[MAX_CELLS];
static int fastest = NEVER;
static int fewest_legs = NEVER;

/* Text that is still to be read. A NUL follows its end. */
struct text {
    const char *at;
    const char *end;
};

/* The text is valid until the next call. */
static struct text read_all(FILE *file)
{
    static char *bytes;
    size_t size = 0;
    for (size_t room = 1, last = 0; size == last; last = room, room *= 2) {
        char *const larger = (char *)realloc(bytes, room + 1);
        if (!larger)
            finish(JURY_FAULT, "There is not enough memory.");
        bytes = larger;
        size += fread(bytes + size, 1, room - size, file);
    }
    bytes[size] = '\0';
    const struct text text = {bytes + (strncmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0),
                              bytes + size};
    return text;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The test. */

static const char *next_line(const char *at)
{
    at += strcspn(at, "\n");
    return at + strspn(at, " \t\r\n");
}

/* Adds the cells of one line, and returns how many there were. */
static int read_row(const char *at, int first)
{
    int count = 0;
    while (*at && *at != '\n') {
        size_t longest = 0;
        for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++) {
            if (starts_with(at, symbols[i].text) && strlen(symbols[i].text) > longest &&
                first + count < MAX_CELLS) {
                longest = strlen(symbols[i].text);
                roles[first + count] = (char)symbols[i].role;
            }
        }
        if (!longest && !strchr(" \t\r,;", *at))
            finish(JURY_FAULT, "The input has an unknown symbol, or is too large.");
        count += longest > 0;
        at += longest ? longest : 1;
    }
    return count;
}

static void read_numbers(const char *at, long *values, size_t *count)
{
    while (*(at += strcspn(at, "0123456789\n")) && *at != '\n' && *count < sizeof numbers) {
        char *end = NULL;
        values[(*count)++] = strtol(at, &end, 10);
        at = end;
    }
}

/* The cell that two of the numbers give, or -1 if the layout has no such numbers. */
static int stated_cell(const long *values, char row_letter, char col_letter)
{
    if (!strchr(numbers, row_letter))
        return -1;
    const long row = values[strchr(numbers, row_letter) - numbers] - base;
    const long col = values[strchr(numbers, col_letter) - numbers] - base;
    if (row < 0 || row >= rows || col < 0 || col >= cols)
        finish(JURY_FAULT, "An end is outside the maze.");
    return (int)(row * cols + col);
}

static bool is_on_edge(int cell)
{
    return cell < cols || cell >= (rows - 1) * cols || cell % cols == 0 || cell % cols == cols - 1;
}

static void find_ends(const long *values)
{
    const int stated_start = stated_cell(values, 'r', 'c');
    const int stated_goal = stated_cell(values, 'R', 'C');
    const char *const marked_start =
        (const char *)memchr(roles, START, (size_t)rows * (size_t)cols);
    const bool marks_goals = memchr(roles, GOAL, (size_t)rows * (size_t)cols);
    start = stated_start >= 0 ? stated_start : marked_start ? (int)(marked_start - roles) : 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (escapes)
            is_goal[cell] =
                is_on_edge(cell) && roles[cell] != WALL && (cell != start || start_is_exit);
        else if (stated_goal >= 0)
            is_goal[cell] = cell == stated_goal;
        else
            is_goal[cell] = marks_goals ? roles[cell] == GOAL : cell == rows * cols - 1;
    }
}

static void read_test(struct text input)
{
    const char *const first = input.at + strspn(input.at, " \t\r\n");
    int lines = 0;
    for (const char *at = first; *at; at = next_line(at))
        lines++;

    long values[sizeof numbers] = {0};
    size_t count = 0;
    int line = 0;
    for (const char *at = first; *at; at = next_line(at), line++) {
        if (line < lines_above || line >= lines - lines_below) {
            read_numbers(at, values, &count);
            continue;
        }
        const int width = read_row(at, rows * cols);
        if (rows++ && width != cols)
            finish(JURY_FAULT, "The rows of the input differ in width.");
        cols = width;
    }
    if (cols == 0 || count != strlen(numbers))
        finish(JURY_FAULT, "The input has no rows, or not the right numbers round them.");
    find_ends(values);
}

/* The solution. */

/* -1 if it is off the maze. */
static int neighbour(int cell, int way)
{
    const int row = cell / cols + down[way];
    const int col = cell % cols + across[way];
    return row < 0 || row >= rows || col < 0 || col >= cols ? -1 : row * cols + col;
}

static int queue[MAX_CELLS];

static void spread_fire(void)
{
    int tail = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        burns_at[cell] = roles[cell] == FIRE ? 0 : (int)NEVER;
        if (roles[cell] == FIRE)
            queue[tail++] = cell;
    }
    for (int head = 0; head < tail; head++) {
        for (int way = 0; way < 4; way++) {
            const int next = neighbour(queue[head], way);
            if (next >= 0 && roles[next] != WALL && burns_at[next] == NEVER) {
                burns_at[next] = burns_at[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
}

/* The best visit to each cell so far. A later one counts only if it has more breaks left. */
static struct visit {
    int time;
    int left;    /* 1 plus its breaks; 0 if there has been none */
    int legs[2]; /* the fewest that end along a column, and along a row */
} visits[MAX_CELLS];

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Lists the cells that one step improves, from `count` on, and returns the new count. */
static int step_from(int cell, int left, int time, int count)
{
    for (int way = 0; way < 4; way++) {
        const int next = neighbour(cell, way);
        if (next < 0 || time >= burns_at[next])
            continue;
        struct visit *const visit = &visits[next];
        const int then_left = left - (roles[next] == WALL);
        if (then_left > visit->left) {
            if (visit->time != time)
                queue[count++] = next;
            const struct visit better = {time, then_left, {NEVER, NEVER}};
            *visit = better;
        }
        const int *const legs = visits[cell].legs;
        if (visit->time == time)
            visit->legs[way / 2] =
                least(visit->legs[way / 2], least(legs[way / 2], legs[1 - way / 2] + 1));
    }
    return count;
}

/* Breadth-first search, a tick at a time. */
static void solve(void)
{
    static int cells[MAX_CELLS];
    static int lefts[MAX_CELLS];
    const struct visit first = {0, breaks + 1, {1, 1}};
    visits[start] = first;
    queue[0] = start;
    for (int time = 0, count = 1; count && fastest == NEVER; time++) {
        const int reached = count;
        for (int i = 0; i < reached; i++) {
            cells[i] = queue[i];
            lefts[i] = visits[queue[i]].left;
            if (is_goal[queue[i]]) {
                fastest = time;
                fewest_legs =
                    least(fewest_legs, least(visits[queue[i]].legs[0], visits[queue[i]].legs[1]));
            }
        }
        count = 0;
        for (int i = 0; i < reached; i++)
            count = step_from(cells[i], lefts[i], time + 1, count);
    }
}

/* The output. */

struct claims {
    struct text rest;
    bool is_after_blank; /* or at the start */
    bool has_wrong_number;
    int steps_by_time; /* these two are NEVER if the output has no such number */
    int steps_by_cells;
    struct text letters;
    int *coordinates[2]; /* the rows, and the columns */
    int counts[2];
    const char *alphabet;
};

static bool match_blanks(struct claims *claims)
{
    for (; claims->rest.at < claims->rest.end && is_blank(*claims->rest.at); claims->rest.at++)
        claims->is_after_blank = true;
    return claims->is_after_blank || claims->rest.at == claims->rest.end;
}

/* It must have no sign but that of a negative number, and no leading zero. If it is negative or
 * huge, its value is far from any that is right. */
static bool match_number(struct claims *claims, int *value)
{
    const char *const digits = claims->rest.at + (*claims->rest.at == '-');
    const size_t length = strspn(digits, "0123456789");
    const bool is_negative = digits > claims->rest.at;
    *value = is_negative || length > 9 ? -MAX_CELLS : (int)strtol(digits, NULL, 10);
    claims->rest.at = digits + length;
    return length > 0 && length <= MAX_DIGITS && (*digits != '0' || (length == 1 && !is_negative));
}

static bool match_field(struct claims *claims, const char *field)
{
    if (starts_with(field, "{letters}")) {
        claims->letters.at = claims->rest.at;
        claims->letters.end = claims->rest.at += strspn(claims->rest.at, claims->alphabet);
        claims->is_after_blank &= claims->letters.at == claims->letters.end;
        return true;
    }
    int value = 0;
    claims->is_after_blank = false;
    if (!match_number(claims, &value))
        return false;
    if (starts_with(field, "{time}")) {
        claims->steps_by_time = value;
        claims->has_wrong_number |= value != fastest;
    } else if (starts_with(field, "{cells}")) {
        claims->steps_by_cells = value - 1;
        claims->has_wrong_number |= value - 1 != fastest;
    } else {
        const int axis = starts_with(field, "{col}");
        claims->coordinates[axis][claims->counts[axis]++] = value - base;
    }
    return true;
}

static bool match_line(struct claims *claims, const char *line)
{
    bool fits = match_blanks(claims);
    for (const char *at = line; fits && *at && *at != '\n'; at++) {
        if (*at == '{' && at[1] >= 'a' && at[1] <= 'z') {
            fits = match_field(claims, at);
            at = strchr(at, '}');
        } else if (is_blank(*at)) {
            fits = match_blanks(claims);
        } else {
            fits = *claims->rest.at == *at;
            claims->rest.at += fits;
            claims->is_after_blank = false;
        }
    }
    return fits;
}

static int count_words(const char *at, const char *end)
{
    int count = 0;
    for (; at < end; at++)
        count += !is_blank(*at) && (at + 1 == end || is_blank(at[1]));
    return count;
}

static bool is_repeated(const char *line)
{
    for (; *line && *line != '\n'; line++)
        if (starts_with(line, "{row}") || starts_with(line, "{col}"))
            return true;
    return false;
}

/* How often a line is repeated follows from the number of words. */
static int count_positions(struct text output, const char *form)
{
    int words[2] = {0, 0};
    for (const char *line = form; *line; line = next_line(line))
        words[is_repeated(line)] += count_words(line, line + strcspn(line, "\n"));
    const int surplus = count_words(output.at, output.end) - words[0];
    return words[1] && surplus > 0 && surplus % words[1] == 0 ? surplus / words[1] : 1;
}

/* The caller frees the coordinates. */
static bool match(struct text output, const char *form, bool has_letters, struct claims *claims)
{
    const int positions = count_positions(output, form);
    int *const coordinates = (int *)calloc(2 * (size_t)positions, sizeof(int));
    if (!coordinates)
        finish(JURY_FAULT, "There is not enough memory.");
    const struct claims none = {
        output, true, false, NEVER, NEVER, {NULL, NULL}, {coordinates, coordinates + positions},
        {0, 0}, ""};
    *claims = none;
    claims->alphabet = has_letters ? letters : "";
    for (const char *line = form; *line; line = next_line(line))
        for (int copies = is_repeated(line) ? positions : 1; copies > 0; copies--)
            if (!match_line(claims, line))
                return false;
    return match_blanks(claims) && claims->rest.at == output.end;
}

/* The index of a step's letter, or -1 if its two positions are no neighbours. */
static int way_of_step(const struct claims *claims, int step)
{
    if (claims->letters.at)
        return (int)(strchr(letters, claims->letters.at[step]) - letters);
    for (int way = 0; way < 4; way++)
        if (claims->coordinates[0][step + 1] == claims->coordinates[0][step] + down[way] &&
            claims->coordinates[1][step + 1] == claims->coordinates[1][step] + across[way])
            return way;
    return -1;
}

static const char *reason;

static enum verdict say(enum verdict verdict, const char *sentence)
{
    reason = sentence;
    return verdict;
}

static enum verdict replay(const struct claims *claims, int steps)
{
    if (!claims->letters.at &&
        (claims->coordinates[0][0] != start / cols || claims->coordinates[1][0] != start % cols))
        return say(WRONG_ANSWER, SAY_NOT_FROM_START);
    int cell = start;
    int legs = 0;
    for (int step = 0, broken = 0, last = -1; step < steps; step++) {
        const int way = way_of_step(claims, step);
        cell = way < 0 ? -1 : neighbour(cell, way);
        broken += cell >= 0 && roles[cell] == WALL;
        facts.time = step;
        if (cell < 0 || broken > breaks || step + 1 >= burns_at[cell])
            return say(WRONG_ANSWER, SAY_ILLEGAL_MOVE);
        legs += way != last;
        last = way;
    }
    const int first = claims->letters.at ? 0 : base;
    const struct facts end = {steps, cell / cols + first, cell % cols + first, 1};
    facts = end;
    if (!is_goal[cell])
        return say(WRONG_ANSWER, SAY_ENDS_ELSEWHERE);
    if (claims->steps_by_time != NEVER && claims->steps_by_time != steps)
        return say(WRONG_ANSWER, SAY_TAKES_OTHER_TIME);
    if (steps != fastest)
        return say(WRONG_ANSWER, SAY_NOT_FASTEST);
    if (claims->has_wrong_number)
        return say(WRONG_ANSWER, SAY_PARTS_DISAGREE);
    if (wants_fewest_turns && legs > fewest_legs)
        return say(WRONG_ANSWER, SAY_NOT_STRAIGHTEST);
    return say(ACCEPTED, SAY_IS_RIGHT);
}

static enum verdict judge_route(const struct claims *claims)
{
    const int steps = claims->letters.at ? (int)(claims->letters.end - claims->letters.at)
                                         : claims->counts[0] - 1;
    const int claimed = claims->steps_by_time != NEVER    ? claims->steps_by_time
                        : claims->steps_by_cells != NEVER ? claims->steps_by_cells
                                                          : fastest;
    if (claims->letters.at && steps == 0 && claimed != 0)
        return say(BAD_FORMAT, SAY_ROUTE_IS_MISSING);
    return replay(claims, steps);
}

static enum verdict judge_output(struct text output)
{
    struct claims claims;
    const bool says_none = match(output, without_route, false, &claims);
    free(claims.coordinates[0]);
    if (says_none && fastest == NEVER)
        return say(ACCEPTED, SAY_IS_RIGHT);

    /* The word after an empty route may begin with one of its letters. */
    bool fits = match(output, with_route, true, &claims);
    if (!fits) {
        free(claims.coordinates[0]);
        fits = match(output, with_route, false, &claims);
    }
    const enum verdict verdict = fits ? judge_route(&claims) : say(BAD_FORMAT, SAY_OTHER_FORM);
    free(claims.coordinates[0]);
    return says_none && verdict != ACCEPTED ? say(WRONG_ANSWER, SAY_NOT_THE_ANSWER) : verdict;
}

int main(int count, char **arguments)
{
    const struct files files = open_files(count, arguments);
    read_test(read_all(files.input));
    spread_fire();
    solve();
    if (files.answer && judge_output(read_all(files.answer)) != ACCEPTED)
        finish(JURY_FAULT, "The jury's answer is not right.");
    if (!files.output)
        finish(BAD_FORMAT, SAY_NO_FILE);
    const enum verdict verdict = judge_output(read_all(files.output));
    finish(verdict, reason);
}
