// The home page's parts that are the same for everyone. They show before any script has run.
import { doors } from "../doors.js";
import { Icon } from "../ui/icon.jsx";
import { urlOfArt, urlOfDoor } from "./urls.js";

/** @import { ComponentChildren } from "preact" */

/** @param {{ onOpen?: () => void, onChoose?: (event: Event) => void, onPaste?: () => void }} props */
export const Stuck = ({ onOpen, onChoose, onPaste }) => (
  <section class="stuck" aria-labelledby="stuck">
    <h1 id="stuck">Stuck? Bring a screenshot</h1>
    <p>Get a hint and its reason, or the whole answer.</p>
    <div class="actions">
      <label class="choose">
        <Icon name="screenshot" />
        Choose a screenshot
        <input id="screenshot" type="file" accept="image/*" onClick={onOpen} onChange={onChoose} />
      </label>
      <button type="button" class="plain" onClick={onPaste}>
        <Icon name="paste" />
        Paste
      </button>
    </div>
  </section>
);

/** @param {{ art: string, title: string, line?: string }} props */
export const Face = ({ art, title, line }) => (
  <>
    <img src={urlOfArt(`${art}.svg`)} alt="" width={100} height={100} />
    <b>{title}</b>
    {line && <span aria-hidden="true">{line}</span>}
  </>
);

/** @param {{ children?: ComponentChildren }} props More tiles. */
export const Games = ({ children }) => (
  <nav class="games" aria-label="Games">
    {doors.map(
      (door) =>
        door.page &&
        !door.study && (
          <a key={door.name} class={`game ${door.page.path}`} href={urlOfDoor(door)}>
            <Face art={door.page.path} title={door.title} line={door.page.line} />
          </a>
        ),
    )}
    {children}
  </nav>
);
