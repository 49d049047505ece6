// The page of a benchmark.

import {unpool} from '../../shared/detail.js';
import {card, facts, figureCard, html, quiet, sideBySide, svg, warning} from '../../shared/dom.js';
import {figure, table} from '../../shared/table.js';
import {counted, durationText, memoryText, seedText, withCommas} from '../../shared/words.js';
import {
  axisFor, durationTick, highest, legend, linearAxis, lowest, marker, markerShapes, plot,
  plotMargin, seriesName,
} from '../chart.js';
import {growthView} from '../growth.js';
import {places} from '../navigation.js';
import {fixedPanel} from '../panel.js';
import {chapter, report, showReport} from '../report.js';

const costText = ({instructions, ms}) =>
  instructions ? counted(instructions, 'instruction') : durationText(ms);

const slowestCaseText = ({cases, slowest}) =>
  `${cases[slowest].id}, ${durationText(cases[slowest].ms)}`;

function totalsTable() {
  return table('Totals', [
    {title: 'Solution', kind: 'name', cell: seriesName},
    {title: `For ${report.selection}`, kind: 'fact number', cell: costText},
    figure('Memory', 'kib', memoryText),
    {
      title: report.leftOutOfCounts ? 'Ratio' : 'Ratio (99% interval)', kind: 'fact',
      cell: ({ratio}) => ratio?.text ?? quiet('baseline'),
    },
    {title: 'Comparison', kind: 'bare', cell: ({ratio}) => ratio?.comparison},
    {title: 'Slowest case', kind: 'fact', cell: slowestCaseText},
  ], report.timed);
}

function groupsTable() {
  const figures = (group) => [costText(group), quiet(` · ${memoryText(group.kib)}`)];
  const columns = report.timed[0].groups.map(({name, cases}, i) => ({
    title: `${name || 'ungrouped'} (${withCommas(cases)})`,
    kind: 'fact number',
    cell: ({groups}) => figures(groups[i]),
  }));
  return html('div', {class: 'by-group'}, table('Groups',
      [{title: 'Solution', kind: 'name', cell: seriesName}, ...columns], report.timed));
}

/** A histogram of one solution's rounds, on an axis that covers `range`. */
function distribution(timing, series, range) {
  const binCount = 40;
  const low = lowest(range);
  const binWidth = (highest(range) - low) / binCount || low / 200 || 0.01;
  const bins = new Array(binCount).fill(0);
  for (const ms of timing.rounds) ++bins[Math.min(binCount - 1, Math.floor((ms - low) / binWidth))];
  const spread = `median ${durationText(timing.ms)}, from ${durationText(lowest(timing.rounds))} ` +
      `to ${durationText(highest(timing.rounds))}`;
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
    svg('path', {class: 'median', d: `M${x(timing.ms)} ${plotMargin.top}V${y(0)}`}),
  ]);
  return html('figure', {class: 'distribution'},
      html('figcaption', {}, seriesName(timing, series), ' ', quiet(spread)), histogram);
}

/** Solutions far apart in speed would each be one thin bar on a shared axis. */
function distributions() {
  const all = report.timed.flatMap((timing) => timing.rounds);
  const medians = report.timed.map((timing) => timing.ms);
  const isShared = highest(medians) < 3 * lowest(medians);
  const scale = isShared ? 'on one scale' : 'each on its own scale';
  return figureCard(['Time of each round ', quiet(scale)],
      report.timed.map((timing, series) =>
        distribution(timing, series, isShared ? all : timing.rounds)),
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
