// Plots, drawn again for each width so that their text keeps its size.

import {fileName, fill, html, onWidth, svg} from '../shared/dom.js';
import {withCommas} from '../shared/words.js';

export const plotMargin = {top: 14, right: 22, bottom: 44, left: 70};
export const markerShapes = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M0-5.5L5.5 0L0 5.5L-5.5 0Z',
  'M0-5L5 4H-5Z',
  'M-3.5-3.5h7v7h-7Z',
  'M0 5L5-4H-5Z',
];

export const lowest = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);
export const highest = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);
export const durationTick = (ms) =>
  ms >= 1000 ? `${withCommas(ms / 1000)} s` : `${withCommas(ms)} ms`;

/** 1, 2 and 5 times each power of ten that the range touches. */
function roundNumbers(low, high) {
  const numbers = [];
  for (let power = Math.floor(Math.log10(low)); power <= Math.log10(high); ++power) {
    numbers.push(10 ** power, 2 * 10 ** power, 5 * 10 ** power);
  }
  return numbers;
}

/** An axis gives each value a place from 0 to 1, and at most about `count` round ticks. */
export function linearAxis(title, values, text) {
  const margin = (highest(values) - lowest(values)) * 0.08 || highest(values) * 0.1 || 1;
  const low = Math.max(0, lowest(values) - margin);
  const span = highest(values) + margin - low;
  const ticks = (count) => {
    const step = roundNumbers(span / count, 10 * span).find((size) => size >= span / count);
    const first = Math.ceil(low / step);
    const length = Math.floor((low + span) / step) - first + 1;
    return Array.from({length}, (_, i) => (first + i) * step);
  };
  return {title, text, ticks, place: (value) => (value - low) / span};
}

/** Logarithmic where the values span a factor of ten or more. Zero stands at the low end. */
export function axisFor(title, values, text) {
  const least = lowest(values.filter((value) => value > 0));
  if (highest(values) < 10 * least) return linearAxis(title, values, text);
  const margin = (highest(values) / least) ** 0.08;
  const [low, high] = [least / margin, highest(values) * margin];
  const ticks = (count) => {
    const all = roundNumbers(low, high);
    const every = (n) => all.filter((tick, i) => i % n === 0 && tick >= low && tick <= high);
    return [1, 3, 6].map(every).find((some) => some.length <= count + 1) ?? every(9);
  };
  const place = (value) => Math.log(Math.max(value, low) / low) / Math.log(high / low);
  return {title: `${title} (log scale)`, text, ticks, place};
}

/** `draw` gets the functions from a value to its pixel, and returns the marks. */
export function plot({label, height, across, up}, draw) {
  const box = html('div', {class: 'plot'});
  box.style.height = `${height}px`;
  return onWidth(box, (width) => {
    const {top, left} = plotMargin;
    const [right, bottom] = [width - plotMargin.right, height - plotMargin.bottom];
    const x = (value) => left + across.place(value) * (right - left);
    const y = (value) => bottom - up.place(value) * (bottom - top);
    fill(box, svg('svg', {width, height, role: 'img', 'aria-label': label},
        across.ticks(Math.max(3, (right - left) / 80)).map((tick) => [
          svg('path', {class: 'rule', d: `M${x(tick)} ${top}V${bottom}`}),
          svg('text', {class: 'middle', x: x(tick), y: bottom + 17}, across.text(tick)),
        ]),
        up.ticks((bottom - top) / 36).map((tick) => [
          svg('path', {class: 'rule', d: `M${left} ${y(tick)}H${right}`}),
          svg('text', {class: 'end', x: left - 7, y: y(tick) + 4}, up.text(tick)),
        ]),
        svg('path', {class: 'axis', d: `M${left} ${top}V${bottom}H${right}`}),
        svg('text', {class: 'middle', x: (left + right) / 2, y: height - 6}, across.title),
        svg('text', {class: 'middle', transform: `translate(11 ${(top + bottom) / 2}) rotate(-90)`},
            up.title),
        draw(x, y, width)));
  });
}

/** Series differ in shape as well as colour, and after five of them in being hollow. */
export function marker(series, x, y, tip) {
  const kind = series % markerShapes.length;
  const isHollow = Math.floor(series / markerShapes.length) % 2 === 1;
  return svg('path', {
    class: `marker series-${kind}${isHollow ? ' hollow' : ''}`,
    d: markerShapes[kind],
    transform: `translate(${x} ${y})`,
  }, tip && svg('title', {}, tip));
}

export function markerKey(series) {
  return svg('svg', {class: 'key', viewBox: '-7 -7 14 14', 'aria-hidden': true},
      marker(series, 0, 0));
}

export function seriesName(timing, series) {
  return [markerKey(series), fileName(timing.name)];
}

export function legend(...entries) {
  return html('ul', {class: 'legend'}, entries.map((entry) => html('li', {}, entry)));
}
