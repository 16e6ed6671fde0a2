// The first screen: for each cause, what fails, where to look, why, and what to change.

function overview() {
  const causes = state.cause ? [chosenCause()] : data.causes;
  const explained = new Set(allCauses.tests);
  const others = [...failures.keys()].filter((test) => !explained.has(test));
  return [
    pagedList('div.stack', causes, 10, (cause) => causeSection(cause, causes.length === 1 ? 5 : 2)),
    others.length > 0 && h('section.panel.padded.stack',
      h('h3', `${count(others.length, 'failing test')} that this run does not explain`),
      pagedList('div.stack', others, 5, failingTest)),
    data.notes.length > 0 && h('section.panel.padded.stack.notes',
      h('h3', 'Limits of this run'), data.notes.map((note) => h('p', prose(note)))),
  ];
}

function causeSection(cause, most) {
  const rows = ranked(cause);
  const shown = rows.slice(0, most);
  const ordinal = data.causes.indexOf(cause) + 1;
  const several = data.causes.length > 1;
  const rest = address({ view: 'ranking', cause: several ? String(ordinal) : '' });
  return h('section.cause.split',
    h('div.stack',
      h('div.panel.padded.stack',
        h('h3', several && `Cause ${ordinal} · `, count(cause.tests.length, 'failing test')),
        pagedList('div.stack', cause.tests, several ? 3 : 5, failingTest)),
      state.technique === 'combined' && confidence(cause.confidence),
      shown.some((row) => patchesOf(row.item, cause).length) && h('p.muted.caveat', data.patchCaveat)),
    h('div.stack',
      shown.map((row, i) => suspectCard(row, cause, i === 0)),
      rows.length > most && h('a', { href: rest }, `All ${number(rows.length)} suspects →`)));
}

function confidence({ level, sentence }) {
  const colon = sentence.indexOf(':') + 1;
  return h('p.panel.confidence.' + level, h('b', sentence.slice(0, colon)), sentence.slice(colon));
}

function failingTest(test) {
  const { symptom, failure } = failures.get(test);
  const [owner, ...name] = testName(test).split('#');
  const summary = [
    h('span.name', wrappable(name.join('#') || owner)),
    name.length > 0 && h('small.muted', owner),
    h('span.symptom', shorten(symptom, 300)),
  ];
  return disclosure('details.failure', summary, () =>
    h('pre', data.testIds[test], '\n\n', failure ? [failure.type, ': ', failure.message, failure.stack.map(frame)] : symptom));
}

function frame({ className, method, line, site }) {
  const text = `${withoutPackage(className)}.${method}${line > 0 ? ':' + line : ''}`;
  return ['\n  at ', site == null ? text : h('a', { href: sourceAddress(data.sites[site]) }, text)];
}

function suspectHeader(row) {
  return h('header.row',
    h('span.place' + (row.place === 1 ? '.first' : ''), placeOf(row)),
    h('a.where', { href: sourceAddress(row.site), title: row.site.file, 'data-stop': '' }, row.name),
    h('span.muted', state.level === 'line' ? methodName(row.site) : siteName(row.site)),
    tags(row), h('span.push', scoreBar(row)));
}

function suspectCard(row, cause, leading) {
  const [fix] = patchesOf(row.item, cause);
  return h('article.panel.suspect',
    suspectHeader(row),
    excerpt(row.site, leading ? 2 : 0, fix?.patch),
    reasonList(row.item.reasons.slice(0, leading ? 3 : 1)),
    fix && patchBar(fix));
}
