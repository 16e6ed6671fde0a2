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

/** The site's line among its neighbours. */
function excerpt(site, context) {
  if (codeOf(site) === undefined) return null;
  const first = Math.max(1, site.line - context);
  const lines = sources().get(site.file).slice(first - 1, site.line + context);
  return codeBlock(site.file, lines.map((text, i) => ({ at: first + i, text, kind: first + i === site.line ? 'at' : '' })));
}

/** A patch's changed lines, with at most `context` others on each side. */
function diffExcerpt({ file, diff }, context) {
  const rows = [];
  let at = null;
  for (const line of diff.split(/\r?\n/)) {
    const text = line.slice(1);
    if (line.startsWith('@@')) at = Number(line.match(/\d+/)[0]);
    else if (at === null) continue;
    else if (line[0] === ' ') rows.push({ at: at++, text, kind: '' });
    else if (line[0] === '-') rows.push({ at: at++, text, kind: 'removed', sign: '−' });
    else if (line[0] === '+') rows.push({ text, kind: 'added', sign: '+' });
  }
  return codeBlock(file, rows.filter((_, i) => rows.slice(Math.max(0, i - context), i + context + 1).some((row) => row.sign)));
}

function codeBlock(file, rows) {
  const indent = Math.min(...rows.map((row) => row.text.search(/\S/)).filter((at) => at >= 0));
  const texts = rows.map((row) => row.text.slice(indent));
  // One line that becomes another has the difference marked.
  const isSwap = (i) => rows[i]?.kind === 'removed' && rows[i + 1]?.kind === 'added' && !rows[i - 1]?.sign && !rows[i + 2]?.sign;
  const marked = (i) => (isSwap(i) ? difference(texts[i], texts[i + 1]) : isSwap(i - 1) ? difference(texts[i], texts[i - 1]) : undefined);
  return h('div.code', rows.map((row, i) =>
    h('div.line.' + row.kind, h('span.number', row.at), h('span.sign', row.sign),
      h('span.text', highlight(file, texts[i], marked(i))))));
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
