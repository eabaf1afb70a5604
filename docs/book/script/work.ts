// The reader's work in one widget: the scene, the scenes before it, and a copy that outlives the page.

import type { Engine } from "./engine";
import type { Shown, Widget } from "./widget";

const MAX_UNDOS = 100;

type Slot = "shown" | "own";

/** A browser may refuse to store anything, and the widget must work all the same. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export class Work<Scene extends object, Facts> {
  shown: Shown<Scene, Facts> | undefined;
  /** The example that is shown, or that was shown last. */
  example = 0;
  /** The last scene that was none of the examples, as JSON. */
  own: string | undefined;
  private readonly past: Scene[] = [];
  private isNewGesture = true;

  constructor(
    private readonly figure: string,
    private readonly widget: Widget<Scene, Facts>,
    private readonly engine: Engine,
  ) {}

  /** Shows what this tab showed last, or else the first example. */
  resume(): string | undefined {
    this.own = this.recall("own");
    const kept = this.recall("shown") ?? "";
    return this.show(kept) && this.show(JSON.stringify(this.widget.examples[0].scene));
  }

  /** All the edits of one gesture are undone together. */
  beginGesture(): void {
    this.isNewGesture = true;
  }

  /** Shows the scene, or keeps the last one and gives the reason. */
  change(json: string): string | undefined {
    const before = this.shown?.scene;
    const refusal = this.show(json);
    if (before && this.isNewGesture && !this.shows(before)) {
      this.past.push(before);
      if (this.past.length > MAX_UNDOS) this.past.shift();
      this.isNewGesture = false;
    }
    return refusal;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  undo(): string | undefined {
    return this.canUndo ? this.show(JSON.stringify(this.past.pop())) : undefined;
  }

  get showsExample(): boolean {
    const scene = this.widget.examples[this.example]?.scene;
    return scene !== undefined && this.shows(scene);
  }

  private key(slot: Slot): string {
    return `gridorbit ${this.figure} ${slot}`;
  }

  private recall(slot: Slot): string | undefined {
    return withStorage((storage) => storage.getItem(this.key(slot)) ?? undefined);
  }

  private keep(slot: Slot, json: string): void {
    withStorage((storage) => storage.setItem(this.key(slot), json));
  }

  private show(json: string): string | undefined {
    const reply = this.engine<Scene, Facts>(this.widget.name, json);
    if ("refusal" in reply) return reply.refusal;
    this.shown = reply;
    const example = this.widget.examples.findIndex(({ scene }) => this.shows(scene));
    if (example >= 0) this.example = example;
    else {
      this.own = json;
      this.keep("own", json);
    }
    this.keep("shown", json);
    return undefined;
  }

  /** Whether this scene is the one shown, but for its settings. */
  private shows(scene: Scene): boolean {
    const isAlike = (part: keyof Scene): boolean =>
      this.widget.settings.includes(part) ||
      JSON.stringify(scene[part]) === JSON.stringify(this.shown?.scene[part]);
    return (Object.keys(scene) as (keyof Scene)[]).every(isAlike);
  }
}
