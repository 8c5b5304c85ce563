// The playground in a real browser. With SCREENSHOTS=DIRECTORY it also leaves pictures there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { startServer } from "./server.js";

const shell = (command) =>
  execFileSync("sh", ["-c", command], {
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

const OPEN = "S...\n....\n....\n...E\n";

pageTest("it opens on a solved example", async (page) => {
  assert.match(await settled(page), /^Fastest time: \d+$/);
  assert.match(await page.textContent("#timings"), /^queue .* solve .* total [\d.]+ ms$/);
  await page.fill("#scrub", "24");
  await screenshot(page, "playground");
});

pageTest("the body walks, waits and shrinks as time is scrubbed and played", async (page) => {
  await page.selectOption("#example", { label: "The contest's sample" });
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
  assert.equal(await page.inputValue("#text"), "S...\n##..\n....\n...E\n");
});

pageTest("a drawing keeps the header's time, and a goal under the source", async (page) => {
  await page.check("[name=operation][value=diffuse]");
  await page.click("summary");
  await page.fill("[name=goal]", "0,0");
  await solve(page, `4 4 1\n${OPEN}`);
  await page.press("#board", "Enter");
  assert.equal(await page.inputValue("#text"), `4 4 1\n${OPEN}`);
  for (const key of ["ArrowDown", "Enter"]) await page.press("#board", key);
  assert.equal(await settled(page), "2 inked cells at time 1");
  assert.equal(await page.inputValue("[name=goal]"), "0,0");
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
  assert.match(await page.textContent("#warnings"), /^skipped_text: .*<img src=x>/);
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
  await page.selectOption("#example", { label: "Ink in a maze" });
  assert.match(await settled(page), /^\d+ inked cells at time \d+$/);
  await screenshot(page, "ink");
  await page.fill("#scrub", "1");
  assert.equal(await page.textContent("#moment"), "t = 1, 7 inked");
  await page.selectOption("#example", { label: "Ink on the plane" });
  assert.equal(await settled(page), "20312088 inked cells at time 2020");
  await screenshot(page, "plane");
  const inked = await colourAt(page, 0.5, 0.5);
  await page.fill("#scrub", "10");
  assert.notEqual(await colourAt(page, 0.5, 0.5), inked);
});

pageTest("a maze of 300 x 300 is generated, and its picture downloaded", async (page) => {
  await page.selectOption("[name=kind]", "labyrinth");
  await page.fill("[name=n]", "300");
  await page.fill("[name=seed]", "7");
  await page.getByRole("button", { name: "Generate" }).click();
  const { answer } = await (
    await fetch(`${server.url}/generate?kind=labyrinth&n=300&k=180&seed=7`)
  ).json();
  await page.getByText(`Fastest time: ${answer}`).waitFor();
  await screenshot(page, "large");
  const [picture] = await Promise.all([page.waitForEvent("download"), page.click("#save-picture")]);
  assert.match(readFileSync(await picture.path(), "utf8"), new RegExp(`<svg[^]*time: ${answer}<`));
});

pageTest("the curl command gives the same answer", async (page) => {
  await page.click("summary");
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
  },
  { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true },
);

const guarded = await startServer({ MAZED_TOKEN: "sesame" });
await pageTest(
  "it asks for the token until it is right",
  async (page) => {
    await page.fill("#token", "wrong");
    await page.keyboard.press("Enter");
    await page.getByText("The server refused that token.").waitFor();
    await page.fill("#token", "sesame");
    await page.keyboard.press("Enter");
    assert.match(await settled(page), /^Fastest time/);
    assert.match(await page.textContent("#curl"), /Bearer \$MAZED_TOKEN/);
  },
  { url: guarded.url },
);
await guarded.stop();
