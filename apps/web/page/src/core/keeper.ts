// The records in IndexedDB. docs/storage.md describes them.

import { type IDBPDatabase, openDB } from "idb";
import type { Changes, Trouble } from "./bridge";

const table = "records";
/** Names the tab that may write. It stops one that slept through the loss of its lock. */
const ownerKey = "owner";

/** Thrown when another tab has taken the games over. */
export class Superseded extends Error {}

export interface KeeperLink {
  /** Every record that there should be. */
  Records(): Record<string, string>;
  Warn(trouble: Trouble): void;
  SetSaving(saving: boolean): void;
}

export class Keeper {
  private database?: IDBPDatabase;
  private readonly token = crypto.getRandomValues(new Uint32Array(4)).join("-");
  private waiting: Changes = {};
  /** Why the records could not be read. Nothing is then written over them. */
  private unread?: Trouble;
  private failing = false;
  private claimed = false;
  /** Whether the records have been seen to have an owner, so that having none means a wipe. */
  private owned = false;

  constructor(private readonly link: KeeperLink) {}

  /** Claims the records and reads them. If that fails there are none, and Save says why. */
  async Load(): Promise<Map<string, string>> {
    try {
      // First, so that no other tab writes after the reading. A full storage can still be read, and
      // then the next write tries the claim again.
      await this.Write(true).catch(() => undefined);
      const transaction = (await this.Connect()).transaction(table);
      const [keys, texts] = await Promise.all([
        transaction.store.getAllKeys() as Promise<string[]>,
        transaction.store.getAll() as Promise<string[]>,
        transaction.done,
      ]);
      const records = new Map(keys.map((key, index) => [key, texts[index] ?? ""]));
      this.owned = records.delete(ownerKey);
      return records;
    } catch (error) {
      this.unread = TroubleOf(error);
      return new Map();
    }
  }

  /** Adds changes to those that the next Save writes. */
  Add(changes: Changes): void {
    Object.assign(this.waiting, changes);
  }

  /** Whether there are changes that have not been tried, or that failed before. */
  get due(): boolean {
    return this.unread ? !this.failing : Object.keys(this.waiting).length > 0;
  }

  /** Whether a game has changes that could not be written. */
  get holdsGames(): boolean {
    return this.failing && Object.keys(this.waiting).some((key) => key.startsWith("game/"));
  }

  get failed(): boolean {
    return this.failing;
  }

  /** Writes all that waits, or nothing. Only Superseded is thrown: other trouble is told once. */
  async Save(): Promise<void> {
    let trouble = this.unread;
    try {
      // Browsers drop the connection of a tab in the background, so a failure is tried again.
      if (!trouble) await this.Write(!this.claimed).catch(() => this.Write(!this.claimed));
    } catch (error) {
      if (error instanceof Superseded) throw error;
      trouble = TroubleOf(error);
    }
    if (this.failing === (trouble !== undefined)) return;
    this.failing = !this.failing;
    this.link.SetSaving(!this.failing);
    if (trouble) this.link.Warn(trouble);
  }

  private async Connect(): Promise<IDBPDatabase> {
    return (this.database ??= await openDB("quadrille", 1, {
      upgrade: (database) => database.createObjectStore(table),
      blocking: () => this.Disconnect(),
      terminated: () => this.Disconnect(),
    }));
  }

  private Disconnect(): void {
    this.database?.close();
    this.database = undefined;
  }

  private async Write(claim: boolean): Promise<void> {
    let changes = this.waiting;
    this.waiting = {};
    try {
      const database = await this.Connect();
      const { store, done } = database.transaction(table, "readwrite", { durability: "strict" });
      // Its failure is met below, unless another comes first.
      done.catch(() => undefined);
      const put = (records: Changes): Promise<unknown> =>
        Promise.all(
          Object.entries(records).map(async ([key, text]) =>
            text === null ? store.delete(key) : store.put(text, key),
          ),
        );
      let wiped: boolean;
      try {
        // The writes do not wait for the owner's name, since a wrong one takes them back.
        const [owner] = await Promise.all([store.get(ownerKey) as Promise<unknown>, put(changes)]);
        if (!claim && owner !== undefined && owner !== this.token) throw new Superseded();
        wiped = this.owned && owner === undefined;
        if (wiped) changes = { ...changes, ...this.link.Records() };
        if (owner !== this.token) await put({ ...(wiped && changes), [ownerKey]: this.token });
        store.transaction.commit();
        await done;
      } catch (error) {
        if (!store.transaction.error) store.transaction.abort();
        throw error;
      }
      this.claimed = this.owned = true;
      if (wiped) this.link.Warn({ kind: "removed", cause: "" });
    } catch (error) {
      this.waiting = { ...changes, ...this.waiting };
      this.Disconnect();
      throw error;
    }
  }
}

function TroubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : String(error);
  const kinds: Record<string, Trouble["kind"]> = {
    VersionError: "newer",
    QuotaExceededError: "full",
  };
  return { kind: kinds[name] ?? "refused", cause: name };
}
