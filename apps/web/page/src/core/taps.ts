// A quick second tap on the same spot is a slip of the thumb, and must not play again.

const quick = 300;
const near = 32;

/** From now on, an element with `data-once` ignores such a tap, whatever the first one hit. */
export function GuardTaps(): void {
  let byFinger = false;
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"), true);
  addEventListener(
    "click",
    (event) => {
      const again =
        event.timeStamp - last.timeStamp < quick &&
        Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < near;
      // A key or a screen reader clicks with a `detail` of 0.
      const slip = event.detail > 0 && again && (byFinger || event.detail > 1);
      if (slip && event.target instanceof Element && event.target.closest("[data-once]")) {
        event.stopPropagation();
      } else {
        last = event;
      }
    },
    true,
  );
}
