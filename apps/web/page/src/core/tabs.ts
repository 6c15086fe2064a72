// One tab plays at a time. It holds a lock, which the browser frees if the tab dies.

const lockName = "quadrille";
/** A tab that neither answers nor lets go within this many milliseconds is asleep. */
const patience = 2000;

/** Whether the lock was got. It is held until `hold` settles, or until it is stolen. */
function Request(options: LockOptions, hold: Promise<void>, stolen: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    let held = false;
    navigator.locks
      .request(lockName, options, (lock) => {
        resolve((held = lock !== null));
        return held ? hold : undefined;
      })
      .catch((error: unknown) => {
        if (held) stolen();
        // A browser that refuses storage refuses locks too, and then there is nothing to guard.
        resolve(error instanceof DOMException && error.name === "SecurityError");
      });
  });
}

/**
 * Makes this the tab that plays, unless another is and `takeOver` is false. `leave` is called when
 * a third takes over, and is told whether there is still time to save.
 */
export async function ClaimTab(
  takeOver: boolean,
  leave: (maySave: boolean) => Promise<void>,
): Promise<boolean> {
  // Plain HTTP has no locks. The later tab then wins, and the Keeper stops the earlier.
  if (!isSecureContext) return true;
  const channel = new BroadcastChannel(lockName);
  let release = (): void => undefined;
  const hold = new Promise<void>((resolve) => (release = resolve));
  const stolen = (): void => void leave(false).finally(release);
  const ask = (): AbortSignal => {
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), patience);
    channel.onmessage = ({ data }) => {
      if (data === "here" && !takeOver) waiting.abort();
    };
    channel.postMessage(takeOver ? "leave" : "anyone");
    return waiting.signal;
  };
  // The tab before a reload may be slow to let go, but it gives no answer.
  const got =
    (await Request({ ifAvailable: true }, hold, stolen)) ||
    (await Request({ signal: ask() }, hold, stolen)) ||
    (await Request(takeOver ? { steal: true } : { ifAvailable: true }, hold, stolen));
  channel.onmessage = ({ data }) => {
    if (data === "anyone") channel.postMessage("here");
    if (data === "leave") void leave(true).finally(release);
  };
  if (!got) channel.close();
  void hold.then(() => channel.close());
  return got;
}
