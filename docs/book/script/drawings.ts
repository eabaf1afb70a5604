// The reader's drawings for one figure. Later books must read this format: see the README.

import { lastingStore, tabStore } from "./store";

/** When a drawing was begun, in milliseconds since 1970. */
export type DrawingId = number;

export interface Drawing<Scene> {
  /** The example that it was made from, which Reset shows. */
  example: number;
  scene: Scene;
}

/** Each drawing has a key of its own, so that two tabs never write one list over another. */
export class Drawings<Scene> {
  private readonly prefix: string;

  constructor(private readonly figure: string) {
    this.prefix = `gridorbit ${figure} drawing `;
  }

  /** The newest first. */
  ids(): DrawingId[] {
    const keys = lastingStore.keys().filter((key) => key.startsWith(this.prefix));
    return keys.map((key) => Number(key.slice(this.prefix.length))).sort((a, b) => b - a);
  }

  newId(): DrawingId {
    return Math.max(Date.now(), (this.ids()[0] ?? 0) + 1);
  }

  get(id: DrawingId): Drawing<Scene> | undefined {
    return lastingStore.get(this.prefix + id) as Drawing<Scene> | undefined;
  }

  save(id: DrawingId, { example, scene }: Drawing<Scene>): void {
    lastingStore.set(this.prefix + id, { example, scene });
  }

  remove(id: DrawingId): void {
    lastingStore.remove(this.prefix + id);
  }

  /** Whether the browser has stored them all. */
  get areSafe(): boolean {
    return !this.ids().some((id) => lastingStore.hasRefused(this.prefix + id));
  }

  /** Version 1 of the format kept one scene for each figure, in the tab. */
  migrate(): void {
    const key = `gridorbit ${this.figure} own`;
    const scene = tabStore.get(key) as Scene | undefined;
    if (scene === undefined) return;
    this.save(this.newId(), { example: 0, scene });
    if (this.areSafe) tabStore.remove(key);
  }
}
