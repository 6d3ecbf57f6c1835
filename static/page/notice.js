// The one place where the page says that something went wrong.
import { Refusal } from "../python/client.js";
import { byId } from "./dom.js";

/** @param {string} text @param {() => void} [retry] */
export function notify(text, retry, label = "Retry") {
  byId("retry").textContent = label;
  byId("notice-text").textContent = text;
  byId("retry").hidden = !retry;
  byId("retry").onclick = () => {
    dismiss();
    retry?.();
  };
  byId("notice").hidden = false;
}

export function dismiss() {
  byId("notice").hidden = true;
}

/** Refused input would be refused again; any other failure gets a retry.
 * @param {unknown} error @param {() => void} retry */
export function report(error, retry) {
  const { message } = /** @type {Error} */ (error);
  if (error instanceof Refusal) notify(message);
  else notify(`${message} Your board is safe.`, retry);
}

byId("dismiss").addEventListener("click", dismiss);
