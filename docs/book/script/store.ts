// The browser's two storages, with their values as JSON.

/** A browser may be full, or store nothing. What it refuses is held here until the page closes. */
class Store {
  private readonly refused = new Map<string, unknown>();

  constructor(private readonly storage: () => Storage) {}

  keys(): string[] {
    return [...new Set([...(this.attempt(Object.keys) ?? []), ...this.refused.keys()])];
  }

  /** `undefined` if the value is missing or damaged. */
  get(key: string): unknown {
    const read = (storage: Storage): unknown => JSON.parse(storage.getItem(key) ?? "");
    return this.refused.get(key) ?? this.attempt(read) ?? undefined;
  }

  set(key: string, value: unknown): void {
    this.refused.set(key, value);
    this.attempt((storage) => {
      storage.setItem(key, JSON.stringify(value));
      this.refused.delete(key);
    });
  }

  remove(key: string): void {
    this.refused.delete(key);
    this.attempt((storage) => storage.removeItem(key));
    // There may be room now.
    for (const [key, value] of [...this.refused]) this.set(key, value);
  }

  hasRefused(key: string): boolean {
    return this.refused.has(key);
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

/** Outlives the page, but not the tab. */
export const tabStore = new Store(() => sessionStorage);

/** Outlives the tab, and all tabs share it. */
export const lastingStore = new Store(() => localStorage);
