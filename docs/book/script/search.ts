// Lets the book's search find "A*", which elasticlunr would trim to "a" and then drop.
// It is appended to that library, so as to run before mdBook loads the index.

type Step = (token: string) => string;

interface Index {
  pipeline: { before(step: Step, added: Step): void };
  documentStore: { docs: Record<string, object> };
  addDoc(section: object): void;
}

declare const elasticlunr: { trimmer: Step; Index: { load(saved: unknown): Index } };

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
