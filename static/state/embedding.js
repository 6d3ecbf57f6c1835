// Whether this is a board alone in someone else's page, and what its author lets players have.

/** A fragment's options follow its first ampersand. @param {string} fragment */
const optionsOf = (fragment) => new URLSearchParams(fragment.split("&").slice(1).join("&"));

/** @param {string} fragment */
export const asksToEmbed = (fragment) => optionsOf(fragment).has("embed");

export const isEmbedded = asksToEmbed(location.hash);

/** @param {string} help */
const isAllowed = (help) => !isEmbedded || optionsOf(location.hash).get(help) !== "no";

export const hasHints = isAllowed("hints");
export const hasAnswer = isAllowed("answer");

/**
 * What goes after a link, for it to show its board alone.
 * @param {{ hints: boolean, answer: boolean }} helps
 */
export function embeddingOf(helps) {
  const withheld = Object.entries(helps).filter(([, isGiven]) => !isGiven);
  return ["&embed", ...withheld.map(([help]) => `&${help}=no`)].join("");
}
