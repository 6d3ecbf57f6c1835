// The site's own addresses. They are whole ones, since the page moves between folders as it runs.
import { base } from "../built.js";

/** @import { Door } from "../types.js" */

export const ROOT = new URL("..", base).href;

/** @param {string} path From the root, unless it is a whole address. */
export const urlOf = (path) => new URL(path, ROOT).href;

/** A door without a page of its own is a fragment of the home page. @param {Door} door */
export const urlOfDoor = ({ name, page }) => urlOf(page ? `${page.path}/` : `#${name}`);

/** @param {string} file One in static/art/. */
export const urlOfArt = (file) => new URL(`art/${file}`, base).href;
