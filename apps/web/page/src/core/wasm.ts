// The functions that apps/web/modules exports, and how a module is brought to life.

/** A language's code, and its sentences. */
export type Speech = Parameters<WorkerModule["Speak"]>;

export interface WorkerModule {
  Speak(language: string, catalogue: Uint8Array): void;
  Work(errand: Uint8Array, report: (progress: Uint8Array) => void): Uint8Array;
  /** Only the engines have it. */
  SetBook?(bytes: Uint8Array): void;
}

export interface ApplicationModule extends WorkerModule {
  Say(sentence: string): string;
  LanguageFor(wishes: string): string;
  Load(key: string, text: string): void;
  Open(
    address: string,
    letterPaper: boolean,
    measure: (text: string, size: number, weight: number) => number,
    chooseLanguage: (code: string) => void,
  ): void;
  Call(name: string, argumentsJson: string): string;
  HandFile(name: string, text: string): void;
  TakeErrand(job: number): Uint8Array;
  Hear(job: number, progress: Uint8Array): void;
  Finish(job: number, reply: Uint8Array): void;
}

export type Factory<Module> = (options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void;
}) => Promise<Module>;

export function Instantiate<Module>(
  create: Factory<Module>,
  code: WebAssembly.Module,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm: (imports, done) => {
        WebAssembly.instantiate(code, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
}
