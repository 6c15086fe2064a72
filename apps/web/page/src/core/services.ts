// The clipboard, files and the printer.

import { application, Call, type Request } from "./bridge";
import { overlay, toast } from "./overlay";
import { Do, type Services } from "./runtime";
import { Say } from "./words";

/** A file is held in memory several times over, and the whole page is to stay under 256 MB. */
const largestFileMib = 24;

async function Copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    toast.Set({ text: "" });
    overlay.Set({ kind: "copy", text });
    return false;
  }
}

async function Share(url: string): Promise<void> {
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ url });
      return;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  if (await Copy(url)) toast.Set({ text: Say("linkCopied") });
}

async function Paste(): Promise<void> {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => undefined);
  if (text === undefined) overlay.Set({ kind: "paste" });
  else Do("paste.text", text);
}

/** As on the desktop, text that is not Unicode is Windows-1252. */
async function TextOf(file: File): Promise<string> {
  const [{ analyse }, bytes] = await Promise.all([import("chardet"), file.arrayBuffer()]);
  const unicode = analyse(new Uint8Array(bytes)).find(
    ({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence >= 25,
  );
  return new TextDecoder(unicode?.name ?? "windows-1252").decode(bytes);
}

/** Hands a file to the application, with the action that takes it. */
async function OpenFile(file: File, action: "file.open" | "file.chosen"): Promise<void> {
  const refuse = (text: string): void => {
    overlay.Set({ kind: "notice", title: Say("cannotOpen", { name: file.name }), text });
  };
  if (file.size > largestFileMib << 20) {
    refuse(Say("tooLarge", { limit: largestFileMib }));
    return;
  }
  const text = await TextOf(file).catch((error: unknown) => refuse(String(error)));
  if (text === undefined) return;
  application.HandFile(file.name, text);
  Do(action, file.name);
}

// Safari forgets a picker that nothing refers to.
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.onchange = () => {
  const file = picker.files?.[0];
  if (file) void OpenFile(file, "file.chosen");
  picker.value = "";
};

function Print(): void {
  const sheets = Call("pages", null);
  const paper = document.getElementById("paper");
  if (!paper || !sheets[0]) return;
  const size = new CSSStyleSheet();
  size.replaceSync(`@page { size: ${sheets[0].width}pt ${sheets[0].height}pt; margin: 0 }`);
  document.adoptedStyleSheets = [size];
  paper.innerHTML = sheets
    .map(({ svg, width, height }) => `<svg viewBox="0 0 ${width} ${height}">${svg}</svg>`)
    .join("");
  print();
}

const servers: Record<Request["kind"], (text: string) => unknown> = {
  copy: Copy,
  share: Share,
  paste: Paste,
  open: () => picker.click(),
  // The browser decides where a download goes.
  save: (name) => queueMicrotask(() => Do("file.chosen", name)),
  print: () => setTimeout(Print),
};

export const browserServices: Services = {
  Serve: ({ kind, text }) => void servers[kind](text),
  Download: (file, text) => {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

function IsTyping(event: Event): boolean {
  return event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
}

/** Takes whatever is pasted or dropped on the page. */
export function AcceptArrivals(): void {
  addEventListener("paste", (event) => {
    if (!IsTyping(event)) Do("paste.text", event.clipboardData?.getData("text") ?? "");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (IsTyping(event)) return;
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void OpenFile(file, "file.open");
    else Do("paste.text", event.dataTransfer?.getData("text") ?? "");
  });
}
