// All of Goldpan in one HTML file. Both the build and Share write one, so this is plain JavaScript.

/**
 * @param {string} template The site's index.html.
 * @param {string} script
 * @param {{ language?: string, attributes?: string, content?: string }} [lab] Markup for its element.
 * @returns {string}
 */
export function singlePage(
  template,
  script,
  { language = "en", attributes = "", content = "" } = {},
) {
  // In a script element, these would end it or change how the rest is parsed.
  const code = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return template
    .replace('lang="en"', `lang="${language}"`)
    .replace("<goldpan-lab standalone>", () => `<goldpan-lab standalone${attributes}>${content}`)
    .replace('<script src="goldpan.js"></script>', () => `<script>${code}</script>`);
}
