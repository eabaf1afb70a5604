// Adjusts mdBook's search. It is appended to elasticlunr, so as to run before the search starts.

import { hasLink } from "./link";

type Step = (token: string) => string;

interface Index {
  pipeline: { before(step: Step, added: Step): void };
  documentStore: { docs: Record<string, object> };
  addDoc(section: object): void;
}

declare const elasticlunr: { trimmer: Step; Index: { load(saved: unknown): Index } };

function dropQuery(): void {
  history.replaceState(history.state, "", location.pathname + location.hash);
}

// A search in the address would open its results, and take the scene out of the address.
if (hasLink()) dropQuery();
// The words are highlighted once. At a later move they would be marked in a widget, and garble it.
if (location.search.startsWith("?highlight=")) addEventListener("DOMContentLoaded", dropQuery);

/** elasticlunr would trim "A*" to "a", and then drop it. */
const spellOut: Step = (token) => token.replace(/\ba\*/, "astar");

const load = elasticlunr.Index.load.bind(elasticlunr.Index);
elasticlunr.Index.load = (saved) => {
  const index = load(saved);
  index.pipeline.before(elasticlunr.trimmer, spellOut);
  for (const section of Object.values(index.documentStore.docs)) {
    if (Object.values(section).join().includes("A*")) index.addDoc(section);
  }
  return index;
};
