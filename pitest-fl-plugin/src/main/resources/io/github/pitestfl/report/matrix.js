// The kill matrix: mutants down, in the order of the ranking; tests across, first the failing
// ones and then those that were run most.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], PageUp: [-20, 0], PageDown: [20, 0] };

function matrixView() {
  const cause = chosenCause();
  const rows = ranked(cause, 'line').flatMap(({ item, site }) =>
    mutantsAt(item.site).map(({ mutant }) => mutant).filter((mutant) => matches(site, mutant.description)));
  if (!rows.length) return empty(state.q ? `No mutant matches “${state.q}”.` : 'This run has no mutants.');
  const reached = new Uint8Array(data.testIds.length);
  new Set(rows.map((mutant) => mutant.reach)).forEach((reach) =>
    eachRun(matrix().reach[reach], (start, end) => reached.fill(1, start, end)));
  const passing = [...reached.keys()].filter((test) => reached[test] && !failures.has(test));
  const runs = new Int32Array(data.testIds.length);
  rows.forEach((mutant) => eachOutcome(mutant, (test) => runs[test]++));
  passing.sort((a, b) => runs[b] - runs[a]);
  const table = { rows, columns: [...cause.tests, ...passing] };
  const whole = state.zoom === 'whole';
  const readout = h('div.readout', { 'aria-live': 'polite' },
    h('span.muted', whole ? 'Failing tests are in the band on the left. Each block shows the most telling of its cells; click one to go there.' : 'Point at a cell, or move with the arrow keys. Enter or a click opens its line.'));
  return [
    h('div.row.legend',
      KINDS.map((_, kind) => legendEntry(kind, whole)).reverse(),
      h('span.muted.push', `${count(rows.length, 'mutant')} × ${count(table.columns.length, 'test')}`),
      h('button', { onclick: () => go({ zoom: whole ? 'cells' : 'whole' }) }, whole ? 'Show cells' : 'Show it whole')),
    h('div.panel', whole ? wholeGrid(table, cause.tests.length) : cellGrid(table, readout), readout),
  ];
}

function legendEntry(kind, whole) {
  const swatch = h('canvas');
  const pen = prepare(swatch, CELL, CELL);
  if (whole && kind === NOT_RUN) {
    pen.fillStyle = hatching(pen);
    pen.fillRect(1, 1, CELL - 2, CELL - 2);
  } else {
    paintCell(pen, kind, 0, 0);
  }
  return h('span', swatch, KINDS[kind].label);
}

let cellToShow = null;

/** The failing tests have a band of their own, since among thousands they would vanish. */
function wholeGrid({ rows, columns }, failing) {
  const canvas = h('canvas', { role: 'img', 'aria-label': 'The whole kill matrix', onclick: zoomIn });
  const grid = h('div.grid', { style: 'overflow: hidden' }, canvas);
  const band = (width) => Math.round(Math.max((width * failing) / columns.length, Math.min(failing * 2 * CELL, width / 4)));
  function zoomIn({ offsetX, offsetY }) {
    const left = band(grid.clientWidth);
    const column = offsetX < left
      ? (offsetX / left) * failing
      : failing + ((offsetX - left) / (grid.clientWidth - left)) * (columns.length - failing);
    cellToShow = { row: Math.floor((offsetY / grid.clientHeight) * rows.length), column: Math.floor(column) };
    go({ zoom: 'cells' });
  }
  whenSized(grid, ({ width, height }) => {
    const pen = prepare(canvas, width, height);
    paintWhole(pen, { rows, columns: columns.slice(0, failing) }, { width: band(width) - 4, height });
    pen.translate(band(width), 0);
    paintWhole(pen, { rows, columns: columns.slice(failing) }, { width: width - band(width), height });
  });
  return grid;
}

function whenSized(grid, action) {
  new ResizeObserver(() => {
    if (grid.isConnected) action({ width: grid.clientWidth, height: grid.clientHeight });
  }).observe(grid);
}

function cellGrid(table, readout) {
  const { rows, columns } = table;
  const origin = { x: Math.min(480, innerWidth * 0.45), y: 130 };
  let cursor = null;
  const first = () => ({ row: Math.round(grid.scrollTop / CELL), column: Math.round(grid.scrollLeft / CELL) });
  const open = () => cursor && (location.hash = sourceAddress(data.sites[rows[cursor.row].site]));
  const clamp = (value, most) => Math.max(0, Math.min(value, most - 1));

  function paint() {
    const size = { width: grid.clientWidth, height: grid.clientHeight };
    const pen = prepare(canvas, size.width, size.height);
    paintCells(pen, table, origin, first(), size);
    if (!cursor || cursor.row < first().row || cursor.column < first().column) return;
    Object.assign(pen, { strokeStyle: pen.colors['--ink'], lineWidth: 2 });
    pen.strokeRect(origin.x + (cursor.column - first().column) * CELL, origin.y + (cursor.row - first().row) * CELL, CELL, CELL);
  }

  function select(row, column) {
    const next = { row: clamp(row, rows.length), column: clamp(column, columns.length) };
    if (next.row === cursor?.row && next.column === cursor.column) return;
    cursor = next;
    readout.replaceChildren(...describeCell(rows[cursor.row], columns[cursor.column]));
    paint();
  }

  function moveTo(row, column) {
    select(row, column);
    const into = (scroll, index, room) => Math.max((index + 2) * CELL - room, Math.min(scroll, index * CELL));
    grid.scrollTop = into(grid.scrollTop, cursor.row, grid.clientHeight - origin.y);
    grid.scrollLeft = into(grid.scrollLeft, cursor.column, grid.clientWidth - origin.x);
  }

  function onkeydown(event) {
    if (event.key === 'Enter') open();
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(cursor ? cursor.row + step[0] : 0, cursor ? cursor.column + step[1] : 0);
  }

  function onmousemove({ offsetX, offsetY }) {
    const steps = (offset) => Math.max(0, Math.floor(offset / CELL));
    select(first().row + steps(offsetY - origin.y), first().column + steps(offsetX - origin.x));
  }

  const canvas = h('canvas', { onmousemove, onclick: open });
  const extent = `width: ${origin.x + (columns.length + 4) * CELL}px; height: ${origin.y + (rows.length + 1) * CELL}px`;
  const grid = h('div.grid',
    { tabindex: 0, role: 'application', 'aria-label': 'Kill matrix', 'data-start': '', onkeydown, onscroll: paint },
    h('div', { style: extent + '; min-width: 100%; min-height: 100%' }, canvas));
  whenSized(grid, () => {
    if (cellToShow) moveTo(cellToShow.row, cellToShow.column);
    cellToShow = null;
    paint();
  });
  return grid;
}

function describeCell(mutant, test) {
  const site = data.sites[mutant.site];
  const cell = changedCells(mutant).find((changed) => changed.test === test);
  const outcome = cell ? CHANGE_WORDS[cell.change] : KINDS[kindsOf(mutant)[test]].label;
  return [
    h('p', h('a', { href: sourceAddress(site) }, siteName(site)), ' ', prose(mutant.description)),
    h('p', testName(test), ': ', h('b', outcome), cell?.how && h('span.muted', ' · ', cell.how)),
  ];
}
