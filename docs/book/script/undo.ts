// What Undo and Redo go back to.

export type Way = "undo" | "redo";

const MAX_STEPS = 100;

export class UndoStack<Step> {
  private steps: Record<Way, Step[]> = { undo: [], redo: [] };
  /** The steps as they were, if the gesture that is under way has added one. */
  private beforeGesture: Record<Way, Step[]> | undefined;

  beginGesture(): void {
    this.beforeGesture = undefined;
  }

  /** Takes back what the gesture has done, and leaves no step of it for Redo. */
  cancelGesture(undo: () => void): void {
    const steps = this.beforeGesture;
    if (!steps) return;
    undo();
    this.steps = steps;
  }

  /** Only the first step of a gesture is kept, so all of it is undone at once. */
  record(before: Step): void {
    if (this.beforeGesture) return;
    this.beforeGesture = this.steps;
    this.steps = { undo: [...this.steps.undo, before].slice(-MAX_STEPS), redo: [] };
  }

  /** For a step that is a gesture by itself. */
  recordAlone(before: Step): void {
    this.beginGesture();
    this.record(before);
    this.beginGesture();
  }

  can(way: Way): boolean {
    return this.steps[way].length > 0;
  }

  /** `take` goes to the last step that way, and returns the step that leads back. */
  travel(way: Way, take: (step: Step) => Step): void {
    const step = this.steps[way].pop();
    if (step) this.steps[way === "undo" ? "redo" : "undo"].push(take(step));
    this.beginGesture();
  }

  revise(change: (step: Step) => Step): void {
    this.steps = { undo: this.steps.undo.map(change), redo: this.steps.redo.map(change) };
  }

  clear(): void {
    this.steps = { undo: [], redo: [] };
  }
}
