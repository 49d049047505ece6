// The list of problems.

import {linkTo, panelCard, paragraph, quiet} from '../shared/dom.js';
import {scoreText} from '../shared/scores.js';
import {table} from '../shared/table.js';
import {counted} from '../shared/words.js';
import {address, get, session} from './api.js';
import {plainPage, timeView} from './parts.js';

export function roundTimes({state, start, deadline}) {
  if (state === 'ended')
    return quiet('Ended ', timeView(deadline), '. The accepted code is open to all.');
  if (state === 'running') return quiet('Deadline: ', timeView(deadline));
  return quiet('From ', timeView(start), ' to ', timeView(deadline));
}

function problemTable(problems, entries) {
  const best = (problem, isWanted) =>
    entries
      .filter((entry) => entry.problem === problem.name && isWanted(entry))
      .sort((a, b) => a.overall_rank - b.overall_rank)[0];
  const result = (entry) => [
    entry.score !== null && `${scoreText(entry)} points, `,
    counted(entry.bytes, 'byte'),
  ];
  return table(
    'Problems',
    [
      {
        title: 'Problem',
        kind: 'name',
        cell: ({name, title}) => linkTo(address`#problem/${name}`, title),
      },
      {
        title: 'Record',
        kind: 'prose',
        cell: (problem) => {
          const record = best(problem, () => true);
          return record
            ? [result(record), quiet(` in ${record.language_name}, by ${record.author}`)]
            : quiet('no record yet');
        },
      },
      {
        title: 'Yours',
        kind: 'fact',
        cell: (problem) => {
          const own = best(problem, ({author}) => author === session.member.name);
          return own && [result(own), quiet(`, rank ${own.overall_rank}`)];
        },
      },
      {title: '', kind: 'bare', cell: ({name}) => linkTo(address`#board/${name}`, 'Board')},
    ],
    problems,
    'The problems appear when the round starts.',
  );
}

export async function problemsPage() {
  const [{problems}, {rounds}, {entries}] = await Promise.all(
    ['problems', 'rounds', 'board'].map(get),
  );
  const of = (/** @type {number | null} */ id) => problems.filter(({round}) => round === id);
  const order = ['running', 'coming', 'ended'];
  rounds.sort((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
  return plainPage(
    'Problems',
    rounds.map((round) =>
      panelCard(round.name, paragraph(roundTimes(round)), problemTable(of(round.id), entries)),
    ),
    of(null).length > 0 && panelCard('Open at any time', problemTable(of(null), entries)),
  );
}
