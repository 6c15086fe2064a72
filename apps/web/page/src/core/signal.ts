import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that components follow. */
export class Signal<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  Set(value: Value): void {
    if (value === this.current) return;
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  /** Gives the function that stops the calls. */
  Listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The value, as a hook that renders the component again when it changes. */
  Use(): Value {
    const [, render] = useReducer<number, unknown>((count) => count + 1, 0);
    useLayoutEffect(() => this.Listen(render), []);
    return this.current;
  }
}
