// Why a solution was not run on a case.

import {failingCaseOf} from '../shared/detail.js';
import {verdictName} from '../shared/words.js';
import {report} from './report.js';

/** The groups that hold a case, the innermost first. */
function groupsAbove(solution, id) {
  return solution.groups.filter((group) => id.startsWith(`${group.id}/`))
      .sort((a, b) => b.id.length - a.id.length);
}

function whyGroupWasLost(solution, id) {
  const groups = groupsAbove(solution, id);
  const needy = groups.find((group) => group.failed_need);
  if (needy) return `The group ${needy.id} needs ${needy.failed_need}, which failed.`;
  for (const group of groups) {
    const failure = solution.cases.find(
        (test) => test.verdict !== 'AC' && test.id.startsWith(`${group.id}/`));
    if (failure) return `The group ${group.id} was lost already on ${failure.id}.`;
  }
  return '';
}

function whyNotRun(solution, id) {
  const failure = failingCaseOf(solution);
  if (solution.cases.length === 0 && solution.verdict !== 'AC') {
    return `No case was run (${verdictName(solution)}): ${solution.message}`;
  }
  const cause = whyGroupWasLost(solution, id) || (failure && `Judging stopped at ${failure.id}.`);
  if (report.shard) return `This shard judged only its share of the cases. ${cause ?? ''}`;
  return cause ? `${cause} --keep-going runs the rest too.` : 'Its result could change nothing.';
}

/** What stands in for the result of one of the problem's cases. It has no verdict. */
export function unrunCase(solution, {id, seed}) {
  return {id, seed, reason: whyNotRun(solution, id)};
}
