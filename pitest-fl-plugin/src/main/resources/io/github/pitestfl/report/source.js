// A file with its heat gutter. A ranked line opens its evidence and its mutants.

const NEAR = 6;
const UNFOLD = 400;

function sourceView() {
  const byFile = Map.groupBy(ranked(chosenCause(), 'line'), (row) => row.site.file);
  const file = byFile.has(state.file) || sources().has(state.file) ? state.file : byFile.keys().next().value;
  if (!file) return empty('The failing tests run no project code.');
  const rows = byFile.get(file) ?? [];
  const listed = [...byFile].filter(([, all]) => all.some((row) => matches(row.site)));
  const pitPage = data.pitPages[file];
  return h('div.split',
    h('nav.panel.files', { 'aria-label': 'Files' },
      !listed.length && h('p.empty', 'No file matches.'),
      pagedList('div', listed, 100, ([name, [best]]) =>
        h('a', { href: sourceAddress(best.site), title: name, 'aria-current': name === file && 'page' },
          fileName(name), meter(best.share)))),
    h('section.panel',
      h('div.row.padded', h('h2.mono', file),
        h('span.muted.push', count(rows.length, 'ranked line')),
        pitPage && h('a', { href: '../' + pitPage.split('/').map(encodeURIComponent).join('/') }, 'In PIT’s report')),
      !sources().has(file) && h('p.padded.muted', 'This file was not found, so its lines are shown without their code.'),
      listing(file, rows)));
}

function listing(file, rows) {
  const lines = sources().get(file) ?? [];
  const byLine = Map.groupBy(rows, (row) => row.site.line);
  const opened = state.file === file && state.line ? Number(state.line) : rows[0]?.site.line;
  const render = (at) => sourceLine(file, at, lines[at - 1], byLine.get(at), at === opened);
  const near = new Set(byLine.keys());
  for (const line of byLine.keys()) {
    for (let at = Math.max(1, line - NEAR); at <= Math.min(lines.length, line + NEAR); at++) near.add(at);
  }
  const parts = [];
  let next = 1;
  for (const at of [...near].sort((a, b) => a - b)) {
    parts.push(fold(next, Math.min(at, lines.length + 1), render), render(at));
    next = at + 1;
  }
  return h('div.code.listing', parts, fold(next, lines.length + 1, render));
}

/** The lines from `start` up to `end`, none of them ranked, behind a button if they are many. */
function fold(start, end, render) {
  const show = (until) => Array.from({ length: Math.max(0, until - start) }, (_, i) => render(start + i));
  if (end - start <= NEAR) return show(end);
  function unfold(event) {
    const until = Math.min(end, start + UNFOLD);
    event.target.replaceWith(...[show(until), fold(until, end, render)].flat(Infinity));
  }
  return h('button.fold', { onclick: unfold }, `Show ${count(end - start, 'line')} that no failing test ran`);
}

function sourceLine(file, at, text, rows, open) {
  const content = [
    h('span.gutter', rows && formatScore(rows[0].score)),
    h('span.number', at > 0 && at),
    h('span.text', highlight(file, text ?? rows?.[0].site.key ?? '')),
  ];
  if (!rows) return h('div.line', content);
  let details = open ? rows.map(lineDetail) : null;
  function toggle() {
    if (details) details.forEach((detail) => detail.remove());
    details = details ? null : rows.map(lineDetail);
    line.after(...details ?? []);
    line.setAttribute('aria-expanded', Boolean(details));
    if (details) remember({ file, line: String(at) });
  }
  const line = h('div.line.ranked', {
    ...pressable(toggle), style: `--share: ${rows[0].share}`,
    'aria-expanded': String(open), 'data-stop': '', 'data-start': open && '',
  }, content);
  return [line, details ?? []];
}

function lineDetail(row) {
  const { item, site } = row;
  const mutants = mutantsAt(item.site);
  const scores = Object.entries(item.scores).map(([name, score]) => `${techniqueName(name)} ${formatScore(score, name)}`);
  return h('div.detail.panel',
    h('div.padded.stack',
      h('div.row', h('span.place' + (row.place === 1 ? '.first' : ''), placeOf(row)), h('b', methodName(site)),
        h('span.muted', `${site.key == null ? 'run' : 'read'} by ${number(site.failing.length)} failing and ${count(site.passing, 'passing test')}`),
        tags(row), !item.complete && h('span.tag.unrun', 'partly run')),
      reasonList(item.reasons),
      h('p.muted', h('small', scores.join(' · '))),
      h('h3', mutants.length ? count(mutants.length, 'mutant') : 'No mutant was made here'),
      mutants.length > 0 && pagedList('div', mutants, 8, mutantEntry)),
    patchesOf(item, chosenCause()).map((fix) => [diffExcerpt(fix.patch, 0), patchBar(fix)]));
}

function mutantEntry({ mutant, fixed, broke, changed, same, unrun }) {
  const tag = (kind, n, words) => n > 0 && h('span.tag.' + kind, words.replace('#', number(n)));
  const summary = [
    prose(mutant.description), ' ',
    tag('fixed', fixed.length, mutant.confirmed ? '✓ fixes #, confirmed' : '✓ fixes #'),
    tag('broke', broke.length, '× breaks #'),
    tag('changed', changed.length, '~ changes #'),
    tag('', same, '# unchanged'),
    tag('unrun', unrun, '# not run'),
  ];
  return disclosure('details.mutant', summary, () => {
    const cells = [...fixed, ...changed, ...broke];
    return h('div', !cells.length && h('p.muted', same ? 'No test that was run ends differently.' : 'No test was run on it.'),
      pagedList('div', cells, 20, ({ test, change, how }) =>
        h('p', h('b', testName(test)), ' ', CHANGE_WORDS[change], how && h('span.muted', ': ', how))));
  });
}
