// Tables. On a narrow screen each row becomes a few lines of labelled cells, so all are in view.

import {fill, html, scroller} from './dom.js';
import {Pager} from './pager.js';

/**
 * @template Item
 * @typedef {object} Column
 * @property {string} title
 * @property {'name' | 'fact' | 'fact number' | 'bare' | 'prose'} kind only a fact needs its label
 * @property {(item: Item, index: number) => any} cell
 * @property {(item: Item) => number | string} [key] what a click on the heading sorts by
 */

/**
 * @template Item
 * @param {string} label
 * @param {Column<Item>[]} columns
 * @param {Item[]} items in the order of the first column, if it has a key; that order settles ties
 */
export function table(label, columns, items) {
  const heads = columns.map(({title, kind, key}, i) => html('th', {class: kind},
      key ? html('button', {class: 'sort', click: () => sortBy(i)}, title) : title));
  const body = html('tbody');
  const box = scroller(label, html('table', {class: 'stacking'},
      html('thead', {}, html('tr', {}, heads)), body));
  const row = ({item, index}) => html('tr', {}, columns.map(({title, kind, cell}) =>
    html('td', {class: kind, 'data-label': title}, cell(item, index))));
  const numbered = items.map((item, index) => ({item, index}));
  const pager = new Pager(numbered, (shown) => fill(body, shown.map(row)));

  /** A second click on a heading reverses the order. */
  const sortBy = (/** @type {number} */ column) => {
    const sign = heads[column].getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    for (const head of heads) head.removeAttribute('aria-sort');
    heads[column].setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    const {key} = columns[column];
    const compare = (a, b) => Number(a > b) - Number(a < b);
    pager.replace([...numbered].sort((a, b) => sign * compare(key(a.item), key(b.item))));
    box.scrollTop = 0;
  };
  if (columns[0].key) {
    heads[0].setAttribute('aria-sort', 'ascending');
    box.classList.add('sortable');
  }
  return [box, pager.node];
}
