// How a judge's backend asks mazed for a verdict. Run it beside a server: node examples/backend.js

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const { MAZED_URL = "http://localhost:8080", MAZED_TOKEN } = process.env;

/**
 * @param {string} text the test file
 * @param {string} output what the contestant printed
 * @param {object} [options] of the problem, such as the options.json of its package
 * @returns {Promise<{verdict: string, detail: string, mistakes?: {code: string, detail: string}[]}>}
 */
async function judge(text, output, options = {}) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(`${MAZED_URL}/check`, {
      method: "POST",
      headers: MAZED_TOKEN ? { Authorization: `Bearer ${MAZED_TOKEN}` } : {},
      body: JSON.stringify({ ...options, text, output }),
    });
    if (response.ok) return response.json();

    // No error is the contestant's fault, so none may become a verdict.
    if (response.status !== 503 || tries === 5) throw new Error(await response.text());
    await sleep(1000 * Number(response.headers.get("Retry-After") ?? 1));
  }
}

const sample = readFileSync(new URL("sample.txt", import.meta.url), "utf8");
for (const output of ["16\n", "15\n"]) {
  const { verdict, detail, mistakes = [] } = await judge(sample, output);
  console.log(`${verdict}: ${detail}`);
  for (const mistake of mistakes) console.log(`  ${mistake.code}: ${mistake.detail}`);
}
