AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src $(DEPS_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wformat=2 -fstack-protector-strong
ARFLAGS = cr

bin_PROGRAMS = mazed
mazed_SOURCES = src/main.c
mazed_LDADD = libmazed.a $(DEPS_LIBS)
man_MANS = docs/mazed.1

noinst_LIBRARIES = libmazed.a
libmazed_a_SOURCES = \
	src/base/arena.c src/base/arena.h \
	src/base/budget.c src/base/budget.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.c src/base/clock.h \
	src/base/cpu.c src/base/cpu.h \
	src/base/list.c src/base/list.h \
	src/base/number.h \
	src/base/poison.h \
	src/base/random.h \
	src/base/report.c src/base/report.h \
	src/base/slice.c src/base/slice.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/work.c src/base/work.h \
	src/maze/agenda.h \
	src/maze/body.c src/maze/body.h \
	src/maze/clearance.c src/maze/clearance.h \
	src/maze/corridor.c src/maze/corridor.h \
	src/maze/generate.c src/maze/generate.h \
	src/maze/grid.c src/maze/grid.h \
	src/maze/lanes.h \
	src/maze/mistakes.c src/maze/mistakes.h \
	src/maze/mistakes_plane.c \
	src/maze/mistakes_walk.c \
	src/maze/patch.c src/maze/patch.h \
	src/maze/plane.c src/maze/plane.h \
	src/maze/prune.c src/maze/prune.h \
	src/maze/rankset.c src/maze/rankset.h \
	src/maze/referee.c src/maze/referee.h \
	src/maze/route.c src/maze/route.h \
	src/maze/search.c src/maze/search.h \
	src/maze/soak.c src/maze/soak.h \
	src/maze/spread.c src/maze/spread.h \
	src/maze/testset.c src/maze/testset.h \
	src/maze/tighten.c src/maze/tighten.h \
	src/maze/tile.h \
	src/maze/trace.c src/maze/trace.h \
	src/maze/walk.c src/maze/walk.h \
	src/maze/wave.c src/maze/wave.h \
	src/codec/archive.c src/codec/archive.h \
	src/codec/array.c src/codec/array.h \
	src/codec/ascii.c src/codec/ascii.h \
	src/codec/bitpack.c src/codec/bitpack.h \
	src/codec/blanks.c src/codec/blanks.h \
	src/codec/claim.c src/codec/claim.h \
	src/codec/clean.c src/codec/clean.h \
	src/codec/contest.c src/codec/contest.h \
	src/codec/document.c src/codec/document.h \
	src/codec/envelope.c src/codec/envelope.h \
	src/codec/form.c src/codec/form.h \
	src/codec/header.c src/codec/header.h \
	src/codec/json.c src/codec/json.h \
	src/codec/layout.c src/codec/layout.h \
	src/codec/legend.c src/codec/legend.h \
	src/codec/model.c src/codec/model.h \
	src/codec/multipart.c src/codec/multipart.h \
	src/codec/picture.c src/codec/picture.h \
	src/codec/plain.c src/codec/plain.h \
	src/codec/points.c src/codec/points.h \
	src/codec/reading.h \
	src/codec/rows.c src/codec/rows.h \
	src/codec/scene.c src/codec/scene.h \
	src/codec/style.c src/codec/style.h \
	src/codec/svg.h \
	src/codec/svg_ink.c \
	src/codec/svg_page.c src/codec/svg_page.h \
	src/codec/svg_walk.c \
	src/codec/symbols.c src/codec/symbols.h \
	src/codec/text.c src/codec/text.h \
	src/codec/unbroken.c src/codec/unbroken.h \
	src/codec/writer.c src/codec/writer.h \
	src/api/batch.c \
	src/api/call.c src/api/call.h \
	src/api/check.c src/api/check.h \
	src/api/diffuse.c src/api/diffuse.h \
	src/api/directions.c src/api/directions.h \
	src/api/generate.c \
	src/api/input.c src/api/input.h \
	src/api/operation.h \
	src/api/options.c src/api/options.h \
	src/api/pack.c \
	src/api/solve.c src/api/solve.h \
	src/api/task.c src/api/task.h \
	src/api/values.c src/api/values.h \
	src/http/admission.c src/http/admission.h \
	src/http/client.c src/http/client.h \
	src/http/config.h \
	src/http/exchange.c src/http/exchange.h \
	src/http/listener.c src/http/listener.h \
	src/http/log.c src/http/log.h \
	src/http/metrics.c src/http/metrics.h \
	src/http/pool.c src/http/pool.h \
	src/http/probe.c src/http/probe.h \
	src/http/record.c src/http/record.h \
	src/http/reply.c src/http/reply.h \
	src/http/routes.c src/http/routes.h \
	src/http/server.c src/http/server.h \
	src/http/service.h \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/checker.c \
	src/cli/cli.c src/cli/cli.h \
	src/cli/command.c \
	src/cli/help.c src/cli/help.h \
	src/cli/host.c src/cli/host.h \
	src/cli/invocation.c src/cli/invocation.h \
	src/cli/settings.c src/cli/settings.h \
	src/web/assets.h
nodist_libmazed_a_SOURCES = assets.c

embedded = \
	src/web/api.js \
	src/web/board.js \
	src/web/editor.js \
	src/web/examples.js \
	src/web/form.js \
	src/web/icon.svg \
	src/web/index.html \
	src/web/ink.js \
	src/web/main.js \
	src/web/maze.js \
	src/web/page.js \
	src/web/player.js \
	src/web/report.js \
	src/web/style.css \
	src/web/walk.js

assets.c: openapi.yaml $(embedded) scripts/embed Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) scripts/embed openapi.yaml $(embedded)) >$@.tmp && mv $@.tmp $@

CLEANFILES = assets.c
EXTRA_DIST = $(embedded) README.md openapi.yaml deploy docs examples scripts \
	.clang-format .clang-tidy .dockerignore \
	eslint.config.js package.json package-lock.json redocly.yaml tsconfig.json

include tests/Makefile.am.inc
