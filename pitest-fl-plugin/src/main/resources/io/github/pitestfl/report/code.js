// The pieces that several views share: code, diffs, scores and tags.

const KEYWORDS =
  'abstract|assert|boolean|break|byte|case|catch|char|class|continue|default|do|double|else|enum|'
  + 'extends|final|finally|float|for|if|implements|import|instanceof|int|interface|long|new|package|'
  + 'private|protected|public|record|return|short|static|super|switch|synchronized|this|throw|throws|'
  + 'try|var|void|volatile|while|yield';
const JAVA_TOKEN = new RegExp(
  String.raw`(?<comment>//.*|/\*.*?(?:\*/|$)|^\s*\*(?:[\s/].*|$))`
  + String.raw`|(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|\b(?:\d[\w.]*|true|false|null)\b)`
  + String.raw`|(?<keyword>\b(?:${KEYWORDS})\b)`, 'g');
const CONFIG_TOKEN = /(?<comment>^\s*(?:[#!]|<!--).*)|(?<keyword>^\s*[\w.-]+(?=\s*[=:]))/g;
const LONGEST_LINE = 2000;

/** Colours one line. The characters from `from` to `to` are marked as well. */
function highlight(file, line, [from, to] = [0, 0]) {
  const text = shorten(line, LONGEST_LINE);
  const parts = [];
  let done = 0;
  function emit(end, kind) {
    for (const stop of [from, to, end].filter((at) => at <= end)) {
      if (stop <= done) continue;
      const piece = kind ? h('span.' + kind, text.slice(done, stop)) : text.slice(done, stop);
      parts.push(done >= from && stop <= to ? h('mark', piece) : piece);
      done = stop;
    }
  }
  for (const token of text.matchAll(/\.(java|kt)$/.test(file) ? JAVA_TOKEN : CONFIG_TOKEN)) {
    emit(token.index);
    emit(token.index + token[0].length, Object.keys(token.groups).find((kind) => token.groups[kind]));
  }
  emit(text.length);
  return parts;
}

/** The part of `text` that `other` does not share at either end, widened to whole tokens. */
function difference(text, other) {
  const [mine, theirs] = [text, other].map((side) => side.match(/\w+|[<>=!&|+-]+|[^]/gu) ?? []);
  const shared = Math.min(mine.length, theirs.length);
  let head = 0;
  let tail = 0;
  while (head < shared && mine[head] === theirs[head]) head++;
  while (head + tail < shared && mine.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  return [head, mine.length - tail].map((tokens) => mine.slice(0, tokens).join('').length);
}

/** The site's line among its neighbours; with a patch, as a diff. */
function excerpt(site, context, patch) {
  const file = patch?.file ?? site.file;
  const lines = sources().get(file);
  if (!lines || codeOf(site) === undefined) return null;
  const [first, last] = patch ? [patch.firstLine, patch.lastLine] : [site.line, site.line];
  const range = (from, to, kind, sign) =>
    lines.slice(Math.max(0, from - 1), to).map((text, i) => ({ at: Math.max(1, from) + i, text, kind, sign }));
  const old = range(first, last, patch ? 'removed' : 'at', patch && '−');
  const added = (patch?.replacement ?? []).map((text) => ({ text, kind: 'added', sign: '+' }));
  // A patch that only inserts repeats its neighbour, which is not removed.
  const rows = [...range(first - context, first - 1, ''), ...keepShared(old, added), ...range(last + 1, last + context, '')];
  const indent = Math.min(...rows.map((row) => row.text.search(/\S/)).filter((at) => at >= 0));
  rows.forEach((row) => (row.text = row.text.slice(indent)));
  if (old.length === added.length) {
    old.forEach((row, i) => {
      row.marked = difference(row.text, added[i].text);
      added[i].marked = difference(added[i].text, row.text);
    });
  }
  return h('div.code', rows.map((row) =>
    h('div.line.' + row.kind, h('span.number', row.at), h('span.sign', row.sign),
      h('span.text', highlight(file, row.text, row.marked)))));
}

/** Takes the lines that both sides of a diff start or end with out of them, as context. */
function keepShared(old, added) {
  const head = [];
  const tail = [];
  const context = (row) => ({ at: row.at, text: row.text, kind: '' });
  while (added.length && old[0]?.text === added[0].text) {
    head.push(context(old.shift()));
    added.shift();
  }
  while (added.length && old.at(-1)?.text === added.at(-1).text) {
    tail.unshift(context(old.pop()));
    added.pop();
  }
  return [...head, ...old, ...added, ...tail];
}

function patchBar(fix) {
  async function copy(event) {
    await navigator.clipboard.writeText(fix.patch.diff);
    event.target.textContent = 'Copied';
  }
  return h('div.patch.row',
    h('span.tag.fixed', { title: data.patchCaveat }, '✓ tested patch'), h('span.muted', fix.proof),
    h('a.push.mono', { href: fix.path, download: '' }, fix.path),
    navigator.clipboard && h('button', { onclick: copy }, 'Copy diff'));
}

const meter = (share) => h('span.meter', { style: `--share: ${share}` });

/** Scores from coverage alone do not depend on which mutants were run. */
const isPartial = (row) => !row.item.complete && ['combined', 'muse', 'metallaxis'].includes(state.technique);

const scoreBar = (row) =>
  h('span.score', meter(state.technique === 'combined' ? row.score : row.share),
    h('b', formatScore(row.score), h('span.partial', { title: data.partialCaveat }, isPartial(row) && '*')));

const placeOf = (row) => row.place + (row.tied ? '=' : '');

function tags({ item, site }) {
  return [
    site.key != null && h('span.tag', 'configuration'),
    site.changed && h('span.tag.changed', { title: 'Differs from the git revision' }, 'recently edited'),
    item.negationFixes.length > 0 && h('span.tag', { title: 'Negating this condition makes a failing test pass' }, 'flagged condition'),
    item.wpSuspect && h('span.tag', { title: 'Conflicts with the weakest precondition of a failing test' }, 'precondition'),
  ];
}

const reasonList = (reasons) => reasons.length > 0 && h('ul', reasons.map((reason) => h('li', prose(reason))));
