// Writes random 9x9 puzzles for race.mjs, each as `fpuzzles` and as `iss`. All have a solution, and
// some have several.
// Usage: node bench/variants/fresh.mjs [COUNT [SEED [MOST-GIVENS]]]
const [count = 300, seed = 1, mostGivens = 20] = process.argv.slice(2).map(Number);

let state = seed;
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

function shuffled(items) {
  const list = [...items];
  for (let at = list.length - 1; at > 0; --at) {
    const other = below(at + 1);
    [list[at], list[other]] = [list[other], list[at]];
  }
  return list;
}

const allCells = [...Array(81).keys()];
const rowOf = (cell) => Math.floor(cell / 9);
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const sees = (a, b) => rowOf(a) === rowOf(b) || a % 9 === b % 9 || boxOf(a) === boxOf(b);
const beside = (a, b) => Math.abs(rowOf(a) - rowOf(b)) + Math.abs((a % 9) - (b % 9)) === 1;
const names = (cells) => cells.map((cell) => `R${rowOf(cell) + 1}C${(cell % 9) + 1}`);
const sum = (digits) => digits.reduce((total, digit) => total + digit, 0);
const distinct = (digits) => new Set(digits).size === digits.length;

function fill(grid) {
  if (grid.length === 81) return grid;
  for (const digit of shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9])) {
    if (grid.some((other, cell) => other === digit && sees(cell, grid.length))) continue;
    const full = fill([...grid, digit]);
    if (full) return full;
  }
  return null;
}

// A kind lays up to `most` walks of `lengths` cells, whose digits pass its test.
const line = (key, issName, most, lengths, fits) => ({
  key, most, lengths, fits,
  item: (cells) => ({ lines: [cells] }),
  iss: () => issName,
});
const dot = (key, issName, fits) => ({
  ...line(key, issName, 12, [2, 2], fits),
  item: (cells) => ({ cells }),
});
const steps = (test) => (digits) => digits.slice(1).every((digit, at) => test(digits[at], digit));
const kinds = [
  {
    ...line('killercage', '', 26, [2, 5], distinct),
    item: (cells, digits) => ({ cells, value: `${sum(digits)}` }),
    iss: (digits) => `Cage~${sum(digits)}`,
  },
  {
    ...line('arrow', 'Arrow', 10, [3, 4], ([bulb, ...rest]) => bulb === sum(rest)),
    item: (cells) => ({ cells: [cells[0]], lines: [cells] }),
  },
  line('thermometer', 'Thermo', 10, [3, 6], steps((low, high) => low < high)),
  line('whispers', 'Whisper~5', 8, [3, 6], steps((one, other) => Math.abs(one - other) >= 5)),
  line('renban', 'Renban', 10, [3, 5], (digits) =>
    distinct(digits) && Math.max(...digits) - Math.min(...digits) === digits.length - 1),
  dot('difference', 'WhiteDot', ([one, other]) => Math.abs(one - other) === 1),
  dot('ratio', 'BlackDot', ([one, other]) => one === 2 * other),
];

function walk(free, length) {
  const cells = [free[below(free.length)]];
  while (cells.length < length) {
    const next = free.filter((cell) => beside(cell, cells.at(-1)) && !cells.includes(cell));
    if (next.length === 0) return null;
    cells.push(next[below(next.length)]);
  }
  return cells;
}

function lay(kind, solution, puzzle) {
  const [shortest, longest] = kind.lengths;
  const items = [];
  let free = allCells;
  for (let tries = 0; tries < 400 && items.length < kind.most && free.length > 0; ++tries) {
    const cells = walk(free, shortest + below(longest - shortest + 1));
    const digits = cells?.map((cell) => solution[cell]);
    if (!cells || !kind.fits(digits)) continue;
    free = free.filter((cell) => !cells.includes(cell));
    items.push(kind.item(names(cells), digits));
    puzzle.iss += `.${[kind.iss(digits), ...names(cells)].join('~')}`;
  }
  puzzle.fpuzzles[kind.key] = items;
}

for (let made = 0; made < count; ++made) {
  const solution = fill([]);
  const grid = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => ({})));
  const puzzle = { fpuzzles: { size: 9, grid }, iss: '' };
  for (const cell of shuffled(allCells).slice(0, mostGivens - below(mostGivens / 2))) {
    grid[rowOf(cell)][cell % 9] = { value: solution[cell], given: true };
    puzzle.iss += `.~${names([cell])}_${solution[cell]}`;
  }
  for (const kind of shuffled(kinds).slice(0, 1 + below(3))) lay(kind, solution, puzzle);
  console.log(JSON.stringify(puzzle));
}
