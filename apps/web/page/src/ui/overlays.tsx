// The page's own dialogs: the menu, the keys, and what stands in for a clipboard that is refused.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Call } from "../core/bridge";
import { KeyMapOf } from "../core/keys";
import { type Overlay, overlay } from "../core/overlay";
import { Do, Send } from "../core/runtime";
import type { Offer, State } from "../core/state";
import { Say } from "../core/words";
import { Describe } from "./buttons";
import { Icon } from "./icon";
import { Modal, Paragraphs } from "./modal";

export function CloseOverlay(): void {
  overlay.Set(null);
}

function MenuItem({ offer }: { offer: Offer }): JSX.Element {
  const choose = (): void => {
    Send(offer.action);
    CloseOverlay();
  };
  return (
    <button
      type="button"
      class="item"
      title={offer.help}
      aria-disabled={!offer.enabled || undefined}
      aria-pressed={offer.checked ?? undefined}
      data-action={offer.action.id}
      onClick={choose}
    >
      <Icon name={offer.checked ? "tick" : offer.icon} />
      {offer.title}
    </button>
  );
}

function HasButton(id: string): boolean {
  const buttons = document.querySelectorAll(`.frame [data-action="${id}"]`);
  return [...buttons].some((button) => button.getClientRects().length > 0);
}

function Menu({ state }: { state: State }): JSX.Element {
  const offers = Call("menu", null);
  if (state.page.name === "sudoku") offers[0]?.push(Describe("sudoku.digitFirst"));
  // A page cannot close its tab.
  const groups = offers
    .map((group) => group.filter(({ action }) => action.id !== "quit" && !HasButton(action.id)))
    .filter((group) => group.length > 0);
  return (
    <Modal title={Say("menu")} name="menu" close={CloseOverlay}>
      <div class="choices">
        {groups.map((group, index) => (
          <div key={index} class="group">
            {group.map((offer) => (
              <MenuItem key={offer.action.id} offer={offer} />
            ))}
          </div>
        ))}
        <button
          type="button"
          class="item for-keyboards"
          onClick={() => overlay.Set({ kind: "keys" })}
        >
          <Icon name="keyboard" />
          {Say("shortcuts")}
        </button>
      </div>
    </Modal>
  );
}

function Keys({ state }: { state: State }): JSX.Element {
  const { help = [], bindings } = KeyMapOf(state);
  const rows = [
    ...help.map(([keys, effect]) => [Say(effect), Say(keys)]),
    ...bindings.map(({ id, keys, effect }) => [
      effect ? Say(effect) : Describe(id).title,
      keys.map((key) => key.replace("Arrow", "")).join(" · "),
    ]),
  ];
  return (
    <Modal title={Say("shortcuts")} name="keys" close={CloseOverlay}>
      <dl>
        {rows.map(([effect, keys], index) => (
          <div key={index}>
            <dt>{effect}</dt>
            <dd>{keys}</dd>
          </div>
        ))}
      </dl>
    </Modal>
  );
}

function PasteBox(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const open = (): void => {
    Do("paste.text", box.current?.value ?? "");
    CloseOverlay();
  };
  return (
    <Modal
      title={Describe("paste").title}
      close={CloseOverlay}
      foot={
        <button type="button" class="primary" onClick={open}>
          {Say("open")}
        </button>
      }
    >
      <textarea ref={box} aria-label={Say("pasteHere")} placeholder={Say("pasteHere")} data-first />
    </Modal>
  );
}

export function OwnDialog({ shown, state }: { shown: Overlay; state: State }): JSX.Element | null {
  const done = (
    <button type="button" class="primary" data-first onClick={CloseOverlay}>
      {Say("ok")}
    </button>
  );
  switch (shown.kind) {
    case "menu":
      return <Menu state={state} />;
    case "keys":
      return <Keys state={state} />;
    case "paste":
      return <PasteBox />;
    case "copy":
      return (
        <Modal title={Say("copyThis")} close={CloseOverlay} foot={done}>
          <textarea
            readOnly
            aria-label={Say("copyThis")}
            value={shown.text}
            data-first
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Modal>
      );
    case "notice":
      return (
        <Modal title={shown.title} close={CloseOverlay} foot={done}>
          <div class="content">
            <Paragraphs text={shown.text} />
          </div>
        </Modal>
      );
    case "lesson":
    case "rules":
      // Their pages show these.
      return null;
  }
}
