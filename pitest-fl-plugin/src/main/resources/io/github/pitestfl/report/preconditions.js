// A failing test's weakest precondition as a graph, with the root on the left.

const NODE = { height: 40, gap: 14, column: 104, connective: 72, character: 7.3, longest: 70 };
const OPEN_AT_FIRST = 60;

function preconditionsView() {
  const tests = new Set(chosenCause().tests);
  const all = data.preconditions.filter(({ test }) => tests.has(test));
  if (!all.length) return empty('This run has no weakest-precondition analysis for these tests.');
  const chosen = all.find(({ test }) => String(test) === state.test) ?? all.find((one) => !one.abstained) ?? all[0];
  const entry = (one) =>
    h('a', { href: address({ test: String(one.test) }), 'aria-current': one === chosen && 'page' },
      testName(one.test), one.abstained && h('span.tag.push', 'no answer'));
  return h('div.split',
    h('nav.panel.files', { 'aria-label': 'Failing tests' }, pagedList('div', all, 100, entry)),
    chosen.abstained ? empty('No answer for this test: ', prose(chosen.abstained)) : analysis(chosen));
}

function analysis({ explanation, suspects, nodes }) {
  const link = (index) => h('a', { href: sourceAddress(data.sites[index]), 'data-stop': '' }, siteName(data.sites[index]));
  return h('section.panel',
    h('div.padded.stack',
      h('p', prose(explanation)),
      suspects.length > 0 && h('div.row', h('h3', 'Suspects'), suspects.map(link)),
      h('p.muted', 'The root must be true for the test to pass. A node marked ⚠ conflicts: it has one value for the '
        + 'failing input and needs the other. Dashed nodes only model an if.')),
    nodes.length > 0 && graph(nodes));
}

const flips = (node) => node.observed !== node.needed;
const conflicts = (node) => !node.structural && flips(node);

/** All of a small formula; of a large one, the way to its conflicts. */
function openAtFirst(nodes) {
  const open = new Set([nodes.length - 1]);
  for (const index of open) {
    for (const child of nodes[index].children) {
      if (open.size < OPEN_AT_FIRST && (nodes.length <= OPEN_AT_FIRST || flips(nodes[child]))) open.add(child);
    }
  }
  return open;
}

/** Leaves take a row each in the last column. Parents sit between rows, clear of the edges to leaves. */
function layOut(nodes, open) {
  const childrenOf = (index) => (open.has(index) ? nodes[index].children : []);
  const boxes = new Map();
  let rows = 0;
  (function visit(index) {
    if (boxes.has(index)) return;
    const children = childrenOf(index);
    children.forEach(visit);
    const middle = children.reduce((sum, child) => sum + boxes.get(child).row, 0) / children.length;
    const row = children.length ? Math.floor(middle) + 0.5 : rows++;
    boxes.set(index, { index, children, row, depth: 0 });
  })(nodes.length - 1);
  const parentsFirst = [...boxes.values()].sort((a, b) => b.index - a.index);
  for (const box of parentsFirst) {
    for (const child of box.children.map((index) => boxes.get(index))) child.depth = Math.max(child.depth, box.depth + 1);
  }
  const deepest = Math.max(...parentsFirst.map((box) => box.depth));
  for (const column of Map.groupBy(parentsFirst, (box) => (box.children.length ? box.depth : deepest)).values()) {
    column.sort((a, b) => a.row - b.row).forEach((box, i) => {
      box.row = Math.max(box.row, i ? column[i - 1].row + 1 : 0);
      box.x = 16 + (box.children.length ? box.depth : deepest) * NODE.column;
      box.y = 16 + box.row * (NODE.height + NODE.gap);
      Object.assign(box, wording(nodes[box.index], box.children.length > 0));
    });
  }
  return boxes;
}

function wording(node, isOpen) {
  const mark = conflicts(node) ? '⚠ ' : '';
  if (isOpen) {
    const short = (value) => (value ? 'T' : 'F');
    const labels = short(node.observed) + (flips(node) ? ' → ' + short(node.needed) : '');
    return { text: mark + shorten(node.text, 6), labels, width: NODE.connective };
  }
  const text = mark + shorten(node.text, NODE.longest) + (node.children.length ? ' … (open)' : '');
  const places = node.sites.slice(0, 3).map((site) => siteName(data.sites[site]));
  const labels = [`is ${node.observed}` + (flips(node) ? `, needs ${node.needed}` : ''), ...places].join(' · ');
  return { text, labels, width: 20 + Math.max(text.length * NODE.character, labels.length * 6.2) };
}

function graph(nodes) {
  const open = openAtFirst(nodes);
  const holder = h('div.graph');

  function drawNode({ index, x, y, width, text, labels }) {
    const node = nodes[index];
    function toggle() {
      if (!open.delete(index)) open.add(index);
      draw();
      holder.querySelector(`[data-node="${index}"]`).focus();
    }
    const kind = ['node', node.structural && 'structural', conflicts(node) && 'conflict'].filter(Boolean).join(' ');
    const group = svg('g', { class: kind, transform: `translate(${x} ${y})`, 'data-node': index, ...(node.children.length && pressable(toggle)) },
      svg('title', {}, node.text),
      svg('rect', { width, height: NODE.height, rx: 7 }),
      svg('text', { x: 10, y: 17 }, text),
      svg('text', { x: 10, y: 32, class: 'labels' }, labels));
    const leadsToSource = !node.children.length && node.sites.length > 0;
    return leadsToSource ? svg('a', { href: sourceAddress(data.sites[node.sites[0]]) }, group) : group;
  }

  function drawEdge(from, to) {
    const [x1, y1, x2, y2] = [from.x + from.width, from.y + NODE.height / 2, to.x, to.y + NODE.height / 2];
    const bend = x1 + (NODE.column - NODE.connective);
    const changes = flips(nodes[from.index]) && flips(nodes[to.index]);
    return svg('path', { class: changes && 'changes', d: `M${x1} ${y1}C${bend} ${y1} ${x1} ${y2} ${bend} ${y2}H${x2}` });
  }

  function draw() {
    const boxes = layOut(nodes, open);
    const all = [...boxes.values()];
    const width = 16 + Math.max(...all.map((box) => box.x + box.width));
    const height = 16 + NODE.height + Math.max(...all.map((box) => box.y));
    holder.replaceChildren(svg('svg', { width, height, 'aria-label': 'Weakest precondition' },
      all.map((box) => box.children.map((child) => drawEdge(box, boxes.get(child)))), all.map(drawNode)));
  }

  draw();
  return holder;
}
