## The tests, included by the top Makefile.am. All of them print TAP.

LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
TEST_EXTENSIONS = .sh
AM_TESTS_ENVIRONMENT = MAZED='$(abs_builddir)/mazed'; export MAZED;
AM_DEFAULT_SOURCE_EXT = .c

shell_tests = tests/shell/commands.sh tests/shell/cures.sh tests/shell/curl.sh tests/shell/manual.sh \
	tests/shell/packages.sh
web_tests = tests/web/hey-api.test.js tests/web/openapi-fetch.test.js \
	tests/web/openapi.test.js tests/web/playground.test.js \
	tests/web/classroom.test.js tests/web/messages.test.js \
	tests/web/edits.test.js tests/web/browser.js tests/web/version-1.json \
	tests/web/server.js tests/web/eslint.config.js tests/web/package.json \
	tests/web/package-lock.json tests/web/redocly.yaml tests/web/tsconfig.json
EXTRA_DIST += tests/cases tests/fuzz/corpus tests/deploy tests/recipes $(shell_tests) $(web_tests) \
	tests/shell/tap.sh tests/bench/http.sh tests/load/replicas.sh tests/load/soak.sh

if HAVE_TEST_DEPS
AM_CPPFLAGS += -I$(srcdir)/tests $(TEST_DEPS_CFLAGS)
LDADD = $(FUZZ_ENGINE) tests/libsupport.a libmazed.a $(DEPS_LIBS) $(TEST_DEPS_LIBS)

check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/fuzz/fuzz.c tests/fuzz/fuzz.h tests/fuzz/replay.c \
	tests/support/expect.c tests/support/expect.h \
	tests/support/fixture.c tests/support/fixture.h \
	tests/support/naive.c tests/support/naive.h \
	tests/support/naive_rules.c tests/support/naive_rules.h \
	tests/support/packages.c tests/support/packages.h \
	tests/support/pages.c tests/support/pages.h \
	tests/support/program.c tests/support/program.h \
	tests/support/round_trip.c tests/support/round_trip.h \
	tests/support/process.c tests/support/process.h \
	tests/support/http_client.c tests/support/http_client.h \
	tests/support/shapes.c tests/support/shapes.h \
	tests/support/raw_socket.c tests/support/raw_socket.h \
	tests/support/strain.c tests/support/strain.h \
	tests/support/wrap.h

unit_tests = \
	tests/unit/api/choices \
	tests/unit/api/costs \
	tests/unit/api/effort \
	tests/unit/api/faults \
	tests/unit/base/base \
	tests/unit/cli/host \
	tests/unit/http/pool \
	tests/unit/judge/checker \
	tests/unit/judge/generate \
	tests/unit/judge/standalone \
	tests/unit/judge/sentences \
	tests/unit/judge/from_sample \
	tests/unit/maze/masks \
	tests/unit/read/claims \
	tests/unit/read/decoders \
	tests/unit/read/formats \
	tests/unit/read/layouts \
	tests/unit/read/line_labels \
	tests/unit/read/pictures \
	tests/unit/read/shortcuts \
	tests/unit/read/variants \
	tests/unit/rules/mixes \
	tests/unit/rules/rules \
	tests/unit/solve/ink \
	tests/unit/solve/moves \
	tests/unit/solve/walk \
	tests/unit/solve/work

## A second copy of the library, which calls the test at each of its branches.
check_LIBRARIES += tests/libtraced.a
tests_libtraced_a_SOURCES = $(libmazed_a_SOURCES)
nodist_tests_libtraced_a_SOURCES = $(nodist_libmazed_a_SOURCES)
tests_libtraced_a_CFLAGS = $(AM_CFLAGS) -fsanitize-coverage=trace-pc -DEFFORT_BETWEEN_LOOKS=1000
tests_unit_api_effort_LDADD = tests/libsupport.a tests/libtraced.a $(DEPS_LIBS) $(TEST_DEPS_LIBS)
tests_unit_api_effort_LDFLAGS = -Wl,--wrap=clock_now
tests_unit_api_faults_LDFLAGS = \
	-Wl,--wrap=arena_take,--wrap=arena_take_zeroed,--wrap=block_enlarge,--wrap=account_charge \
	-Wl,--wrap=deadline_passed
tests_unit_http_pool_LDFLAGS = -Wl,--wrap=clock_now

http_tests = \
	tests/http/cases \
	tests/http/clients \
	tests/http/framing \
	tests/http/operator \
	tests/http/overload
mazed_scarce_SOURCES = src/main.c tests/support/scarcity.c
mazed_scarce_LDADD = $(mazed_LDADD)
mazed_scarce_LDFLAGS = -Wl,--wrap=malloc,--wrap=realloc

## These get their main from replay.c in the archive, unless scripts/fuzz sets FUZZ_ENGINE.
fuzz_tests = \
	tests/fuzz/cases \
	tests/fuzz/drawing \
	tests/fuzz/json \
	tests/fuzz/multipart \
	tests/fuzz/output \
	tests/fuzz/picture \
	tests/fuzz/scenario \
	tests/fuzz/table \
	tests/fuzz/template \
	tests/fuzz/text \
	tests/fuzz/urlencoded

check_PROGRAMS = $(unit_tests) $(http_tests) $(fuzz_tests) mazed-scarce
TESTS = $(http_tests) $(unit_tests) $(fuzz_tests) $(shell_tests)

## These are built by `make check`, so that they stay buildable, but run only when asked for.
check_PROGRAMS += tests/bench/forms \
	tests/bench/looks tests/bench/rules tests/bench/solvers tests/load/traffic
tests_bench_solvers_SOURCES = tests/bench/solvers.c tests/bench/textbook.c tests/bench/textbook.h
tests_bench_solvers_CPPFLAGS = $(AM_CPPFLAGS) $(TCOD_CFLAGS)
tests_bench_solvers_LDADD = $(LDADD) $(TCOD_LIBS)

bench: mazed tests/bench/forms tests/bench/rules tests/bench/solvers
	@tests/bench/solvers 300 && tests/bench/solvers 4096 && tests/bench/rules 3000
	@tests/bench/forms
	@$(AM_TESTS_ENVIRONMENT) srcdir='$(srcdir)' $(srcdir)/tests/bench/http.sh

looks: tests/bench/looks
	@tests/bench/looks

soak replicas: mazed tests/load/traffic
	@$(AM_TESTS_ENVIRONMENT) srcdir='$(srcdir)' $(srcdir)/tests/load/$@.sh

.PHONY: bench looks soak replicas
else
check-local:
	@echo 'The tests need cmocka and libcurl. Install them, and run configure again.' >&2; exit 1
endif
