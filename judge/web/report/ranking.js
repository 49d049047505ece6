// The accepted solutions of a problem: their ranks, and their bytes against their time.

import {card, html, quiet, svg} from '../shared/dom.js';
import {isScored, pointsBehind, scoreText} from '../shared/scores.js';
import {table} from '../shared/table.js';
import {counted, durationText, memoryText, withCommas} from '../shared/words.js';
import {axisFor, durationTick, legend, marker, markerKey, plot, plotMargin} from './chart.js';
import {report} from './data.js';
import {solutionLink} from './navigation.js';

/** @typedef {import('../shared/table.js').Column<any>} Column */

const seriesOf = (entry) => entry.unbeaten ? 1 : 0;

function rankingLegend() {
  return legend([markerKey(1), 'unbeaten on both size and speed, in its language and style'],
      [markerKey(0), 'beaten'], '# rank in its language and style');
}

const kindOf = ({language, style}) => style === 'program' ? language : `${language} ${style}`;

/**
 * @typedef {object} RankedEntry
 * @property {any} solution
 * @property {number} overall its rank by score, then bytes, among all; ties share one
 * @property {number} rank the same among those of its language and style
 * @property {boolean} unbeaten
 */

/** @return {RankedEntry[]} the best first */
function rankedEntries(problem) {
  const entries = problem.ranking.map(
      (entry) => ({...entry, solution: problem.solutions[entry.row]}));
  const compare = ({solution: a}, {solution: b}) =>
    pointsBehind(a) - pointsBehind(b) || a.bytes - b.bytes;
  entries.sort(compare);
  entries.forEach((entry, i) => {
    const isTied = i > 0 && compare(entries[i - 1], entry) === 0;
    entry.overall = isTied ? entries[i - 1].overall : i + 1;
  });
  return entries;
}

/** @param {RankedEntry[]} entries */
function rankingTable(entries) {
  /** @return {Column} */
  const measure = (title, field, text) => ({
    title, kind: 'fact number', key: ({solution}) => solution[field],
    cell: ({solution}) => text(solution[field]),
  });
  /** @type {Column} */
  const score = {
    title: 'Score', kind: 'fact number', key: ({solution}) => pointsBehind(solution),
    cell: ({solution}) => scoreText(solution),
  };
  const overallRank = (entry) => entry.overall;
  const named = (entry) => [
    html('span', {role: 'img', 'aria-label': entry.unbeaten ? 'unbeaten' : 'beaten'},
        markerKey(seriesOf(entry))),
    solutionLink(entry.solution),
  ];
  return table('Ranking', [
    {title: 'Rank', kind: 'fact number', key: overallRank, cell: overallRank},
    {title: 'Solution', kind: 'name', key: ({solution}) => solution.name, cell: named},
    {
      title: 'Language', kind: 'bare', key: ({solution}) => kindOf(solution),
      cell: ({solution, rank}) => [kindOf(solution), quiet(` #${rank}`)],
    },
    ...entries[0].solution.scoring ? [score] : [],
    measure('Bytes', 'bytes', withCommas),
    measure('Time', 'slowestMs', durationText),
    measure('Memory', 'memoryKib', memoryText),
  ], entries);
}

/**
 * A function leaves out the reading and printing, so the shortest program is named beside it.
 * @param {RankedEntry[]} entries
 */
function overallBest(entries) {
  const solutions = entries.map(({solution}) => solution)
      .filter(({score}) => score === entries[0].solution.score);
  const [shortest] = solutions;
  const program = solutions.find(({style}) => style === 'program');
  const fastest = solutions.reduce((a, b) => b.slowestMs < a.slowestMs ? b : a);
  const best = (title, solution, figure) =>
    html('li', {}, html('strong', {}, title), ' ', solutionLink(solution), ' ', quiet(figure));
  return html('ul', {class: 'best'},
      best('Shortest', shortest, counted(shortest.bytes, 'byte')),
      program && program !== shortest &&
          best('Shortest program', program, counted(program.bytes, 'byte')),
      best('Fastest', fastest, durationText(fastest.slowestMs)));
}

/** Names the points in turn, where a name fits without covering anything. */
function pointLabels(points, width) {
  const [charWidth, lineHeight, gap] = [7, 13, 9];
  const mostLabels = 60; // no more could fit, and each is compared with every point
  const taken = points.map(({x, y}) => ({left: x - 5, right: x + 5, y}));
  const isFree = (box) => box.left > plotMargin.left && box.right < width && !taken.some((other) =>
    box.left < other.right && other.left < box.right && Math.abs(box.y - other.y) < lineHeight);
  return points.slice(0, mostLabels).map(({solution: {name}, x, y}) => {
    const length = name.length * charWidth;
    const box = [0, -lineHeight, lineHeight].flatMap((drop) => [
      {left: x + gap, right: x + gap + length, y: y + drop, side: 'start', x: x + gap},
      {left: x - gap - length, right: x - gap, y: y + drop, side: 'end', x: x - gap},
    ]).find(isFree);
    if (!box) return null;
    taken.push(box);
    return svg('text', {class: `label ${box.side}`, x: box.x, y: box.y + 4}, name);
  });
}

function sizeAndTimePlot(entries) {
  return plot({
    label: 'Bytes against time, for the solutions in the ranking',
    height: 260,
    across: axisFor('bytes', entries.map(({solution}) => solution.bytes), withCommas),
    up: axisFor('slowest case', entries.map(({solution}) => solution.slowestMs), durationTick),
  }, (x, y, width) => {
    const points = entries.map(
        (entry) => ({...entry, x: x(entry.solution.bytes), y: y(entry.solution.slowestMs)}));
    const tip = ({name, bytes, slowestMs}) =>
      `${name}: ${counted(bytes, 'byte')}, ${durationText(slowestMs)}`;
    return [
      pointLabels(points, width),
      points.map((point) => marker(seriesOf(point), point.x, point.y, tip(point.solution))),
    ];
  });
}

export function rankingView(problem) {
  if (problem.ranking.length === 0 || problem.cases.length === 0) return null;
  const entries = rankedEntries(problem);
  const mostPlotted = 1000;
  const plotted = [...entries].sort((a, b) => +b.unbeaten - +a.unbeaten).slice(0, mostPlotted);
  const order = isScored(problem) ? 'by score, then bytes' : 'by bytes';
  const hasAllCases = problem.all_cases && !report.shard;
  return html('div', {class: `columns ranking${isScored(problem) ? ' scored' : ''}`},
      card(['Ranking ', quiet(hasAllCases ? order : `${order}, on these cases only`)],
          overallBest(entries), rankingTable(entries), rankingLegend()),
      card(['Bytes against time ', plotted.length < entries.length &&
          quiet(`of ${withCommas(mostPlotted)}: the unbeaten, then the shortest`)],
      sizeAndTimePlot(plotted)));
}
