// Where the reader is. Each solution and case has an address, so links, reload and Back all work,
// and the keys lead from one failure to the next wherever the focus is.

import {failingCaseOf} from '../shared/detail.js';
import {html} from '../shared/dom.js';
import {revealEvidence} from '../shared/listing.js';
import {stateOf} from '../shared/words.js';
import {report} from './report.js';
import {unrunCase} from './unrun.js';

/** @typedef {import('./panel.js').DetailPanel} DetailPanel */

/**
 * @typedef {object} Place
 * @property {any} solution
 * @property {any} [test] one of its cases; none for the solution as a whole
 */

/**
 * @param {Record<string, string | number | undefined>} parts
 * @return {string}
 */
export function addressFrom(parts) {
  const pairs = Object.entries(parts).filter(([, value]) => value !== undefined);
  return '#' + pairs.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join('&')
      .replaceAll('%2F', '/');
}

/** @param {Place} place */
export function addressOf({solution, test}) {
  const seed = test?.seed === report.seed ? undefined : test?.seed;
  return addressFrom(
      {problem: solution.problem, solution: solution.solution, case: test?.id, seed});
}

/** @return {Place[]} */
function placesIn(solution) {
  return [{solution}, ...solution.cases.map((test) => ({solution, test}))];
}

/**
 * A compile error, a refusal or an unexpected pass is a failure with no case.
 * @param {Place} place
 */
function isFailure({solution, test}) {
  if (test) return test.verdict !== 'AC';
  return !failingCaseOf(solution) && ['surprise', 'expected'].includes(stateOf(solution));
}

class Places {
  constructor() {
    /** @type {Map<any, DetailPanel>} by solution, in the order of the page */
    this.panels = new Map();
    /** @type {Map<string, {node: HTMLElement, panel?: DetailPanel}>} by problem */
    this.sections = new Map();
    /** @type {Place | undefined} what was last opened, or pointed at in a grid */
    this.current = undefined;
    this.notice = html('p', {class: 'warning', role: 'alert', hidden: ''},
        'This report does not hold what the link names.');
  }

  /**
   * @param {any[]} solutions
   * @param {DetailPanel} panel where they are shown
   */
  add(solutions, panel) {
    for (const solution of solutions) this.panels.set(solution, panel);
  }

  /** For when the page is drawn. */
  start() {
    document.querySelector('.summary').after(this.notice);
    addEventListener('popstate', () => this.followAddress());
    addEventListener('keydown', (event) => this.press(event));
    this.resetPanels();
    if (location.hash) this.followAddress();
  }

  /** Shows a place, and adds it to the browser's history. */
  open(solution, test = failingCaseOf(solution)) {
    this.show({solution, test});
    this.record(addressOf({solution, test}));
  }

  /** @param {DetailPanel} panel */
  close(panel) {
    if (!panel.place || !panel.isClosable) return;
    const {problem} = panel.place.solution;
    panel.close();
    this.record(addressFrom({problem}));
  }

  /** @param {Place} place */
  show(place) {
    this.current = place;
    this.notice.hidden = true;
    this.panels.get(place.solution).open(place);
  }

  /** @param {string} address */
  record(address) {
    if (address !== location.hash) history.pushState(null, '', address);
    history.scrollRestoration = 'manual'; // the address says where to scroll to
  }

  followAddress() {
    const parts = new URLSearchParams(location.hash.slice(1));
    const place = this.placeNamedBy(parts);
    const section = parts.has('solution') ? undefined : this.sections.get(parts.get('problem'));
    this.current = undefined;
    this.notice.hidden = Boolean(place || section) || location.hash === '';
    if (place) {
      this.show(place);
    } else if (section) {
      section.panel?.hide();
      section.node.scrollIntoView();
    } else if (location.hash === '') {
      this.resetPanels();
    } else {
      this.notice.scrollIntoView();
    }
  }

  resetPanels() {
    for (const panel of new Set(this.panels.values())) panel.reset();
    revealEvidence(document);
  }

  /**
   * @param {URLSearchParams} parts
   * @return {Place | undefined}
   */
  placeNamedBy(parts) {
    const solution = [...this.panels.keys()].find((known) =>
      known.problem === parts.get('problem') && known.solution === parts.get('solution'));
    if (!solution) return undefined;
    if (!parts.has('case')) return {solution, test: failingCaseOf(solution)};
    const seed = Number(parts.get('seed') ?? report.seed);
    const isIt = (known) => known.id === parts.get('case') && known.seed === seed;
    const listed = report.problems?.find(({name}) => name === solution.problem).cases.find(isIt);
    const test = solution.cases.find(isIt) ?? (listed && unrunCase(solution, listed));
    return test && {solution, test};
  }

  /** @return {Place | undefined} */
  whereTheReaderIs() {
    const panels = [...new Set(this.panels.values())];
    return panels.find((panel) => panel.node.contains(document.activeElement))?.place ??
        this.current ?? panels.find((panel) => panel.isInView())?.place;
  }

  /**
   * Opens the next or the previous failure in the order of the page, going round at the ends.
   * @param {1 | -1} step
   */
  openFailure(step) {
    const here = this.whereTheReaderIs();
    const test = here?.test?.verdict && here.test; // a case that was not run is no stop
    const isHere = (place) => place.solution === here?.solution && place.test === test;
    const stops = [...this.panels.keys()].flatMap(placesIn)
        .filter((place) => isFailure(place) || isHere(place));
    if (step < 0) stops.reverse();
    const next = stops[stops.findIndex(isHere) + 1] ?? stops.find(isFailure);
    if (next) this.open(next.solution, next.test);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const key = event.key.toLowerCase();
    if (key === 'n' || key === 'p') {
      this.openFailure(key === 'n' ? 1 : -1);
      event.preventDefault();
    } else if (key === 'escape') {
      const here = this.whereTheReaderIs();
      if (here) this.close(this.panels.get(here.solution));
    }
  }
}

export const places = new Places();

/** A real link, so that it can also be copied or opened in a new tab. */
export function solutionLink(solution) {
  const parts = solution.name.split(/(?<=[/_])/).map((part) => [part, html('wbr')]);
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    places.open(solution);
  };
  const href = addressOf({solution, test: failingCaseOf(solution)});
  return html('a', {class: 'file link', href, click}, parts);
}
