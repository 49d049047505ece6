// The organiser's cards for members and invitations.

import {quiet} from '../shared/dom.js';
import {commandBlock} from '../shared/listing.js';
import {table} from '../shared/table.js';
import {get, session} from './api.js';
import {actionButton, actionForm, inputField} from './forms.js';
import {actionsColumn, serverAddress, timeView} from './parts.js';

export async function invitationsView(place, change) {
  const {invitations} = await get('invitations');
  const invite = async ({uses}) => {
    const {link} = await change('POST', 'invitations', {uses: Number(uses)});
    return commandBlock('Invitation link, shown once', {text: `${serverAddress()}#join/${link}`});
  };
  const withdraw = async (/** @type {number} */ id) => {
    await change('DELETE', `invitations/${id}`);
    return 'That link no longer works.';
  };
  return [
    table(
      'Invitations',
      [
        {title: 'Uses left', kind: 'fact', cell: ({uses_left: uses}) => uses},
        {title: 'Expires', kind: 'fact', cell: ({expires}) => timeView(expires)},
        actionsColumn(({id}) => actionButton('Withdraw', place, () => withdraw(id))),
      ],
      invitations,
      'No invitation is open.',
    ),
    actionForm(
      [
        inputField('For how many people', {
          name: 'uses',
          type: 'number',
          min: 1,
          max: 1000,
          value: 1,
        }),
      ],
      'Make a link',
      invite,
      place,
    ),
  ];
}

export async function membersView(place, change) {
  const {members} = await get('members');
  const reset = async ({id, name, is_removed: isRemoved}) => {
    if (!isRemoved && !confirm(`End the password and the tokens of ${name}?`)) return undefined;
    const {link} = await change('POST', `members/${id}/reset`);
    return commandBlock(`Link for ${name} to choose a password`, {
      text: `${serverAddress()}#password/${link}`,
    });
  };
  const remove = async ({id, name}) => {
    if (!confirm(`Remove ${name} from the club and its boards?`)) return undefined;
    await change('DELETE', `members/${id}`);
    return `${name} is removed.`;
  };
  const buttons = (member) => [
    actionButton(member.is_removed ? 'Readmit' : 'Reset password', place, () => reset(member)),
    !member.is_removed && actionButton('Remove', place, () => remove(member)),
  ];
  return table(
    'Members',
    [
      {
        title: 'Name',
        kind: 'name',
        cell: (member) => [
          member.name,
          member.is_organiser && quiet(' organiser'),
          member.is_removed && quiet(' removed'),
        ],
      },
      actionsColumn((member) => member.id !== session.member.id && buttons(member)),
    ],
    members,
  );
}
