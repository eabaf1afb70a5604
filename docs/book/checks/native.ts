// The library outside the browser: the engine built for this machine, and the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

const { NATIVE_ENGINE = "", GRIDORBIT = "" } = process.env;

export function nativeFacts<Facts>(widget: string, scene: unknown): Facts {
  const input = `${widget} ${JSON.stringify(scene)}`;
  const reply = JSON.parse(spawnSync(NATIVE_ENGINE, { input, encoding: "utf8" }).stdout);
  assert.equal(reply.refusal, undefined);
  return reply.facts;
}

export interface Outcome {
  answers: string;
  error: string;
}

/** What the command prints, but for the name of its input, which a page does not have. */
export function command(args: string[], input = ""): Outcome {
  const { stdout, stderr, error } = spawnSync(GRIDORBIT, args, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  assert.ifError(error);
  return { answers: stdout, error: stderr.replace("standard input: ", "").trimEnd() };
}
