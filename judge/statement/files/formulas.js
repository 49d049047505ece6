// Typesets with KaTeX, which lies beside this file. It reads a JSON list of [TeX, is_display],
// and prints one of {html} or {error}.

// @ts-expect-error: the type check has no types for Node's modules.
const {readFileSync} = require('fs');
// @ts-expect-error: nor for KaTeX, which lies here only when this runs.
const katex = require('./katex.js');

// LaTeX has these, and KaTeX does not.
const macros = {'\\label': '\\@firstoftwo{}{#1}', '\\mbox': '\\text{#1}', '\\textsc': '\\text{#1}'};

function typeset([tex, displayMode]) {
  const known = tex
      .replace(/\\begin\{eqnarray\*?\}/g, '\\begin{darray}{rcl}')
      .replace(/\\end\{eqnarray\*?\}/g, '\\end{darray}');
  try {
    const html = katex.renderToString(known, {displayMode, macros: {...macros}, strict: false, maxSize: 50});
    return {html: html.replace(/<annotation .*<\/annotation>/s, '')};
  } catch (error) {
    return {error: error.rawMessage ?? error.message.replace(/^KaTeX parse error: | at (position|end).*/gs, '')};
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, 'utf8')).map(typeset)));
