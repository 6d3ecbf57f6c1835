// What the browser's tab says, and a search engine shows.

export const HOME_TITLE = "Gridproof: a solver for Flow Free, Flood-It, KAMI and more";

/** @param {import("../types.js").Door} door */
export const pageTitleOf = (door) => `${door.title} solver · Gridproof`;
