// A worker's side of a job.

import { type Factory, Instantiate, type Speech, type WorkerModule } from "./wasm";

export interface ToWorker {
  code: WebAssembly.Module;
  /** Sent when the language is another than that of the last job. */
  speech?: Speech;
  /** Sent once, with the first job that needs it. */
  book?: Uint8Array;
  errand: Uint8Array;
}

export type FromWorker =
  | { kind: "progress" | "reply"; bytes: Uint8Array }
  /** The worker holds a lock of that name for as long as it lives. */
  | { kind: "alive"; lock: string };

function Tell(message: FromWorker): void {
  postMessage(message);
}

export function Serve(create: Factory<WorkerModule>): void {
  let module: Promise<WorkerModule> | undefined;
  const alive = new Promise<void>((ready) => {
    const lock = `quadrille-worker-${Math.random()}`;
    const hold = (): Promise<never> => {
      Tell({ kind: "alive", lock });
      ready();
      return new Promise(() => undefined);
    };
    if (isSecureContext) navigator.locks.request(lock, hold).catch(() => ready());
    else ready();
  });

  async function Work({ code, speech, book, errand }: ToWorker): Promise<void> {
    const [engines] = await Promise.all([(module ??= Instantiate(create, code)), alive]);
    if (speech) engines.Speak(...speech);
    if (book) engines.SetBook?.(book);
    const bytes = engines.Work(errand, (progress) => Tell({ kind: "progress", bytes: progress }));
    Tell({ kind: "reply", bytes });
  }

  // A rejection would not reach the page, and an error does.
  onmessage = ({ data }: MessageEvent<ToWorker>) => void Work(data).catch(reportError);
}
