import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Describe } from "./buttons";
import { Icon } from "./icon";

interface ModalProps {
  title: string;
  name?: string;
  close: () => void;
  /** The buttons, which stay in sight while the rest scrolls. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** The up and down arrows go from one choice to the next. */
function MoveAmongChoices(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const list = event.target instanceof Element ? event.target.closest(".choices") : null;
  if (!step || !list) return;
  const choices = [...list.querySelectorAll("button")];
  choices.at((choices.findIndex((one) => one === event.target) + step) % choices.length)?.focus();
  event.preventDefault();
}

/** A dialog in the middle of a large screen, and a sheet at the foot of a small one. */
export function Modal({ title, name = "", close, foot, children }: ModalProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const opened = useRef(0);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus();
    opened.current = performance.now();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      data-name={name}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        close();
      }}
      onKeyDown={MoveAmongChoices}
      // The second tap of a double one must not close what the first has opened.
      onClick={({ target, timeStamp }) => {
        if (target === element.current && timeStamp - opened.current > 400) close();
      }}
    >
      <div class="sheet">
        <div class="head">
          <h2 id={id}>{title}</h2>
          <button
            type="button"
            class="small"
            aria-label={Describe("dialog.close").title}
            onClick={close}
          >
            <Icon name="close" />
          </button>
        </div>
        <div class="body" tabIndex={["keys", "lesson", "rules"].includes(name) ? 0 : undefined}>
          {children}
        </div>
        {foot && <div class="foot">{foot}</div>}
      </div>
    </dialog>
  );
}

export function Paragraphs({ text }: { text: string }): JSX.Element {
  return <>{text.split("\n").map((line, index) => line && <p key={index}>{line}</p>)}</>;
}
