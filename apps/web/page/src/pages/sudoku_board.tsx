// The main board or a view: what the pointer does on it.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Call } from "../core/bridge";
import { Do } from "../core/runtime";
import { modeNames, type State, type SudokuPage } from "../core/state";
import { DropClick } from "../core/taps";
import { Board, DragsOn, type Spot } from "../ui/board";

/** A second tap on a cell within this many milliseconds makes a double tap. */
const doubleTap = 300;

interface SudokuBoardProps {
  state: State<SudokuPage>;
  view: number;
  label: string;
  progress?: number;
  children?: ComponentChildren;
}

function IsOnCell({ across, down }: Spot): boolean {
  return Math.max(across, down) < 0.65;
}

export function SudokuBoard({
  state,
  view,
  label,
  progress,
  children,
}: SudokuBoardProps): JSX.Element {
  const { page } = state;
  const last = useRef({ cell: "", time: -Infinity, dragging: false });

  function Press(event: MouseEvent, spot: Spot | undefined): void {
    if (page.paused || !spot || !IsOnCell(spot)) {
      Do(page.paused ? "sudoku.pause" : "sudoku.select");
      return;
    }
    const [cell] = spot.cell;
    const pick = event.ctrlKey || event.metaKey ? "toggle" : event.shiftKey ? "add" : "replace";
    const again = cell === last.current.cell && event.timeStamp - last.current.time < doubleTap;
    last.current = { cell, time: event.timeStamp, dragging: true };
    const marking = modeNames[page.mode] === "note-colour" && pick === "replace";
    const note = marking ? Call("noteAt", { ...spot.wish, x: spot.x, y: spot.y }) : 0;
    if (again && pick === "replace") {
      if (!marking && page.picked === 0) Do("sudoku.doubleClick", cell, view);
    } else if (note !== 0) {
      Do("sudoku.select", cell);
      Do("sudoku.colourNote", `${cell} ${note}`);
    } else {
      Do("sudoku.click", `${cell} ${pick}`, view);
    }
  }

  function Drag(spot: Spot | undefined): void {
    if (!spot || !DragsOn(spot, last.current.cell)) return;
    last.current = { cell: spot.cell[0], time: -Infinity, dragging: true };
    Do("sudoku.click", `${spot.cell[0]} add`, view);
  }

  const stamp = [
    state.stamps[view],
    state.settings["desktop.notes-in-place"],
    page.generation,
    page.shapes,
    page.hint !== null,
    view === 0 && page.views.map(({ number }) => number),
  ].join();
  return (
    <Board
      name="view"
      index={view}
      label={label}
      stamp={stamp}
      progress={progress}
      listen={(locate) => ({
        onPointerDown: (event) => {
          // A second finger is the start of a pinch, which must not write.
          last.current.dragging = false;
          event.currentTarget.focus({ preventScroll: true });
          if (event.isPrimary && event.button === 0) Press(event, locate(event));
        },
        onPointerMove: (event) => {
          if (last.current.dragging && event.isPrimary && event.buttons === 1) Drag(locate(event));
        },
        onTouchEnd: DropClick,
        onPointerUp: () => (last.current.dragging = false),
        onClick: (event) => {
          if (event.detail === 0) Press(event, locate(event));
        },
        onContextMenu: (event) => {
          event.preventDefault();
          const spot = locate(event);
          if (event.button !== 2 || !spot || !IsOnCell(spot) || page.picked === 0) return;
          const note = modeNames[page.mode] === "corner" ? "corner" : "centre";
          Do("sudoku.click", `${spot.cell[0]} replace ${note}`, view);
        },
      })}
    >
      {children}
    </Board>
  );
}
