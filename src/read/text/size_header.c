#include "read/text/size_header.h"

static struct slice skip_separators(struct slice text)
{
    return slice_skip_any(text, " \t\r\n,;");
}

/* Consumes "n =" or "k:", and returns the letter; else 0. */
static char take_label(struct slice *rest)
{
    const bool is_n = slice_starts_nocase(*rest, "n");
    if (!is_n && !slice_starts_nocase(*rest, "k"))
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
    while (!grown.overfull && take_item(&grown, &line, take_any_number))
        any = true;
    line = grown.overfull ? slice_head(line, KIB) : line; /* the rest may be a whole maze */
    if (!any || slice_skip_any(line, grown.overfull ? " \t,;+-.0123456789" : " \t\r\n,;").size)
        return false;

    /* Numbers stand all on one line, or one to a line. "5 5" and then "2" is something else. */
    grown.lines += grown.count > header->count;
    grown.overfull |= (grown.lines > 1 && grown.lines != grown.count) || grown.is_rows_cols ||
                      (grown.count == 3 && grown.k.is_set);
    *header = grown;
    return true;
}

void header_take_prefix(struct size_header *header, struct slice *rest)
{
    while (!header->overfull && take_item(header, rest, slice_take_digits))
        continue;
}

int64_t header_rows(const struct size_header *header)
{
    return header->count ? header->numbers[0] : header->n.is_set ? header->n.value : -1;
}

/* Whether its two numbers may be "n k" rather than "rows cols". */
static bool may_be_n_k(const struct size_header *header)
{
    return header->count == 2 && !header->is_rows_cols && !header->k.is_set;
}

bool header_fits(const struct size_header *header, int64_t rows, int64_t cols)
{
    if (header->overfull || (header->n.is_set && (header->n.value != rows || rows != cols)))
        return false;
    if (header->is_named)
        return (header->numbers[0] == ANY_SIZE || header->numbers[0] == rows) &&
               (header->numbers[1] == ANY_SIZE || header->numbers[1] == cols);
    if (header->count == 0)
        return true;
    if (header->numbers[0] != rows)
        return false;
    if (header->count == 1)
        return rows == cols;
    return header->numbers[1] == cols || (may_be_n_k(header) && rows == cols);
}

void header_state(const struct size_header *header, const struct grid *grid,
                  struct stated_numbers *stated)
{
    *stated = (struct stated_numbers){
        .k = header->k,
        .second = {may_be_n_k(header) && grid->rows == grid->cols, header->numbers[1]},
        .third = {header->count == 3, header->numbers[2]},
        .is_width_first = header->is_swapped,
    };
}

bool header_swap_if_fits(struct size_header *header, int64_t rows, int64_t cols)
{
    if (header->count < 2 || header->is_rows_cols || header->overfull || header->n.is_set ||
        header->numbers[0] != cols || header->numbers[1] != rows)
        return false;
    header->numbers[0] = rows;
    header->numbers[1] = cols;
    header->is_swapped = true;
    return true;
}

int numbers_of_line(struct slice line, int64_t *values, int most)
{
    int count = 0;
    for (; (line = slice_skip_any(line, BETWEEN_NUMBERS)).size; count++) {
        take_label(&line);
        if (count == most || !slice_take_integer(&line, &values[count]))
            return 0;
    }
    return count;
}

bool header_refuse(const struct normalized_text *input, const struct size_header *header,
                   int64_t rows, int64_t cols)
{
    return FAIL(&input->context->report, CAUSE(BAD_SHAPE, .place = text_place(input, header->at)),
                "The header \"%s\" does not fit the maze, which has %lld rows of %lld cells. Look "
                "for missing rows. If its numbers are not %s, say what they are with `numbers=` "
                "from n, rows, cols, layers, k, breaks, time and skip.",
                text_rest_of_line(input, header->at).text, (long long)rows, (long long)cols,
                header->is_named ? "as they were named"
                                 : "\"n\", \"n k\", \"rows cols\" or \"rows cols k\"");
}
