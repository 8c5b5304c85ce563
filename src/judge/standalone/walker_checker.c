/*
 * The checker of "The shrinking walker". It compiles as C11 and as C++14, and needs no library.
 *
 * An output is the fastest time, and then a route such as R1W4D2 or RWWWWDD. It is read as a
 * stream, so it may have any length. No message gives the right answer away.
 */
#include "judge/standalone/conventions.h"

#define SENTENCE(name, ...) static const char *const SAY_##name[] = {__VA_ARGS__};
#include "judge/sentences.def"
#undef SENTENCE

static const bool needs_route = false; /* @needs_route */

enum { MAX_N = 300, FOREVER = 1000000000 };

static const char letters[] = "UDLRW";
static const int down[] = {-1, 1, 0, 0};
static const int across[] = {0, 0, -1, 1};

static int n;
static int k;
static char maze[MAX_N][MAX_N + 2];

/* What a sentence may tell of the contestant's route, as {time}, {row}, {col} and {size}. */
static struct facts {
    long time;
    long row;
    long col;
    long size;
} facts;

static void say(enum outcome outcome, const char *const *translations)
{
    const char *sentence = translations[in_chinese];
    static char message[1024];
    for (char *to = message; (*to = *sentence); sentence++) {
        if (*sentence != '{') {
            to++;
            continue;
        }
        const char name = sentence[1];
        to += snprintf(to, 24, "%ld",
                       name == 't'   ? facts.time
                       : name == 'r' ? facts.row
                       : name == 'c' ? facts.col
                                     : facts.size);
        sentence = strchr(sentence, '}');
    }
    finish(outcome, message);
}

static void read_maze(FILE *input)
{
    char header[64];
    char *rest = fgets(header, sizeof header, input);
    n = rest ? (int)strtol(rest, &rest, 10) : 0;
    k = rest ? (int)strtol(rest, NULL, 10) : 0;
    if (n < 5 || n > MAX_N || k < 0 || k > FOREVER / 4)
        finish(JURY_FAULT, "The input does not begin with n and k.");
    for (int row = 0; row < n; row++)
        if (fscanf(input, "%301s", maze[row]) != 1 || strspn(maze[row], "+*") != (size_t)n)
            finish(JURY_FAULT, "The input does not have n rows of n cells.");
}

static bool fits(int row, int col, int size)
{
    const int reach = size / 2;
    if (row < reach || col < reach || row + reach >= n || col + reach >= n)
        return false;
    for (int r = row - reach; r <= row + reach; r++)
        for (int c = col - reach; c <= col + reach; c++)
            if (maze[r][c] == '*')
                return false;
    return true;
}

static int size_at(long time)
{
    return time < 2L * k ? 5 - 2 * (time >= k) : 1;
}

/* Breadth-first search. The body may have waited anywhere, so at each shrink all cells go on. */
static long fastest_time(void)
{
    static int queue[MAX_N * MAX_N];
    static bool seen[MAX_N][MAX_N];
    int head = 0;
    int tail = 0;
    long time = 0;
    queue[tail++] = 2 * n + 2;
    for (seen[2][2] = true; !seen[n - 3][n - 3]; time++) {
        head = time == k || time == 2L * k ? 0 : head;
        if (head == tail && time > 2L * k)
            return -1;
        for (const int end = tail; head < end; head++) {
            for (int way = 0; way < 4; way++) {
                const int row = queue[head] / n + down[way];
                const int col = queue[head] % n + across[way];
                if (fits(row, col, size_at(time)) && !seen[row][col]) {
                    seen[row][col] = true;
                    queue[tail++] = row * n + col;
                }
            }
        }
    }
    return time;
}

struct reader {
    FILE *file;
    int next; /* the byte that has not been used yet, or EOF */
};

static bool take(struct reader *reader, int byte)
{
    if (reader->next != byte)
        return false;
    reader->next = getc(reader->file);
    return true;
}

/* False if there is none. */
static bool take_blanks(struct reader *reader)
{
    bool any = false;
    while (take(reader, ' ') || take(reader, '\t') || take(reader, '\r') || take(reader, '\n'))
        any = true;
    return any;
}

/* -1 if there are none. A larger number than FOREVER counts as that. */
static long take_digits(struct reader *reader)
{
    long value = -1;
    for (; reader->next >= '0' && reader->next <= '9'; reader->next = getc(reader->file))
        value = value >= FOREVER / 10 ? (long)FOREVER
                                      : (value < 0 ? 0 : 10 * value) + reader->next - '0';
    return value;
}

/* It must stand alone, with no sign but that of a negative number, and no leading zero. Returns
 * what is wrong with it, or NULL. */
static const char *const *take_number(struct reader *reader, long *number)
{
    if (take(reader, 0xef) && !(take(reader, 0xbb) && take(reader, 0xbf)))
        return SAY_NO_NUMBER;
    take_blanks(reader);
    if (reader->next == EOF)
        return SAY_EMPTY;
    const bool is_negative = take(reader, '-');
    const bool is_zero = take(reader, '0');
    const long digits = take_digits(reader);
    *number = is_zero ? 0 : is_negative ? -digits : digits;
    if ((digits < 0 && !is_zero) || (!take_blanks(reader) && reader->next != EOF))
        return SAY_NO_NUMBER;
    return is_zero && (is_negative || digits >= 0) ? SAY_LEADING_ZERO : NULL;
}

struct walk {
    int row;
    int col;
    long time;
    bool is_illegal; /* then the rest is its first illegal move */
};

static void follow_leg(struct walk *walk, int way, long count)
{
    if (letters[way] == 'W' && !walk->is_illegal)
        walk->time = walk->time + count < FOREVER ? walk->time + count : (long)FOREVER;
    for (; letters[way] != 'W' && count > 0 && !walk->is_illegal; count--) {
        walk->row += down[way];
        walk->col += across[way];
        walk->is_illegal = !fits(walk->row, walk->col, size_at(walk->time));
        walk->time += !walk->is_illegal && walk->time < FOREVER;
    }
}

static void judge_route(const struct walk *walk, long number, long answer)
{
    const struct facts end = {walk->time, walk->row, walk->col, size_at(walk->time)};
    facts = end;
    if (walk->is_illegal)
        say(WRONG_ANSWER, SAY_COVERS_WALL);
    if (walk->row != n - 3 || walk->col != n - 3)
        say(WRONG_ANSWER, SAY_ENDS_ELSEWHERE);
    if (walk->time == FOREVER)
        say(WRONG_ANSWER, SAY_ENDLESS);
    if (walk->time != number)
        say(WRONG_ANSWER, SAY_TAKES_OTHER_TIME);
    if (walk->time != answer)
        say(WRONG_ANSWER, SAY_NOT_FASTEST);
}

static void judge_output(FILE *output, long answer)
{
    struct reader reader = {output, getc(output)};
    long number = 0;
    const char *const *const flaw = take_number(&reader, &number);
    if (flaw)
        say(BAD_FORMAT, flaw);

    struct walk walk = {2, 2, 0, false};
    const bool has_route = reader.next != EOF;
    for (; reader.next != EOF; take_blanks(&reader)) {
        int way = 0;
        while (letters[way] && !take(&reader, letters[way]))
            way++;
        const long count = take_digits(&reader);
        if (!letters[way] || count == 0)
            say(BAD_FORMAT, SAY_BAD_LETTERS);
        follow_leg(&walk, way, count < 0 ? 1 : count);
    }

    if (has_route)
        judge_route(&walk, number, answer);
    if (number != answer)
        say(WRONG_ANSWER, SAY_WRONG_NUMBER);
    if (!has_route && needs_route && answer > 0)
        say(BAD_FORMAT, SAY_ROUTE_MUST_FOLLOW);
    say(ACCEPTED, SAY_IS_RIGHT);
}

int main(int count, char **arguments)
{
    const struct files files = open_files(count, arguments);
    read_maze(files.input);

    const long answer = fastest_time();
    if (files.answer) {
        struct reader reader = {files.answer, getc(files.answer)};
        long number = 0;
        if (take_number(&reader, &number) || number != answer)
            finish(JURY_FAULT, "The jury's answer is not right.");
    }
    if (!files.output)
        say(BAD_FORMAT, SAY_NO_FILE);
    judge_output(files.output, answer);
}
