// What is above and below every screen.
import { doors } from "../doors.js";
import { Icon, IconButton } from "../ui/icon.jsx";
import { ROOT, urlOf, urlOfDoor } from "./urls.js";

/** @import { ComponentChildren } from "preact" */

/** @param {{ children?: ComponentChildren }} props */
const Header = ({ children }) => (
  <header>
    <a class="brand" href={ROOT} aria-label="Gridproof, home">
      <i />
      <span>Gridproof</span>
    </a>
    {children}
  </header>
);

/** @param {{ onBoards?: () => void, onTheme?: () => void }} props */
export const HomeHeader = ({ onBoards, onTheme }) => (
  <Header>
    <button type="button" class="plain" onClick={onBoards}>
      <Icon name="boards" />
      Your boards
    </button>
    <IconButton icon="theme" label="Switch between light and dark" onClick={onTheme} />
  </Header>
);

/** @param {{ title: string, children?: ComponentChildren }} props */
export const GameHeader = ({ title, children }) => (
  <Header>
    <h1 id="game-name">
      {title} <span>solver</span>
    </h1>
    {children}
  </Header>
);

export const Footer = () => (
  <footer class="muted">
    <p>Every answer is checked, and nothing leaves your device.</p>
    <nav aria-label="Solvers">
      {doors
        .filter((door) => door.page)
        .map((door) => (
          <a key={door.name} href={urlOfDoor(door)}>
            {door.title} solver
          </a>
        ))}
    </nav>
    <nav aria-label="About">
      <a href={urlOf("manual/")}>Manual</a>
      <a href={urlOf("embed.html")}>A board on your own page</a>
      <a href={urlOf("licences/README.txt")}>Licences</a>
    </nav>
    <p>The games’ names belong to their owners. Gridproof is not connected with them.</p>
  </footer>
);
