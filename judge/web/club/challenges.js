// Challenging a solution with an input, and the challenges that were upheld.

import {facts, html, outcome, panelCard, paragraph} from '../shared/dom.js';
import {table} from '../shared/table.js';
import {counted, kindOf} from '../shared/words.js';
import {address, ask, bytesOfFile, get, saveFile, session, showPageAgain, toBase64} from './api.js';
import {actionButton, actionForm, inputArea, labelled, outlet} from './forms.js';
import {actionsColumn, problemPage, timeView} from './parts.js';
import {besideStatement, getProblem} from './statement.js';
import {followJob} from './waiting.js';

const challengeOutcomes = {
  upheld: 'Upheld. Your input is now one of the cases',
  withstood: 'The solution stands',
  invalid: 'The input is not valid',
  undecided: 'Undecided',
};

export function upheldCard(challenges) {
  const place = outlet();
  const organiserButtons = ({id}) => [
    actionButton('Input', place, () => saveFile(`challenges/${id}/input`, `challenge-${id}.in`)),
    actionButton('Withdraw', place, async () => {
      if (!confirm('Take this input out of the cases, and judge all again?')) return;
      await ask('DELETE', `challenges/${id}`);
      showPageAgain();
    }),
  ];
  return panelCard(
    'Challenges',
    table(
      'Challenges',
      [
        {title: 'Found by', kind: 'name', cell: ({finder}) => finder},
        {
          title: 'Broke',
          kind: 'name',
          cell: ({author, submission}) => `${author}'s submission ${submission}`,
        },
        {title: 'When', kind: 'bare', cell: ({made}) => timeView(made)},
        session.member.is_organiser && actionsColumn(organiserButtons),
      ],
      challenges,
      'No solution has been broken yet. Choose Challenge beside one to try.',
    ),
    place,
  );
}

/**
 * @param {string} name
 * @param {URLSearchParams} query
 */
export async function challengePage(name, query) {
  const sort = query.get('sort') ?? 'bytes';
  const [problem, {entries}] = await Promise.all(
    [getProblem(name), get(address`board?problem=${name}&sort=${sort}`)],
  );
  const target = query.get('submission');
  const entry = entries.find(({submission}) => String(submission) === target);
  if (!entry) {
    const gone = paragraph(`Submission ${target} is not on the board now.`);
    return problemPage(problem, 'challenge', 'Challenge', gone);
  }
  const title = `Challenge ${entry.author}'s ${entry.solution}`;
  const place = outlet();
  const challenge = async ({input, file}) => {
    if (file.name && input) throw new Error('give the input as text or as a file, not both');
    const {id} = await ask(
      'POST',
      address`submissions/${target}/challenges`,
      file.name ? {input_base64: toBase64(await bytesOfFile(file))} : {input},
    );
    const ruling = await followJob(`challenges/${id}`, place);
    if (!ruling) return null;
    const tone = ruling.outcome === 'upheld' ? 'good' : '';
    return outcome(tone, challengeOutcomes[ruling.outcome], ruling.message);
  };
  return problemPage(
    problem,
    'challenge',
    title,
    besideStatement(
      problem,
      panelCard(
        title,
        facts(`submission ${target}`, kindOf(entry), counted(entry.bytes, 'byte')),
        paragraph(
          'If your input is valid and the solution fails on it, it joins the cases. ' +
            'All solutions are then judged again, and you are credited.',
        ),
        actionForm(
          [
            labelled('Input', inputArea(10)),
            labelled('Or upload a file', html('input', {name: 'file', type: 'file'})),
          ],
          'Challenge',
          challenge,
          place,
        ),
      ),
      place,
    ),
  );
}
