// The crate, compiled to WebAssembly. `engine/src/wasm.rs` is the other side.

import bytes from "engine.wasm";
import { Refusal, type Shown } from "./widget";

interface Exports {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  answer(): number;
}

/** Takes the scene as JSON, of any shape: the engine checks it, and may throw a `Refusal`. */
export type Engine = <Scene, Facts>(widget: string, scene: string) => Shown<Scene, Facts>;

export async function loadEngine(): Promise<Engine> {
  const module = await WebAssembly.compile(bytes);
  const start = (): Exports => new WebAssembly.Instance(module).exports as unknown as Exports;
  let wasm = start();
  const view = (length: number): Uint8Array => {
    // This may grow the memory, so it comes before the look at it.
    const address = wasm.buffer(length);
    return new Uint8Array(wasm.memory.buffer, address, length);
  };
  const answer = (request: Uint8Array): Uint8Array => {
    try {
      view(request.length).set(request);
      return view(wasm.answer());
    } catch (error) {
      // A trap leaves the memory in any state.
      wasm = start();
      throw new Refusal(`the engine stopped (${error})`);
    }
  };
  return (widget, scene) => {
    const request = new TextEncoder().encode(`${widget} ${scene}`);
    const reply = JSON.parse(new TextDecoder().decode(answer(request)));
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    return reply;
  };
}
