// The ranked solutions of a problem, with the ranks that the judge gave them, and their bytes
// against their time.

import {hasScores, scoreColumn} from '../shared/columns.js';
import {figureCard, html, quiet, svg} from '../shared/dom.js';
import {isScored} from '../shared/scores.js';
import {column, figure, table} from '../shared/table.js';
import {counted, durationText, kindOf, memoryText, withCommas} from '../shared/words.js';
import {axisFor, durationTick, legend, marker, markerKey, plot, plotMargin} from './chart.js';
import {solutionLink} from './navigation.js';
import {report} from './report.js';

const seriesOf = (solution) => solution.unbeaten ? 1 : 0;

function rankingLegend() {
  return legend([markerKey(1), 'unbeaten on both size and speed, in its language and style'],
      [markerKey(0), 'beaten'], '# rank in its language and style');
}

function rankingTable(ranked) {
  const named = (_, solution) => [
    html('span', {role: 'img', 'aria-label': solution.unbeaten ? 'unbeaten' : 'beaten'},
        markerKey(seriesOf(solution))),
    solutionLink(solution),
  ];
  return table('Ranking', [
    figure('Rank', 'overall_rank'),
    column('Solution', 'name', 'name', named),
    {
      title: 'Language', kind: 'bare', key: kindOf,
      cell: (solution) => [kindOf(solution), quiet(` #${solution.rank}`)],
    },
    hasScores(ranked) && scoreColumn,
    figure('Bytes', 'bytes'),
    figure('Time', 'slowestMs', durationText),
    figure('Memory', 'memoryKib', memoryText),
  ], ranked);
}

/** A function leaves out the reading and printing, so the shortest program is named beside it. */
function overallBest(ranked) {
  const solutions = ranked.filter(({score}) => score === ranked[0].score);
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
  return points.slice(0, mostLabels).map(({name, x, y}) => {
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

function sizeAndTimePlot(ranked) {
  return plot({
    label: 'Bytes against time, for the solutions in the ranking',
    height: 260,
    across: axisFor('bytes', ranked.map(({bytes}) => bytes), withCommas),
    up: axisFor('slowest case', ranked.map(({slowestMs}) => slowestMs), durationTick),
  }, (x, y, width) => {
    const points = ranked.map((one) => ({...one, x: x(one.bytes), y: y(one.slowestMs)}));
    const tip = ({name, bytes, slowestMs}) =>
      `${name}: ${counted(bytes, 'byte')}, ${durationText(slowestMs)}`;
    return [
      pointLabels(points, width),
      points.map((point) => marker(seriesOf(point), point.x, point.y, tip(point))),
    ];
  });
}

export function rankingView(problem) {
  const ranked = problem.solutions.filter((solution) => solution.overall_rank)
      .sort((a, b) => a.overall_rank - b.overall_rank);
  if (ranked.length === 0 || problem.cases.length === 0) return null;
  const mostPlotted = 1000;
  const plotted = [...ranked].sort((a, b) => +b.unbeaten - +a.unbeaten).slice(0, mostPlotted);
  const order = isScored(problem) ? 'by score, then bytes' : 'by bytes';
  const hasAllCases = problem.all_cases && !report.shard;
  return html('div', {class: `columns ranking${isScored(problem) ? ' scored' : ''}`},
      figureCard(['Ranking ', quiet(hasAllCases ? order : `${order}, on these cases only`)],
          overallBest(ranked), rankingTable(ranked), rankingLegend()),
      figureCard(['Bytes against time ', plotted.length < ranked.length &&
          quiet(`of ${withCommas(mostPlotted)}: the unbeaten, then the shortest`)],
      sizeAndTimePlot(plotted)));
}
