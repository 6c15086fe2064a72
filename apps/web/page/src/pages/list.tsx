// Saved games, finished games or puzzles. There may be very many, so only those in sight are made.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Call } from "../core/bridge";
import { Do, Send } from "../core/runtime";
import type { ListPage, State } from "../core/state";
import { Say } from "../core/words";
import { OfferButton } from "../ui/buttons";
import { Frame } from "../ui/frame";
import { Icon } from "../ui/icon";
import { Paragraphs } from "../ui/modal";
import { Picture, UseSize } from "../ui/picture";

const rowHeight = 72;
const spareRows = 4;

function Row({
  index,
  page,
  open,
}: {
  index: number;
  page: ListPage;
  open: () => void;
}): JSX.Element {
  const row = Call("row", index);
  const selected = index === page.selected;
  return (
    <div
      id={`row-${index}`}
      role="option"
      class="row"
      aria-selected={selected}
      aria-posinset={index + 1}
      aria-setsize={page.count}
      style={{ top: `${index * rowHeight}px`, height: `${rowHeight}px` }}
      onClick={selected ? open : () => Do("list.select", index + 1)}
    >
      {row.thumbnail !== null ? (
        <Picture name="row" index={index} />
      ) : row.game === 0 ? (
        <Icon name="digit" />
      ) : (
        <Picture name="disc" />
      )}
      <span class="words">
        <b>{row.title}</b>
        <small>{row.aside}</small>
        <small class="detail">{row.detail}</small>
      </span>
      {row.ticked && (
        <span role="img" aria-label={Say("solved")}>
          <Icon name="tick" />
        </span>
      )}
    </div>
  );
}

function Rows({ page, title }: { page: ListPage; title: string }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const inSight = Math.ceil(UseSize(element).height / rowHeight);
  const [top, setTop] = useState(0);
  const { count, selected } = page;
  useEffect(() => void Do("list.scroll", Math.min(top, count - 1) + 1), [top]);
  useEffect(() => {
    const list = element.current;
    if (!list) return;
    const lowest = (selected + 1) * rowHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), selected * rowHeight);
  }, [selected]);

  const open = (): void => {
    if (page.rowActions[0]) Send(page.rowActions[0].action);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -inSight,
      PageDown: inSight,
      Home: -count,
      End: count,
    }[event.key];
    if (step) Do("list.select", Math.max(1, Math.min(count, selected + step + 1)));
    else if (event.key === "Enter") open();
    else return;
    event.preventDefault();
  };
  const near = Array.from({ length: inSight + 2 * spareRows }, (_, at) => top - spareRows + at);
  const made = [...new Set([...near, selected])].filter((index) => index >= 0 && index < count);
  return (
    <div
      ref={element}
      class="card rows"
      role="listbox"
      aria-label={title}
      tabIndex={0}
      data-first
      aria-activedescendant={`row-${selected}`}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) =>
        setTop(Math.max(0, Math.floor(currentTarget.scrollTop / rowHeight)))
      }
    >
      <div style={{ height: `${count * rowHeight}px` }}>
        {made.map((index) => (
          <Row key={index} index={index} page={page} open={open} />
        ))}
      </div>
    </div>
  );
}

export function List(state: State<ListPage>): JSX.Element {
  const { page } = state;
  const goTo = (number: number): void => {
    if (number >= 1 && number <= page.count) Do("list.select", number);
  };
  return (
    <Frame state={state} layout="list">
      <div class="buttons">
        {page.count > 100 && (
          <input
            type="number"
            min={1}
            max={page.count}
            placeholder={Say("goToNumber")}
            aria-label={Say("goToNumber")}
            onInput={({ currentTarget }) => goTo(Math.floor(currentTarget.valueAsNumber))}
          />
        )}
        {page.listActions.map((offer, index) => (
          <OfferButton key={index} offer={offer} />
        ))}
      </div>
      {page.count > 0 ? (
        <Rows page={page} title={state.title} />
      ) : (
        <p class="card empty">{page.emptyText}</p>
      )}
      {page.footnote && (
        <div class="footnote" tabIndex={0}>
          <Paragraphs text={page.footnote} />
        </div>
      )}
      {page.count > 0 && (
        <div class="buttons">
          {page.rowActions
            .map((offer, index) => (
              <OfferButton
                key={index}
                offer={{ ...offer, icon: "" }}
                look={index === 0 ? "primary" : "plain"}
              />
            ))
            .reverse()}
        </div>
      )}
    </Frame>
  );
}
