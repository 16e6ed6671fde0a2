// The first screen: for each cause, what fails, where to look, why, and what to change.

function overview() {
  const causes = state.cause ? [chosenCause()] : data.causes;
  const explained = new Set(allCauses.tests);
  const others = [...failures.keys()].filter((test) => !explained.has(test));
  return [
    pagedList('div.stack', causes, 10, (cause) => causeSection(cause, causes.length === 1)),
    data.patches.length > 0 && h('p.muted.caveat', data.patchCaveat),
    others.length > 0 && h('section.panel.padded.stack',
      h('h3', `${count(others.length, 'failing test')} that this run does not explain`),
      pagedList('div.stack', others, 5, failingTest)),
    data.notes.length > 0 && h('section.panel.padded.stack.notes',
      h('h3', 'Limits of this run'), data.notes.map((note) => h('p', prose(note)))),
  ];
}

/** Among several causes each is kept short, so that the next one is in sight too. */
function causeSection(cause, alone) {
  const rows = ranked(cause);
  const combined = state.technique === 'combined';
  const shown = rows.slice(0, alone ? 5 : Math.min(2, combined ? cause.shortlisted : 2));
  const ordinal = data.causes.length > 1 ? String(data.causes.indexOf(cause) + 1) : '';
  const all = h('a', { href: address({ view: 'ranking', cause: ordinal }) }, `All ${count(rows.length, 'suspect')} →`);
  const lead = alone ? { context: 2, reasons: 3 } : { context: 1, reasons: 1 };
  return h('section.cause.split',
    h('div.panel',
      h('div.padded.stack',
        h('div.row', h('h3', ordinal ? `Cause ${ordinal}` : count(cause.tests.length, 'failing test')),
          rows.length > shown.length && h('small.push', all)),
        pagedList('div.stack', cause.tests, alone ? 5 : 2, failingTest)),
      combined && confidence(cause.confidence)),
    h('div.stack', shown.map((row, i) => suspectCard(row, cause, i === 0 ? lead : { context: 0, reasons: 1 }))));
}

function confidence({ level, sentence }) {
  const colon = sentence.indexOf(':') + 1;
  return h('p.confidence.' + level, h('b', sentence.slice(0, colon)), sentence.slice(colon));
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

function suspectCard(row, cause, { context, reasons }) {
  const [fix] = patchesOf(row.item, cause);
  return h('article.panel.suspect',
    suspectHeader(row),
    fix ? diffExcerpt(fix.patch, context) : excerpt(row.site, context),
    reasonList(row.item.reasons.slice(0, reasons)),
    fix && patchBar(fix));
}
