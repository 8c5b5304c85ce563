// The playground for students and teachers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  SAMPLE,
  atBothWidths,
  choose,
  downloaded,
  fitsWidth,
  screenshot,
  shell,
  solve,
} from "./browser.js";

atBothWidths("a student checks an output, and a teacher downloads a package", async (page) => {
  await solve(page, SAMPLE);
  await page.click("#check summary");
  await page.fill("[name=output]", "15\nR1W4D1W3D3R3\n");
  await page.getByRole("button", { name: "Check" }).click();
  await page.waitForFunction(() => document.querySelector("#verdict img")?.naturalWidth);
  assert.match(
    await page.textContent("#verdict"),
    /^Wrong answer\. The move at time 9.*size_on_arrival/,
  );
  await page.selectOption("[name=lang]", "zh");
  await page.getByText("答案错误。时刻 9").waitFor();
  await page.waitForFunction(() => document.querySelector("#verdict img")?.naturalWidth);
  await page.getByText("For teachers").click();
  await page.selectOption("[name=judge]", "dmoj");
  assert.match(
    readFileSync(await downloaded(page, "#teacher button"), "latin1"),
    /^PK.*init\.yml/s,
  );
  await page.locator("#verdict").scrollIntoViewIfNeeded();
  await screenshot(page, "classroom");
  assert.ok(await fitsWidth(page));
});

atBothWidths(
  "a package says which problem it is for, and a double click makes one",
  async (page) => {
    await choose(page, "Two walls to break");
    await page.getByText("For teachers").click();
    let requests = 0;
    page.on("request", (request) => (requests += request.url().includes("/pack")));
    await page.dblclick("#download", { delay: 150 });
    await page
      .getByText(/^walker\.zip has tests of the contest's shrinking walker\. Its seed is \d{16}/)
      .waitFor();
    assert.equal(requests, 1);

    await page.check("[name=subject][value=own]");
    await page.selectOption("[name=judge]", "hydro");
    await page.fill("[name=count]", "21");
    const tests = shell(`unzip -p ${await downloaded(page, "#download")} maze/testdata/1.in`);
    assert.equal(tests, await page.inputValue("#text"));
    assert.match(await page.textContent("#package"), /like the one on screen.*63 s together/);
    await screenshot(page, "teacher");
  },
);
