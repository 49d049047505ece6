// Building the page. Every string becomes a text node: nothing is ever parsed as markup.

/** Children may be nodes, strings or lists of them; null, false and '' are left out. */
export function fill(node, ...children) {
  const shown = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) shown.append(child);
  }
  node.replaceChildren(shown);
  return node;
}

/** An attribute that is a function listens for the event of that name. */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), children);
}

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return fill(setAttributes(node, attributes), children);
}

/** Makes elements of one tag and class from their children. */
const maker = (tag, name) => (...children) => html(tag, {class: name}, children);

export const quiet = maker('span', 'quiet');
export const fileName = maker('span', 'file');
export const remark = maker('p', 'quiet');
export const inline = maker('div', 'row');
export const card = maker('div', 'card');
export const detailCard = maker('section', 'card detail');
export const sideBySide = maker('div', 'columns');

export const paragraph = (...children) => html('p', {}, children);
export const disclosure = (title, ...children) =>
  html('details', {}, html('summary', {}, title), children);
export const linkTo = (href, ...children) => html('a', {class: 'link', href}, children);

/** @param {'passed' | 'expected' | 'surprise' | 'skipped'} state */
export const badge = (state, text) => html('span', {class: `badge ${state}`}, text);

/** @param {'' | 'good' | 'suspicion' | 'failed'} tone */
export function outcome(tone, heading, message, figures = '') {
  return html('p', {class: `reason ${tone}`},
      heading && html('strong', {}, heading), figures && [' ', quiet(figures)],
      html('span', {}, message));
}

/** A line of short facts with dots between them. */
export function facts(...parts) {
  return html('p', {class: 'facts'}, parts.filter(Boolean).join(' · '));
}

/** A box that scrolls, so that the page need not, and that the keyboard can reach. */
export function scroller(label, ...children) {
  return html('div', {class: 'scroller', role: 'group', 'aria-label': label, tabindex: 0},
      children);
}

/** @param {string} text what to beware of; nothing is shown if it is empty */
export function warning(text) {
  return text && html('p', {class: 'warning'}, `Warning: ${text}`);
}

export const panelCard = (title, ...children) => card(html('h2', {}, title), children);
export const figureCard = (title, ...children) => card(html('h3', {}, title), children);

/** Calls `draw` with the node's width once it has one, and whenever that changes. */
export function onWidth(node, draw) {
  let drawnAt = 0;
  new ResizeObserver(() => {
    if (node.clientWidth === drawnAt) return;
    drawnAt = node.clientWidth;
    // Drawing can resize the node, which an observer may not do within its own call.
    requestAnimationFrame(() => draw(node.clientWidth));
  }).observe(node);
  return node;
}

export function showPage(title, ...children) {
  document.title = `${title} · judge`;
  fill(document.querySelector('main'), children);
}
