AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src $(DEPS_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wformat=2 -fstack-protector-strong
ARFLAGS = cr

bin_PROGRAMS = mazed
mazed_SOURCES = src/main.c
mazed_LDADD = libmazed.a $(DEPS_LIBS)
man_MANS = docs/mazed.1

rules = \
	src/rules/arrows.c \
	src/rules/board.c src/rules/board.h \
	src/rules/breaks.c \
	src/rules/fire.c \
	src/rules/keys.c \
	src/rules/layers.c \
	src/rules/notes.c src/rules/notes.h \
	src/rules/portals.c \
	src/rules/prefer.c src/rules/prefer.h \
	src/rules/replay.c src/rules/replay.h \
	src/rules/rule.h \
	src/rules/search.c src/rules/search.h \
	src/rules/step.c src/rules/step.h \
	src/rules/steps.c \
	src/rules/table.h

noinst_LIBRARIES = libmazed.a
libmazed_a_SOURCES = \
	src/base/arena.c src/base/arena.h \
	src/base/assets.h \
	src/base/budget.c src/base/budget.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/chunk.h \
	src/base/clock.c src/base/clock.h \
	src/base/context.c src/base/context.h \
	src/base/cpu.c src/base/cpu.h \
	src/base/cure.c src/base/cure.h \
	src/base/heap.h \
	src/base/list.h \
	src/base/number.h \
	src/base/numeral.h \
	src/base/place.c src/base/place.h \
	src/base/poison.h \
	src/base/random.h \
	src/base/reading.h \
	src/base/report.c src/base/report.h \
	src/base/slice.c src/base/slice.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/turn.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/vec.c src/base/vec.h \
	src/wire/array_literal.c src/wire/array_literal.h \
	src/wire/array_rows.c src/wire/array_rows.h \
	src/wire/cell_run.c src/wire/cell_run.h \
	src/wire/charset.c src/wire/charset.h \
	src/wire/json_read.c src/wire/json_read.h \
	src/wire/json_sniff.c src/wire/json_sniff.h \
	src/wire/json_string.c src/wire/json_string.h \
	src/wire/json_write.c src/wire/json_write.h \
	src/wire/multipart.c src/wire/multipart.h \
	src/wire/numerals.h \
	src/wire/program_code.c src/wire/program_code.h \
	src/wire/tape.c src/wire/tape.h \
	src/wire/token.c src/wire/token.h \
	src/wire/urlencoded.c src/wire/urlencoded.h \
	src/wire/zip.c src/wire/zip.h \
	src/maze/box.h \
	src/maze/cell.h \
	src/maze/clearance.c src/maze/clearance.h \
	src/maze/grid.c src/maze/grid.h \
	src/maze/leg_writer.c src/maze/leg_writer.h \
	src/maze/limits.h \
	src/maze/maze.c src/maze/maze.h \
	src/maze/movement.c src/maze/movement.h \
	src/maze/perspective.c src/maze/perspective.h \
	src/maze/point.h \
	src/maze/route.h \
	src/maze/simd.h \
	src/maze/source_layout.c src/maze/source_layout.h \
	src/maze/tables.h \
	src/maze/transpose.c src/maze/transpose.h \
	src/maze/walker.c src/maze/walker.h \
	src/raster/closing.c src/raster/closing.h \
	src/raster/image.c src/raster/image.h \
	src/raster/mask.c src/raster/mask.h \
	src/raster/region.c src/raster/region.h \
	$(rules) \
	src/rules/table.c \
	src/solve/choice.c src/solve/choice.h \
	src/solve/closest.c src/solve/closest.h \
	src/solve/corridor.c src/solve/corridor.h \
	src/solve/ink.c src/solve/ink.h \
	src/solve/prepared.c src/solve/prepared.h \
	src/solve/problem.c src/solve/problem.h \
	src/solve/regions.c src/solve/regions.h \
	src/solve/reverse_path.c src/solve/reverse_path.h \
	src/solve/search.h \
	src/solve/tile.h \
	src/solve/tile_fill.c src/solve/tile_fill.h \
	src/solve/walk.c src/solve/walk.h \
	src/solve/by_cell/astar.c src/solve/by_cell/astar.h \
	src/solve/by_cell/dijkstra.c src/solve/by_cell/dijkstra.h \
	src/solve/by_cell/labels.c src/solve/by_cell/labels.h \
	src/solve/by_cell/radix_queue.c src/solve/by_cell/radix_queue.h \
	src/solve/jump_points/corner_graph.c src/solve/jump_points/corner_graph.h \
	src/solve/jump_points/corner_search.c src/solve/jump_points/corner_search.h \
	src/solve/jump_points/jump_map.c src/solve/jump_points/jump_map.h \
	src/solve/jump_points/octile.h \
	src/solve/jump_points/open_list.c src/solve/jump_points/open_list.h \
	src/solve/jump_points/search.c src/solve/jump_points/search.h \
	src/solve/plane/rankset.c src/solve/plane/rankset.h \
	src/solve/plane/sweep.c src/solve/plane/sweep.h \
	src/solve/through_walls/rounds.c src/solve/through_walls/rounds.h \
	src/solve/through_walls/trail.c src/solve/through_walls/trail.h \
	src/solve/tile_astar/dead_ends.c src/solve/tile_astar/dead_ends.h \
	src/solve/tile_astar/search.c src/solve/tile_astar/search.h \
	src/solve/tile_astar/thin_corridors.c src/solve/tile_astar/thin_corridors.h \
	src/solve/tile_astar/tile_map.c src/solve/tile_astar/tile_map.h \
	src/solve/tile_astar/trace.c src/solve/tile_astar/trace.h \
	src/solve/tile_bfs/bfs.c src/solve/tile_bfs/bfs.h \
	src/solve/tile_bfs/detours.c src/solve/tile_bfs/detours.h \
	src/solve/tile_bfs/leaps.c src/solve/tile_bfs/leaps.h \
	src/solve/tile_bfs/spread.c src/solve/tile_bfs/spread.h \
	src/solve/tile_bfs/wave.c src/solve/tile_bfs/wave.h \
	src/read/formats.c \
	src/read/read.h \
	src/read/source.h \
	src/read/cells/array_spans.c src/read/cells/array_spans.h \
	src/read/cells/bitpack.c src/read/cells/bitpack.h \
	src/read/cells/census.c src/read/cells/census.h \
	src/read/cells/doubts.c src/read/cells/doubts.h \
	src/read/cells/features.c src/read/cells/features.h \
	src/read/cells/glyphs.c src/read/cells/glyphs.h \
	src/read/cells/refusal.c src/read/cells/refusal.h \
	src/read/cells/role_readings.c src/read/cells/role_readings.h \
	src/read/cells/roles.c src/read/cells/roles.h \
	src/read/cells/room_list.c src/read/cells/room_list.h \
	src/read/cells/symbol_grid.c src/read/cells/symbol_grid.h \
	src/read/cells/symbol_lists.c src/read/cells/symbol_lists.h \
	src/read/cells/symbol_table.c src/read/cells/symbol_table.h \
	src/read/cells/terrain.c src/read/cells/terrain.h \
	src/read/drawing/lattice.c src/read/drawing/lattice.h \
	src/read/drawing/strokes.c src/read/drawing/strokes.h \
	src/read/ends/ends.c src/read/ends/ends.h \
	src/read/ends/nearest_floor.c src/read/ends/nearest_floor.h \
	src/read/ends/openings.c src/read/ends/openings.h \
	src/read/formats/array.c \
	src/read/formats/clean_grid.c \
	src/read/formats/grid.c \
	src/read/formats/line_drawing.c \
	src/read/formats/listed.c \
	src/read/formats/movingai_map.c \
	src/read/formats/points.c \
	src/read/formats/rooms.c \
	src/read/formats/scenario.c src/read/formats/scenario.h \
	src/read/formats/unread.c \
	src/read/picture/cuts.c src/read/picture/cuts.h \
	src/read/picture/flat_field.c src/read/picture/flat_field.h \
	src/read/picture/frame.c src/read/picture/frame.h \
	src/read/picture/gaps.c src/read/picture/gaps.h \
	src/read/picture/landmarks.c src/read/picture/landmarks.h \
	src/read/picture/marks.c src/read/picture/marks.h \
	src/read/picture/outline.c src/read/picture/outline.h \
	src/read/picture/picture.c src/read/picture/picture.h \
	src/read/picture/pieces.c src/read/picture/pieces.h \
	src/read/picture/robot_map.c src/read/picture/robot_map.h \
	src/read/picture/segmentation.c src/read/picture/segmentation.h \
	src/read/picture/sheet.c src/read/picture/sheet.h \
	src/read/picture/spots.c src/read/picture/spots.h \
	src/read/picture/threshold.c src/read/picture/threshold.h \
	src/read/picture/views.c src/read/picture/views.h \
	src/read/picture/wall_group.c src/read/picture/wall_group.h \
	src/read/picture/widths.c src/read/picture/widths.h \
	src/read/picture/decode/bmp.c \
	src/read/picture/decode/decoding.c src/read/picture/decode/decoding.h \
	src/read/picture/decode/exif.c \
	src/read/picture/decode/gif.c \
	src/read/picture/decode/jpeg.c \
	src/read/picture/decode/netpbm.c \
	src/read/picture/decode/png.c \
	src/read/picture/decode/webp.c \
	src/read/picture/rooms/corners.c src/read/picture/rooms/corners.h \
	src/read/picture/rooms/lines.c src/read/picture/rooms/lines.h \
	src/read/picture/rooms/rooms.c src/read/picture/rooms/rooms.h \
	src/read/text/blank_floor.c src/read/text/blank_floor.h \
	src/read/text/cases.c src/read/text/cases.h \
	src/read/text/cell_syntax.c src/read/text/cell_syntax.h \
	src/read/text/layers.c src/read/text/layers.h \
	src/read/text/layout.c src/read/text/layout.h \
	src/read/text/layout_report.c src/read/text/layout_report.h \
	src/read/text/line_labels.c src/read/text/line_labels.h \
	src/read/text/literal_readings.c src/read/text/literal_readings.h \
	src/read/text/named_numbers.c src/read/text/named_numbers.h \
	src/read/text/normalized_text.c src/read/text/normalized_text.h \
	src/read/text/number_names.c src/read/text/number_names.h \
	src/read/text/number_reader.h \
	src/read/text/point_lines.c src/read/text/point_lines.h \
	src/read/text/record.c src/read/text/record.h \
	src/read/text/row_likeness.c src/read/text/row_likeness.h \
	src/read/text/rows.c src/read/text/rows.h \
	src/read/text/size_header.c src/read/text/size_header.h \
	src/read/text/table_heading.c src/read/text/table_heading.h \
	src/read/text/table_width.c src/read/text/table_width.h \
	src/render/answer_text.c src/render/answer_text.h \
	src/render/ascii.c \
	src/render/centre_line.c src/render/centre_line.h \
	src/render/colours.h \
	src/render/digits.c src/render/digits.h \
	src/render/json_echo.c src/render/json_echo.h \
	src/render/json_result.c src/render/json_result.h \
	src/render/json_route.c src/render/json_route.h \
	src/render/output_formats.c src/render/output_formats.h \
	src/render/overlays.c src/render/overlays.h \
	src/render/picture.c src/render/picture.h \
	src/render/route_segments.c src/render/route_segments.h \
	src/render/template.c src/render/template.h \
	src/render/png/canvas.c src/render/png/canvas.h \
	src/render/png/encode.c src/render/png/encode.h \
	src/render/png/png.c \
	src/render/svg/ink.c \
	src/render/svg/maze.c src/render/svg/maze.h \
	src/render/svg/overlays.c src/render/svg/overlays.h \
	src/render/svg/page.c src/render/svg/page.h \
	src/render/svg/svg.c src/render/svg/svg.h \
	src/render/svg/walk.c \
	src/judge/claims.c src/judge/claims.h \
	src/judge/contest_file.c src/judge/contest_file.h \
	src/judge/contestant_output.c src/judge/contestant_output.h \
	src/judge/feedback.c src/judge/feedback.h \
	src/judge/generate.c src/judge/generate.h \
	src/judge/mistakes.c src/judge/mistakes.h \
	src/judge/mistakes_by_cell.c src/judge/mistakes_by_cell.h \
	src/judge/mistakes_plane.c \
	src/judge/mistakes_walk.c \
	src/judge/sentences.c src/judge/sentences.h src/judge/sentences.def \
	src/judge/template_match.c src/judge/template_match.h \
	src/judge/template_vetting.c src/judge/template_vetting.h \
	src/judge/test_set.c src/judge/test_set.h \
	src/judge/testpack.c src/judge/testpack.h \
	src/judge/testpack_plane.c \
	src/judge/usual_search.c src/judge/usual_search.h \
	src/judge/verdict.c src/judge/verdict.h \
	src/judge/walk_verdict.c src/judge/walk_verdict.h \
	src/judge/words.c src/judge/words.h \
	src/judge/export/dmoj.c \
	src/judge/export/exporters.c src/judge/export/exporters.h \
	src/judge/export/form_source.c src/judge/export/form_source.h \
	src/judge/export/hydro.c \
	src/judge/export/icpc.c \
	src/judge/export/luogu.c \
	src/judge/export/markup.c src/judge/export/markup.h \
	src/judge/export/package.c src/judge/export/package.h \
	src/judge/export/plain.c \
	src/judge/export/program_text.c src/judge/export/program_text.h \
	src/judge/export/qingdaou.c \
	src/judge/export/sample_statement.c src/judge/export/sample_statement.h \
	src/judge/export/standalone.c src/judge/export/standalone.h \
	src/judge/export/statement.c src/judge/export/statement.h \
	src/judge/from_sample/candidate.c src/judge/from_sample/candidate.h \
	src/judge/from_sample/canvas.c src/judge/from_sample/canvas.h \
	src/judge/from_sample/pattern.c src/judge/from_sample/pattern.h \
	src/judge/from_sample/promises.c src/judge/from_sample/promises.h \
	src/judge/from_sample/rivals.c src/judge/from_sample/rivals.h \
	src/judge/from_sample/sample.c src/judge/from_sample/sample.h \
	src/judge/from_sample/sample_case.c \
	src/judge/from_sample/scatter.c src/judge/from_sample/scatter.h \
	src/judge/from_sample/symbols.c src/judge/from_sample/symbols.h \
	src/judge/from_sample/test_case.c src/judge/from_sample/test_case.h \
	src/judge/from_sample/test_file.c src/judge/from_sample/test_file.h \
	src/judge/from_sample/test_form.h \
	src/judge/from_sample/testpack.c src/judge/from_sample/testpack.h \
	src/judge/from_sample/trial.c src/judge/from_sample/trial.h \
	src/api/answer.c src/api/answer.h \
	src/api/batch_input.c src/api/batch_input.h \
	src/api/cases.c src/api/cases.h \
	src/api/contest_header.c src/api/contest_header.h \
	src/api/document.c src/api/document.h \
	src/api/doubts.c src/api/doubts.h \
	src/api/envelope.c src/api/envelope.h \
	src/api/input.h \
	src/api/judged_problem.c src/api/judged_problem.h \
	src/api/op_run.c src/api/op_run.h \
	src/api/operation.h \
	src/api/options.c src/api/options.h \
	src/api/options_json.c src/api/options_json.h \
	src/api/print_options.c src/api/print_options.h \
	src/api/problem_input.c src/api/problem_input.h \
	src/api/request.c src/api/request.h \
	src/api/request_body.c src/api/request_body.h \
	src/api/rule_options.c src/api/rule_options.h \
	src/api/sample_input.c src/api/sample_input.h \
	src/api/trials.c src/api/trials.h \
	src/api/values.c src/api/values.h \
	src/api/ops/answers.c \
	src/api/ops/batch.c \
	src/api/ops/check.c src/api/ops/check.h \
	src/api/ops/diffuse.c src/api/ops/diffuse.h \
	src/api/ops/generate.c \
	src/api/ops/pack.c src/api/ops/pack.h \
	src/api/ops/package_file.c \
	src/api/ops/solve.c src/api/ops/solve.h \
	src/http/admission.c src/http/admission.h \
	src/http/client.c src/http/client.h \
	src/http/config.h \
	src/http/endpoints.c src/http/endpoints.h \
	src/http/exchange.c src/http/exchange.h \
	src/http/handler.c src/http/handler.h \
	src/http/listener.c src/http/listener.h \
	src/http/log.c src/http/log.h \
	src/http/metrics.c src/http/metrics.h \
	src/http/overflow.c src/http/overflow.h \
	src/http/pool.c src/http/pool.h \
	src/http/probe.c src/http/probe.h \
	src/http/record.c src/http/record.h \
	src/http/reply.c src/http/reply.h \
	src/http/server.c src/http/server.h \
	src/http/service.h \
	src/http/sweep.c src/http/sweep.h \
	src/cli/checker.c \
	src/cli/cli.c src/cli/cli.h \
	src/cli/cli_request.c src/cli/cli_request.h \
	src/cli/command.c \
	src/cli/flags.c src/cli/flags.h \
	src/cli/help.c src/cli/help.h \
	src/cli/host.c src/cli/host.h \
	src/cli/settings.c src/cli/settings.h
nodist_libmazed_a_SOURCES = web_assets.c standalone_assets.c

## These are in the library too. They keep to what C11 and C++14 share, and go into checkers.
portable = \
	src/base/heap.h src/base/numeral.h src/base/slice.h src/base/vec.c src/base/vec.h \
	src/maze/cell.h src/maze/grid.h src/maze/leg_writer.c src/maze/leg_writer.h \
	src/maze/limits.h src/maze/route.h src/maze/tables.h \
	src/read/text/number_names.h src/render/template.c src/render/template.h \
	src/judge/from_sample/test_case.c src/judge/from_sample/test_case.h \
	src/judge/from_sample/test_file.c src/judge/from_sample/test_file.h \
	src/judge/from_sample/test_form.h \
	src/judge/claims.c src/judge/claims.h \
	src/judge/contestant_output.c src/judge/contestant_output.h \
	src/judge/sentences.c src/judge/sentences.h \
	src/judge/template_match.c src/judge/template_match.h \
	src/judge/walk_verdict.c src/judge/walk_verdict.h \
	src/judge/words.c src/judge/words.h \
	$(rules)

standalone = \
	src/judge/standalone/context.h \
	src/judge/standalone/conventions.h \
	src/judge/standalone/ink.c \
	src/judge/standalone/ink.en.md \
	src/judge/standalone/ink.py \
	src/judge/standalone/ink.zh.md \
	src/judge/standalone/ink_validator.c \
	src/judge/standalone/sample.en.md \
	src/judge/standalone/sample.zh.md \
	src/judge/standalone/sample_checker.c \
	src/judge/standalone/sample_problem.h \
	src/judge/standalone/sample_validator.c \
	src/judge/standalone/strict_numbers.h \
	src/judge/standalone/validation.h \
	src/judge/standalone/walker.c \
	src/judge/standalone/walker.en.md \
	src/judge/standalone/walker.py \
	src/judge/standalone/walker.zh.md \
	src/judge/standalone/walker_checker.c \
	src/judge/standalone/walker_validator.c

embedded = \
	src/web/api.html \
	src/web/api.js \
	src/web/belonging.js \
	src/web/board.js \
	src/web/chips.js \
	src/web/drawing.js \
	src/web/editor.js \
	src/web/edits.js \
	src/web/examples.js \
	src/web/explain.js \
	src/web/fields.js \
	src/web/files.js \
	src/web/form.js \
	src/web/gestures.js \
	src/web/icon.svg \
	src/web/index.html \
	src/web/ink.js \
	src/web/intake.js \
	src/web/link.js \
	src/web/main.js \
	src/web/manual.js \
	src/web/maze.js \
	src/web/new_maze.js \
	src/web/notes.js \
	src/web/outcome.js \
	src/web/page.js \
	src/web/palette.js \
	src/web/player.js \
	src/web/problem.js \
	src/web/report.js \
	src/web/route.js \
	src/web/sheet.js \
	src/web/source_layout.js \
	src/web/stamp.js \
	src/web/store.js \
	src/web/stroke.js \
	src/web/student.js \
	src/web/style.css \
	src/web/takeaway.js \
	src/web/teacher.js \
	src/web/toolbar.js \
	src/web/walk.js

web_assets.c: openapi.yaml $(embedded) scripts/embed Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) scripts/embed web_assets openapi.yaml $(embedded)) >$@.tmp && mv $@.tmp $@

standalone_assets.c: $(standalone) $(portable) scripts/embed Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) scripts/embed standalone_assets $(standalone) $(portable)) >$@.tmp && mv $@.tmp $@

CLEANFILES = web_assets.c standalone_assets.c
EXTRA_DIST = $(embedded) $(standalone) \
	CHANGELOG.md LICENSE README.md openapi.yaml deploy docs examples scripts \
	.clang-format .clang-tidy .dockerignore

include tests/Makefile.am.inc
