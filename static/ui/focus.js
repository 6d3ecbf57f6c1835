// The keyboard is never left nowhere when the control that has the focus goes or is disabled.

/** Where it goes instead, the best first. */
const HEIRS = ["dialog .notice.remark button", "dialog", ".notice.remark .link"];

/** @param {Element} control */
const isGone = (control) => !control.isConnected || control.matches(":disabled");

export function keepFocus() {
  /** @type {Element | null} */
  let holder = null;
  let wasInDock = false;
  addEventListener("focusin", () => {
    holder = document.activeElement;
    wasInDock = Boolean(holder?.closest("#dock"));
  });

  function passOn() {
    const isNowhere = [holder, document.body].includes(document.activeElement);
    if (!holder || !isGone(holder) || !isNowhere) return;
    const heirs = [...HEIRS, wasInDock ? "#dock" : "#board", ".brand"];
    const heir = heirs.map((selector) => document.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | undefined} */ (heir)?.focus({ preventScroll: true });
  }
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled"] };
  new MutationObserver(passOn).observe(document.body, changes);
}
