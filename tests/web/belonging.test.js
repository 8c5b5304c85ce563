// An option belongs to the file or to the rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { parse } from "yaml";

import {
  LABYRINTH,
  OPEN,
  atBothWidths,
  chips,
  choose,
  downloaded,
  fill,
  notes,
  open,
  pageTest,
  press,
  screenshot,
  settled,
  shell,
  solve,
  stroke,
  switchTo,
} from "./browser.js";

const ROWS = ["S...#", ".#...", "...#E"];

atBothWidths("pasted JSON changes only the options that it names", async (page) => {
  await solve(page, JSON.stringify({ maze: ROWS, diagonal: "always", breaks: 1, goals: [[0, 3]] }));
  await page.focus("#board");
  const rules = await chips(page);
  const walled = (await page.inputValue("#text")).replace("S...", "S##.");
  assert.equal(await solve(page, walled), "Fastest time: 3");
  assert.deepEqual(await chips(page), rules);
  await solve(page, walled.replace("{", '{"breaks": 2, '));
  await solve(page, '{"goal": [2, 0]}');
  assert.deepEqual(await chips(page), ["diagonal=always", "breaks=2", "goal=2,0"]);
  assert.equal(await settled(page), "Fastest time: 2");
  assert.match(await notes(page), /dropped “Several goals: 0,3”/);
  await page.focus("#board");
  assert.equal(await page.inputValue("#text"), walled);
});

atBothWidths("symbols go with their file, which is said and can be undone", async (page) => {
  await solve(page, "S***\n000*\nE***\n");
  assert.equal(await press(page, "Wall symbols: 0 → 8"), "Fastest time: 8");
  assert.equal(await solve(page, "S***\n000*\nE**0\n"), "No route");
  await fill(page, "diagonal_cost", "1");
  assert.equal(await solve(page, "S100\n0101\n000E\n"), "Fastest time: 5");
  assert.deepEqual(await chips(page), ["diagonal_cost=1"]);
  assert.match(await notes(page), /dropped “Wall symbols: 0”/);
  await screenshot(page, "dropped");
  assert.equal(await press(page, "Put it back"), "No route");
  assert.deepEqual(await chips(page), ["diagonal_cost=1", "wall=0"]);
});

pageTest("a goal goes with its maze, however alike the texts begin", async (page) => {
  const open20 = (rows) => `${".".repeat(20)}\n`.repeat(rows);
  await solve(page, open20(9));
  assert.equal(await fill(page, "goal", "2,3"), "Fastest time: 5");
  assert.equal(await solve(page, open20(14)), "Fastest time: 32");
  assert.equal(await press(page, "Undo"), "Fastest time: 5");
  assert.equal(await solve(page, open20(10)), "Fastest time: 5");
  assert.equal(await solve(page, open20(10).replace("..", ".E")), "Fastest time: 1");
});

pageTest(
  "options outlast a typo, and those for an empty box are for the next maze",
  async (page) => {
    await solve(page, "");
    await fill(page, "wall", "0");
    assert.equal(await solve(page, "1101\n0111\n0001\n"), "Fastest time: 5");
    assert.equal(await solve(page, "1101\n011\n0001\n"), "No answer");
    assert.equal(await solve(page, "1101\n0111\n0011\n"), "Fastest time: 5");
  },
);

pageTest("an opened file says which rules it has dropped", async (page) => {
  await choose(page, "Two walls to break");
  await choose(page, "The fewest turns");
  await settled(page);
  assert.equal(await notes(page), "");
  await open(page, "examples/course.txt");
  assert.match(await notes(page), /dropped “Of the fastest routes: straight”/);
  await press(page, "Put it back");
  assert.deepEqual(await chips(page), ["prefer=straight"]);
});

atBothWidths("a saved picture keeps its ends, and a solved one is known", async (page) => {
  await open(page, "examples/labyrinth.png");
  const shown = await stroke(page, LABYRINTH, [145, 200]);
  const ends = await chips(page);
  const [maze, solved] = [
    await downloaded(page, "#save-file"),
    await downloaded(page, "#save-picture"),
  ];
  const text = await solve(page, OPEN);
  assert.equal(await open(page, solved), text);
  assert.match(
    await notes(page),
    new RegExp(`^“solved.png” is a solved picture, whose answer was “${shown}”`),
  );
  assert.deepEqual([await open(page, maze), await chips(page)], [shown, ends]);

  await choose(page, "Keys and doors");
  const [answer, rules] = [await settled(page), await chips(page)];
  const svg = await downloaded(page, "#save-picture");
  await choose(page, "A line drawing");
  assert.deepEqual([await open(page, svg), await chips(page)], [answer, rules]);
  await page.goto(`data:image/svg+xml;base64,${readFileSync(svg, "base64")}`);
  assert.equal(await page.locator("parsererror").count(), 0);
});

pageTest("a saved Netpbm picture keeps its ends, and can still be solved", async (page) => {
  const buffer = Buffer.concat([
    Buffer.from("P5 3 2 255\n"),
    Buffer.from([255, 0, 255, 255, 255, 255]),
  ]);
  await open(page, { name: "map.pgm", mimeType: "application/octet-stream", buffer });
  await fill(page, "start", "0,0");
  assert.equal(await fill(page, "goal", "0,2"), "Fastest time: 4");
  const file = await downloaded(page, "#save-file");
  assert.equal(JSON.parse(shell(await page.textContent("#curl"))).answer, "4");
  await solve(page, OPEN);
  assert.equal(await open(page, file), "Fastest time: 4");
});

pageTest("each option of a problem has a field, for the problems that take it", async (page) => {
  const { paths } = parse(readFileSync("openapi.yaml", "utf8"));
  const ofReply = [
    "charset",
    "path",
    "distances",
    "echo",
    "strict",
    "task",
    "format",
    "deadline_ms",
  ];
  for (const [route, other] of [
    ["solve", "diffuse"],
    ["diffuse", "solve"],
  ]) {
    const taken = paths[`/${route}`].post.parameters.map(
      ({ $ref, name }) => name ?? $ref.split("/").at(-1),
    );
    const fields = await page.$$eval(
      `#problem .fields label:not([data-for~=${other}]) [name]`,
      (all) => all.map(({ name }) => name),
    );
    assert.deepEqual(fields.sort(), taken.filter((name) => !ofReply.includes(name)).sort());
  }
});

const OTHER = "S....#....\n.#...#..#.\n.#......#.\n.#...#..#.\n.....#...E\n";

pageTest("the options of a file that was never read, or of cases, go with it too", async (page) => {
  const buffer = Buffer.from(JSON.stringify({ text: "S..q\n..zE\n", goal: "0,1" }));
  await open(page, { name: "maze.json", mimeType: "text/plain", buffer });
  assert.equal(await solve(page, OTHER), "Fastest time: 13");
  await solve(page, "2\n2 2\nS.\n.E\n2 3\nS#.\n..E\n");
  await fill(page, "numbers", "rows,cols");
  await page.selectOption("[name=cases]", "count");
  assert.equal(await settled(page), "Each case is answered");
  assert.equal(await solve(page, OTHER), "Fastest time: 13");
});

pageTest("a choice for a pasted maze gives the answer that its button shows", async (page) => {
  await solve(page, OPEN);
  await fill(page, "goal", "0,2");
  await solve(page, "4 6\n0 0 3 5\n......\n.####.\n......\n......\n");
  assert.equal(await press(page, /→ 8$/), "Fastest time: 8");
});

pageTest("keys edit a file however much they add, unless they replace it", async (page) => {
  await solve(page, "....\n.##.\n....\n");
  assert.equal(await fill(page, "goal", "2,0"), "Fastest time: 2");
  await page.press("#text", "Control+End");
  await page.keyboard.type(".##.\n....\n#...\n");
  assert.equal(await settled(page), "Fastest time: 2");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("..\n#.\n..\n");
  assert.deepEqual([await settled(page), await chips(page)], ["Fastest time: 3", []]);
});

pageTest("the form of the output is not taken along to the other problem", async (page) => {
  await solve(page, OPEN);
  await fill(page, "print", "{letters}");
  assert.equal(await switchTo(page, "diffuse"), "16 inked cells at time 6");
  assert.match(await notes(page), /dropped “It prints: \{letters\}”/);
});
