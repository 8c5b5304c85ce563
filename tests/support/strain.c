#include "support/strain.h"

#include <stdio.h>

#include "base/number.h"
#include "maze/limits.h"
#include "support/expect.h"
#include "support/pages.h"

/* The limits on replies, as shares of the limit on cells. */
enum { WHOLE = 1, AS_PNG = 2, IN_DETAIL = 128 };

enum pattern { OPEN, CUT_OFF, WINDING, STAIRS, WEIGHTS, ALL_GOALS, STREWN };

/* In a query, $ stands for the last cell, and @ for a scenario. */
static const struct {
    const struct operation *operation;
    enum pattern pattern;
    size_t share;
    const char *query;
} rules[] = {
    {&solve_operation, OPEN, WHOLE, "path=moves"},
    {&solve_operation, OPEN, WHOLE, "k=3&start=0,0&goal=$"},
    {&solve_operation, WINDING, WHOLE, ""},
    {&solve_operation, STAIRS, WHOLE, "path=moves"},
    {&solve_operation, STREWN, WHOLE, "path=moves"},
    {&solve_operation, CUT_OFF, WHOLE, "sizes=2,1&k=3&start=0,0&goal=$"},
    {&solve_operation, CUT_OFF, WHOLE, "diagonal=no_corners"},
    {&solve_operation, WINDING, WHOLE, "diagonal=no_corners&diagonal_cost=sqrt2"},
    {&solve_operation, OPEN, WHOLE, "diagonal=always&diagonal_cost=1.5"},
    {&solve_operation, CUT_OFF, WHOLE, "closest&goals=$;$;$;$;$;$;$;$;$"},
    {&solve_operation, WINDING, WHOLE, "diagonal=always&k=3&start=0,0&goal=$&path=moves"},
    {&solve_operation, STAIRS, WHOLE, "diagonal=one_corner&path=moves"},
    {&solve_operation, WEIGHTS, WHOLE, "weighted&diagonal=always&diagonal_cost=1.5"},
    {&diffuse_operation, OPEN, WHOLE, "diagonal=no_corners"},
    {&solve_operation, WEIGHTS, WHOLE, "weighted"},
    {&solve_operation, OPEN, WHOLE, "prefer=straight&print={letters}"},
    {&solve_operation, WINDING, WHOLE, "prefer=DLRU&path=none&print={row}+{col}"},
    {&solve_operation, ALL_GOALS, WHOLE, "fire=E&start=0,0&goal=$"},
    {&solve_operation, WINDING, WHOLE, "breaks=2&path=moves"},
    {&solve_operation, WINDING, WHOLE, "breaks=2&diagonal=always&path=moves"},
    {&solve_operation, OPEN, WHOLE, "steps=knight&path=moves"},
    {&solve_operation, OPEN, AS_PNG, "steps=0,1;1,2;2,3;3,4;4,5;5,6;6,7;7,8;8,999&format=png"},
    {&solve_operation, WEIGHTS, WHOLE, "keys=1..4&doors=5..8&floor=9&start=0,0&goal=$"},
    {&solve_operation, WEIGHTS, IN_DETAIL,
     "arrows=2413&keys=5&doors=6&wall=9&start=0,0&format=svg"},
    {&solve_operation, ALL_GOALS, WHOLE, "portals=E"},
    {&diffuse_operation, STAIRS, WHOLE, "steps=0,3&regions"},
    {&diffuse_operation, CUT_OFF, WHOLE, "regions&print={grid}\\n{distances}"},
    {&check_operation, WINDING, WHOLE, "prefer=straight&print={row}+{col}&output=0+0"},
    {&solve_operation, OPEN, WHOLE, "escape"},
    {&solve_operation, ALL_GOALS, IN_DETAIL, "start=0,0&echo"},
    {&solve_operation, WINDING, WHOLE, "wall=."},
    {&solve_operation, WINDING, AS_PNG, "format=png"},
    {&solve_operation, STAIRS, IN_DETAIL, "format=svg"},
    {&solve_operation, WEIGHTS, IN_DETAIL, "weighted&format=ascii"},
    {&diffuse_operation, OPEN, WHOLE, ""},
    {&diffuse_operation, WINDING, WHOLE, ""},
    {&diffuse_operation, OPEN, AS_PNG, "format=png"},
    {&diffuse_operation, WEIGHTS, AS_PNG, "weighted&format=png"},
    {&diffuse_operation, ALL_GOALS, IN_DETAIL, "marker=E&distances&echo"},
    {&diffuse_operation, ALL_GOALS, IN_DETAIL, "marker=E&format=svg"},
    {&check_operation, WINDING, IN_DETAIL, "k=3&start=0,0&goal=$&output=7"},
    {&batch_operation, CUT_OFF, WHOLE, "scenario=@"},
    {&check_operation, OPEN, WHOLE, "output=7%20R999999999"},
};

enum shape { SQUARE, ONE_ROW, ONE_COLUMN, FEW_ROWS, SHAPE_COUNT };

/* Whether a road that runs back and forth along the diagonals passes from one to the next here. */
static bool turns(struct cell cell, struct cell last)
{
    if ((cell.row + cell.col) / 3 % 2)
        return cell.col == 0 || cell.row == last.row;
    return cell.row == 0 || cell.col == last.col;
}

/* Lanes to and fro, with rocks that never touch. */
static bool is_strewn(struct cell cell, struct cell last)
{
    if (cell.row % 2 == 0 || cell.row == last.row)
        return false;
    if (cell.row % 8 == 7)
        return cell.col != (cell.row % 16 == 7 ? last.col : 0);
    return (cell.col + cell.row) % 6 == 4 && cell.col > 0 && cell.col < last.col;
}

static char symbol_at(enum pattern pattern, struct cell cell, struct cell last)
{
    const bool is_near_goal =
        cell_distance(cell, last) == 1 || (cell.row == last.row - 1 && cell.col == last.col - 1);
    const bool is_gap = cell.col == (cell.row % 4 == 1 ? last.col : 0) || cell.row == last.row;
    switch (pattern) {
    case CUT_OFF:
        return is_near_goal ? '#' : '.';
    case WINDING:
        return cell.row % 2 && !is_gap ? '#' : '.';
    case STAIRS:
        return (cell.row + cell.col) % 3 == 2 && !turns(cell, last) ? '#' : '.';
    case WEIGHTS:
        return (char)('1' + (cell.row + 2 * cell.col) % 9);
    case STREWN:
        return is_strewn(cell, last) ? '#' : '.';
    case ALL_GOALS:
        return 'E';
    default:
        return '.';
    }
}

/* Enough long queries that the maze is prepared for more. */
static void add_scenario(struct buffer *query, struct cell last)
{
    for (int i = 0; i < 12; i++)
        buffer_format(query, "0+m+%d+%d+0+0+%d+%d+1%%0A", last.col + 1, last.row + 1, last.col,
                      last.row);
}

static void make_maze(size_t index, size_t size, struct strain *strain)
{
    const size_t rule = index / SHAPE_COUNT;
    const int32_t bytes = (int32_t)(size / rules[rule].share);
    const int32_t side = 1 << highest_bit((uint64_t)bytes) / 2;
    const struct cell lasts[] = {[SQUARE] = {bytes / side - 1, side - 2},
                                 [ONE_ROW] = {0, bytes - 2},
                                 [ONE_COLUMN] = {bytes / 2 - 1, 0},
                                 [FEW_ROWS] = {7, bytes / 8 - 2}};
    const struct cell last = lasts[index % SHAPE_COUNT];
    char *to = buffer_reserve(&strain->body, (size_t)bytes);
    MUST(to);
    for (struct cell cell = {0}; cell.row <= last.row; cell.row++, *to++ = '\n')
        for (cell.col = 0; cell.col <= last.col; cell.col++)
            *to++ = symbol_at(rules[rule].pattern, cell, last);
    buffer_commit(&strain->body, to);

    struct buffer query = buffer_over(strain->query, sizeof strain->query);
    for (const char *c = rules[rule].query; *c; c++)
        if (*c == '$')
            buffer_format(&query, "%d,%d", last.row, last.col);
        else if (*c == '@')
            add_scenario(&query, last);
        else
            buffer_add_char(&query, *c);
    strain->question = (struct question){rules[rule].operation, buffer_string(&query), NULL,
                                         buffer_slice(&strain->body)};
    snprintf(strain->name, sizeof strain->name, "%s?%s on %d x %d", rules[rule].operation->name,
             rules[rule].query, last.row + 1, last.col + 1);
}

#define BLANKS "                                                                 "
#define FORM "application/x-www-form-urlencoded"
#define UPLOAD "multipart/form-data; boundary=b"
#define PART(name) "--b\r\nContent-Disposition: form-data; name=" name "\r\n\r\n"

/* The body is the head, many times the unit, and the tail. */
static const struct run {
    const struct operation *operation;
    const char *query;
    const char *content_type;
    const char *head;
    const char *unit;
    const char *tail;
} runs[] = {
    {&solve_operation, "", NULL, "", " ", "S.E\n"},
    {&solve_operation, "", NULL, "S.E\n", " ", ""},
    {&solve_operation, "", NULL, "", "\n", "S.E\n"},
    {&solve_operation, "", NULL, "S..\n...\n..E", "\n", ""},
    {&solve_operation, "", NULL, "S.E\n", "\x1a", ""},
    {&solve_operation, "", NULL, "", "7", ""},
    {&solve_operation, "", NULL, "1 ", "0", "\nS.E\n"},
    {&solve_operation, "numbers=rows,skip", NULL, "1", ",", "1\nS.E\n"},
    {&solve_operation, "", NULL, "```", "a", "\nS.E\n"},
    {&solve_operation, "", NULL, "", "A title\n", "S.E\n"},
    {&solve_operation, "", NULL, "", ".", "\x01"},
    {&solve_operation, "", NULL, "", ".", "?\n"},
    {&solve_operation, "", NULL, "", "..\n", ".?\n"},
    {&solve_operation, "", NULL, "", "#.*.", "\n"},
    {&solve_operation, "", NULL, "", "# \n", "  \n"},
    {&solve_operation, "", NULL, "", "█.", "\n"},
    {&solve_operation, "", NULL, "\xff\xfe", "\x0e\xff", ""},
    {&solve_operation, "", NULL, "", "0,", "0\n"},
    {&solve_operation, "", NULL, "", "0,0\n", ""},
    {&solve_operation, "weighted", NULL, "", "10,20\n", ""},
    {&solve_operation, "", NULL, "", "0.0,", "x\n"},
    {&solve_operation, "weighted", NULL, "", "10,7,123456,inf,", "1\n"},
    {&solve_operation, "", NULL, "", "\"0\",", "\"0\"\n"},
    {&solve_operation, "", NULL, "{\"maze\": [[", "true,false,", "0.5]]}"},
    {&solve_operation, "", NULL, "{\"text\": \"", "\\\\", "\"}"},
    {&solve_operation, "strict", NULL, "9 5\n", "+", "\n"},
    {&solve_operation, "", FORM, "2 1", "+", ""},
    {&solve_operation, "", NULL, "+-+\n", "| |\n+ +\n", "| |\n+-+\n"},
    {&solve_operation, "format=png", NULL, "+-+\n", "| |\n+ +\n", "| |\n+-+\n"},
    {&solve_operation, "", NULL, "+", "-", "+\n|\n+-+\n"},
    {&solve_operation, "", NULL, "type octile\nheight 1\nwidth 3\nmap", "\n", "..W\n"},
    {&solve_operation, "", NULL, "P1 2 1 0", " ", "0"},
    {&solve_operation, "", NULL, "P2 2 1 9 0 ", "0", ""},
    {&solve_operation, "", NULL, "[", " ", "\"S.E\"]"},
    {&solve_operation, "", NULL, "[\"", ".", "\"]"},
    {&solve_operation, "", NULL, "[", "\"...............\",", "\"?\"]"},
    {&solve_operation, "", NULL, "[", "[0,0,0,0,0,0,0,0]," BLANKS, "[]]"},
    {&solve_operation, "", NULL, "[[", "0", "]]"},
    {&solve_operation, "", NULL, "m = [['", ".", "']]"},
    {&solve_operation, "", NULL, "[[", "0,", "0]]"},
    {&solve_operation, "", NULL, "[", "[0],", "[\"?\"]]"},
    {&solve_operation, "", NULL, "[[\"", "\\u2588", "\"]]"},
    {&solve_operation, "", NULL, "", "(0,0,0)\n", ""},
    {&solve_operation, "", NULL, "{\"maze\": [", "[0,0,0,0,0,0,0,0]," BLANKS, "[]]}"},
    {&solve_operation, "", NULL, "cell,E,W,N,S\n", "1,1,0,0,0,0\n", ""},
    {&solve_operation, "", NULL, "", ";x\n", "3 4\n0 0\n"},
    {&solve_operation, "", NULL, "9 2\n", "0 0\n", ""},
    {&solve_operation, "", NULL, "0 000\n", "0 0 0\n", ""},
    {&solve_operation, "", NULL, "", "..\n..\n..\n\n", ""},
    {&solve_operation, "charset=GBK", NULL, "", "\xa1\xf5", ""},
    {&solve_operation, "numbers=rows,cols,k", NULL, "1 1\n", "0", "\n1\n"},
    {&solve_operation, "", NULL, "m = [", " ", "'S.E']"},
    {&solve_operation, "", NULL, "{\"text\": \"", ".\\n", "\"}"},
    {&solve_operation, "", NULL, "{\"text\": \"", ".", "\",}"},
    {&solve_operation, "", NULL, "{\"text\": \"SE\", \"wall\": \"", "#", "\"}"},
    {&solve_operation, "", NULL, "{\"text\": \"SE\", \"k\": \"", "0", "\"}"},
    {&solve_operation, "", NULL, "{\"text\": \"SE\", \"goal\": \"", " ", "\"}"},
    {&solve_operation, "", FORM, "maze=", "%2E", "%0A"},
    {&solve_operation, "", FORM, "maze=SE", "&", ""},
    {&solve_operation, "", UPLOAD, PART("maze"), "\n--", "\r\n--b--\r\n"},
    {&solve_operation, "cases=all&numbers=rows,cols", NULL, "", "1 2\nSE" BLANKS BLANKS "\n", ""},
    {&solve_operation, "cases=all&numbers=rows,cols", NULL, "99999999 1\n", "█\r", ""},
    {&solve_operation, "cases=count&numbers=n", NULL, "1\n", "\n", "1\n.\n"},
    {&solve_operation, "cases=all&numbers=n,count&listed=wall", NULL, "9 99999999\n", "1 1 ", ""},
    {&solve_operation, "numbers=n,count&listed=wall", NULL, "9 1\n1", " ", "1\n"},
    {&solve_operation, "sides=NESW&numbers=none", NULL, "", "0", "\n"},
    {&diffuse_operation, "regions&print={area}", NULL, "", "..#.#", "\n"},
    {&diffuse_operation, "time=1", NULL, "(1,2)", " ", "(3,4)\n"},
    {&diffuse_operation, "time=1", NULL, "", "(", ""},
    {&diffuse_operation, "time=1", NULL, "1 2\n3", " ", "4\n"},
    /* As many as there may be: one for every 128 bytes. */
    {&diffuse_operation, "time=1&echo", NULL, "", "2 3" BLANKS BLANKS "\n", ""},
    {&diffuse_operation, "time=1", FORM, "sources=", "2,3;" BLANKS BLANKS, ""},
    {&check_operation, "", UPLOAD, PART("maze") "S.E\r\n" PART("output") "2 ", "RL",
     "\r\n--b--\r\n"},
    {&check_operation, "format=png", UPLOAD, PART("maze") "S.E\r\n" PART("output") "2 ", "W",
     "\r\n--b--\r\n"},
    {&check_operation, "", UPLOAD, PART("maze") "S.E\r\n" PART("output"), "9", "\r\n--b--\r\n"},
    {&batch_operation, "", UPLOAD, PART("maze") "..\r\n" PART("scenario"), " ", "\r\n--b--\r\n"},
};

static void make_run(const struct run *run, size_t size, struct strain *strain)
{
    const struct slice unit = slice_of(run->unit);
    buffer_add_text(&strain->body, run->head);
    while (strain->body.size + unit.size + strlen(run->tail) <= size)
        buffer_add(&strain->body, unit);
    buffer_add_text(&strain->body, run->tail);
    strain->question = (struct question){run->operation, run->query, run->content_type,
                                         buffer_slice(&strain->body)};
    snprintf(strain->name, sizeof strain->name, "%s?%s on a run of \"%s\" after \"%s\"",
             run->operation->name, run->query, excerpt(unit).text,
             excerpt(slice_of(run->head)).text);
}

enum { PAGES = 15, PICTURE_SHAPES = 4 };

static void make_page(uint64_t seed, size_t size, struct strain *strain)
{
    const int32_t side = 1 << highest_bit(size / COLOUR_CHANNELS) / 2;
    struct page page = random_page(fresh_context(), &(struct random){seed}, side * 7 / 8);
    const char *query = seed < PAGES - 3 ? "format=png" : "unit=room";
    if (seed == PAGES - 1) {
        page = page_on_desk(fresh_context(), &(struct random){seed}, 6, side / 10);
        query = page_ends(&page, 0);
    }
    page_write_ppm(&page, &strain->body);
    strain->question =
        (struct question){&solve_operation, query, NULL, buffer_slice(&strain->body)};
    snprintf(strain->name, sizeof strain->name, "solve on page %d", (int)seed);
}

/* Coloured noise has the most pieces, and keeps every reading in doubt. */
static void make_noise(size_t shape, size_t size, struct strain *strain)
{
    enum { HEADER_SIZE = 32, LEAST_LINES = 32 };
    const size_t pixels = (size - HEADER_SIZE) / COLOUR_CHANNELS;
    const size_t longer = MIN(
        shape < 2 ? (size_t)2 << highest_bit(pixels) / 2 : pixels / LEAST_LINES, MAX_PICTURE_SIDE);
    buffer_format(&strain->body, "P6 %zu %zu 255\n", shape % 2 ? longer : pixels / longer,
                  shape % 2 ? pixels / longer : longer);
    struct random random = {shape};
    for (size_t i = 0; i < pixels / longer * longer * COLOUR_CHANNELS; i++)
        buffer_add_char(&strain->body,
                        (char)(shape == 1 ? random_next(&random)
                                          : 255 - (random_next(&random) % 16 ? 0 : 200)));
    strain->question = (struct question){&solve_operation, "start=0,0&goal=0,0&format=png", NULL,
                                         buffer_slice(&strain->body)};
    snprintf(strain->name, sizeof strain->name, "solve on noise of shape %zu", shape);
}

bool strain_make(size_t index, size_t size, struct strain *strain)
{
    const size_t mazes = COUNT_OF(rules) * SHAPE_COUNT;
    const size_t texts = mazes + COUNT_OF(runs);
    strain->body = new_buffer();
    if (index < mazes)
        make_maze(index, size, strain);
    else if (index < texts)
        make_run(&runs[index - mazes], size, strain);
    else if (index < texts + PAGES)
        make_page(index - texts, size, strain);
    else if (index < texts + PAGES + PICTURE_SHAPES)
        make_noise(index - texts - PAGES, size, strain);
    return strain->body.size > 0;
}
