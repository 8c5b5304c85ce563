// A real browser for the tests of the playground. With SCREENSHOTS=DIRECTORY it also leaves pictures there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { startServer } from "./server.js";

export const folder = mkdtempSync(`${tmpdir()}/mazed-`);
after(() => rmSync(folder, { recursive: true }));

export const shell = (command) =>
  execFileSync("sh", ["-c", command], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, no_proxy: "*" },
  });

export const server = await startServer();
export const browser = await chromium.launch({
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
export function pageTest(name, body, { url = server.url, ...options } = {}) {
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

export async function settled(page, selector = "#answer") {
  await page.waitForSelector('#stage[aria-busy="false"]');
  return page.textContent(selector);
}

export async function solve(page, text) {
  await page.fill("#text", text);
  return settled(page);
}

export async function screenshot(page, name, options) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({
      ...options,
      path: `${process.env.SCREENSHOTS}/${name}-${page.viewportSize().width}.png`,
    });
}

/** The colour of the board at these fractions of its width and height. */
export const colourAt = (page, x, y) =>
  page.$eval(
    "#board",
    (canvas, at) =>
      String(
        canvas.getContext("2d").getImageData(canvas.width * at.x, canvas.height * at.y, 1, 1).data,
      ),
    { x, y },
  );

/** `size` is the side of the maze, or its rows and columns. It lies in the middle of the board. */
export async function pointAt(page, size, row, col) {
  const [rows, cols = rows] = [size].flat();
  const box = await page.locator("#board").boundingBox();
  const unit = box.width / Math.max(rows, cols);
  await page.mouse.move(
    box.x + box.width / 2 + (col + 0.5 - cols / 2) * unit,
    box.y + box.height / 2 + (row + 0.5 - rows / 2) * unit,
  );
}

export async function choose(page, name) {
  await page.click("#examples summary");
  await page.getByRole("button", { name }).click();
}

export async function stroke(page, side, ...cells) {
  await settled(page);
  await page.evaluate(() => scrollTo(0, 0));
  await pointAt(page, side, ...cells[0]);
  await page.mouse.down();
  for (const cell of cells.slice(1)) await pointAt(page, side, ...cell);
  await page.mouse.up();
  return settled(page);
}

export async function downloaded(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  await file.saveAs(`${folder}/${file.suggestedFilename()}`);
  return `${folder}/${file.suggestedFilename()}`;
}

export async function open(page, file) {
  await settled(page); // an earlier reply would end the wait for this one
  await page.setInputFiles("#file", file);
  return settled(page);
}

export const unfold = (page, text) => page.getByText(text, { exact: true }).click();

export const SAMPLE = readFileSync("examples/sample.txt", "utf8");
export const OPEN = "S...\n....\n....\n...E\n";

/** The size of examples/labyrinth.png. */
export const LABYRINTH = [269, 379];

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

/** The same test at the width of a desktop, and at that of a phone. */
export function atBothWidths(name, body, options) {
  pageTest(name, body, options);
  pageTest(`${name}, on a phone`, body, { ...PHONE, ...options });
}

export async function fill(page, name, value) {
  const control = page.locator(`#problem [name=${name}]`);
  await control.evaluate((input) => input.closest("details")?.setAttribute("open", ""));
  await control.fill(value);
  return settled(page);
}

export async function switchTo(page, route) {
  await page.check(`[name=operation][value=${route}]`);
  return settled(page);
}

export const useTool = (page, tool) => page.check(`[name=tool][value=${tool}]`);

export const press = async (page, name) => {
  await page.getByRole("button", { name }).first().click();
  return settled(page);
};

export const notes = (page) => page.innerText("#notes");

/** A file for `open`. */
export const drawn = (width, height, shapes) => ({
  name: "maze.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
  ),
});

export const chips = (page) => page.locator(".chip span").allTextContents();

/** Moves fingers, which are given as places on the board in CSS pixels. */
export async function touch(page, from, to) {
  const box = await page.locator("#board").boundingBox();
  const session = await page.context().newCDPSession(page);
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
}

/** An open square with its ends marked in the corners. */
export const square = (side) =>
  `S${`${".".repeat(side - 1)}\n.`.repeat(side - 1)}${".".repeat(side - 2)}E\n`;

export const fitsWidth = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
