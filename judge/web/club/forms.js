// Fields, buttons and what they say when something goes wrong.

import {fill, html, panelCard} from '../shared/dom.js';
import {ask} from './api.js';

/** @type {(title: string, control: HTMLElement) => HTMLElement} */
export const labelled = (title, control) =>
  html('label', {class: 'field'}, html('span', {}, title), control);

/** @type {(title: string, attributes: object) => HTMLElement} */
export const inputField = (title, attributes) =>
  labelled(title, html('input', {required: '', ...attributes}));

export const inputArea = (rows) =>
  html('textarea', {name: 'input', rows, spellcheck: 'false', wrap: 'off'});

/**
 * @param {string} title
 * @param {object} attributes
 * @param {boolean} isChecked
 */
export function checkbox(title, attributes, isChecked) {
  const box = html('input', {type: 'checkbox', ...attributes, ...(isChecked && {checked: ''})});
  return html('label', {class: 'check'}, box, ' ', title);
}

/**
 * @param {object} attributes
 * @param {[string, string][]} choices each a value and its title
 * @param {string} chosen
 */
export function chooser(attributes, choices, chosen) {
  const option = ([value, title]) =>
    html('option', {value, ...(value === chosen && {selected: ''})}, title);
  return html('select', attributes, choices.map(option));
}

/** Where the outcome of an action goes. A screen reader says what arrives in it. */
export const outlet = () => html('div', {'class': 'outlet', 'aria-live': 'polite'});

/** @param {Error} error */
export function errorView({message}) {
  return html(
    'p',
    {class: 'reason failed', role: 'alert'},
    message[0].toUpperCase() + message.slice(1),
  );
}

/** Fills the place, and scrolls no more than it takes to bring that into view. */
export function showIn(/** @type {HTMLElement} */ place, /** @type {any} */ view) {
  fill(place, view).scrollIntoView({block: 'nearest'});
  return place;
}

/** A double click counts as one, however soon the work of its first click is done. */
const isFurtherClick = (/** @type {Event} */ event) =>
  event instanceof MouseEvent && event.detail > 1;

/**
 * A listener that does the work, one call at a time, and shows what it returns or throws.
 * @param {HTMLElement} place
 * @param {(event: Event) => Promise<any>} work
 */
export function acting(place, work) {
  let isBusy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isBusy || isFurtherClick(event)) return;
    isBusy = true;
    const outcome = await work(event).catch(errorView);
    isBusy = false;
    if (outcome !== undefined) showIn(place, outcome);
  };
}

/**
 * @param {string} title
 * @param {HTMLElement} place
 * @param {() => Promise<any>} work
 * @param {object} [attributes]
 */
export function actionButton(title, place, work, attributes = {}) {
  return html('button', {type: 'button', click: acting(place, work), ...attributes}, title);
}

/**
 * @param {any[]} fields
 * @param {string} title of its button
 * @param {(values: Record<string, any>, form: FormData) => Promise<any>} work
 * @param {HTMLElement} [place] by default one below the button
 */
export function actionForm(fields, title, work, place) {
  const own = outlet();
  const submit = acting(place ?? own, () => {
    const data = new FormData(form);
    return work(Object.fromEntries(data), data);
  });
  const click = (/** @type {Event} */ event) => isFurtherClick(event) && event.preventDefault();
  const button = html('button', {class: 'primary', click}, title);
  const form = html('form', {submit}, fields, button, own);
  return form;
}

/**
 * A card that is drawn again after each change to it, while what the change said stays in `place`.
 * `change` asks the server, and then draws.
 * @param {string} title
 * @param {(place: HTMLElement, change: typeof ask) => Promise<any>} draw
 */
export async function changingCard(title, draw) {
  const part = html('div', {tabindex: -1});
  const place = outlet();
  /** @type {typeof ask} */
  const change = async (...request) => {
    const answer = await ask(...request);
    const hadFocus = part.contains(document.activeElement);
    fill(part, await draw(place, change));
    if (hadFocus) part.focus({preventScroll: true});
    return answer;
  };
  return panelCard(title, fill(part, await draw(place, change)), place);
}
