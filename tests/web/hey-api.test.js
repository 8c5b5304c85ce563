// Drives each operation through the client that @hey-api/openapi-ts generates. tsc checks the calls.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { client } from "../../build/hey-api/client.gen.js";
import * as mazed from "../../build/hey-api/sdk.gen.js";
import { startServer } from "./server.js";

const server = await startServer({ MAZED_TOKEN: "secret" });
after(server.stop);
client.setConfig({ baseUrl: server.url, auth: "secret" });

test("solve", async () => {
  const { data } = await mazed.solve({
    query: { goal: [0, 2] },
    body: { maze: [[0, 0, 0, 0]], start: [0, 0] },
  });
  assert.deepEqual([data?.time, data?.moves], [2, "R2"]);
});

test("diffuse", async () => {
  const { data } = await mazed.diffuse({ body: { sources: [[0, 0]], time: 2 } });
  assert.equal(data?.cells, 13);
});

test("generate, then check", async () => {
  const { data: maze } = await mazed.generate({ query: { kind: "gates" }, throwOnError: true });
  const { data } = await mazed.check({ body: { text: maze.text, output: maze.answer } });
  assert.equal(data?.verdict, "accepted");
});

test("batch", async () => {
  const { data } = await mazed.batch({ body: { maze: ["S.E"], items: [{}, { goal: [0, 1] }] } });
  assert.deepEqual(
    data?.results.map((result) => result.solve?.time),
    [2, 1],
  );
});

test("pack", async () => {
  const { data } = await mazed.pack({ query: { count: 11, format: "json" } });
  assert.equal(data?.tests.length, 11);
  const { data: zip } = await mazed.pack();
  assert.ok(zip instanceof Blob);
  assert.equal(await zip.slice(0, 2).text(), "PK");
});

test("an error", async () => {
  const { error } = await mazed.solve({ body: { maze: ["S?E"] } });
  assert.deepEqual([error?.code, error?.column], ["bad_symbol", 2]);
});

test("the routes for operators", async () => {
  for (const get of [
    mazed.livez,
    mazed.healthz,
    mazed.readyz,
    mazed.metrics,
    mazed.openapi,
    mazed.playground,
  ]) {
    const { data, error } = await get({ parseAs: "text" });
    assert.deepEqual([typeof data, error], ["string", undefined]);
  }
});
