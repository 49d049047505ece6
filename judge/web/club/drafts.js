// What a member has typed for one problem. A tab writes only drafts of its own, and each stays in
// one language, so neither another tab nor another language can overwrite one.

import {session} from './api.js';

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} language
 * @property {{name: string, base64: string} | null} [upload] is sent until the text is edited
 * @property {string | null} [key] of a sending whose verdict has not been seen
 * @property {string} [id] its name in the storage
 * @property {string} [tab]
 * @property {number} [edited]
 */

/** `crypto.randomUUID` needs TLS. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

// A duplicated tab gets a copy of the session's storage, so the name is there only between pages.
const tab = sessionStorage.getItem('tab') ?? randomId();
sessionStorage.removeItem('tab');
addEventListener('pageshow', () => sessionStorage.removeItem('tab'));
addEventListener('pagehide', () => sessionStorage.setItem('tab', tab));

/** @type {(a: Draft, b: Draft) => boolean} */
const areAlike = (a, b) =>
  a.text === b.text && a.language === b.language && a.upload?.base64 === b.upload?.base64;

export class Drafts {
  /** @param {string} problem */
  constructor(problem) {
    // An earlier release kept its one draft under this very name.
    this.name = `draft ${session.member.id} ${problem}`;
  }

  /** @return {Draft[]} those of this tab first, and then the latest first */
  all() {
    return Object.keys(localStorage)
      .filter((id) => id.split('\n')[0] === this.name)
      .map((id) => ({edited: 0, ...JSON.parse(localStorage.getItem(id)), id}))
      .filter(({text}) => text)
      .sort((a, b) => Number(b.tab === tab) - Number(a.tab === tab) || b.edited - a.edited);
  }

  /** Those that differ from that one and from each other. */
  besides(/** @type {Draft} */ shown) {
    const all = [shown, ...this.all()];
    return all.filter((draft, i) => i > 0 && all.findIndex((a) => areAlike(a, draft)) === i);
  }

  /** @return {{draft: Draft | undefined, language: string | null}} what this tab last showed */
  lastShown() {
    const last = JSON.parse(sessionStorage.getItem(this.name));
    const all = this.all();
    const draft = last ? all.find(({id}) => id === last.id) : all[0];
    return {draft, language: last?.language ?? draft?.language ?? localStorage.getItem('language')};
  }

  noteShown(/** @type {Draft} */ {id}, /** @type {string} */ language) {
    sessionStorage.setItem(this.name, JSON.stringify({id, language}));
  }

  /**
   * The draft with those changes. It is a new one, unless it is this tab's and keeps its language.
   * @param {Draft} draft
   * @param {Partial<Draft> & {language: string}} changes
   * @return {Draft}
   */
  changed(draft, changes) {
    const isOwn = draft.tab === tab && draft.language === changes.language;
    const id = isOwn ? draft.id : `${this.name}\n${randomId()}`;
    return {...draft, ...changes, id, tab, edited: Date.now()};
  }

  /** Throws if the browser has no room. */
  keep(/** @type {Draft} */ {id, ...draft}) {
    if (draft.text) localStorage.setItem(id, JSON.stringify(draft));
    else localStorage.removeItem(id);
    localStorage.setItem('language', draft.language);
  }

  discard(/** @type {Draft} */ unwanted) {
    for (const draft of this.all()) {
      if (areAlike(draft, unwanted)) localStorage.removeItem(draft.id);
    }
  }
}
