// Small helpers for the page's own elements.

const NOTE_MILLISECONDS = 6000;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (found === null) {
    throw new Error("this page is damaged");
  }
  return found;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Shows a line of text for a moment.
 * @param {string} text
 */
export function note(text) {
  const line = document.createTextNode(text);
  element("note").replaceChildren(line);
  setTimeout(() => line.remove(), NOTE_MILLISECONDS);
}
