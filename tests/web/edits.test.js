// An edit changes only what was edited.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  LABYRINTH,
  OPEN,
  SAMPLE,
  atBothWidths,
  browser,
  chips,
  choose,
  downloaded,
  fill,
  open,
  pageTest,
  pointAt,
  screenshot,
  server,
  settled,
  shell,
  solve,
  square,
  stroke,
  switchTo,
  useTool,
} from "./browser.js";

atBothWidths("a drawing leaves the header, and the fields that overrule it", async (page) => {
  await solve(page, SAMPLE);
  await fill(page, "sizes", "3,1");
  await stroke(page, 9, [8, 0]);
  assert.equal(await fill(page, "k", "9"), "Fastest time: 17");
  await stroke(page, 9, [8, 0]);
  await fill(page, "sizes", "");
  assert.equal(await fill(page, "k", ""), "Fastest time: 16");
  assert.equal(await page.inputValue("#text"), SAMPLE);
});

atBothWidths("the options of pasted JSON go to their fields, and stay", async (page) => {
  const maze = '"maze": ["....", ".S..", "....", "...."]';
  await solve(page, `{${maze}, "diagonal": "always", "escape": true, "n": 4}`);
  await stroke(page, 4, [0, 0]);
  await stroke(page, 4, [1, 1], [2, 2]);
  assert.deepEqual(await chips(page), ["diagonal=always", "escape=true", "n=4"]);
  assert.equal(await page.inputValue("[name=diagonal]"), "always");
  assert.ok(await page.isChecked("[name=escape]"));
  assert.deepEqual(JSON.parse(await page.inputValue("#text")), {
    maze: ["#...", "....", "..S.", "...."],
  });
  await screenshot(page, "json");
});

pageTest("an option can be typed into JSON, and taken out again", async (page) => {
  await solve(page, '{"maze": ["S..", "..E"]}');
  await page.press("#text", "Control+End");
  await page.press("#text", "ArrowLeft");
  await page.keyboard.type(', "k": 12');
  assert.deepEqual(await chips(page), ["k=12"]);
  for (let i = 0; i < 9; i++) await page.keyboard.press("Backspace");
  assert.equal(await settled(page), "Fastest time: 3");
});

atBothWidths("the walker's goals outlast edits of the ink", async (page) => {
  await solve(page, OPEN);
  await useTool(page, "goals");
  assert.equal(await stroke(page, 4, [0, 2]), "Fastest time: 2");
  await switchTo(page, "diffuse");
  for (const [tool, cell] of [
    ["wall", [2, 2]],
    ["goal", [3, 0]],
    ["start", [1, 3]],
  ]) {
    await useTool(page, tool);
    await stroke(page, 4, cell);
  }
  assert.equal(await switchTo(page, "solve"), "Fastest time: 2");
  assert.deepEqual(await chips(page), ["goals=3,3;0,2"]);
});

atBothWidths(
  "a dragged start stays when the text is typed in, but not for a new maze",
  async (page) => {
    for (const text of [square(60), square(60).replace(/[SE]/g, ".")]) {
      await solve(page, text);
      assert.equal(await stroke(page, 60, [0, 0], [10, 10]), "Fastest time: 98");
      await page.press("#text", "Control+End");
      await page.keyboard.press("Enter");
      assert.equal(await settled(page), "Fastest time: 98");
    }
    await fill(page, "k", "7");
    assert.equal(await solve(page, SAMPLE), "Fastest time: 20");
    assert.deepEqual(await chips(page), ["k=7"]);
    await page.getByRole("button", { name: "Remove k=7" }).click();
    assert.equal(await settled(page), "Fastest time: 16");
  },
);

atBothWidths("a goal that nobody chose is asked for", async (page) => {
  const map = (rows) => `type octile\nheight 4\nwidth 4\nmap\n${rows.replaceAll(" ", "\n")}\n`;
  assert.equal(await solve(page, map("..@@ @..@ @@@@ @@@.")), "Choose the goal");
  assert.equal(await stroke(page, 4, [1, 2]), "Fastest time: 3");
  assert.equal(await solve(page, map(".... .... .... ....")), "Choose the goal");

  assert.equal(
    await open(page, {
      name: "a.map",
      mimeType: "text/plain",
      buffer: Buffer.from(map("@@@@ @..@ @... @@@.")),
    }),
    "Choose the start",
  );
  assert.equal(await stroke(page, 4, [1, 1]), "Choose the goal");
  await screenshot(page, "no-goal");
  assert.ok((await page.isDisabled("#copy")) && (await page.isDisabled("#save-file")));
  await page.goto(page.url().replace("#", "?again#"));
  assert.equal(await settled(page), "Choose the goal");
  assert.equal(await stroke(page, 4, [2, 2]), "Fastest time: 2");
  assert.equal(JSON.parse(shell(await page.textContent("#curl"))).answer, "2");
});

atBothWidths("both ends of a solved picture are clicked, even from outside", async (page) => {
  const whole = await open(page, "examples/labyrinth.png");
  await stroke(page, LABYRINTH, [240, 372]);
  await stroke(page, LABYRINTH, [-40, 120]);
  assert.match(String(await chips(page)), /^start=2\d\d,37\d,goal=12,24$/);
  assert.match(await settled(page), /^Fastest time: 10\d\d$/);
  await screenshot(page, "ends-of-a-picture");
  for (let i = 0; i < 2; i++) await page.click("#undo");
  assert.equal(await settled(page), whole);
});

pageTest("the openings stay the ends when a third is made", async (page) => {
  const before = await solve(page, "# ###\n#   #\n### #\n#   #\n# ###\n");
  await switchTo(page, "diffuse");
  await stroke(page, 5, [3, 4]);
  assert.equal(await switchTo(page, "solve"), before);
});

pageTest("a source of the ink gives the walker no goal", async (page) => {
  await solve(page, SAMPLE);
  await fill(page, "sizes", "1");
  await switchTo(page, "diffuse");
  await useTool(page, "start");
  await stroke(page, 9, [1, 1]);
  assert.equal(await switchTo(page, "solve"), "Fastest time: 16");
});

pageTest("each click adds a source to a picture that is too large to send back", async (page) => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="1100" height="1100"><path d="M500 0V900" stroke="#000" stroke-width="9"/></svg>';
  await switchTo(page, "diffuse");
  await open(page, { name: "large.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  await fill(page, "sources", "5,5");
  await stroke(page, 1100, [800, 800]);
  assert.match(await page.inputValue("[name=sources]"), /^5,5;\d+,\d+$/);
});

pageTest(
  "an edit that would be read as another maze is undone, or goes elsewhere",
  async (page) => {
    const table = "0,1,0\n0,0,0\n0,0,0\n";
    await solve(page, table);
    await useTool(page, "cost");
    await page.selectOption("[name=cost]", "2");
    assert.equal(await stroke(page, 3, [0, 2]), "Fastest time: 4");
    assert.equal(await page.inputValue("#text"), table);
    assert.match(await page.textContent("#notes"), /^That edit was undone/);

    const cells = "S\t\t\t#\n\t#\t\t\n\t\t\tE\n";
    await solve(page, cells);
    assert.equal(await stroke(page, [3, 4], [2, 3], [1, 3]), "Fastest time: 4");
    assert.deepEqual([await page.inputValue("#text"), await chips(page)], [cells, ["goal=1,3"]]);
  },
);

atBothWidths("input just after Undo is taken", async (page) => {
  await solve(page, OPEN);
  await stroke(page, 4, [1, 1]);
  const held = new Promise((resolve) => page.route("**/solve*", resolve, { times: 1 }));
  await page.click("#undo");
  await pointAt(page, 4, 2, 2);
  await page.mouse.down();
  await page.mouse.up();
  await (await held).continue();
  await settled(page);
  assert.equal(await page.inputValue("#text"), "S...\n....\n..#.\n...E\n");
});

const ROWS = ["S.....", "..#...", "..#...", "......", "...#..", "....E."];
const table = (symbols, row, between) =>
  ROWS.map((cells) => row([...cells].map((cell) => symbols[cell] ?? cell))).join(between);
const DIGITS = { "#": "1", ".": "0", S: "0", E: "0" };

/** Each has a side, and is put on the page. */
const PROBLEMS = {
  "the sample": [9, (page) => solve(page, SAMPLE)],
  "a header that is n and k only in its symbols": [
    9,
    (page) => solve(page, SAMPLE.replace("9 5", "9 9")),
  ],
  "a title and a header": [6, (page) => solve(page, `Level one\nn=6 k=4\n${ROWS.join("\n")}\n`)],
  "JSON with options": [
    6,
    (page) =>
      solve(
        page,
        JSON.stringify({
          maze: ROWS,
          diagonal: true,
          costs: { "~": 3 },
          goals: [
            [5, 5],
            [0, 5],
          ],
        }),
      ),
  ],
  "JSON with any way out": [
    6,
    (page) => solve(page, JSON.stringify({ text: ROWS.join("\n"), escape: true })),
  ],
  "an array in C": [
    6,
    (page) => solve(page, `int m[6][6] = {${table(DIGITS, (cells) => `{${cells}}`, ", ")}};`),
  ],
  "a table of costs": [
    6,
    (page) =>
      solve(
        page,
        JSON.stringify({
          weighted: true,
          text: table(
            { ...DIGITS, "#": "12", ".": "3", S: "1", E: "1" },
            (cells) => cells.join(" "),
            "\n",
          ),
        }),
      ),
  ],
  "spaces and openings": [
    7,
    (page) => solve(page, "# #####\n#     #\n# ### #\n#\n# ### #\n#     #\n#######\n"),
  ],
  "a table with empty cells": [
    6,
    (page) => solve(page, `Level 😀\n${table({ ".": "" }, (cells) => cells.join(","), "\n")}#\n`),
  ],
  "rows in quotes": [
    6,
    (page) =>
      solve(page, `maze = [\n${table({ "#": "█" }, (cells) => `  '${cells.join("")}',`, "\n")}\n]`),
  ],
  "a large maze": [70, (page) => solve(page, `k=3\n${square(70)}`)],
  "the first example": [19, (page) => choose(page, "Wait, or go round?")],
  "a picture": [LABYRINTH, (page) => open(page, "examples/labyrinth.png")],
};

/** How the server reads the problem in the page's latest request for it. */
function watchReadings(page) {
  let latest;
  page.on("response", (response) => /path=cells.*echo/.test(response.url()) && (latest = response));
  return async () => {
    await settled(page);
    const { problem: read, ...refusal } = await latest.json();
    assert.ok(read, refusal.detail);
    const { maze, weights, start, sources, goal: anyGoal, goals, ...rules } = read;
    const isBorrowed = refusal.warnings.some(({ detail }) => detail.startsWith("No source"));
    const goal = isBorrowed && !(await page.inputValue("[name=goal]")) ? undefined : anyGoal;
    const costs = weights ?? maze.map((row) => [...row].map((cell) => Number(cell === ".")));
    for (const name of ["source_count", "goal_count", "legend", "spans"]) delete rules[name];
    const others = (await chips(page)).filter(
      (chip) => !/^(start|sources|goals?|costs)=/.test(chip),
    );
    return {
      costs,
      starts: sources ?? [start],
      goals: goals ?? (goal ? [goal] : []),
      rules,
      others,
    };
  };
}

const holds = (cells, cell) => cells.some((other) => String(other) === String(cell));

/** What a click with a tool must make of a reading. */
function expected(before, tool, cell, route) {
  const after = structuredClone(before);
  const [row, col] = cell;
  if (tool === "wall") after.costs[row][col] = before.costs[row][col] ? 0 : 1;
  if (tool === "cost") after.costs[row][col] = before.costs[row][col] === 5 ? 1 : 5;
  if (tool === "start") after.starts.splice(route === "solve" ? 0 : Infinity, 1, cell);
  if (tool === "goal") after.goals.splice(-1, 1, cell);
  if (tool === "goal" && route === "solve" && before.others.includes("escape=true"))
    Object.assign(after, {
      goals: [cell],
      others: before.others.filter((chip) => chip !== "escape=true"),
    });
  return after;
}

let seed = Number(process.env.SEED ?? 7);
const pick = (choices) => choices[(seed = (seed * 48271) % 0x7fffffff) % choices.length];

for (const [name, [side, load]] of Object.entries(PROBLEMS))
  pageTest(`seeded edits of ${name} change only what they edit`, async (page) => {
    const reading = watchReadings(page);
    await settled(page);
    await load(page);
    const isPicture = side === LABYRINTH;
    const inside = [...Array(isPicture ? side[0] : side).keys()].slice(1, -1);
    for (let round = 0; round < 4; round++) {
      const [route, other] = pick([
        ["solve", "diffuse"],
        ["diffuse", "solve"],
      ]);
      await switchTo(page, other);
      const otherBefore = await reading();
      await switchTo(page, route);
      const before = await reading();

      const tool = pick(isPicture ? ["start", "goal"] : ["wall", "cost", "start", "goal"]);
      const isBrush = tool === "wall" || tool === "cost";
      const ends = [before, otherBefore].flatMap(({ starts, goals }) => [...starts, ...goals]);
      let cell;
      do cell = [pick(inside), pick(inside)];
      while (holds(ends, cell) || (!isBrush && !before.costs[cell[0]][cell[1]]));

      // A field that is typed in and cleared again leaves no trace, whatever is drawn meanwhile.
      const field = route === "solve" ? "k" : "time";
      await useTool(page, tool);
      if (isBrush && route === "diffuse") await fill(page, field, "2");
      await stroke(page, side, cell);
      await fill(page, field, "");
      const step = `${tool} at ${cell} in ${route}`;
      assert.deepEqual(await reading(), expected(before, tool, cell, route), step);

      await switchTo(page, other);
      const otherAfter = await reading();
      assert.deepEqual(
        [otherAfter.rules, otherAfter.others],
        [otherBefore.rules, otherBefore.others],
        step,
      );
      if (isBrush) assert.deepEqual(otherAfter, expected(otherBefore, tool, cell, other), step);
    }
    if (!isPicture) await expectPastesKeepWhatBelongs(page, side, reading);
    await expectSameElsewhere(page);
  });

/** The text comes back with one more wall, and then another maze takes its place. */
async function expectPastesKeepWhatBelongs(page, side, reading) {
  await switchTo(page, "solve");
  await useTool(page, "wall");
  const before = await reading();
  const ends = [...before.starts, ...before.goals];
  const [cell] = before.costs.flatMap((row, r) =>
    row.flatMap((cost, c) =>
      r > 1 && c > 1 && r < side - 1 && c < side - 1 && cost && !holds(ends, [r, c])
        ? [[r, c]]
        : [],
    ),
  );
  await stroke(page, side, cell);
  const [text, drawn, options] = [
    await page.inputValue("#text"),
    await reading(),
    await chips(page),
  ];
  await page.click("#undo");
  await settled(page);
  await solve(page, text);
  assert.deepEqual([await reading(), await chips(page)], [drawn, options]);

  await solve(page, "S....#....\n.##..#.##.\n.#.......E\n");
  assert.deepEqual(
    await chips(page),
    options.filter((chip) => /^(diagonal|escape|costs)=/.test(chip)),
  );
  await page.click("#undo");
  assert.deepEqual([await reading(), await chips(page)], [drawn, options]);
}

async function expectSameElsewhere(page) {
  const shown = await settled(page);
  const file = await downloaded(page, "#save-file");
  const { answer } = JSON.parse(shell(await page.textContent("#curl")));
  assert.equal(answer, shown === "No route" ? "-1" : shown.match(/\d+/)[0]);
  const other = await browser.newPage();
  await other.goto(page.url());
  assert.equal(await settled(other), shown);
  await other.goto(server.url);
  assert.equal(await open(other, file), shown);
  await other.close();
}

for (const version of [1, 2])
  pageTest(`the links and files of format ${version} open as they were saved`, async (page) => {
    const saved = JSON.parse(readFileSync(`tests/web/version-${version}.json`, "utf8"));
    for (const { name, shown, link, file } of saved) {
      await page.goto("about:blank");
      await page.goto(`${server.url}/${link}`);
      assert.equal(await settled(page), shown, name);
      if (!file) continue;
      await page.goto(server.url);
      assert.equal(
        await open(page, { name: "maze", mimeType: "text/plain", buffer: Buffer.from(file) }),
        shown,
        name,
      );
    }
  });
