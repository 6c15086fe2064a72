import type { JSX } from "preact";

// The desktop's own pictures.
const files = import.meta.glob<string>("@project/data/icons/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});
const icons = new Map(
  Object.entries(files).map(([path, svg]) => [/([^/]*)\.svg/.exec(path)?.[1], svg]),
);

export function HasIcon(name: string): boolean {
  return icons.has(name);
}

export function Icon({ name }: { name: string }): JSX.Element {
  const markup = { __html: icons.get(name) ?? "" };
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={markup} />;
}
