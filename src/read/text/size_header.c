#include "read/text/size_header.h"

/* In a smaller maze a body of 5 has no room, so "a a" cannot be "n k". */
enum { SMALLEST_CONTEST_SIDE = 5, LONGEST_MAP_TYPE = 64 };

static struct slice skip_separators(struct slice text)
{
    return slice_skip_any(text, " \t\r\n,;");
}

/* Consumes "n =" or "k:", and returns the letter; else 0. */
static char take_label(struct slice *rest)
{
    const bool is_n = slice_starts(*rest, "n");
    if (!is_n && !slice_starts(*rest, "k"))
        return 0;
    const struct slice sign = skip_separators(slice_skip(*rest, 1));
    if (!slice_starts(sign, "=") && !slice_starts(sign, ":"))
        return 0;
    *rest = skip_separators(slice_skip(sign, 1));
    return is_n ? 'n' : 'k';
}

/* Consumes one number, and the separators before it. */
static bool take_item(struct header *header, struct slice *rest,
                      bool (*take_number)(struct slice *, int64_t *))
{
    struct slice text = skip_separators(*rest);
    const char *const start = text.data;
    const char label = take_label(&text);
    struct stated *slot = label == 'n' ? &header->n : &header->k;
    int64_t value = 0;
    if (!take_number(&text, &value))
        return false;

    if (label && !slot->is_stated)
        *slot = (struct stated){true, value};
    else if (!label && header->count < (int)COUNT_OF(header->numbers))
        header->numbers[header->count++] = value;
    else
        header->overfull = true;
    header->at = header->at ? header->at : start;
    *rest = text;
    return true;
}

/* A fraction makes a number that fits no maze and no range, so it is refused, not skipped. */
static bool take_any_number(struct slice *rest, int64_t *value)
{
    if (!slice_take_integer(rest, value))
        return false;
    struct slice fraction = slice_skip(*rest, 1);
    if (slice_starts(*rest, ".") && slice_take_digits(&fraction, value)) {
        *rest = fraction;
        *value = -1;
    }
    return !rest->size || skip_separators(*rest).size < rest->size || is_letter(rest->data[0]);
}

bool header_add_line(struct header *header, struct slice line)
{
    struct header grown = *header;
    bool any = false;
    while (take_item(&grown, &line, take_any_number))
        any = true;
    if (!any || skip_separators(line).size)
        return false;

    /* Numbers stand all on one line, or one to a line. "5 5" and then "2" is something else. */
    grown.lines += grown.count > header->count;
    grown.overfull |= (grown.lines > 1 && grown.lines != grown.count) || grown.is_map ||
                      (grown.count == 3 && grown.k.is_stated);
    *header = grown;
    return true;
}

void header_take_prefix(struct header *header, struct slice *rest)
{
    while (take_item(header, rest, slice_take_digits))
        continue;
}

static bool take_keyword(struct slice *rest, const char *keyword)
{
    *rest = skip_separators(*rest);
    const bool found = slice_starts(*rest, keyword);
    *rest = slice_skip(*rest, strlen(keyword));
    return found;
}

static bool take_dimension(struct slice *rest, const char *keyword, int64_t *value)
{
    if (!take_keyword(rest, keyword))
        return false;
    *rest = skip_separators(*rest);
    return slice_take_digits(rest, value);
}

bool header_take_map(struct header *header, struct slice *rest)
{
    if (!slice_starts(*rest, "type"))
        return false;
    struct header map = {.at = rest->data, .count = 2, .is_map = true};
    struct slice text =
        slice_skip(*rest, slice_find(slice_head(*rest, LONGEST_MAP_TYPE), slice_of("height")));
    if (!take_dimension(&text, "height", &map.numbers[0]) ||
        !take_dimension(&text, "width", &map.numbers[1]) || !take_keyword(&text, "map"))
        return false;
    *header = map;
    *rest = text;
    return true;
}

int64_t header_rows(const struct header *header)
{
    return header->count ? header->numbers[0] : header->n.is_stated ? header->n.value : -1;
}

/* Whether its two numbers may be "n k" rather than "rows cols". */
static bool may_be_n_k(const struct header *header)
{
    return header->count == 2 && !header->is_map && !header->k.is_stated;
}

bool header_fits(const struct header *header, int64_t rows, int64_t cols)
{
    if (header->overfull || (header->n.is_stated && (header->n.value != rows || rows != cols)))
        return false;
    if (header->count == 0)
        return true;
    if (header->numbers[0] != rows)
        return false;
    if (header->count == 1)
        return rows == cols;
    return header->numbers[1] == cols || (may_be_n_k(header) && rows == cols);
}

/* "a a" over a square of a without markers, in symbols that both kinds of judge use. */
static bool reads_both_ways(const struct header *header, const struct reading *reading)
{
    return may_be_n_k(header) && header->numbers[0] == header->numbers[1] &&
           header->numbers[0] >= SMALLEST_CONTEST_SIDE && !reading->has_markers &&
           reading->in_dots_and_hashes;
}

bool header_is_clear(const struct header *header, const struct hints *hints,
                     const struct reading *reading)
{
    return !hints->for_solve || hints->has_body || !reads_both_ways(header, reading);
}

static bool is_n_k(const struct header *header, const struct hints *hints,
                   const struct reading *reading)
{
    if (!may_be_n_k(header) || reading->grid.rows != reading->grid.cols)
        return false;
    if (header->numbers[0] != header->numbers[1])
        return true;
    return (reading->in_contest_symbols && !reading->has_markers) ||
           (hints->for_solve && reads_both_ways(header, reading));
}

void header_apply(const struct header *header, const struct hints *hints, struct report *report,
                  struct reading *reading)
{
    reading->k = header->k;
    if (header->count == 3)
        *(hints->for_solve ? &reading->k : &reading->time) =
            (struct stated){true, header->numbers[2]};
    if (!is_n_k(header, hints, reading))
        return;
    reading->k = (struct stated){true, header->numbers[1]};
    if (reading->has_markers && hints->for_solve && !hints->has_body)
        report_warning(report, WARNING_ASSUMED,
                       "The header was read as \"n k\", so the body shrinks from 5 to 1. For an "
                       "ordinary maze give sizes=1; giving k= confirms this reading.");
}
