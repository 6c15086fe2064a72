// A variant's rules in words, and its aids: the selection's sum, and a cage's combinations.

import type { JSX } from "preact";
import { overlay } from "../core/overlay";
import { Do, Send } from "../core/runtime";
import type { SudokuPage } from "../core/state";
import { Say } from "../core/words";
import { Describe, OfferButton } from "../ui/buttons";
import { Icon } from "../ui/icon";
import { Modal, Paragraphs } from "../ui/modal";
import { CloseOverlay } from "../ui/overlays";
import { Picture } from "../ui/picture";

export function HasRules({ rules, settersRules }: SudokuPage): boolean {
  return rules.length > 0 || settersRules !== "";
}

/** A mouse lights a rule's cells by pointing, and a finger by a tap, until the next one. */
function RuleList({ page }: { page: SudokuPage }): JSX.Element {
  return (
    <div class="rule-list">
      {page.rules.map(({ rule, title, text, light, broken }, index) => (
        <button
          key={index}
          type="button"
          class={broken ? "item broken" : "item"}
          onClick={() => {
            Send(light);
            for (const type of ["pointerdown", "keydown"]) {
              addEventListener(type, () => Do(light.id), { once: true, capture: true });
            }
            CloseOverlay();
          }}
          onPointerEnter={({ pointerType }) => pointerType === "mouse" && Send(light)}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && Do(light.id)}
        >
          {rule && <Picture name="rule-key" index={index} stamp={rule} />}
          <span>
            <b>{title}</b> {text} {broken && <b class="error">{Say("broken")}</b>}
          </span>
        </button>
      ))}
      <Paragraphs text={page.settersRules} />
    </div>
  );
}

/** Beside the board where there is room, and else over it when they are asked for. */
export function RulesCard({ page }: { page: SudokuPage }): JSX.Element {
  return (
    <>
      <section class="card rules" aria-label={Say("rules")} tabIndex={0}>
        <RuleList page={page} />
      </section>
      {overlay.Use()?.kind === "rules" && (
        <Modal title={Say("rules")} name="rules" close={CloseOverlay}>
          <RuleList page={page} />
        </Modal>
      )}
    </>
  );
}

export function Aids({ page: { rules, cage, sumText } }: { page: SudokuPage }): JSX.Element {
  const shapes = Describe("sudoku.shapes");
  const broken = rules.find((rule) => rule.broken);
  return (
    <div class="aids">
      <button
        type="button"
        class={broken ? "plain broken" : "plain"}
        aria-haspopup="dialog"
        onClick={() => overlay.Set({ kind: "rules" })}
      >
        {broken && <Icon name="warning" />}
        {broken?.title ?? Say("rules")}
      </button>
      {shapes.enabled && <OfferButton offer={shapes} />}
      {(sumText || cage) && <b role="status">{sumText || cage?.heading}</b>}
      {!sumText &&
        cage?.sets.map(({ action, title, label, checked }) => (
          <button
            key={label}
            type="button"
            class={checked ? "plain struck" : "plain"}
            aria-label={title}
            data-once
            onClick={() => Send(action)}
          >
            {label}
          </button>
        ))}
      {!sumText && cage?.note && <small>{cage.note}</small>}
    </div>
  );
}
