// The pages as they are without any script. The build runs this, and it prints them as JSON.
import { renderToString } from "preact-render-to-string";
import { doors } from "../doors.js";
import { About } from "./about.jsx";
import { Footer, GameHeader, HomeHeader } from "./frame.jsx";
import { Games, Stuck } from "./front.jsx";
import { HOME_TITLE, pageTitleOf } from "./titles.js";

const HOME_SUMMARY =
  "Stuck in Flow Free, Flood-It, KAMI, Filler or Buttons & Scissors? Get a hint or the answer " +
  "from a screenshot, or play today’s puzzles. Every answer is checked.";

const NeedsScript = () => (
  <noscript>
    <p class="notice">To play or solve, turn on JavaScript: the solver runs on your own device.</p>
  </noscript>
);

const Home = () => (
  <div class="page home still">
    <HomeHeader />
    <main>
      <div class="front">
        <Stuck />
        <Games />
        <NeedsScript />
      </div>
      <Footer />
    </main>
  </div>
);

/** @param {{ title: string, page: import("../types.js").DoorPage }} props */
const Game = ({ title, page }) => (
  <div class="page still">
    <GameHeader title={title} />
    <main>
      <p class="lead">{page.summary}</p>
      <NeedsScript />
      <About page={page} />
      <Footer />
    </main>
  </div>
);

/** @param {import("../types.js").Door} door */
function stillOf(door) {
  const { title, page } = door;
  if (!page) return [];
  return {
    path: `${page.path}/`,
    title: pageTitleOf(door),
    description: page.summary,
    preview: `${page.path}.png`,
    body: renderToString(<Game title={title} page={page} />),
  };
}

const home = {
  path: "",
  title: HOME_TITLE,
  description: HOME_SUMMARY,
  preview: "gridproof.png",
  body: renderToString(<Home />),
};
console.log(JSON.stringify([home, ...doors.flatMap(stillOf)]));
