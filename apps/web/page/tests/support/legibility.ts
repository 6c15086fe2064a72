/** Runs in the page. Names texts that are cut, words that are broken and labels that touch. */
export function Illegible(): string[] {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector: string): Element[] =>
    [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const range = document.createRange();

  const cut = shown(":not(svg *)").filter((element) => {
    const { textOverflow, webkitLineClamp, fontSize } = getComputedStyle(element);
    if (textOverflow === "ellipsis") return element.scrollWidth > element.clientWidth;
    const hidden = element.scrollHeight - element.clientHeight;
    return webkitLineClamp !== "none" && hidden > parseFloat(fontSize) / 2;
  });

  const broken = shown(":not(svg *, .unseen)")
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
    .flatMap((text) =>
      [...text.data.matchAll(/\p{Script=Latin}{4,}/gu)].filter(({ index, 0: word }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      }),
    );

  // A space is about 3 pixels wide.
  const labels = shown("button > span:not(.icon, .picture)").map((label) => {
    range.selectNodeContents(label);
    const row = label.parentElement?.parentElement;
    return { row, text: label.textContent, box: range.getBoundingClientRect() };
  });
  const touching = labels.filter(({ row, text, box }, index) => {
    const next = labels[index + 1];
    if (!text || !next || next.row !== row || next.box.top >= box.bottom) return false;
    return next.box.left > box.left && next.box.left - box.right < 5;
  });

  const spilling = shown(".tools, .buttons > button").filter(
    (element) => element.scrollWidth > element.clientWidth + 1,
  );

  return [
    ...[...cut, ...spilling].map(({ textContent }) => `cut: ${textContent}`),
    ...broken.map(([word]) => `broken: ${word}`),
    ...touching.map(({ text }) => `touches the next label: ${text}`),
  ];
}
