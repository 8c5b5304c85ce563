// Every reply to the cases in tests/cases is as openapi.yaml describes it, and has nothing more.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";

import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";

import { startServer } from "./server.js";

const server = await startServer();
after(server.stop);
const api = parse(await (await fetch(`${server.url}/openapi.yaml`)).text());

// The file leaves objects open, for later releases. Closed, they catch a field that it lacks.
const close = (key, value) =>
  value?.required?.length ? { ...value, additionalProperties: false } : value;
const ajv = new Ajv({ strict: false, validateFormats: false });
ajv.addSchema(JSON.parse(JSON.stringify(api), close), "closed");
ajv.addSchema(api, "open");

const isValid = (file, { $ref }, value) => ajv.validate(`${file}${$ref}`, value);

const resolve = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], api)
    : node;

function bodyPart(line) {
  const text = line.slice(2);
  if (line[0] === "|") return Buffer.from(`${text}\n`);
  if (line[0] === "<") return readFileSync(text);
  const byte = (_, hex) => String.fromCharCode(parseInt(hex, 16));
  return Buffer.from(Buffer.from(text).toString("latin1").replace(/%(..)/g, byte), "latin1");
}

async function checkReply(path, method, response) {
  const operation = api.paths[path]?.[{ PUT: "post", HEAD: "get" }[method] ?? method.toLowerCase()];
  const { responses } = operation ?? api.paths["/solve"].post;
  const described = resolve(
    responses[response.status] ?? responses[`${String(response.status)[0]}XX`],
  );
  const type = response.headers.get("Content-Type").split(";")[0];
  const types = [...Object.keys(described.content), ...Object.values(described["x-formats"] ?? {})];
  assert.ok(types.includes(type), `${type} is not described`);
  const text = await response.text();
  if (type.endsWith("json"))
    assert.ok(
      isValid("closed", described.content[type].schema, JSON.parse(text)),
      ajv.errorsText(),
    );
}

for (const file of readdirSync("tests/cases").filter((name) => name.endsWith(".cases"))) {
  for (const block of readFileSync(`tests/cases/${file}`, "utf8").split("\n\n")) {
    const [name, first, ...lines] = block.slice(0, block.indexOf("\n= ")).split("\n");
    test(name.slice(2), async () => {
      const [method, target] = first.split(" ");
      const headers = lines
        .filter((line) => line[0] === ">")
        .map((line) => line.slice(2).split(": "));
      const body = Buffer.concat(lines.filter((line) => line[0] !== ">").map(bodyPart));
      const response = await fetch(server.url + target, {
        method,
        headers,
        body: method[0] === "P" ? body : null,
      });
      await checkReply(target.split("?")[0], method, response);
    });
  }
}

const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => [path, { [method]: operation }]),
);

for (const [path, { post, get }] of operations) {
  test(`the example of ${get ? "GET" : "POST"} ${path} works`, async () => {
    const { schema, example } = post?.requestBody.content["application/json"] ?? {};
    if (post) assert.ok(isValid("open", schema, example), ajv.errorsText());
    const method = get ? "GET" : "POST";
    const response = await fetch(server.url + path, { method, body: JSON.stringify(example) });
    assert.equal(response.status, 200);
    await checkReply(path, method, response);
  });
}

for (const [path, { post, get }] of operations) {
  const parameters = ((post ?? get).parameters ?? []).map(resolve);
  if (!parameters.length) continue;

  test(`the defaults of ${get ? "GET" : "POST"} ${path} work together, for either task`, async () => {
    const defaults = parameters
      .map(({ name, schema }) => [name, resolve(schema).default])
      .filter(([, value]) => value !== undefined);
    const body = JSON.stringify(post?.requestBody.content["application/json"].example);
    for (const task of get
      ? [
          ["task", "solve"],
          ["task", "diffuse"],
        ].map((pair) => [pair])
      : [[]]) {
      const query = new URLSearchParams([...defaults, ...task]);
      const response = await fetch(`${server.url}${path}?${query}`, {
        method: get ? "GET" : "POST",
        body,
      });
      assert.equal(response.status, 200, await response.text());
    }
  });
}

test("a batch describes the options and bodies of all its items", async () => {
  const { parameters, requestBody } = api.paths["/batch"].post;
  const names = parameters.map((parameter) => resolve(parameter).name);
  for (const path of ["/solve", "/diffuse", "/check"]) {
    const item = api.paths[path].post;
    for (const { name } of item.parameters.map(resolve)) assert.ok(names.includes(name), name);
    assert.deepEqual(Object.keys(requestBody.content), Object.keys(item.requestBody.content));
  }
  const query = new URLSearchParams({ scenario: "0 m 3 1 0 0 2 0 2", format: "text", sizes: 1 });
  const response = await fetch(`${server.url}/batch?${query}`, { method: "POST", body: "...\n" });
  assert.equal(await response.text(), "2.00000000\n");
});

test("an empty list fits the schema just where the server takes it", async () => {
  const lists = {
    SolveRequest: ["goals", "goal", "start", "sizes", "durations", "numbers", "maze"],
    DiffuseRequest: ["sources"],
  };
  for (const [schema, names] of Object.entries(lists)) {
    for (const name of names) {
      const path = schema === "SolveRequest" ? "/solve" : "/diffuse";
      const request = { maze: ["S.E"], sizes: path === "/solve" ? [1] : undefined, [name]: [] };
      const response = await fetch(server.url + path, {
        method: "POST",
        body: JSON.stringify(request),
      });
      const fits = isValid("open", { $ref: `#/components/schemas/${schema}` }, request);
      assert.equal(fits, response.ok, `${name}: ${await response.text()}`);
    }
  }
});

test("a maze may be a matrix, and a check needs an output", () => {
  const check = { $ref: "#/components/schemas/CheckRequest" };
  for (const row of ["S.E", [0, 1], [false, true], ["S", "E"]])
    assert.ok(isValid("open", check, { maze: [row], output: "2" }), ajv.errorsText());
  assert.ok(!isValid("open", check, { maze: ["S.E"] }));
});

test("no two schemas have names that a generator would merge", () => {
  const names = Object.keys(api.components.schemas);
  assert.equal(
    new Set(names.map((name) => name.toLowerCase().replaceAll("_", ""))).size,
    names.length,
  );
});

test("the version is the program's", async () => {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  assert.ok(metrics.includes(`version="${api.info.version}"`));
});
