import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Send } from "../core/runtime";
import type { CoursePage, State } from "../core/state";
import { Say } from "../core/words";
import { OfferButton, Tabs } from "../ui/buttons";
import { Frame } from "../ui/frame";
import { Icon } from "../ui/icon";

export function Course(state: State<CoursePage>): JSX.Element {
  const { games, rows, next, extras } = state.page;
  const upcoming = useRef<HTMLButtonElement>(null);
  useEffect(
    () => upcoming.current?.scrollIntoView({ block: "center" }),
    [rows[next]?.open.action.argument],
  );
  return (
    <Frame state={state} layout="list">
      <Tabs offers={games} label={Say("game")} />
      <div class="card path" role="group" aria-label={Say("lessons")}>
        {rows.map(({ open, section, progress }, index) => [
          section !== rows[index - 1]?.section && <h2 key={section}>{section}</h2>,
          <button
            key={open.action.argument}
            ref={index === next ? upcoming : undefined}
            type="button"
            class="item"
            aria-current={index === next ? "step" : undefined}
            data-first={index === next || undefined}
            onClick={() => Send(open.action)}
          >
            {open.checked ? (
              <span class="milestone finished" role="img" aria-label={Say("solved")}>
                <Icon name="tick" />
              </span>
            ) : (
              <span class="milestone">{index + 1}</span>
            )}
            <span class="words">
              <b>{open.title}</b>
              <small>{progress || open.help}</small>
            </span>
          </button>,
        ])}
      </div>
      <div class="buttons">
        {extras.map((offer) => (
          <OfferButton key={offer.action.id} offer={offer} />
        ))}
      </div>
    </Frame>
  );
}
