// How each solution's cost grows with the size, in each group that spans sizes.

import {facts, figureCard, html, sideBySide, svg} from '../shared/dom.js';
import {
  axisFor, durationTick, legend, lowest, marker, markerShapes, plot, seriesName,
} from './chart.js';
import {report} from './report.js';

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

export function growthView() {
  const groups = report.timed[0].groups
      .map(({name}, i) => ({
        name: name || 'ungrouped', growths: report.timed.map(({groups}) => groups[i].growth),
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
