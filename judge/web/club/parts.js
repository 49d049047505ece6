// What several pages show.

import {fill, html, quiet, warning} from '../shared/dom.js';
import {table} from '../shared/table.js';
import {withCommas} from '../shared/words.js';
import {address, get} from './api.js';

/** @typedef {import('../shared/table.js').Column<any>} Column */

/** @type {(href: string, ...children: any[]) => HTMLElement} */
export const linkTo = (href, ...children) => html('a', {class: 'link', href}, children);

/** @type {(title: string, ...children: any[]) => HTMLElement} */
export const panelCard = (title, ...children) =>
  html('section', {class: 'card'}, html('h2', {}, title), children);

export const serverAddress = () => location.origin + location.pathname;

/** @param {string} time */
export function timeView(time) {
  return html(
    'time',
    {datetime: time, title: time},
    new Date(time).toLocaleString(undefined, {dateStyle: 'medium', timeStyle: 'short'}),
  );
}

/**
 * @param {string} label
 * @param {Column[]} columns null and false ones are left out
 * @param {any[]} items
 * @param {string} whenEmpty
 */
export function tableOr(label, columns, items, whenEmpty) {
  if (items.length === 0) return html('p', {class: 'quiet'}, whenEmpty);
  return table(label, columns.filter(Boolean), items);
}

/** The heading of each page of one problem, with links to the others. */
export function problemHeader(problem, /** @type {string} */ current) {
  const tab = (/** @type {string} */ page, /** @type {string} */ title) =>
    html(
      'a',
      {href: address`#${page}/${problem.name}`, ...(page === current && {'aria-current': 'page'})},
      title,
    );
  return [
    html(
      'header',
      {class: 'heading'},
      html('h1', {}, problem.title),
      html(
        'nav',
        {'class': 'tabs', 'aria-label': 'This problem'},
        tab('problem', 'Solve'),
        tab('board', 'Board'),
        tab('submissions', 'My submissions'),
      ),
    ),
    problem.fault && warning(`nothing can be judged on this problem now: ${problem.fault}`),
  ];
}

function progressView({activity, done, total}) {
  const isOnCases = activity === 'judging';
  const text = isOnCases
    ? `case ${withCommas(Math.min(done + 1, total))} of ${withCommas(total)}`
    : activity;
  return html(
    'div',
    {class: 'progress'},
    html('progress', {'aria-label': activity, ...(total > 1 && {value: done, max: total})}),
    quiet(text),
  );
}

/**
 * Shows how far a job is, and returns its last state. Null if the page is left before that.
 * @param {string} path
 * @param {HTMLElement} place
 */
export async function followJob(path, place) {
  place.setAttribute('aria-busy', 'true');
  try {
    for (let pause = 100; ; pause = Math.min(pause + 10, 1000)) {
      const state = await get(path);
      if (!state.progress) return state;
      fill(place, progressView(state.progress));
      await new Promise((resume) => setTimeout(resume, pause));
      if (!place.isConnected) return null;
    }
  } finally {
    place.removeAttribute('aria-busy');
  }
}
