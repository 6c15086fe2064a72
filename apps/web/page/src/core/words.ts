import { application } from "./bridge";
import { sentences } from "./sentences";

export type Sentence = keyof typeof sentences;

const translated = new Map<Sentence, string>();

export function Say(key: Sentence, values: Record<string, string | number> = {}): string {
  const sentence = translated.get(key) ?? application.Say(sentences[key]);
  translated.set(key, sentence);
  return sentence.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
