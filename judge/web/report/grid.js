// The verdicts of solutions by cases. A row is a few SVG paths, not an element for each case, and
// all the cells share one tab stop, so a grid of any size is quick to draw and to pass by.

import {card, fill, html, onWidth, setAttributes, svg} from '../shared/dom.js';
import {Pager} from '../shared/pager.js';
import {isScored, scoreText} from '../shared/scores.js';
import {counted, durationText, firstLine, verdictBadge} from '../shared/words.js';
import {legend} from './chart.js';
import {places, solutionLink} from './navigation.js';
import {unrunCase} from './unrun.js';

const rowHeight = 24;
const cellPitch = {least: 5, most: 20};

/** The top and the height of each kind of cell, which tell them apart without colour. */
const cellParts = {
  passed: [[9, 6]],
  expected: [[5, 4], [15, 4]],
  surprise: [[2, 20]],
};

function cellsPath(state, columns) {
  const cell = (column) => cellParts[state].map(
      ([top, height]) => `M${column} ${top}h.8v${height}h-.8z`).join('');
  return svg('path', {class: `cell ${state}`, d: columns.map(cell).join('')});
}

/**
 * The cases that were not run are dashed lines between the others, however many they are.
 * @param {number[]} judged the columns that were run, in order
 * @param {number} width
 */
function unrunPath(judged, width) {
  const starts = [0, ...judged.map((column) => column + 1)];
  const gaps = [...judged, width].map((end, i) => starts[i] < end ? `M${starts[i]} 12H${end}` : '');
  return svg('path', {class: 'cell unrun', d: gaps.join('')});
}

function cellState(solution, test) {
  if (test.verdict === 'AC') return 'passed';
  return solution.as_expected ? 'expected' : 'surprise';
}

function gridLegend() {
  const key = (state) => svg('svg',
      {class: 'key cells', viewBox: `0 0 1 ${rowHeight}`, preserveAspectRatio: 'none'},
      state === 'unrun' ? unrunPath([], 1) : cellsPath(state, [0]));
  return legend([key('passed'), 'passed'], [key('surprise'), 'failed'],
      [key('expected'), 'failed as expected'], [key('unrun'), 'not run']);
}

/** A label above each stretch of cases that share a group. */
function groupLabels(cases) {
  const groups = [];
  for (const {id} of cases) {
    const name = id.slice(0, Math.max(0, id.lastIndexOf('/')));
    if (groups.at(-1)?.name !== name) groups.push({name, count: 0});
    ++groups.at(-1).count;
  }
  return html('div', {class: 'groups'}, groups.map(({name, count}) => {
    const label = html('span', {title: `${name} (${counted(count, 'case')})`}, name || 'cases');
    label.style.setProperty('--columns', count);
    return label;
  }));
}

const caseKey = ({id, seed}) => `${seed} ${id}`;

export class Grid {
  constructor(problem) {
    this.cases = problem.cases;
    this.columnByKey = new Map(this.cases.map((test, column) => [caseKey(test), column]));
    this.isScored = isScored(problem);
    this.body = html('tbody');
    this.cursor = svg('rect', {class: 'cursor', width: 1, y: 0.5, height: rowHeight - 1});
    this.readout = html('p', {class: 'readout'},
        'Choose a solution or a cell. In the grid, arrow keys move and Enter opens.');
    this.heading = html('th', {class: 'cases'}, groupLabels(this.cases));
    this.box = html('div', {class: 'scroller grid'}, html('table', {},
        html('thead', {}, html('tr', {}, html('th', {}, 'Solution'), html('th', {}, 'Verdict'),
            this.isScored && html('th', {class: 'number'}, 'Score'),
            html('th', {class: 'number count'}, 'Passed'), this.heading)),
        this.body));
    this.box.style.setProperty('--columns', this.cases.length);
    this.box.style.setProperty('--pitch', `${cellPitch.least}px`);
    onWidth(this.box, (width) => this.fit(width));
    this.pager = new Pager(problem.solutions, (solutions) => this.drawRows(solutions));
    this.node = card(this.box,
        this.cases.length > 0 && html('footer', {}, this.readout, gridLegend()), this.pager.node);
  }

  drawRows(solutions) {
    this.rows = solutions.map((solution, index) => this.makeRow(solution, index));
    this.row = undefined;
    fill(this.body, this.rows.map((row) => row.node));
    if (this.rows.length > 0 && this.cases.length > 0) this.moveTo(0, 0);
  }

  makeRow(solution, index) {
    const tests = new Map(solution.cases.map((test) => [this.columnOf(test), test]));
    const strip = this.cases.length > 0 && this.makeStrip(solution, tests, index);
    const node = html('tr', {},
        html('th', {scope: 'row'}, solutionLink(solution)),
        html('td', {}, verdictBadge(solution)),
        this.isScored && html('td', {class: 'number'}, scoreText(solution)),
        html('td', {class: 'number count'},
            solution.verdict && solution.cases_total > 0 &&
                `${solution.passed}/${solution.cases_total}`),
        html('td', {class: 'cases'}, strip));
    return {solution, tests, strip, node};
  }

  /** `tests` has the cases that were run, by column. */
  makeStrip(solution, tests, row) {
    const {length} = this.cases;
    const columns = {passed: [], expected: [], surprise: []};
    tests.forEach((test, column) => columns[cellState(solution, test)].push(column));
    const columnAt = (event) => {
      const {left, width} = event.currentTarget.getBoundingClientRect();
      return this.clampColumn(Math.floor((event.clientX + 0.5 - left) / width * length));
    };
    return html('div', {
      class: 'strip', role: 'slider', tabindex: -1, 'aria-label': `Cases of ${solution.name}`,
      'aria-valuemin': 1, 'aria-valuemax': length, 'aria-valuenow': 1,
      focus: () => this.describe(row, this.column),
      mousemove: (event) => this.describe(row, columnAt(event)),
      keydown: (event) => this.press(event),
      click: (event) => {
        this.moveTo(row, columnAt(event));
        this.openCell();
      },
    }, svg('svg', {viewBox: `0 0 ${length} ${rowHeight}`, preserveAspectRatio: 'none'},
        Object.entries(columns).map(([state, some]) => cellsPath(state, some)),
        unrunPath([...tests.keys()], length)));
  }

  /** Cells take a whole number of pixels, so that they are all alike. */
  fit(width) {
    const labels = [...this.heading.parentNode.children].slice(0, -1);
    const room = labels.reduce((left, label) => left - label.offsetWidth, width - 2);
    const pitch = Math.floor(room / this.cases.length);
    this.box.style.setProperty('--pitch',
        `${Math.max(cellPitch.least, Math.min(pitch, cellPitch.most))}px`);
  }

  columnOf(test) {
    return this.columnByKey.get(caseKey(test));
  }

  clampColumn(column) {
    return Math.max(0, Math.min(column, this.cases.length - 1));
  }

  cellText(row, column) {
    const test = this.rows[row].tests.get(column);
    if (!test) return `${this.cases[column].id}: not run`;
    const detail = firstLine(test.reason ?? '') || durationText(test.time_ms);
    return `${test.id}: ${test.verdict}, ${detail}`;
  }

  describe(row, column) {
    fill(this.readout, `${this.rows[row].solution.name} on ${this.cellText(row, column)}`);
  }

  moveTo(row, column) {
    if (this.row !== undefined) this.rows[this.row].strip.tabIndex = -1;
    this.row = Math.max(0, Math.min(row, this.rows.length - 1));
    this.column = this.clampColumn(column);
    const strip = setAttributes(this.rows[this.row].strip, {
      tabindex: 0,
      'aria-valuenow': this.column + 1,
      'aria-valuetext': this.cellText(this.row, this.column),
    });
    strip.firstChild.append(setAttributes(this.cursor, {x: this.column - 0.1}));
  }

  target(key) {
    const {row, column} = this;
    return {
      ArrowLeft: [row, column - 1], ArrowRight: [row, column + 1],
      ArrowUp: [row - 1, column], ArrowDown: [row + 1, column],
      PageUp: [row, column - 25], PageDown: [row, column + 25],
      Home: [row, 0], End: [row, Infinity],
    }[key];
  }

  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = this.target(event.key);
    if (target) {
      this.moveTo(...target);
      this.rows[this.row].strip.focus({preventScroll: true});
      this.rows[this.row].node.firstChild.scrollIntoView({block: 'nearest'});
      this.revealCursor();
      this.describe(this.row, this.column);
      places.current = this.placeAtCursor();
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.openCell();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @return {import('./navigation.js').Place} */
  placeAtCursor() {
    const {solution, tests} = this.rows[this.row];
    const test = tests.get(this.column) ?? unrunCase(solution, this.cases[this.column]);
    return {solution, test};
  }

  openCell() {
    const {solution, test} = this.placeAtCursor();
    places.open(solution, test);
  }

  focus() {
    this.rows[this.row]?.strip.focus();
  }

  /** Marks what the panel shows; with no solution, nothing. */
  select(solution, test) {
    if (solution) this.pager.reveal(solution);
    this.rows.forEach((row, index) => {
      row.node.classList.toggle('chosen', row.solution === solution);
      if (row.solution !== solution) return;
      row.node.classList.toggle('on-case', Boolean(test));
      if (row.strip) this.moveTo(index, test ? this.columnOf(test) : 0);
    });
  }

  /** Scrolls the grid sideways if need be, and leaves the page where it is. */
  revealCursor() {
    if (!this.cursor.isConnected) return;
    const left = this.heading.parentNode.firstChild.getBoundingClientRect().right;
    const {right} = this.box.getBoundingClientRect();
    const cell = this.cursor.getBoundingClientRect();
    if (cell.left >= left && cell.right <= right) return;
    this.box.scrollLeft += cell.left - (left + right) / 2;
  }
}
