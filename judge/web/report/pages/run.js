// The page of a run: a summary, then each problem.

import {unpool} from '../../shared/detail.js';
import {facts, html} from '../../shared/dom.js';
import {table} from '../../shared/table.js';
import {
  counted, firstLine, seedText, stateOf, verdictBadge, verdictName, withCommas,
} from '../../shared/words.js';
import {mistakesView} from '../findings.js';
import {Grid} from '../grid.js';
import {addressFrom, places, solutionLink} from '../navigation.js';
import {DetailPanel} from '../panel.js';
import {rankingView} from '../ranking.js';
import {limitFacts, problemNotes, report, showReport} from '../report.js';

const surprisesOf = (problem) => problem.solutions.filter((solution) => !solution.as_expected);

/** A section that a link can lead to. */
function problemSection(name, title, details, body, panel) {
  const link = html('a', {href: addressFrom({problem: name})}, title);
  const node = html('section', {class: 'problem'},
      html('header', {}, html('h2', {}, link), details), body);
  places.sections.set(name, {node, panel});
  return node;
}

/** A problem far down the page is laid out only once it is reached, and opens nothing by itself. */
function problemView(problem, index) {
  const isFar = index >= 20;
  const grid = new Grid(problem);
  const panel = new DetailPanel(isFar ? undefined : surprisesOf(problem)[0], grid);
  places.add(problem.solutions, panel);
  const title = problem.title || problem.name;
  const {length} = problem.cases;
  const details = facts(title !== problem.name && problem.name,
      length > 0 && counted(length, 'case') + (problem.all_cases ? '' : ' selected'),
      ...limitFacts(problem));
  const node = problemSection(problem.name, title, details,
      [problemNotes(problem), grid.node, panel.node, rankingView(problem)], panel);
  node.classList.toggle('far', isFar);
  return node;
}

function headline(solutions) {
  const refused = solutions.filter((solution) => !solution.verdict && !solution.as_expected).length;
  const problems = report.refused_problems.length;
  return [
    verdictsHeadline(solutions),
    refused > 0 && `${withCommas(refused)} refused`,
    problems > 0 && `${counted(problems, 'problem')} refused`,
  ].filter(Boolean).join(', ');
}

function verdictsHeadline(solutions) {
  const judged = solutions.filter((solution) => solution.verdict);
  const surprises = judged.filter((solution) => !solution.as_expected).length;
  if (judged.length === 0) return 'No solution was judged';
  if (solutions.length === 1) return `${solutions[0].name}: ${verdictName(solutions[0])}`;
  if (surprises === 0) return `${counted(judged.length, 'solution')} as expected`;
  return `${withCommas(surprises)} of ${counted(judged.length, 'solution')} not as expected`;
}

function tally(solutions) {
  const names = {
    surprise: 'not as expected',
    passed: 'accepted',
    expected: 'failed as expected',
    skipped: 'skipped',
  };
  return html('p', {class: 'tally'}, Object.entries(names).map(([state, name]) => {
    const count = solutions.filter((solution) => stateOf(solution) === state).length;
    return count > 0 && html('span', {class: `badge ${state}`}, `${withCommas(count)} ${name}`);
  }));
}

/** A way straight to each surprise, where there is more than the one that is already open. */
function surpriseList() {
  const surprises = report.problems.flatMap(surprisesOf);
  const {length} = surprises;
  if (length === 0 || (length === 1 && report.problems.length === 1)) return null;
  return html('div', {class: 'card surprises'}, table('Surprises', [
    {title: 'Problem', kind: 'bare', cell: ({problem}) => problem},
    {title: 'Solution', kind: 'name', cell: solutionLink},
    {title: 'Verdict', kind: 'bare', cell: verdictBadge},
    {title: 'Reason', kind: 'prose', cell: ({message}) => firstLine(message)},
  ], surprises));
}

function refusedProblemView({name, errors}) {
  return problemSection(name, name, facts('refused, so nothing was judged on it'),
      mistakesView(errors));
}

function keysHint() {
  const key = (name, effect) => [html('kbd', {}, name), ` ${effect} `];
  return html('p', {class: 'quiet keys'},
      key('N', 'next failure'), key('P', 'previous'), key('Esc', 'close'));
}

function showRun() {
  const solutions = report.problems.flatMap((problem) => problem.solutions);
  for (const solution of solutions) unpool(solution, report.pool);
  const details = [counted(report.problems.length, 'problem'), seedText(report.seed),
    report.isolation, report.shard && `shard ${report.shard.join('/')}`];
  const aside = html('div', {}, tally(solutions), keysHint());
  showReport({heading: headline(solutions), details, aside},
      surpriseList(),
      report.refused_problems.map(refusedProblemView),
      report.problems.map(problemView));
  places.start();
}

showRun();
