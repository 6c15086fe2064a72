// A board of either game: its picture, under a grid of real cells.

import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell, PictureWish } from "../core/bridge";
import { CellGrid } from "./cell_grid";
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
  const grid = useRef<HTMLDivElement>(null);
  const contents = useRef<HTMLDivElement>(null);
  const kept = useRef<CellGrid>(null);
  const [{ svg, rows, over }, wish] = UseDrawing(subject, UseSize(element));
  const selectable = subject.name === "view";
  useLayoutEffect(() => {
    if (!grid.current || !contents.current) return;
    (kept.current ??= new CellGrid(grid.current, contents.current, selectable)).Show(rows);
  }, [rows]);

  const locate: Locate = (event) => {
    const origin = element.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    // A screen reader clicks an element, at no particular point.
    const box =
      event.type === "click" && event.detail === 0 && event.target instanceof Element
        ? event.target.getBoundingClientRect()
        : new DOMRect(event.clientX, event.clientY);
    const [x, y] = [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y];
    const spots = (kept.current?.cells ?? []).map((cell) => {
      const [, , left, top, width, height] = cell;
      const [across, down] = [
        Math.abs((x - left) / width - 0.5),
        Math.abs((y - top) / height - 0.5),
      ];
      return { x, y, cell, across, down, wish };
    });
    return spots.sort((one, other) => one.across + one.down - other.across - other.down)[0];
  };

  return (
    <div class={`board ${subject.name}`} ref={element}>
      <div
        ref={grid}
        role="grid"
        aria-label={label}
        aria-readonly={!listen || undefined}
        aria-multiselectable={selectable || undefined}
        tabIndex={listen ? 0 : undefined}
        {...listen?.(locate)}
      />
      <Svg markup={svg ?? ""} />
      <div ref={contents} class="contents" aria-hidden="true" />
      <Svg markup={over} />
      {children}
    </div>
  );
}
