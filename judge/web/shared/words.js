// Numbers and verdicts in words, as the terminal gives them.

import {html} from './dom.js';

export const verdictNames = {
  AC: 'accepted',
  WA: 'wrong answer',
  TLE: 'time limit exceeded',
  MLE: 'memory limit exceeded',
  OLE: 'output limit exceeded',
  RE: 'run-time error',
  CE: 'compile error',
  JE: 'judge error, not the fault of the solution',
};

const numberFormat = new Intl.NumberFormat('en-US', {maximumFractionDigits: 6});
export const withCommas = (number) => numberFormat.format(number);
export const counted = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
export const memoryText = (kib) => `${withCommas(Math.ceil(kib / 1024))} MiB`;
export const seedText = (seed) => `seed ${seed ?? 'secret'}`;
export const firstLine = (text) => text.split('\n', 1)[0];

/** A language, and the style if it is not the usual one. */
export const kindOf = ({language, language_name: name = language, style}) =>
  style === 'program' ? name : `${name} ${style}`;

export function durationText(ms) {
  if (ms >= 999.5) return `${(ms / 1000).toFixed(2)} s`;
  return `${ms.toFixed(ms < 1 ? 2 : ms < 10 ? 1 : 0)} ms`;
}

/** How a solution fared. Each state has its own sign and shape, as well as its colour. */
export function stateOf(solution) {
  if (!solution.as_expected) return 'surprise';
  if (!solution.verdict) return 'skipped';
  return solution.verdict === 'AC' ? 'passed' : 'expected';
}

export function verdictName(solution) {
  return verdictNames[solution.verdict] ?? (solution.as_expected ? 'skipped' : 'refused');
}

export function verdictBadge(solution) {
  const {verdict} = solution;
  const state = stateOf(solution);
  const text = {
    skipped: '– skipped',
    surprise: verdict === 'AC' ? `✕ AC, ${solution.scoring ? 'not as expected' : 'must fail'}` :
        `✕ ${verdict ?? 'refused'}`,
    passed: '✓ AC',
    expected: `${verdict} expected`,
  }[state];
  return html('span', {class: `badge ${state}`, title: verdictName(solution)}, text);
}
