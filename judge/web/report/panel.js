// The panel in which a solution or a case is opened.

import {copyButton} from '../shared/copy.js';
import {detailView, failingCaseOf} from '../shared/detail.js';
import {fill, html, quiet} from '../shared/dom.js';
import {revealEvidence} from '../shared/listing.js';
import {withCommas} from '../shared/words.js';
import {addressOf, places} from './navigation.js';

/** @typedef {import('./navigation.js').Place} Place */

const whyNoEvidence = 'This result was read from a JSON report, which keeps no input or output. ' +
    'Judge the case again to see them.';

/** Shows one place at a time. It takes the focus, and gives it back when it closes. */
export class DetailPanel {
  /**
   * @param {any} firstSolution what it shows until the reader chooses; none to stay hidden
   * @param {import('./grid.js').Grid} [grid] above it; a panel without one cannot be closed
   */
  constructor(firstSolution, grid) {
    this.firstSolution = firstSolution;
    this.grid = grid;
    this.isClosable = Boolean(grid);
    /** @type {Place | undefined} */
    this.place = undefined;
    this.node = html('section',
        {class: 'card detail', 'aria-label': 'Detail', tabindex: -1, hidden: ''});
  }

  reset() {
    const solution = this.firstSolution;
    if (solution) this.show({solution, test: failingCaseOf(solution)});
    else this.hide();
  }

  /** @param {Place} place */
  show(place) {
    const {solution, test} = place;
    const {href} = new URL(addressOf(place), location.href);
    const link = copyButton('Link', {text: href}, 'Copy link');
    const close = this.isClosable &&
        html('button', {class: 'close', click: () => places.close(this)}, 'Close');
    const buttons = [this.stepButtons(place), link, close];
    fill(this.node, detailView(solution, test, {whyNoEvidence, buttons}));
    this.place = place;
    this.node.hidden = false;
    this.grid?.select(solution, test);
  }

  hide() {
    this.place = undefined;
    this.node.hidden = true;
    this.grid?.select();
  }

  /** @param {Place} place */
  open(place) {
    if (!this.node.contains(document.activeElement)) this.opener = document.activeElement;
    this.show(place);
    this.grid?.revealCursor();
    revealEvidence(this.node);
    this.node.focus({preventScroll: true});
    this.node.scrollIntoView({block: this.node.offsetHeight > innerHeight ? 'start' : 'nearest'});
  }

  /** The focus goes back to the link that opened it, or else to the grid, for the arrow keys. */
  close() {
    this.hide();
    if (this.opener instanceof HTMLAnchorElement && this.opener.isConnected) this.opener.focus();
    else this.grid.focus();
  }

  isInView() {
    const {top, bottom} = this.node.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  /**
   * They go round a solution's failures, and keep the focus so that Enter can be pressed again.
   * @param {Place} place
   */
  stepButtons({solution, test}) {
    const failures = solution.cases.filter((other) => other.verdict !== 'AC');
    const at = failures.indexOf(test);
    if (failures.length < 2 || at < 0) return null;
    const button = (name, step) => html('button', {
      'data-step': step,
      click: () => {
        places.open(solution, failures.at((at + step) % failures.length));
        this.node.querySelector(`[data-step="${step}"]`).focus();
      },
    }, name);
    return [
      quiet(`failure ${withCommas(at + 1)} of ${withCommas(failures.length)}`),
      button('Previous', -1),
      button('Next', 1),
    ];
  }
}

/** A panel that is all a page shows of a solution. */
export function fixedPanel(solution) {
  const panel = new DetailPanel(solution);
  places.add([solution], panel);
  return panel.node;
}
