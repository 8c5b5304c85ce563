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
ajv.addSchema(JSON.parse(JSON.stringify(api), close), "api");

function validate({ $ref }, value) {
  assert.ok(ajv.validate(`api${$ref}`, value), ajv.errorsText());
}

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
  assert.ok(described.content[type], `${type} is not described`);
  const text = await response.text();
  if (type.endsWith("json")) validate(described.content[type].schema, JSON.parse(text));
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

for (const [path, { post, get }] of Object.entries(api.paths)) {
  test(`the example of ${path} works`, async () => {
    const { schema, example } = post?.requestBody.content["application/json"] ?? {};
    if (post) validate(schema, example);
    const method = get ? "GET" : "POST";
    const response = await fetch(server.url + path, { method, body: JSON.stringify(example) });
    assert.equal(response.status, 200);
    await checkReply(path, method, response);
  });
}

test("the version is the program's", async () => {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  assert.ok(metrics.includes(`version="${api.info.version}"`));
});
