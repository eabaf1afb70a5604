// The reader's work in one widget: the scene that is shown, and the drawing that it belongs to.

import { type Drawing, type DrawingId, Drawings } from "./drawings";
import type { Engine } from "./engine";
import { tabStore } from "./store";
import { UndoStack, type Way } from "./undo";
import { Refusal, type Shown, type Widget } from "./widget";

/** A scene with no `id` is an example, or came from a link. */
interface Place<Scene> extends Drawing<Scene> {
  id?: DrawingId;
}

/** An edit changes a drawing. A visit only leaves one scene for another. */
interface Step<Scene> extends Place<Scene> {
  kind: "edit" | "visit";
}

/** A method that cannot show its scene throws the engine's `Refusal`, and changes nothing. */
export class Work<Scene extends object, Facts> {
  readonly drawings: Drawings<Scene>;
  readonly steps = new UndoStack<Step<Scene>>();
  shown: Shown<Scene, Facts>;
  /** The scene is a link's, and the tab still remembers the one before it, for Back. */
  isLinked = false;
  private place: Place<Scene>;
  private readonly tabKey: string;

  constructor(
    figure: string,
    private readonly widget: Widget<Scene, Facts>,
    private readonly engine: Engine,
  ) {
    this.drawings = new Drawings(figure);
    this.tabKey = `gridorbit ${figure} shown`;
    this.place = { example: 0, scene: widget.examples[0].scene };
    this.shown = this.ask(this.place.scene);
  }

  /** The example that is shown, if one is. */
  get example(): number | undefined {
    return this.exampleLike(this.place.scene);
  }

  /**
   * The drawing that is shown, if one is. If another tab has changed or deleted it, there is none,
   * so an edit here begins a new drawing and overwrites nothing.
   */
  get drawing(): DrawingId | undefined {
    const { id } = this.place;
    return id !== undefined && this.shows(this.drawings.get(id)?.scene) ? id : undefined;
  }

  /** Whether this is the scene that is shown, but for its settings. */
  shows(scene: Scene | undefined): boolean {
    return this.isAlike(this.place.scene, scene);
  }

  /** Shows what this tab showed last. */
  resume(): void {
    const scene = tabStore.get(this.tabKey) ?? this.widget.examples[0].scene;
    this.open(JSON.stringify(scene));
    this.remember();
  }

  openLink(json: string): void {
    this.open(json);
    this.isLinked = true;
  }

  openExample(example = this.place.example): void {
    this.visit(this.placeOfExample(example));
    this.remember();
  }

  openDrawing(id: DrawingId): void {
    const drawing = this.drawings.get(id);
    if (!drawing) throw new Refusal("the browser's copy of it is damaged");
    this.visit({ ...drawing, id });
    this.remember();
  }

  edit(change: Partial<Scene>): void {
    const before = this.place;
    const scene = { ...before.scene, ...change };
    if (this.shows(scene)) {
      this.changeSettings(scene);
      return;
    }
    const example = this.exampleLike(scene);
    if (example !== undefined) this.rewrite({ example, scene });
    else this.rewrite({ ...before, scene, id: before.id ?? this.drawings.newId() });
    this.steps.record({ ...before, kind: "edit" });
  }

  /** It is an edit back to the example, so Undo brings the drawing back. */
  deleteDrawing(): void {
    if (this.drawing === undefined) return;
    this.steps.recordAlone({ ...this.place, kind: "edit" });
    this.rewrite(this.placeOfExample(this.place.example));
  }

  travel(way: Way): void {
    this.steps.travel(way, ({ kind, ...place }) => {
      const wayBack = { ...this.place, kind };
      if (kind === "edit") this.rewrite(place);
      else {
        this.show(place);
        this.remember();
      }
      return wayBack;
    });
  }

  private open(json: string): void {
    const shown = this.engine<Scene, Facts>(this.widget.name, json);
    this.visit(this.placeOf(shown.scene), shown);
  }

  private visit(place: Place<Scene>, shown?: Shown<Scene, Facts>): void {
    const before = this.place;
    this.show(place, shown);
    if (place.id === before.id && this.shows(before.scene)) return;
    this.steps.recordAlone({ ...before, kind: "visit" });
  }

  /** Makes the drawing that is shown into `place`, or removes it if `place` is no drawing. */
  private rewrite(place: Place<Scene>): void {
    const shownId = this.drawing;
    const isStale = this.place.id !== undefined && shownId === undefined;
    this.show(place);
    if (place.id !== undefined) {
      const isTaken = isStale || this.drawings.get(place.id) !== undefined;
      const id = shownId ?? (isTaken ? this.drawings.newId() : place.id);
      this.place = { ...place, id };
      this.drawings.save(id, place);
    } else if (shownId !== undefined) this.drawings.remove(shownId);
    this.remember();
  }

  /** The earlier scenes get the new settings too, so that Undo leaves them as they are. */
  private changeSettings(scene: Scene): void {
    const changed = this.widget.settings.filter((part) => scene[part] !== this.place.scene[part]);
    const settings = Object.fromEntries(changed.map((part) => [part, scene[part]]));
    this.show({ ...this.place, scene });
    this.steps.revise((step) => ({ ...step, scene: { ...step.scene, ...settings } }));
    if (this.isLinked) return;
    const id = this.drawing;
    if (id !== undefined) this.drawings.save(id, this.place);
    this.remember();
  }

  private show(place: Place<Scene>, shown = this.ask(place.scene)): void {
    this.shown = shown;
    this.place = place;
  }

  private remember(): void {
    this.isLinked = false;
    tabStore.set(this.tabKey, this.place.scene);
  }

  private ask(scene: Scene): Shown<Scene, Facts> {
    return this.engine(this.widget.name, JSON.stringify(scene));
  }

  /** A scene that comes with no name may still be an example, or one of the drawings. */
  private placeOf(scene: Scene): Place<Scene> {
    const example = this.exampleLike(scene);
    if (example !== undefined) return { example, scene };
    for (const id of this.drawings.ids()) {
      const drawing = this.drawings.get(id);
      if (drawing && this.isAlike(scene, drawing.scene)) return { ...drawing, scene, id };
    }
    return { example: this.place.example, scene };
  }

  private placeOfExample(example: number): Place<Scene> {
    const { examples } = this.widget;
    return { example, scene: (examples[example] ?? examples[0]).scene };
  }

  private exampleLike(scene: Scene): number | undefined {
    const index = this.widget.examples.findIndex((example) => this.isAlike(scene, example.scene));
    return index < 0 ? undefined : index;
  }

  /** Whether they are the same but for their settings. */
  private isAlike(scene: Scene, other: Scene | undefined): boolean {
    const agreeOn = (part: keyof Scene): boolean =>
      this.widget.settings.includes(part) ||
      JSON.stringify(scene[part]) === JSON.stringify(other?.[part]);
    return (Object.keys(scene) as (keyof Scene)[]).every(agreeOn);
  }
}
