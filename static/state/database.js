// What the browser keeps between visits: tables in IndexedDB, mirrored in memory and in other tabs.
// docs/architecture.md lists them.
import { signal } from "@preact/signals";
import { isEmbedded } from "./embedding.js";

const NAME = "gridproof";

/** @type {Map<string, Table<any>>} */
const tables = new Map();
/** @type {IDBDatabase | null} */
let database = null;
/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** Whether something that was set could not be stored. */
export const failing = signal(false);

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      for (const name of tables.keys()) request.result.createObjectStore(name);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * @template T
 * @param {string} table
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work Makes all of its requests at once.
 */
async function transact(table, mode, work) {
  try {
    database ??= await connect();
    const transaction = database.transaction(table, mode);
    const requests = work(transaction.objectStore(table));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();
    });
    return requests;
  } catch (error) {
    database = null; // a browser may drop the connection of a tab in the background
    throw error;
  }
}

/** @template Row */
export class Table {
  /** Keys whose rows are not yet known to be stored. @type {Set<string>} */
  unsaved = new Set();
  /**
   * Told when a write replaced another row than the one that this tab had.
   * @type {(replaced: Row, had: Row | undefined) => void}
   */
  onReplaced = () => {};
  /** @type {Map<string, Row>} */
  #rows = new Map();
  #changes = signal(0);
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    tables.set(name, this);
  }

  /** Reading subscribes to changes. @returns {ReadonlyMap<string, Row>} */
  get rows() {
    this.#changes.value; // read only to subscribe
    return this.#rows;
  }

  /**
   * Takes effect at once, and resolves to whether it was stored.
   * @param {string} key
   * @param {Row | undefined} row Undefined deletes.
   */
  async set(key, row) {
    const had = this.#rows.get(key);
    this.#hold([[key, row]]);
    if (isEmbedded) return false;
    this.unsaved.add(key);
    try {
      const replaced = await transact(this.#name, "readwrite", (store) => {
        const before = store.get(key);
        if (row === undefined) store.delete(key);
        else store.put(row, key);
        return before;
      });
      if (this.#rows.get(key) === row) this.unsaved.delete(key);
      otherTabs?.postMessage([this.#name, key]);
      if (replaced.result) this.onReplaced(replaced.result, had);
      if (failing.peek()) saveAgain();
      return true;
    } catch {
      failing.value = true;
      return false;
    }
  }

  /** Take up what is stored, under one key or all. @param {string} [only] */
  async load(only) {
    const [keys, rows] = await transact(this.#name, "readonly", (store) => [
      store.getAllKeys(only),
      store.getAll(only),
    ]);
    const stored = new Map(keys.result.map((key, at) => [`${key}`, rows.result[at]]));
    const asked = only === undefined ? [...stored.keys()] : [only];
    const saved = asked.filter((key) => !this.unsaved.has(key));
    this.#hold(saved.map((key) => [key, stored.get(key)]));
  }

  /** @param {[string, Row | undefined][]} entries */
  #hold(entries) {
    for (const [key, row] of entries) {
      if (row === undefined) this.#rows.delete(key);
      else this.#rows.set(key, row);
    }
    this.#changes.value = this.#changes.peek() + 1;
  }
}

/** Storage works again, so whatever it missed is written now. */
function saveAgain() {
  failing.value = false;
  for (const table of tables.values()) {
    for (const key of [...table.unsaved]) table.set(key, table.rows.get(key));
  }
}

/** Where storage is blocked, the tables still work, in memory alone. */
export async function loadTables() {
  otherTabs ??= new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data: [name, key] }) => {
    const table = tables.get(name);
    // If this fails, a write over the row that was missed is noticed, and keeps both.
    table?.load(key).catch(() => {});
  };
  try {
    for (const table of tables.values()) await table.load();
  } catch {
    failing.value = true;
  }
}
