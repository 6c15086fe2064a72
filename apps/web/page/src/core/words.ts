import { assets } from "./assets";
import { application } from "./bridge";
import { sentences } from "./sentences";
import type { Speech } from "./wasm";

export type Sentence = keyof typeof sentences;

const translated = new Map<Sentence, string>();

/** The language in use. */
export let speech: Speech = ["en", new Uint8Array()];
let wanted = "en";

/** Changes to that language, or without a code to the browser's, once its sentences are here. */
export async function Speak(chosen: string): Promise<void> {
  const code = (wanted = application.LanguageFor(chosen || navigator.languages.join(":")));
  const catalogue = await assets.catalogue(code);
  if (code !== wanted) return;
  speech = [code, catalogue];
  application.Speak(...speech);
  translated.clear();
  document.documentElement.lang = code.replace("_", "-");
}

export function Say(key: Sentence, values: Record<string, string | number> = {}): string {
  const sentence = translated.get(key) ?? application.Say(sentences[key]);
  translated.set(key, sentence);
  return sentence.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
