// Tables. On a narrow screen each row becomes a few lines of labelled cells, so all are in view.

const columnClasses = {l: 'fact', r: 'fact number', n: 'name', b: 'bare', p: 'prose'};

/**
 * @param {string} label
 * @param {string} kinds a letter for each column: l for a fact on the left, r for a number, n for
 *     the name of the row, b for what needs no label, p for prose
 * @param {any[]} headings
 * @param {any[][]} rows
 * @return {HTMLElement}
 */
function table(label, kinds, headings, rows) {
  const heads = headings.map((title, i) => html('th', {class: columnClasses[kinds[i]]}, title));
  const labels = heads.map((head) => head.textContent);
  const cell = (content, i) =>
    html('td', {class: columnClasses[kinds[i]], 'data-label': labels[i]}, content);
  return scroller(label, html('table', {class: 'stacking'},
      html('thead', {}, html('tr', {}, heads)),
      html('tbody', {}, rows.map((cells) => html('tr', {}, cells.map(cell))))));
}

/**
 * @template Item
 * @typedef {object} Column
 * @property {string} title
 * @property {string} kind as for `table`
 * @property {(item: Item) => any} cell
 * @property {(item: Item) => number | string} key what it sorts by
 */

/**
 * A click on a heading sorts by that column, and a second click reverses the order.
 * @template Item
 * @param {string} label
 * @param {Column<Item>[]} columns
 * @param {Item[]} items in the order of the first column, which also settles ties
 * @return {HTMLElement}
 */
function sortableTable(label, columns, items) {
  const node = table(label, columns.map(({kind}) => kind).join(''),
      columns.map(({title}, i) => html('button', {class: 'sort', click: () => sortBy(i)}, title)),
      items.map((item) => columns.map(({cell}) => cell(item))));
  const heads = [...node.querySelectorAll('th')];
  const rows = [...node.querySelectorAll('tbody tr')];
  const sortBy = (/** @type {number} */ column) => {
    const sign = heads[column].getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    for (const head of heads) head.removeAttribute('aria-sort');
    heads[column].setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    const keyed = rows.map((row, i) => ({row, key: columns[column].key(items[i])}));
    keyed.sort((a, b) => sign * (Number(a.key > b.key) - Number(a.key < b.key)));
    fill(node.querySelector('tbody'), keyed.map(({row}) => row));
    node.scrollTop = 0;
  };
  heads[0].setAttribute('aria-sort', 'ascending');
  node.classList.add('sortable');
  return node;
}
