// Drives each operation through openapi-fetch, with generated types that tsc checks.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import createClient from "openapi-fetch";

import { startServer } from "./server.js";

const server = await startServer();
after(server.stop);

/** @type {import("openapi-fetch").Client<import("../../build/openapi.js").paths>} */
const client = createClient({
  baseUrl: server.url,
  querySerializer: { array: { style: "form", explode: false } },
});

test("solve", async () => {
  const { data } = await client.POST("/solve", {
    params: { query: { sizes: [2, 1], goal: [0, 2] } },
    body: { maze: ["..."], start: [0, 0], durations: [4] },
  });
  assert.deepEqual([data?.time, data?.moves, data?.warnings[0].code], [6, "W4R2", "start_blocked"]);
});

test("a matrix, answered as text", async () => {
  const { data } = await client.POST("/solve", {
    params: { query: { format: "text" } },
    body: { maze: [[0, 0, 0]] },
    parseAs: "text",
  });
  assert.equal(data?.trim(), "2");
});

test("diffuse", async () => {
  const { data } = await client.POST("/diffuse", { body: { sources: [[0, 0]], time: 2 } });
  assert.equal(data?.cells, 13);
});

test("generate, then check", async () => {
  const { data: maze } = await client.GET("/generate", { params: { query: { kind: "gates" } } });
  assert.ok(maze);
  const { data } = await client.POST("/check", { body: { text: maze.text, output: maze.answer } });
  assert.equal(data?.verdict, "accepted");
});

test("batch", async () => {
  const { data } = await client.POST("/batch", {
    body: { items: [{ text: "S.E" }, { op: "check" }] },
  });
  assert.equal(data?.results[0].solve?.answer, "2");
  assert.equal(data?.results[1].error?.code, "missing_option");
});

test("pack", async () => {
  const { data } = await client.GET("/pack", { params: { query: { count: 11, format: "json" } } });
  assert.ok(typeof data === "object");
  assert.equal(data.tests.length, 11);
  const { data: zip } = await client.GET("/pack", { parseAs: "blob" });
  assert.equal(await zip?.slice(0, 2).text(), "PK");
});

test("an error", async () => {
  const { error } = await client.POST("/solve", { body: { maze: ["S?E"] } });
  assert.deepEqual([error?.code, error?.column], ["bad_symbol", 2]);
});

test("the routes for operators", async () => {
  for (const path of /** @type {const} */ ([
    "/livez",
    "/healthz",
    "/readyz",
    "/metrics",
    "/openapi.yaml",
    "/",
  ]))
    assert.ok((await client.GET(path, { parseAs: "text" })).data);
});

test("the backend example", () => {
  const printed = execFileSync(process.execPath, ["examples/backend.js"], {
    env: { ...process.env, MAZED_URL: server.url },
    encoding: "utf8",
  });
  assert.match(printed, /^accepted: .*\nwrong_answer: .*\n {2}size_on_arrival: /);
});
