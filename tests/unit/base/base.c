/* Memory, numbers and text. */
#include <stdio.h>

#include "base/number.h"
#include "base/random.h"
#include "base/spelling.h"
#include "render/digits.h"
#include "support/expect.h"
#include "support/fixture.h"

TEST(a_refusal_tells_busy_from_too_large)
{
    struct budget budget;
    budget_init(&budget, MIB);
    struct account first = {.budget = &budget};
    struct account second = {.budget = &budget};
    struct block *block = block_acquire(&first, 768 * KIB);
    MUST(block);
    MUST(!block_acquire(&second, 512 * KIB) && second.refusal == ALLOC_BUSY);
    MUST(!block_acquire(&first, 512 * KIB) && first.refusal == ALLOC_TOO_LARGE);
    block_release(&first, block);
    budget_destroy(&budget);
}

TEST(spare_blocks_are_reused_and_count_against_the_limit)
{
    struct budget budget;
    budget_init(&budget, MIB);
    struct account account = {.budget = &budget};
    struct block *block = block_acquire(&account, 768 * KIB);
    block_release(&account, block);
    assert_ptr_equal(block_acquire(&account, 700 * KIB), block);
    block_release(&account, block);

    block = block_acquire(&account, MIB);
    MUST(block && budget.kept == 0);
    block_release(&account, block);
    budget_destroy(&budget);
}

TEST(arena_pieces_are_aligned_and_apart)
{
    struct context *context = fresh_context();
    struct random random = {1};
    struct slice pieces[200];
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const size_t size = (size_t)random_between(&random, 1, i % 10 ? 900 : 90000);
        char *piece = arena_take(&context->arena, size, 1);
        MUST(piece && (uintptr_t)piece % alignof(max_align_t) == 0);
        pieces[i] = (struct slice){memset(piece, (int)i, size), size};
    }
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        MUST((uint8_t)pieces[i].data[0] == i && (uint8_t)pieces[i].data[pieces[i].size - 1] == i);
}

TEST(a_size_that_overflows_is_refused)
{
    struct account account = {0};
    MUST(!arena_take(&(struct arena){.account = &account}, SIZE_MAX / 2, 4));
    assert_int_equal(account.refusal, ALLOC_TOO_LARGE);
}

TEST(a_full_buffer_stays_failed)
{
    char storage[8];
    struct buffer buffer = buffer_over(storage, sizeof storage);
    buffer_add_text(&buffer, "1234");
    buffer_format(&buffer, "%d", 123456789);
    buffer_add_char(&buffer, '5');
    MUST(buffer.failed && buffer.size == 4);
    assert_string_equal(buffer_string(&buffer), "");
}

static void check_digits(uint64_t value)
{
    char text[MAX_INTEGER_TEXT + 1];
    *digits_write(text, (int64_t)value) = '\0';
    assert_string_equal(text, numeral_of_integer((int64_t)value).text);
}

TEST(digits_are_those_of_printf)
{
    struct random random = {1};
    for (int i = 0; i < 64000; i++)
        check_digits(random_next(&random) >> i % 64);
    for (uint64_t power = 1, digits = 0; digits < 20; power *= 10, digits++) {
        check_digits(power);
        check_digits(power - 1);
    }
    check_digits(UINT64_MAX);
    check_digits((uint64_t)INT64_MIN);
}

TEST(integers_are_whole_and_saturate)
{
    int64_t value = 0;
    MUST(slice_to_integer(slice_of(" -5.00 "), &value) && value == -5);
    MUST(slice_to_integer(slice_of("99999999999999999999"), &value) && value == INT64_MAX);
    MUST(!slice_to_integer(slice_of("5.5"), &value));
    MUST(!slice_to_integer(slice_of("5x"), &value));
    MUST(!slice_to_integer(slice_of("-"), &value));
}

TEST(only_proper_utf8_is_valid)
{
    static const char *const broken[] = {"\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x96",
                                         "\x80"};
    MUST(utf8_valid(slice_of("aé█😀")));
    for (size_t i = 0; i < COUNT_OF(broken); i++)
        MUST(!utf8_valid(slice_of(broken[i])));
}

TEST(places_count_characters_and_any_line_end)
{
    const struct slice text = slice_of("a\r\nb\rc\n██?");
    const struct place place = place_find(fresh_context(), text, text.size - 1);
    MUST(place.line == 4 && place.column == 3);
}

TEST(an_excerpt_is_short_clean_text)
{
    const struct excerpt shown = excerpt(slice_of("\x1b[2J\n\xff████████████████████████████████"));
    MUST(utf8_valid(slice_of(shown.text)) && !strpbrk(shown.text, "\x1b\n"));
    MUST(strstr(shown.text, "██"));
}

TEST(the_nearest_name_is_suggested)
{
    struct nearest_name nearest = {.typed = slice_of("GAOL")};
    nearest_name_offer(&nearest, "wall");
    nearest_name_offer(&nearest, "goal");
    nearest_name_offer(&nearest, "k");
    assert_string_equal(nearest.name, "goal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_tells_busy_from_too_large),
        cmocka_unit_test(spare_blocks_are_reused_and_count_against_the_limit),
        cmocka_unit_test(arena_pieces_are_aligned_and_apart),
        cmocka_unit_test(a_size_that_overflows_is_refused),
        cmocka_unit_test(a_full_buffer_stays_failed),
        cmocka_unit_test(digits_are_those_of_printf),
        cmocka_unit_test(integers_are_whole_and_saturate),
        cmocka_unit_test(only_proper_utf8_is_valid),
        cmocka_unit_test(places_count_characters_and_any_line_end),
        cmocka_unit_test(an_excerpt_is_short_clean_text),
        cmocka_unit_test(the_nearest_name_is_suggested),
    };
    return RUN_TESTS(tests);
}
