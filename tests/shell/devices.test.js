// What phones and tablets need: knowing iOS, typed downloads, and a word in an installed app.
import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { test } from "node:test";
import { offerToBringBoards } from "../../static/boot/installed.js";
import { download } from "../../static/dialogs/files.js";
import { isWebKit } from "../../static/python/webkit.js";
import { openDocument } from "../../static/state/navigation.js";
import { dismiss, notices } from "../../static/state/notices.js";
import { flood } from "./library.js";

test("every browser on iOS is known for WebKit, and Chrome elsewhere is not", () => {
  const agent = (system, browser) => `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 ${browser}`;
  assert.ok(
    isWebKit(agent("iPhone; CPU iPhone OS 18_3 like Mac OS X", "CriOS/133.0 Safari/604.1")),
  );
  assert.ok(isWebKit(agent("Macintosh; Intel Mac OS X 10_15_7", "Version/18.3 Safari/605.1.15")));
  assert.ok(!isWebKit(agent("Linux; Android 10; K", "Chrome/133.0 Mobile Safari/537.36")));
  assert.ok(!isWebKit("Mozilla/5.0 (X11; Linux x86_64; rv:115.0) Gecko/20100101 Firefox/115.0"));
});

test("a download has the media type of its ending, and its own bytes", async (context) => {
  context.mock.timers.enable();
  const link = { click() {} };
  globalThis.document = { createElement: () => link };
  context.after(() => delete globalThis.document);
  const types = {
    "Week-1.html": "text/html",
    "v1.2.json": "application/json",
    "board.svg": "image/svg+xml",
    "board.png": "image/png",
    "board.txt": "text/plain",
    "boards.jsonl": "application/octet-stream",
    "board.cnf": "application/octet-stream",
    "board.graphml": "application/octet-stream",
  };
  for (const [name, type] of Object.entries(types)) {
    download(new Blob(["7×7"]), name);
    const saved = resolveObjectURL(link.href);
    assert.deepEqual([link.download, saved.type, await saved.text()], [name, type, "7×7"]);
  }
});

const SEE_BOARDS = { label: "Your boards", take() {} };

/** What the page says as it starts, in a browser that has these properties. */
function noticeOn(navigator) {
  Object.defineProperty(globalThis, "navigator", { value: navigator, configurable: true });
  dismiss("library");
  offerToBringBoards(SEE_BOARDS);
  const { library: notice } = notices.value;
  return notice;
}

test("an app installed from Safari says once how to bring boards over", () => {
  openDocument(flood(1, 2)); // looked at, but not touched
  assert.equal(noticeOn({}), undefined);
  assert.equal(noticeOn({ standalone: false }), undefined);
  const { text, offers } = noticeOn({ standalone: true });
  assert.match(text, /Back up.*Restore/);
  assert.deepEqual(offers, [SEE_BOARDS]);
  assert.equal(noticeOn({ standalone: true }), undefined);
});

test("an installed app that has boards of its own says nothing", () => {
  openDocument(flood(1, 2), { touched: true });
  assert.equal(noticeOn({ standalone: true }), undefined);
});
