// Every suspect, as a table.

function rankingView() {
  const cause = chosenCause();
  const tests = new Set(cause.tests);
  const found = ({ site, item }) => matches(site, item.reasons, site.failing.map(testName));
  const rows = ranked(cause).filter((row) => !state.q || row.members.some(found));
  if (!rows.length) return empty(state.q ? `No suspect matches “${state.q}”.` : 'There is nothing to rank.');

  const render = (row) => h('tr',
    h('td.numeric', placeOf(row)),
    h('td.where', h('a', { href: sourceAddress(row.site), title: row.site.file, 'data-stop': '' }, row.name)),
    h('td.wide', h('div.row',
      h('code', highlight(row.site.file, shorten(codeOf(row.site)?.trim() ?? row.site.key ?? '', 160))),
      patchesOf(row.item, cause).length > 0 && h('span.tag.fixed', '✓ patch'), tags(row))),
    h('td.numeric', number(row.site.failing.filter((test) => tests.has(test)).length)),
    h('td.numeric', number(row.site.passing)),
    h('td', scoreBar(row)));
  const [body, more] = pagedList('tbody', rows, 100, render);
  const head = h('tr',
    h('th.numeric', '#'), h('th', 'Suspect'), h('th', state.level === 'line' ? 'Code' : 'Its most suspicious line'),
    h('th.numeric', { title: 'Failing tests that run the line' }, 'Failing'),
    h('th.numeric', { title: 'Passing tests that run the line' }, 'Passing'),
    h('th.numeric', techniqueName(state.technique)));
  return h('div.panel.scrolls', h('table', h('thead', head), body), more);
}
