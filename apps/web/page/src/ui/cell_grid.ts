// A board's real cells. A tap changes few of them, and to compare all would take much of its time,
// so they are kept here and not by Preact.

import type { Cell, Drawn } from "../core/bridge";
import { SvgItems } from "./svg_items";

const svgSpace = "http://www.w3.org/2000/svg";
let grids = 0;

interface Kept {
  cell?: Cell;
  element: HTMLElement;
  content: SvgItems;
}

export class CellGrid {
  private kept: Kept[][] = [];
  private readonly id = `grid${++grids}`;

  /** `contents` gets a picture for each row, since the browser then paints only those that change. */
  constructor(
    private readonly grid: HTMLElement,
    private readonly contents: HTMLElement,
    private readonly selectable: boolean,
  ) {}

  get cells(): Cell[] {
    return this.kept.flat().flatMap(({ cell }) => (cell ? [cell] : []));
  }

  Show(rows: Drawn["rows"]): void {
    const shape = (lists: unknown[][]): string => lists.map(({ length }) => length).join();
    if (rows.length === 0 || shape(rows) !== shape(this.kept)) this.Lay(rows);
    rows.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        const kept = this.kept[row]?.[column];
        if (cell && kept) this.Update(kept, cell);
      });
    });
  }

  private Lay(rows: Drawn["rows"]): void {
    this.grid.replaceChildren();
    this.contents.replaceChildren();
    this.grid.hidden = rows.length === 0;
    this.grid.removeAttribute("aria-activedescendant");
    this.kept = rows.map((cells, row) => {
      const line = this.grid.appendChild(document.createElement("div"));
      const picture = this.contents.appendChild(document.createElementNS(svgSpace, "svg"));
      line.setAttribute("role", "row");
      return cells.map((_, column) => {
        const element = line.appendChild(document.createElement("div"));
        element.setAttribute("role", "gridcell");
        element.id = `${this.id}-${row}-${column}`;
        const group = picture.appendChild(document.createElementNS(svgSpace, "g"));
        return { element, content: new SvgItems(group) };
      });
    });
  }

  private Update(kept: Kept, cell: Cell): void {
    const { element, cell: old } = kept;
    const differs = (...places: number[]): boolean => places.some((at) => old?.[at] !== cell[at]);
    const [, label, left, top, width, height, selected, cursor, ground, content] = cell;
    if (differs(1)) element.setAttribute("aria-label", label);
    if (differs(2, 3, 4, 5)) {
      const box = Object.entries({ left, top, width, height });
      for (const [side, pixels] of box) element.style.setProperty(side, `${pixels}px`);
    }
    if (differs(6) && this.selectable) element.setAttribute("aria-selected", String(selected));
    if (cursor && this.grid.tabIndex === 0) {
      this.grid.setAttribute("aria-activedescendant", element.id);
    } else if (old?.[7] && this.grid.getAttribute("aria-activedescendant") === element.id) {
      this.grid.removeAttribute("aria-activedescendant");
    }
    if (differs(8)) element.style.backgroundColor = ground;
    if (differs(9)) kept.content.Show(content);
    kept.cell = cell;
  }
}
