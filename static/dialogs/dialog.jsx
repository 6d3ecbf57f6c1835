// The frame of every dialog: a sheet on a phone, a card on a wide screen.
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { openDialog } from "../state/current.js";
import { stopWaiting } from "../state/notices.js";
import { IconButton } from "../ui/icon.jsx";
import { Notices } from "../ui/notices.jsx";

function close() {
  stopWaiting();
  openDialog(null);
}

/**
 * Only the backdrop is the dialog itself; all else is inside its sheet.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdrop(dialog) {
  let isOnBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    isOnBackdrop = event.target === dialog;
  });
  // Not before the click, which would then fall on whatever lies behind.
  dialog.addEventListener("click", (event) => {
    if (isOnBackdrop && event.target === dialog) close();
  });
}

/** It returns the way to take the dialog off the page. @param {HTMLDialogElement} dialog */
function open(dialog) {
  // The close event comes a frame late, by when the user may have begun something else.
  dialog.oncancel = close;
  dialog.onclose = () => openDialog(null);
  closeOnBackdrop(dialog);
  dialog.showModal();
  return () => {
    dialog.onclose = null;
    dialog.close(); // gives the focus back
  };
}

/**
 * One with a board has a place of its own for notices, where they cannot move that board.
 * A tall one keeps its height whatever it holds.
 * @param {{ title: string, wide?: boolean, tall?: boolean, hasBoard?: boolean,
 *   children: import("preact").ComponentChildren }} props
 */
export function Dialog({ title, wide, tall, hasBoard, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  const shape = ["sheet", wide && "wide", tall && "tall"].filter(Boolean).join(" ");
  useLayoutEffect(() => open(/** @type {HTMLDialogElement} */ (ref.current)), []);
  return (
    <dialog ref={ref} class={shape} aria-labelledby={id} tabIndex={-1}>
      <div class="sheet-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      <div class="sheet-body">{children}</div>
      {!hasBoard && (
        <div class="sheet-foot">
          <Notices />
        </div>
      )}
    </dialog>
  );
}
