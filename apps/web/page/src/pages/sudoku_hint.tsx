// A hint's words and buttons.

import type { JSX } from "preact";
import { Do } from "../core/runtime";
import type { HintCard, TextSpan } from "../core/state";
import { OfferButton } from "../ui/buttons";
import { Icon } from "../ui/icon";

/** Words in which the name of a cell points at it: under the mouse, or from a tap on. */
function Pointing({ spans }: { spans: TextSpan[] }): JSX.Element {
  return (
    <>
      {spans.map(({ text, cell }, index) =>
        cell ? (
          <u
            key={index}
            onPointerEnter={() => Do("hint.point", cell)}
            onPointerLeave={({ pointerType }) => {
              if (pointerType === "mouse") Do("hint.point");
            }}
          >
            {text}
          </u>
        ) : (
          text
        ),
      )}
    </>
  );
}

export function Hint({ hint }: { hint: HintCard }): JSX.Element {
  return (
    <section class="hint" aria-label={hint.heading}>
      <h2>
        <Icon name="hint" />
        {hint.heading}
      </h2>
      <div class="text" key={hint.text + hint.place} tabIndex={0}>
        <p class={hint.next ? "conclusion" : undefined}>
          <Pointing spans={hint.textSpans} />
        </p>
        {hint.reason && (
          <p class="reason">
            <small>{hint.place}</small> <Pointing spans={hint.reasonSpans} />
          </p>
        )}
      </div>
      <div class="buttons">
        {hint.lesson && !hint.reason && <OfferButton offer={hint.lesson} />}
        {hint.previous && hint.reason && <OfferButton offer={hint.previous} look="small" />}
        {hint.more && (
          <OfferButton offer={{ ...hint.more, icon: "" }} look={hint.apply ? "plain" : "primary"} />
        )}
        {hint.next && <OfferButton offer={{ ...hint.next, icon: "" }} />}
        {hint.apply && <OfferButton offer={hint.apply} look="primary" once />}
      </div>
      {hint.dismiss && <OfferButton offer={hint.dismiss} look="small" />}
    </section>
  );
}
