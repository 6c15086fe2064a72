// A quick second tap on the same spot is a slip of the thumb, and must not play again.

const quick = 300;
const near = 32;

/**
 * From now on, an element with `data-once` ignores such a tap, whatever the first one hit.
 * With the value `down`, the element acts as the finger comes down.
 */
export function GuardTaps(): void {
  let byFinger = false;
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  let again = false;
  const stopAt = (event: Event, selector: string): void => {
    if (event.target instanceof Element && event.target.closest(selector)) event.stopPropagation();
  };
  const onPointerDown = (event: PointerEvent): void => {
    const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
    byFinger = event.pointerType !== "mouse";
    again = event.timeStamp - last.timeStamp < quick && distance < near;
    if (!again) last = event;
    else if (byFinger) stopAt(event, "[data-once=down]");
  };
  const onClick = (event: MouseEvent): void => {
    // A key or a screen reader clicks with a `detail` of 0.
    if (again && event.detail > (byFinger ? 0 : 1)) stopAt(event, "[data-once]");
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
}

/** For the end of a touch that has already acted as it began. */
export function DropClick(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}
