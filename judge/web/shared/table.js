// Tables. On a narrow screen each row becomes a few lines of labelled cells, so all are in view.

import {fill, html, remark, scroller} from './dom.js';
import {Pager} from './pager.js';
import {withCommas} from './words.js';

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {'name' | 'fact' | 'fact number' | 'bare' | 'prose'} kind only a fact needs its label
 * @property {(item: any, index: number) => any} cell
 * @property {(item: any) => number | string} [key] what a click on the heading sorts by
 */

/**
 * A column that shows one field of each item, and sorts by it.
 * @param {Column['kind']} kind
 * @param {(value: any, item: any) => any} [show]
 * @return {Column}
 */
export function column(title, kind, field, show = (value) => value) {
  return {title, kind, key: (item) => item[field] ?? '', cell: (item) => show(item[field], item)};
}

/** @param {(value: any, item: any) => any} [show] */
export function figure(title, field, show = withCommas) {
  return column(title, 'fact number', field, show);
}

/**
 * It can be sorted if its first column has a key.
 * @param {string} label
 * @param {(Column | false)[]} wanted the columns; false ones are left out
 * @param {any[]} items in the order of the first column, which settles ties
 * @param {string} [whenEmpty] what stands in its place if there are no items
 */
export function table(label, wanted, items, whenEmpty) {
  if (items.length === 0 && whenEmpty) return remark(whenEmpty);
  const columns = /** @type {Column[]} */ (wanted.filter(Boolean));
  const isSortable = Boolean(columns[0].key);
  const heads = columns.map(({title, kind, key}, i) => html('th', {class: kind},
      isSortable && key ? html('button', {class: 'sort', click: () => sortBy(i)}, title) : title));
  const body = html('tbody');
  const box = scroller(label, html('table', {class: 'stacking'},
      html('thead', {}, html('tr', {}, heads)), body));
  const row = ({item, index}) => html('tr', {}, columns.map(({title, kind, cell}) =>
    html('td', {class: kind, 'data-label': title}, cell(item, index))));
  const numbered = items.map((item, index) => ({item, index}));
  const pager = new Pager(numbered, (shown) => fill(body, shown.map(row)));

  /** A second click on a heading reverses the order. */
  const sortBy = (/** @type {number} */ at) => {
    const sign = heads[at].getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    for (const head of heads) head.removeAttribute('aria-sort');
    heads[at].setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    const {key} = columns[at];
    const compare = (a, b) => Number(a > b) - Number(a < b);
    pager.replace([...numbered].sort((a, b) => sign * compare(key(a.item), key(b.item))));
    box.scrollTop = 0;
  };
  if (isSortable) {
    heads[0].setAttribute('aria-sort', 'ascending');
    box.classList.add('sortable');
  }
  return [box, pager.node];
}
