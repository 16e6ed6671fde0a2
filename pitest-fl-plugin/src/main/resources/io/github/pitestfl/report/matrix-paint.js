// Drawing the kill matrix. Only what is on screen is drawn, so its size does not matter.

// From the least telling to the most.
const KINDS = [
  { label: 'does not reach it' },
  { label: 'not run', color: '--muted', hollow: true },
  { label: 'still passes', color: '--passed' },
  { label: 'fails as before', color: '--same', sign: '=' },
  { label: 'broken', color: '--broke', sign: '×' },
  { label: 'changed', color: '--changed', sign: '~', ink: '#1a212b' },
  { label: 'fixed', color: '--fixed', sign: '✓' },
];
const [UNREACHED, NOT_RUN, PASSES, FAILS, BROKEN, CHANGED, FIXED] = KINDS.keys();
const CELL = 18;

const kindOfChange = (change) => ({ FIXED, BROKE: BROKEN })[change] ?? CHANGED;

/** Calls back with each test that was run on the mutant, and how it ended. */
function eachOutcome(mutant, action) {
  eachRun(mutant.unchanged, (start, end) => {
    for (let test = start; test < end; test++) action(test, data.verdicts[test] === 'P' ? PASSES : FAILS);
  });
  for (let i = 0; i < mutant.changed.length; i += 3) {
    action(mutant.changed[i], kindOfChange(matrix().changes[mutant.changed[i + 1]]));
  }
}

/** The kind of every cell in a mutant's row, by test. */
function kindsOf(mutant) {
  const kinds = new Uint8Array(data.testIds.length);
  eachRun(matrix().reach[mutant.reach], (start, end) => kinds.fill(NOT_RUN, start, end));
  eachOutcome(mutant, (test, kind) => (kinds[test] = kind));
  return kinds;
}

/** A canvas's context, sized for the screen's density, with the theme's colours as `color(name)`. */
function prepare(canvas, width, height) {
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  Object.assign(canvas.style, { width: width + 'px', height: height + 'px' });
  const pen = canvas.getContext('2d');
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textBaseline = 'middle';
  pen.font = '12px ' + getComputedStyle(document.body).fontFamily;
  const probe = document.body.appendChild(h('span'));
  const colors = {};
  for (const name of ['--ink', '--panel', '--rule', '--link', ...KINDS.slice(1).map((kind) => kind.color)]) {
    probe.style.color = `var(${name})`;
    colors[name] = getComputedStyle(probe).color;
  }
  probe.remove();
  return Object.assign(pen, { colors });
}

function paintCell(pen, kind, x, y) {
  const { color, hollow, sign, ink } = KINDS[kind];
  if (!color) {
    pen.fillStyle = pen.colors['--rule'];
    pen.fillRect(x + CELL / 2 - 1, y + CELL / 2 - 1, 2, 2);
  } else if (hollow) {
    pen.strokeStyle = pen.colors[color];
    pen.setLineDash([2, 2]);
    pen.strokeRect(x + 2.5, y + 2.5, CELL - 5, CELL - 5);
    pen.setLineDash([]);
  } else {
    pen.fillStyle = pen.colors[color];
    pen.fillRect(x + 1, y + 1, CELL - 2, CELL - 2);
    pen.fillStyle = ink ?? pen.colors['--panel'];
    pen.textAlign = 'center';
    if (sign) pen.fillText(sign, x + CELL / 2, y + CELL / 2 + 1);
  }
}

function paintLabel(pen, text, x, y, width, color) {
  let shown = visible(shorten(text, 120));
  while (shown.length > 2 && pen.measureText(shown).width > width) shown = shorten(shown, shown.length - 2);
  pen.fillStyle = pen.colors[color];
  pen.textAlign = 'left';
  pen.fillText(shown, x, y);
}

/** The rows and columns from `first` on, with their names, to the right of and below `origin`. */
function paintCells(pen, { rows, columns }, origin, first, size) {
  const tests = columns.slice(first.column, first.column + Math.ceil((size.width - origin.x) / CELL));
  tests.forEach((test, i) => {
    pen.save();
    pen.translate(origin.x + i * CELL + CELL / 2, origin.y - 6);
    pen.rotate(-Math.PI / 3);
    paintLabel(pen, testName(test).replace(/^[^#]*#/, ''), 0, 0, origin.y, failures.has(test) ? '--broke' : '--muted');
    pen.restore();
  });
  rows.slice(first.row, first.row + Math.ceil((size.height - origin.y) / CELL)).forEach((mutant, i) => {
    const y = origin.y + i * CELL;
    const split = origin.x * 0.42;
    if (i === 0 || rows[first.row + i - 1].site !== mutant.site) {
      pen.fillStyle = pen.colors['--rule'];
      pen.fillRect(0, y - 0.5, origin.x + tests.length * CELL, 1);
      paintLabel(pen, siteName(data.sites[mutant.site]), 12, y + CELL / 2, split - 18, '--link');
    }
    paintLabel(pen, mutant.description.replaceAll('`', ''), split, y + CELL / 2, origin.x - split - 8, '--ink');
    const kinds = kindsOf(mutant);
    tests.forEach((test, column) => paintCell(pen, kinds[test], origin.x + column * CELL, y));
  });
}

/** The most telling kind in each block of cells. A block with a cell that was not run never looks passed. */
function summarize({ rows, columns }, across, down) {
  const blockOf = new Int32Array(data.testIds.length).fill(-1);
  columns.forEach((test, i) => (blockOf[test] = Math.floor((i * across) / columns.length)));
  const reached = matrix().reach.map((runs) => once(() => {
    const cells = new Int32Array(across);
    eachRun(runs, (start, end) => {
      for (let test = start; test < end; test++) if (blockOf[test] >= 0) cells[blockOf[test]]++;
    });
    return cells;
  }));
  const lines = Array.from({ length: down }, () => ({ kinds: new Uint8Array(across), unrun: new Int32Array(across) }));
  rows.forEach((mutant, i) => {
    const { kinds, unrun } = lines[Math.floor((i * down) / rows.length)];
    const cells = reached[mutant.reach]();
    for (let block = 0; block < across; block++) unrun[block] += cells[block];
    eachOutcome(mutant, (test, kind) => {
      const block = blockOf[test];
      if (block < 0) return;
      kinds[block] = Math.max(kinds[block], kind);
      unrun[block]--;
    });
  });
  return lines.map(({ kinds, unrun }) => kinds.map((kind, block) => (kind < BROKEN && unrun[block] > 0 ? NOT_RUN : kind)));
}

/** All of a table at once, in blocks of at least three pixels. */
function paintWhole(pen, table, size) {
  const across = Math.min(table.columns.length, Math.floor(size.width / 3));
  const down = Math.min(table.rows.length, Math.floor(size.height / 3));
  const picture = summarize(table, across, down);
  const fills = KINDS.map(({ color, hollow }) => (hollow ? hatching(pen) : pen.colors[color]));
  const edge = (index, blocks, length) => Math.round((index * length) / blocks);
  picture.forEach((line, row) => {
    const [top, bottom] = [row, row + 1].map((index) => edge(index, down, size.height));
    for (let start = 0, end = 1; start < across; start = end++) {
      while (line[end] === line[start]) end++;
      const [left, right] = [start, end].map((index) => edge(index, across, size.width));
      pen.fillStyle = fills[line[start]];
      if (line[start] !== UNREACHED) pen.fillRect(left, top, right - left, bottom - top);
    }
  });
}

function hatching(pen) {
  const tile = new OffscreenCanvas(6, 6).getContext('2d');
  tile.fillStyle = pen.colors['--muted'];
  for (let i = 0; i < 6; i += 1) tile.fillRect(i, 5 - i, 1, 1);
  return pen.createPattern(tile.canvas, 'repeat');
}
