// Building the page. Strings become text nodes and are never parsed as markup.

const HIDDEN = /[^\P{Cc}\n\t]|[\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Spells out the characters that would be invisible or would reorder the line. */
const visible = (text) =>
  String(text).replace(HIDDEN, (c) => '\\u' + c.codePointAt(0).toString(16).padStart(4, '0'));

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) element.append(child);
    else if (child != null && child !== false) element.append(visible(child));
  }
  return element;
}

/** h('a.tag.fixed', {href}, 'text'); the attributes may be left out. */
function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  return fill(element, rest[0]?.constructor === Object ? rest.shift() : {}, rest);
}

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** A sentence in which backticks mark code. */
const prose = (text) =>
  text.split(/(?<!`)`([^`]+)`(?!`)/).map((part, i) => (i % 2 ? h('code', part) : part));

/** A name that may wrap between its words. */
const wrappable = (name) => name.split(/(?<=[a-z_#])(?=[A-Z])/).map((word) => [word, h('wbr')]);

const number = (n) => n.toLocaleString('en');
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? '' : 's'}`;
const shorten = (text, width) => (text.length > width ? text.slice(0, width - 1) + '…' : text);
const empty = (...message) => h('p.panel.empty', message);

function once(compute) {
  let value;
  return () => (value ??= compute());
}

/** Fills a list a page at a time, so that its length never slows the view. */
function paged(list, items, pageSize, render) {
  let shown = 0;
  const more = h('button.more', { onclick: showPage });
  function showPage() {
    fill(list, {}, items.slice(shown, shown + pageSize).map(render));
    shown += pageSize;
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    if (shown >= items.length) more.remove();
  }
  showPage();
  return shown < items.length && more;
}

function pagedList(selector, items, pageSize, render) {
  const list = h(selector);
  return [list, paged(list, items, pageSize, render)];
}

/** A disclosure whose content is built when it is first opened. */
function disclosure(selector, summary, content) {
  const element = h(selector, h('summary', summary));
  element.addEventListener('toggle', () => fill(element, {}, [content()]), { once: true });
  return element;
}

/** The attributes that make any element act as a button. */
const pressable = (action) => ({
  role: 'button',
  tabindex: 0,
  onclick: action,
  onkeydown(event) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    action(event);
  },
});
