// The playground in a real browser. With SCREENSHOTS=DIRECTORY it also leaves pictures there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { startServer } from "./server.js";

const folder = mkdtempSync(`${tmpdir()}/mazed-`);
after(() => rmSync(folder, { recursive: true }));

const shell = (command) =>
  execFileSync("sh", ["-c", command], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, no_proxy: "*" },
  });

const server = await startServer();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? shell("command -v chromium").trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ],
});
after(() => browser.close().then(server.stop));

/** A test on a new page. It fails on a script error, a breach of the policy, or another host. */
function pageTest(name, body, { url = server.url, ...options } = {}) {
  return test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 860 }, ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => /Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(url) || faults.push(request.url()));
    page.setDefaultTimeout(20000);
    await page.goto(url);
    await body(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

async function settled(page, selector = "#answer") {
  await page.waitForSelector('#stage[aria-busy="false"]');
  return page.textContent(selector);
}

async function solve(page, text) {
  await page.fill("#text", text);
  return settled(page);
}

async function screenshot(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}

/** The colour of the board at these fractions of its width and height. */
const colourAt = (page, x, y) =>
  page.$eval(
    "#board",
    (canvas, at) =>
      String(
        canvas.getContext("2d").getImageData(canvas.width * at.x, canvas.height * at.y, 1, 1).data,
      ),
    { x, y },
  );

async function pointAt(page, side, row, col) {
  const box = await page.locator("#board").boundingBox();
  await page.mouse.move(
    box.x + (box.width * (col + 0.5)) / side,
    box.y + (box.height * (row + 0.5)) / side,
  );
}

async function choose(page, name) {
  await page.click("#examples summary");
  await page.getByRole("button", { name }).click();
}

async function stroke(page, side, ...cells) {
  await settled(page);
  await page.locator("#board").scrollIntoViewIfNeeded();
  await pointAt(page, side, ...cells[0]);
  await page.mouse.down();
  for (const cell of cells.slice(1)) await pointAt(page, side, ...cell);
  await page.mouse.up();
  return settled(page);
}

async function downloaded(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  await file.saveAs(`${folder}/${file.suggestedFilename()}`);
  return `${folder}/${file.suggestedFilename()}`;
}

async function open(page, file) {
  await settled(page); // an earlier reply would end the wait for this one
  await page.setInputFiles("#file", file);
  return settled(page);
}

const unfold = (page, text) => page.getByText(text, { exact: true }).click();

const SAMPLE = readFileSync("examples/sample.txt", "utf8");
const OPEN = "S...\n....\n....\n...E\n";

pageTest("it opens on a solved example", async (page) => {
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
  await solve(page, `4 4 7\n${OPEN}`);
  for (const key of ["ArrowDown", "Enter", "Shift+ArrowRight"]) await page.press("#board", key);
  assert.equal(await page.textContent("#cursor"), "At [1, 1]: wall.");
  assert.equal(await settled(page), "Fastest time: 20");
  assert.equal(await page.inputValue("#text"), "k=7\nS...\n##..\n....\n...E\n");
});

pageTest("a drawing keeps the header's time, and a goal under the source", async (page) => {
  await page.check("[name=operation][value=diffuse]");
  await unfold(page, "Ends and moves");
  await page.fill("[name=goal]", "0,0");
  await solve(page, `4 4 1\n${OPEN}`);
  await page.press("#board", "Enter");
  assert.equal(await page.inputValue("#text"), `4 4 1\n${OPEN}`);
  for (const key of ["ArrowDown", "Enter"]) await page.press("#board", key);
  assert.equal(await settled(page), "2 inked cells at time 1");
  assert.match(await page.inputValue("#text"), /"goal": \[0,0\]/);
});

pageTest("an error is pointed at, and stays text", async (page) => {
  assert.equal(await solve(page, "Level 😀\nS..\n.<E\n"), "No answer");
  await screenshot(page, "error");
  await page.getByRole("button", { name: "Show line 3, column 2" }).click();
  const selected = await page.$eval("#text", (area) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  assert.equal(selected, "<");
  await solve(page, "<img src=x> title\nS.E\n");
  assert.match(await page.textContent("#notes"), /^Skipped: .*<img src=x>/);
  await page.fill("[name=k]", "many");
  await settled(page);
  assert.equal(await page.getAttribute("[name=k]", "aria-invalid"), "true");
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
  await page.fill("[name=n]", "300");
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
  await unfold(page, "What the text means");
  await page.fill("[name=floor]", " '");
  assert.equal(await solve(page, "S$E\n' '\n"), "Fastest time: 4");
  assert.equal(JSON.parse(shell(await page.textContent("#curl"))).answer, "4");
});

pageTest(
  "it fits a phone, in dark mode",
  async (page) => {
    await settled(page);
    await screenshot(page, "phone");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.equal(await colourAt(page, 0.97, 0.97), "16,21,27,255");

    const box = await page.locator("#board").boundingBox();
    const text = await page.inputValue("#text");
    const session = await page.context().newCDPSession(page);
    const touch = async (from, to) => {
      for (let step = 0; step <= 9; step++) {
        const touchPoints = from.map(([x, y], id) => ({
          id,
          x: box.x + x + ((to[id][0] - x) * step) / 9,
          y: box.y + y + ((to[id][1] - y) * step) / 9,
        }));
        await session.send("Input.dispatchTouchEvent", {
          type: step ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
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
    await touch([[100, 100]], [[200, 150]]);
    while (await page.locator("#board.zoomed").count()) await page.click("#zoom-out");
    await touch([[100, 200]], [[100, 20]]);
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await page.inputValue("#text"), text);
  },
  { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true },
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

pageTest("it says why the goal is not reached", async (page) => {
  await solve(page, "S.#.\n..#.\n..#E\n..#.\n");
  assert.match(await page.textContent("#notes"), /closest at \[2, 1\], at time 3/);
  assert.notEqual(await colourAt(page, 0.05, 0.95), await colourAt(page, 0.95, 0.95));
  await screenshot(page, "stuck");
  await page.check("[name=operation][value=diffuse]");
  await page.fill("[name=time]", "2");
  await solve(page, OPEN);
  assert.match(await page.textContent("#notes"), /It would at time 6/);
});

pageTest("a cure is a button, and works", async (page) => {
  await solve(page, "S.#.\n..#.\n.@.E\n");
  await screenshot(page, "cure");
  await page.getByRole("button", { name: /^Wall symbols: #@, Floor symbols: \./ }).click();
  assert.equal(await settled(page), "No route");
  assert.equal(await page.inputValue("[name=goal_marker]"), "E");
  for (const name of ["wall", "floor", "start_marker", "goal_marker"])
    await page.fill(`[name=${name}]`, "");
  await solve(page, "2 5\n0 0\n30 40\n");
  await page.getByRole("button", { name: "Spread ink from them" }).click();
  assert.equal(await settled(page), "122 inked cells at time 5");
});

pageTest("without a reply, the old answer does not stand", async (page) => {
  await settled(page);
  const held = new Promise((resolve) => page.route("**/solve*", resolve, { times: 1 }));
  await page.fill("#text", OPEN);
  await page.getByText("Waiting for the server…").waitFor();
  await (await held).abort();
  assert.equal(await settled(page), "No answer");
  assert.equal(await page.locator("#stage.stale").count(), 1);
  await page.getByRole("button", { name: "Try again" }).click();
  assert.equal(await settled(page), "Fastest time: 6");
});

pageTest("a map without ends is shown, and takes a click for each", async (page) => {
  const map = "type octile\nheight 4\nwidth 4\nmap\n@@@@\n@..@\n@T.@\n@@@@\n";
  await solve(page, map);
  assert.match(await page.textContent("#notes"), /^Click where to start/);
  await stroke(page, 4, [1, 1]);
  assert.equal(await stroke(page, 4, [2, 2]), "Fastest time: 2");
  assert.equal(await page.inputValue("#text"), map);
});

pageTest("Shift with an arrow draws, even after a wall was removed", async (page) => {
  await solve(page, "S...\n#...\n....\n...E\n");
  for (const key of ["ArrowDown", "Enter", "Shift+ArrowRight"]) await page.press("#board", key);
  await page.press("#examples summary", "ArrowDown");
  await settled(page);
  assert.equal(await page.inputValue("#text"), "S...\n.#..\n....\n...E\n");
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
  assert.notEqual(await stroke(page, 379, [200, 200]), whole);
  assert.match(readFileSync(await downloaded(page, "#save-picture"), "latin1"), /^.PNG/);

  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M10 0H0V40H20M30 40H40V0H20" fill="none" stroke="#000" stroke-width="4"/></svg>';
  assert.equal(
    await open(page, { name: "maze.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) }),
    "Fastest time: 49",
  );
});

pageTest("a student checks an output, and a teacher downloads a package", async (page) => {
  await solve(page, SAMPLE);
  await page.click("#check summary");
  await page.fill("[name=output]", "15\nR1W4D1W3D3R3\n");
  await page.getByRole("button", { name: "Check" }).click();
  await page.waitForFunction(() => document.querySelector("#verdict img")?.naturalWidth);
  assert.match(
    await page.textContent("#verdict"),
    /^Wrong answer\. The move at time 9.*size_on_arrival/,
  );
  await page.getByText("For teachers").click();
  await page.selectOption("[name=judge]", "dmoj");
  assert.match(
    readFileSync(await downloaded(page, "#teacher button"), "latin1"),
    /^PK.*init\.yml/s,
  );
  await screenshot(page, "classroom");
});

pageTest("each example on the page about the API works", async (page) => {
  cpSync("examples", `${folder}/examples`, { recursive: true });
  await page.getByRole("link", { name: "API" }).click();
  await page.getByText(`${server.url}/livez`).waitFor();
  await screenshot(page, "api");
  for (const command of await page.locator("pre").allTextContents())
    assert.match(shell(`${command} -s -w '%{http_code}'`), /200$/, command);
});

pageTest(
  "after any edits, the file, the link and the command give the answer on screen",
  async (page) => {
    let seed = 7;
    const pick = (choices) => choices[(seed = (seed * 48271) % 0x7fffffff) % choices.length];
    const cell = () => [0, 1].map(() => pick([0, 1, 2, 3, 4, 5, 6, 7, 8]));
    const use = async (tool) => {
      await page.check(`[name=tool][value=${tool}]`);
      await stroke(page, 9, cell(), cell());
    };
    const edits = [
      () => use("wall"),
      () => use("cost"),
      () => use("start"),
      () => use("goal"),
      () => solve(page, pick([SAMPLE, `9 9 4\nS${"........\n.".repeat(8)}.......E\n`])),
      () => page.check(`[name=operation][value=${pick(["solve", "diffuse"])}]`),
      () => page.locator("[name=k]:visible, [name=time]:visible").fill(pick(["", "3", "12"])),
      () => page.keyboard.press(pick(["Control+z", "Control+z", "Control+y"])),
    ];
    for (let i = 0; i < 2; i++) await solve(page, SAMPLE + "\n".repeat(i));
    const other = await browser.newPage();
    for (let round = 0; round < 14; round++) {
      for (let i = 0; i < 3; i++) await pick(edits)().then(() => settled(page));
      const shown = await settled(page);
      const { answer } = JSON.parse(shell(await page.textContent("#curl")));
      assert.equal(answer, shown === "No route" ? "-1" : shown.match(/\d+/)?.[0]);
      await other.goto("about:blank");
      await other.goto(page.url());
      assert.equal(await settled(other), shown);
      await other.goto(server.url);
      await settled(other);
      assert.equal(await open(other, await downloaded(page, "#save-file")), shown);
    }
    await other.close();
  },
);

const guarded = await startServer({ MAZED_TOKEN: "sesame" });
await pageTest(
  "it asks for the token until it is right",
  async (page) => {
    await page.fill("#token", "wrong");
    await page.keyboard.press("Enter");
    await page.getByText("The server refused that token.").waitFor();
    assert.equal(await page.inputValue("#token"), "");
    await page.fill("#token", "sesame");
    await page.keyboard.press("Enter");
    assert.match(await settled(page), /^Fastest time/);
    assert.match(await page.textContent("#curl"), /Bearer \$MAZED_TOKEN/);
  },
  { url: guarded.url },
);
await guarded.stop();
