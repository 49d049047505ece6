// The page of a run: a summary, then each problem.

function problemView(problem) {
  const open = (solution, test) => panel.open(solution, test);
  const grid = new Grid(problem, open);
  const panel = new DetailPanel((solution, test) => grid.select(solution, test));
  const title = problem.title || problem.name;
  const {length} = problem.cases;
  const node = html('section', {class: 'problem'},
      html('header', {}, html('h2', {}, title),
          facts(title !== problem.name && problem.name,
              length > 0 && counted(length, 'case') + (problem.all_cases ? '' : ' selected'),
              `${problem.limits.time_s} s`, `${withCommas(problem.limits.memory_mib)} MiB`)),
      problem.notes.length > 0 && html('p', {class: 'quiet notes'}, problem.notes.join('\n')),
      grid.node, panel.node, rankingView(problem, open));
  const surprises = problem.solutions.filter((solution) => !solution.as_expected);
  return {problem, node, panel, surprises};
}

/** Only a stress run that found nothing accepts a solution and lists no case. */
function soleHeadline({name, verdict, cases_total: total}) {
  return `${name}: ${verdict === 'AC' && total === 0 ? 'no failure found' : verdictNames[verdict]}`;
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
  if (solutions.length === 1) return soleHeadline(solutions[0]);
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
function surpriseList(views) {
  const rows = views.flatMap(({problem, panel, surprises}) => surprises.map((solution) => [
    problem.name,
    solutionLink(solution, () => panel.open(solution)),
    badge(solution),
    html('span', {class: 'brief'}, firstLine(solution.message)),
  ]));
  if (rows.length === 0 || (rows.length === 1 && views.length === 1)) return null;
  return html('div', {class: 'card surprises'},
      table('Surprises', 'llll', ['Problem', 'Solution', 'Verdict', 'Reason'], rows));
}

function refusedProblemView({name, errors}) {
  const lines = errors.map(({message, remedy}) => remedy ? `${message}; ${remedy}` : message);
  return html('section', {class: 'problem'},
      html('header', {}, html('h2', {}, name), facts('refused, so nothing was judged on it')),
      html('div', {class: 'card detail'}, log('Mistakes in its files', lines.join('\n'))));
}

function showRun() {
  const solutions = report.problems.flatMap((problem) => problem.solutions);
  const views = report.problems.map(problemView);
  showPage(headline(solutions),
      html('header', {class: 'summary'},
          html('div', {}, html('h1', {}, headline(solutions)),
              facts(counted(views.length, 'problem'), `seed ${report.seed}`, report.isolation,
                  report.shard && `shard ${report.shard.join('/')}`)),
          tally(solutions)),
      surpriseList(views),
      report.refused_problems.map(refusedProblemView),
      views.map((view) => view.node));
  for (const {panel, surprises} of views) {
    if (surprises.length > 0) panel.show(surprises[0]);
  }
}

showRun();
