#include "read/text/size_header.h"

/* In a smaller maze a body of 5 has no room, so "a a" cannot be "n k". */
enum { MIN_CONTEST_SIDE = 5, MAX_MAP_TYPE = 64 };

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
static bool take_item(struct size_header *header, struct slice *rest,
                      bool (*take_number)(struct slice *, int64_t *))
{
    struct slice text = skip_separators(*rest);
    const char *const start = text.data;
    const char label = take_label(&text);
    struct optional_int *slot = label == 'n' ? &header->n : &header->k;
    int64_t value = 0;
    if (!take_number(&text, &value))
        return false;

    if (label && !slot->is_set)
        *slot = (struct optional_int){true, value};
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

bool header_add_line(struct size_header *header, struct slice line)
{
    struct size_header grown = *header;
    bool any = false;
    while (take_item(&grown, &line, take_any_number))
        any = true;
    if (!any || skip_separators(line).size)
        return false;

    /* Numbers stand all on one line, or one to a line. "5 5" and then "2" is something else. */
    grown.lines += grown.count > header->count;
    grown.overfull |= (grown.lines > 1 && grown.lines != grown.count) || grown.is_map ||
                      (grown.count == 3 && grown.k.is_set);
    *header = grown;
    return true;
}

void header_take_prefix(struct size_header *header, struct slice *rest)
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

bool header_take_map(struct size_header *header, struct slice *rest)
{
    if (!slice_starts(*rest, "type"))
        return false;
    struct size_header map = {.at = rest->data, .count = 2, .is_map = true};
    struct slice text =
        slice_skip(*rest, slice_find(slice_head(*rest, MAX_MAP_TYPE), slice_of("height")));
    if (!take_dimension(&text, "height", &map.numbers[0]) ||
        !take_dimension(&text, "width", &map.numbers[1]) || !take_keyword(&text, "map"))
        return false;
    *header = map;
    *rest = text;
    return true;
}

int64_t header_rows(const struct size_header *header)
{
    return header->count ? header->numbers[0] : header->n.is_set ? header->n.value : -1;
}

/* Whether its two numbers may be "n k" rather than "rows cols". */
static bool may_be_n_k(const struct size_header *header)
{
    return header->count == 2 && !header->is_map && !header->k.is_set;
}

bool header_fits(const struct size_header *header, int64_t rows, int64_t cols)
{
    if (header->overfull || (header->n.is_set && (header->n.value != rows || rows != cols)))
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
static bool reads_both_ways(const struct size_header *header, const struct parsed_input *parsed)
{
    return may_be_n_k(header) && header->numbers[0] == header->numbers[1] &&
           header->numbers[0] >= MIN_CONTEST_SIDE && !parsed->has_markers &&
           parsed->in_dots_and_hashes;
}

bool header_is_clear(const struct size_header *header, const struct read_options *options,
                     const struct parsed_input *parsed)
{
    return !options->for_solve || options->has_walker_options || !reads_both_ways(header, parsed);
}

static bool is_n_k(const struct size_header *header, const struct read_options *options,
                   const struct parsed_input *parsed)
{
    if (!may_be_n_k(header) || parsed->grid.rows != parsed->grid.cols)
        return false;
    if (header->numbers[0] != header->numbers[1])
        return true;
    return (parsed->in_contest_symbols && !parsed->has_markers) ||
           (options->for_solve && reads_both_ways(header, parsed));
}

void header_apply(const struct size_header *header, const struct read_options *options,
                  struct report *report, struct parsed_input *parsed)
{
    parsed->k = header->k;
    if (header->count == 3)
        *(options->for_solve ? &parsed->k : &parsed->time) =
            (struct optional_int){true, header->numbers[2]};
    if (!is_n_k(header, options, parsed))
        return;
    parsed->k = (struct optional_int){true, header->numbers[1]};
    if (parsed->has_markers && options->for_solve && !options->has_walker_options)
        report_warning(report, WARNING_ASSUMED,
                       "The header was read as \"n k\", so the body shrinks from 5 to 1. For an "
                       "ordinary maze give sizes=1; giving k= confirms this reading.");
}
