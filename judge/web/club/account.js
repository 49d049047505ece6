// Joining, signing in, and a member's own account.

import {html, panelCard, paragraph, remark, sideBySide} from '../shared/dom.js';
import {commandBlock} from '../shared/listing.js';
import {ask, session, showPageAgain} from './api.js';
import {actionButton, actionForm, inputField, outlet} from './forms.js';
import {heading, serverAddress} from './parts.js';

const nameField = () =>
  inputField('Name', {name: 'name', autocomplete: 'username', maxlength: 100});

/** @type {(title: string, name?: string) => HTMLElement} */
const newPasswordField = (title, name = 'password') =>
  inputField(`${title}, of at least 8 characters`, {
    name,
    type: 'password',
    autocomplete: 'new-password',
    minlength: 8,
  });

/** @type {(title: string) => HTMLElement} */
const passwordField = (title) =>
  inputField(title, {name: 'password', type: 'password', autocomplete: 'current-password'});

/** @type {(title: string, ...children: any[]) => import('./parts.js').Page} */
const doorPage = (title, ...children) => ({
  title,
  body: html('div', {class: 'card door'}, html('h1', {}, title), children),
});

/** The link is spent, so it leaves the browser's history. */
async function enterByLink(/** @type {string} */ path, /** @type {object} */ body) {
  session.token = (await ask('POST', path, body)).token;
  location.replace('#');
}

export function signInPage() {
  const signIn = async (values) => {
    session.token = (await ask('POST', 'session', values)).token;
    showPageAgain();
  };
  return doorPage(
    'Sign in',
    actionForm([nameField(), passwordField('Password')], 'Sign in', signIn),
    remark('To join, or if you have lost your password, ask the organiser for a link.'),
  );
}

export async function joinPage(/** @type {string} */ link) {
  return doorPage(
    'Join',
    remark('Your name will stand on the boards.'),
    actionForm([nameField(), newPasswordField('Password')], 'Join', (values) =>
      enterByLink('join', {link, ...values}),
    ),
  );
}

export async function passwordPage(/** @type {string} */ link) {
  return doorPage(
    'Choose a password',
    actionForm([newPasswordField('Password')], 'Save and sign in', (values) =>
      enterByLink('password', {link, ...values}),
    ),
  );
}

function terminalCard() {
  const place = outlet();
  const makeToken = async () =>
    commandBlock('In your shell', {
      text: [
        `export JUDGE_TOKEN=${(await ask('POST', 'me/token')).token}`,
        `judge submit PROBLEM FILE --to ${serverAddress()}`,
      ].join('\n'),
    });
  return panelCard(
    'Submit from a terminal',
    paragraph('A token is shown once, and ends the one before it.'),
    actionButton('Make a token', place, makeToken),
    place,
  );
}

export async function accountPage() {
  const place = outlet();
  const signOut = async () => {
    await ask('DELETE', 'session');
    session.token = null;
    location.hash = '';
  };
  const changePassword = async (values) => {
    session.token = (await ask('PUT', 'me/password', values)).token;
    return 'Changed. Your other browsers are signed out, and your token has ended.';
  };
  return {
    title: 'Account',
    body: [
      heading(session.member.name, actionButton('Sign out', place, signOut)),
      place,
      sideBySide(
        terminalCard(),
        panelCard(
          'Change your password',
          actionForm(
            [passwordField('Present password'), newPasswordField('New password', 'new_password')],
            'Change it',
            changePassword,
          ),
        ),
      ),
    ],
  };
}
