import { useSyncExternalStore } from "react";

/** A value that lives outside React, and that components can follow. */
export class Cell<Value> {
  readonly #listeners = new Set<() => void>();
  #value: Value;

  constructor(readonly first: Value) {
    this.#value = first;
  }

  readonly get = (): Value => this.#value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(value: Value): void {
    this.#value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** The value, as soon as there is one. */
  filled(): Promise<NonNullable<Value>> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.#value === undefined || this.#value === null) return;
        stop();
        resolve(this.#value);
      };
      const stop = this.subscribe(check);
      check();
    });
  }
}

export function useCell<Value>(cell: Cell<Value>): Value {
  return useSyncExternalStore(cell.subscribe, cell.get, () => cell.first);
}
