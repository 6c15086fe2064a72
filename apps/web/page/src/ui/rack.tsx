import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Do, HoldNews } from "../core/runtime";
import type { Discs } from "../core/state";
import { Say } from "../core/words";
import { Board } from "./board";
import { UseAnimation } from "./picture";

/** How far the latest disc has fallen. Only a disc that was added to the board on show falls. */
function UseFall(board: Discs): number {
  const moves = board.moves.map((column) => `${column},`).join("");
  const before = useRef(moves);
  const run = useMemo(() => {
    const grew = moves !== before.current && moves.startsWith(before.current);
    before.current = moves;
    return grew ? moves : null;
  }, [moves]);
  const progress = UseAnimation(run, board.fall);
  const falling = progress < 1;
  useLayoutEffect(() => {
    if (!falling) return undefined;
    HoldNews(true);
    return () => queueMicrotask(() => HoldNews(false));
  }, [falling]);
  return progress;
}

interface RackProps {
  /** Changes with what the board shows. */
  stamp: object;
  board: Discs;
  /** The column aimed at, from 0. */
  aim: number;
  /** The actions that aim at a column and drop a disc. Without them it is only looked at. */
  actions?: [string, string];
}

/** The Connect Four board of the page on show. */
export function Rack({ stamp, board, aim, actions }: RackProps): JSX.Element {
  return (
    <Board
      name="rack"
      label={Say("rack")}
      stamp={stamp}
      progress={UseFall(board)}
      listen={(locate) => ({
        "data-once": true,
        onPointerMove: (event) => {
          const column = locate(event)?.cell[0];
          if (actions && column && Number(column) !== aim + 1) Do(actions[0], column);
        },
        onClick: (event) => {
          const spot = locate(event);
          if (actions && spot && spot.across < 0.7) Do(actions[1], spot.cell[0]);
        },
      })}
    />
  );
}
