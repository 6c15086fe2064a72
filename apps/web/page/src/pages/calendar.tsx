import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Send } from "../core/runtime";
import type { CalendarPage, State } from "../core/state";
import { ActionButton, OfferButton } from "../ui/buttons";
import { Frame } from "../ui/frame";
import { Icon } from "../ui/icon";

function Month({ page }: { page: CalendarPage }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!element.current?.contains(document.activeElement)) return;
    element.current.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }, [page.selected]);
  return (
    <div ref={element} class="days" role="group" aria-label={page.month}>
      {page.weekdays.map((name, index) => (
        <small key={`weekday ${index}`} aria-hidden="true">
          {name}
        </small>
      ))}
      {page.days.map(({ number, open, today, solved, text, select }, index) => (
        <button
          key={index}
          type="button"
          class={solved.every(Boolean) && open ? "complete" : ""}
          style={index === 0 ? { gridColumn: page.gap + 1 } : undefined}
          disabled={!open}
          aria-label={text}
          aria-pressed={index === page.selected}
          aria-current={today ? "date" : undefined}
          tabIndex={index === page.selected ? 0 : -1}
          onClick={() => Send(select)}
        >
          {number}
          <span>
            {open && solved.map((done, puzzle) => <i key={puzzle} class={done ? "on" : ""} />)}
          </span>
        </button>
      ))}
    </div>
  );
}

export function Calendar(state: State<CalendarPage>): JSX.Element {
  const { page } = state;
  return (
    <Frame state={state} layout="read">
      <div class="calendar">
        <section class="card">
          <div class="stepper">
            <ActionButton id="daily.earlier" look="small" />
            <h2>{page.month}</h2>
            <ActionButton id="daily.later" look="small" />
          </div>
          <Month page={page} />
        </section>
        <section class="day">
          <h2 aria-live="polite">{page.dayTitle}</h2>
          {page.puzzles.map((offer, index) => (
            <OfferButton key={index} offer={{ ...offer, checked: null }} look="tile">
              <Icon name={offer.checked ? "tick" : "play"} />
            </OfferButton>
          ))}
          <p class="card streak">
            <Icon name="medal" />
            {page.streak}
          </p>
        </section>
      </div>
    </Frame>
  );
}
