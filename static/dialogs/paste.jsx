// A place to type or paste a puzzle, or to choose its file.
import { door } from "../state/current.js";
import { Button, FileButton } from "../ui/controls.jsx";
import { Dialog } from "./dialog.jsx";
import { typed } from "./reading.js";
import { openClipboard, openFile, openText } from "./receiving.js";

export const Paste = () => (
  <Dialog title="Type in a board">
    <p class="muted">{door.value.typing.help}</p>
    <label class="field">
      A grid, a link, a game ID or a screenshot
      <textarea
        rows={7}
        spellcheck={false}
        autocapitalize="off"
        placeholder={`For example:\n${door.value.typing.example}`}
        value={typed.value}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
      />
    </label>
    <div class="actions">
      <FileButton onFile={openFile}>Choose a file</FileButton>
      <Button onClick={openClipboard}>Paste</Button>
      <Button class="primary" onClick={() => openText(typed.value)}>
        Load
      </Button>
    </div>
  </Dialog>
);
