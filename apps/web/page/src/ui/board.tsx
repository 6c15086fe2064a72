// A board of either game: its picture, under a grid of real cells.

import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Cell, PictureWish } from "../core/bridge";
import { type Subject, Svg, UseDrawing, UseSize } from "./picture";

/** Where the pointer is on a board. */
export interface Spot {
  x: number;
  y: number;
  /** The nearest cell, and how far the pointer is from its centre, in cells. */
  cell: Cell;
  across: number;
  down: number;
  wish: PictureWish;
}

/** Whether a drag has reached another cell. Keeping off the corners lets a diagonal one pass. */
export function DragsOn({ cell, across, down }: Spot, from: string | undefined): boolean {
  return cell[0] !== from && across + down <= 0.6;
}

type Locate = (event: MouseEvent) => Spot | undefined;

interface BoardProps extends Subject {
  label: string;
  /** Gives the board's handlers of events. Without it the board is only looked at. */
  listen?: (locate: Locate) => HTMLAttributes<HTMLDivElement>;
  children?: ComponentChildren;
}

export function Board({ label, listen, children, ...subject }: BoardProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const id = useId();
  const [{ svg, rows }, wish] = UseDrawing(subject, UseSize(element));
  const cells = rows.flat();
  const cursor = cells.findIndex((cell) => cell[7]);

  const locate: Locate = (event) => {
    const origin = element.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    // A screen reader clicks an element, at no particular point.
    const box =
      event.type === "click" && event.detail === 0 && event.target instanceof Element
        ? event.target.getBoundingClientRect()
        : new DOMRect(event.clientX, event.clientY);
    const [x, y] = [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y];
    const spots = cells.map((cell) => {
      const [, , left, top, width, height] = cell;
      const [across, down] = [
        Math.abs((x - left) / width - 0.5),
        Math.abs((y - top) / height - 0.5),
      ];
      return { x, y, cell, across, down, wish };
    });
    return spots.sort((one, other) => one.across + one.down - other.across - other.down)[0];
  };

  let count = 0;
  return (
    <div class={`board ${subject.name}`} ref={element}>
      <Svg markup={svg} />
      {rows.length > 0 && (
        <div
          role="grid"
          aria-label={label}
          aria-readonly={!listen || undefined}
          aria-multiselectable={subject.name === "view" || undefined}
          aria-activedescendant={listen && cursor >= 0 ? `${id}-${cursor}` : undefined}
          tabIndex={listen ? 0 : undefined}
          {...listen?.(locate)}
        >
          {rows.map((row, index) => (
            <div role="row" key={index}>
              {row.map(([, spoken, left, top, width, height, selected], column) => (
                <div
                  role="gridcell"
                  key={column}
                  id={`${id}-${count++}`}
                  aria-label={spoken}
                  aria-selected={subject.name === "view" ? selected : undefined}
                  style={{
                    left: `${left}px`,
                    top: `${top}px`,
                    width: `${width}px`,
                    height: `${height}px`,
                  }}
                />
              ))}
            </div>
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
