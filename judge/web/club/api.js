// Asking the server. The token goes in a header and never in a cookie, so no other site can use it.

import {html} from '../shared/dom.js';

export const session = {
  /** @type {{id: number, name: string, is_organiser: boolean} | null} */
  member: null,

  get token() {
    return localStorage.getItem('token');
  },

  /** @param {string | null} token */
  set token(token) {
    this.member = null;
    if (token) localStorage.setItem('token', token);
    else localStorage.removeItem('token');
  },
};

export const showPageAgain = () => dispatchEvent(new HashChangeEvent('hashchange'));

/** A template tag that keeps each value within its own part of an address. */
export function address(/** @type {TemplateStringsArray} */ parts, /** @type {any[]} */ ...values) {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

/** @param {Record<string, any>} parameters those that are empty are left out */
export function queryOf(parameters) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  return String(query) && `?${query}`;
}

/** Nothing came back from the server, so it may or may not have done what was asked. */
export class NoAnswer extends Error {
  message = 'no answer came from the server';
}

/**
 * Throws an Error with the server's reason if it refuses.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @return {Promise<Blob>}
 */
export async function send(method, path, body, headers) {
  const lost = () => Promise.reject(new NoAnswer());
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      'Authorization': `Bearer ${session.token}`,
      'Content-Type': 'application/json',
      ...headers,
    },
    body: body && JSON.stringify(body),
  }).catch(lost);
  if ([502, 504].includes(response.status)) return lost(); // these are a proxy's
  if (response.ok) return response.blob().catch(lost);
  if (response.status === 401) {
    session.token = null;
    showPageAgain();
  }
  const {error} = await response.json().catch(() => ({error: `HTTP status ${response.status}`}));
  throw new Error(error);
}

/** @type {(...request: Parameters<typeof send>) => Promise<any>} */
export const ask = async (...request) => JSON.parse(await (await send(...request)).text());

/** @type {(path: string) => Promise<any>} */
export const get = (path) => ask('GET', path);

/**
 * @param {string} path
 * @param {string} name
 */
export async function saveFile(path, name) {
  const href = URL.createObjectURL(await send('GET', path));
  html('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** @param {File} file */
export async function bytesOfFile(file) {
  if (file.size > 2 ** 20) throw new Error(`${file.name} is over the limit of 1 MiB`);
  return new Uint8Array(await file.arrayBuffer());
}
