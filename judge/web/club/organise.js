// The organiser's page.

import {
  fileName,
  html,
  inline,
  linkTo,
  panelCard,
  remark,
  sideBySide,
  warning,
} from '../shared/dom.js';
import {table} from '../shared/table.js';
import {address, ask, get, queryOf, saveFile} from './api.js';
import {acting, actionButton, changingCard, checkbox, chooser, labelled, outlet} from './forms.js';
import {actionsColumn, heading, roundChoices} from './parts.js';
import {invitationsView, membersView} from './people.js';
import {roundsView} from './rounds.js';

function problemSettingsCard(/** @type {any[]} */ problems) {
  const place = outlet();
  const showsFailures = ({name, shows_failures: shows}) =>
    checkbox(
      'Show failing cases',
      {
        change: acting(place, async ({target}) => {
          const {checked} = /** @type {HTMLInputElement} */ (target);
          await ask('PUT', address`problems/${name}/settings`, {shows_failures: checked});
          const seen = checked ? 'every failing case' : 'only the samples';
          return `Members now see ${seen} of ${name}.`;
        }),
      },
      shows,
    );
  const judgeAgain = async (/** @type {string} */ name) => {
    await ask('POST', address`problems/${name}/rejudge`);
    return `The submissions to ${name} are being judged again.`;
  };
  return panelCard(
    'Problems',
    table(
      'Problems',
      [
        {
          title: 'Problem',
          kind: 'name',
          cell: ({name, fault}) => [linkTo(address`#problem/${name}`, name), warning(fault)],
        },
        {title: '', kind: 'bare', cell: showsFailures},
        actionsColumn(({name}) => actionButton('Judge again', place, () => judgeAgain(name))),
      ],
      problems,
      'No problem is served.',
    ),
    place,
  );
}

async function exportCard() {
  const {rounds} = await get('rounds');
  const place = outlet();
  const round = chooser({}, roundChoices(rounds), '');
  const saveStandings = () =>
    saveFile(`standings.csv${queryOf({round: round.value})}`, 'standings.csv');
  const storeSolutions = async () =>
    table(
      'Exported solutions',
      [
        {title: 'Author', kind: 'name', cell: ({author}) => author},
        {
          title: 'Stored as',
          kind: 'prose',
          cell: ({problem, stored_as: file, error}) =>
            file ? fileName(file) : `not stored, for ${problem}: ${error}`,
        },
      ],
      (await ask('POST', `export${queryOf({round: round.value})}`)).solutions,
      'No solution is accepted yet.',
    );
  return panelCard(
    'Export',
    remark("The best solutions are each problem's shortest in each language."),
    labelled('Of', round),
    inline(
      actionButton('Download the standings as CSV', place, saveStandings),
      actionButton('Store the best in solutions/', place, storeSolutions),
    ),
    place,
  );
}

export async function organisePage() {
  const [members, invitations, rounds, exports, {problems}] = await Promise.all([
    changingCard('Members', membersView),
    changingCard('Invitations', invitationsView),
    changingCard('Rounds', roundsView),
    exportCard(),
    get('problems'),
  ]);
  return {
    title: 'Organise',
    body: [
      heading('Organise', linkTo('#submissions?everyone=1', "Everyone's submissions")),
      sideBySide(
        html('div', {}, invitations, members),
        html('div', {}, rounds, problemSettingsCard(problems), exports),
      ),
    ],
  };
}
