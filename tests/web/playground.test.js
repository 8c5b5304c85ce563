// What the playground shows, and how it is worked.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  LABYRINTH,
  OPEN,
  PHONE,
  SAMPLE,
  atBothWidths,
  chips,
  choose,
  colourAt,
  downloaded,
  fill,
  fitsWidth,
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
  touch,
  unfold,
  useTool,
} from "./browser.js";

atBothWidths("it opens on a solved example", async (page) => {
  assert.match(await settled(page), /^Fastest time: \d+$/);
  assert.match(await page.textContent("#timings"), /^queue .* solve .* total [\d.]+ ms$/);
  await page.fill("#scrub", "24");
  await screenshot(page, "playground");
});

pageTest("the body walks, waits and shrinks as time is scrubbed and played", async (page) => {
  await choose(page, "The contest's sample");
  assert.equal(await settled(page), "Fastest time: 16");
  const corner = await colourAt(page, 0.15, 0.05);
  await page.fill("#scrub", "3");
  assert.equal(await page.textContent("#moment"), "t = 3, size 5, waits");
  assert.notEqual(await colourAt(page, 0.15, 0.05), corner);
  await page.press("#scrub", "End");
  await page.press("#scrub", "ArrowLeft");
  assert.equal(await page.textContent("#moment"), "t = 15, size 1, walks");
  await page.click("#play");
  await page.getByText("t = 16, size 1, arrived").waitFor();
  await page.click("#play");
  await page.getByRole("button", { name: "Pause" }).click();
  assert.equal(await page.textContent("#play"), "Play");

  await page.fill("[name=k]", "1000000000");
  assert.equal(await settled(page), "Fastest time: 2000000006");
  assert.ok(Number(await page.getAttribute("#scrub", "max")) < 50);
  await page.fill("[name=sizes]", "1");
  assert.equal(await settled(page), "Fastest time: 16");
});

pageTest("walls and markers are drawn with a pointer", async (page) => {
  await solve(page, OPEN);
  await pointAt(page, 4, 1, 0);
  await page.mouse.down();
  await pointAt(page, 4, 1, 3);
  await page.mouse.up();
  assert.equal(await settled(page), "No route");
  for (const [tool, row, col] of [
    ["goal", 0, 3],
    ["start", 0, 1],
  ]) {
    await page.check(`[name=tool][value=${tool}]`);
    await pointAt(page, 4, row, col);
    await page.mouse.down();
    await page.mouse.up();
  }
  assert.equal(await settled(page), "Fastest time: 2");
  assert.equal(await page.inputValue("#text"), ".S.E\n####\n....\n....\n");
});

pageTest("and from the keyboard, without losing the header's k", async (page) => {
  await solve(page, `n=4 k=7\n${OPEN}`);
  for (const key of ["ArrowDown", "Shift+ArrowRight"]) await page.press("#board", key);
  assert.equal(await page.textContent("#cursor"), "At [1, 1]: wall.");
  assert.equal(await settled(page), "Fastest time: 20");
  assert.equal(await page.inputValue("#text"), "n=4 k=7\nS...\n##..\n....\n...E\n");
});

pageTest("a drawing keeps the header's time, and a goal under the source", async (page) => {
  await page.check("[name=operation][value=diffuse]");
  await solve(page, `4 4 1\n${OPEN}`);
  await fill(page, "goal", "0,0");
  await page.press("#board", "Enter");
  assert.equal(await page.inputValue("#text"), `4 4 1\n${OPEN}`);
  for (const key of ["ArrowDown", "Enter"]) await page.press("#board", key);
  assert.equal(await settled(page), "2 inked cells at time 1");
  assert.deepEqual(await chips(page), ["goal=0,0"]);
});

pageTest("a file in UTF-16 is dropped, or opened", async (page) => {
  const bytes = [...Buffer.from("\ufeffS.\r\n#E\r\n", "utf16le")];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "maze.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("#text", "drop", { dataTransfer });
  await page.getByText("Fastest time: 2", { exact: true }).waitFor();
  await page.setInputFiles("#file", "examples/sample.txt");
  await page.getByText("Fastest time: 16").waitFor();
});

pageTest("ink spreads in a maze and on the plane", async (page) => {
  await choose(page, "Ink in a maze");
  assert.match(await settled(page), /^\d+ inked cells at time \d+$/);
  await screenshot(page, "ink");
  await page.fill("#scrub", "1");
  assert.equal(await page.textContent("#moment"), "t = 1, 7 inked");
  await choose(page, "Ink on the plane");
  assert.equal(await settled(page), "20312088 inked cells at time 2020");
  await screenshot(page, "plane");
  const inked = await colourAt(page, 0.5, 0.5);
  await page.fill("#scrub", "10");
  assert.notEqual(await colourAt(page, 0.5, 0.5), inked);
});

pageTest("a maze of 300 x 300 is generated, and its picture downloaded", async (page) => {
  await unfold(page, "Generate a maze");
  await page.selectOption("[name=kind]", "labyrinth");
  await page.fill("#generator [name=n]", "300");
  await page.fill("[name=seed]", "7");
  await page.locator("#generate").click();
  const { answer } = await (
    await fetch(`${server.url}/generate?kind=labyrinth&n=300&k=180&seed=7`)
  ).json();
  await page.getByText(`Fastest time: ${answer}`).waitFor();
  await screenshot(page, "large");
  for (let i = 0; i < 3; i++) await page.click("#zoom-in");
  await screenshot(page, "zoomed");
  assert.match(await page.textContent("#takeaway-hint"), /^Save maze-\w+\.txt first/);
  await downloaded(page, "#save-file");
  assert.equal(JSON.parse(shell(await page.textContent("#curl"))).answer, answer);
  const [picture] = await Promise.all([page.waitForEvent("download"), page.click("#save-picture")]);
  assert.match(readFileSync(await picture.path(), "utf8"), new RegExp(`<svg[^]*time: ${answer}<`));
});

pageTest("the curl command gives the same answer", async (page) => {
  await solve(page, "");
  await fill(page, "floor", " '");
  assert.equal(await solve(page, "S$E\n' '\n"), "Fastest time: 4");
  assert.equal(JSON.parse(shell(await page.textContent("#curl"))).answer, "4");
});

pageTest(
  "it fits a phone, in dark mode",
  async (page) => {
    await settled(page);
    await screenshot(page, "phone");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.equal(await colourAt(page, 0.97, 0.97), "16,21,27,255");

    const box = await page.locator("#board").boundingBox();
    const text = await page.inputValue("#text");
    await page.touchscreen.tap(box.x + 5, box.y + 5);
    await settled(page);
    assert.notEqual(await page.inputValue("#text"), text);
    await page.fill("[name=k]", "many");
    await settled(page);
    await page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await page.locator("#board").boundingBox(), box);
    for (let i = 0; i < 2; i++) await page.click("#undo");
    await settled(page);

    await touch(
      page,
      [
        [140, 100],
        [180, 100],
      ],
      [
        [60, 100],
        [260, 100],
      ],
    );
    await page.waitForSelector("#board.zoomed");
    while (await page.locator("#board.zoomed").count()) await page.click("#zoom-out");
    assert.equal(await page.inputValue("#text"), text);
  },
  { ...PHONE, colorScheme: "dark" },
);

pageTest(
  "one finger draws, also from an end; two scroll, and so does one that pans",
  async (page) => {
    await solve(page, OPEN);
    await page.evaluate(() => scrollTo(0, 0));
    await touch(page, [[110, 30]], [[110, 190]]);
    await touch(page, [[35, 35]], [[35, 110]]);
    await settled(page);
    const drawn = "S#..\n##..\n.#..\n...E\n";
    assert.equal(await page.inputValue("#text"), drawn);

    await touch(
      page,
      [
        [190, 200],
        [260, 200],
      ],
      [
        [190, 100],
        [260, 100],
      ],
    );
    await page.waitForFunction(() => scrollY > 50);
    await useTool(page, "move");
    await page.evaluate(() => scrollTo(0, 0));
    await touch(page, [[190, 200]], [[190, 20]]);
    await page.waitForFunction(() => scrollY > 50);
    assert.equal(await page.inputValue("#text"), drawn);
  },
  PHONE,
);

pageTest("a drawing fills in no field, and survives a change of the problem", async (page) => {
  const drawn = await stroke(page, 19, [18, 0]);
  await page.check("[name=operation][value=diffuse]");
  await stroke(page, 19, [18, 1]);
  await page.check("[name=operation][value=solve]");
  assert.equal(await settled(page), drawn);
  assert.equal(await solve(page, SAMPLE), "Fastest time: 16");
});

pageTest("the time of the plane's example can be typed", async (page) => {
  await choose(page, "Ink on the plane");
  await page.fill("[name=time]", "2020");
  assert.equal(await settled(page), "20312088 inked cells at time 2020");
});

pageTest("a marker is dragged across walls, and leaves them", async (page) => {
  await solve(page, "S#..\n.#..\n....\n...E\n");
  assert.equal(await stroke(page, 4, [0, 0], [0, 3]), "Fastest time: 3");
  assert.equal(await page.inputValue("#text"), ".#.S\n.#..\n....\n...E\n");
});

pageTest("undo, redo, Back and reload keep the work", async (page) => {
  const first = await settled(page);
  await solve(page, OPEN);
  assert.equal(await stroke(page, 4, [1, 0], [1, 3]), "No route");
  await choose(page, "The contest's sample");
  await settled(page);
  for (const [key, answer] of [
    ["Control+z", "No route"],
    ["Control+z", "Fastest time: 6"],
    ["Control+y", "No route"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await settled(page), answer);
  }
  await page.reload();
  assert.equal(await settled(page), "No route");
  await page.evaluate(() => history.go(-3));
  await page.getByText(first).waitFor();
  assert.match(await page.inputValue("#text"), /^k=14/);
  await page.goto(`${server.url}/#cut`);
  await page.getByText("The link is broken").waitFor();
});

pageTest("a map without ends is shown, and takes a click for each", async (page) => {
  const map = "type octile\nheight 4\nwidth 4\nmap\n@@@@\n@..@\n@T.@\n@@@@\n";
  await solve(page, map);
  assert.match(await page.textContent("#notes"), /^Click where to start/);
  await stroke(page, 4, [1, 1]);
  assert.equal(await stroke(page, 4, [2, 2]), "Fastest time: 2");
  assert.equal(await page.inputValue("#text"), map);
});

pageTest("arrows with Shift are one drag, which erases if it begins on a wall", async (page) => {
  await solve(page, "S...\n##.#\n....\n...E\n");
  await page.press("#board", "ArrowDown");
  await page.keyboard.down("Shift");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
  await page.keyboard.up("Shift");
  await page.keyboard.press("Shift+ArrowDown");
  await settled(page);
  assert.equal(await page.inputValue("#text"), "S...\n...#\n...#\n...E\n");
  for (let i = 0; i < 2; i++) await page.click("#undo");
  assert.equal(await page.inputValue("#text"), "S...\n##.#\n....\n...E\n");
});

pageTest("costs are painted, and goals added", async (page) => {
  await solve(page, OPEN);
  await page.check("[name=tool][value=cost]");
  assert.equal(await stroke(page, 4, [1, 0], [1, 3]), "Fastest time: 10");
  await page.check("[name=tool][value=goals]");
  assert.equal(await stroke(page, 4, [0, 3]), "Fastest time: 3");
  await choose(page, "A marsh, with diagonals");
  assert.match(await settled(page), /^Least cost: \d+\.\d{8}$/);
  await screenshot(page, "marsh");
  await choose(page, "A line drawing");
  assert.equal(await settled(page), "Fastest time: 14");
  await screenshot(page, "drawing");
});

pageTest("any picture is solved, takes new ends, and is saved solved", async (page) => {
  const whole = await open(page, "examples/labyrinth.png");
  assert.match(whole, /^Fastest time: \d{3,4}$/);
  await screenshot(page, "picture");
  assert.notEqual(await stroke(page, LABYRINTH, [145, 200]), whole);
  assert.match(readFileSync(await downloaded(page, "#save-picture"), "latin1"), /^.PNG/);

  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M10 0H0V40H20M30 40H40V0H20" fill="none" stroke="#000" stroke-width="4"/></svg>';
  assert.equal(
    await open(page, { name: "maze.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) }),
    "Fastest time: 49",
  );
});

atBothWidths("a zoomed view follows the body", async (page) => {
  await solve(page, square(60));
  for (let i = 0; i < 3; i++) await page.click("#zoom-in");
  const floor = await colourAt(page, 0.5, 0.5);
  await page.fill("#scrub", "0");
  assert.notEqual(await colourAt(page, 0.02, 0.02), floor);
  await page.selectOption("#speed", "4");
  await page.click("#play");
  await page.getByText("arrived").waitFor();
  assert.notEqual(await colourAt(page, 0.98, 0.98), floor);
});

atBothWidths("a long stroke is one edit, made when it ends", async (page) => {
  const text = await (
    await fetch(`${server.url}/generate?kind=labyrinth&n=300&format=text`)
  ).text();
  await solve(page, text);
  await page.evaluate(() => scrollTo(0, 0));
  await pointAt(page, 300, 14, 14);
  await page.mouse.down();
  await pointAt(page, 300, 280, 20);
  await pointAt(page, 300, 20, 280);
  assert.equal(await page.inputValue("#text"), text);
  await page.mouse.up();
  const drawn = await page.inputValue("#text");
  assert.ok([...drawn].filter((symbol, at) => symbol !== text[at]).length > 100);
  await page.click("#undo");
  assert.equal(await page.inputValue("#text"), text);
});

atBothWidths("cells from a spreadsheet are taken as text, not as their picture", async (page) => {
  await settled(page);
  await page.evaluate(
    (png) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "S\t#\t\r\n\t\t\r\n#\t\tE\r\n");
      clipboardData.items.add(new File([new Uint8Array(png)], "image.png", { type: "image/png" }));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...readFileSync("examples/labyrinth.png")],
  );
  assert.equal(await settled(page), "Fastest time: 4");
  assert.equal(await stroke(page, 3, [1, 1]), "No route");
  assert.equal(await page.inputValue("#text"), "S\t#\t\n\t#\t\n#\t\tE\n");
});

atBothWidths(
  "costs show through ink, the plane has no tools, and a wide body is named",
  async (page) => {
    await fill(page, "costs", "~:2");
    await solve(page, "S.~\n...\n...\n");
    await switchTo(page, "diffuse");
    assert.notEqual(await colourAt(page, 0.9, 0.1), await colourAt(page, 0.9, 0.4));
    await choose(page, "A marsh");
    await switchTo(page, "diffuse");
    await page.evaluate(() => scrollTo(0, 0));
    await screenshot(page, "ink-over-costs");

    await choose(page, "Ink on the plane");
    await settled(page);
    assert.equal(await page.getByRole("radio", { name: "Walls" }).count(), 0);
    await choose(page, "The contest's sample");
    assert.equal(await fill(page, "sizes", "3"), "No route");
    assert.match(
      await page.textContent("#notes"),
      /^At size 3 the body is too wide for every way\. One of size 1 would take 12\./,
    );
    await screenshot(page, "too-wide");
  },
);

atBothWidths("fire, broken walls and the fewest turns are examples", async (page) => {
  for (const [name, option] of [
    ["Ahead of the fire", "fire"],
    ["Two walls to break", "breaks"],
    ["The fewest turns", "prefer"],
  ]) {
    await choose(page, name);
    const shown = await settled(page);
    assert.equal(shown, `Fastest time: ${JSON.parse(shell(await page.textContent("#curl"))).time}`);
    assert.ok(await page.locator(`[name=${option}]`).isVisible());
    await page.evaluate(() => scrollTo(0, 0));
    await screenshot(page, option);
  }
  await page.selectOption("[name=prefer]", "");
  await fill(page, "fire", "F");
  assert.equal(await solve(page, "S.F\n..E\n"), "No route");
  assert.match(await page.textContent("#notes"), /^On every way, the fire gets there first/);
});

atBothWidths("each example on the page about the API gives the reply under it", async (page) => {
  await page.getByRole("link", { name: "API" }).click();
  await page.getByText(`${server.url}/livez`).waitFor();
  await screenshot(page, "api");
  assert.ok(await fitsWidth(page));
  const texts = await page.locator("pre").allTextContents();
  assert.equal(await page.locator("pre.reply").count(), texts.length / 2);
  for (let i = 0; i < texts.length; i += 2) {
    const pattern = texts[i + 1].replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", "[^]*");
    assert.match(shell(texts[i]).replaceAll("\r", ""), new RegExp(`^${pattern}\\n?$`), texts[i]);
  }
});
