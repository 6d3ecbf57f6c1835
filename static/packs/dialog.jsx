// One pack: its levels to play, its list to arrange, and its booklet.
import { useEffect } from "preact/hooks";
import { Dialog } from "../dialogs/dialog.jsx";
import { openDialog } from "../state/current.js";
import { fullTitleOf } from "../state/doors.js";
import { packOnShow } from "../state/levels.js";
import { fetchLevels, packNamed } from "../state/packs.js";
import { Button } from "../ui/controls.jsx";
import { Grid } from "./grid.jsx";
import { List } from "./list.jsx";
import { Printing } from "./printing.jsx";

/** @type {Record<string, { label: string, View: import("preact").FunctionComponent<{ pack: import("../types.js").Pack }> }>} */
const VIEWS = {
  levels: { label: "Levels", View: Grid },
  list: { label: "Arrange", View: List },
  print: { label: "Booklet", View: Printing },
};

export function PackDialog() {
  const { id, view } = packOnShow.value;
  const pack = packNamed(id);
  useEffect(() => {
    fetchLevels();
  }, []);
  // Another tab has deleted it.
  if (!pack) return <Dialog title="This pack is gone">{null}</Dialog>;
  const { View } = VIEWS[view];
  return (
    <Dialog title={fullTitleOf(pack) || "A pack"} tall>
      <div class="row">
        <fieldset class="segments grow" aria-label="View">
          {Object.entries(VIEWS).map(([name, { label }]) => (
            <Button
              key={name}
              aria-pressed={name === view}
              onClick={() => {
                packOnShow.value = { id, view: name };
              }}
            >
              {label}
            </Button>
          ))}
        </fieldset>
        <Button class="link" onClick={() => openDialog("levels")}>
          All packs
        </Button>
      </div>
      <View pack={pack} />
    </Dialog>
  );
}
