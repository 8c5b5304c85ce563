// New mazes, the rules, rooms and pictures on the board.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  atBothWidths,
  chips,
  choose,
  colourAt,
  drawn,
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
  useTool,
} from "./browser.js";

const text = (page) => page.inputValue("#text");
const tool = (page) => page.inputValue("[name=tool]:checked");

atBothWidths("an empty maze is made in a chosen size", async (page) => {
  await settled(page);
  await page.click("#new summary");
  await page.fill("[name=rows]", "2");
  await page.fill("[name=cols]", "3");
  await screenshot(page, "new");
  assert.equal(await press(page, "Start an empty maze"), "Fastest time: 3");
  assert.deepEqual([await text(page), await chips(page)], ["2 3\nS..\n..E\n", []]);
  await solve(page, "12 x 20");
  assert.equal(await press(page, "Start an empty maze of 12 × 20"), "Fastest time: 30");
});

atBothWidths("each rule is an example that plays to its end", async (page) => {
  for (const [name, legend] of [
    ["Keys and doors", /key a opens door A/],
    ["Portals", /portal P/],
    ["One-way arrows", /arrow/],
    ["A house of three layers", /between layers/],
    ["A knight's moves", /start/],
  ]) {
    await choose(page, name);
    const shown = await settled(page);
    const { time } = JSON.parse(shell(await page.textContent("#curl")));
    assert.deepEqual([shown, await notes(page)], [`Fastest time: ${time}`, ""]);
    assert.match(await page.textContent("#legend"), legend);
    await screenshot(page, name.split(" ").at(-1));
    await page.selectOption("#speed", "4");
    await page.click("#play");
    await page.getByText(`t = ${time}, size 1, arrived`).waitFor();
  }
});

atBothWidths("keys, doors, arrows and portals are painted and erased", async (page) => {
  const rules = { keys: "a", doors: "A", arrows: "^v<>", portals: "P" };
  await solve(page, JSON.stringify({ text: "S...\n....\n###.\nE...\n", ...rules }));
  await useTool(page, "cost");
  const paint = async (name, ...cells) => {
    await page.selectOption("#paints", name);
    return stroke(page, 4, ...cells);
  };
  assert.equal(await paint("door A", [2, 3]), "No route");
  assert.match(await notes(page), /^A door stays shut/);
  assert.equal(await paint("key a", [1, 0]), "Fastest time: 9");
  await paint("arrow >", [0, 1], [0, 2]);
  assert.equal(await paint("portal P", [1, 1], [3, 2]), "Fastest time: 4");
  assert.equal(await paint("portal P", [3, 1]), "Fastest time: 3");
  assert.equal(await text(page), "S>>.\naP..\n###A\nEP..\n");
  await paint("portal P", [1, 1]);
  await paint("arrow >", [0, 2]);
  assert.equal(await text(page), "S>..\na...\n###A\nE...\n");
});

pageTest("layers are painted, whatever stands between them", async (page) => {
  const rules = { layers: 2, arrows: "^v<>", keys: "j", doors: "J", portals: "P" };
  const castle = readFileSync("examples/castle.txt", "utf8");
  assert.equal(await solve(page, JSON.stringify({ text: castle, ...rules })), "Fastest time: 20");
  await stroke(page, [6, 9], [4, 0]);
  assert.equal(await text(page), castle.replace("######..#", ".#####..#"));
});

atBothWidths("a photo's route follows its waypoints, and its rooms are edited", async (page) => {
  await open(page, "examples/photo.jpg");
  await screenshot(page, "photo");
  await stroke(page, [480, 640], [307, 163]);
  await page.check("[name=unit]");
  assert.deepEqual([await settled(page), await chips(page)], ["Fastest time: 12", ["unit=room"]]);
  await useTool(page, "wall");
  assert.equal(await stroke(page, [4, 6], [0, 4.45]), "Fastest time: 8");
  assert.match(await notes(page), /written as a line drawing/);
  assert.deepEqual(
    [(await text(page)).split("\n")[1], await chips(page)],
    ["|  |            E|".replace("|  |", "|  | "), []],
  );
  await screenshot(page, "rooms");
  assert.equal(await stroke(page, [4, 6], [2.5, -0.4], [2.5, 5.4]), "No route");
  assert.match(await text(page), /^(\+--){6}\+\n\|S/m);
  for (let i = 0; i < 2; i++) await page.click("#undo");
  assert.deepEqual([await settled(page), await text(page)], ["Fastest time: 12", ""]);
});

pageTest("the line on a picture keeps to the middle of its corridors", async (page) => {
  await open(page, drawn(300, 300, WALLS));
  await screenshot(page, "line");
  const middle = await Promise.all(
    Array.from({ length: 20 }, (_, i) => colourAt(page, 0.5, 0.48 + i / 500)),
  );
  assert.ok(middle.includes("0,114,178,255"));
});

/** Three corridors that wind from a gap at the top to one at the bottom. */
const WALLS =
  '<path d="M105 15H285V285M195 285H15V15M15 105H195M105 195H285" fill="none" stroke="#000" stroke-width="10"/>';

pageTest("a click on a wall of a large picture takes the nearest floor", async (page) => {
  await open(page, drawn(1500, 1500, `<g transform="scale(5)">${WALLS}</g>`));
  assert.match(await stroke(page, 1500, [535, 400]), /^Fastest time: \d{4}$/);
  assert.match(String(await chips(page)), /^start=55\d,\d+$/);
  assert.doesNotMatch(await notes(page), /wall\. It may/);
});

atBothWidths("a click in the second maze of a page gives its route", async (page) => {
  const labyrinth = readFileSync("examples/labyrinth.png", "base64");
  const copy = (y) =>
    `<image y="${y}" width="379" height="269" href="data:image/png;base64,${labyrinth}"/>`;
  await open(
    page,
    drawn(379, 600, `<rect width="379" height="600" fill="#fff"/>${copy(0)}${copy(330)}`),
  );
  for (const top of [0, 330]) {
    assert.match(await stroke(page, [600, 379], [top + 145, 200]), /^Fastest time: \d{3}$/);
    assert.match(await stroke(page, [600, 379], [top + 24, 24]), /^Fastest time: 15\d\d$/);
    const rows = (await chips(page)).map((chip) => Number(chip.match(/\d+/)));
    assert.deepEqual(
      rows.map((row) => row > 300),
      [top > 0, top > 0],
    );
  }
  await screenshot(page, "two-mazes");
});

atBothWidths("a goal without a marker stays when it is walled in", async (page) => {
  await solve(page, "#...\n....\n....\n....\n");
  assert.equal(await stroke(page, 4, [1, 0]), "Fastest time: 5");
  assert.equal(await tool(page), "wall");
  assert.equal(await stroke(page, 4, [3, 2], [2, 2], [2, 3]), "No route");
  assert.match(await notes(page), /^Walls part the start from the goal/);
  assert.equal(await tool(page), "wall");
});

pageTest("too few breaks are named, and the body has not arrived", async (page) => {
  await fill(page, "breaks", "1");
  assert.equal(await solve(page, "S##E\n"), "No route");
  assert.match(
    await notes(page),
    /^Every way leads through more than the one wall that may be broken/,
  );
  assert.doesNotMatch(await page.textContent("#moment"), /arrived/);
});
