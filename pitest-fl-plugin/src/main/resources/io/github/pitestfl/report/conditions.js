// Conditions whose negation makes a failing test pass, with the passing tests on the same path.

function conditionsView() {
  const rows = ranked(chosenCause(), 'line')
    .filter(({ item, site }) => item.negationFixes.length && matches(site, item.negationFixes.map(testName)));
  if (!rows.length) {
    return empty(state.q ? `No flagged condition matches “${state.q}”.` : 'No condition was found whose negation makes a failing test pass.');
  }
  return [
    h('p.muted', 'Negating one of these conditions, as a whole, makes a failing test pass. A twin is a passing test '
      + 'that takes exactly the same path: coverage cannot tell the two apart, so compare their inputs.'),
    pagedList('div.stack', rows, 20, conditionCard),
  ];
}

function conditionCard(row) {
  const twins = Map.groupBy(unpack(row.item.twins), (test) => data.paths[test]);
  const pair = (test) => h('div.twins',
    failingTest(test),
    h('div', twins.has(data.paths[test])
      ? pagedList('div', twins.get(data.paths[test]), 5, (twin) => h('p', h('span.muted', '✓ '), testName(twin)))
      : h('span.muted', 'None')));
  return h('article.panel.suspect',
    suspectHeader(row),
    excerpt(row.site, 1),
    h('div.padded.stack',
      h('div.twins', h('h3', 'Passes when it is negated'), h('h3', 'Passing twins on the same path')),
      pagedList('div.stack', row.item.negationFixes, 5, pair)));
}
