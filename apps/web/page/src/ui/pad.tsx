import type { ComponentChildren, JSX } from "preact";
import { Call } from "../core/bridge";
import { DropClick } from "../core/taps";
import { Say } from "../core/words";
import { Picture } from "./picture";

interface PadProps {
  digits: number;
  press: (digit: number) => void;
  picked?: number;
  /** How many more of each digit the board needs. */
  remaining?: number[];
  colours?: boolean;
  shapes?: boolean;
  /** One more key, after the digits. */
  children?: ComponentChildren;
}

export function Pad({
  digits,
  press,
  picked = 0,
  remaining,
  colours,
  shapes,
  children,
}: PadProps): JSX.Element {
  const count = digits + (children ? 1 : 0);
  const keys = Array.from({ length: digits }, (_, index) => {
    const digit = index + 1;
    const left = remaining?.[index];
    const name = Call("digitName", digit);
    const spoken = left === undefined ? name : Say("left", { digit: name, count: left });
    return (
      <button
        key={digit}
        type="button"
        class={`key ${colours ? "swatch" : ""} ${left === 0 ? "done" : ""}`}
        style={colours ? { "--mark": `var(--mark-${digit})` } : undefined}
        aria-label={colours ? Say("colour", { number: digit }) : spoken}
        aria-pressed={picked === digit || undefined}
        data-digit={digit}
        data-left={left === 0 ? "✓" : left}
        data-once="down"
        // Waiting for the finger to lift would be felt. Its click is then dropped.
        onPointerDown={({ pointerType }) => pointerType === "touch" && press(digit)}
        onTouchEnd={DropClick}
        onClick={() => press(digit)}
      >
        {colours ? (
          Call("colourLetter", digit)
        ) : shapes ? (
          <Picture name="shape" index={digit} />
        ) : (
          name
        )}
      </button>
    );
  });
  return (
    <div
      class={count > 10 ? "pad many" : "pad"}
      role="group"
      aria-label={Say("digits")}
      style={{ "--keys": count, "--half": count > 5 ? Math.ceil(count / 2) : count }}
    >
      {keys}
      {children}
    </div>
  );
}
