// The run's data (see PageData and PageMatrix), and what the address says to show of it.

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
const data = embedded('data');
const sources = once(() => new Map(Object.entries(embedded('sources'))));
const matrix = once(() => embedded('matrix'));
const mutantsBySite = once(() => Map.groupBy(matrix().rows, (row) => row.site));
const failures = new Map(data.failing.map((failing) => [failing.test, failing]));

const TECHNIQUE_NAMES = { muse: 'MUSE', dstar: 'DStar' };
const DEFAULTS = {
  view: 'overview', cause: '', technique: 'combined', level: 'line',
  q: '', file: '', line: '', zoom: 'cells', test: '',
};
const state = { ...DEFAULTS };

/** The address of the present view with some settings changed. */
function address(changes) {
  const settings = Object.entries({ ...state, ...changes });
  return '#' + new URLSearchParams(settings.filter(([name, value]) => value !== DEFAULTS[name]));
}

const sourceAddress = (site) =>
  address({ view: 'source', file: site.file, line: String(site.line), q: '' });

const allCauses = data.causes.length === 1
  ? data.causes[0]
  : { tests: data.causes.flatMap((cause) => cause.tests), items: data.items };
const chosenCause = () => data.causes[state.cause - 1] ?? allCauses;
const techniques = ['combined', ...Object.keys(allCauses.items[0]?.scores ?? {})];
const techniqueName = (name) => TECHNIQUE_NAMES[name] ?? name[0].toUpperCase() + name.slice(1);

const fileName = (file) => file.slice(file.lastIndexOf('/') + 1);
const withoutPackage = (name) => name.slice(name.split('#')[0].lastIndexOf('.') + 1);
const testName = (test) => withoutPackage(data.testIds[test]);
const siteName = (site) => fileName(site.file) + (site.line > 0 ? ':' + site.line : '');
const codeOf = (site) => sources().get(site.file)?.[site.line - 1];
const methodName = (site) => site.key ?? `${withoutPackage(site.className)}.${site.method.split('(')[0]}`;

const patchesOf = (item, cause) =>
  data.patches.filter((fix) => fix.site === item.site && fix.patch.fixes.some((test) => cause.tests.includes(test)));

/** Calls back with the start and end of each run in a packed set of tests. */
function eachRun(runs, action) {
  for (let i = 0, end = 0; i < runs.length; i += 2) {
    const start = end + runs[i];
    end = start + runs[i + 1];
    action(start, end);
  }
}

function unpack(runs) {
  const tests = [];
  eachRun(runs, (start, end) => {
    for (let test = start; test < end; test++) tests.push(test);
  });
  return tests;
}

const sizeOf = (runs) => runs.reduce((sum, n, i) => sum + (i % 2) * n, 0);

function changedCells(mutant) {
  const { changes, messages } = matrix();
  const cells = [];
  for (let i = 0; i < mutant.changed.length; i += 3) {
    const [test, change, how] = mutant.changed.slice(i, i + 3);
    cells.push({ test, change: changes[change], how: messages[how] });
  }
  return cells;
}

function tally(mutant) {
  const cells = changedCells(mutant);
  const kinds = Object.groupBy(cells, ({ change }) => ({ FIXED: 'fixed', BROKE: 'broke' })[change] ?? 'changed');
  const same = sizeOf(mutant.unchanged);
  const unrun = sizeOf(matrix().reach[mutant.reach]) - same - cells.length;
  return { mutant, fixed: [], broke: [], changed: [], ...kinds, same, unrun };
}

const byPromise = (a, b) =>
  b.fixed.length - a.fixed.length || b.changed.length - a.changed.length || a.broke.length - b.broke.length;

/** A site's mutants with their cells counted, nearest to a repair first. */
const mutantsAt = (site) => (mutantsBySite().get(site) ?? []).map(tally).sort(byPromise);

const CHANGE_WORDS = {
  FIXED: 'now passes',
  BROKE: 'now fails',
  LATER: 'fails later',
  CLOSER: 'fails with a closer value',
  DIFFERENT: 'fails differently',
  EARLIER: 'fails earlier',
  ABORTED: 'is aborted',
};

const LEVELS = {
  line: { id: (site, item) => item.site, name: siteName },
  method: { id: (site) => site.className ? site.className + site.method : site.file + site.key, name: methodName },
  class: { id: (site) => site.className ?? site.file, name: (site) => site.className ? withoutPackage(site.className) : fileName(site.file) },
};

/**
 * A cause's ranking by the chosen technique. A method or class stands where its best line does.
 * `share` is the score scaled to the best one, for bars and heat.
 */
function ranked(cause, level = state.level) {
  const combined = state.technique === 'combined';
  const entries = cause.items.map((item) => ({
    item,
    site: data.sites[item.site],
    score: combined ? item.score : item.scores[state.technique] ?? 0,
  }));
  if (!combined) entries.sort((a, b) => b.score - a.score);
  const { id, name } = LEVELS[level];
  const rows = [...Map.groupBy(entries, (entry) => id(entry.site, entry.item)).values()]
    .map((members) => ({ ...members[0], members, name: name(members[0].site) }));
  const best = rows[0]?.score;
  const same = (a, b) => b && (combined ? a.item.rank === b.item.rank : a.score === b.score);
  rows.forEach((row, i) => {
    row.place = same(row, rows[i - 1]) ? rows[i - 1].place : i + 1;
    row.tied = Boolean(same(row, rows[i - 1]) || same(row, rows[i + 1]));
    row.share = row.score > 0 ? Math.min(1, row.score / (best > 0 ? best : row.score)) : 0;
  });
  return rows;
}

function formatScore(score, technique = state.technique) {
  if (technique !== 'combined') return score.toFixed(Math.abs(score) < 100 ? 3 : 0);
  return score < 0.005 ? '<1%' : score >= 0.995 ? '>99%' : Math.round(score * 100) + '%';
}

/** Whether each word of the search is in the site's names, its code, or the other texts. */
function matches(site, ...texts) {
  if (!state.q) return true;
  const all = [`${site.file}:${site.line}`, methodName(site), codeOf(site), ...texts.flat()];
  const haystack = all.join('\n').toLowerCase();
  return state.q.toLowerCase().split(/\s+/).every((word) => haystack.includes(word));
}
