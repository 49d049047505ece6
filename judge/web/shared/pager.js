// Long lists are drawn a part at a time, since a browser takes seconds for a few thousand rows.

import {fill, html, quiet} from './dom.js';
import {withCommas} from './words.js';

const rowsPerPage = 250;

/** @template Item */
export class Pager {
  /**
   * @param {Item[]} items
   * @param {(shown: Item[]) => void} draw called now, and whenever the page turns
   */
  constructor(items, draw) {
    this.draw = draw;
    this.first = 0;
    this.extent = quiet();
    const button = (name, step) => html('button', {click: () => this.turn(step)}, name);
    this.node = items.length > rowsPerPage && html('div', {class: 'buttons pager'},
        this.extent, button('Earlier rows', -1), button('Later rows', 1));
    this.replace(items);
  }

  /** @param {Item[]} items as many as before */
  replace(items) {
    this.items = items;
    this.drawFrom(0);
  }

  /** @param {Item} item */
  reveal(item) {
    const index = this.items.indexOf(item);
    const first = index - index % rowsPerPage;
    if (first !== this.first) this.drawFrom(first);
  }

  /** @param {number} step in pages, going round at the ends */
  turn(step) {
    const pages = Math.ceil(this.items.length / rowsPerPage);
    this.drawFrom((this.first / rowsPerPage + step + pages) % pages * rowsPerPage);
  }

  /** @param {number} first */
  drawFrom(first) {
    const shown = this.items.slice(first, first + rowsPerPage);
    this.first = first;
    this.draw(shown);
    fill(this.extent, `rows ${withCommas(first + 1)} to ${withCommas(first + shown.length)} ` +
        `of ${withCommas(this.items.length)}`);
  }
}
