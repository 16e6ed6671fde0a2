// A failing test's weakest precondition as a graph, with the root on the left.

const NODE = { row: 50, column: 60, leaf: 40, pill: { width: 44, height: 22 }, character: 7.3, longest: 70 };
const SMALL_FORMULA = 16;
const OPEN_AT_FIRST = 80;

function preconditionsView() {
  const tests = new Set(chosenCause().tests);
  const all = data.preconditions.filter(({ test }) => tests.has(test));
  if (!all.length) return empty('This run has no weakest-precondition analysis for these tests.');
  const chosen = all.find(({ test }) => String(test) === state.test) ?? all.find((one) => !one.abstained) ?? all[0];
  const option = (one) =>
    h('option', { value: one.test, selected: one === chosen && '' }, testName(one.test), one.abstained && ' (no answer)');
  return [
    h('label.row', 'Failing test', h('select', { name: 'test', onchange: (event) => go({ test: event.target.value }) }, all.map(option))),
    chosen.abstained ? empty('No answer for this test: ', prose(chosen.abstained)) : analysis(chosen),
  ];
}

function analysis({ explanation, suspects, nodes }) {
  const link = (index) => h('a', { href: sourceAddress(data.sites[index]), 'data-stop': '' }, siteName(data.sites[index]));
  return h('section.panel',
    h('div.padded.stack',
      h('p', prose(explanation)),
      suspects.length > 0 && h('div.row', h('h3', 'Suspects'), suspects.map(link)),
      h('p.muted', 'The test passes if the root, on the left, is true. Thick edges lead to the conflicts, marked ⚠: '
        + 'they have one value for the failing input and need the other. Dashed nodes only model an if; + marks a folded one.')),
    nodes.length > 0 && graph(nodes));
}

const flips = (node) => node.observed !== node.needed;
const conflicts = (node) => !node.structural && flips(node);

/** All of a small formula; of a large one, the way to its conflicts. */
function openAtFirst(nodes) {
  const open = new Set([nodes.length - 1]);
  for (const index of open) {
    for (const child of nodes[index].children) {
      if (open.size < OPEN_AT_FIRST && (nodes.length <= SMALL_FORMULA || flips(nodes[child]))) open.add(child);
    }
  }
  return open;
}

/** Leaves take a row each in the last column. Connectives sit between rows, clear of the edges to leaves. */
function layOut(nodes, open) {
  const boxes = new Map();
  let rows = 0;
  (function visit(index) {
    if (boxes.has(index)) return;
    const isLeaf = !nodes[index].children.length;
    const children = open.has(index) ? nodes[index].children : [];
    children.forEach(visit);
    const middle = children.length ? children.reduce((sum, child) => sum + boxes.get(child).row, 0) / children.length : rows;
    const look = isLeaf ? leafLook(nodes[index]) : connectiveLook(nodes[index], open.has(index));
    boxes.set(index, { index, isLeaf, children, row: isLeaf ? rows++ : Math.floor(middle) + 0.5, depth: 0, ...look });
  })(nodes.length - 1);
  const parentsFirst = [...boxes.values()].sort((a, b) => b.index - a.index);
  for (const box of parentsFirst) {
    for (const child of box.children.map((index) => boxes.get(index))) child.depth = Math.max(child.depth, box.depth + 1);
  }
  const last = Math.max(...parentsFirst.map((box) => box.depth + (box.isLeaf ? 0 : 1)));
  for (const [depth, column] of Map.groupBy(parentsFirst, (box) => (box.isLeaf ? last : box.depth))) {
    column.sort((a, b) => a.row - b.row).forEach((box, i) => {
      box.row = Math.max(box.row, i ? column[i - 1].row + 1 : 0);
      box.x = 16 + depth * NODE.column;
      box.y = 36 + box.row * NODE.row;
    });
  }
  return boxes;
}

const values = (node) => `is ${node.observed}` + (flips(node) ? `, needs ${node.needed}` : '');

const connectiveLook = (node, isOpen) =>
  ({ text: (conflicts(node) ? '⚠' : '') + node.text + (isOpen ? '' : '+'), ...NODE.pill });

function leafLook(node) {
  const text = (conflicts(node) ? '⚠ ' : '') + shorten(node.text, NODE.longest);
  const labels = [values(node), ...node.sites.slice(-2).map((site) => siteName(data.sites[site]))].join(' · ');
  return { text, labels, height: NODE.leaf, width: 20 + Math.max(text.length * NODE.character, labels.length * 6.6) };
}

function graph(nodes) {
  const open = openAtFirst(nodes);
  const holder = h('div.graph');
  const leadsToConflict = (edge) => edge.every((box) => flips(nodes[box.index]));

  function drawNode({ index, isLeaf, x, y, width, height, text, labels }) {
    const node = nodes[index];
    function toggle() {
      if (!open.delete(index)) open.add(index);
      draw();
      holder.querySelector(`[data-node="${index}"]`).focus();
    }
    const kind = ['node', node.structural && 'structural', conflicts(node) && 'conflict'].filter(Boolean).join(' ');
    const group = svg('g', { class: kind, transform: `translate(${x} ${y})`, 'data-node': index, ...(!isLeaf && pressable(toggle)) },
      svg('title', {}, node.text, ' ', values(node)),
      svg('rect', { y: -height / 2, width, height, rx: 7 }),
      isLeaf
        ? [svg('text', { x: 10, y: -3 }, text), svg('text', { x: 10, y: 12, class: 'labels' }, labels)]
        : svg('text', { x: width / 2, y: 4, 'text-anchor': 'middle' }, text));
    return isLeaf && node.sites.length ? svg('a', { href: sourceAddress(data.sites[node.sites.at(-1)]) }, group) : group;
  }

  function drawEdge([from, to]) {
    const [start, bend] = [from.x + from.width, from.x + NODE.column];
    const d = `M${start} ${from.y}C${bend} ${from.y} ${start} ${to.y} ${bend} ${to.y}H${to.x}`;
    return svg('path', { class: leadsToConflict([from, to]) && 'changes', d });
  }

  function draw() {
    const boxes = layOut(nodes, open);
    const all = [...boxes.values()];
    const width = 16 + Math.max(...all.map((box) => box.x + box.width));
    const height = 36 + Math.max(...all.map((box) => box.y));
    const edges = all.flatMap((box) => box.children.map((child) => [box, boxes.get(child)]))
      .sort((a, b) => leadsToConflict(a) - leadsToConflict(b));
    holder.replaceChildren(svg('svg', { width, height, 'aria-label': 'Weakest precondition' }, edges.map(drawEdge), all.map(drawNode)));
  }

  draw();
  requestAnimationFrame(() => holder.querySelector('a .conflict')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  return holder;
}
