// The scores of a solution to a scored problem.

import {html} from './dom.js';
import {table} from './table.js';
import {verdictNames, withCommas} from './words.js';

export const isScored = (problem) => problem.solutions.some((solution) => solution.scoring);
export const isPartial = ({scoring}) => scoring?.lost_points === 'required';

/** Of a solution or of one of its groups. */
export function scoreText({score, max_score: most}) {
  if (score === null) return '';
  return withCommas(score) + (most === null ? '' : `/${withCommas(most)}`);
}

export function scoreDemands(solution) {
  const demands = (solution.scoring?.expected ?? []).map(({groups, lowest, highest}) =>
    `must score ${withCommas(lowest)}${highest > lowest ? ` to ${withCommas(highest)}` : ''}` +
        (groups && ` in ${groups}`));
  return demands.join(', ') || (isPartial(solution) && 'must get a part of the score');
}

export function groupScores(solution) {
  if (solution.groups.length === 0 || solution.cases.length === 0) return null;
  const verdictOf = ({verdict, failed_need: need, reason}) => verdict ?
      [verdictNames[verdict], reason && `; ${reason}`] :
      ['not judged', need && `, since ${need} failed`];
  return html('div', {class: 'scores'}, table('Scores by group', [
    {title: 'Group', kind: 'name', cell: ({id}) => id},
    {title: 'Score', kind: 'fact number', cell: scoreText},
    {title: 'Verdict', kind: 'prose', cell: verdictOf},
  ], solution.groups));
}
