// The theme and the animations, from the settings and the device.

import { Call } from "./bridge";
import { shown } from "./runtime";
import { Signal } from "./signal";

const dark = matchMedia("(prefers-color-scheme: dark)");
const contrast = matchMedia("(prefers-contrast: more) and (prefers-color-scheme: dark)");
const still = matchMedia("(prefers-reduced-motion: reduce)");

export const theme = new Signal("");

export function Animates(): boolean {
  return (
    typeof shown.value === "object" && shown.value.settings.animations === "on" && !still.matches
  );
}

function Apply(): void {
  const root = document.documentElement;
  if (typeof shown.value !== "object") {
    // Without the application, the style sheet's own colours follow the device.
    root.style.cssText = `color-scheme: ${dark.matches ? "dark" : "light"}`;
    return;
  }
  root.classList.toggle("animated", Animates());
  const device = contrast.matches ? "contrast" : dark.matches ? "dark" : "light";
  const chosen = shown.value.settings["web.theme"];
  const name = chosen === "system" ? device : chosen;
  if (name === theme.value) return;
  const colours = Call("theme", name);
  for (const [role, colour] of Object.entries(colours)) root.style.setProperty(`--${role}`, colour);
  root.style.colorScheme = name === "light" ? "light" : "dark";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colours.window ?? "");
  theme.Set(name);
}

export function FollowLook(): void {
  shown.Listen(Apply);
  for (const query of [dark, contrast, still]) query.addEventListener("change", Apply);
}
