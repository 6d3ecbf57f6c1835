// The catalogue of forbidden patterns, drawn from Python's data. A click opens the example.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Dialog } from "../dialogs/dialog.jsx";
import { askLong } from "../python/workers.js";
import { openDocument } from "../state/navigation.js";
import { waitFor } from "../state/notices.js";
import { Button } from "../ui/controls.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { examples } from "./examples.js";
import { tool } from "./tools.js";

/**
 * @import { Reason } from "../types.js"
 * @import { NumberlinkDocument } from "./types.js"
 */

/** @typedef {{ document: NumberlinkDocument, reason: Reason }} Entry */

const entries = signal(/** @type {Entry[]} */ ([]));

function fetchEntries() {
  if (entries.value.length) return;
  waitFor(
    "Working out the examples…",
    () => askLong("ask", { document: examples[0], question: "gallery" }),
    (found) => {
      entries.value = found;
    },
  );
}

/** @param {string} code */
const examplesOf = (code) => entries.value.filter(({ reason }) => reason.code === code);

/**
 * With the tool that moves ends, also if the example has been open before.
 * @param {NumberlinkDocument} document
 */
function openExample(document) {
  openDocument(document, { mode: "edit" });
  tool.value = "ends";
}

export function Catalogue() {
  useEffect(fetchEntries, []);
  const texts = new Map(entries.value.map(({ reason }) => [reason.code, reason.text]));
  return (
    <Dialog title="The catalogue" wide>
      <p>
        Two pairs can fill a rectangle with sides of 11 or more exactly when none of these occurs,
        in any corner or mirror image.
      </p>
      <div class="sections">
        {[...texts].map(([code, text]) => (
          <div key={code} class={examplesOf(code).length > 1 ? "many" : undefined}>
            <p class="muted">
              <b>{code}</b> {text}
            </p>
            <div class="tiles">
              {examplesOf(code).map(({ document, reason }, at) => (
                <Button
                  key={at}
                  class="tile"
                  aria-label={`${code}, example ${at + 1}`}
                  onClick={() => openExample(document)}
                >
                  <Thumbnail document={document} scene={reason} />
                </Button>
              ))}
            </div>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
