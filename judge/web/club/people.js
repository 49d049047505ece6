// The organiser's cards for members and invitations.

import {fill, html, quiet} from '../shared/dom.js';
import {table} from '../shared/table.js';
import {ask, get, session} from './api.js';
import {actionButton, actionForm, inputField, outlet, secretBlock} from './forms.js';
import {panelCard, serverAddress, tableOr, timeView} from './parts.js';

/**
 * A part of a page that is drawn again after each change to it, while what the change said stays.
 * @param {(place: HTMLElement, redraw: () => Promise<void>) => Promise<any>} draw
 */
export async function changingPart(draw) {
  const part = html('div', {tabindex: -1});
  const place = outlet();
  const redraw = async () => {
    const hadFocus = part.contains(document.activeElement);
    fill(part, await draw(place, redraw));
    if (hadFocus) part.focus();
  };
  await redraw();
  return [part, place];
}

export async function invitationsCard() {
  return panelCard(
    'Invitations',
    await changingPart(async (place, redraw) => {
      const {invitations} = await get('invitations');
      const invite = async ({uses}) => {
        const {link} = await ask('POST', 'invitations', {uses: Number(uses)});
        await redraw();
        return secretBlock('Invitation link, shown once', `${serverAddress()}#join/${link}`);
      };
      const withdraw = async (/** @type {number} */ id) => {
        await ask('DELETE', `invitations/${id}`);
        await redraw();
        return 'That link no longer works.';
      };
      return [
        tableOr(
          'Invitations',
          [
            {title: 'Uses left', kind: 'fact', cell: ({uses_left: uses}) => uses},
            {title: 'Expires', kind: 'fact', cell: ({expires}) => timeView(expires)},
            {
              title: '',
              kind: 'bare',
              cell: ({id}) => actionButton('Withdraw', place, () => withdraw(id)),
            },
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
    }),
  );
}

export async function membersCard() {
  return panelCard(
    'Members',
    await changingPart(async (place, redraw) => {
      const {members} = await get('members');
      const reset = async ({id, name, is_removed: isRemoved}) => {
        if (!isRemoved && !confirm(`End the password and the tokens of ${name}?`)) return undefined;
        const {link} = await ask('POST', `members/${id}/reset`);
        await redraw();
        return secretBlock(
          `Link for ${name} to choose a password`,
          `${serverAddress()}#password/${link}`,
        );
      };
      const remove = async ({id, name}) => {
        if (!confirm(`Remove ${name} from the club and its boards?`)) return undefined;
        await ask('DELETE', `members/${id}`);
        await redraw();
        return `${name} is removed.`;
      };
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
          {
            title: '',
            kind: 'bare',
            cell: (member) =>
              member.id !== session.member.id &&
              html(
                'span',
                {class: 'buttons'},
                actionButton(member.is_removed ? 'Readmit' : 'Reset password', place, () =>
                  reset(member),
                ),
                !member.is_removed && actionButton('Remove', place, () => remove(member)),
              ),
          },
        ],
        members,
      );
    }),
  );
}
