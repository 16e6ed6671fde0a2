// The frame around the views: header, address, theme and keys.

const VIEWS = {
  overview: { label: 'Overview', render: overview, levels: true },
  ranking: { label: 'Ranking', render: rankingView, levels: true, searches: true },
  source: { label: 'Source', render: sourceView, searches: true },
  conditions: { label: 'Conditions', render: conditionsView, searches: true },
  matrix: { label: 'Kill matrix', render: matrixView, searches: true },
  preconditions: { label: 'Preconditions', render: preconditionsView },
};
const CHOICES = {
  view: Object.keys(VIEWS),
  cause: data.causes.map((_, i) => String(i + 1)),
  technique: techniques,
  level: Object.keys(LEVELS),
};
const FILES = ['summary.md', 'ranking.json', 'ranking.sarif', 'ranking.csv', 'matrix.csv', 'evidence.json'];

const main = h('main');
const tabs = h('nav', { 'aria-label': 'Views' });
const search = h('input', { type: 'search', placeholder: 'Search code, files, tests', 'aria-label': 'Search', oninput: onSearch });
const selects = {
  cause: select('cause', [['', 'All'], ...data.causes.map((cause, i) => [i + 1, `${i + 1}: ${testName(cause.tests[0])}`])]),
  technique: select('technique', techniques.map((name) => [name, techniqueName(name)])),
  level: select('level', [['line', 'Line'], ['method', 'Method'], ['class', 'Class']]),
};

function select(name, options) {
  return h('select', { name, onchange: (event) => go({ [name]: event.target.value }) },
    options.map(([value, label]) => h('option', { value }, label)));
}

function go(changes) {
  history.pushState(null, '', address(changes));
  render();
}

/** Changes the address without a step in the history. */
function remember(changes) {
  Object.assign(state, changes);
  history.replaceState(null, '', address({}));
}

function onSearch() {
  const changes = { q: search.value, view: VIEWS[state.view].searches ? state.view : 'ranking' };
  if (changes.view !== state.view) return go(changes);
  remember(changes);
  render();
}

function render() {
  const asked = new URLSearchParams(location.hash.slice(1));
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    const value = asked.get(name) ?? fallback;
    state[name] = CHOICES[name]?.includes(value) === false ? fallback : value;
  }
  const view = VIEWS[state.view];
  for (const [name, element] of Object.entries(selects)) element.value = state[name];
  selects.level.disabled = !view.levels;
  if (search.value !== state.q) search.value = state.q;
  tabs.replaceChildren(...Object.entries(VIEWS).map(([name, { label }]) =>
    h('a', { href: address({ view: name }), 'aria-current': name === state.view && 'page' }, label)));
  main.replaceChildren();
  fill(main, { 'data-view': state.view }, [view.render()]);
  scrollTo(0, 0);
  const start = main.querySelector('[data-start]');
  if (start?.matches('.line')) scrollTo(0, start.getBoundingClientRect().top - 260);
  if (!document.activeElement.matches('input, select')) start?.focus({ preventScroll: true });
}

function switchTheme() {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  root.theme = dark ? 'light' : 'dark';
  // The matrix is painted, so it does not follow the style sheet.
  if (state.view === 'matrix') render();
}

function step(direction) {
  const stops = [...main.querySelectorAll('[data-stop]')];
  const at = stops.indexOf(document.activeElement);
  stops[at < 0 ? 0 : at + direction]?.focus();
}

const KEYS = {
  '/': () => search.select(),
  j: () => step(1),
  k: () => step(-1),
  t: switchTheme,
  ...Object.fromEntries(CHOICES.view.map((view, i) => [i + 1, () => go({ view })])),
};

function onKey(event) {
  if (event.target === search && event.key === 'Enter') step(1);
  if (event.key === 'Escape') event.target.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches('input, select') || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
}

function header() {
  return h('header',
    h('div.bar',
      h('span.brand', 'pitest-fl'), h('h1', data.headline), h('span.muted', data.project),
      h('span.push', search),
      data.pitIndex && h('a', { href: '../index.html' }, 'PIT’s report'),
      h('button', { onclick: switchTheme, title: 'Light or dark', 'aria-label': 'Light or dark' }, '◐')),
    h('div.bar', tabs, h('span.push'),
      data.causes.length > 1 && h('label', 'Cause', selects.cause),
      h('label', 'Technique', selects.technique),
      h('label', 'By', selects.level)));
}

function footer() {
  const { mode, workers, millis } = data.run;
  const steps = Object.entries(millis).map(([name, time]) => `${name} ${(time / 1000).toFixed(1)} s`);
  const key = (name) => h('kbd', name);
  return h('footer',
    allCauses.items.some((item) => !item.complete) && h('p', data.partialCaveat),
    h('p', [count(data.mutantCount, 'mutant'), `${mode} mode`, count(workers, 'worker'), ...steps].join(' · ')),
    h('p', FILES.map((file) => h('a', { href: file }, file))),
    h('p', key('1'), '–', key('6'), ' views · ', key('/'), ' search · ', key('j'), ' ', key('k'), ' next and previous · ',
      key('Enter'), ' open · ', key('t'), ' light or dark'));
}

document.title = visible(`${data.project}: ${data.headline}`);
document.getElementById('plain').replaceWith(header(), main, footer());
addEventListener('hashchange', render);
addEventListener('keydown', onKey);
render();
