// What a game's page says of it: how to play, and what we prove.
import { urlOfArt } from "./urls.js";

/** @param {{ page: import("../types.js").DoorPage, children?: import("preact").ComponentChildren }} props */
export const About = ({ page, children }) => (
  <div class="about">
    <h2>How to play</h2>
    <div class="how-to">
      <img src={urlOfArt(`${page.path}.svg`)} alt={page.picture} width={100} height={100} />
      <ol>
        {page.howTo.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
    </div>
    <h2>What we prove</h2>
    <p>
      {page.proved} {children}
    </p>
  </div>
);
