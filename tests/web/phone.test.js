// The playground on a small screen.

import assert from "node:assert/strict";

import {
  OPEN,
  PHONE,
  chips,
  choose,
  colourAt,
  fitsWidth,
  open,
  pageTest,
  screenshot,
  settled,
  solve,
  square,
  touch,
  unfold,
} from "./browser.js";

const LANDSCAPE = { ...PHONE, viewport: { width: 740, height: 320 } };

async function isInSight(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const screen = page.viewportSize();
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
}

pageTest(
  "the answer comes into view after a photo and after Generate",
  async (page) => {
    await unfold(page, "Generate a maze");
    await page.click("#generate");
    await page.waitForFunction(() => document.querySelector("#text").value.startsWith("40 24"));
    assert.ok(await isInSight(page, "#answer"));
    await page.locator("#open").scrollIntoViewIfNeeded();
    await open(page, "examples/photo.jpg");
    assert.ok((await isInSight(page, "#answer")) && (await isInSight(page, "#board")));
  },
  PHONE,
);

pageTest(
  "a swipe over a picture scrolls, and a tap sets an end",
  async (page) => {
    await open(page, "examples/labyrinth.png");
    await page.evaluate(() => scrollTo(0, 0));
    await touch(page, [[140, 200]], [[140, 40]]);
    await page.waitForFunction(() => scrollY > 50);
    await page.evaluate(() => scrollTo(0, 0));
    await touch(page, [[40, 140]], [[200, 140]]);
    await settled(page);
    assert.deepEqual(await chips(page), []);
    await page.tap("#board");
    await settled(page);
    assert.match(String(await chips(page)), /^start=/);
  },
  PHONE,
);

pageTest(
  "a wall is begun beside the goal",
  async (page) => {
    await solve(page, square(30));
    const { width } = await page.locator("#board").boundingBox();
    await page.tap("#board", { position: { x: (28.5 * width) / 30, y: (29.5 * width) / 30 } });
    await settled(page);
    assert.match(await page.inputValue("#text"), /#E\n$/);
  },
  PHONE,
);

pageTest(
  "the board fits a phone that lies on its side",
  async (page) => {
    await settled(page);
    await screenshot(page, "landscape");
    for (const part of ["#answer", "#tools", "#board", "#play"])
      assert.ok(await isInSight(page, part), part);
    assert.ok(await fitsWidth(page));
  },
  LANDSCAPE,
);

pageTest(
  "nothing is wider than the screen, with all unfolded",
  async (page) => {
    await choose(page, "Ink on the plane");
    await choose(page, "A marsh");
    await settled(page);
    await page.check("[name=tool][value=cost]");
    for (const menu of ["#examples", "#new"]) {
      await page.$$eval(`details:not(.menu), ${menu}`, (all) =>
        all.forEach((one) => (one.open = true)),
      );
      await page.check("[name=subject][value=own]");
      assert.ok(await fitsWidth(page));
    }
    await screenshot(page, "unfolded", { fullPage: true });
  },
  PHONE,
);

for (const [name, screen] of Object.entries({ desktop: {}, phone: PHONE, landscape: LANDSCAPE }))
  pageTest(
    `notes cover neither the maze, Play nor the legend, on a ${name} screen`,
    async (page) => {
      await solve(page, `A title\n${OPEN.replace("....", "#@##")}`);
      for (let top = 0; top < 900; top += 150) {
        await page.evaluate((y) => scrollTo(0, y), top);
        const [stage, notes] = await Promise.all(
          ["#stage", "#notes"].map((id) => page.locator(id).boundingBox()),
        );
        assert.ok(notes.y >= stage.y + stage.height);
      }
    },
    screen,
  );

pageTest(
  "walls stand out from what can be reached, in the dark",
  async (page) => {
    await solve(page, "S.#.\n..#.\n..#E\n..#.\n");
    const light = async (x) =>
      (await colourAt(page, x, 0.95))
        .split(",")
        .slice(0, 3)
        .reduce((sum, part) => sum + Number(part), 0);
    assert.ok(
      (await light(0.6)) > 2 * (await light(0.05)) && (await light(0.05)) > 2 * (await light(0.95)),
    );
    await screenshot(page, "stuck-dark");
  },
  { ...PHONE, colorScheme: "dark" },
);
