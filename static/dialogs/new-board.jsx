// Another board of the open game: a random one, a level, a daily or an example. The open one stays as it is.
import { openLevels } from "../packs/offers.js";
import { shippedOf } from "../packs/shelf.jsx";
import { openRandom } from "../state/creating.js";
import { door, openDialog, puzzle, record } from "../state/current.js";
import { doorNamed, examplesOf, gameTitleOf } from "../state/doors.js";
import { openDocument } from "../state/navigation.js";
import { Button } from "../ui/controls.jsx";
import { Thumbnail } from "../ui/thumbnail.jsx";
import { Dialog } from "./dialog.jsx";
import { MoreOptions, SizeAndDifficulty, useRecipe } from "./recipe.jsx";

function Random() {
  const form = useRecipe();
  const { name, making } = puzzle.value;
  const hasDaily = making.dailySize && doorNamed(name) === door.value;
  return (
    <>
      <SizeAndDifficulty form={form} />
      <div class="actions">
        {shippedOf(door.value).length > 0 && <Button onClick={openLevels}>Levels</Button>}
        {hasDaily && <Button onClick={() => openDialog("daily")}>Daily</Button>}
        <Button class="primary" onClick={() => openRandom(form.latest())}>
          Start a new board
        </Button>
      </div>
      <MoreOptions form={form} />
    </>
  );
}

export const NewBoard = () => (
  <Dialog title={`New: ${gameTitleOf(record.value)}`}>
    {door.value.sizes && <Random />}
    <h3>Examples</h3>
    <div class="tiles">
      {examplesOf(door.value).map((example) => (
        <Button key={example.name} class="tile" onClick={() => openDocument(example)}>
          <Thumbnail document={example} />
          <b>{example.name}</b>
        </Button>
      ))}
    </div>
  </Dialog>
);
