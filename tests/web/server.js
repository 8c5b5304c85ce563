// The real server, for the tests in this directory.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** @param {Record<string, string>} [variables] */
export async function startServer(variables) {
  const child = spawn(process.env.MAZED ?? "build/mazed", ["--port=0", "--log=off"], {
    env: { ...process.env, ...variables },
    stdio: ["ignore", "ignore", "pipe"],
  });
  process.on("exit", () => child.kill());
  const [line] = await once(createInterface(child.stderr), "line");
  return {
    url: String(line).replace("listening on ", ""),
    async stop() {
      child.kill();
      assert.deepEqual(await once(child, "exit"), [0, null]);
    },
  };
}
