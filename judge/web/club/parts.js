// What several pages show.

import {fill, html, quiet, warning} from '../shared/dom.js';
import {column} from '../shared/table.js';
import {withCommas} from '../shared/words.js';
import {address, get} from './api.js';

/** @typedef {{title: string, body: any, onShown?: () => void}} Page */

export const serverAddress = () => location.origin + location.pathname;

/** @param {string} time */
export function timeView(time) {
  return html(
    'time',
    {datetime: time, title: time},
    new Date(time).toLocaleString(undefined, {dateStyle: 'medium', timeStyle: 'short'}),
  );
}

export const whenColumn = column('When', 'bare', 'submitted', timeView);

/** The last column of a table, for what can be done with each item. */
export const actionsColumn = (buttonsFor) => ({
  title: '',
  kind: /** @type {const} */ ('bare'),
  cell: (item) => html('span', {class: 'buttons'}, buttonsFor(item)),
});

/** One of the links that lead from page to page. */
export const navLink = (href, title, isCurrent) =>
  html('a', {href, ...(isCurrent && {'aria-current': 'page'})}, title);

export const heading = (title, beside) =>
  html('header', {class: 'heading'}, html('h1', {}, title), beside);

/** The choices of a round, or of none. */
export const roundChoices = (rounds) => [
  ['', 'all problems'],
  ...rounds.map(({id, name}) => [String(id), name]),
];

/** @return {Page} */
export const plainPage = (title, ...body) => ({title, body: [html('h1', {}, title), body]});

/**
 * One of the pages of a problem, with links to the others.
 * @param {string} current the page's name in its address
 * @return {Page}
 */
export function problemPage(problem, current, title, ...children) {
  const tab = (/** @type {string} */ page, /** @type {string} */ title) =>
    navLink(address`#${page}/${problem.name}`, title, page === current);
  const body = [
    heading(
      problem.title,
      html(
        'nav',
        {'class': 'tabs', 'aria-label': 'This problem'},
        tab('problem', 'Solve'),
        tab('board', 'Board'),
        tab('submissions', 'My submissions'),
      ),
    ),
    problem.fault && warning(`nothing can be judged on this problem now: ${problem.fault}`),
    children,
  ];
  return {title, body};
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
