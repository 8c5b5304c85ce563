// What the playground says when something is wrong, and the way on.

import assert from "node:assert/strict";
import { after } from "node:test";

import {
  OPEN,
  atBothWidths,
  colourAt,
  fitsWidth,
  notes,
  open,
  pageTest,
  server,
  stroke,
  screenshot,
  settled,
  solve,
  square,
} from "./browser.js";
import { startServer } from "./server.js";

const guarded = await startServer({ MAZED_TOKEN: "sesame" });
after(guarded.stop);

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
  await page.getByRole("button", { name: "Ink", exact: true }).click();
  assert.equal(await settled(page), "122 inked cells at time 5");
});

pageTest("each choice is a button, on an error and on a warning", async (page) => {
  await solve(page, "S***\n000*\nE***\n");
  await screenshot(page, "choices");
  await page.getByRole("button", { name: "Wall symbols: 0 → 8" }).click();
  assert.equal(await settled(page), "Fastest time: 8");
  await page.fill("[name=wall]", "");
  await solve(page, "S11\n10E\n");
  await page.getByRole("button", { name: "Wall symbols: 0 → 3" }).click();
  assert.equal(await settled(page), "Fastest time: 3");
});

pageTest("blanks at the edge can be made a margin", async (page) => {
  await solve(page, "S  \n## \nE  \n");
  assert.equal(await settled(page), "Fastest time: 6");
  await page.getByText("Ends and moves").click();
  await page.selectOption("[name=outside]", "wall");
  assert.equal(await settled(page), "No route");
});

atBothWidths("without a reply, the old answer does not stand", async (page) => {
  await settled(page);
  const held = new Promise((resolve) => page.route("**/solve*", resolve, { times: 1 }));
  await page.fill("#text", OPEN);
  await page.getByText("Waiting for the server…").waitFor();
  await (await held).abort();
  assert.equal(await settled(page), "No answer");
  assert.match(
    await page.textContent("#notes"),
    /^The server cannot be reached\. Check your connection\. Try again$/,
  );
  assert.equal(await page.locator("#stage.stale").count(), 1);
  await page.getByRole("button", { name: "Try again" }).click();
  assert.equal(await settled(page), "Fastest time: 6");
});

atBothWidths("a message and its place can both be seen", async (page) => {
  const rows = square(120).split("\n");
  rows[99] = `${rows[99].slice(0, 109)}?${rows[99].slice(110)}`;
  await solve(page, rows.join("\n"));
  await page.getByRole("button", { name: "Show line 100, column 110" }).click();
  const [box, said] = await Promise.all(
    ["#text", "#notes"].map((id) => page.locator(id).boundingBox()),
  );
  const { width, height } = page.viewportSize();
  assert.ok(said.y >= 0 && said.y + 60 <= height && said.x + said.width <= width);
  assert.ok(
    box.y >= 0 && (box.y + box.height / 2 > said.y + said.height || box.x > said.x + said.width),
  );
  const place = await page.$eval("#text", (area) => [
    (area.scrollTop + area.clientHeight / 2) / area.scrollHeight,
    (area.scrollLeft + area.clientWidth) / area.scrollWidth,
  ]);
  assert.ok(Math.abs(place[0] - 100 / 121) < 0.01 && place[1] > 110 / 120, String(place));
  assert.ok(await fitsWidth(page));
  await screenshot(page, "place");
});

atBothWidths("a dropped folder and a busy server leave a way on", async (page) => {
  const first = await settled(page);
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 300,
      y: 300,
      data: { items: [], files: [`${process.cwd()}/examples`], dragOperationsMask: 1 },
    });
  await page.getByText("“examples” cannot be read. If it is a folder").waitFor();
  assert.equal(await settled(page), first);

  const body = JSON.stringify({ code: "overloaded", detail: "The queue is full." });
  for (const reply of [{ body }, { body: "<h1>Proxy</h1>" }]) {
    await page.route("**/solve*", (route) => route.fulfill({ status: 503, ...reply }), {
      times: 1,
    });
    assert.equal(await solve(page, `${await page.inputValue("#text")}\n`), "No answer");
    await page.getByRole("button", { name: "Try again" }).click();
    assert.equal(await settled(page), first);
  }
});

atBothWidths(
  "it asks for the token until it is right",
  async (page) => {
    await page.getByText("This server needs a token. It is kept").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Enter the token" }).click();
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

pageTest("no message advises curl, a flag, or an option that has no field", async (page) => {
  const file = (content) => ({
    name: "maze",
    mimeType: "text/plain",
    buffer: Buffer.from(content, "latin1"),
  });
  for (const [content, cause] of [
    ["\x89PNG\r\n\x1a\n\0\0", /broken or cut short/],
    ["S.\x02E\n", /control byte/],
    ["S.\xe9\n..E\n", /No role is known/],
    ['{"text": "S.E", "start_marker": "@"}', /no cell of the maze is/],
    ["2 5\n0 0\n30 40\n", /list of points/],
    ["S.#\n...\n#..\n\n...\n#.#\n..E\n", /Layers/],
    ["S***\n000*\nE***\n", /These readings work/],
  ]) {
    await open(page, file(content));
    assert.match(await notes(page), cause);
    assert.doesNotMatch(await notes(page), /curl|--|=|query|\/diffuse|name its encoding/);
  }
});

atBothWidths("a stroke during an error says that it does nothing", async (page) => {
  await solve(page, OPEN);
  await solve(page, `${OPEN}..\n`);
  await stroke(page, 4, [1, 1]);
  assert.match(await notes(page), /^Nothing was drawn.*\n+Line 5 has 2 cells/);
});

pageTest(
  "copying says that it is done",
  async (page) => {
    await settled(page);
    await page.click("#copy-link");
    await page.waitForSelector('#copy-link[data-done="Copied"]');
    await screenshot(page, "copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("the way back from the page about the API keeps the maze", async (page) => {
  const large = await (await fetch(`${server.url}/generate?kind=scatter&n=900&format=text`)).text();
  for (const text of [OPEN, large]) {
    const shown = await open(page, {
      name: "maze",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    await page.getByRole("link", { name: "API" }).click();
    await page.getByRole("link", { name: "Playground" }).click();
    await page.getByText(shown, { exact: true }).waitFor();
  }
  assert.ok(await page.isDisabled("#copy-link"));
});
