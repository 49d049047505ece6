// The editor. It counts as the judge does, and keeps a draft for each member and problem.

import {fromBase64} from '../shared/copy.js';
import {fill, html, inline, onWidth, quiet} from '../shared/dom.js';
import {counted} from '../shared/words.js';
import {bytesOfFile, session, toBase64} from './api.js';
import {acting, chooser, labelled, outlet} from './forms.js';

const CodeEditor = /** @type {any} */ (window)['CodeMirror'];

/** The bytes of one character beyond ASCII. An underscore is any continuation byte. */
const utf8Sequence = new RegExp(
  (
    '[\xc2-\xdf]_|\xe0[\xa0-\xbf]_|[\xe1-\xec\xee\xef]__|\xed[\x80-\x9f]_|' +
    '\xf0[\x90-\xbf]__|[\xf1-\xf3]___|\xf4[\x80-\x8f]__'
  ).replaceAll('_', '[\x80-\xbf]'),
  'g',
);

/** As on the server, a byte that is not UTF-8 counts as one. */
function countChars(/** @type {Uint8Array} */ bytes) {
  return atob(toBase64(bytes)).replace(utf8Sequence, '.').length;
}

export class SourceEditor {
  /** @param {any} problem */
  constructor(problem) {
    this.languages = problem.languages;
    this.draftKey = `draft ${session.member.id} ${problem.name}`;
    const draft = JSON.parse(localStorage.getItem(this.draftKey)) ?? {
      text: '',
      language: localStorage.getItem('language'),
    };

    /** @type {{name: string, base64: string} | null} sent until the text is edited */
    this.upload = draft.upload ?? null;
    this.language = chooser(
      {change: () => this.changed()},
      this.languages.map(({id, name}) => [id, name]),
      draft.language,
    );
    this.count = html('output', {'class': 'count', 'aria-live': 'off'});
    this.trouble = outlet();
    const picker = html('input', {
      type: 'file',
      change: acting(this.trouble, () => this.takeFile(picker)),
    });
    const frame = html('div', {class: 'editor'});
    this.node = html(
      'div',
      {},
      inline(labelled('Language', this.language), labelled('Or upload a file', picker)),
      this.trouble,
      frame,
      html(
        'div',
        {class: 'row spread'},
        this.count,
        quiet('Esc leaves the editor · Ctrl-Enter submits'),
      ),
    );

    this.editor = new CodeEditor(frame, {
      value: draft.text,
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      smartIndent: false,
      electricChars: false,
      screenReaderLabel: 'Source',
    });
    this.editor.on('change', (_, {origin}) => {
      if (origin !== 'setValue') this.upload = null;
      this.changed();
    });
    onWidth(frame, () => this.editor.refresh());
    this.changed();
  }

  /** @param {Record<string, () => void>} keys */
  bind(keys) {
    this.editor.addKeyMap(keys);
  }

  /** @return {Uint8Array} */
  bytes() {
    if (this.upload) return fromBase64(this.upload.base64);
    return new TextEncoder().encode(this.editor.getValue());
  }

  extension() {
    return this.languages[this.language.selectedIndex].extensions[0];
  }

  /** The fields of a submission or a try. */
  fields() {
    return {
      file: this.upload?.name ?? `main${this.extension()}`,
      language: this.language.value,
      source_base64: toBase64(this.bytes()),
    };
  }

  /** @param {HTMLInputElement} picker */
  async takeFile(picker) {
    const [file] = picker.files;
    const bytes = await bytesOfFile(file).finally(() => (picker.value = ''));
    const fits = ({extensions}) => extensions.some((extension) => file.name.endsWith(extension));
    const language =
      this.languages.find(({id}) => file.name.includes(`.${id}.`)) ??
      [this.languages[this.language.selectedIndex], ...this.languages].find(fits);
    if (language) this.language.value = language.id;
    this.upload = {name: file.name, base64: toBase64(bytes)};
    this.editor.setValue(new TextDecoder().decode(bytes));
    return null;
  }

  changed() {
    const bytes = this.bytes();
    fill(
      this.count,
      `${counted(bytes.length, 'byte')}, ${counted(countChars(bytes), 'char')}`,
      this.upload && quiet(` · ${this.upload.name}, byte for byte`),
    );
    this.colour();
    localStorage.setItem('language', this.language.value);
    localStorage.setItem(
      this.draftKey,
      JSON.stringify({
        text: this.editor.getValue(),
        language: this.language.value,
        upload: this.upload,
      }),
    );
  }

  /** The editor knows most languages by their extension, and fetches each on first use. */
  colour() {
    const {mode, mime, mimes} = CodeEditor.findModeByExtension(this.extension().slice(1)) ?? {
      mode: 'null',
    };
    const wanted = mime ?? mimes?.[0] ?? null;
    if (this.wantedMode === wanted) return;
    this.wantedMode = wanted;
    const load = () => this.editor.setOption('mode', this.wantedMode);
    if (mode in CodeEditor.modes) load();
    else document.head.append(html('script', {src: `codemirror/mode/${mode}/${mode}.js`, load}));
  }
}
