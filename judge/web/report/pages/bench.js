// The page of a benchmark.

import {unpool} from '../../shared/detail.js';
import {card, facts, figureCard, html, quiet, sideBySide, svg, warning} from '../../shared/dom.js';
import {figure, table} from '../../shared/table.js';
import {counted, durationText, memoryText, seedText, withCommas} from '../../shared/words.js';
import {
  axisFor, durationTick, highest, legend, linearAxis, lowest, marker, markerShapes, plot,
  plotMargin, seriesName,
} from '../chart.js';
import {places} from '../navigation.js';
import {fixedPanel} from '../panel.js';
import {chapter, report, showReport} from '../report.js';

const costText = ({instructions, median_ms: ms}) =>
  instructions ? counted(instructions, 'instruction') : durationText(ms);

const slowestCaseText = ({slowest_case: id, slowest_case_ms: ms}) => `${id}, ${durationText(ms)}`;

function totalsTable() {
  return table('Totals', [
    {title: 'Solution', kind: 'name', cell: seriesName},
    {title: `For ${report.selection}`, kind: 'fact number', cell: costText},
    figure('Memory', 'memory_kib', memoryText),
    {
      title: report.leftOutOfCounts ? 'Ratio' : 'Ratio (99% interval)', kind: 'fact',
      cell: ({ratioText}) => ratioText ?? quiet('baseline'),
    },
    {title: 'Comparison', kind: 'bare', cell: ({comparisonText}) => comparisonText},
    {title: 'Slowest case', kind: 'fact', cell: slowestCaseText},
  ], report.timed);
}

function groupsTable() {
  const figures = (group) => [costText(group), quiet(` · ${memoryText(group.memory_kib)}`)];
  const columns = report.timed[0].groups.map(({group: name, cases}, i) => ({
    title: `${name || 'ungrouped'} (${withCommas(cases)})`,
    kind: 'fact number',
    cell: ({groups}) => figures(groups[i]),
  }));
  return html('div', {class: 'by-group'}, table('Groups',
      [{title: 'Solution', kind: 'name', cell: seriesName}, ...columns], report.timed));
}

/** A histogram of one solution's rounds, on an axis that covers `range`. */
function distribution(timing, series, range) {
  const {rounds_ms: rounds, median_ms: median} = timing;
  const binCount = 40;
  const low = lowest(range);
  const binWidth = (highest(range) - low) / binCount || low / 200 || 0.01;
  const bins = new Array(binCount).fill(0);
  for (const ms of rounds) ++bins[Math.min(binCount - 1, Math.floor((ms - low) / binWidth))];
  const spread = `median ${durationText(median)}, from ${durationText(lowest(rounds))} ` +
      `to ${durationText(highest(rounds))}`;
  const histogram = plot({
    label: `Round times of ${timing.name}: ${spread}`,
    height: 150,
    across: linearAxis('time of a round', range, durationTick),
    up: linearAxis('rounds', [0, Math.max(3, highest(bins))], withCommas),
  }, (x, y) => [
    bins.map((count, i) => count > 0 && svg('rect', {
      class: `bar series-${series % markerShapes.length}`,
      x: x(low + i * binWidth),
      y: y(count),
      width: x(low + binWidth) - x(low),
      height: y(0) - y(count),
    })),
    svg('path', {class: 'median', d: `M${x(median)} ${plotMargin.top}V${y(0)}`}),
  ]);
  return html('figure', {class: 'distribution'},
      html('figcaption', {}, seriesName(timing, series), ' ', quiet(spread)), histogram);
}

/** Solutions far apart in speed would each be one thin bar on a shared axis. */
function distributions() {
  const all = report.timed.flatMap((timing) => timing.rounds_ms);
  const medians = report.timed.map((timing) => timing.median_ms);
  const isShared = highest(medians) < 3 * lowest(medians);
  const scale = isShared ? 'on one scale' : 'each on its own scale';
  return figureCard(['Time of each round ', quiet(scale)],
      report.timed.map((timing, series) =>
        distribution(timing, series, isShared ? all : timing.rounds_ms)),
      legend('The dashed line is the median.'));
}

function timeAgainstSize() {
  const cases = report.timed.flatMap((timing) => timing.cases);
  const scatter = plot({
    label: 'The median time of each case against the size of its input',
    height: Math.min(540, Math.max(320, 180 * report.timed.length)),
    across: axisFor('input bytes', cases.map((test) => test.bytes), withCommas),
    up: axisFor('median time', cases.map((test) => test.ms), durationTick),
  }, (x, y) => report.timed.map((timing, series) => timing.cases.map(({id, bytes, ms}) =>
    marker(series, x(bytes), y(ms),
        `${timing.name} on ${id}: ${counted(bytes, 'byte')}, ${durationText(ms)}`))));
  return figureCard('Time against input size', scatter, legend(...report.timed.map(seriesName)));
}

function fittedCurve({exponent, startUp, atLargest, largestSize, points}, series, x, y) {
  const smallest = Math.max(1, lowest(points.map(([size]) => size)));
  const corners = Array.from({length: 61}, (_, step) => {
    const size = smallest * (largestSize / smallest) ** (step / 60);
    return `${x(size)} ${y(startUp + atLargest * (size / largestSize) ** exponent)}`;
  });
  return svg('path', {class: `curve series-${series % markerShapes.length}`,
    d: `M${corners.join('L')}`});
}

/** `growths` has one for each solution. Only those that could be told have points. */
function growthPlot(/** @type {string} */ name, /** @type {any[]} */ growths) {
  const points = growths.flatMap((growth) => growth.points ?? []);
  const costs = points.map(([, cost]) => cost);
  const short = new Intl.NumberFormat('en-US', {notation: 'compact'}).format;
  return plot({
    label: `The cost of each case of ${name} against its size, with the fitted growth`,
    height: 280,
    across: axisFor(growths[0].unit, points.map(([size]) => size), short),
    up: report.leftOutOfCounts ? axisFor('instructions', costs, short) :
        axisFor('median time', costs, durationTick),
  }, (x, y) => growths.map((growth, series) => growth.points && [
    fittedCurve(growth, series, x, y),
    growth.points.map(([size, cost]) => marker(series, x(size), y(cost))),
  ]));
}

/** How each solution's cost grows with the size, in each group that spans sizes. */
function growthView() {
  const groups = report.timed[0].groups
      .map(({group}, i) => ({
        name: group || 'ungrouped', growths: report.timed.map(({groups}) => groups[i].growth),
      }))
      .filter(({growths}) => growths[0]);
  const isTold = ({growths}) => growths.some((growth) => growth.points);
  const untold = groups.filter((group) => !isTold(group)).map(({name}) => name);
  return groups.length > 0 && [
    html('h2', {}, 'Growth'),
    sideBySide(groups.filter(isTold).map(({name, growths}) =>
      figureCard(name, growthPlot(name, growths), legend(...growths.map(({text}, series) =>
        [seriesName(report.timed[series], series), ` ${text}`]))))),
    untold.length > 0 && facts(`The cases could not tell it in: ${untold.join(', ')}`),
  ];
}

function showBench() {
  for (const solution of report.untimed) unpool(solution, report.pool);
  const groupFigure = report.leftOutOfCounts ? 'instructions in all' : 'median time of a case';
  const details = [report.problem, counted(report.rounds, 'round'), seedText(report.seed),
    report.isolation, report.tolerance.text];
  showReport({title: `${report.problem} benchmark`, heading: report.conclusion, details},
      warning(report.tolerance.warning),
      report.timed.length > 0 && [
        html('h2', {}, 'Timings'),
        card(totalsTable()),
        report.leftOutOfCounts ? facts(report.leftOutOfCounts) :
            sideBySide(distributions(), timeAgainstSize()),
        figureCard(['By group ', quiet(groupFigure, ', and peak memory')], groupsTable()),
        growthView(),
      ],
      chapter('Not timed', report.untimed.map(fixedPanel)));
  places.start();
}

showBench();
