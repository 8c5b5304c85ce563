// The playground for students and teachers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  SAMPLE,
  atBothWidths,
  choose,
  downloaded,
  fill,
  fitsWidth,
  pageTest,
  press,
  settled,
  screenshot,
  shell,
  solve,
  stroke,
  useTool,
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
  assert.match(readFileSync(await downloaded(page, "#download"), "latin1"), /^PK.*init\.yml/s);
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
      .getByText(
        /^walker-icpc\.zip is for Kattis or DOMjudge, and has tests of the contest's shrinking walker\. Its seed is \d{16}/,
      )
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

atBothWidths(
  "a teacher sets a problem with its own output, limits and a clicked goal",
  async (page) => {
    await solve(page, "3 4\n....\n.##.\n....\n");
    await useTool(page, "goal");
    await stroke(page, [3, 4], [2, 1]);
    await page.getByText("For teachers").click();
    await page.check("[name=subject][value=own]");
    await page.click("#set-output");
    await press(page, "YES, time and route");
    assert.equal(await page.textContent("#printed"), "YES\n3\nDDR");
    await page.click("#check summary");
    assert.match(
      await page.innerText("#output-form"),
      /YES\n\{time\}\n\{letters\}\s+Without a route, print:\s+NO$/,
    );

    await page.selectOption("[name=judge]", "hydro");
    await page.fill("[name=largest]", "17");
    await page.fill("[name=time_limit_ms]", "3000");
    await page.check("[name=allow][value=thin]");
    const zip = await downloaded(page, "#download");
    assert.match(zip, /own-hydro\.zip$/);
    const sides = shell(`unzip -p ${zip} '*.in'`).match(/\d+/g).map(Number);
    assert.deepEqual([Math.min(...sides), Math.max(...sides)], [1, 17]);
    assert.equal(shell(`unzip -p ${zip} '*/1.in'`), "3 4\nS...\n.##.\n.E..\n");
    assert.match(shell(`unzip -p ${zip} '*config.yaml'`), /time: 3(s|000ms)/);
    await page.locator("#download").scrollIntoViewIfNeeded();
    await screenshot(page, "own-problem");
    assert.ok(await fitsWidth(page));
  },
);

pageTest("a package that lacks a route in its output leads to that field", async (page) => {
  await choose(page, "The fewest turns");
  await page.getByText("For teachers").click();
  await page.check("[name=subject][value=own]");
  await page.click("#download");
  await page.locator("#package").getByRole("button", { name: "It prints" }).click();
  await page.keyboard.type("{letters}");
  await settled(page);
  assert.match(
    shell(`unzip -l ${await downloaded(page, "#download")}`),
    /checker|output_validator/,
  );
});

pageTest(
  "a file of cases is answered and checked, and a check shows that it is under way",
  async (page) => {
    await solve(
      page,
      JSON.stringify({ text: "2\n1 3\nS.E\n1 3\nS#E\n", cases: "count", numbers: "rows,cols" }),
    );
    assert.equal(await page.textContent("#printed"), "2\n-1");
    assert.equal(await fill(page, "print_else", "none"), "Each case is answered");
    await page.click("#check summary");
    await page.fill("[name=output]", "2\nnone\n");
    const held = new Promise((resolve) => page.route("**/check*", resolve, { times: 1 }));
    await page.getByRole("button", { name: "Check" }).click();
    await page.getByText("Checking…").waitFor();
    await (await held).continue();
    await page.getByText("Accepted.").waitFor();
  },
);

pageTest("a maze that cannot be a sample leads to one that can", async (page) => {
  await page.getByText("For teachers").click();
  await page.check("[name=subject][value=own]");
  await settled(page);
  await page.click("#download");
  await press(page, "Choose the contest's problem");
  assert.match(await downloaded(page, "#download"), /walker-icpc\.zip$/);

  await page.check("[name=subject][value=own]");
  for (const [text, rows] of [
    ["[[0, 0, 1], [1, 0, 0]]", "2 3\nS.#\n#.E\n"],
    ["+--+--+\n|S   E|\n+--+--+\n", "3 5\n#####\n#S.E#\n#####\n"],
  ]) {
    await solve(page, text);
    await page.click("#download");
    await press(page, "Write it as plain rows");
    assert.equal(await page.inputValue("#text"), rows);
    assert.match(await downloaded(page, "#download"), /own-icpc\.zip$/);
  }
});
