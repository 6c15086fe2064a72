import { application } from "./bridge";
import { sentences } from "./sentences";

export type Sentence = keyof typeof sentences;

export function Say(key: Sentence, values: Record<string, string | number> = {}): string {
  return application
    .Say(sentences[key])
    .replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
